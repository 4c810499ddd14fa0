// Command chiron-ask serves a chat page that answers questions about cohorts
// through a chiron-mcp server.
package main

import (
	"context"
	"embed"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"chiron-mcp/internal/ask"
	"chiron-mcp/internal/cli"
	"chiron-mcp/internal/config"
)

//go:embed page
var embedded embed.FS

const help = `chiron-ask serves a chat page for a chiron-mcp server. It starts the server with the
command after --, or connects to one at --server-url.

The model, one of:
  ANTHROPIC_API_KEY, ANTHROPIC_BASE_URL   the Anthropic API
  OPENAI_BASE_URL, OPENAI_API_KEY         any OpenAI-compatible endpoint

Other variables:
  CHIRON_ASK_MODEL             the model's name; required for an OpenAI-compatible endpoint
  CHIRON_ASK_API               anthropic or openai, when both are configured
  CHIRON_ASK_LISTEN            as --listen
  CHIRON_ASK_SERVER_URL        as --server-url
  CHIRON_ASK_SERVER_TOKEN      the bearer token for that server
  CHIRON_ASK_MAX_STEPS         tool calls allowed for one question
  CHIRON_ASK_FRAME_ANCESTORS   origins that may frame the page
  CHIRON_ASK_TOOLS             short (the default) or all: the tools that the model is offered
  CHIRON_ASK_CONTEXT_TOKENS    the model's context, to which a conversation is trimmed
  CHIRON_ASK_REASONING_EFFORT  sent to an OpenAI-compatible endpoint
  CHIRON_ASK_MODEL_TIMEOUT     how long the model may stay silent
  CHIRON_ASK_SERVER_TIMEOUT    how long a tool call may take
  CHIRON_ASK_KEEP              how long an unused conversation stays in memory

For a team, who sign in by OpenID Connect; it needs --server-url:
  CHIRON_ASK_URL                  the page's address, as browsers see it
  CHIRON_ASK_OIDC_ISSUER          the identity provider
  CHIRON_ASK_OIDC_CLIENT_ID       this page's registration there
  CHIRON_ASK_OIDC_CLIENT_SECRET   unless it is a public client
  CHIRON_ASK_OIDC_SCOPES          to ask for, with those that the server needs
  CHIRON_ASK_OIDC_PARAMETERS      more for the provider, such as resource=URL

A key, token or secret may instead be in the file that NAME_FILE names.`

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, os.Args[1:], os.Environ(), os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

func run(ctx context.Context, args, environ []string, stdout, stderr io.Writer) int {
	var flags config.AskFlags
	root := &cobra.Command{
		Use:                   "chiron-ask [--listen ADDRESS] (--server-url URL | -- COMMAND [ARGUMENT...])",
		Long:                  help,
		Args:                  cobra.ArbitraryArgs,
		DisableFlagsInUseLine: true,
		RunE: func(_ *cobra.Command, command []string) error {
			flags.Command = command
			settings, err := config.LoadAsk(flags, environ)
			if err != nil {
				return err
			}
			page, err := fs.Sub(embedded, "page")
			if err != nil {
				return err
			}
			return ask.Run(ctx, settings, page, stderr)
		},
	}
	root.Flags().StringVar(&flags.Listen, "listen", "", "the page's `ADDRESS`: loopback, unless people sign in (default "+config.AskListen+")")
	root.Flags().StringVar(&flags.ServerURL, "server-url", "", "the `URL` of a server to connect to over HTTP")
	root.Flags().SetInterspersed(false) // the flags after a command are its own
	root.SetOut(stdout)
	root.SetErr(stderr)
	return cli.Run(ctx, root, args, 1)
}
