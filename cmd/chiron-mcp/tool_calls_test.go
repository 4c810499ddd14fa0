package main

// rank orders the identities that make the calls.
type rank int

const (
	agg rank = iota
	deid
	operator
	nobody
)

// toolCall must be answered from the rank least up, and refused below it.
type toolCall struct {
	least           rank
	tool, arguments string
}

const (
	inDemo    = `{"dataset_id": "demo"`
	everybody = inDemo + `, "cohort_def": []`
	// rare is small enough to be masked.
	rare = inDemo + `, "cohort_def": [{"entry_type": "criteria_set", "entry_id": "s", "collection_id": "subject",
		"list": [{"entry_id": "e", "concept_id": "demo__subject__language", "categories": ["Icelandic"]}]}]`
	withLabs = inDemo + `, "cohort_def": [{"entry_type": "criteria_set", "entry_id": "s", "collection_id": "lab", "list": []}]`
	treated  = inDemo + `, "where": {"lab": [{"name": "first", "match": {"value": {"for": "HbA1c", "gt": 0}}, "pick": "first"}],
		"condition": [{"name": "later", "optional": true, "when": {"relative_to": "first", "from_days": 1}, "pick": "first"}]}`
	columns = `, "columns": [{"concept_id": "demo__subject__gender"}, {"concept_id": "demo__subject__smoker"},
		{"concept_id": "demo__lab__value", "aggregation_method": "max"}, {"concept_id": "demo__lab__test", "aggregation_method": "list_distinct"}]`
)

// toolCalls needs a line for each tool, and is better with one for each shape of its reply.
var toolCalls = []toolCall{
	{agg, "demo_describe", `{}`},
	{agg, "demo_describe", `{"search": "asthma"}`},
	{agg, "demo_describe", `{"search": "nothing matches this"}`},
	{agg, "demo_describe", `{"collection": "subject", "concept": "language", "limit": 4}`},
	{agg, "demo_describe", `{"collection": "lab", "concept": "value", "for": "HbA1c"}`},
	{agg, "demo_describe", `{"collection": "lab", "concept": "date"}`},
	{agg, "demo_filter", `{"where": {"condition": [{"match": {"description": {"in": ["Asthma"]}}}]}}`},
	{agg, "demo_filter", `{"where": {"subject": [{"match": {"language": {"in": ["Icelandic"]}}}]}}`},
	{agg, "demo_filter", `{"where": {"lab": [{"name": "a"}], "note": [{"name": "b"}]}, "either": [["a", "b"]]}`},
	{agg, "demo_count", `{}`},
	{agg, "demo_count", `{"by": ["subject.gender", "subject.language"]}`},
	{agg, "demo_count", `{"by": ["subject.age"], "bins": [{"width": 10}], "stats": {"concept": "lab.value", "for": "HbA1c"}}`},
	{nobody, "demo_count", `{"where": {"no_such_collection": [{}]}}`},

	{deid, "cohort_rows", treated + `, "columns": ["subject.gender", "subject.smoker", "first.value", "lab.test", "days(first, later)"], "limit": 5}`},
	{deid, "cohort_rows", rare + `, "columns": ["subject.gender", "lab.test"], "format": "csv"}`},
	// This one is a link.
	{deid, "cohort_rows", inDemo + `, "columns": ["subject.id", "subject.gender"], "format": "csv"}`},
	{deid, "cohort_compare", treated + `, "by": "subject.smoker", "columns": ["subject.gender", "first.value"]}`},
	{deid, "cohort_compare", rare + `, "columns": ["subject.income"]}`},
	{deid, "cohort_follow_up", treated + `, "by": "subject.gender", "start": "first", "event": "later", "max_days": 730, "at_days": [0, 365]}`},
	{nobody, "cohort_follow_up", treated + `, "start": "first", "event": "no_such_group", "max_days": 730}`},

	{agg, "chiron_datasets", `{}`},
	{agg, "chiron_server_info", `{}`},
	{agg, "chiron_find_concepts", inDemo + `}`},
	{agg, "chiron_describe_concept", inDemo + `, "concept_id": "demo__subject__language"}`},
	{agg, "chiron_describe_concept", inDemo + `, "concept_id": "demo__subject__birth_date"}`},
	{agg, "chiron_describe_concept", inDemo + `, "concept_id": "demo__lab__result", "prefilter_value": "HbA1c"}`},
	{agg, "chiron_describe_concept", inDemo + `, "concept_id": "demo__note__summary", "include_statistics": false}`},
	{agg, "chiron_concept_values", inDemo + `, "concept_id": "demo__subject__language"}`},
	{agg, "chiron_concept_values", inDemo + `, "concept_id": "demo__subject__smoker"}`},
	{agg, "chiron_count_cohort", everybody + `}`},
	{agg, "chiron_count_cohort", rare + `}`},
	{agg, "chiron_crosstab", everybody + `, "rows": ["demo__subject__language"], "cols": ["demo__subject__smoker"]}`},
	{agg, "chiron_saved_reports", inDemo + `}`},
	{agg, "chiron_saved_reports", inDemo + `, "report_id": 3}`},

	{deid, "chiron_edit_cohort", everybody + `, "transformation": {"type": "add_entry", "concept_id": "demo__subject__gender", "selected_categories": ["F"]}}`},
	{deid, "chiron_edit_cohort", everybody + `, "transformation": {"type": "add_entry", "concept_id": "demo__subject__gender"}}`},
	{deid, "chiron_edit_cohort", withLabs + `, "transformation": {"type": "modify_event_rule", "entry_id": "s", "option_type": "date_range"}}`},
	{deid, "chiron_event_rule_options", withLabs + `, "entry_id": "s"}`},
	{deid, "chiron_run_table", everybody + columns + `}`},
	{deid, "chiron_export_table", rare + columns + `, "acknowledged_record_count": 3}`},
	{deid, "chiron_run_saved_report", inDemo + `, "report_id": 1}`},
	{deid, "chiron_open_in_ui", rare + columns + `}`},
	{deid, "chiron_open_in_ui", rare + `, "mode": "workspace"}`},
	{deid, "chiron_search_text", inDemo + `, "query": "wheezing"}`},
	{deid, "chiron_subject_summary", inDemo + `, "subject_id": "P0000001"}`},

	{operator, "chiron_validate_dictionary", inDemo + `}`},
	{operator, "chiron_schema_diagram", inDemo + `, "include_related": true}`},
	// The operator created report 4, and calls last.
	{operator, "chiron_update_report", inDemo + `, "report_id": 4, "name": "Renamed"` + columns + `}`},
	{operator, "chiron_delete_report", inDemo + `, "report_id": 4, "confirm_name": "Renamed"}`},
	{operator, "chiron_etl_history", `{}`},
	{operator, "chiron_explain_access", inDemo + `, "concept_id": "demo__subject__mrn"}`},
}
