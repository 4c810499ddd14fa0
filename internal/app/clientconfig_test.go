package app_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/dev/testbed"
)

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
		expect(t, web, "client-config claude-desktop", 0, `"mcp-remote@0.18.3", "http://127.0.0.1:8000/mcp", "--header"`) +
		expect(t, stdio, "client-config codex", 0, `env_vars = ["CHIRON_MCP_AUDIT_KEY", "CHIRON_MCP_WAREHOUSE_URL"]`, "[mcp_servers.chiron.env]", "Set CHIRON_MCP_AUDIT_KEY") +
		expect(t, stdio, "client-config gemini", 0, `"${CHIRON_MCP_WAREHOUSE_URL}"`, "~/.gemini/settings.json", "quit Gemini CLI") +
		expect(t, web, "client-config codex", 0, `bearer_token_env_var = "CHIRON_MCP_API_KEY"`) +
		expect(t, web, "client-config codex --client-id app", 2, "OAuth") +
		expect(t, stdio, "client-config codex --client-id app", 2, "--url") +
		expect(t, append(web, "CHIRON_MCP_HOST=0.0.0.0"), "client-config cursor", 1, "give --url") +
		expect(t, nil, "client-config cursor --url https://a.example/mcp --name x", 0, `"mcpServers": { "x": { "url": "https://a.example/mcp" } }`) +
		expect(t, nil, "client-config cursor --url a.example", 2, "https://") +
		expect(t, nil, "client-config emacs", 2, "claude-code, claude-desktop, codex, cursor, gemini, vscode")
	if strings.Contains(output, "hunter2") {
		t.Errorf("a secret is shown: %s", output)
	}
}

func TestClientConfigWritesAClientIDAsEachClientReadsIt(t *testing.T) {
	for client, want := range map[string]string{
		"claude-code":    `{ "type": "http", "url": "https://a.example/mcp", "oauth": { "clientId": "app" } }`,
		"vscode":         `{ "type": "http", "url": "https://a.example/mcp", "oauth": { "clientId": "app" } }`,
		"cursor":         `{ "url": "https://a.example/mcp", "auth": { "CLIENT_ID": "app" } }`,
		"gemini":         `{ "httpUrl": "https://a.example/mcp", "oauth": { "enabled": true, "clientId": "app" } }`,
		"codex":          `config.toml: [mcp_servers."our.site"] url = "https://a.example/mcp" [mcp_servers."our.site".oauth] client_id = "app"`,
		"claude-desktop": `"https://a.example/mcp", "--static-oauth-client-info", "{\"client_id\":\"app\"}" ]`,
	} {
		expect(t, nil, "client-config "+client+" --name our.site --url https://a.example/mcp --client-id app", 0, want, "redirect URL", "start it again")
	}
}

func TestClaudeDesktopIsOfferedItsConnectorWhereThatCanWork(t *testing.T) {
	for flags, want := range map[string]struct{ connector, allowHTTP bool }{
		"https://a.example/mcp":           {connector: true},
		"https://a.example/mcp --api-key": {},
		"https://localhost/mcp":           {},
		"https://10.1.2.3/mcp":            {},
		"http://localhost:8000/mcp":       {},
		"http://a.example/mcp":            {allowHTTP: true},
	} {
		output := expect(t, nil, "client-config claude-desktop --url "+flags, 0, "mcp-remote@", "Application Support")
		if strings.Contains(output, "custom connector") != want.connector || strings.Contains(output, "--allow-http") != want.allowHTTP {
			t.Errorf("%s: want %+v in:\n%s", flags, want, output)
		}
	}
}
