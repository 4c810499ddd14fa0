package server

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/jsonrpc"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/server/audit"
)

// stopPatience lets cancelled calls be recorded, but does not wait for ever on
// a client that has stopped reading.
const stopPatience = 5 * time.Second

const longestBatch = 1000

// serveStdio answers the calls in flight when the input ends. When ctx ends it
// cancels them, since a client that signals its server no longer waits.
func (s *server) serveStdio(ctx context.Context, streams Streams) error {
	conn := &stdioConn{
		server:   s,
		stopping: ctx.Done(),
		lines:    make(chan line),
		closed:   make(chan struct{}),
		out:      bufio.NewWriterSize(streams.Out, 64<<10),
		pending:  pending{requests: map[jsonrpc.ID]*pendingRequest{}},
	}
	go readLines(streams.In, s.largestMessage(), conn.lines, conn.closed)

	s.tools, s.resources = &listing[*mcp.Tool]{}, &listing[*mcp.Resource]{}
	protocol, from := s.protocolServer(), &origin{user: s.cfg.Username, alive: ctx}
	watching, stopWatching := context.WithCancel(withOrigin(ctx, from))
	defer stopWatching()
	go s.announceChanges(watching, protocol)

	session, err := protocol.Connect(withOrigin(context.WithoutCancel(ctx), from), conn, nil)
	if err != nil {
		return err
	}
	ended := make(chan error, 1)
	go func() { ended <- session.Wait() }()
	select {
	case err := <-ended:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-ended:
		return err
	case <-time.After(stopPatience):
		return nil
	}
}

// stdioConn is an [mcp.Transport] and its one [mcp.Connection]. The SDK's own
// ends the session at a bad line, and drops replies at the end of the input.
type stdioConn struct {
	server   *server
	stopping <-chan struct{}
	lines    chan line

	closeOnce sync.Once
	closed    chan struct{}

	writing sync.Mutex
	out     *bufio.Writer

	pending pending

	// These belong to Read: the messages of the last line that it has yet to return,
	// and the revision that the client asked for.
	accepted []jsonrpc.Message
	protocol string
}

func (c *stdioConn) Connect(context.Context) (mcp.Connection, error) { return c, nil }

func (c *stdioConn) SessionID() string { return "" }

func (c *stdioConn) Close() error {
	c.closeOnce.Do(func() { close(c.closed) })
	return nil
}

// Read returns the next valid message. It answers an invalid one itself, with an error.
func (c *stdioConn) Read(context.Context) (jsonrpc.Message, error) {
	for len(c.accepted) == 0 {
		var next line
		select {
		case next = <-c.lines:
		case <-c.stopping:
			next.err = io.EOF
		case <-c.closed:
			return nil, io.EOF
		}
		if next.err != nil {
			c.drain()
			return nil, next.err
		}
		if err := c.acceptLine(next); err != nil {
			return nil, err
		}
	}
	message := c.accepted[0]
	c.accepted[0], c.accepted = nil, c.accepted[1:]
	return message, nil
}

// batchingProtocols are the revisions in which a line may hold a list of messages.
var batchingProtocols = []string{"2024-11-05", "2025-03-26"}

// acceptLine fails only if the output does.
func (c *stdioConn) acceptLine(l line) error {
	var messages []json.RawMessage
	switch {
	case l.tooLong:
		return c.reject(nil, salvageID(l.text), jsonrpc.CodeInvalidRequest,
			fmt.Sprintf("The line is over the limit of %d bytes. Send fewer values.", c.server.largestMessage()))
	case !json.Valid(l.text):
		return c.reject(nil, jsonrpc.ID{}, jsonrpc.CodeParseError, "The line is not JSON. Send one JSON-RPC message a line.")
	case !slices.Contains(batchingProtocols, c.protocol) || json.Unmarshal(l.text, &messages) != nil || len(messages) == 0:
		return c.accept(l.text, nil)
	case len(messages) > longestBatch:
		return c.reject(nil, jsonrpc.ID{}, jsonrpc.CodeInvalidRequest, fmt.Sprintf("A batch may hold at most %d messages.", longestBatch))
	}
	together := &batch{open: len(messages)}
	for _, text := range messages {
		if err := c.accept(text, together); err != nil {
			return err
		}
	}
	return nil
}

