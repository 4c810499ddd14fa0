package server

import (
	"bufio"
	"context"
	"io"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// stopPatience lets cancelled calls be recorded, but does not wait for ever on
// a client that has stopped reading.
const stopPatience = 5 * time.Second

// Streams carry the stdio transport.
type Streams struct {
	In  io.Reader
	Out io.Writer
}

// serveStdio answers the calls in flight when the input ends. When ctx ends it
// cancels them, since a client that signals its server no longer waits.
func (s *server) serveStdio(ctx context.Context, streams Streams) error {
	from := &origin{user: s.cfg.Username, alive: ctx}
	out := newStdout(s, &from.tickets, streams.Out)
	in := &stdin{server: s, lines: bufio.NewReaderSize(streams.In, 64<<10), out: out}

	watching, stopWatching := context.WithCancel(withOrigin(ctx, from))
	defer stopWatching()
	go s.watchLists(watching)

	// The reader limits a line's length itself.
	transport := &mcp.IOTransport{Reader: io.NopCloser(in), Writer: out, MaxLineLength: -1}
	session, err := s.protocol.Connect(withOrigin(context.WithoutCancel(ctx), from), transport, nil)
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
	go func() {
		out.drain(stopPatience)
		_ = session.Close() // Wait gives the error
	}()
	select {
	case err := <-ended:
		return err
	case <-time.After(stopPatience):
		return nil
	}
}
