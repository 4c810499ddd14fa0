package chat

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"os/exec"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// exitGrace lets a demo server stop its PostgreSQL before it is signalled.
const exitGrace = 20 * time.Second

// Dialer makes the transport for one connection, which must end when ctx does.
type Dialer func(ctx context.Context) mcp.Transport

// DialCommand starts a server over stdio, with exactly the given environment.
func DialCommand(command, environment []string, stderr io.Writer) Dialer {
	return func(ctx context.Context) mcp.Transport {
		cmd := exec.CommandContext(ctx, command[0], command[1:]...)
		cmd.Env = append([]string{}, environment...) // nil would inherit ours
		cmd.Stderr, cmd.WaitDelay = stderr, exitGrace
		return &mcp.CommandTransport{Command: cmd, TerminateDuration: exitGrace}
	}
}

// Tokens gives the bearer token for a request, which may be empty. If the
// server has just refused one, that is passed, so that it can be replaced.
type Tokens func(refused string) (string, error)

// FixedToken always gives one token.
func FixedToken(token string) Tokens { return func(string) (string, error) { return token, nil } }

// DialHTTP reaches a server over Streamable HTTP.
func DialHTTP(url string, tokens Tokens) Dialer {
	client := &http.Client{
		Transport: tokens,
		// A redirect would carry the token elsewhere.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return func(context.Context) mcp.Transport {
		return &mcp.StreamableClientTransport{Endpoint: url, HTTPClient: client, DisableStandaloneSSE: true}
	}
}

// RoundTrip sends a request again if its token was refused and there is a new one.
func (tokens Tokens) RoundTrip(r *http.Request) (*http.Response, error) {
	token, err := tokens("")
	if err != nil {
		return nil, refused{err}
	}
	response, err := send(r, token, r.Body)
	if err == nil && response.StatusCode == http.StatusUnauthorized && r.GetBody != nil {
		if fresh, _ := tokens(token); fresh != "" && fresh != token {
			response.Body.Close()
			body, _ := r.GetBody() // it reads from memory
			response, err = send(r, fresh, body)
		}
	}
	if err != nil {
		return nil, err
	}
	switch response.StatusCode {
	case http.StatusUnauthorized, http.StatusForbidden:
		err = fmt.Errorf("it refused the token (%s; %s)", response.Status, response.Header.Get("WWW-Authenticate"))
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		err = fmt.Errorf("it is busy (%s)", response.Status)
		if wait := response.Header.Get("Retry-After"); wait != "" {
			err = fmt.Errorf("%w and says Retry-After: %s", err, wait)
		}
	default:
		return response, nil
	}
	response.Body.Close()
	return nil, refused{err}
}

// refused is an answer from a server that is alive.
type refused struct{ error }

func send(r *http.Request, token string, body io.ReadCloser) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Body = body
	if token != "" {
		r.Header.Set("Authorization", "Bearer "+token)
	}
	return http.DefaultTransport.RoundTrip(r)
}
