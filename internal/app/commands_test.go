package app_test

import (
	"path/filepath"
	"strings"
	"testing"

	"chiron-mcp/gen"
	"chiron-mcp/internal/app"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/localpg"
	"chiron-mcp/internal/dev/testbed"
)

func TestMain(m *testing.M) { testbed.Main(m) }

// expect runs a command line, and returns its output with single spaces.
func expect(t *testing.T, environ []string, line string, status int, holds ...string) string {
	t.Helper()
	var written strings.Builder
	got := app.Run(t.Context(), app.Process{Args: strings.Fields(line), Environ: environ, Stdout: &written, Stderr: &written}, gen.Datasets()...)
	output := strings.Join(strings.Fields(written.String()), " ")
	if got != status {
		t.Errorf("%s: status %d, want %d:\n%s", line, got, status, &written)
	}
	for _, text := range holds {
		if !strings.Contains(output, text) {
			t.Errorf("%s: no %q in:\n%s", line, text, &written)
		}
	}
	return output
}

func onBothMetadata(t *testing.T, test func(*testing.T, *testbed.Site)) {
	t.Run("sqlite", func(t *testing.T) { test(t, testbed.Demo(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, testbed.Demo(t).OnPostgres(t)) })
}

func TestDoctorSaysWhetherEachDatasetIsReachable(t *testing.T) {
	onBothMetadata(t, func(t *testing.T, site *testbed.Site) {
		environ := site.Environ("demouser")
		expect(t, site.Environ("demouser", "DATASETS=demo,dmeo"), "doctor", 0, "metadata ok", "warehouse ok",
			"demo: reachable, 300 subjects at the level deid", "dmeo: refused: No dataset", "Reachable: 1 of 2.")
		expect(t, environ, "doctor --user nogroup", 0, "0 subjects", "in no permission group")
		expect(t, site.Environ("agguser", "MASK_LIMIT=400"), "doctor", 0, "<400 subjects")
		expect(t, environ, "doctor --user stranger", 1, "has no ChironUser", "no dataset is reachable")
		expect(t, environ, "doctor --user retired", 1, "is inactive")
		expect(t, site.Environ(""), "doctor", 1, "give --user")
		expect(t, site.Environ("demouser", "SCHEMA_PREFIX=x"), "doctor", 1, "no schema 'x_demo'")
		expect(t, environ, "doctor demo", 2, "Usage")

		site.ExecMetadata(t, `UPDATE chiron_concept SET has_phi = true`)
		expect(t, environ, "doctor", 0, "drift security demo::condition::demo__condition__code: is now flagged PHI", " more", "chiron-gen build")
		site.ExecMetadata(t, `UPDATE chiron_etllog SET status = 'ETL started'`)
		expect(t, environ, "doctor", 1, "half loaded")
	})
}

func TestDoctorTriesBothDatabasesAndShowsNoCredential(t *testing.T) {
	environ := testbed.Demo(t).Environ("demouser", "METADATA_DB="+filepath.Join(t.TempDir(), "absent"),
		"WAREHOUSE_URL=postgresql://ann:hunter2@"+testbed.Server(t).Address()+"/postgres")
	output := expect(t, environ, "doctor", 1, "metadata FAILED", "does not exist", "warehouse FAILED", "cannot be reached")
	if strings.Contains(output, "hunter2") {
		t.Errorf("the password is shown: %s", output)
	}
	expect(t, nil, "doctor", 1, "CHIRON_MCP_METADATA_DB", "CHIRON_MCP_WAREHOUSE_URL")
}

func TestDoctorWarnsOfMissingStatisticsAndColumns(t *testing.T) {
	testbed.Slow(t)
	server := testbed.PrivateServer(t, localpg.Options{Settings: map[string]string{"autovacuum": "off"}})
	site := testbed.InstallAt(t, demo.Deployment(20), server.URL("postgres"))
	environ := site.Environ("demouser")
	expect(t, environ, "doctor", 0, "have no statistics: condition, encounter, lab,")
	testbed.Exec(t, site.Warehouse, `ANALYZE`)
	if output := expect(t, environ, "doctor", 0); strings.Contains(output, "warning") {
		t.Errorf("a sound site is warned: %s", output)
	}
	testbed.Exec(t, site.Warehouse, `ALTER TABLE demo.lab DROP COLUMN demo__lab__abnormal`)
	expect(t, environ, "doctor", 0, "warning demo__lab__abnormal: It is not stored")
}

func TestGrant(t *testing.T) {
	onBothMetadata(t, func(t *testing.T, site *testbed.Site) {
		environ := []string{"CHIRON_MCP_METADATA_DB=" + site.Metadata, "CHIRON_MCP_AUDIT_LOG=" + site.AuditLog}
		expect(t, environ, "grant", 0, "demo retired (inactive) deid true true all", "demo sitea deid true true site_a")
		expect(t, environ, "grant list --user stranger --json", 0, `{"grants":[],"version":1}`)

		expect(t, environ, "grant set stranger demo --level agg", 0, "the user is in none", "demo stranger agg true false -")
		expect(t, environ, "grant set --group all stranger --subject-details demo --group site_a", 0, "demo stranger agg true true all, site_a")
		expect(t, site.Environ("stranger"), "doctor", 0, "300 subjects at the level agg")
		expect(t, environ, "grant set stranger demo --workspace=false --no-groups", 0)
		expect(t, environ, "grant list --json --dataset demo --user stranger", 0,
			`[{"user":"stranger","active":true,"dataset":"demo","level":"agg","can_view_workspace":false,"can_view_subject_details":true,"groups":[]}]`)

		expect(t, environ, "grant revoke demouser demo", 1, "1 saved report(s)", "Nothing was changed")
		expect(t, environ, "grant revoke demouser demo --reports-to stranger", 0, `handed to "stranger": 1.`)
		site.ExecMetadata(t, `UPDATE chiron_dataset SET autocreate_chiron_user = true`)
		expect(t, environ, "grant revoke stranger demo --delete-reports", 0, "deleted: 1.", "autocreate_chiron_user")
		expect(t, site.Environ("stranger"), "doctor", 1, "has no ChironUser")

		expect(t, environ, "grant set sitea demo --group all --no-groups", 1, "not both")
		expect(t, environ, "grant set sitea --level phi", 2, "needs 2 arguments")
		expect(t, environ, "grant set sitea demo --workspace false", 2, `unexpected argument "false"`)
		expect(t, environ, "grant give sitea demo", 2, "list, set, revoke")
		expect(t, environ, "grant set --help", 0, "Usage")
	})
}
