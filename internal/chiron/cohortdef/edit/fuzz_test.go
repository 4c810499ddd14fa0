package edit_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/chiron/cohortdef"
	"chiron-mcp/internal/chiron/cohortdef/edit"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/query"
)

// openDataset hides nothing but exact PHI dates, and has every value and code.
type openDataset struct{ testbed.CohortNames }

func (openDataset) YearOnly(concept *catalog.Concept) bool { return concept.PHI }

func (openDataset) CheckEvents(collection *catalog.Collection, _ string) (bool, error) {
	return collection.Start.PHI, nil
}

func (d openDataset) Read(definition []byte) (*query.Cohort, error) {
	return cohortdef.Parse(definition, d.CohortNames)
}

func (openDataset) CheckPattern(context.Context, string) error { return nil }

func (openDataset) Held(_ context.Context, _ *catalog.Concept, values []string) ([]string, error) {
	return values, nil
}

func (openDataset) Terms(_ context.Context, _ *catalog.Concept, names []string) (map[string]string, error) {
	labels := map[string]string{}
	for _, name := range names {
		labels[name] = name
	}
	return labels, nil
}

var dataset = openDataset{testbed.CohortCatalog()}

var seedEdits = []string{
	`{"type": "add_entry", "concept_id": "category", "selected_categories": ["x", ""], "exclude_selected": "true", "entry_id": "g"}`,
	`{"type": "add_entry", "concept_id": "boolean", "selected_categories": "TRUE", "validate_only": true}`,
	`{"type": "add_entry", "concept_id": "mixed", "cd_numeric_min": 1, "selected_categories": [null]}`,
	`{"type": "add_entry", "concept_id": "number", "cd_numeric_max": "1e-9", "prefilter_value": "Na"}`,
	`{"type": "add_entry", "concept_id": "age", "cd_age_min_year": 1.5, "cd_age_max_day": 900}`,
	`{"type": "add_entry", "concept_id": "date", "cd_numeric_min": "2020-02", "cd_numeric_max": "3/1/2020"}`,
	`{"type": "add_entry", "concept_id": "phi_date", "query_type": "relative_to_today", "days_ago": 365}`,
	`{"type": "add_entry", "concept_id": "text", "chiron_text_field_selection": "a\n/b/", "ignore_warnings": true}`,
	`{"type": "add_entry", "concept_id": "ontology", "chiron_ontology_field_selection": ["J"], "include_ontology_unknown": true}`,
	`{"type": "delete_entry", "entry_id": "a", "remove_empty_criteria_sets": true}`,
	`{"type": "add_criteria_set", "collection_id": "lab"}`,
	`{"type": "delete_criteria_set", "entry_id": "A"}`,
	`{"type": "set_criteria_set_alias", "entry_id": "A", "alias": "x"}`,
	`{"type": "add_criteria_set_count_rule", "entry_id": "C", "rule_operator": "exactly", "rule_count": "0"}`,
	`{"type": "change_to_boolean_or", "entry_id": "c"}`,
	`{"type": "change_to_boolean_and", "entry_id": "a"}`,
	`{"type": "sort_cd_entries", "entry_id": "B", "child_ids": ["b", "f"]}`,
	`{"type": "create_event_rule", "entry_id": "B"}`,
	`{"type": "modify_event_rule", "entry_id": "B", "option_type": "date_range", "date_min": 2020}`,
	`{"type": "modify_event_rule", "entry_id": "A", "option_type": "interval_relative_to_today", "end_date_days_ago": 0, "start_date_days_ago": "ignore"}`,
	`{"type": "modify_event_rule", "entry_id": "C", "option_type": "interval_age_in_days_range", "age_end_max": 0}`,
	`{"type": "modify_event_rule", "entry_id": "A", "option_type": "relative_to_other_event", "target_entry_id": "B",
		"range_start_days_from_target_B": 0, "range_end_days_from_target_B": 1, "reference_date_B": "end"}`,
	`{"type": "delete_event_rule", "entry_id": "A"}`,
	`{"type": "clear_all"}`,
}

// FuzzApply checks that an edit is refused cleanly, or gives a sound cohort that
// has lost and gained only what the edit was for.
func FuzzApply(f *testing.F) {
	for _, definition := range testbed.CohortDefinitions() {
		for _, transformation := range seedEdits {
			f.Add(definition, transformation)
		}
	}
	f.Fuzz(func(t *testing.T, definition, transformation string) { apply(t, definition, transformation) })
}

