// Command chiron-gen generates an MCP server from a Chiron dictionary, and
// checks that the two still agree.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"chiron-mcp/internal/version"
)

// The exit statuses.
const (
	exitOK    = 0
	exitFound = 1 // drift, or a mistake in the dictionary
	exitError = 2
)

// errFound ends a command that has already reported what it found.
var errFound = errors.New("found")

type command struct {
	name, arguments, summary string
	run                      func(ctx context.Context, c *invocation) error
}

var commands = []command{
	{"generate", "--metadata PATH|URL --out DIR", "Write a server's source, as a Go module", runGenerate},
	{"build", "--metadata PATH|URL -o FILE", "Generate and compile a server in one step", runBuild},
	{"check", "--metadata PATH|URL --out DIR", "Compare a generated tree with the live dictionary", runCheck},
	{"diff", "OLD_DIR NEW_DIR", "Compare the dictionaries of two generated trees", runDiff},
	{"lint", "--metadata PATH|URL", "Report mistakes in the dictionary", runLint},
	{"indexes", "--metadata PATH|URL", "Print optional indexes and ANALYZE statements for a DBA", runIndexes},
	{"version", "", "Print the version", runVersion},
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	os.Exit(status)
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		printUsage(stderr)
		return exitError
	}
	name := args[0]
	switch name {
	case "help", "-h", "-help", "--help":
		if len(args) == 1 {
			printUsage(stdout)
			return exitOK
		}
		name, args = args[1], []string{args[1], "--help"}
	case "-version", "--version":
		name = "version"
	}
	at := slices.IndexFunc(commands, func(c command) bool { return c.name == name })
	if at < 0 {
		fmt.Fprintf(stderr, "chiron-gen: there is no command %q\n\n", shown(name))
		printUsage(stderr)
		return exitError
	}
	switch err := commands[at].run(ctx, newInvocation(commands[at], args[1:], stdout, stderr)); {
	case err == nil, errors.Is(err, flag.ErrHelp):
		return exitOK
	case errors.Is(err, errFound):
		return exitFound
	case ctx.Err() != nil:
		fmt.Fprintf(stderr, "chiron-gen %s: interrupted\n", name)
	default:
		fmt.Fprintf(stderr, "chiron-gen %s: %v\n", name, err)
	}
	return exitError
}

func printUsage(w io.Writer) {
	fmt.Fprint(w, "chiron-gen generates an MCP server from a Chiron dictionary.\n\nCommands:\n")
	for _, c := range commands {
		fmt.Fprintf(w, "  %-9s %s\n", c.name, c.summary)
	}
	fmt.Fprint(w, "\nRun `chiron-gen COMMAND --help` for its flags.\n")
}

func runVersion(_ context.Context, c *invocation) error {
	if _, err := c.parse(0); err != nil {
		return err
	}
	_, err := fmt.Fprintln(c.stdout, "chiron-gen", version.Version)
	return err
}
