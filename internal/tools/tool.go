package tools

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/metadata"
)

// Tool is one callable tool. Only [NewTool] and [Define] make one, and both need its gates.
type Tool struct {
	Name string
	// Rest tells how to get what a reply that is too long leaves out.
	Rest string

	gates   Gates
	listing func(*Request) *mcp.Tool
	writes  bool
	handle  Handler
}

// A Handler reads a tool's arguments and answers.
type Handler func(ctx context.Context, r *Request, arguments args.Document) (any, error)

// NewTool makes a read-only tool that has schemas of its own making. Listing gets a
// request behind the gates, and gives nil if they would refuse all its calls.
func NewTool(name string, gates Gates, listing func(*Request) *mcp.Tool, handle Handler) *Tool {
	return &Tool{Name: name, listing: listing, gates: gates, handle: handle}
}

// Spec is what a model is told of a tool that is the same for every deployment.
type Spec struct {
	Name, Title, Description string
	// Familiar names the arguments whose fields another tool explains, so that the list need not again.
	Familiar []string
	// Rest is [Tool.Rest].
	Rest   string
	Writes bool
}

// Define makes a tool whose schemas come from its handler's types.
func Define[Args, Reply any](spec Spec, gates Gates, handle func(context.Context, *Request, Args) (Reply, error)) *Tool {
	input := sync.OnceValue(args.InputSchema[Args])
	listing := sync.OnceValue(func() *mcp.Tool {
		listed := input()
		for _, key := range spec.Familiar {
			listed = listed.With(key, listed.Properties[key].Undescribed().Described(listed.Properties[key].Description))
		}
		return &mcp.Tool{
			Name: spec.Name, Title: spec.Title, Description: spec.Description, Annotations: Annotations(spec.Writes),
			InputSchema: listed.JSON(), OutputSchema: args.OutputSchema[Reply]().JSON(),
		}
	})
	ifOfUse := func(r *Request) *mcp.Tool {
		if slices.Contains(input().Required, "dataset_id") && !r.reachesADataset() {
			return nil
		}
		return listing()
	}
	tool := NewTool(spec.Name, gates, ifOfUse,
		func(ctx context.Context, r *Request, arguments args.Document) (any, error) {
			given, err := Decode[Args](r, input(), arguments)
			if err != nil {
				return nil, err
			}
			return handle(ctx, r, given)
		})
	tool.writes, tool.Rest = spec.Writes, spec.Rest
	return tool
}

// Listing is the tool as the user may see it, or nil if its gates would refuse every call.
func (t *Tool) Listing(r *Request) *mcp.Tool {
	if r = r.Through(t.gates); t.gates.checkUser(r) != nil {
		return nil
	}
	return t.listing(r)
}

// Run passes a call through the tool's gates, and answers it.
func (t *Tool) Run(ctx context.Context, r *Request, arguments args.Document) (any, error) {
	r = r.Through(t.gates)
	if err := t.gates.checkUser(r); err != nil {
		return nil, err
	}
	if t.writes {
		ctx = metadata.BeforeCommit(ctx, r.Trace.RecordWrite)
	}
	answer, err := t.handle(ctx, r, arguments)
	// An ETL that began meanwhile explains a failure, and spoils an answer.
	if !t.writes && !errors.Is(err, context.Canceled) {
		if spoilt := r.checkLoadsAgain(ctx); spoilt != nil {
			return nil, spoilt
		}
	}
	if err != nil {
		return nil, r.explainUnknown(err)
	}
	return r.Encode(answer, t.Rest)
}

// An Export is an answer that may be one, and so be longer than other replies.
type Export interface{ IsExport() bool }

// Encode writes an answer as every client can take it. Rest is as [Tool.Rest].
func (r *Request) Encode(answer any, rest string) (any, error) {
	var encoded call.Encoded
	switch answer := answer.(type) {
	case call.Text, *call.Text:
		return answer, nil
	case call.Linked:
		encoded.Link = answer.ResourceLink()
	}
	var err error
	encoded.JSON, err = EncodeReply(answer)
	if export, ok := answer.(Export); err == nil && (!ok || !export.IsExport()) {
		encoded.JSON, err = FitReply(encoded.JSON, r.Config.Tools.ReplyBytes, rest)
	}
	return encoded, err
}

// Annotations tells a client whether a tool changes anything.
func Annotations(writes bool) *mcp.ToolAnnotations {
	if writes {
		return &mcp.ToolAnnotations{DestructiveHint: new(true), OpenWorldHint: new(false)}
	}
	return &mcp.ToolAnnotations{ReadOnlyHint: true, IdempotentHint: true, OpenWorldHint: new(false)}
}

// Decode checks a call's arguments against a schema, and reads them into a struct.
func Decode[Args any](r *Request, input *args.Schema, arguments args.Document) (given Args, err error) {
	clean, err := input.Clean(arguments, nil)
	if err != nil {
		return given, err
	}
	r.Trace.Arguments = clean
	if err := json.Unmarshal(args.Encode(clean), &given); err != nil {
		return given, call.Invalidf("The arguments cannot be read: %v.", err)
	}
	return given, nil
}
