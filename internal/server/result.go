package server

import (
	"encoding/json"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// The result types below have the wire forms of [mcp.CallToolResult] and
// [mcp.ReadResourceResult]. Those will not do, because the SDK sets their
// resultType only for tools and resources that are registered with it.

type toolResult struct {
	mcp.ResultBase
	Content           []textContent   `json:"content"`
	StructuredContent json.RawMessage `json:"structuredContent,omitempty"`
	IsError           bool            `json:"isError,omitempty"`
	ResultType        string          `json:"resultType,omitempty"`
}

type resourceResult struct {
	mcp.ResultBase
	mcp.Cacheable
	Contents   []*mcp.ResourceContents `json:"contents"`
	ResultType string                  `json:"resultType,omitempty"`
}

type textContent struct {
	Type string    `json:"type"`
	Text textBytes `json:"text"`
}

// textBytes encodes as a JSON string, without first copying a large reply into a Go string.
type textBytes []byte

func (t textBytes) MarshalText() ([]byte, error) { return t, nil }

// newToolResult gives a reply as both text and structured content. It gives a
// failure as text alone, because clients check structured content against the
// tool's output schema.
func newToolResult(reply json.RawMessage, failed *failure, protocolVersion string) *toolResult {
	result := &toolResult{StructuredContent: reply}
	if failed != nil {
		result, reply = &toolResult{IsError: true}, failed.json()
	}
	result.Content = []textContent{{Type: "text", Text: textBytes(reply)}}
	result.ResultType = resultType(protocolVersion)
	return result
}

func newResourceResult(uri string, reply json.RawMessage, protocolVersion string) *resourceResult {
	return &resourceResult{
		Cacheable:  private,
		Contents:   []*mcp.ResourceContents{{URI: uri, MIMEType: "application/json", Text: string(reply)}},
		ResultType: resultType(protocolVersion),
	}
}

// resultType is required from protocol 2026-07-28 on, and unknown before it.
func resultType(protocolVersion string) string {
	if protocolVersion >= "2026-07-28" {
		return "complete"
	}
	return ""
}
