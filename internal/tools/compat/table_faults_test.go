package compat_test

import (
	"fmt"
	"strings"
	"testing"

	"chiron-mcp/internal/dev/mcptest"
)

func wantWarning(t *testing.T, reply mcptest.Reply, holds string) {
	t.Helper()
	if !strings.Contains(fmt.Sprint(reply.At("warnings")), holds) {
		t.Errorf("want a warning that holds %q in %s", holds, reply.Text)
	}
}

func TestF10RelatedRecordsBelongToVisibleSubjects(t *testing.T) {
	north := installWard(t).as(t, "north")
	// S3 is a hidden subject's, and names V1.
	visit := wardSet("A", "visit", "visit_id", `"terms": ["V1"]`)
	north.Call(runTableTool, wardTable(visit, "visit_id | tube")).Want("records", `[["V1", "S1"]]`)
	north.Call(runTableTool, wardTable(visit, "visit_id | tube:list_all")).Want("records", `[["V1", "S1"]]`)
	north.Call(crosstabTool, wardArgs(visit, `"rows": ["kind"], "cols": ["tube"]`)).Want("result.records", `[["ER", "S1", 1]]`)
}

func TestF20HiddenColumnsReadAsAbsent(t *testing.T) {
	north := installWard(t).as(t, "north")
	north.Refused(runTableTool, wardTable("", "sex"), "No published concept 'sex' in dataset 'ward'.")
	north.Refused(runTableTool, wardTable("", "none"), "No published concept 'none' in dataset 'ward'.")
	north.Refused(runTableTool, wardTable("", "mrn:count_all"), "mrn: This concept contains PHI.")
	defaults := north.Call(runTableTool, wardTable("", ""))
	defaults.Want("header", `["id", "kind (list distinct)"]`)
	defaults.Want("warnings", `[]`)
}

func TestF21T6ExportsAreAcknowledgedAndCapped(t *testing.T) {
	client := installWard(t).as(t, "deid", "MAX_EXPORT_ROWS=3")
	for _, columns := range []string{"id", "id | cost:sum", "cost:sum | id"} {
		client.Refused(exportTool, wardTable("", columns, `"acknowledged_record_count": 3`), "The table has 4 rows")
		reply := client.Call(exportTool, wardTable("", columns, `"acknowledged_record_count": 4`))
		reply.Want("row_count", 3)
		reply.Want("truncated", true)
	}
	client.Call(exportTool, wardTable("", "sex", `"acknowledged_record_count": 3`)).Want("truncated", false)
	page := client.Call(runTableTool, wardTable("", "id", `"records_per_page": 1000`))
	page.Want("records", `[["P1"], ["P2"], ["P3"]]`)
	page.Want("paginator.last_page", 2)
}

func TestT1RefusalsNameTheArgumentAndItsChoices(t *testing.T) {
	site := installWard(t)
	client := site.as(t, "deid")
	client.Refused(runTableTool, wardTable("", "id", `"page": 0`), "page: it must be at least 1")
	client.Refused(runTableTool, wardTable("", "id", `"page": 9223372036854775807`), "page")
	client.Refused(runTableTool, wardTable("", "id", `"records_per_page": 0`), "records_per_page")
	client.Refused(runTableTool, wardTable("", "id | kind:average"), "column 2: kind has no aggregation_method")
	client.Refused(runTableTool, wardTable("", "tube:latest"), "count_all, most_frequent, has_value_text.")
	client.Refused(runTableTool, wardTable("", strings.Repeat("id | ", 201)), "the limit is 200")
	site.as(t, "agg").Refused(runTableTool, wardTable("", "sex"), "cannot see subject-level data")
}

func TestTheWidestTableRuns(t *testing.T) {
	reply := installWard(t).as(t, "deid").Call(runTableTool, wardTable(wardSubjects("P1"), strings.Repeat("name | pain:sum | ", 100)))
	reply.Want("records.0.199", 13)
}

func TestT2SavedReportsRunWithTheirSortAliasesAndSettings(t *testing.T) {
	client := installWard(t, `{"table_def": {"fields": [
		{"entry_id": "a", "concept_id": "id", "alias": "Who", "aggregation_method": "count_all"},
		{"entry_id": "b", "concept_id": "cost", "aggregate": true, "aggregation_method": "max",
			"aggregation_settings": {"max_ordinal_position": "2", "values": []}},
		{"entry_id": "c", "concept_id": "born", "categorize": true}],
		"sort": [{"entry_id": "gone", "direction": 1}, {"entry_id": "b", "direction": 1}, {"entry_id": "a", "direction": 0}]}}`, `{}`).as(t, "deid")
	reply := client.Call(runReportTool, `{"dataset_id": "ward", "report_id": 1}`)
	reply.Want("header", `["Who", "cost (2nd highest)", "born"]`)
	reply.Want("records", `[["P1", 79, "1980s"], ["P4", null, null], ["P3", null, "1950s"], ["P2", null, "1980s"]]`)
	client.Call(runReportTool, `{"dataset_id": "ward", "report_id": 2}`).Want("header", `["id", "sex", "kind (list distinct)"]`)
	client.Refused(runReportTool, `{"dataset_id": "ward", "report_id": 3}`, "No viewable report")
}

