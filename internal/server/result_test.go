package server_test

import (
	"encoding/json"
	"testing"

	"chiron-mcp/internal/figure"

	"github.com/google/go-cmp/cmp"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)

func TestALinkLeadsToTextThatIsSentAsItIs(t *testing.T) {
	onEachTransport(t, nil, func(t *testing.T, r *running, session *mcp.ClientSession) {
		expectAnswer(t, session, "linked", `{}`)
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "linked", Arguments: json.RawMessage(`{"link":{}}`)})
		must(t, err)
		if diff := cmp.Diff([]mcp.Content{&mcp.TextContent{Text: `{"Linked":true}`}, linkedReply{true}.ResourceLink()}, result.Content); diff != "" {
			t.Error(diff)
		}
		if result.Meta[figure.MetaKey] != "bars" {
			t.Errorf("_meta is %v", result.Meta)
		}
		read, err := session.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: rowsURI})
		must(t, err)
		if diff := cmp.Diff([]*mcp.ResourceContents{{URI: rowsURI, MIMEType: "text/csv", Text: rowsText}}, read.Contents); diff != "" {
			t.Error(diff)
		}
		if got := records(t, r.auditLog)[2].Resource; got != "chiron://clinic/rows" {
			t.Errorf("audited as %s", got)
		}
	})
}

func TestAClientFromBeforeLinksIsSentNone(t *testing.T) {
	overStdio, served := run(t), run(t, overHTTP)
	for _, transport := range []mcp.Transport{
		&mcp.IOTransport{Reader: overStdio.stdout, Writer: overStdio.stdin}, httpTransport(served.log.url(t, "listening"), ""),
	} {
		result, err := connect(t, transport, "2025-03-26").CallTool(t.Context(), &mcp.CallToolParams{Name: "linked", Arguments: json.RawMessage(`{"link":{}}`)})
		must(t, err)
		if diff := cmp.Diff([]mcp.Content{&mcp.TextContent{Text: `{"Linked":true}`}}, result.Content); diff != "" {
			t.Error(diff)
		}
	}
}
