package server_test

import (
	"encoding/json"
	"testing"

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
		if result.Meta["figure"] != "bars" {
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
