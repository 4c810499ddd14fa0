// Package serve is the entry point of a generated server:
//
//	func main() { serve.Main(gen.Datasets()...) }
//
// Settings come from the CHIRON_MCP_* environment variables.
package serve

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/server"
	"chiron-mcp/internal/server/audit"
	"chiron-mcp/internal/tools"
	"chiron-mcp/internal/version"
)

const usage = `Usage: chiron-mcp [--env-file FILE] [COMMAND]

With no command, serves MCP as the CHIRON_MCP_* variables say.

Commands:
  doctor [--user NAME]        check both databases and each dataset
  grant list                  list who may use what
      [--user NAME] [--dataset ID] [--json]
  grant set USER DATASET      give or change access
      [--level agg|deid|phi] [--group NAME]... [--no-groups]
      [--workspace=BOOL] [--subject-details=BOOL]
  grant revoke USER DATASET   take access away
      [--reports-to USER | --delete-reports]
  audit verify FILE           check an audit log's hash chain
  version                     print the release
`

// Process is what a command takes from the process that runs it.
type Process struct {
	// Args are the arguments after the program's name.
	Args []string
	// Environ is as [os.Environ] gives it.
	Environ        []string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Main runs the command line on the datasets, and exits.
func Main(datasets ...kit.Dataset) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := Run(ctx, Process{os.Args[1:], os.Environ(), os.Stdin, os.Stdout, os.Stderr}, datasets...)
	stop()
	os.Exit(status)
}

// Run is [Main] for a program that has its own ideas of arguments, streams or
// signals. It returns the exit status.
func Run(ctx context.Context, process Process, datasets ...kit.Dataset) int {
	c := &command{Process: process, datasets: datasets}
	flags := flag.NewFlagSet("chiron-mcp", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&c.envFile, "env-file", "", "")
	showVersion := flags.Bool("version", false, "")
	err := flags.Parse(process.Args)
	switch name := flags.Arg(0); {
	case errors.Is(err, flag.ErrHelp) || name == "help":
		fmt.Fprint(c.Stdout, usage)
	case err != nil:
		return c.misuse(err)
	case *showVersion || name == "version":
		fmt.Fprintln(c.Stdout, "chiron-mcp", version.Version)
	case name == "":
		return c.exit(c.serve(ctx))
	case name == "doctor":
		return c.doctor(ctx, flags.Args()[1:])
	case name == "grant":
		return c.grant(ctx, flags.Args()[1:])
	case name == "audit":
		return audit.Command(append([]string{"--env-file=" + c.envFile}, flags.Args()[1:]...), c.Environ, c.Stdout, c.Stderr)
	default:
		return c.misuse(fmt.Errorf("unknown command %q", name))
	}
	return 0
}

// command is one run of the command line.
type command struct {
	Process
	datasets []kit.Dataset
	envFile  string
}

func (c *command) misuse(err error) int {
	fmt.Fprintf(c.Stderr, "chiron-mcp: %v\n\n%s", err, usage)
	return 2
}

func (c *command) exit(err error) int {
	if err != nil {
		fmt.Fprintf(c.Stderr, "chiron-mcp: %v\n", err)
		return 1
	}
	return 0
}

// subcommand reads flags from anywhere among so many operands, loads the
// settings, and returns run's exit status.
func (c *command) subcommand(args []string, count int, define func(*flag.FlagSet), run func(*config.Config, []string) error) int {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&c.envFile, "env-file", c.envFile, "")
	define(flags)
	var operands []string
	err := flags.Parse(args)
	for ; err == nil && flags.NArg() > 0; err = flags.Parse(flags.Args()[1:]) {
		operands = append(operands, flags.Arg(0))
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(c.Stdout, usage)
		return 0
	case err != nil:
		return c.misuse(err)
	case len(operands) != count:
		return c.misuse(fmt.Errorf("expected %d arguments beside the flags, got %q", count, operands))
	}
	cfg, err := config.Load(c.Environ, c.envFile)
	if err != nil {
		return c.exit(err)
	}
	return c.exit(run(cfg, operands))
}

func (c *command) open(ctx context.Context, cfg *config.Config, logger *slog.Logger) (*tools.Service, error) {
	if err := errors.Join(cfg.RequireUsername(), cfg.RequireMetadata(), cfg.RequireWarehouse()); err != nil {
		return nil, err
	}
	return tools.Open(ctx, tools.Options{Config: cfg, Datasets: c.datasets, Logger: logger})
}

func (c *command) serve(ctx context.Context) error {
	cfg, err := config.Load(c.Environ, c.envFile)
	if err != nil {
		return err
	}
	logger := server.NewLogger(cfg, c.Stderr)
	service, err := c.open(ctx, cfg, logger)
	if err != nil {
		return err
	}
	defer service.Close()
	user := cfg.Username
	if cfg.IdentityFromToken() {
		user = ""
	}
	if err := service.Start(ctx, user); err != nil {
		return err
	}
	return server.Run(ctx, cfg, service, server.Streams{In: c.Stdin, Out: c.Stdout}, logger)
}