func (c *stdioConn) accept(text []byte, in *batch) error {
	message, err := jsonrpc.DecodeMessage(text)
	if err != nil {
		return c.reject(in, salvageID(text), jsonrpc.CodeInvalidRequest,
			"That is not a JSON-RPC 2.0 message. Send one object a line; batches ended with protocol 2025-03-26.")
	}
	request, isRequest := message.(*jsonrpc.Request)
	isCall := isRequest && request.IsCall()
	switch {
	case isCall && !c.pending.begin(request, in):
		return c.reject(in, jsonrpc.ID{}, jsonrpc.CodeInvalidRequest, "A request with this id is still running. Give each request its own id.")
	case isCall && request.Method == "initialize" && c.protocol == "":
		var params struct{ ProtocolVersion string }
		_ = json.Unmarshal(request.Params, &params) // the SDK refuses what is malformed
		c.protocol = params.ProtocolVersion
	case isRequest && !isCall && request.Method == methodCancelled && !c.pending.cancel(cancelledID(request.Params)):
		// The SDK would act on it later, when the id may be another request's.
		return c.send(in, nil)
	}
	if c.accepted = append(c.accepted, message); isCall {
		return nil
	}
	return c.send(in, nil)
}

func (c *stdioConn) reject(in *batch, id jsonrpc.ID, code int64, message string) error {
	return c.send(in, &jsonrpc.Response{ID: id, Error: &jsonrpc.Error{Code: code, Message: message}})
}

func (c *stdioConn) drain() {
	answered := make(chan struct{})
	go func() {
		c.pending.awaited.Wait()
		close(answered)
	}()
	select {
	case <-answered:
	case <-c.closed:
	case <-time.After(c.server.drainTime()):
	}
}

func (c *stdioConn) Write(_ context.Context, message jsonrpc.Message) error {
	response, ok := message.(*jsonrpc.Response)
	if !ok {
		data, err := jsonrpc.EncodeMessage(message)
		if err != nil {
			return err
		}
		return c.write(frame{data})
	}
	request := c.pending.end(response.ID)
	if request.awaited {
		defer c.pending.awaited.Done()
	}
	switch in := request.batch; {
	case request.cancelled:
		return c.send(in, nil)
	case in != nil && in.size() > c.server.cfg.Limits.ReplyBytesInFlight:
		return c.reject(in, response.ID, jsonrpc.CodeInternalError, "The batch's replies are too large together. Send this request by itself.")
	}
	return c.send(request.batch, response)
}

// send settles a message, whose response may be nil. In a batch, only the last writes.
func (c *stdioConn) send(in *batch, response *jsonrpc.Response) error {
	line, err := c.frame(response)
	if in != nil {
		line = in.settle(line)
	}
	if err != nil || line == nil {
		return err
	}
	return c.write(line)
}

// frame does not use the SDK's encoder, which leaves out a null id and copies the result twice.
func (c *stdioConn) frame(response *jsonrpc.Response) (frame, error) {
	if response == nil {
		return nil, nil
	}
	id, err := marshal(response.ID.Raw())
	if err != nil {
		return nil, err
	}
	member, body := "result", response.Result
	if response.Error != nil {
		member = "error"
		if body, err = marshal(c.withRequestID(response.Error)); err != nil {
			return nil, err
		}
	}
	return frame{fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%s,"%s":`, id, member), body, []byte("}")}, nil
}

// withRequestID adds a request id to a protocol error that has no data of its own.
func (c *stdioConn) withRequestID(err error) *jsonrpc.Error {
	code := int64(jsonrpc.CodeInvalidRequest)
	if coded, ok := errors.AsType[*jsonrpc.Error](err); ok {
		if coded.Data != nil {
			return coded
		}
		code = coded.Code
	}
	f := &failure{Message: err.Error(), RequestID: audit.NewRequestID()}
	c.server.logger.Info("protocol error", "request_id", f.RequestID, "code", code)
	return f.withCode(code)
}

func (c *stdioConn) write(line frame) error {
	c.writing.Lock()
	defer c.writing.Unlock()
	for _, piece := range append(line, []byte("\n")) {
		_, _ = c.out.Write(piece) // Flush returns the first error
	}
	return c.out.Flush()
}
