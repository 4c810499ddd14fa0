package memory

import (
	"context"

	"chiron-mcp/internal/query"
)

// Holds reports whether the index could answer a plan without loading anything.
func (e *Evaluator) Holds(ctx context.Context, plan *query.Plan) bool {
	parts, _ := e.index.acquire(e.load, needsOf(e.reader, plan).extracts)
	return parts != nil && e.admit(ctx, parts) == nil
}
