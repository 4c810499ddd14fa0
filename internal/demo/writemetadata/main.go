// Command writemetadata writes the demo's metadata to a SQLite file, from which
// gen/ is generated.
package main

import (
	"context"
	"fmt"
	"os"

	"chiron-mcp/internal/demo"
)

func main() {
	if len(os.Args) != 2 {
		fmt.Fprintln(os.Stderr, "usage: writemetadata FILE")
		os.Exit(2)
	}
	if err := demo.Deployment(0).WriteMetadata(context.Background(), os.Args[1]); err != nil {
		fmt.Fprintf(os.Stderr, "writemetadata: cannot write %s: %v\n", os.Args[1], err)
		os.Exit(1)
	}
}
