package toolbox

import (
	"io"
	"net/http"
	"os/exec"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// exitGrace lets a demo server stop its PostgreSQL before it is signalled.
const exitGrace = 20 * time.Second

// Command starts a server over stdio, with exactly the given environment.
func Command(command, environment []string, stderr io.Writer) func() mcp.Transport {
	return func() mcp.Transport {
		cmd := exec.Command(command[0], command[1:]...)
		cmd.Env = append([]string{}, environment...) // nil would inherit ours
		cmd.Stderr = stderr
		return &mcp.CommandTransport{Command: cmd, TerminateDuration: exitGrace}
	}
}

// HTTP reaches a server over Streamable HTTP. The token may be empty.
func HTTP(url, token string) func() mcp.Transport {
	client := &http.Client{
		Transport: bearer(token),
		// A redirect would carry the token elsewhere.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return func() mcp.Transport {
		return &mcp.StreamableClientTransport{Endpoint: url, HTTPClient: client, DisableStandaloneSSE: true}
	}
}

type bearer string

func (token bearer) RoundTrip(r *http.Request) (*http.Response, error) {
	if token != "" {
		r = r.Clone(r.Context())
		r.Header.Set("Authorization", "Bearer "+string(token))
	}
	return http.DefaultTransport.RoundTrip(r)
}
