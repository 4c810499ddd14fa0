// Package ask is chiron-ask: a chat page for researchers who have no MCP client.
//
//	page  ->  web  ->  chat  ->  model     the language model
//	                         ->  toolbox   the MCP server
//	                         ->  figure    results, as the page draws them
//	                         ->  prose     the model's words, sanitised and checked
//
// The server must carry no model code, so only cmd/chiron-ask imports these.
package ask

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"time"

	"chiron-mcp/internal/ask/chat"
	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/toolbox"
	"chiron-mcp/internal/ask/web"
)

const (
	headerTimeout   = 10 * time.Second
	shutdownTimeout = 2 * time.Second
)

// Run serves page until ctx ends. A server that it starts writes to stderr too.
func Run(ctx context.Context, s *Settings, page fs.FS, stderr io.Writer) error {
	listener, err := net.Listen("tcp", s.listen)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	defer listener.Close()

	transport := toolbox.HTTP(s.serverURL, s.serverToken)
	if len(s.command) > 0 {
		transport = toolbox.Command(s.command, s.commandEnvironment, stderr)
	}
	tools, err := toolbox.Connect(ctx, transport)
	if err != nil {
		return err
	}
	defer tools.Close()

	site := web.Site{Page: page, Status: web.Status{Setup: s.setup}, FrameAncestors: s.frameAncestors}
	notice := s.setup
	if e := s.endpoint; e != nil {
		site.Chat = chat.New(model.New(*e), tools, s.maxSteps)
		site.Status = web.Status{Endpoint: e.URL.Scheme + "://" + e.URL.Host, Model: e.Name}
		notice = fmt.Sprintf("Questions and results go to %s at %s.", e.Name, site.Status.Endpoint)
	}
	fmt.Fprintf(stderr, "%s\nAsk is at http://%s/\n", notice, listener.Addr())
	return serve(ctx, listener, site.Handler())
}

func serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: headerTimeout,
		BaseContext:       func(net.Listener) context.Context { return ctx },
	}
	defer server.Close()
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	// Answers in flight were cancelled with ctx; this lets them say so.
	closing, cancel := context.WithTimeout(context.Background(), shutdownTimeout)
	defer cancel()
	_ = server.Shutdown(closing)
	return nil
}
