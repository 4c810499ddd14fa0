package server

import (
	"context"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/config"
)

// parsedCopies is about how many times their size arguments take once they are parsed, cleaned and lowered.
const parsedCopies = 16

// checkArguments refuses arguments that are too large or too deeply nested. It
// calls parse only if their size, in bytes, is within the limit.
func checkArguments(ctx context.Context, size int, parse func() args.Document, limits config.Limits) error {
	if int64(size) > limits.ArgumentBytes {
		return call.Limitedf("The arguments are %d bytes, over the limit of %d (CHIRON_MCP_MAX_ARGUMENT_BYTES). Send fewer values.",
			size, limits.ArgumentBytes)
	}
	if err := call.Reserve(ctx, int64(size)*parsedCopies); err != nil {
		return err
	}
	if parse().Depth > limits.ArgumentDepth {
		return call.Limitedf("The arguments nest more than %d deep (CHIRON_MCP_MAX_ARGUMENT_DEPTH). Follow the tool's input schema.",
			limits.ArgumentDepth)
	}
	return nil
}
