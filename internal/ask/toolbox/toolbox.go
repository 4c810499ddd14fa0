// Package toolbox is the chat's MCP client. It connects again after a server
// has gone, so a restart costs no conversation.
package toolbox

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/version"
)

// noticeDelay is how long a failed listing waits to learn that its server has gone.
const noticeDelay = time.Second

// Toolbox calls one server's tools. It is safe for concurrent use.
type Toolbox struct {
	transport func() mcp.Transport

	// lock is a channel so that a caller can give up on a server that is starting.
	lock    chan struct{}
	session *session
}

type session struct {
	*mcp.ClientSession
	ended chan struct{}
}

// Connect opens a session. It calls transport once for each connection.
func Connect(ctx context.Context, transport func() mcp.Transport) (*Toolbox, error) {
	box := &Toolbox{transport: transport, lock: make(chan struct{}, 1)}
	if _, err := box.connected(ctx); err != nil {
		return nil, err
	}
	return box, nil
}

// Close ends the session, and with it a server that Connect started.
func (b *Toolbox) Close() error {
	b.lock <- struct{}{}
	defer func() { <-b.lock }()
	return b.session.Close()
}

func (b *Toolbox) connected(ctx context.Context) (*session, error) {
	select {
	case b.lock <- struct{}{}:
		defer func() { <-b.lock }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if b.session != nil {
		select {
		case <-b.session.ended:
		default:
			return b.session, nil
		}
	}
	client := mcp.NewClient(&mcp.Implementation{Name: "chiron-ask", Version: version.Version}, nil)
	opened, err := client.Connect(ctx, b.transport(), nil)
	if err != nil {
		return nil, fmt.Errorf("Cannot connect to the Chiron server: %w", err)
	}
	s := &session{opened, make(chan struct{})}
	go func() {
		_ = s.Wait() // the call that it interrupts reports the cause
		close(s.ended)
	}()
	b.session = s
	return s, nil
}

// List returns the server's instructions and the tools that it lists now.
// Unlike a call, which may write, a listing is tried again on a new session.
func (b *Toolbox) List(ctx context.Context) (instructions string, tools []model.Tool, err error) {
	s, err := b.connected(ctx)
	if err != nil {
		return "", nil, err
	}
	if instructions, tools, err = s.list(ctx); err == nil || ctx.Err() != nil {
		return instructions, tools, err
	}
	select {
	case <-s.ended:
	case <-time.After(noticeDelay):
		return "", nil, err
	}
	if s, err = b.connected(ctx); err != nil {
		return "", nil, err
	}
	return s.list(ctx)
}

func (s *session) list(ctx context.Context) (instructions string, tools []model.Tool, err error) {
	for tool, err := range s.Tools(ctx, nil) {
		if err != nil {
			return "", nil, fmt.Errorf("Cannot list the Chiron server's tools: %w", err)
		}
		schema, _ := tool.InputSchema.(map[string]any)
		tools = append(tools, model.Tool{Name: tool.Name, Description: tool.Description, Schema: schema})
	}
	return s.InitializeResult().Instructions, tools, nil
}

// Result is a tool's answer. A failure of any kind is one too.
type Result struct {
	Text   string
	Failed bool
}

// Failure is a failed result, in the form that the server's refusals have.
func Failure(message string) Result {
	text, _ := json.Marshal(map[string]string{"error": message})
	return Result{Text: string(text), Failed: true}
}

// Reason is a failure's message.
func (r Result) Reason() string {
	var refusal struct{ Error string }
	if json.Unmarshal([]byte(r.Text), &refusal) != nil || refusal.Error == "" {
		return r.Text
	}
	return refusal.Error
}

// Call runs a tool. Cancelling ctx cancels the call on the server.
func (b *Toolbox) Call(ctx context.Context, tool string, arguments map[string]any) Result {
	s, err := b.connected(ctx)
	if err != nil {
		return Failure(err.Error())
	}
	result, err := s.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: arguments})
	switch {
	case err != nil && ctx.Err() != nil:
		return Failure("Stopped before the server answered.")
	case err != nil:
		return Failure("The call did not complete: " + err.Error())
	}
	// The text holds what the structured content does, with large integers intact.
	var blocks []string
	for _, content := range result.Content {
		if text, ok := content.(*mcp.TextContent); ok {
			blocks = append(blocks, text.Text)
		}
	}
	return Result{Text: strings.Join(blocks, "\n"), Failed: result.IsError}
}
