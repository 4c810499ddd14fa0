package typed

import (
	"bytes"
	"encoding/json"
	"errors"
	"testing"

	"chiron-mcp/gen/demo"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/chiron/cohortdef"
	"chiron-mcp/internal/engine/enginetest"
	"chiron-mcp/internal/tools"
)

// FuzzArguments takes a typed call as far as its cohort.
func FuzzArguments(f *testing.F) {
	generated := demo.Dataset()
	var tool struct{ InputSchema *args.Schema }
	if err := json.Unmarshal([]byte(generated.Schemas.Count), &tool); err != nil {
		f.Fatal(err)
	}
	view := enginetest.View(f, catalog.New(generated.Catalog), access.Policy{Ceiling: access.PHI})
	f.Add(`{"where": {"subject": {"match": {"age": {"gte": "65"}, "age_at_enrollment": {"lt": 1e1}}, "any_of": ["age", "age_at_enrollment"]}}}`)
	f.Add(`{"where": "{\"lab\": [{\"name\": \"a\", \"match\": {\"value\": {\"for\": 1, \"gt\": 6.5}}, \"count\": {\"max\": 0}}]}", "either": ["a"]}`)
	f.Add(`{"where": {"lab": [{"name": "a", "when": {"from": 2020}}, {"when": {"relative_to": "a", "to_days": -1}}]}, "by": "lab.test", "bins": {"edges": [1]}}`)
	f.Add(`{"where": {"lab": [{"name": "a", "merge_days": 3}, {"name": "b", "when": {"overlaps": "end(c)"}}]}, "combine": {"name": "c", "of": "a"}, "per": "b"}`)
	f.Add(`{"where": {"lab": [{"when": {"during": "period"}}]}, "periods": {"from": 2020, "to": 2021, "every": "year"}}`)
	f.Fuzz(func(t *testing.T, arguments string) {
		tree, err := tool.InputSchema.Clean(args.Parse([]byte(arguments)), nil)
		if err != nil {
			mustBeRefusal(t, err)
			return
		}
		clean := args.Encode(tree)
		if again, err := tool.InputSchema.Clean(args.Parse(clean), nil); err != nil || !bytes.Equal(args.Encode(again), clean) {
			t.Fatalf("cleaning %s again gives %s, %v", clean, again, err)
		}
		given, err := generated.Read(clean)
		if err != nil {
			t.Fatalf("the schema accepts %s, and the generated struct does not: %v", clean, err)
		}
		q := blankQuestion(t.Context(), &tools.Session{View: view}, given)
		model := q.cohort
		if err := q.readWhere(); err != nil {
			mustBeRefusal(t, err)
			return
		}
		if cohortdef.NotInChiron(model) == "" {
			_, err = json.Marshal(cohortdef.Write(model, nil))
		}
		if err != nil || model.English() == "" {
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
