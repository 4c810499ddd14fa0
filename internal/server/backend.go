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
	// Tools returns every tool, whoever may call it.
	Tools() []Tool
	// Resources returns the resources at fixed URIs, and the templates of the others.
	Resources() ([]*mcp.Resource, []*mcp.ResourceTemplate)
	// Prompts returns every prompt, whoever may use it.
	Prompts() []Prompt
	// Read reads a URI that is one of those.
	Read(ctx context.Context, user, uri string, trace *call.Trace) (call.Reply, error)
	// ToolOf names the tool whose link a URI is, or gives "". Reading a link counts as a call of its tool.
	ToolOf(uri string) string
	// Lists returns what the user is shown now. A stdio server asks every few
	// seconds, so it must be quick while nothing changes.
	Lists(ctx context.Context, user string) (Lists, error)
	// Health asks the databases now.
	Health(ctx context.Context) call.Health
}

// Tool is what the server registers with the SDK.
type Tool struct {
	Name string
	// Definition gives the tool with its schemas. Its first call may be slow.
	Definition func() *mcp.Tool
	// Call gets the arguments as the client sent them: maybe empty, null or a string.
	Call func(ctx context.Context, user string, arguments args.Document, trace *call.Trace) (call.Reply, error)
}

// Lists are what one user is shown. Nobody may change them.
type Lists struct {
	Tools     []*mcp.Tool
	Resources []*mcp.Resource
	Prompts   []*mcp.Prompt
	// Datasets are the ids that complete [DatasetArgument].
	Datasets []string
}
