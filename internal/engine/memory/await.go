package memory

import (
	"context"
	"errors"
	"time"

	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

// await returns the parts for a plan's extracts, fit to answer the call, or nil if SQL should answer.
// It starts to load those that are missing, and waits for them if that is quicker than the plan's SQL.
func (e *Evaluator) await(ctx context.Context, plan *query.Plan, extracts []postgres.Extract) map[name]*part {
	// An edit can spoil the parts that are held, and then those that are loaded in their place.
	for range 2 {
		parts, missing := e.index.acquire(e.load, extracts)
		if parts == nil {
			if !e.fetch(ctx, plan, extracts, missing) {
				return nil
			}
			parts, _ = e.index.acquire(e.load, extracts)
		}
		if parts == nil {
			continue
		}
		err := e.admit(ctx, parts)
		if err == nil {
			return parts
		}
		if !errors.Is(err, errEdited) {
			return nil
		}
	}
	return nil
}

// fetch has some extracts loaded. It reports whether it waited until that ended.
func (e *Evaluator) fetch(ctx context.Context, plan *query.Plan, extracts, missing []postgres.Extract) bool {
	if missing == nil {
		return false
	}
	patience := e.patience(ctx, plan, missing)
	x := e.index
	x.mu.Lock()
	tasks := x.request(e.load, extracts, true)
	x.mu.Unlock()
	if patience <= 0 {
		x.addWaiters(nil, 0)
		return false
	}
	x.addWaiters(tasks, 1)
	defer x.addWaiters(tasks, -1)
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for _, t := range tasks {
		select {
		case <-t.done:
		case <-ctx.Done():
			return false
		}
	}
	return true
}

// addWaiters changes how many calls wait for some tasks, and starts those that should now run.
func (x *Index) addWaiters(tasks []*task, change int) {
	x.mu.Lock()
	defer x.mu.Unlock()
	for _, t := range tasks {
		t.waiters += change
	}
	x.dispatch()
}

// patience is how long a plan should wait for some extracts: not at all if SQL is quicker.
func (e *Evaluator) patience(ctx context.Context, plan *query.Plan, missing []postgres.Extract) time.Duration {
	if e.reader.InTransaction() {
		return 0
	}
	var tables []string
	for _, extract := range missing {
		tables = append(tables, extract.Tables()...)
	}
	loading, querying, err := e.reader.Estimate(ctx, tables, plan)
	if err != nil || loading > max(querying, e.index.options.Patience) {
		return 0
	}
	// The estimates may be far out, so the wait is long, but it leaves SQL half of the call's time.
	patience := max(e.index.options.Patience, time.Second+8*loading)
	if deadline, has := ctx.Deadline(); has {
		patience = min(patience, time.Until(deadline)/2)
	}
	return patience
}
