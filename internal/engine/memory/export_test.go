package memory

import (
	"context"
	"time"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/query"
)

// Holds reports whether the index could answer a plan without loading anything.
func (e *Evaluator) Holds(ctx context.Context, plan *query.Plan) bool {
	parts, _ := e.index.acquire(e.load, needsOf(e.reader, plan).extracts)
	return parts != nil && e.admit(ctx, parts) == nil
}

// AsIfLarge has the index treat every subject as one with many records, and every dictionary as large, until undo is called.
func AsIfLarge() (undo func()) {
	pairs, leaf, small := pairsBeforeSorting, leafRecords, smallDictionaryBytes
	pairsBeforeSorting, leafRecords, smallDictionaryBytes = 0, 1, 0
	return func() { pairsBeforeSorting, leafRecords, smallDictionaryBytes = pairs, leaf, small }
}

// Steps answers a plan that the index supports, and counts the steps that it takes.
func (e *Evaluator) Steps(ctx context.Context, bound access.Plan) (answer query.Answer, steps int64, err error) {
	parts := e.await(ctx, bound.Query(), needsOf(e.reader, bound.Query()).extracts)
	err = e.run(ctx, bound.Query(), parts, func(r *run) {
		answer = r.answer()
		steps = r.steps.Load()
	})
	return answer, steps, err
}

// CheckPausesEvery has the index look for commits that often, until undo is called.
func CheckPausesEvery(pause time.Duration) (undo func()) {
	usual := pauseCheck
	pauseCheck = pause
	return func() { pauseCheck = usual }
}
