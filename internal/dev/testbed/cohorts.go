package testbed

import (
	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
)

// CohortNames implements [cohortdef.Names], and hides nothing.
type CohortNames struct{ dataset *catalog.Dataset }

// Concept returns the concept with that id, or nil.
func (n CohortNames) Concept(id string) (*catalog.Concept, error) { return n.dataset.Concept(id), nil }

// Collection returns the collection with that id, or nil.
func (n CohortNames) Collection(id string) (*catalog.Collection, error) {
	return n.dataset.Collection(id), nil
}

// CohortCatalog returns the catalog. Each concept's id says what kind it is.
func CohortCatalog() CohortNames {
	collection := func(id, start, end string, concepts ...kit.Concept) kit.Collection {
		for i := range concepts {
			concepts[i].Key, concepts[i].Name = concepts[i].ID, concepts[i].ID
		}
		return kit.Collection{ID: id, Key: id, Name: id, EventStart: start, EventEnd: end, Concepts: concepts}
	}
	type c = kit.Concept
	return CohortNames{catalog.New(kit.Catalog{Collections: []kit.Collection{
		collection("person", "", "",
			c{ID: "category", Kind: kit.Category, Multi: true}, c{ID: "boolean", Kind: kit.Boolean}, c{ID: "mixed", Kind: kit.CurrentAge},
			c{ID: "text", Kind: kit.Text}, c{ID: "sorted", Kind: kit.CustomSort}, c{ID: "ontology", Kind: kit.Ontology}),
		collection("lab", "phi_date", "",
			c{ID: "phi_date", Kind: kit.Date, PHI: true}, c{ID: "test", Kind: kit.Category}, c{ID: "number", Kind: kit.Float, Prefilter: "test"}),
		collection("visit", "date", "end_date", c{ID: "date", Kind: kit.Date}, c{ID: "end_date", Kind: kit.Date}),
		collection("stay", "age", "end_age", c{ID: "age", Kind: kit.Age}, c{ID: "end_age", Kind: kit.Age}),
	}}, "ontology")}
}

// CohortDefinitions returns sound cohort_defs. Their sets' ids are capital letters,
// their groups' g and h, and their entries' a to f.
func CohortDefinitions() []string {
	return []string{
		`[]`,
		`[{"entry_type": "criteria_set", "entry_id": "A", "collection_id": "person", "list": [
			{"entry_type": "or_group", "entry_id": "g", "list": [
				{"entry_id": "a", "concept_id": "category", "categories": ["x", null], "exclude_selected": true},
				{"entry_id": "b", "concept_id": "boolean", "categories": [true]},
				{"entry_id": "c", "concept_id": "mixed", "min": 1, "max": null, "categories": ["90 and above"]}]},
			{"entry_type": "or_group", "entry_id": "h", "list": [
				{"entry_id": "d", "concept_id": "text", "terms": ["x", "/^y/"], "include_null_and_missing": true},
				{"entry_id": "e", "concept_id": "ontology", "terms": [{"code": "J", "label": "Lung"}], "include_ontology_unknown": true}]}]},
		  {"entry_type": "criteria_set", "entry_id": "B", "collection_id": "person", "list": [{"entry_id": "f", "concept_id": "sorted", "terms": ["x"]}]}]`,
		`[{"entry_type": "criteria_set", "entry_id": "A", "collection_id": "visit", "alias": "Index",
			"event_rule": {"type": "interval_date_range", "date_start_min": "01/05/2020", "date_end_max": "2021-03"},
			"list": [{"entry_id": "a", "concept_id": "date", "query_type": "relative_to_today", "days_ago": 30}]},
		  {"entry_type": "criteria_set", "entry_id": "B", "collection_id": "lab",
			"event_rule": {"type": "relative_to_other_event", "target_entry_id": "A", "reference_date": "start",
				"range_start_days_from_target": -3, "range_start_target": "start", "range_end_days_from_target": 0, "range_end_target": "end"},
			"list": [{"entry_id": "b", "concept_id": "number", "prefilter_value": "Na", "min": "1.5", "max": 1e3},
				{"entry_id": "c", "concept_id": "phi_date", "query_type": "date_range", "min": "1/1/2020", "max": null}]},
		  {"entry_type": "criteria_set", "entry_id": "C", "collection_id": "stay", "subcol_count_restriction": {"type": "at most", "value": 2},
			"event_rule": {"type": "interval_age_in_days_range", "age_start_min": 0},
			"list": [{"entry_id": "d", "concept_id": "age", "min": 365, "max": null}]}]`,
	}
}
