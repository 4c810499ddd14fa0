package server_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/server/auth/authtest"
)

func TestReadinessAndMetricsFollowTheDatabases(t *testing.T) {
	testbed.Slow(t)
	t.Parallel()
	site := testbed.Demo(t)
	start := func(settings ...string) (expect func(status int, metrics ...string)) {
		p, url := spawnHTTP(t, site.Environ("demouser", append(settings, "METRICS_ADDRESS=127.0.0.1:0", "AUDIT_KEY="+authtest.Key, "COUNT_KEY="+authtest.Key, "AUTH_MODE=api-key", "API_KEY="+apiKey)...))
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

func TestNotReadyWhileTheLogCannotBeWritten(t *testing.T) {
	t.Parallel()
	r := run(t, overHTTP)
	url := r.log.url(t, "listening")
	ready := func() reply { return request(t, "GET", strings.TrimSuffix(url, "/mcp")+"/ready", "") }
	must(t, os.Remove(r.auditLog))
	must(t, os.Mkdir(r.auditLog, 0o700))
	if got := ready(); got.status != 503 || !strings.Contains(got.body, "audit log") {
		t.Errorf("got %+v", got)
	}
	request(t, "POST", url, callLine(1, "echo", `{}`))
	must(t, os.Remove(r.auditLog))
	eventually(t, "ready, with no further call", func() bool { return ready().status == 200 })
	if got := records(t, r.auditLog); len(got) != 1 || got[0].Unrecorded != 1 {
		t.Errorf("got %+v", got)
	}
}
