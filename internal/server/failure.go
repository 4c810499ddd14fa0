package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/call"
)

// The outcomes of a call, beside the reasons for a refusal.
const (
	outcomeOK        = "ok"
	outcomeTimeout   = "timeout"
	outcomeCancelled = "cancelled"
	outcomeError     = "error"
)

// failure is an error as the caller sees it.
type failure struct {
	Message   string `json:"error"`
	RequestID string `json:"request_id"`
	outcome   string
}

func outcomeOf(f *failure) string {
	if f == nil {
		return outcomeOK
	}
	return f.outcome
}

// fail logs err and returns what may be shown of it.
func (s *server) fail(x *exchange, err error) *failure {
	f := &failure{RequestID: x.id}
	level, cause := slog.LevelInfo, ""
	refusal, refused := errors.AsType[*call.Refusal](err)
	switch {
	case refused:
		f.outcome, f.Message, cause = string(refusal.Reason), refusal.Message, describeCause(refusal.Cause)
		if refusal.Reason == call.Unavailable {
			level = slog.LevelWarn
		}
	case errors.Is(err, errTimedOut):
		f.outcome, level = outcomeTimeout, slog.LevelWarn
		f.Message = fmt.Sprintf("The call was stopped at the time limit of %v (CHIRON_MCP_CALL_TIMEOUT). Narrow the cohort or ask for less.", s.cfg.Limits.CallTimeout)
	case errors.Is(err, errCancelled):
		f.outcome, f.Message = outcomeCancelled, "The call was cancelled."
	default:
		f.outcome, level, cause = outcomeError, slog.LevelError, describeError(err)
		f.Message = "The server met an unexpected error. Its operator can find the request id in the log."
	}
	s.logger.Log(context.Background(), level, "request failed", append(x.logFields(), "outcome", f.outcome, "cause", cause)...)
	return f
}

func (x *exchange) logFields() []any {
	return []any{"request_id", x.id, "proxy_request_id", x.peer.requestID, "user", x.user, "method", x.method, "tool", x.tool, "dataset", x.trace.Dataset}
}

// toolResult gives the failure as text alone, because clients check structured
// content against the tool's output schema.
func (f *failure) toolResult(protocolVersion string) *mcp.CallToolResult {
	result := &mcp.CallToolResult{}
	if protocolVersion >= sessionlessProtocol {
		// The SDK sets this required field only on a handler's result, and does not export it.
		_ = result.UnmarshalJSON([]byte(`{"resultType":"complete"}`))
	}
	result.IsError = true
	result.Content = []mcp.Content{&mcp.TextContent{Text: string(f.json())}}
	return result
}

func (f *failure) protocolError() *jsonrpc.Error {
	code := int64(jsonrpc.CodeInternalError)
	if f.outcome == string(call.Invalid) || f.outcome == string(call.Denied) {
		code = jsonrpc.CodeInvalidParams
	}
	return f.withCode(code)
}

// withCode repeats the id in the message, which is all that some clients show.
func (f *failure) withCode(code int64) *jsonrpc.Error {
	return &jsonrpc.Error{Code: code, Message: f.Message + " (" + f.RequestID + ")", Data: f.json()}
}

func (f *failure) json() json.RawMessage {
	data, _ := call.Marshal(f) // two strings always marshal
	return data
}
