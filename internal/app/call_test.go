package app_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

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

func TestAClientConfigurationStartsTheServerFromAnyDirectory(t *testing.T) {
	site := testbed.Demo(t)
	dir := filepath.Dir(site.Metadata)
	must(t, os.WriteFile(filepath.Join(dir, "env"), []byte("CHIRON_MCP_METADATA_DB="+filepath.Base(site.Metadata)+"\nCHIRON_MCP_WAREHOUSE_URL="+site.Warehouse), 0o600))
	ask := exec.Command(testbed.Binary(t, "chiron-mcp"), "client-config", "claude-desktop", "--env-file", "env")
	ask.Dir, ask.Env = dir, []string{"CHIRON_MCP_USERNAME=demouser", "CHIRON_MCP_AUDIT_LOG=" + site.AuditLog}
	output, err := ask.Output()
	must(t, err)
	var file struct {
		MCPServers map[string]struct {
			Command string
			Args    []string
			Env     map[string]string
		}
	}
	must(t, json.Unmarshal(output, &file))
	entry := file.MCPServers["chiron"]
	server := exec.Command(entry.Command, entry.Args...)
	server.Dir = t.TempDir()
	for name, value := range entry.Env {
		server.Env = append(server.Env, name+"="+value)
	}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.CommandTransport{Command: server}, nil)
	must(t, err)
	defer session.Close()
	if result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "demo_count"}); err != nil || result.IsError {
		t.Errorf("got %v, %v", result, err)
	}
}

func TestClientConfigSpeaksEachDialectAndShowsNoSecret(t *testing.T) {
	secret := strings.Repeat("hunter2", 5)
	stdio := []string{"CHIRON_MCP_WAREHOUSE_URL=postgresql://ann:" + secret + "@db/chiron", "CHIRON_MCP_AUDIT_KEY=" + secret,
		"CHIRON_MCP_METADATA_DB=postgresql://ann@db/meta", "CHIRON_AGG_SUBJECT_COUNT_MIN_LIMIT=10"}
	web := []string{"CHIRON_MCP_TRANSPORT=streamable-http", "CHIRON_MCP_AUTH_MODE=api-key", "CHIRON_MCP_AUDIT_KEY=" + secret, "CHIRON_MCP_COUNT_KEY=" + secret, "CHIRON_MCP_API_KEY=" + secret}
	output := expect(t, stdio, "client-config claude-code", 0, `"type": "stdio"`, `"${CHIRON_MCP_WAREHOUSE_URL}"`, "ann@db/meta", `_MIN_LIMIT": "10"`, "USERNAME is required") +
		expect(t, stdio, "client-config claude-desktop", 0, `"<CHIRON_MCP_AUDIT_KEY>"`) +
		expect(t, web, "client-config vscode", 0, `"servers": { "chiron": { "type": "http", "url": "http://127.0.0.1:8000/mcp"`, "Bearer ${env:CHIRON_MCP_API_KEY}") +
		expect(t, web, "client-config claude-desktop", 0, `"mcp-remote", "http://127.0.0.1:8000/mcp"`) +
		expect(t, append(web, "CHIRON_MCP_HOST=0.0.0.0"), "client-config cursor", 1, "give --url") +
		expect(t, nil, "client-config cursor --url https://a.example/mcp --name x", 0, `"mcpServers": { "x": { "url": "https://a.example/mcp" } }`) +
		expect(t, nil, "client-config cursor --url a.example", 2, "https://") +
		expect(t, nil, "client-config emacs", 2, "claude-code, claude-desktop, cursor, vscode")
	if strings.Contains(output, "hunter2") {
		t.Errorf("a secret is shown: %s", output)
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
