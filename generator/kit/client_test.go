package kit_test

import (
	"context"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/generator/kit"
)

func TestDialSendsItsTokenAndFollowsNoRedirect(t *testing.T) {
	server := mcp.NewServer(&mcp.Implementation{Name: "test"}, nil)
	server.AddTool(&mcp.Tool{Name: "who", InputSchema: map[string]any{"type": "object"}}, func(_ context.Context, r *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		text := `{"description": "` + r.Extra.Header.Get("Authorization") + `", "subject_count": 9007199254740993}`
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: text}}}, nil
	})
	routes := http.NewServeMux()
	routes.Handle("/mcp", mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return server }, &mcp.StreamableHTTPOptions{Stateless: true}))
	routes.Handle("/moved", http.RedirectHandler("/mcp", http.StatusTemporaryRedirect))
	site := httptest.NewServer(routes)
	defer site.Close()

	session, err := kit.Dial(t.Context(), site.URL+"/mcp", "key")
	if err != nil {
		t.Fatal(err)
	}
	defer session.Close()
	reply, err := kit.Call[kit.CountReply](t.Context(), session, "who", struct{}{})
	if err != nil || reply.Description != "Bearer key" || *reply.SubjectCount != 1<<53+1 {
		t.Errorf("got %+v, %v", reply, err)
	}
	if _, err := kit.Dial(t.Context(), site.URL+"/moved", "key"); err == nil {
		t.Error("a redirect was followed")
	}
}
