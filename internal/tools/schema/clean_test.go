package schema_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/gen/demo"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/call/jsontree"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/cohort"
	"chiron-mcp/internal/tools/schema"
)

type sample struct {
	Text   string       `json:"text,omitempty"`
	Texts  []string     `json:"texts,omitempty"`
	Lists  [][]string   `json:"lists,omitempty"`
	Whole  int          `json:"whole,omitempty" jsonschema:"minimum=0"`
	Number kit.Number   `json:"number,omitempty"`
	Flag   bool         `json:"flag,omitempty"`
	Mode   string       `json:"mode,omitempty" jsonschema:"enum=a,enum=b"`
	Open   []kit.Object `json:"open,omitempty"`
	Of     *kit.StatsOf `json:"of,omitempty"`
}

func TestCleanReadsWhatIsCertain(t *testing.T) {
	for given, want := range map[string]string{
		``:                                   `{}`,
		`null`:                               `{}`,
		`"{\"flag\": \"TRUE\"}"`:             `{"flag":true}`,
		`{"text": 2020, "whole": null}`:      `{"text":"2020"}`,
		`{"text": "null", "of": "null"}`:     `{"text":"null"}`,
		`{"whole": "3.0", "number": " 1e3"}`: `{"whole":3,"number":1000}`,
		`{"number": 9007199254740993}`:       `{"number":9007199254740993}`,
		`{"texts": "a, b"}`:                  `{"texts":["a, b"]}`,
		`{"texts": "[\"a\", 1]"}`:            `{"texts":["a","1"]}`,
		`{"texts": "[not JSON]"}`:            `{"texts":["[not JSON]"]}`,
		`{"lists": ["a", "b"]}`:              `{"lists":[["a","b"]]}`,
		`{"lists": ["[\"a\"]", ["b"]]}`:      `{"lists":[["a"],["b"]]}`,
		`{"open": "{\"any\": null}"}`:        `{"open":[{"any":null}]}`,
		`{"of": "lab.value"}`:                `{"of":{"concept":"lab.value"}}`,
	} {
		got, err := schema.Input[sample]().Clean(jsontree.Parse([]byte(given)), nil)
		if err != nil || string(jsontree.Encode(got)) != want {
			t.Errorf("%s: got %s, %v; want %s", given, got, err, want)
		}
	}
}

func TestCleanRefusesTheRest(t *testing.T) {
	for given, want := range map[string]string{
		`[]`:                           "expected an object",
		`{"Text": "a"}`:                `Nearest: "text"`,
		`{"text": "a", "text": "b"}`:   "given twice",
		`{"whole": 2.5}`:               "whole: expected a whole number",
		`{"whole": -1}`:                "at least 0",
		`{"number": "NaN"}`:            "expected a number",
		`{"flag": "yes"}`:              "true or false",
		`{"mode": "c"}`:                `one of ["a","b"]`,
		`{"of": {"for": "x"}}`:         "`concept` is required",
		`{"open": "[{\"cut\": "}`:      "cannot be read",
		`{"open": "` + deepList + `"}`: "nested",
	} {
		if got, err := schema.Input[sample]().Clean(jsontree.Parse([]byte(given)), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s: got %s, %v; want an error with %q", given, got, err, want)
		}
	}
}

var deepList = strings.Repeat("[", 100) + strings.Repeat("]", 100)

func TestOutputPromisesOnlyWhatIsSent(t *testing.T) {
	type reply struct {
		Nullable *string `json:"nullable"`
		Cell     any     `json:"cell"`
		*kit.Page
	}
	node := schema.Output[reply]()
	if diff := cmp.Diff([]string{"nullable", "cell"}, node.Required); diff != "" {
		t.Error(diff)
	}
	for _, key := range node.Required {
		if property := node.Properties[key]; property.Type != "" || property.Description == "" {
			t.Errorf("%s may be null, yet is %s", key, property.JSON())
		}
	}
}

// FuzzArguments takes a typed call as far as its cohort.
func FuzzArguments(f *testing.F) {
	generated := demo.Dataset()
	var tool struct{ InputSchema *schema.Node }
	if err := json.Unmarshal([]byte(generated.Schemas.Count), &tool); err != nil {
		f.Fatal(err)
	}
	dataset := catalog.New(generated.Catalog)
	f.Add(`{"where": {"subject": {"match": {"age": {"gte": "65"}, "age_at_enrollment": {"lt": 1e1}}, "any_of": ["age", "age_at_enrollment"]}}}`)
	f.Add(`{"where": "{\"lab\": [{\"name\": \"a\", \"match\": {\"value\": {\"for\": 1, \"gt\": 6.5}}, \"count\": {\"max\": 0}}]}", "either": ["a"]}`)
	f.Add(`{"where": {"lab": [{"name": "a", "when": {"from": 2020}}, {"when": {"relative_to": "a", "to_days": -1}}]}, "by": "lab.test", "bins": {"edges": [1]}}`)
	f.Fuzz(func(t *testing.T, arguments string) {
		tree, err := tool.InputSchema.Clean(jsontree.Parse([]byte(arguments)), nil)
		if err != nil {
			mustBeRefusal(t, err)
			return
		}
		clean := jsontree.Encode(tree)
		if again, err := tool.InputSchema.Clean(jsontree.Parse(clean), nil); err != nil || !bytes.Equal(jsontree.Encode(again), clean) {
			t.Fatalf("cleaning %s again gives %s, %v", clean, again, err)
		}
		args, err := generated.Decode(clean)
		if err != nil {
			t.Fatalf("the schema accepts %s, and the generated struct does not: %v", clean, err)
		}
		model, err := cohort.FromFilter(cohort.Filter{Where: args.Where, Either: args.Either}, dataset)
		if err != nil {
			mustBeRefusal(t, err)
			return
		}
		if _, err := json.Marshal(model.Definition(nil)); model.NotInChiron() == "" && err != nil || model.English() == "" {
			t.Fatalf("%s cannot be written out: %v", clean, err)
		}
	})
}

func mustBeRefusal(t *testing.T, err error) {
	t.Helper()
	if _, ok := errors.AsType[*call.Refusal](err); !ok {
		t.Fatalf("not a refusal: %v", err)
	}
}
