// Package mcptest connects a test to the whole server, in process, through a
// real MCP client. Every reply is checked against the tool's output schema.
//
//	client := mcptest.Connect(t, testbed.Demo(t), "demouser")
//	reply := client.Call("demo_count", `{"by": "subject.gender"}`)
//	reply.Want("groups.0.values", `{"subject.gender": "F"}`)
package mcptest

import (
	"context"
	"encoding/json"
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/gen"
	"chiron-mcp/generator/generatortest"
	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/app"
	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/figure"
)

// Client is a session with a server of its own.
type Client struct {
	*mcp.ClientSession
	t testing.TB
}

// Server says what to serve, and to whom.
type Server struct {
	Site *testbed.Site
	User string
	// Settings are variables less their CHIRON_MCP_ prefix, such as "OPERATOR=1".
	Settings []string
	// Datasets defaults to the demo's compiled code. See [Generate].
	Datasets []kit.Dataset
	Now      func() time.Time
}

// Connect serves the demo's compiled code on a site.
func Connect(t testing.TB, site *testbed.Site, user string, settings ...string) *Client {
	t.Helper()
	return Server{Site: site, User: user, Settings: settings}.Connect(t)
}

// Generate makes datasets from a site's dictionary as it is now, without compiling.
func Generate(t testing.TB, site *testbed.Site, overrides kit.Overrides) []kit.Dataset {
	t.Helper()
	store, err := metadata.Open(t.Context(), site.Metadata)
	must(t, err)
	defer store.Close()
	dictionary, err := store.Dictionary(t.Context())
	must(t, err)
	return generatortest.Datasets(t, dictionary, overrides)
}

// Connect starts the server. It stops when the test ends.
func (s Server) Connect(t testing.TB) *Client {
	t.Helper()
	cfg, err := config.Load(s.Site.Environ(s.User, s.Settings...), "")
	must(t, err)
	if s.Datasets == nil {
		s.Datasets = gen.Datasets()
	}
	logger := slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelError}))
	ctx, cancel := context.WithCancel(context.Background())
	t.Cleanup(cancel)
	service, err := app.Open(ctx, app.Options{Config: cfg, Datasets: s.Datasets, Logger: logger, Now: s.Now})
	must(t, err)

	t.Cleanup(func() { service.Close() })
	session, stop, err := service.Connect(ctx, logger)
	must(t, err)
	t.Cleanup(func() { _ = stop() }) // a call may have been cut off on purpose
	return &Client{ClientSession: session, t: t}
}

// For returns the same session, reporting to a subtest.
func (c *Client) For(t testing.TB) *Client {
	return &Client{ClientSession: c.ClientSession, t: t}
}

// List lists the tools.
func (c *Client) List() []*mcp.Tool {
	c.t.Helper()
	result, err := c.ListTools(c.t.Context(), nil)
	must(c.t, err)
	return result.Tools
}

// outputSchemas holds each tool's resolved schema, which is the same on every server and slow to make.
var outputSchemas sync.Map

// outputSchema is nil for a tool that no server has listed.
func (c *Client) outputSchema(name string) *jsonschema.Resolved {
	if _, known := outputSchemas.Load(name); !known {
		for _, tool := range c.List() {
			if _, known := outputSchemas.Load(tool.Name); known {
				continue
			}
			var schema jsonschema.Schema
			must(c.t, json.Unmarshal([]byte(JSON(c.t, tool.OutputSchema)), &schema))
			resolved, err := schema.Resolve(nil)
			must(c.t, err)
			outputSchemas.Store(tool.Name, resolved)
		}
	}
	found, _ := outputSchemas.Load(name)
	resolved, _ := found.(*jsonschema.Resolved)
	return resolved
}

// Try calls a tool. Arguments are JSON text, or anything that marshals.
func (c *Client) Try(tool string, arguments any) Reply {
	c.t.Helper()
	params := &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(JSON(c.t, arguments))}
	result, err := c.CallTool(c.t.Context(), params)
	must(c.t, err)
	reply := Reply{t: c.t, Text: result.Content[0].(*mcp.TextContent).Text, Refused: result.IsError}
	must(c.t, json.Unmarshal([]byte(reply.Text), &reply.value))
	must(c.t, json.Unmarshal([]byte(JSON(c.t, result.Meta[figure.MetaKey])), &reply.Figure))
	if schema := c.outputSchema(tool); schema != nil && !reply.Refused {
		if err := schema.Validate(result.StructuredContent); err != nil {
			c.t.Errorf("%s breaks its output schema: %v\n%s", tool, err, reply.Text)
		}
	}
	return reply
}

// Call calls a tool, and ends the test if it is refused.
func (c *Client) Call(tool string, arguments any) Reply {
	c.t.Helper()
	reply := c.Try(tool, arguments)
	if reply.Refused {
		c.t.Fatalf("%s %s: refused: %s", tool, JSON(c.t, arguments), reply.Text)
	}
	return reply
}

// Refused calls a tool, and fails the test unless the error holds the text.
func (c *Client) Refused(tool string, arguments any, holds string) Reply {
	c.t.Helper()
	reply := c.Try(tool, arguments)
	if message, _ := reply.At("error").(string); !reply.Refused || !strings.Contains(message, holds) {
		c.t.Errorf("%s %s: want a refusal that holds %q, got %s", tool, JSON(c.t, arguments), holds, reply.Text)
	}
	return reply
}

// Reply is a tool's result.
type Reply struct {
	Text    string
	Refused bool
	// Figure is nil if the tool drew none.
	Figure *figure.Figure
	t      testing.TB
	value  any
}

// At returns the part at a path such as "groups.0.values", or nil.
func (r Reply) At(path string) any {
	value := r.value
	for step := range strings.SplitSeq(path, ".") {
		switch parent := value.(type) {
		case map[string]any:
			value = parent[step]
		case []any:
			index, err := strconv.Atoi(step)
			if err != nil || index >= len(parent) {
				return nil
			}
			value = parent[index]
		default:
			return nil
		}
	}
	return value
}

// Int returns the number at a path, and ends the test if there is none.
func (r Reply) Int(path string) int {
	r.t.Helper()
	number, ok := r.At(path).(float64)
	if !ok {
		r.t.Fatalf("no number at %s in %s", path, r.Text)
	}
	return int(number)
}

// Want fails the test unless the part at a path equals want, which is JSON text
// or anything that marshals. An absent part is null.
func (r Reply) Want(path string, want any) {
	r.t.Helper()
	var wanted any
	must(r.t, json.Unmarshal([]byte(JSON(r.t, want)), &wanted))
	if diff := cmp.Diff(wanted, r.At(path)); diff != "" {
		r.t.Errorf("%s (-want +got):\n%s", path, diff)
	}
}

// JSON marshals a value. A string is taken to be JSON already.
func JSON(t testing.TB, value any) string {
	t.Helper()
	if text, ok := value.(string); ok {
		return text
	}
	data, err := json.Marshal(value)
	must(t, err)
	return string(data)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
