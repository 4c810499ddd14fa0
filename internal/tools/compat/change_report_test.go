package compat_test

import (
	"strings"
	"testing"
)

const (
	updateTool = "chiron_update_report"
	deleteTool = "chiron_delete_report"

	// savedByPHI has keys that only Chiron knows, and a column that is PHI.
	savedByPHI = `{"layout": 7, "cohort_def": [], "table_def": {"width": 3, "sort": [{"entry_id": "a", "direction": -1}], "fields": [
		{"entry_id": "a", "concept_id": "id", "pinned": true}, {"entry_id": "b", "concept_id": "mrn"}, {"entry_id": "c", "concept_id": "sex"}]}}`
)

func firstReport(members ...string) string {
	return "{" + strings.Join(append(members, `"dataset_id": "ward", "report_id": 1`), ", ") + "}"
}

func onBothWards(t *testing.T, test func(*testing.T, wardSite)) {
	onSQLite := installWard(t, savedByPHI, savedByPHI)
	for name, site := range map[string]wardSite{"SQLite": onSQLite, "PostgreSQL": {onSQLite.OnPostgres(t), onSQLite.datasets}} {
		t.Run(name, func(t *testing.T) { test(t, site) })
	}
}

func TestUpdateReport(t *testing.T) {
	onBothWards(t, func(t *testing.T, site wardSite) {
		owner := site.as(t, "phi", "ALLOW_SAVE=1", "ALLOW_REPORT_CHANGES=1")
		const stored = `SELECT definition FROM chiron_usercreatedcontent WHERE modified <> created`
		renamed := owner.Call(updateTool, firstReport(`"name": " Für später ", "public": false, "description": ""`))
		renamed.Want("changed", `["name", "public"]`)
		renamed.Want("subject_count", 4)
		if got := site.texts(t, stored); len(got) != 1 || got[0] != savedByPHI {
			t.Errorf("after a new name, the modified definitions are %q", got)
		}
		site.as(t, "deid").Refused(runReportTool, firstReport(), "No viewable report")

		changed := owner.Call(updateTool, firstReport(`"cohort_def": [`+wardSubjects("P1", "P2")+`]`,
			`"remove_columns": ["sex"]`, `"add_columns": [{"concept_id": "cost", "aggregation_method": "min", "alias": "Least"}]`))
		changed.Want("changed", `["cohort_def", "columns"]`)
		changed.Want("columns", `["id", "mrn", "Least"]`)
		run := owner.Call(runReportTool, firstReport())
		run.Want("name", `"Für später"`)
		run.Want("records", `[["P2", null, -164.5], ["P1", "MRN1", 10.5]]`)

		owner.Call(updateTool, firstReport(`"sort": [{"concept_id": "cost", "direction": "desc"}]`)).Want("changed", `["sort"]`)
		owner.Call(runReportTool, firstReport()).Want("records.0.0", `"P1"`)
		owner.Call(updateTool, firstReport(`"columns": ["id", "mrn"]`)).Want("changed", `["columns", "sort"]`)
		for _, kept := range []string{`"layout": 7`, `"width": 3`, `"pinned": true`} {
			if got := site.texts(t, stored)[0]; !strings.Contains(got, kept) {
				t.Errorf("%s is lost from %s", kept, got)
			}
		}
	})
}

func TestUpdateReportKeepsAColumnThatTheCallerCannotSee(t *testing.T) {
	site := installWard(t, savedByPHI)
	site.ExecMetadata(t, `UPDATE chiron_chironuser SET access_level = 'deid'`)
	site.as(t, "phi", "ALLOW_SAVE=1", "ALLOW_REPORT_CHANGES=1").Call(updateTool, firstReport(`"add_columns": ["north"]`)).Want("columns", `["id", "sex", "north"]`)
	if got := site.texts(t, everythingWritten)[0]; !strings.Contains(got, `"mrn"`) {
		t.Errorf("the column is lost from %s", got)
	}
}

