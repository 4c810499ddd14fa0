package released_test

import (
	"encoding/json"
	"os/exec"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/dev/testbed"
)

// session is an MCP client of a running server.
type session struct {
	*mcp.ClientSession
	t *testing.T
}

func connect(t *testing.T, transport mcp.Transport) session {
	t.Helper()
	client, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), transport, nil)
	must(t, err)
	t.Cleanup(func() { client.Close() })
	return session{client, t}
}

func overStdio(t *testing.T, server *exec.Cmd) session {
	t.Helper()
	return connect(t, &mcp.CommandTransport{Command: server})
}

// openTo serves a site to a user, with all that the settings can allow.
func openTo(t *testing.T, site *testbed.Site, user string) session {
	t.Helper()
	return overStdio(t, command(t, site.Environ(user, "MAX_ACCESS_LEVEL=phi", "OPERATOR=1", "ALLOW_SAVE=1", "ALLOW_REPORT_CHANGES=1", "TOOL_LIST_BYTES=1MiB"), "chiron-mcp"))
}

func (s session) try(tool, arguments string) (result *mcp.CallToolResult, text string) {
	s.t.Helper()
	result, err := s.CallTool(s.t.Context(), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
	if err != nil {
		s.t.Fatalf("%s %s: %v", tool, arguments, err)
	}
	return result, result.Content[0].(*mcp.TextContent).Text
}

// call fails the test if it is refused.
func (s session) call(tool, arguments string) string {
	s.t.Helper()
	result, text := s.try(tool, arguments)
	if result.IsError {
		s.t.Errorf("%s %s is refused: %s", tool, arguments, text)
	}
	return text
}

func (s session) tools() map[string]*mcp.Tool {
	s.t.Helper()
	tools := map[string]*mcp.Tool{}
	for tool, err := range s.Tools(s.t.Context(), nil) {
		must(s.t, err)
		tools[tool.Name] = tool
	}
	return tools
}

// schema is the part of a JSON schema that says what keys there are.
type schema struct {
	Type       string
	Properties map[string]schema
	Items      *schema
}

// shape is like the function of that name, for the values that the schema describes.
func (s schema) shape(path string) (statements []string) {
	if path != "" {
		statements = append(statements, strings.TrimSpace(path+" "+s.Type))
	}
	// A listing may leave where open, to save room.
	if path == "where" {
		return statements
	}
	for key, property := range s.Properties {
		statements = append(statements, property.shape(strings.TrimPrefix(path+"."+key, "."))...)
	}
	if s.Items != nil {
		statements = append(statements, s.Items.shape(path+"[]")...)
	}
	return statements
}

func TestListedToolsAndResources(t *testing.T) {
	t.Parallel()
	client, found := openTo(t, testbed.Demo(t), "admin"), facts{}
	for name, tool := range client.tools() {
		found.add(name+" takes", decode[schema](t, tool.InputSchema).shape("")...)
		found.add(name+" gives", decode[schema](t, tool.OutputSchema).shape("")...)
	}
	for resource, err := range client.Resources(t.Context(), nil) {
		must(t, err)
		result, err := client.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: resource.URI})
		must(t, err)
		if content := result.Contents[0]; content.MIMEType == "application/json" {
			found.add(resource.URI, shape(t, content.Text)...)
		}
	}
	found.keep(t, "listing")
}

// recordedCall is a line of testdata/calls.txt: a user, a tool and its arguments.
type recordedCall struct{ user, tool, arguments string }

func recordedCalls(t *testing.T) (calls []recordedCall) {
	t.Helper()
	for _, line := range lines(read(t, "testdata/calls.txt")) {
		words := strings.SplitN(line, " ", 3)
		calls = append(calls, recordedCall{words[0], words[1], words[2]})
	}
	return calls
}

func TestRepliesKeepTheirKeys(t *testing.T) {
	t.Parallel()
	site, found := testbed.Demo(t), facts{}
	clients, listed := map[string]session{}, map[string]map[string]*mcp.Tool{}
	for _, c := range recordedCalls(t) {
		if listed[c.user] == nil {
			clients[c.user] = openTo(t, site, c.user)
			listed[c.user] = clients[c.user].tools()
		}
		heading := c.user + " " + c.tool + " " + c.arguments
		result, text := clients[c.user].try(c.tool, c.arguments)
		for _, statement := range shape(t, text) {
			// What is in a concept's JSON schema is for a model to read, and may be reworded.
			if !strings.HasPrefix(statement, "schema.") {
				found.add(heading, statement)
			}
		}
		// A tool need be listed only to those whom it answers.
		switch {
		case result.IsError:
			found.add(heading, "(refused)")
		case result.StructuredContent != nil && listed[c.user][c.tool] != nil:
			found.add(heading, "(listed, and answered with structured content)")
		}
	}
	found.keep(t, "replies")
}
