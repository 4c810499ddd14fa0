package tools

import (
	"encoding/json"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/figure"
)

// PageMeta is the _meta of a tool that draws. It is sent to every client, since a
// stateless server cannot tell which of them show pages.
func PageMeta() mcp.Meta {
	return mcp.Meta{"ui": map[string]any{"resourceUri": figure.PageResource.URI}}
}

// meta is the tool's _meta. A page may call any tool that does not say otherwise, and none needs to write.
func (s Spec) meta() mcp.Meta {
	switch {
	case s.Writes:
		return mcp.Meta{"ui": map[string]any{"visibility": []string{"model"}}}
	case s.Draws:
		return PageMeta()
	}
	return nil
}

// encodeFigure gives nil if the tool drew nothing.
func (r *Request) encodeFigure() (json.RawMessage, error) {
	if r.Figure == nil {
		return nil, nil
	}
	r.Figure.Warn(r.capNotes()...)
	return call.Marshal(r.Figure)
}
