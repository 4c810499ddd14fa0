package app_test

import (
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/server/auth/authtest"
)

func TestDoctorFailsWhereStartUpWould(t *testing.T) {
	site, dir := testbed.Demo(t), t.TempDir()
	file := filepath.Join(dir, "file")
	must(t, os.WriteFile(file, []byte("not a log"), 0o600))
	stranger := httptest.NewServer(http.NotFoundHandler())
	defer stranger.Close()
	host, port, err := net.SplitHostPort(stranger.Listener.Addr().String())
	must(t, err)
	const web = "TRANSPORT=streamable-http "
	for settings, cause := range map[string]string{
		"AUDIT_LOG=" + dir:                                   "audit log",
		"AUDIT_LOG=" + file:                                  "other than audit records",
		"AUDIT_LOG=" + file + "/new/audit.jsonl":             "audit log",
		"TOOL_CALLS_PER_MINUTE=demo_cuont=5":                 "demo_cuont",
		"TOOL_REPLY_BYTES_PER_HOUR=demo_cuont=5":             "demo_cuont",
		"EXCLUDE_TOOLS=demo_cuont":                           "demo_cuont",
		"METRICS_ADDRESS=" + host + ":" + port:               "CHIRON_MCP_METRICS_ADDRESS",
		web + "PORT=" + port:                                 "CHIRON_MCP_PORT",
		web + "PORT=0 TLS_CERT_FILE=absent TLS_KEY_FILE=key": "CHIRON_MCP_TLS_CERT_FILE",
		"USERNAME=retired":                                   "is inactive",
	} {
		environ := site.Environ("demouser", strings.Fields(settings)...)
		expect(t, environ, "", 1, cause)
		expect(t, environ, "doctor", 1, cause)
	}
	traced := append(site.Environ("demouser"), "OTEL_EXPORTER_OTLP_ENDPOINT="+stranger.URL, "OTEL_EXPORTER_OTLP_CERTIFICATE="+file)
	expect(t, traced, "doctor", 1, "traces FAILED: OTEL_EXPORTER_OTLP_CERTIFICATE")
}

func TestDoctorSaysHowTheServerWouldRunAndLeavesNoLog(t *testing.T) {
	site, provider := testbed.Demo(t), authtest.Start(t)
	testbed.Exec(t, site.Warehouse, "ANALYZE")
	log := filepath.Join(t.TempDir(), "new", "audit.jsonl")
	expect(t, site.Environ("demouser", "AUDIT_LOG="+log), "doctor --fail-on any", 0,
		"transport stdio", "auth none", "audit log ok: "+log+", not keyed", "the ceiling is deid; counts at agg are exact")
	if left, _ := filepath.Glob(filepath.Join(filepath.Dir(log), "../*")); len(left) > 0 {
		t.Errorf("it left %v", left)
	}

	signIn := append(provider.Environ(), "PORT=0", "OAUTH_INTROSPECTION_URL=")
	expect(t, site.Environ("", signIn...), "doctor", 0, "streamable-http on http://127.0.0.1", "oauth: tokens from "+provider.URL, "demo: generated", "level agg: agguser.")
	strict := append([]string{"COUNT_PRIVACY=strict", "COUNT_KEY=" + strings.Repeat("k", 32)}, signIn...)
	expect(t, site.Environ("", strict...), "doctor --fail-on warning", 0, "counts at agg are strict")
	provider.SetDown(true)
	expect(t, site.Environ("", strict...), "doctor --fail-on warning", 1, "keys cannot be fetched")
}

func TestDoctorFailsOnWhatItIsTold(t *testing.T) {
	site := testbed.Demo(t)
	testbed.Exec(t, site.Warehouse, "ANALYZE")
	for _, environ := range [][]string{site.Environ("agguser"), site.Environ("demouser", "MAX_ACCESS_LEVEL=agg")} {
		expect(t, environ, "doctor --fail-on cosmetic", 0, "CHIRON_MCP_COUNT_PRIVACY=strict")
		expect(t, environ, "doctor --fail-on warning", 1)
	}
	environ := site.Environ("demouser")
	expect(t, environ, "doctor --fail-on high", 2, "one of error, security")
	for change, statuses := range []map[string]int{
		{"error": 0, "additive": 0, "warning": 0, "cosmetic": 1, "any": 1},
		{"error": 0, "security": 1, "breaking": 1, "warning": 1},
	} {
		site.ExecMetadata(t, "UPDATE chiron_concept SET "+[]string{"name = 'Sex'", "has_phi = true"}[change]+" WHERE permanent_id = 'demo__subject__gender'")
		for threshold, status := range statuses {
			expect(t, environ, "doctor --fail-on "+threshold, status)
		}
	}
}
