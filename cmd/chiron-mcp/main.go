// Command chiron-mcp is the MCP server, linked with the demo's generated code.
// A real deployment builds its own with chiron-gen.
package main

import (
	"chiron-mcp/gen"
	"chiron-mcp/generator/serve"
)

func main() { serve.Main(gen.Datasets()...) }
