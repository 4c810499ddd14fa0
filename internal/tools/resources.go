package tools

import (
	"context"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/suggest"
)

// Resources implements [call.Backend].
func (s *Service) Resources(context.Context, string) ([]*mcp.Resource, error) { return nil, nil }

// Read implements [call.Backend].
func (s *Service) Read(_ context.Context, _, uri string, _ *call.Trace) (any, error) {
	return nil, call.Invalidf("There is no resource %s.", suggest.Quote(uri))
}
