// Package app wires a server together from its settings and its generated datasets,
// and holds its commands: doctor, call, embed, grant, audit and client-config.
package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"runtime/debug"

	"github.com/spf13/cobra"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/cli"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/server"
)

// Process is what a command takes from the process that runs it.
type Process struct {
	// Args are the arguments after the program's name.
	Args []string
	// Environ is as [os.Environ] gives it.
	Environ        []string
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// Run runs the command line on the datasets, and returns the exit status.
func Run(ctx context.Context, process Process, datasets ...kit.Dataset) int {
	c := &command{Process: process, datasets: datasets}
	root := &cobra.Command{
		Use:   "chiron-mcp",
		Short: "Serve a Chiron deployment over MCP",
		Long:  "With no command, chiron-mcp serves MCP as the CHIRON_MCP_* variables say.",
		Args:  cli.Operands(0, 0),
		RunE:  func(cmd *cobra.Command, _ []string) error { return c.serve(cmd.Context()) },
	}
	root.SetOut(c.Stdout)
	root.SetErr(c.Stderr)
	root.PersistentFlags().StringVar(&c.envFile, "env-file", "", "also read settings from this `FILE` of NAME=value lines")
	root.AddCommand(
		c.doctorCommand(),
		c.callCommand(),
		c.embedCommand(),
		c.clientConfigCommand(),
		c.grantCommand(),
		c.auditCommand(),
	)
	listSettingsInHelp(root)
	return cli.Run(ctx, root, process.Args, 1)
}

// command is one run of the command line.
type command struct {
	Process
	datasets []kit.Dataset
	envFile  string
	// found is what the doctor has reported so far.
	found diagnosis
}

// configured adapts a command that needs the settings, and prints their warnings first.
func (c *command) configured(run func(ctx context.Context, cfg *config.Config, operands []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, operands []string) error {
		cfg, err := config.Load(c.Environ, c.envFile)
		if err != nil {
			return err
		}
		c.warn(cfg.Warnings...)
		cfg.Warnings = nil
		return run(cmd.Context(), cfg, operands)
	}
}

func (c *command) warn(warnings ...string) {
	for _, warning := range warnings {
		fmt.Fprintln(c.Stderr, "warning:", warning)
	}
}

func required(cfg *config.Config) error {
	return errors.Join(cfg.RequireUsername(), cfg.RequireMetadata(), cfg.RequireWarehouse())
}

func (c *command) open(ctx context.Context, cfg *config.Config, logger *slog.Logger) (*Service, error) {
	if err := required(cfg); err != nil {
		return nil, err
	}
	return Open(ctx, Options{Config: cfg, Datasets: c.datasets, Logger: logger})
}

// start opens the service, and checks that it can answer for its user.
func (c *command) start(ctx context.Context, cfg *config.Config, logger *slog.Logger) (*Service, error) {
	service, err := c.open(ctx, cfg, logger)
	if err != nil {
		return nil, err
	}
	user := cfg.Username
	if cfg.IdentityFromToken() {
		user = ""
	}
	if err := service.Start(ctx, user); err != nil {
		service.Close()
		return nil, err
	}
	return service, nil
}

func (c *command) serve(ctx context.Context) error {
	cfg, err := config.Load(c.Environ, c.envFile)
	if err != nil {
		return err
	}
	// The collector must act before the limit, and does not count the program's own code.
	debug.SetMemoryLimit(config.ProcessMemory() / 5 * 4)
	logger := server.NewLogger(cfg, c.Stderr)
	service, err := c.start(ctx, cfg, logger)
	if err != nil {
		c.warn(cfg.Warnings...) // an ignored line may be the cause
		return err
	}
	defer service.Close()
	return server.Run(ctx, cfg, service, server.Streams{In: c.Stdin, Out: c.Stdout}, logger)
}
