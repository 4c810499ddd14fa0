package server

import (
	"context"
	"errors"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/call"
)

const (
	methodCall = "tools/call"
	methodRead = "resources/read"
)

// limitAndAudit is the middleware around every tool call and resource read.
func (s *server) limitAndAudit(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		switch request := request.(type) {
		case *mcp.CallToolRequest:
			return s.callTool(ctx, request, next), nil
		case *mcp.ReadResourceRequest:
			return s.readResource(ctx, request, next)
		}
		return next(ctx, method, request)
	}
}

func (s *server) callTool(ctx context.Context, request *mcp.CallToolRequest, next mcp.MethodHandler) mcp.Result {
	params := request.Params
	ctx = s.continueTrace(ctx, params.Meta)
	x := newExchange(ctx, methodCall, params.Arguments)
	if s.register[params.Name] != nil {
		x.tool = params.Name
	}
	defer reportProgress(ctx, request.Session, params.GetProgressToken())()

	result, failed := s.answer(ctx, x, func(ctx context.Context) (mcp.Result, error) {
		if x.tool == "" {
			return nil, call.Invalidf("Unknown tool %.80q. List the tools to see their names.", params.Name)
		}
		s.register[x.tool]()
		return next(ctx, methodCall, request)
	})
	if failed != nil {
		return failed.toolResult(request.ProtocolVersion())
	}
	return result
}

func (s *server) readResource(ctx context.Context, request *mcp.ReadResourceRequest, next mcp.MethodHandler) (mcp.Result, error) {
	uri := request.Params.URI
	ctx = s.continueTrace(ctx, request.Params.Meta)
	x := newExchange(ctx, methodRead, nil)
	x.tool = s.backend.ToolOf(uri)
	defer reportProgress(ctx, request.Session, request.Params.GetProgressToken())()

	result, failed := s.answer(ctx, x, func(ctx context.Context) (mcp.Result, error) {
		result, err := next(ctx, methodRead, request)
		if _, fromSDK := errors.AsType[*jsonrpc.Error](err); fromSDK {
			return nil, call.Invalidf("There is no resource %s. List the resources to see their URIs, and read a link exactly as given.", call.Quote(uri))
		}
		if err == nil {
			// A query holds a question, which is recorded only as redacted arguments.
			x.resource = uri[:strings.IndexAny(uri+"?", "?#")]
		}
		return result, err
	})
	if failed != nil {
		return nil, failed.protocolError()
	}
	return result, nil
}

// listForIdentity is the middleware that gives each identity its own lists: only
// what it may use, with schemas that name only the concepts that it may see.
func (s *server) listForIdentity(next mcp.MethodHandler) mcp.MethodHandler {
	return func(ctx context.Context, method string, request mcp.Request) (mcp.Result, error) {
		result, err := next(ctx, method, request)
		if err != nil {
			return nil, err
		}
		var own Lists
		switch result := result.(type) {
		case *mcp.ListToolsResult:
			own, err = s.listsOfCaller(ctx, method)
			result.Tools, result.NextCursor = append([]*mcp.Tool{}, own.Tools...), ""
			s.shownTools.show(own.Tools)
		case *mcp.ListResourcesResult:
			own, err = s.listsOfCaller(ctx, method)
			result.Resources, result.NextCursor = append([]*mcp.Resource{}, own.Resources...), ""
			s.shownResources.show(own.Resources)
		case *mcp.ListPromptsResult:
			own, err = s.listsOfCaller(ctx, method)
			result.Prompts, result.NextCursor = append([]*mcp.Prompt{}, own.Prompts...), ""
		}
		if err != nil {
			return nil, err
		}
		return result, nil
	}
}

func (s *server) listsOfCaller(ctx context.Context, method string) (lists Lists, err error) {
	x := newExchange(ctx, method, nil)
	err = s.attempt(ctx, func(ctx context.Context) (err error) {
		if wait := s.lists.Take(x.user, "", 1); wait > 0 {
			return call.Limitedf("Over the limit of %d list requests a minute. %s", listsPerMinute, retryAdvice(wait))
		}
		lists, err = s.backend.Lists(ctx, x.user)
		return err
	})
	if err != nil {
		return Lists{}, s.fail(x, err).protocolError()
	}
	return lists, nil
}
