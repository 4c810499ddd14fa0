package server_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"chiron-mcp/internal/dev/testbed"
)

// documentedSQL returns the first SQL block of a page of the manual.
func documentedSQL(t *testing.T, name string) string {
	page, err := os.ReadFile("../../docs/" + name)
	must(t, err)
	return regexp.MustCompile("(?s)```sql(.*?)```").FindStringSubmatch(string(page))[1]
}

func TestBinaryRunsAsTheDocumentedRole(t *testing.T) {
	testbed.Slow(t)
	t.Parallel()
	site, postgres := privateSite(t, 20)
	role := strings.Replace(documentedSQL(t, "deploying.md"), "\\connect chiron\n", "", 1)
	forWarehouse, forMetadata, _ := strings.Cut(role, "\\connect chiron_meta\n")
	forSaving := documentedSQL(t, "security.md")
	testbed.Exec(t, postgres.URL("warehouse"), forWarehouse+"ALTER ROLE chiron_mcp PASSWORD '"+rolePassword+"'")
	testbed.Exec(t, postgres.URL("metadata"), forMetadata)

	warehouse, metadata := asRole(t, site.Warehouse, "chiron_mcp"), asRole(t, site.Metadata, "chiron_mcp")
	_, session := spawnStdio(t, site.Environ("admin", "WAREHOUSE_URL="+warehouse, "METADATA_DB="+metadata, "OPERATOR=1", "ALLOW_SAVE=1", "ALLOW_REPORT_CHANGES=1", "CACHE_BYTES=0"))
	expectAnswer(t, session, "demo_count", `{}`)
	must(t, site.Deployment.WriteWarehouse(t.Context(), site.Warehouse)) // a full ETL
	expectAnswer(t, session, "demo_count", `{"by":["condition.description"]}`)
	for _, tool := range []string{"chiron_datasets", "chiron_saved_reports", "chiron_etl_history", "chiron_validate_dictionary", "chiron_schema_diagram"} {
		expectAnswer(t, session, tool, `{"dataset_id":"demo"}`)
	}

	save := func(mode string) string { return `{"dataset_id":"demo","cohort_def":[],"mode":"` + mode + `"}` }
	expectRefusal(t, session, "chiron_open_in_ui", save("report"), "privilege")
	testbed.Exec(t, postgres.URL("metadata"), forSaving)
	expectAnswer(t, session, "chiron_open_in_ui", save("report"))
	expectAnswer(t, session, "chiron_open_in_ui", save("workspace"))
	expectAnswer(t, session, "chiron_update_report", `{"dataset_id":"demo","report_id":5,"name":"Mine","description":"All.","public":true}`)
	expectAnswer(t, session, "chiron_delete_report", `{"dataset_id":"demo","report_id":5,"confirm_name":"Mine"}`)

	for statement, database := range map[string]string{
		"DELETE FROM demo.subject":                          warehouse,
		"SELECT password FROM auth_user":                    metadata,
		"UPDATE chiron_chironuser SET access_level = 'phi'": metadata,
		"UPDATE chiron_concept SET has_phi = false":         metadata,
	} {
		if _, err := dial(t, database).Exec(t.Context(), statement); err == nil || !strings.Contains(err.Error(), "42501") {
			t.Errorf("%s: got %v, want it denied", statement, err)
		}
	}
}
