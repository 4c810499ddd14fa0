package app_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chiron-mcp/gen"
	"chiron-mcp/internal/app"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/dev/testbed"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestCallIsCheckedAndAuditedLikeAClients(t *testing.T) {
	site := testbed.Demo(t)
	environ := site.Environ("demouser")
	expect(t, environ, "call", 0, "demo_count", "chiron_datasets")
	expect(t, environ, "call demo_count", 0, `"subject_count":300`)
	expect(t, environ, `call demo_count {"by":["subject.last_name"]}`, 1, "PHI")
	expect(t, environ, "call demo_count {by:gender}", 2, "not JSON")
	expect(t, environ, "call demo_cuont", 1, "demo_cuont")
	expect(t, environ, "call demo_count --user retired", 1, "inactive")
	expect(t, site.Environ("demouser", "AUDIT_LOG="+t.TempDir()), "call demo_count", 1, "audit log")

	signIn := site.Environ("", "TRANSPORT=streamable-http", "AUTH_MODE=oauth", "OAUTH_ISSUER=http://127.0.0.1:1", "AUDIT_KEY="+strings.Repeat("k", 32), "COUNT_KEY="+strings.Repeat("k", 32))
	expect(t, signIn, "call demo_count", 1, "give --user")
	var stdout, stderr strings.Builder
	process := app.Process{Args: strings.Fields("call --user sitea demo_count -"), Environ: signIn, Stdout: &stdout, Stderr: &stderr,
		Stdin: strings.NewReader("\uFEFF{\"by\":\r\n [\"subject.gender\"]}\r\n")}
	if status := app.Run(t.Context(), process, gen.Datasets()...); status != 0 || !json.Valid([]byte(stdout.String())) || !strings.Contains(stdout.String(), "groups") {
		t.Errorf("status %d: %s%s", status, &stdout, &stderr)
	}
	log, err := os.ReadFile(site.AuditLog)
	must(t, err)
	if got := strings.Count(string(log), `"tool":"demo_count"`); got != 3 || !strings.Contains(string(log), `"sitea"`) {
		t.Errorf("%d calls are recorded:\n%s", got, log)
	}
}

func TestHelpListsEveryVariable(t *testing.T) {
	for _, setting := range config.Settings() {
		expect(t, nil, "--help", 0, setting.Name+"="+setting.Default)
	}
}

func TestAnIgnoredLineIsShownWhenTheServerCannotStart(t *testing.T) {
	file := filepath.Join(t.TempDir(), "env")
	must(t, os.WriteFile(file, []byte("USERNAME=ann"), 0o600))
	for _, line := range []string{"", "doctor", "call", "grant list"} {
		expect(t, nil, "--env-file "+file+" "+line, 1, "did you mean CHIRON_MCP_USERNAME?")
	}
}
