package args_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/args"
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
		`{"text": ["a"], "whole": ["3"]}`:    `{"text":"a","whole":3}`,
		`{"of": [{"concept": "a"}]}`:         `{"of":{"concept":"a"}}`,
		`{"mode": " B"}`:                     `{"mode":"b"}`,
		`{"of": "lab.value"}`:                `{"of":{"concept":"lab.value"}}`,
	} {
		got, err := args.InputSchema[sample]().Clean(args.Parse([]byte(given)), nil)
		if err != nil || string(args.Encode(got)) != want {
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
		`{"text": ["a", "b"]}`:         "expected text, not a list",
		`{"text": [null]}`:             "expected text, not a list",
		`{"mode": "c"}`:                `one of ["a","b"]`,
		`{"of": {"for": "x"}}`:         "`concept` is required",
		`{"open": "[{\"cut\": "}`:      "cannot be read",
		`{"open": "` + deepList + `"}`: "nested",
	} {
		if got, err := args.InputSchema[sample]().Clean(args.Parse([]byte(given)), nil); err == nil || !strings.Contains(err.Error(), want) {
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
	node := args.OutputSchema[reply]()
	if diff := cmp.Diff([]string{"nullable", "cell"}, node.Required); diff != "" {
		t.Error(diff)
	}
	for _, key := range node.Required {
		if property := node.Properties[key]; property.Type != "" || property.Description == "" {
			t.Errorf("%s may be null, yet is %s", key, property.JSON())
		}
	}
}
