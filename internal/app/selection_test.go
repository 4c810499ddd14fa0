package app_test

import (
	"slices"
	"strings"
	"testing"

	"chiron-mcp/gen"
	"chiron-mcp/internal/app"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func listedNames(client *mcptest.Client) (names []string) {
	for _, tool := range client.List() {
		names = append(names, tool.Name)
	}
	return names
}

func TestAToolThatAlwaysRefusesIsNotListed(t *testing.T) {
	site := testbed.Demo(t)
	for _, test := range []struct{ who, tool, arguments, refusal string }{
		{"agguser", "chiron_run_table", `{"dataset_id": "demo", "cohort_def": [], "columns": []}`, "cannot see subject-level data"},
		{"demouser", "chiron_open_in_ui", `{}`, "Writing to Chiron is disabled"},
		{"demouser OPERATOR=1", "chiron_etl_history", `{}`, "operator tool"},
		{"demouser CROSSTABS=0", "chiron_crosstab", `{"dataset_id": "demo", "cohort_def": [], "rows": [], "cols": []}`, "turned off"},
		{"nodetails", "chiron_subject_summary", `{"dataset_id": "demo", "subject_id": "P1"}`, "can_view_subject_details"},
		{"noworkspace", "demo_count", `{}`, "can_view_workspace"},
		{"stranger", "chiron_saved_reports", `{"dataset_id": "demo"}`, "has no ChironUser"},
	} {
		who := strings.Fields(test.who)
		client := mcptest.Connect(t, site, who[0], who[1:]...)
		if names := listedNames(client); slices.Contains(names, test.tool) || !slices.Contains(names, "chiron_datasets") {
			t.Errorf("%s is offered %q", test.who, names)
		}
		client.Refused(test.tool, test.arguments, test.refusal)
	}
}

func TestSingleToolsAreAddedAndExcluded(t *testing.T) {
	site := testbed.Demo(t)
	client := mcptest.Connect(t, site, "demouser", "TOOLSETS=none", "TOOLS=chiron_datasets, demo_count,demo_filter", "EXCLUDE_TOOLS=demo_filter")
	if names := listedNames(client); !slices.Equal(names, []string{"demo_count", "chiron_datasets"}) {
		t.Errorf("the tools are %q", names)
	}
	client.Call("demo_count", `{}`)
	client.Refused("demo_filter", `{}`, "Unknown tool")

	cfg, err := config.Load(site.Environ("demouser", "EXCLUDE_TOOLS=chiron_export"), "")
	if err == nil {
		_, err = app.Open(t.Context(), app.Options{Config: cfg, Datasets: gen.Datasets()})
	}
	if err == nil || !strings.Contains(err.Error(), `Nearest: "chiron_export_table"`) {
		t.Errorf("a misspelt exclusion gives %v", err)
	}
}
