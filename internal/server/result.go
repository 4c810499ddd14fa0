package server

import (
	"encoding/json"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/call"
)

// reply is what a backend answered, encoded.
type reply struct {
	body     []byte
	mimeType string
	link     *mcp.ResourceLink
}

func encode(value any) (r reply, err error) {
	switch value := value.(type) {
	case call.Text:
		return reply{body: []byte(value.Text), mimeType: value.MIMEType}, nil
	case *call.Text:
		return encode(*value)
	case call.Encoded:
		return reply{body: value.JSON, mimeType: "application/json", link: value.Link}, nil
	case call.Linked:
		r.link = value.ResourceLink()
	}
	r.mimeType = "application/json"
	r.body, err = marshal(value)
	return r, err
}

// The result types below have the wire forms of [mcp.CallToolResult] and
// [mcp.ReadResourceResult]. Those will not do, because the SDK sets their
// resultType only for tools and resources that are registered with it.

type toolResult struct {
	mcp.ResultBase
	Content           []any           `json:"content"`
	StructuredContent json.RawMessage `json:"structuredContent,omitempty"`
	IsError           bool            `json:"isError,omitempty"`
	ResultType        string          `json:"resultType,omitempty"`
}

type resourceResult struct {
	mcp.ResultBase
	mcp.Cacheable
	Contents   []resourceText `json:"contents"`
	ResultType string         `json:"resultType,omitempty"`
}

type resourceText struct {
	URI      string    `json:"uri"`
	MIMEType string    `json:"mimeType,omitempty"`
	Text     textBytes `json:"text"`
}

type textContent struct {
	Type string    `json:"type"`
	Text textBytes `json:"text"`
}

// newToolResult gives a reply as both text and structured content. It gives a
// failure as text alone, because clients check structured content against the
// tool's output schema.
func newToolResult(r reply, failed *failure, protocolVersion string) *toolResult {
	result := &toolResult{StructuredContent: r.body}
	if failed != nil {
		result, r = &toolResult{IsError: true}, reply{body: failed.json()}
	}
	result.Content = []any{textContent{Type: "text", Text: r.body}}
	if r.link != nil {
		result.Content = append(result.Content, r.link)
	}
	result.ResultType = resultType(protocolVersion)
	return result
}

func newResourceResult(uri string, r reply, protocolVersion string) *resourceResult {
	return &resourceResult{
		Cacheable:  private,
		Contents:   []resourceText{{URI: uri, MIMEType: r.mimeType, Text: r.body}},
		ResultType: resultType(protocolVersion),
	}
}

// sessionlessProtocol is the first revision in which each request stands alone.
const sessionlessProtocol = "2026-07-28"

// resultType is required from that revision on, and unknown before it.
func resultType(protocolVersion string) string {
	if protocolVersion >= sessionlessProtocol {
		return "complete"
	}
	return ""
}
