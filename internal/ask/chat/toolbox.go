package chat

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/figure"
	"chiron-mcp/internal/version"
)

// listTimeout is short because a listing runs no query.
const listTimeout = 15 * time.Second

var errSilent = errors.New("it did not answer in time")

// Toolbox calls one server's tools as one identity. It is safe for concurrent use.
type Toolbox struct {
	dial    Dialer
	timeout time.Duration

	// lock is a channel so that a caller can give up on a server that is starting.
	lock    chan struct{}
	session *session
	closed  bool
	closing sync.WaitGroup
}

type session struct {
	*mcp.ClientSession
	// alive ends with the connection. Ending it kills a server that we started.
	alive   context.Context
	abandon context.CancelFunc
}

// NewToolbox returns a toolbox that connects when it is first used. No call takes longer than timeout.
func NewToolbox(dial Dialer, timeout time.Duration) *Toolbox {
	return &Toolbox{dial: dial, timeout: timeout, lock: make(chan struct{}, 1)}
}

// Connect opens a session now, and waits for as long as ctx allows.
func (b *Toolbox) Connect(ctx context.Context) error {
	_, err := b.connected(ctx)
	return err
}

// Close ends the session, and with it a server that was started for it.
func (b *Toolbox) Close() {
	b.lock <- struct{}{}
	defer func() { <-b.lock }()
	b.closed = true
	if s := b.session; s != nil {
		defer time.AfterFunc(exitGrace, s.abandon).Stop()
		_ = s.Close() // nothing more can be done for it
	}
	b.closing.Wait()
}

func (b *Toolbox) connected(ctx context.Context) (*session, error) {
	select {
	case b.lock <- struct{}{}:
		defer func() { <-b.lock }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	if b.closed {
		return nil, errors.New("The connection to the Chiron server has been closed.")
	}
	if b.session != nil && b.session.alive.Err() == nil {
		return b.session, nil
	}
	alive, abandon := context.WithCancel(context.Background())
	client := mcp.NewClient(&mcp.Implementation{Name: "chiron-ask", Version: version.Version}, nil)
	stopWatching := context.AfterFunc(ctx, abandon)
	opened, err := await(ctx, func() (*mcp.ClientSession, error) { return client.Connect(alive, b.dial(alive), nil) })
	stopWatching()
	if err != nil {
		abandon()
		return nil, fmt.Errorf("Cannot connect to the Chiron server: %w", cause(err))
	}
	go func() {
		_ = opened.Wait() // the call that it interrupts reports the cause
		abandon()
	}()
	b.closing.Go(func() {
		<-alive.Done()
		_ = opened.Close()
	})
	b.session = &session{opened, alive, abandon}
	return b.session, nil
}

// await returns when ctx ends even if work does not, as when it writes to a frozen server's full pipe.
func await[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var value T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		if err == nil || ctx.Err() == nil {
			return value, err
		}
	case <-ctx.Done():
	}
	return *new(T), context.Cause(ctx)
}

// cause drops the SDK's wrapping from a refusal.
func cause(err error) error {
	if reason, ok := errors.AsType[refused](err); ok {
		return reason
	}
	return err
}

// Tool is a listed tool.
type Tool struct {
	model.Tool
	Writes bool
}

// List returns the server's instructions and the tools that it lists now.
// Unlike a call, which may write, a listing is tried again on a new session.
func (b *Toolbox) List(ctx context.Context) (instructions string, tools []Tool, err error) {
	for range 2 {
		connecting, cancel := context.WithTimeoutCause(ctx, b.timeout, errSilent)
		s, failed := b.connected(connecting)
		cancel()
		if failed != nil {
			return "", nil, failed
		}
		tools, err = b.list(ctx, s)
		if err == nil {
			return s.InitializeResult().Instructions, tools, nil
		}
		if s.alive.Err() == nil {
			break
		}
	}
	return "", nil, fmt.Errorf("Cannot list the Chiron server's tools: %w", cause(err))
}

// list abandons a session whose server does not answer it.
func (b *Toolbox) list(ctx context.Context, s *session) ([]Tool, error) {
	listing, cancel := context.WithTimeoutCause(ctx, min(listTimeout, b.timeout), errSilent)
	defer cancel()
	tools, err := await(listing, func() (tools []Tool, err error) {
		for tool, err := range s.Tools(listing, nil) {
			if err != nil {
				return nil, err
			}
			schema, _ := tool.InputSchema.(map[string]any)
			writes := tool.Annotations != nil && !tool.Annotations.ReadOnlyHint
			tools = append(tools, Tool{model.Tool{Name: tool.Name, Description: tool.Description, Schema: schema}, writes})
		}
		return tools, nil
	})
	if _, answered := errors.AsType[refused](err); err != nil && !answered && ctx.Err() == nil {
		s.abandon()
	}
	return tools, err
}

