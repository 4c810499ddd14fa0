package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/dev/testbed"
)

// clientReport is what testdata/typescript/client.js prints.
type clientReport struct {
	Listed  []string
	Results []struct{ Outcome, Detail string }
}

func TestTheTypeScriptClientCallsEveryTool(t *testing.T) {
	client, site := installTypeScriptClient(t), testbed.Demo(t)
	for _, identity := range []struct {
		rank     rank
		user     string
		settings []string
	}{
		{agg, "agguser", nil},
		{deid, "demouser", nil},
		{operator, "admin", []string{"OPERATOR=1", "MAX_ACCESS_LEVEL=phi"}},
	} {
		t.Run(identity.user, func(t *testing.T) {
			report := runTypeScriptClient(t, client, site.Environ(identity.user, append(identity.settings, "ALLOW_SAVE=1")...))
			for i, c := range toolCalls {
				want := "refused"
				if identity.rank >= c.least {
					want = "answered"
				}
				if got := report.Results[i]; got.Outcome != want {
					t.Errorf("%s %s\nwant %s, got %s: %s", c.tool, c.arguments, want, got.Outcome, got.Detail)
				}
			}
			for _, tool := range report.Listed {
				if !slices.ContainsFunc(toolCalls, func(c toolCall) bool { return c.tool == tool && c.least < nobody }) {
					t.Errorf("%s is listed, but toolCalls has no line that it must answer", tool)
				}
			}
		})
	}
}

// installTypeScriptClient returns the path of the client's script, beside its packages.
func installTypeScriptClient(t *testing.T) string {
	testbed.Need(t, "node")
	install := exec.CommandContext(t.Context(), testbed.Need(t, "npm"),
		"ci", "--omit=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund", "--fetch-retries=1")
	install.Dir = t.TempDir()
	for _, name := range []string{"package.json", "package-lock.json", "client.js"} {
		content, err := os.ReadFile(filepath.Join("testdata", "typescript", name))
		must(t, err)
		must(t, os.WriteFile(filepath.Join(install.Dir, name), content, 0o600))
	}
	if output, err := install.CombinedOutput(); err != nil {
		testbed.Unavailable(t, "npm could not install the TypeScript client: "+string(output))
	}
	return filepath.Join(install.Dir, "client.js")
}

func runTypeScriptClient(t *testing.T, script string, environ []string) (report clientReport) {
	var calls []mcp.CallToolParams
	for _, c := range toolCalls {
		calls = append(calls, mcp.CallToolParams{Name: c.tool, Arguments: json.RawMessage(c.arguments)})
	}
	input, err := json.Marshal(calls)
	must(t, err)
	var stderr bytes.Buffer
	client := exec.CommandContext(t.Context(), "node", script, testbed.Binary(t, "chiron-mcp"))
	client.Env, client.Stdin, client.Stderr = environ, bytes.NewReader(input), &stderr
	output, err := client.Output()
	if err != nil {
		t.Fatalf("the client failed: %v\n%s", err, &stderr)
	}
	must(t, json.Unmarshal(output, &report))
	return report
}
