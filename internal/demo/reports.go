package demo

import "chiron-mcp/internal/demo/synthetic"

// reports are the saved reports, whose ids are 1 to 4.
func reports() []synthetic.Report {
	return []synthetic.Report{
		{
			Name: "Asthma by gender", Description: "Who has asthma, and since when.", Creator: "admin", Public: true,
			Definition: `{"cohort_def": [
				{"entry_type": "criteria_set", "entry_id": "asthmaSet001", "collection_id": "condition", "list": [
					{"entry_id": "asthmaTest01", "concept_id": "demo__condition__description", "categories": ["Asthma", "ASTHMA"], "exclude_selected": false}]}],
			"table_def": {"fields": [
				{"entry_id": "asthmaCol001", "concept_id": "demo__subject__id", "aggregate": false, "aggregation_method": null},
				{"entry_id": "asthmaCol002", "concept_id": "demo__subject__gender", "aggregate": false, "aggregation_method": null},
				{"entry_id": "asthmaCol003", "concept_id": "demo__condition__start_date", "aggregate": false, "aggregation_method": null}]}}`,
		},
		{
			Name: "Highest HbA1c", Creator: DefaultUser,
			Definition: `{"cohort_def": [
				{"entry_type": "criteria_set", "entry_id": "hba1cSet0001", "collection_id": "lab", "list": [
					{"entry_id": "hba1cTest001", "concept_id": "demo__lab__value", "prefilter_value": "HbA1c", "min": 6.5, "max": null,
					"include_null_and_missing": false, "exclude_selected": false}]}],
			"table_def": {"fields": [
				{"entry_id": "hba1cCol0001", "concept_id": "demo__subject__id", "aggregate": false, "aggregation_method": null},
				{"entry_id": "hba1cCol0002", "concept_id": "demo__lab__value", "alias": "Peak", "aggregate": true, "aggregation_method": "max",
				"aggregation_settings": {"max_ordinal_position": 1, "max_return_value": "value"}, "aggregation_criteria_set": "hba1cSet0001"}],
				"sort": [{"entry_id": "hba1cCol0002", "direction": -1}]}}`,
		},
		{
			Name: "Call-back list", Description: "Filters on a name, so it needs access to PHI.", Creator: "admin", Public: true,
			Definition: `{"cohort_def": [
				{"entry_type": "criteria_set", "entry_id": "callSet00001", "collection_id": "subject", "list": [
					{"entry_id": "callTest0001", "concept_id": "demo__subject__last_name", "terms": ["` + lastName(1) + `", "` + lastName(2) + `"],
					"include_null_and_missing": false, "exclude_selected": false}]}],
			"table_def": {"fields": [
				{"entry_id": "callCol00001", "concept_id": "demo__subject__last_name", "aggregate": false, "aggregation_method": null},
				{"entry_id": "callCol00002", "concept_id": "demo__subject__mrn", "aggregate": false, "aggregation_method": null}]}}`,
		},
		{
			Name: "Smokers", Description: "Shared, and with the default columns.", Creator: "admin", SharedWith: []string{DefaultUser},
			Definition: `{"cohort_def": [
				{"entry_type": "criteria_set", "entry_id": "smokerSet001", "collection_id": "subject", "list": [
					{"entry_id": "smokerTest01", "concept_id": "demo__subject__smoker", "categories": [true], "exclude_selected": false}]}]}`,
		},
	}
}