func TestARefusedUpdateWritesNothing(t *testing.T) {
	site := installWard(t, savedByPHI)
	owner := site.as(t, "phi", "ALLOW_SAVE=1", "ALLOW_REPORT_CHANGES=1")
	for members, refusal := range map[string]string{
		`"name": null`: "Nothing to change",
		`"name": "Saved", "public": true, "cohort_def": [], "columns": ["id", "mrn", "sex"], "add_columns": ["id"]`: "Nothing to change",
		`"name": " "`: "cannot be blank",
		`"name": "` + strings.Repeat("n", 256) + `"`:                                            "at most 255",
		`"remove_columns": ["cost"]`:                                                            `no column "cost"`,
		`"remove_columns": ["a", "mrn", "sex"]`:                                                 "would have no column",
		`"name": "New", "add_columns": ["name"]`:                                                "custom sort",
		`"add_columns": [{"concept_id": "kind", "aggregation_method": "average"}]`:              "has no aggregation_method",
		`"add_columns": [{"concept_id": "kind", "where": {"match": {"kind": {"in": ["ER"]}}}}]`: "have no where",
		`"cohort_def": [` + wardSet("A", "visit", "cost", `"min": 5`) + `]`:                     "holds a NaN",
		`"sort": [{"column": 4}]`:                                                               "from 1 to 3",
	} {
		owner.Refused(updateTool, firstReport(members), refusal)
	}
	saver := site.as(t, "phi", "ALLOW_SAVE=1")
	saver.Refused(updateTool, firstReport(`"public": true`), "CHIRON_MCP_ALLOW_REPORT_CHANGES=1")
	saver.Refused(deleteTool, firstReport(`"confirm_name": "x"`), "CHIRON_MCP_ALLOW_REPORT_CHANGES=1")
	site.as(t, "phi", "ALLOW_REPORT_CHANGES=1").Refused(updateTool, firstReport(`"name": "New"`), "Writing to Chiron is disabled.")
	site.ExecMetadata(t, `UPDATE auth_user SET is_staff = true`)
	site.as(t, "deid", "ALLOW_SAVE=1", "ALLOW_REPORT_CHANGES=1", "OPERATOR=1").Refused(updateTool, firstReport(`"name": "New"`), "Only the user who created")
	if got := site.texts(t, `SELECT name FROM chiron_usercreatedcontent WHERE modified <> created`); got != nil {
		t.Errorf("refused calls changed %q", got)
	}
}

func TestDeleteReport(t *testing.T) {
	onBothWards(t, func(t *testing.T, site wardSite) {
		site.ExecMetadata(t, `INSERT INTO chiron_contentsharing (created, modified, content_id, chironuser_id)
			SELECT created, modified, id, creator_id FROM chiron_usercreatedcontent`)
		site.ExecMetadata(t, `INSERT INTO chiron_contentflag (created, modified, content_id, chironuser_id, flag_type)
			SELECT created, modified, id, creator_id, 'star' FROM chiron_usercreatedcontent`)
		site.ExecMetadata(t, `UPDATE chiron_chironuser SET access_level = 'agg'`)
		owner, other := site.as(t, "phi", "ALLOW_SAVE=1", "ALLOW_REPORT_CHANGES=1"), site.as(t, "deid", "ALLOW_SAVE=1", "ALLOW_REPORT_CHANGES=1")
		const mine = `{"dataset_id": "ward", "scope": "mine"}`
		wantEach(t, owner.Call("chiron_saved_reports", mine), "reports", "mine", `[true,true]`)
		other.Call("chiron_saved_reports", mine).Want("count", 0)

		other.Refused(deleteTool, firstReport(`"confirm_name": "Saved"`), "Only the user who created")
		owner.Refused(deleteTool, firstReport(`"confirm_name": "saved"`), "Nothing was deleted")
		owner.Refused(updateTool, firstReport(`"name": "New"`), "cannot see subject-level data")
		owner.Call(deleteTool, firstReport(`"confirm_name": " Saved "`)).Want("deleted", true)
		owner.Refused(deleteTool, firstReport(`"confirm_name": "Saved"`), "No viewable report")
		left := site.texts(t, `SELECT id FROM chiron_usercreatedcontent
			UNION ALL SELECT content_id FROM chiron_contentsharing UNION ALL SELECT content_id FROM chiron_contentflag`)
		if strings.Join(left, " ") != "2 2 2" {
			t.Errorf("the rows left are of the reports %q", left)
		}
	})
}
