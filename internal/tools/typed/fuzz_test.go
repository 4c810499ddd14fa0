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
		q := blankQuestion(&tools.Session{View: view}, given)
		model := q.cohort
		if err := q.readWhere(); err != nil {
			mustBeRefusal(t, err)
			return
		}
		if _, err := json.Marshal(cohortdef.Write(model, nil)); cohortdef.NotInChiron(model) == "" && err != nil || model.English() == "" {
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