func TestT7AliasesAndSettingsAreHonouredOrRefused(t *testing.T) {
	client := installWard(t).as(t, "deid")
	reply := client.Call(runTableTool, wardTable("", `race "aggregate": true | cost:max "alias": "Peak"`))
	reply.Want("header", `["race (list distinct)", "Peak"]`)
	reply.Want("table_def.fields.1.aggregation_settings", `{"max_ordinal_position": 1, "max_return_value": "value"}`)
	client.Call(runTableTool, wardArgs("", `"columns": `+mcptest.JSON(t, reply.At("table_def.fields")))).Want("records", reply.At("records"))
	for column, refusal := range map[string]string{
		"kind:has_value":                                                 "needs the values",
		`kind "alais": "x"`:                                              "alias",
		"kind" + withSettings(`"values": ["x"]`):                         "need an aggregation_method",
		"cost:max" + withSettings(`"min_ordinal_position": 2`):           "It has max_ordinal_position, max_return_value.",
		"cost:sum" + withSettings(`"n": 2`):                              "sum has no settings",
		"cost:max" + withSettings(`"max_ordinal_position": 0`):           "at least 1",
		"cost:max" + withSettings(`"max_return_value": "date"`):          "earliest_date",
		"size:max" + withSettings(`"max_return_value": "earliest_date"`): "has no event date",
		"kind:has_value" + withSettings(`"values": ["\u0000"]`):          "NUL",
	} {
		client.Refused(runTableTool, wardTable("", column), refusal)
	}
}

func TestT8PagesNeverOverlap(t *testing.T) {
	client := installWard(t).as(t, "deid")
	for _, columns := range []string{"sex | kind | id", "sex | kind | id | cost:sum", "size:count_all | kind | id"} {
		whole := client.Call(runTableTool, wardTable("", columns, `"records_per_page": 5000`))
		whole.Want("record_count", 7)
		for row := range 8 {
			page := client.Call(runTableTool, wardTable("", columns, fmt.Sprintf(`"page": %d, "records_per_page": 1`, row+1)))
			page.Want("records.0", whole.At(fmt.Sprint("records.", row)))
			page.Want("record_count", 7)
		}
	}
}

func TestT9NoStackedColumnIsOneRow(t *testing.T) {
	client := installWard(t).as(t, "deid")
	reply := client.Call(runTableTool, wardTable("", "id:count_all"))
	reply.Want("record_count", 1)
	reply.Want("subject_count", 4)
	client.Call(runTableTool, wardTable(wardSubjects("nobody"), "id:count_all | cost:max")).Want("records", `[[0, null]]`)
	client.Call(runTableTool, wardTable("", "id:count_all", `"page": 2`)).Want("records", `[]`)
}

func TestT10LostSubjectsAreAnnounced(t *testing.T) {
	client := installWard(t).as(t, "deid")
	maybeHome := wardSet("A", "visit", "kind", `"categories": ["Home"]`, atLeastZero)
	stacked := client.Call(runTableTool, wardTable(maybeHome, "id | cost"))
	stacked.Want("records", `[["P1", 79]]`)
	stacked.Want("subject_count", 1)
	wantWarning(t, stacked, "3 of the cohort's subjects are in no row")
	wantWarning(t, client.Call(crosstabTool, wardArgs(maybeHome, `"rows": ["kind"], "cols": []`)), "3 of the cohort's subjects")

	aggregated := client.Call(runTableTool, wardTable(maybeHome, "id | cost:max"))
	aggregated.Want("records", `[["P1", 79], ["P2", null], ["P3", null], ["P4", null]]`)
	aggregated.Want("warnings", `[]`)
}

func TestT11DroppedColumnsAndStaleSetsAreAnnounced(t *testing.T) {
	const mrn = `{"entry_id": "m", "concept_id": "mrn"}`
	north := installWard(t,
		`{"cohort_def": [`+wardSet("A", "visit", "kind", `"categories": ["Home"]`)+`], "table_def": {"fields": [`+mrn+`,
			{"entry_id": "s", "concept_id": "sex"}, {"entry_id": "k", "concept_id": "kind", "aggregate": true, "aggregation_method": "sum"},
			{"entry_id": "c", "concept_id": "cost", "aggregate": true, "aggregation_method": "sum", "aggregation_criteria_set": "gone"}]}}`,
		`{"table_def": {"fields": [`+mrn+`]}}`, `{"table_def": {"fields": 1}}`, `{"cohort_def": {}}`,
	).as(t, "north")
	reply := north.Call(runReportTool, `{"dataset_id": "ward", "report_id": 1}`)
	reply.Want("records", `[[400]]`)
	for _, warning := range []string{"mrn: This concept contains PHI.", `The concept "sex" was not found in the database.`, "no aggregation_method", "gone"} {
		wantWarning(t, reply, warning)
	}
	north.Refused(runReportTool, `{"dataset_id": "ward", "report_id": 2}`, "None of the report's columns")
	north.Refused(runReportTool, `{"dataset_id": "ward", "report_id": 3}`, "Malformed table_def")
	north.Refused(runReportTool, `{"dataset_id": "ward", "report_id": 4}`, "Malformed cohort_def")
}
