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
	// DatasetID is empty unless the tool is one dataset's own.
	DatasetID string
	// Definition gives the tool with its schemas, which are made on first use.
	Definition func() *mcp.Tool
	// Rest tells how to get what a reply that is too long leaves out.
	Rest string

	gates Gates
	// usable reports whether a request behind the gates reaches a dataset that the tool can read.
	usable func(*Request) bool
	writes bool
	handle Handler
}

// A Handler reads a tool's arguments and answers.
type Handler func(ctx context.Context, r *Request, arguments args.Document) (any, error)

// NewTool makes a read-only tool of one dataset, from its generated definition.
func NewTool(name, datasetID string, gates Gates, definition func() *mcp.Tool, handle Handler) *Tool {
	usable := func(r *Request) bool {
		_, err := r.Identify(datasetID)
		return err == nil
	}
	return &Tool{Name: name, DatasetID: datasetID, Definition: sync.OnceValue(definition), gates: gates, usable: usable, handle: handle}
}

// Spec is what a model is told of a tool that is the same for every deployment.
type Spec struct {
	Name, Title, Description string
	// Familiar names the arguments whose fields another tool explains, so that the list need not again.
	Familiar []string
	// Rest is [Tool.Rest].
	Rest   string
	Writes bool
	// Draws says that a client should show the figure's page for its results.
	Draws bool
}

// Define makes a tool whose schemas come from its handler's types.
func Define[Args, Reply any](spec Spec, gates Gates, handle func(context.Context, *Request, Args) (Reply, error)) *Tool {
	input := sync.OnceValue(args.InputSchema[Args])
	definition := sync.OnceValue(func() *mcp.Tool {
		listed := input()
		for _, key := range spec.Familiar {
			listed = listed.With(key, listed.Properties[key].Undescribed().Described(listed.Properties[key].Description))
		}
		return &mcp.Tool{
			Name: spec.Name, Title: spec.Title, Description: spec.Description, Annotations: Annotations(spec.Writes), Meta: spec.meta(),
			InputSchema: listed.JSON(), OutputSchema: args.OutputSchema[Reply]().JSON(),
		}
	})
	return &Tool{
		Name: spec.Name, Definition: definition, Rest: spec.Rest, gates: gates, writes: spec.Writes,
		usable: func(r *Request) bool {
			return !slices.Contains(input().Required, "dataset_id") || r.reachesADataset()
		},
		handle: func(ctx context.Context, r *Request, arguments args.Document) (any, error) {
			given, err := Decode[Args](r, input(), arguments)
			if err != nil {
				return nil, err
			}
			return handle(ctx, r, given)
		},
	}
}

// IsUsable is false if the tool's gates would refuse the user's every call.
func (t *Tool) IsUsable(r *Request) bool {
	r = r.Through(t.gates)
	return t.gates.checkUser(r) == nil && t.usable(r)
}

// Run passes a call through the tool's gates, and answers it.
func (t *Tool) Run(ctx context.Context, r *Request, arguments args.Document) (call.Reply, error) {
	r = r.Through(t.gates)
	if err := t.gates.checkUser(r); err != nil {
		return call.Reply{}, err
	}
	var answer any
	var err error
	if t.writes {
		answer, err = t.handle(metadata.BeforeCommit(ctx, r.Trace.RecordWrite), r, arguments)
	} else {
		answer, err = r.consistently(ctx, func() (any, error) { return t.handle(ctx, r, arguments) })
	}
	// An ETL that began meanwhile explains a failure, and spoils an answer.
	if !t.writes && !errors.Is(err, context.Canceled) {
		if spoilt := r.CheckLoadsAgain(ctx); spoilt != nil {
			return call.Reply{}, spoilt
		}
	}
	if err != nil {
		return call.Reply{}, r.explainUnknown(err)
	}
	return r.Encode(answer, t.Rest)
}

// An Export is an answer that may hold a whole table. One that does is not cut.
type Export interface{ IsExport() bool }

// Encode writes an answer as every client can take it. Rest is as [Tool.Rest].
func (r *Request) Encode(answer any, rest string) (reply call.Reply, err error) {
	switch answer := answer.(type) {
	case call.Text:
		return call.Reply{MIMEType: answer.MIMEType, Body: answer.Text}, nil
	case call.Linked:
		reply.Link = answer.ResourceLink()
	}
	reply.MIMEType = call.JSONType
	reply.Figure, err = r.encodeFigure()
	if err != nil {
		return reply, err
	}
	reply.Body, err = EncodeReply(answer)
	if err == nil {
		reply.Body = r.withCapNotes(reply.Body)
	}
	export, mayExport := answer.(Export)
	if err != nil || mayExport && export.IsExport() {
		return reply, err
	}
	reply.Body, err = FitReply(reply.Body, r.Config.Tools.ReplyBytes, rest)
	return reply, err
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
	clean, err := r.ReadArguments(input, arguments, nil)
	if err != nil {
		return given, err
	}
	if err := json.Unmarshal(args.Encode(clean), &given); err != nil {
		return given, call.Invalidf("The arguments cannot be read: %v.", err)
	}
	return given, nil
}
