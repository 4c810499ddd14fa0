package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"chiron-mcp/gen"
	"chiron-mcp/generator/serve"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/localpg"
	"chiron-mcp/internal/demo/synthetic"
)

const demoUsage = `Usage: chiron-mcp demo [--user NAME] [--subjects N] [--tour]

Serves a synthetic clinic over stdio from a private PostgreSQL, and removes it
at the end. The CHIRON_MCP_* variables are ignored.

  --user NAME    demouser (de-identified; the default), agguser (masked counts),
                 admin (PHI, and the operator's tools) or sitea (one site's subjects)
  --subjects N   1 to 1000000 (default 300)
  --tour         ask a few questions, then print a client's configuration
`

const maxSubjects = 1_000_000

type demoOptions struct {
	user     synthetic.User
	subjects int
	tour     bool
}

func runDemo(ctx context.Context, process serve.Process) (status int) {
	options, err := parseDemo(process.Args[1:])
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(process.Stdout, demoUsage)
		return 0
	case err != nil:
		fmt.Fprintf(process.Stderr, "chiron-mcp: %v\n\n%s", err, demoUsage)
		return 2
	case options.tour:
		err = tour(ctx, options.serverArgs(), process.Stdout)
	default:
		status, err = serveDemo(ctx, options, process)
	}
	if err != nil && ctx.Err() == nil {
		fmt.Fprintf(process.Stderr, "chiron-mcp: %v\n", err)
		return 1
	}
	return status
}

func parseDemo(args []string) (options demoOptions, err error) {
	flags := flag.NewFlagSet("demo", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	name := flags.String("user", demo.DefaultUser, "")
	flags.IntVar(&options.subjects, "subjects", demo.DefaultSubjects, "")
	flags.BoolVar(&options.tour, "tour", false, "")
	switch err := flags.Parse(args); {
	case err != nil:
		return options, err
	case flags.NArg() > 0:
		return options, fmt.Errorf("unexpected argument %q", flags.Arg(0))
	case options.subjects < 1 || options.subjects > maxSubjects:
		return options, fmt.Errorf("--subjects must be from 1 to %d, not %d", maxSubjects, options.subjects)
	}
	options.user, err = demoUser(*name)
	return options, err
}

func demoUser(name string) (synthetic.User, error) {
	var names []string
	for _, user := range demo.Deployment(0).Users {
		if user.Name == name {
			return user, nil
		}
		names = append(names, user.Name)
	}
	slices.Sort(names)
	return synthetic.User{}, fmt.Errorf("the demo has no user %q; it has %s", name, strings.Join(names, ", "))
}

// serverArgs is the shortest command line that serves this demo.
func (o demoOptions) serverArgs() []string {
	args := []string{"demo"}
	if o.user.Name != demo.DefaultUser {
		args = append(args, "--user", o.user.Name)
	}
	if o.subjects != demo.DefaultSubjects {
		args = append(args, "--subjects", strconv.Itoa(o.subjects))
	}
	return args
}

// serveDemo returns the server's exit status, or why there was no server.
func serveDemo(ctx context.Context, options demoOptions, process serve.Process) (_ int, err error) {
	postgres, err := localpg.Start(ctx, localpg.Options{})
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, postgres.Close()) }()

	// Files in the server's directory go with it, even if we are killed.
	metadata, warehouse := filepath.Join(postgres.Dir(), "metadata.sqlite3"), postgres.URL("postgres")
	deployment := demo.Deployment(options.subjects)
	if err := errors.Join(deployment.WriteMetadata(ctx, metadata), deployment.WriteWarehouse(ctx, warehouse)); err != nil {
		return 0, fmt.Errorf("cannot load the demo: %w", err)
	}
	// Settings meant for a real deployment must not apply, its audit log least of all.
	process.Args, process.Environ = nil, []string{
		"CHIRON_MCP_USERNAME=" + options.user.Name,
		"CHIRON_MCP_METADATA_DB=" + metadata,
		"CHIRON_MCP_WAREHOUSE_URL=" + warehouse,
		"CHIRON_MCP_AUDIT_LOG=" + filepath.Join(postgres.Dir(), "audit.jsonl"),
		"CHIRON_MCP_MAX_ACCESS_LEVEL=phi",
		"CHIRON_MCP_ALLOW_SAVE=true",
		"CHIRON_MCP_LOG_LEVEL=warn",
		"CHIRON_MCP_OPERATOR=" + strconv.FormatBool(options.user.Staff),
	}
	return serve.Run(ctx, process, gen.Datasets()...), nil
}
