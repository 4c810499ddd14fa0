package tools

import (
	"context"
	"encoding/json"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/call/jsontree"
	"chiron-mcp/internal/tools/schema"
)

// tool is one callable tool.
type tool struct {
	run    func(ctx context.Context, r *request, arguments jsontree.Document) (any, error)
	writes bool
	// listing is nil for a typed tool, whose schema depends on who asks.
	listing func() *mcp.Tool
}

// spec is what a model is told of a chiron tool. Its schemas come from its
// handler's types.
type spec struct {
	name, title, description string
	writes                   bool
}

// chironTools holds the tools that are the same for every deployment, by name.
var chironTools = map[string]*tool{}

// define adds a chiron tool. Each family's file calls it from init.
func define[Args, Reply any](s spec, handle func(context.Context, *request, Args) (Reply, error)) {
	input := sync.OnceValue(schema.Input[Args])
	chironTools[s.name] = &tool{
		writes: s.writes,
		listing: sync.OnceValue(func() *mcp.Tool {
			return &mcp.Tool{
				Name: s.name, Title: s.title, Description: s.description, Annotations: annotations(s.writes),
				InputSchema: input().JSON(), OutputSchema: schema.Output[Reply]().JSON(),
			}
		}),
		run: func(ctx context.Context, r *request, arguments jsontree.Document) (any, error) {
			args, err := decode[Args](r, input(), arguments)
			if err != nil {
				return nil, err
			}
			return handle(ctx, r, args)
		},
	}
}

func annotations(writes bool) *mcp.ToolAnnotations {
	if writes {
		return &mcp.ToolAnnotations{DestructiveHint: new(true), OpenWorldHint: new(false)}
	}
	return &mcp.ToolAnnotations{ReadOnlyHint: true, IdempotentHint: true, OpenWorldHint: new(false)}
}

func decode[Args any](r *request, input *schema.Node, arguments jsontree.Document) (args Args, err error) {
	clean, err := input.Clean(arguments, nil)
	if err != nil {
		return args, err
	}
	r.trace.Arguments = clean
	if err := json.Unmarshal(jsontree.Encode(clean), &args); err != nil {
		return args, call.Invalidf("The arguments cannot be read: %v.", err)
	}
	return args, nil
}

// datasetArg is embedded in the arguments of every tool that reads one dataset.
type datasetArg struct {
	DatasetID string `json:"dataset_id"`
}
