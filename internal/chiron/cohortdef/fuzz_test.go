package cohortdef_test

import (
	"errors"
	"testing"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/cohortdef"
	"chiron-mcp/internal/dev/testbed"
)

// FuzzParse checks that a cohort_def is either refused or wholly sound: nothing
// in it is skipped, and all that reads a cohort can read it.
func FuzzParse(f *testing.F) {
	for _, seed := range append(testbed.CohortDefinitions(), ``, `null`, `{}`, `[null]`, `[{"entry_type": "criteria_set", "list": 1}]`) {
		f.Add(seed)
	}
	names := testbed.CohortCatalog()
	f.Fuzz(func(t *testing.T, definition string) {
		model, err := cohortdef.Parse([]byte(definition), names)
		if err != nil {
			if refusal, ok := errors.AsType[*call.Refusal](err); !ok || refusal.Reason != call.Invalid {
				t.Fatalf("the error is no refusal: %v", err)
			}
			return
		}
		ids := map[string]bool{"": true}
		claim := func(id string) {
			if ids[id] {
				t.Fatalf("the id %q is empty or repeated", id)
			}
			ids[id] = true
		}
		for _, set := range model.Sets {
			claim(set.ID)
			for entry := range set.Entries() {
				claim(entry.ID)
				if entry.Concept.Collection != set.Collection || !entry.HasValueTest() && !entry.Missing {
					t.Fatalf("entry %q is in the wrong set, or tests nothing", entry.ID)
				}
			}
			if window := set.Window; window != nil && (!set.Count.IsDefault() || !window.Target.Count.IsDefault()) {
				t.Fatalf("the pair of %q has a count rule", set.ID)
			}
		}
		if model.English() == "" {
			t.Fatal("the cohort has no description")
		}
		cohortdef.NotInChiron(model)
		cohortdef.NaNRisks(model)
		model.Plan()
	})
}

func TestSeedsParse(t *testing.T) {
	for _, definition := range testbed.CohortDefinitions() {
		if _, err := cohortdef.Parse([]byte(definition), testbed.CohortCatalog()); err != nil {
			t.Errorf("%s: %v", definition, err)
		}
	}
}
