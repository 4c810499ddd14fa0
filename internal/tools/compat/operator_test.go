package compat_test

import (
	"strings"
	"testing"

	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func TestOperatorToolsNeedTheSwitchAndStaffAndAGrant(t *testing.T) {
	onBothMetadata(t, func(t *testing.T, site *testbed.Site) {
		off, notStaff, operator := mcptest.Connect(t, site, "admin"), mcptest.Connect(t, site, "demouser", "OPERATOR=1"), mcptest.Connect(t, site, "root", "OPERATOR=1")
		for _, tool := range []string{"chiron_validate_dictionary", "chiron_schema_diagram", "chiron_etl_history", "chiron_explain_access"} {
			arguments := map[string]string{"dataset_id": "demo"}
			if tool == "chiron_explain_access" {
				arguments["concept_id"] = "demo__subject__gender"
			}
			operator.Call(tool, arguments)
			off.Refused(tool, arguments, "operator tool")
			notStaff.Refused(tool, arguments, "operator tool")
			arguments["dataset_id"] = "annex"
			operator.Refused(tool, arguments, "has no ChironUser")
		}
		off.Refused("chiron_etl_history", `{}`, "operator tool")
	})
}

func TestValidatorAndDiagramReadTheLiveDictionaryT16(t *testing.T) {
	onBothMetadata(t, func(t *testing.T, site *testbed.Site) {
		client := mcptest.Connect(t, site, "admin", "OPERATOR=1")
		const demo = `{"dataset_id": "demo"}`
		client.Call("chiron_validate_dictionary", demo).Want("errors", `[]`)
		site.ExecMetadata(t, editCollection("encounter", "event_end_date_field_id = "+conceptRow("encounter.followup_dates")))
		site.ExecMetadata(t, editConcept("lab.test", "source_id = NULL"))
		site.ExecMetadata(t, "INSERT INTO chiron_conceptconceptdependency (concept_id, depends_on_concept_id) VALUES ("+
			conceptRow("lab.value")+", "+conceptRow("lab.test")+")")
		site.ExecMetadata(t, "UPDATE chiron_dataset SET database_name = 'moved' WHERE unique_id = 'demo'")
		client.Call("chiron_validate_dictionary", demo).Want("errors", []string{
			"The concept demo::lab::demo__lab__test has no source but is required by concept demo::lab::demo__lab__value.",
			"demo::encounter::demo__encounter__followup_dates is multi-value, which is not allowed for collection event concepts.",
		})
		mermaid := client.Call("chiron_schema_diagram", demo).At("mermaid").(string)
		for _, line := range []string{`various demo__procedure__encounter_id FK "link to encounter"`, `date demo__encounter__followup_dates  "event end date field"`} {
			if !strings.Contains(mermaid, line) {
				t.Errorf("no %s in\n%s", line, mermaid)
			}
		}
	})
}

func TestHistoryIsOnlyOfDatasetsThatTheUserMayUseF19T15(t *testing.T) {
	onBothMetadata(t, func(t *testing.T, site *testbed.Site) {
		client := mcptest.Connect(t, site, "admin", "OPERATOR=1")
		whole, cut := client.Call("chiron_etl_history", `{"limit": 3}`), client.Call("chiron_etl_history", `{"limit": 2}`)
		wantEach(t, whole, "runs", "dataset", `["annex","demo","demo"]`)
		wantEach(t, whole, "runs", "sources_loaded", `[0,8,2]`)
		whole.Want("truncated", false)
		wantEach(t, cut, "runs", "log_id", `[3,2]`)
		cut.Want("truncated", true)
		client.Refused("chiron_etl_history", `{"limit": 0}`, "limit")
		wantEach(t, mcptest.Connect(t, site, "admin", "OPERATOR=1", "DATASETS=annex").Call("chiron_etl_history", `{}`), "runs", "log_id", `[3]`)
	})
}

func TestHistoryWritesTimesAsPythonDoes(t *testing.T) {
	onBothMetadata(t, func(t *testing.T, site *testbed.Site) {
		zone, wall := "", "2026-03-01 01:00:00.250000"
		if strings.Contains(site.Metadata, "://") {
			zone, wall = "+00", "2026-03-01 10:00:00.250000"
		}
		const latest = `{"dataset_id": "demo", "limit": 1}`
		client := mcptest.Connect(t, site, "admin", "OPERATOR=1", "USE_TZ=1", "TIME_ZONE=Asia/Tokyo")
		for end, duration := range map[string]string{
			"2026-03-01 01:00:01": "null", "2026-03-01 01:00:03": `"0:00:02"`,
			"2026-03-02 03:03:04.950000": `"1 day, 2:03:04"`, "2026-03-04 01:00:01": `"3 days, 0:00:00"`,
		} {
			site.ExecMetadata(t, "UPDATE chiron_etllog SET start_date = '2026-03-01 01:00:00.250000"+zone+"', end_date = '"+end+zone+"'")
			reply := client.Call("chiron_etl_history", latest)
			reply.Want("runs.0.duration", duration)
			reply.Want("runs.0.end_date", `"`+end+`+00:00"`)
		}
		mcptest.Connect(t, site, "admin", "OPERATOR=1", "TIME_ZONE=Asia/Tokyo").Call("chiron_etl_history", latest).Want("runs.0.start_date", `"`+wall+`"`)
	})
}

func TestExplainAccessGivesTheVerdictOfTheCappedLevelF1(t *testing.T) {
	onBothMetadata(t, func(t *testing.T, site *testbed.Site) {
		client := mcptest.Connect(t, site, "admin", "OPERATOR=1", "MAX_ACCESS_LEVEL=agg")
		site.ExecMetadata(t, "DELETE FROM chiron_permissiongroup_allowed_data_categories WHERE category_id = "+categoryRow("labs"))
		site.ExecMetadata(t, editConcept("subject.language", "has_phi = true"))
		site.ExecMetadata(t, editConcept("subject.smoker", "multivalue = true"))
		site.ExecMetadata(t, editConcept("subject.import_batch", "published = true"))
		for concept, want := range map[string]string{
			"subject__gender": "", "subject__birth_date": "", "subject__mrn": "contains PHI", "subject__income": "can't be aggregated",
			"lab__test": "permission to view", "subject__language": "contains PHI", "subject__smoker": "is now multi-valued",
			"subject__import_batch": "newer than this server",
		} {
			reply := client.Call("chiron_explain_access", map[string]string{"dataset_id": "demo", "concept_id": "demo__" + concept})
			reply.Want("access_level", `"agg"`)
			for _, use := range []string{"view_stats", "use_in_cohort_def", "use_in_table_def"} {
				if reason, _ := reply.At(use + ".reason").(string); reply.At(use+".allowed") != (want == "") || !strings.Contains(reason, want) {
					t.Errorf("%s: want %q, got %s", concept, want, reply.Text)
				}
			}
		}
		client.Refused("chiron_explain_access", `{"dataset_id": "demo", "concept_id": "gender"}`, "No published concept 'gender'")
	})
}
