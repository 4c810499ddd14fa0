package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/query"
)

// How text is ordered, folded and matched by a pattern is the warehouse's own affair.
// Another evaluator asks it, and reads no table by doing so.

// Collate gives each of some distinct texts its place in the warehouse's order, from 0.
func (r *Reader) Collate(ctx context.Context, texts []string) ([]int32, error) {
	b := r.Aside().build(nil)
	return collectOne(ctx, b, "SELECT ARRAY(SELECT (row_number() OVER (ORDER BY text) - 1)::integer FROM unnest("+
		b.bind(texts, "text[]")+") WITH ORDINALITY given (text, n) ORDER BY n)", pgx.RowTo[[]int32])
}

// Matching lists the places of the texts that pass one of a match's patterns, code ranges or tests in any case.
func (r *Reader) Matching(ctx context.Context, texts []string, match *query.Match) ([]int32, error) {
	b := r.Aside().build(nil)
	passes := b.match(query.Const{Value: query.TextValue("")}, &query.Match{
		Patterns: match.Patterns, AnyCase: match.AnyCase, Contains: match.Contains, StartsWith: match.StartsWith, Ranges: match.Ranges,
	}, value{main: "text"})
	return collectOne(ctx, b, "SELECT ARRAY(SELECT (n - 1)::integer FROM unnest("+
		b.bind(texts, "text[]")+") WITH ORDINALITY given (text, n) WHERE "+passes+")", pgx.RowTo[[]int32])
}
