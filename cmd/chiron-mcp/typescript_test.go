package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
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
	// Read has the media type of each resource that was listed or linked.
	Read []string
}

// connection is a way for the TypeScript client to reach the server.
type connection struct{ major, protocol, transport string }

var connections = []connection{
	{"1", "2025-11-25", "stdio"},
	{"2", "2026-07-28", "streamable-http"},
	{"1", "2025-11-25", "streamable-http"},
	{"2", "2026-07-28", "stdio"},
	{"2", "2025-11-25", "stdio"},
	{"2", "2025-11-25", "streamable-http"},
}

func TestTheTypeScriptClientCallsEveryTool(t *testing.T) {
	client := filepath.Join(testbed.NodePackage(t, filepath.Join("testdata", "typescript")), "client.js")
	for _, identity := range []struct {
		rank     rank
		user     string
		settings []string
	}{
		{agg, "agguser", nil},
		{deid, "demouser", nil},
		{operator, "admin", []string{"OPERATOR=1", "MAX_ACCESS_LEVEL=phi"}},
	} {
		// Identities differ in their replies, which each client checks alike on every connection.
		ways := connections[:2]
		if identity.rank == deid {
			ways = connections
		}
		for _, way := range ways {
			t.Run(fmt.Sprint(identity.user, way), func(t *testing.T) {
				environ := testbed.Demo(t).Environ(identity.user, append(identity.settings, "ALLOW_SAVE=1", "ALLOW_REPORT_CHANGES=1", "TRANSPORT="+way.transport, "PORT=0")...)
				runTypeScriptClient(t, client, way, environ).check(t, identity.rank)
			})
		}
	}
}

func (report clientReport) check(t *testing.T, caller rank) {
	for i, c := range toolCalls {
		want := "refused"
		if caller >= c.least {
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
	if !slices.Contains(report.Read, "application/json") || slices.Contains(report.Read, "text/csv") != (caller >= deid) {
		t.Errorf("the resources that were read are of the types %q", report.Read)
	}
}

// listen starts a server over HTTP, and returns its URL.
func listen(t *testing.T, environ []string) string {
	server := exec.CommandContext(t.Context(), testbed.Binary(t, "chiron-mcp"))
	server.Env = environ
	log, err := server.StderrPipe()
	must(t, err)
	must(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	for lines := json.NewDecoder(log); ; {
		var line struct{ Msg, URL string }
		if must(t, lines.Decode(&line)); line.Msg == "listening" {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return line.URL
		}
	}
}

func runTypeScriptClient(t *testing.T, script string, way connection, environ []string) (report clientReport) {
	server := testbed.Binary(t, "chiron-mcp")
	if way.transport != "stdio" {
		server = listen(t, environ)
	}
	var calls []mcp.CallToolParams
	for _, c := range toolCalls {
		calls = append(calls, mcp.CallToolParams{Name: c.tool, Arguments: json.RawMessage(c.arguments)})
	}
	input, err := json.Marshal(calls)
	must(t, err)
	var stderr bytes.Buffer
	client := exec.CommandContext(t.Context(), "node", script, way.major, way.protocol, server)
	client.Env, client.Stdin, client.Stderr = environ, bytes.NewReader(input), &stderr
	output, err := client.Output()
	if err != nil {
		t.Fatalf("the client failed: %v\n%s", err, &stderr)
	}
	must(t, json.Unmarshal(output, &report))
	return report
}
