// Package ask is chiron-ask: a chat page for researchers who have no MCP client.
//
//	page  ->  web  ->  chat  ->  model    the language model
//	                         ->  the MCP server, through a [chat.Toolbox]
//	                         ->  figure   results, as the page draws them
//	                         ->  prose    the model's words, sanitised and checked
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
	"chiron-mcp/internal/ask/web"
	"chiron-mcp/internal/config"
)

const (
	headerTimeout   = 10 * time.Second
	idleTimeout     = 2 * time.Minute
	shutdownTimeout = 2 * time.Second
)

// Run serves page until ctx ends. A server that it starts writes to stderr too.
func Run(ctx context.Context, s *config.Ask, page fs.FS, stderr io.Writer) error {
	listener, err := net.Listen("tcp", s.Listen)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	defer listener.Close()

	site := web.Site{Page: page, Chat: NewChat(s), Status: web.Status{Setup: s.Setup}, FrameAncestors: s.FrameAncestors}
	address := fmt.Sprintf("http://%s/", listener.Addr())
	if s.SignIn != nil {
		gate, err := web.NewGate(ctx, *s.SignIn)
		if err != nil {
			return err
		}
		site.URL, address = s.SignIn.URL, s.SignIn.URL.String()
		site.People = &web.Team{Gate: gate, Connect: func(tokens chat.Tokens) *chat.Toolbox {
			return chat.NewToolbox(chat.DialHTTP(s.ServerURL, tokens), s.ServerTimeout)
		}}
		fmt.Fprintf(stderr, "Listening on %s. People sign in at %s.\n", listener.Addr(), s.SignIn.Issuer)
	} else {
		tools, err := Connect(ctx, s, stderr)
		if err != nil {
			return err
		}
		defer tools.Close()
		site.People = &web.Person{Tools: tools, Lifetime: ctx}
	}

	notice := s.Setup
	if e := s.Model; e != nil {
		site.Status = web.Status{Endpoint: e.URL.Scheme + "://" + e.URL.Host, Model: e.Name}
		notice = fmt.Sprintf("Questions and results go to %s at %s.", e.Name, site.Status.Endpoint)
	}
	fmt.Fprintf(stderr, "%s\nAsk is at %s\n", notice, address)
	return serve(ctx, listener, site.Handler())
}

// Connect opens one person's connection to the server. A server that it starts writes to stderr.
func Connect(ctx context.Context, s *config.Ask, stderr io.Writer) (*chat.Toolbox, error) {
	dial := chat.DialCommand(s.Command, s.CommandEnviron, stderr)
	if len(s.Command) == 0 {
		dial = chat.DialHTTP(s.ServerURL, chat.FixedToken(s.ServerToken))
		// A child gets as long as it needs, since it may be loading data.
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, s.ServerTimeout)
		defer cancel()
	}
	fmt.Fprintln(stderr, "Connecting to the Chiron server.")
	tools := chat.NewToolbox(dial, s.ServerTimeout)
	return tools, tools.Connect(ctx)
}

// NewChat returns a service on the settings' model. With none, it only reopens studies.
func NewChat(s *config.Ask) *chat.Service {
	options := chat.Options{MaxSteps: s.MaxSteps, ContextTokens: s.ContextTokens, Keep: s.Keep, AllTools: s.AllTools}
	if s.Model == nil {
		return chat.New(nil, options)
	}
	endpoint := model.Endpoint{
		API: model.API(s.Model.API), URL: s.Model.URL, Key: s.Model.Key, Name: s.Model.Name,
		ReasoningEffort: s.Model.ReasoningEffort, Timeout: s.ModelTimeout,
	}
	return chat.New(model.New(endpoint), options)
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