// ToolResult is a tool's answer. A failure of any kind is one too.
type ToolResult struct {
	Text   string
	Failed bool
	// Lost marks a failure of the server, which other arguments would not cure.
	Lost bool
	// Figure is nil unless the tool drew its result.
	Figure      *figure.Figure
	figureBytes int
}

// FailedResult is a failed result, in the form that the server's refusals have.
func FailedResult(message string) ToolResult {
	text, _ := json.Marshal(map[string]string{"error": message})
	return ToolResult{Text: string(text), Failed: true}
}

func lost(format string, args ...any) ToolResult {
	result := FailedResult(fmt.Sprintf(format, args...))
	result.Lost = true
	return result
}

// Reason is a failure's message.
func (r ToolResult) Reason() string {
	var refusal struct{ Error string }
	if json.Unmarshal([]byte(r.Text), &refusal) != nil || refusal.Error == "" {
		return r.Text
	}
	return refusal.Error
}

func (r ToolResult) err() error { return errors.New(r.Reason()) }

// Call runs a tool. Cancelling ctx cancels the call on the server.
func (b *Toolbox) Call(ctx context.Context, tool string, arguments args.Object) ToolResult {
	return b.request(ctx, func(ctx context.Context, s *session) (ToolResult, error) {
		result, err := s.CallTool(ctx, &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(args.Encode(arguments))})
		if err != nil {
			return ToolResult{}, err
		}
		// The text holds what the structured content does, with large integers intact.
		var blocks []string
		for _, content := range result.Content {
			if text, ok := content.(*mcp.TextContent); ok {
				blocks = append(blocks, text.Text)
			}
		}
		read := ToolResult{Text: strings.Join(blocks, "\n"), Failed: result.IsError}
		read.Figure, read.figureBytes = figureOf(result)
		return read, nil
	})
}

// figureOf gives a result's figure and its size. It is nil if there is none of the version that the page draws.
func figureOf(result *mcp.CallToolResult) (drawn *figure.Figure, size int) {
	encoded, _ := json.Marshal(result.Meta[figure.MetaKey]) // it came as JSON
	if json.Unmarshal(encoded, &drawn) != nil || drawn == nil || drawn.Version != figure.Version {
		return nil, 0
	}
	return drawn, len(encoded)
}

// Read gives the text of a resource that a result linked to.
func (b *Toolbox) Read(ctx context.Context, uri string) ToolResult {
	return b.request(ctx, func(ctx context.Context, s *session) (ToolResult, error) {
		result, err := s.ReadResource(ctx, &mcp.ReadResourceParams{URI: uri})
		if err != nil {
			return ToolResult{}, err
		}
		if len(result.Contents) != 1 {
			return FailedResult("The Chiron server's link did not lead to one file."), nil
		}
		return ToolResult{Text: result.Contents[0].Text}, nil
	})
}

func (b *Toolbox) request(ctx context.Context, send func(context.Context, *session) (ToolResult, error)) ToolResult {
	calling, cancel := context.WithTimeoutCause(ctx, b.timeout, errSilent)
	defer cancel()
	s, err := b.connected(calling)
	if err != nil {
		return b.diagnose(ctx, nil, err)
	}
	result, err := await(calling, func() (ToolResult, error) { return send(calling, s) })
	if err != nil {
		return b.diagnose(ctx, s, err)
	}
	return result
}

// diagnose tells a failed call from a failed server. s is nil if there was no session.
func (b *Toolbox) diagnose(ctx context.Context, s *session, err error) ToolResult {
	if ctx.Err() != nil {
		return FailedResult("Stopped before the server answered.")
	}
	if reason, ok := errors.AsType[refused](err); ok {
		return lost("The Chiron server did not take the call: %v.", reason)
	}
	if s == nil {
		return lost("%v", err)
	}
	// A listing may be answered from the client's cache, so it cannot show that a silent server lives.
	if errors.Is(err, errSilent) {
		s.abandon()
		return lost("The Chiron server did not answer within %s. Ask again to reconnect, or raise CHIRON_ASK_SERVER_TIMEOUT.", b.timeout)
	}
	if _, answered := errors.AsType[*jsonrpc.Error](err); answered && !isTransport(err) {
		return FailedResult("The call did not complete: " + err.Error())
	}
	s.abandon()
	slog.Warn("a call to the Chiron server broke off", "cause", err)
	return lost("The Chiron server stopped, or the connection to it broke, during the call. Ask again to reconnect.")
}

// isTransport is needed because the SDK wraps a failed request in a protocol error.
func isTransport(err error) bool {
	_, failed := errors.AsType[*url.Error](err)
	return failed || errors.Is(err, mcp.ErrConnectionClosed)
}
