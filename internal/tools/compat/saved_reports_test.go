package compat_test

import (
	"strings"
	"testing"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func demoReport(id int) map[string]any { return map[string]any{"dataset_id": demo.ID, "report_id": id} }

func TestSavedReportsListsAndOpensF16T2(t *testing.T) {
	onBothMetadata(t, func(t *testing.T, site *testbed.Site) {
		client := mcptest.Connect(t, site, "demouser")
		wantEach(t, client.Call("chiron_saved_reports", `{"dataset_id": "demo"}`), "reports", "report_id", `[4,3,2,1]`)
		client.Call("chiron_saved_reports", `{"dataset_id": "demo", "search": "ASTHMA"}`).Want("reports",
			`[{"report_id": 1, "name": "Asthma by gender", "description": "Who has asthma, and since when.", "public": true, "mine": false}]`)
		none := client.Call("chiron_saved_reports", `{"dataset_id": "demo", "search": "%"}`)
		none.Want("count", 0)
		none.Want("reports", `[]`)

		opened := client.Call("chiron_saved_reports", demoReport(2))
		opened.Want("cohort_def.0.list.0.min", 6.5)
		opened.Want("table_def.sort", `[{"entry_id": "hba1cCol0002", "direction": -1}]`)
		client.Call("chiron_saved_reports", demoReport(4)).Want("table_def", nil)

		other := mcptest.Connect(t, site, "sitea")
		for _, id := range []int{2, 4, 99} {
			other.Refused("chiron_saved_reports", demoReport(id), "No viewable report")
		}
	})
}

func TestADefinitionThatTheCallerCouldNotRunIsWithheldF17(t *testing.T) {
	testbed.Slow(t)
	onBothMetadata(t, func(t *testing.T, site *testbed.Site) {
		withheld := func(user string, id int) {
			t.Helper()
			reply := mcptest.Connect(t, site, user).Call("chiron_saved_reports", demoReport(id))
			if !strings.Contains(reply.Text, `"cohort_def":null,"table_def":null,"warnings":["The definition is withheld.`) {
				t.Errorf("%s opens %s", user, reply.Text)
			}
			wantNoneOf(t, reply.Text, append(demo.PHI(3), "demo__")...)
		}
		mcptest.Connect(t, site, "admin", "MAX_ACCESS_LEVEL=phi").Call("chiron_saved_reports", demoReport(3)).
			Want("cohort_def.0.list.0.concept_id", `"demo__subject__last_name"`)
		site.ExecMetadata(t, `UPDATE chiron_usercreatedcontent SET public = true`)
		withheld("admin", 3) // capped at deid
		withheld("agguser", 1)
		withheld("noworkspace", 1)
		withheld("nolabs", 2)

		const search = `{"entry_id": "a", "concept_id": "demo__note__text", "aggregate": true, "aggregation_method": "has_value_text",
			"aggregation_settings": {"values_text": "Jane Roe"}}`
		const gender = `{"entry_id": "b", "concept_id": "demo__subject__gender"}`
		define := func(definition string) {
			site.ExecMetadata(t, `UPDATE chiron_usercreatedcontent SET definition = $1`, definition)
		}
		define(`{"table_def": {"fields": [` + search + `, ` + gender + `]}}`)
		reply := mcptest.Connect(t, site, "demouser").Call("chiron_saved_reports", demoReport(1))
		reply.Want("table_def.fields", "["+gender+"]")
		reply.Want("warnings", `["1 of its columns are left out: this user may not use them, or they no longer exist."]`)
		for _, definition := range []string{`{"table_def": {"fields": [` + search + `]}}`, `{"table_def": [1]}`, `{"cohort_def": {}}`, `{"cohort_def": [7]}`} {
			define(definition)
			withheld("demouser", 1)
		}
	})
}
