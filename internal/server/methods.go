package server

import (
	"context"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/call"
)

// private keeps one identity's lists out of any shared cache.
var private = mcp.Cacheable{CacheScope: "private"}

const (
	methodCall = "tools/call"
	methodRead = "resources/read"
)

// route answers what depends on the identity, and leaves the rest to the SDK.
func (s *server) route(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		switch request := request.(type) {
		case *mcp.CallToolRequest:
			return s.callTool(ctx, request), nil
		case *mcp.ReadResourceRequest:
			return s.readResource(ctx, request)
		case *mcp.ListToolsRequest:
			tools, err := list(ctx, s, method, s.backend.Tools, s.tools)
			if err != nil {
				return nil, err
			}
			return &mcp.ListToolsResult{Cacheable: private, Tools: tools}, nil
		case *mcp.ListResourcesRequest:
			resources, err := list(ctx, s, method, s.backend.Resources, s.resources)
			if err != nil {
				return nil, err
			}
			return &mcp.ListResourcesResult{Cacheable: private, Resources: resources}, nil
		}
		return next(ctx, method, request)
	}
}

func (s *server) callTool(ctx context.Context, request *mcp.CallToolRequest) mcp.Result {
	params := request.Params
	ctx = s.continueTrace(ctx, params.Meta)
	x := newExchange(ctx, methodCall, params.Arguments)
	if s.backend.HasTool(params.Name) {
		x.tool = params.Name
	}
	defer reportProgress(ctx, request.Session, params.GetProgressToken())()

	sent, failed := s.answer(ctx, x, func(ctx context.Context) (any, error) {
		if x.tool == "" {
			return nil, call.Invalidf("Unknown tool %.80q. List the tools to see their names.", params.Name)
		}
		return s.backend.Call(ctx, x.user, x.tool, x.arguments(), &x.trace)
	})
	return newToolResult(sent, failed, request.ProtocolVersion())
}

func (s *server) readResource(ctx context.Context, request *mcp.ReadResourceRequest) (mcp.Result, error) {
	ctx = s.continueTrace(ctx, request.Params.Meta)
	x := newExchange(ctx, methodRead, nil)
	uri := request.Params.URI
	x.tool = s.backend.ToolOf(uri)
	defer reportProgress(ctx, request.Session, request.Params.GetProgressToken())()

	sent, failed := s.answer(ctx, x, func(ctx context.Context) (any, error) {
		value, err := s.backend.Read(ctx, x.user, uri, &x.trace)
		if err == nil {
			// A query holds a question, which is recorded only as redacted arguments.
			x.resource = uri[:strings.IndexAny(uri+"?", "?#")]
		}
		return value, err
	})
	if failed != nil {
		return nil, failed.protocolError()
	}
	return newResourceResult(uri, sent, request.ProtocolVersion()), nil
}

func list[T any](ctx context.Context, s *server, method string, fetch func(context.Context, string) ([]T, error), known *listing[T]) ([]T, error) {
	x := newExchange(ctx, method, nil)
	items := []T{}
	err := s.attempt(ctx, func(ctx context.Context) error {
		if wait := s.lists.Take(x.user, "", 1); wait > 0 {
			return call.Limitedf("Over the limit of %d list requests a minute. %s", listsPerMinute, retryAdvice(wait))
		}
		found, err := fetch(ctx, x.user)
		items = append(items, found...)
		known.note(found)
		return err
	})
	if err != nil {
		return nil, s.fail(x, err).protocolError()
	}
	return items, nil
}
