package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/query"
)

// generated answers a breakdown with one of the statements that sqlc compiled for
// the dataset: its number of subjects, or a concept's commonest values or range.
// They read everybody, so they serve only a caller who may see everybody. It gives
// nil if none fits.
func (r *Reader) generated(ctx context.Context, plan *query.Plan, breakdown *query.Breakdown) (*query.Frame, error) {
	if !isEverybody(plan) || breakdown.Funnel || breakdown.Digest != nil || breakdown.Records != nil || breakdown.Collated {
		return nil, nil
	}
	exprs := breakdown.Exprs()
	if len(exprs)+len(joinsOf(breakdown)) == 0 {
		return cached(ctx, r, []any{"subjects"}, func(ctx context.Context, tx pgx.Tx) (*query.Frame, error) {
			count, err := r.queries.SubjectCount(ctx, tx)
			return &query.Frame{Cells: []query.Cell{{Subjects: count}}}, err
		})
	}
	join, ok := onlyJoin(breakdown)
	if !ok || len(exprs) != 1 {
		return nil, nil
	}
	field, ok := exprs[0].(query.Field)
	prefilter, isFor := join.Keep.(query.For)
	// The generator cannot know that an ontology is stored with a hierarchy.
	if !ok || field.Concept.Hierarchy || join.Keep != nil && (!isFor || prefilter.Concept != field.Concept || field.Concept.Prefilter.Hierarchy) {
		return nil, nil
	}
	var wanted *string
	if isFor {
		wanted = &prefilter.Value
	}
	values, bounds := r.queries.Values[field.Concept.ID], r.queries.Ranges[field.Concept.ID]
	switch summary := breakdown.Summary; {
	case summary == nil && values != nil && field == query.Listed(field.Concept) && breakdown.Labelled && breakdown.Subjects && breakdown.Limit > 0 && !breakdown.KeepFirst:
		return cached(ctx, r, []any{"values", field.Concept.ID, prefilter.Value, breakdown.Limit}, func(ctx context.Context, tx pgx.Tx) (*query.Frame, error) {
			found, err := values(ctx, tx, wanted, int32(breakdown.Limit)+1)
			frame := &query.Frame{Truncated: len(found) > breakdown.Limit}
			for _, value := range found[:min(len(found), breakdown.Limit)] {
				frame.Cells = append(frame.Cells, query.Cell{Labels: []query.Value{decodeMain(field.Kind(), &value.Value)}, Subjects: value.SubjectCount})
			}
			return frame, err
		})
	case summary != nil && bounds != nil && !breakdown.Subjects && !summary.Count && !summary.Mean && !summary.Spread:
		return cached(ctx, r, []any{"range", field.Concept.ID, prefilter.Value}, func(ctx context.Context, tx pgx.Tx) (*query.Frame, error) {
			found, err := bounds(ctx, tx, wanted)
			summary := &query.Summary{}
			if found.Min != "" {
				summary.Min, summary.Max = decodeMain(field.Kind(), &found.Min), decodeMain(field.Kind(), &found.Max)
			}
			return &query.Frame{Cells: []query.Cell{{Summary: summary}}}, err
		})
	}
	return nil, nil
}
