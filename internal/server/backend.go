package server

import (
	"context"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
)

// Backend answers for any user. The server decides who the user is.
type Backend interface {
	// Instructions teaches a model the flow.
	Instructions() string
	// Tools lists what the user may call, as of now.
	Tools(ctx context.Context, user string) ([]*mcp.Tool, error)
	// HasTool reports whether the tool exists, for anyone.
	HasTool(name string) bool
	// ToolOf names the tool whose link a URI is, or gives "". Reading a link counts as a call of its tool.
	ToolOf(uri string) string
	// Call runs a tool and returns an [call.Encoded], or a value that marshals to a JSON object and may be [call.Linked].
	// Arguments are as the client sent them: maybe empty, null or a string.
	Call(ctx context.Context, user, tool string, arguments args.Document, trace *call.Trace) (any, error)
	// Resources lists what the user may read.
	Resources(ctx context.Context, user string) ([]*mcp.Resource, error)
	// Read returns a resource as a [call.Text], or a value that marshals to JSON.
	Read(ctx context.Context, user, uri string, trace *call.Trace) (any, error)
	// Health asks the databases now.
	Health(ctx context.Context) call.Health
}
