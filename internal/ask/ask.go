// Package ask is chiron-ask: a chat page for researchers who have no MCP client.
//
//	page  ->  web  ->  chat  ->  model     the language model
//	            |            ->  toolbox   the MCP server
//	         signin          ->  figure    results, as the page draws them
//	                         ->  prose     the model's words, sanitised and checked
//
// The server must carry no model code, so only cmd/chiron-ask imports these.
package ask

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"time"

	"chiron-mcp/internal/ask/chat"
	"chiron-mcp/internal/ask/model"
	"chiron-mcp/internal/ask/web"
)

const (
	headerTimeout   = 10 * time.Second
	idleTimeout     = 2 * time.Minute
	shutdownTimeout = 2 * time.Second
)

// Run serves page until ctx ends. A server that it starts writes to stderr too.
func Run(ctx context.Context, s *Settings, page fs.FS, stderr io.Writer) error {
	listener, err := net.Listen("tcp", s.listen)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	defer listener.Close()

	site := web.Site{Page: page, Status: web.Status{Setup: s.setup}, FrameAncestors: s.frameAncestors}
	address := fmt.Sprintf("http://%s/", listener.Addr())
	if s.signIn != nil {
		gate, err := web.NewGate(ctx, *s.signIn)
		if err != nil {
			return err
		}
		site.URL, address = s.signIn.URL, s.signIn.URL.String()
		site.People = &web.Team{Gate: gate, Connect: func(tokens chat.Tokens) *chat.Toolbox {
			return chat.NewToolbox(chat.HTTP(s.serverURL, tokens), s.serverTimeout)
		}}
		fmt.Fprintf(stderr, "Listening on %s. People sign in at %s.\n", listener.Addr(), s.signIn.Issuer)
	} else {
		tools, err := s.Connect(ctx, stderr)
		if err != nil {
			return err
		}
		defer tools.Close()
		site.People = &web.Person{Tools: tools, Lifetime: ctx}
	}

	notice := s.setup
	if e := s.endpoint; e != nil {
		site.Chat = chat.New(model.New(*e), s.chat)
		site.Status = web.Status{Endpoint: e.URL.Scheme + "://" + e.URL.Host, Model: e.Name}
		notice = fmt.Sprintf("Questions and results go to %s at %s.", e.Name, site.Status.Endpoint)
	}
	fmt.Fprintf(stderr, "%s\nAsk is at %s\n", notice, address)
	return serve(ctx, listener, site.Handler())
}

// Connect opens one person's connection to the server. A server that it starts writes to stderr.
func (s *Settings) Connect(ctx context.Context, stderr io.Writer) (*chat.Toolbox, error) {
	dial := chat.Command(s.command, s.commandEnvironment, stderr)
	if len(s.command) == 0 {
		dial = chat.HTTP(s.serverURL, chat.Fixed(s.serverToken))
		// A child gets as long as it needs, since it may be loading data.
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, s.serverTimeout)
		defer cancel()
	}
	fmt.Fprintln(stderr, "Connecting to the Chiron server.")
	tools := chat.NewToolbox(dial, s.serverTimeout)
	return tools, tools.Connect(ctx)
}

// Chat returns a service on the configured model and the model's name, or says what is left to set.
func (s *Settings) Chat() (*chat.Service, string, error) {
	if s.endpoint == nil {
		return nil, "", errors.New(s.setup)
	}
	return chat.New(model.New(*s.endpoint), s.chat), s.endpoint.Name, nil
}

func serve(ctx context.Context, listener net.Listener, handler http.Handler) error {
	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: headerTimeout,
		IdleTimeout:       idleTimeout,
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
