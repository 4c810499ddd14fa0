package kit

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/oauth2"
)

// Session is what a generated client calls tools through. Any [mcp.ClientSession] is
// one, so a program meets the same access rules and audit log as any other client.
type Session interface {
	CallTool(context.Context, *mcp.CallToolParams) (*mcp.CallToolResult, error)
}

// Start runs a server as a child process, which reads its settings from the
// command's environment. Its log goes to standard error, unless the command
// says otherwise. Closing the session stops it.
func Start(ctx context.Context, server *exec.Cmd) (*mcp.ClientSession, error) {
	if server.Stderr == nil {
		server.Stderr = os.Stderr
	}
	return connect(ctx, &mcp.CommandTransport{Command: server})
}

// Dial connects to a server's URL, such as https://mcp.example.org/mcp. The token
// is an API key or an access token, or empty where the server asks for none.
func Dial(ctx context.Context, url, token string) (*mcp.ClientSession, error) {
	// Following a redirect would send the token to wherever it points.
	client := &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	if token != "" {
		client.Transport = &oauth2.Transport{Source: oauth2.StaticTokenSource(&oauth2.Token{AccessToken: token})}
	}
	return connect(ctx, &mcp.StreamableClientTransport{Endpoint: url, HTTPClient: client, DisableStandaloneSSE: true})
}

func connect(ctx context.Context, transport mcp.Transport) (*mcp.ClientSession, error) {
	return mcp.NewClient(&mcp.Implementation{Name: "chiron-go-client"}, nil).Connect(ctx, transport, nil)
}

// Refusal is the error of a call that the server would not answer.
type Refusal struct {
	Message string `json:"error"`
	// RequestID finds the call in the audit log.
	RequestID string `json:"request_id"`
}

func (r *Refusal) Error() string { return r.Message }

// Call calls a tool whose reply is an R. If the server refuses, the error wraps a [*Refusal].
func Call[R any](ctx context.Context, session Session, tool string, arguments any) (*R, error) {
	reply := new(R)
	result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: arguments})
	if err == nil {
		err = readResult(result, reply)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", tool, err)
	}
	return reply, nil
}

// readResult reads the result's text, because the SDK rounds the large integers of its structured content.
func readResult(result *mcp.CallToolResult, reply any) error {
	var text string
	if len(result.Content) > 0 {
		if content, ok := result.Content[0].(*mcp.TextContent); ok {
			text = content.Text
		}
	}
	if !result.IsError {
		return json.Unmarshal([]byte(text), reply)
	}
	refusal := &Refusal{Message: text}
	_ = json.Unmarshal([]byte(text), refusal) // a proxy's error may be plain text
	return refusal
}
