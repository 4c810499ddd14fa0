// This command is an MCP server for the datasets under gen/.
// The file is yours to edit: chiron-gen writes it only where there is none.
package main

import (
	"chiron-mcp/generator/serve"
	"chiron-server/gen"
)

func main() {
	serve.Main(gen.Datasets()...)
}
