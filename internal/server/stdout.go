package server

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/server/audit"
)

// batchShare is the part of the calls' memory that one batch may gather.
const batchShare = 16

// stdout is the writer of the SDK's transport. It drops the response to a cancelled
// request, gathers those of a batch, and gives each protocol error a request id.
type stdout struct {
	server  *server
	pending *pending
	tickets *tickets
	closed  chan struct{}

	mu sync.Mutex
	to io.Writer
}

func newStdout(s *server, t *tickets, to io.Writer) *stdout {
	return &stdout{server: s, tickets: t, pending: newPending(), closed: make(chan struct{}), to: to}
}

// Write takes one whole line, which is how the SDK writes.
func (out *stdout) Write(line []byte) (int, error) {
	id, nextKey := peekID(line)
	request := out.pending.end(id)
	if request.awaited {
		defer out.pending.answered()
	}
	var failed struct{ Error jsonrpc.Error }
	var err error
	switch of := request.batch; {
	case request.cancelled:
		_ = out.tickets.redeem(io.Discard, line)
		err = out.send(of, nil)
	case of != nil && of.size() > out.server.cfg.Limits.CallMemory/batchShare:
		_ = out.tickets.redeem(io.Discard, line)
		err = out.reject(of, id, jsonrpc.CodeInternalError, "The batch's replies are too large together. Send this request by itself.")
	case nextKey == "error" && json.Unmarshal(line, &failed) == nil && failed.Error.Data == nil:
		err = out.reject(of, id, cmp.Or(failed.Error.Code, jsonrpc.CodeInvalidRequest), failed.Error.Message)
	default:
		err = out.send(of, line)
	}
	return len(line), err
}

// Close is called once, when the session ends.
func (out *stdout) Close() error {
	close(out.closed)
	return nil
}

// reject sends a protocol error. The SDK's encoder would leave out an id that is null.
func (out *stdout) reject(of *batch, id jsonrpc.ID, code int64, message string) error {
	f := &failure{Message: message, RequestID: audit.NewRequestID()}
	out.server.logger.Info("protocol error", "request_id", f.RequestID, "code", code)
	line, err := call.Marshal(struct {
		Version string         `json:"jsonrpc"`
		ID      any            `json:"id"`
		Error   *jsonrpc.Error `json:"error"`
	}{"2.0", id.Raw(), f.withCode(code)})
	if err != nil {
		return err
	}
	return out.send(of, append(line, '\n'))
}

// send settles a message with a line, or with nil if it has no response. In a batch, only the last writes.
func (out *stdout) send(of *batch, line []byte) error {
	if of != nil {
		line = of.settle(out.tickets, line)
	}
	if line == nil {
		return nil
	}
	out.mu.Lock()
	defer out.mu.Unlock()
	return out.tickets.redeem(out.to, line)
}

// drain waits until every request has been answered, or the session has ended.
func (out *stdout) drain(patience time.Duration) {
	expired := time.After(patience)
	for out.pending.awaited.Load() > 0 {
		select {
		case <-out.pending.fewer:
		case <-out.closed:
			return
		case <-expired:
			return
		}
	}
}

// batch gathers the responses to one line of requests, which go back on one line.
type batch struct {
	mu sync.Mutex
	// open counts the messages that are not yet settled.
	open int
	// responses has a comma before each.
	responses bytes.Buffer
}

// settle takes a message's response, or nil if it has none. After the last it
// returns the line to send, if there is one.
func (b *batch) settle(t *tickets, response []byte) []byte {
	b.mu.Lock()
	defer b.mu.Unlock()
	if response != nil {
		b.responses.WriteByte(',')
		_ = t.redeem(&b.responses, bytes.TrimSpace(response)) // a buffer takes everything
	}
	b.open--
	if b.open > 0 || b.responses.Len() == 0 {
		return nil
	}
	return fmt.Appendf(nil, "[%s]\n", b.responses.Bytes()[1:])
}

func (b *batch) size() int64 {
	b.mu.Lock()
	defer b.mu.Unlock()
	return int64(b.responses.Len())
}
