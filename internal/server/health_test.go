package server_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chiron-mcp/internal/dev/testbed"
)

func TestReadinessAndMetricsFollowTheDatabases(t *testing.T) {
	t.Parallel()
	site := testbed.Demo(t)
	start := func(settings ...string) (expect func(status int, metrics ...string)) {
		p, url := spawnHTTP(t, site.Environ("demouser", append(settings, "METRICS_ADDRESS=127.0.0.1:0", "AUTH_MODE=api-key", "API_KEY="+apiKey)...))
		base := strings.TrimSuffix(url, "/mcp")
		return func(status int, metrics ...string) {
			t.Helper()
			for _, want := range metrics {
				eventually(t, want, func() bool {
					return strings.Contains(request(t, "GET", p.log.url(t, "serving metrics"), "").body, want)
				})
			}
			if ready, alive := request(t, "GET", base+"/ready", "", "Host", "probe"), request(t, "GET", base+"/health", ""); ready.status != status || alive.status != 200 {
				t.Errorf("want %d, got %+v and %+v", status, ready, alive)
			}
		}
	}
	start("WAREHOUSE_URL=postgresql:///none?host="+t.TempDir())(503,
		`chiron_mcp_database_up{database="warehouse"} 0`, `chiron_mcp_database_up{database="metadata"} 1`)

	expect := start()
	expect(200, `chiron_mcp_database_up{database="warehouse"} 1`, `chiron_mcp_drift_changes{dataset="demo",refused="true"} 0`, `chiron_mcp_build_info{version="`)
	site.ExecMetadata(t, `UPDATE chiron_concept SET has_phi = true WHERE permanent_id = 'demo__condition__code'`)
	expect(200, `chiron_mcp_drift_changes{dataset="demo",refused="true"} 1`)

	away := filepath.Join(filepath.Dir(site.Metadata), "away")
	must(t, os.Rename(site.Metadata, away))
	expect(503, `chiron_mcp_database_up{database="metadata"} 0`)
	must(t, os.Rename(away, site.Metadata))
	expect(200, `chiron_mcp_database_up{database="metadata"} 1`)
}
