package server

import (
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

// serveStdio answers the calls in flight when the input ends. When ctx ends it
// cancels them, since a client that signals its server no longer waits.
func (s *server) serveStdio(ctx context.Context, streams Streams) error {
	conn := &stdioConn{
		server:   s,
		stopping: ctx.Done(),
		lines:    make(chan line),
		closed:   make(chan struct{}),
		out:      streams.Out,
		inFlight: map[jsonrpc.ID]bool{},
	}
	go readLines(streams.In, s.largestMessage(), conn.lines, conn.closed)

	from := &origin{user: s.cfg.Username, alive: ctx}
	session, err := s.protocolServer().Connect(withOrigin(context.WithoutCancel(ctx), from), conn, nil)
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
	out     io.Writer

	mu         sync.Mutex
	inFlight   map[jsonrpc.ID]bool
	unanswered sync.WaitGroup
}

func (c *stdioConn) Connect(context.Context) (mcp.Connection, error) { return c, nil }

func (c *stdioConn) SessionID() string { return "" }

func (c *stdioConn) Close() error {
	c.closeOnce.Do(func() { close(c.closed) })
	return nil
}

// Read returns the next valid message. It answers an invalid line itself, with an error.
func (c *stdioConn) Read(context.Context) (jsonrpc.Message, error) {
	for {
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
		message, rejection := c.accept(next)
		if rejection == nil {
			return message, nil
		}
		if err := c.send(rejection); err != nil {
			return nil, err
		}
	}
}

func (c *stdioConn) accept(l line) (jsonrpc.Message, *jsonrpc.Response) {
	reject := func(id jsonrpc.ID, code int64, message string) (jsonrpc.Message, *jsonrpc.Response) {
		return nil, &jsonrpc.Response{ID: id, Error: &jsonrpc.Error{Code: code, Message: message}}
	}
	if l.tooLong {
		return reject(salvageID(l.text), jsonrpc.CodeInvalidRequest,
			fmt.Sprintf("The line is over the limit of %d bytes. Send fewer values.", c.server.largestMessage()))
	}
	if !json.Valid(l.text) {
		return reject(jsonrpc.ID{}, jsonrpc.CodeParseError, "The line is not JSON. Send one JSON-RPC message a line.")
	}
	message, err := jsonrpc.DecodeMessage(l.text)
	if err != nil {
		return reject(salvageID(l.text), jsonrpc.CodeInvalidRequest, "The line is not a JSON-RPC 2.0 message. Send one object a line, not a batch.")
	}
	if request, ok := message.(*jsonrpc.Request); ok && request.IsCall() && !c.begin(request.ID) {
		return reject(jsonrpc.ID{}, jsonrpc.CodeInvalidRequest, "A request with this id is still running. Give each request its own id.")
	}
	return message, nil
}

// begin notes a request, unless its id is taken.
func (c *stdioConn) begin(id jsonrpc.ID) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.inFlight[id] {
		return false
	}
	c.inFlight[id] = true
	c.unanswered.Add(1)
	return true
}

// end frees an id, and reports whether drain waits for its answer.
func (c *stdioConn) end(id jsonrpc.ID) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	awaited := c.inFlight[id]
	delete(c.inFlight, id)
	return awaited
}

func (c *stdioConn) drain() {
	answered := make(chan struct{})
	go func() {
		c.unanswered.Wait()
		close(answered)
	}()
	select {
	case <-answered:
	case <-c.closed:
	case <-time.After(c.server.drainTime()):
	}
}

func (c *stdioConn) Write(_ context.Context, message jsonrpc.Message) error {
	if response, ok := message.(*jsonrpc.Response); ok {
		if c.end(response.ID) {
			defer c.unanswered.Done()
		}
		return c.send(response)
	}
	data, err := jsonrpc.EncodeMessage(message)
	if err != nil {
		return err
	}
	return c.write(append(data, '\n'))
}

// send frames a response itself, because the SDK's encoder leaves out a null id.
func (c *stdioConn) send(response *jsonrpc.Response) error {
	id, err := marshal(response.ID.Raw())
	if err != nil {
		return err
	}
	member, body := "result", response.Result
	if response.Error != nil {
		member = "error"
		if body, err = marshal(c.withRequestID(response.Error)); err != nil {
			return err
		}
	}
	return c.write(slices.Concat(fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%s,"%s":`, id, member), body, []byte("}\n")))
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

func (c *stdioConn) write(line []byte) error {
	c.writing.Lock()
	defer c.writing.Unlock()
	_, err := c.out.Write(line)
	return err
}
