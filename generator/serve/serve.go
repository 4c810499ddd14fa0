// Package serve is the entry point of a generated server:
//
//	func main() { serve.Main(gen.Datasets()...) }
//
// Settings come from the CHIRON_MCP_* environment variables.
package serve

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/app"
)

// Main runs the command line on the datasets, and exits.
func Main(datasets ...kit.Dataset) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	process := app.Process{Args: os.Args[1:], Environ: os.Environ(), Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	status := app.Run(ctx, process, datasets...)
	stop()
	os.Exit(status)
}
