package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"chiron-mcp/gen"
	"chiron-mcp/internal/app"
	"chiron-mcp/internal/cli"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/localpg"
	"chiron-mcp/internal/demo/synthetic"
)

const maxSubjects = 1_000_000

type demoOptions struct {
	user     synthetic.User
	subjects int
	tour     bool
}

func demoCommand(process app.Process) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Serve a synthetic clinic",
		Long: `Serves a synthetic clinic over stdio from a private PostgreSQL, and removes it
at the end. The CHIRON_MCP_* variables are ignored.

Its users are demouser (de-identified), agguser (noisy counts), admin (PHI, and
the operator's tools) and sitea (one site's subjects).`,
		Args: cli.Operands(0, 0),
	}
	var options demoOptions
	name := cmd.Flags().String("user", demo.DefaultUser, "serve the user with this `NAME`")
	cli.Choices(cmd, "user", "demouser", "agguser", "admin", "sitea")
	cmd.Flags().IntVar(&options.subjects, "subjects", demo.DefaultSubjects, fmt.Sprintf("make `N` subjects, from 1 to %d", maxSubjects))
	cmd.Flags().BoolVar(&options.tour, "tour", false, "ask a few questions, then print a client's configuration")
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if options.subjects < 1 || options.subjects > maxSubjects {
			return cli.Misusef("--subjects must be from 1 to %d, not %d", maxSubjects, options.subjects)
		}
		if options.user, err = demoUser(*name); err != nil {
			return err
		}
		return runDemo(cmd.Context(), options, process)
	}
	return cmd
}

func runDemo(ctx context.Context, options demoOptions, process app.Process) (err error) {
	var status int
	if options.tour {
		err = tour(ctx, options.serverArgs(), process.Stdout)
	} else {
		status, err = serveDemo(ctx, options, process)
	}
	if err != nil && ctx.Err() == nil {
		return err
	}
	return cli.Exit(status)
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
	return synthetic.User{}, cli.Misusef("the demo has no user %q; it has %s", name, strings.Join(names, ", "))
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
func serveDemo(ctx context.Context, options demoOptions, process app.Process) (_ int, err error) {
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
		"CHIRON_MCP_COUNT_KEY=the demo is synthetic, so this key is no secret",
		"CHIRON_MCP_ALLOW_SAVE=true",
		"CHIRON_MCP_LOG_LEVEL=warn",
		"CHIRON_MCP_OPERATOR=" + strconv.FormatBool(options.user.Staff),
	}
	return app.Run(ctx, process, gen.Datasets()...), nil
}
