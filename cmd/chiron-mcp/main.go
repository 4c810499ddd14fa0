// Command chiron-mcp is the MCP server, linked with the demo's generated code.
// A real deployment builds its own with chiron-gen.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"chiron-mcp/gen"
	"chiron-mcp/internal/app"
	"chiron-mcp/internal/cli"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, app.Process{Args: os.Args[1:], Environ: os.Environ(), Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr})
	stop()
	os.Exit(status)
}

// run adds the command "demo" to those of every generated server.
func run(ctx context.Context, process app.Process) int {
	return app.Run(cli.WithCommands(ctx, demoCommand(process)), process, gen.Datasets()...)
}
