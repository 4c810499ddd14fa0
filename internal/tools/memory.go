package tools

import (
	"context"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// What a cell takes once it has been released, ordered and labelled, beside what the evaluator counted for it.
const (
	releasedCellBytes    = 250
	releasedSummaryBytes = 200
)

// withinMemory lets a plan's table be refused before it is read, if the call could never hold it.
func withinMemory(ctx context.Context, plan query.Plan) query.Plan {
	if plan.Table == nil {
		return plan
	}
	bounded := *plan.Table
	bounded.MaxBytes = call.MostMemory(ctx)
	plan.Table = &bounded
	return plan
}

// reserveRelease makes room for what a tool makes of an evaluator's answer.
func reserveRelease(ctx context.Context, answer query.Answer) error {
	var bytes int64
	if answer.Table != nil {
		bytes = answer.Table.Bytes() // a study sorts copies of its columns
	}
	for _, frame := range answer.Frames {
		bytes += int64(len(frame.Cells)) * releasedCellBytes
		if len(frame.Cells) > 0 && frame.Cells[0].Summary != nil {
			bytes += int64(len(frame.Cells)) * releasedSummaryBytes
		}
	}
	return call.Reserve(ctx, bytes)
}
