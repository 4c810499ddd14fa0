package server

import (
	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/config"
)

// checkArguments refuses arguments that are too large or too deeply nested. It
// calls parse only if their size, in bytes, is within the limit.
func checkArguments(size int, parse func() args.Document, limits config.Limits) error {
	if int64(size) > limits.ArgumentBytes {
		return call.Limitedf("The arguments are %d bytes, over the limit of %d (CHIRON_MCP_MAX_ARGUMENT_BYTES). Send fewer values.",
			size, limits.ArgumentBytes)
	}
	if parse().Depth > limits.ArgumentDepth {
		return call.Limitedf("The arguments nest more than %d deep (CHIRON_MCP_MAX_ARGUMENT_DEPTH). Follow the tool's input schema.",
			limits.ArgumentDepth)
	}
	return nil
}
