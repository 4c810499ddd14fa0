// Command chiron-mcp is the MCP server, linked with the demo's generated code.
// A real deployment builds its own with chiron-gen.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"chiron-mcp/gen"
	"chiron-mcp/generator/serve"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := run(ctx, serve.Process{Args: os.Args[1:], Environ: os.Environ(), Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr})
	stop()
	os.Exit(status)
}

// run adds the command "demo" to those of every generated server.
func run(ctx context.Context, process serve.Process) int {
	if len(process.Args) > 0 {
		switch process.Args[0] {
		case "demo":
			return runDemo(ctx, process)
		case "help", "-h", "-help", "--help":
			defer fmt.Fprint(process.Stdout, "\n"+demoUsage)
		}
	}
	return serve.Run(ctx, process, gen.Datasets()...)
}
