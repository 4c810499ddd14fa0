package compat_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func (w wardSite) texts(t *testing.T, query string) (texts []string) {
	t.Helper()
	rows, err := w.MetadataDB(t).QueryContext(t.Context(), query)
	if err != nil {
		t.Fatal(err)
	}
	defer rows.Close()
	for rows.Next() {
		var text string
		if err := rows.Scan(&text); err != nil {
			t.Fatal(err)
		}
		texts = append(texts, text)
	}
	if err := rows.Err(); err != nil {
		t.Fatal(err)
	}
	return texts
}

const everythingWritten = `SELECT definition FROM chiron_usercreatedcontent
	UNION ALL SELECT cohort_def FROM chiron_cohortdefsnapshot UNION ALL SELECT table_def FROM chiron_tabledefsnapshot`

func TestOpenInUI(t *testing.T) {
	onSQLite := installWard(t)
	for name, site := range map[string]wardSite{"SQLite": onSQLite, "PostgreSQL": {onSQLite.OnPostgres(t), onSQLite.datasets}} {
		t.Run(name, func(t *testing.T) {
			client := site.as(t, "deid", "ALLOW_SAVE=1", "UI_URL=https://chiron.example.org/")
			cohort := wardSubjects("P1", "P2")
			for _, sets := range []string{"", cohort} {
				loaded := client.Call(handOffTool, wardArgs(sets, `"mode": "workspace"`))
				loaded.Want("url", `"https://chiron.example.org/ward/query"`)
				loaded.Want("loaded_for_user", `"deid"`)
			}
			written := site.texts(t, everythingWritten)
			var got, want any
			if err := json.Unmarshal([]byte("["+strings.Join(written, ",")+"]"), &got); err != nil {
				t.Fatal(err)
			}
			if err := json.Unmarshal([]byte("[["+cohort+"], {}]"), &want); err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("the workspace (-want +got):\n%s", diff)
			}

			saved := client.Call(handOffTool, wardTable(cohort, `id | cost:min "alias": "Least"`, `"name": "Für später"`, `"sort": {"column": 2}`))
			saved.Want("url", fmt.Sprintf(`"https://chiron.example.org/ward/reports/%d"`, saved.Int("report_id")))
			saved.Want("subject_count", 2)
			saved.Want("public", false)
			run := fmt.Sprintf(`{"dataset_id": "ward", "report_id": %d}`, saved.Int("report_id"))
			report := client.Call(runReportTool, run)
			report.Want("name", `"Für später"`)
			report.Want("header", `["id", "Least"]`)
			report.Want("records", `[["P2", -164.5], ["P1", 10.5]]`)
			site.as(t, "phi").Refused(runReportTool, run, "No viewable report")
		})
	}
}

func TestT17NothingIsWrittenThatChironCouldNotRun(t *testing.T) {
	site := installWard(t)
	client := site.as(t, "deid", "ALLOW_SAVE=1")
	for _, test := range []struct{ sets, columns, refusal string }{
		{"", "kind:average", "has no aggregation_method"},
		{"", "mrn", "contains PHI"},
		{"", "name", "custom sort"},
		{"", "age:std_dev", "standard deviation of an age"},
		{"", "cost:average", "holds a NaN"},
		{"", "kind:has_value" + withSettings(`"values": ["a\"b"]`), "double quote"},
		{"", "dx:has_value_text" + withSettings(`"values_text": ["J45"]`), "by its labels"},
		{"", "pain:max" + withSettings(`"max_return_value": "all_dates"`), "dates in full"},
		{"", `pain:max "aggregation_criteria_set": "gone"`, "would ignore"},
		{"", `pain:max "where": {"match": {"kind": {"in": ["ER"]}}}`, "have no where"},
		{wardSet("A", "visit", "cost", `"min": 5`), "id", "holds a NaN"},
		{wardSet("A", "visit", "pain", `"min": 1`, `"subcol_count_restriction": {"type": "at least", "value": 2}`), "id", "count rule"},
		{wardSet("A", "visit", "visit_id", `"terms": ["/(?P<x>a)/"]`), "id", "Regex error"},
	} {
		for _, mode := range []string{`"mode": "report"`, `"mode": "workspace"`} {
			client.Refused(handOffTool, wardTable(test.sets, test.columns, mode), test.refusal)
		}
	}
	client.Refused(handOffTool, wardArgs("", `"name": "`+strings.Repeat("n", 256)+`"`), "at most 255")
	client.Refused(handOffTool, wardArgs("", `"mode": "draft"`), "mode must be 'report' or 'workspace'")
	site.as(t, "deid").Refused(handOffTool, wardArgs("", `"mode": "draft"`), "Writing to Chiron is disabled.")
	site.as(t, "agg", "ALLOW_SAVE=1").Refused(handOffTool, wardTable("", ""), "cannot see subject-level data")
	if written := site.texts(t, everythingWritten); written != nil {
		t.Errorf("refused calls wrote %q", written)
	}
}

func TestOpenInUISavesWhatItCanCheckWithoutAWarehouse(t *testing.T) {
	client := installWard(t).as(t, "deid", "ALLOW_SAVE=1", "SCHEMA_PREFIX=absent")
	saved := client.Call(handOffTool, wardTable(wardSubjects("P1"), "id | pain:average"))
	saved.Want("subject_count", nil)
	saved.Want("name", `"Cohort from Claude"`)
	client.Refused(handOffTool, wardTable("", "cost:average"), "is not loaded")
	client.Refused(handOffTool, wardTable(wardSubjects("/P/"), "id"), "is not loaded")
}