// apply returns the edited cohort_def, or else the one given.
func apply(t *testing.T, definition, transformation string) string {
	result, err := edit.Apply(t.Context(), dataset, []byte(definition), []byte(transformation))
	if err != nil {
		_, refused := errors.AsType[*call.Refusal](err)
		if _, rejected := errors.AsType[*edit.Rejection](err); !refused && !rejected {
			t.Fatalf("the error is not for the caller: %v", err)
		}
		return definition
	}
	edited, err := json.Marshal(result.Definition)
	if err != nil {
		t.Fatal(err)
	}
	after, err := dataset.Read(edited)
	if err != nil {
		t.Fatalf("%s gives %s: %v", transformation, edited, err)
	}
	var named map[string]any
	before, err := dataset.Read([]byte(definition))
	if err != nil || json.Unmarshal([]byte(transformation), &named) != nil {
		return string(edited)
	}
	had, has := entryIDs(before), entryIDs(after)
	removes := slices.Contains([]any{"delete_entry", "delete_criteria_set", "clear_all"}, named["type"]) ||
		named["type"] == "add_entry" && named["entry_id"] != nil
	if result.EntryID != "" {
		had[result.EntryID] = true
	}
	if removes {
		maps.DeleteFunc(had, func(id string, _ bool) bool { return !has[id] })
	}
	if !maps.Equal(had, has) {
		t.Fatalf("%s on %s\nloses or invents an entry: %s", transformation, definition, edited)
	}
	return string(edited)
}

func entryIDs(model *query.Cohort) map[string]bool {
	ids := map[string]bool{}
	for _, set := range model.Sets {
		for entry := range set.Entries() {
			ids[entry.ID] = true
		}
	}
	return ids
}

func TestRegroupingKeepsEveryEntry(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	ids, definition := []string{"a", "b", "c", "d", "e", "f"}, testbed.CohortDefinitions()[1]
	const rounds = 600
	changes := 0
	for range rounds {
		model, err := dataset.Read([]byte(definition))
		if err != nil {
			t.Fatal(err)
		}
		set, id := model.Sets[random.IntN(2)], ids[random.IntN(len(ids))]
		order := []string{id}
		for _, item := range set.Items {
			if item.IsGroup && len(item.Entries) < 2 {
				t.Fatalf("a group of one is left in %s", definition)
			}
			for _, entry := range item.Entries {
				if entry.ID != id {
					order = slices.Insert(order, max(len(order)-random.IntN(2), 0), entry.ID)
				}
			}
		}
		children, _ := json.Marshal(order)
		edited := apply(t, definition, []string{
			fmt.Sprintf(`{"type": "change_to_boolean_or", "entry_id": %q}`, id),
			fmt.Sprintf(`{"type": "change_to_boolean_and", "entry_id": %q}`, id),
			fmt.Sprintf(`{"type": "sort_cd_entries", "entry_id": %q, "child_ids": %s}`, set.ID, children),
		}[random.IntN(3)])
		if edited != definition {
			definition, changes = edited, changes+1
		}
	}
	if changes < rounds/3 {
		t.Errorf("only %d of %d edits changed the cohort", changes, rounds)
	}
}

// Each field that a form lists must be one that it reads.
func TestFormsReadTheFieldsThatTheyList(t *testing.T) {
	for _, id := range []string{"category", "boolean", "mixed", "text", "sorted", "ontology", "number", "phi_date", "date", "age"} {
		concept, _ := dataset.Concept(id)
		for _, field := range edit.FormOf(concept, dataset.YearOnly(concept)).Fields {
			transformation := fmt.Sprintf(`{"type": "add_entry", "concept_id": %q, "include_null_and_missing": true, %q: ""}`, id, field.Name)
			if field.Name == "include_null_and_missing" {
				transformation = fmt.Sprintf(`{"type": "add_entry", "concept_id": %q, %q: true}`, id, field.Name)
			}
			if _, err := edit.Apply(t.Context(), dataset, []byte("[]"), []byte(transformation)); err != nil {
				t.Errorf("%s: %v", transformation, err)
			}
		}
	}
}
