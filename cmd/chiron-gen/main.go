// Command chiron-gen generates an MCP server from a Chiron dictionary, and
// checks that the two still agree.
package main

import (
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"chiron-mcp/internal/cli"
)

// The exit statuses.
const (
	exitOK    = 0
	exitFound = 1 // drift, or a mistake in the dictionary
	exitError = 2
)

// errFound ends a command that has already reported what it found.
const errFound = cli.Exit(exitFound)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use: "chiron-gen",
		Long: `chiron-gen generates an MCP server from a Chiron dictionary, and checks that the two
still agree. It exits 1 for drift or a mistake in the dictionary, and 2 for a failure.

Variables:
  CHIRON_GEN_SQLC            the sqlc to run, in place of one that chiron-gen installs
  CHIRON_MCP_SCHEMA_PREFIX   the default of --schema-prefix
  PGPASSWORD                 the password of a PostgreSQL URL that has none
  GOOS, GOARCH               the platform that build compiles for`,
		Args: cli.Operands(0, 0),
		RunE: func(cmd *cobra.Command, _ []string) error {
			cmd.PrintErr(cmd.UsageString())
			return cli.Exit(exitError)
		},
	}
	root.SetOut(stdout)
	root.SetErr(stderr)
	root.AddCommand(generateCommand(), buildCommand(), bundleCommand(), checkCommand(), diffCommand(), lintCommand(), indexesCommand())
	return cli.Run(ctx, root, args, exitError)
}

// runs gives a command its work, to do once its flags are found sound.
func (c *command) runs(work func(ctx context.Context, operands []string) error) *cobra.Command {
	c.RunE = func(_ *cobra.Command, operands []string) error {
		if err := c.checkFlags(); err != nil {
			return err
		}
		err := work(c.Context(), operands)
		if err != nil && c.Context().Err() != nil {
			return errors.New("interrupted")
		}
		return err
	}
	return c.Command
}
