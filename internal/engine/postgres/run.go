package postgres

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/query"
)

// Supports implements [engine.Evaluator]: SQL can answer any plan.
func (r *Reader) Supports(*query.Plan) bool { return true }

// Run implements [engine.Evaluator].
func (r *Reader) Run(ctx context.Context, bound access.Plan) ([]query.Frame, error) {
	plan := bound.Query()
	// Stages are costly, so the breakdowns that need them share one statement.
	// Otherwise each has its own, which another question may find in the cache.
	if b := r.compile(plan, plan.Breakdowns, holding{}); b.hashJoins {
		return b.frames(ctx)
	}
	frames, probes := make([]query.Frame, len(plan.Breakdowns)), probes{}
	for i := range plan.Breakdowns {
		var err error
		if frames[i], err = r.frame(ctx, plan, &plan.Breakdowns[i], probes); err != nil {
			return nil, err
		}
	}
	return frames, nil
}

// frame answers one breakdown, by a shortcut if one fits it.
func (r *Reader) frame(ctx context.Context, plan *query.Plan, breakdown *query.Breakdown, probes probes) (query.Frame, error) {
	for _, shortcut := range []func(context.Context, *query.Plan, *query.Breakdown) (*query.Frame, error){r.generated, r.distinctValues} {
		if frame, err := shortcut(ctx, plan, breakdown); err != nil {
			return query.Frame{}, err
		} else if frame != nil {
			return *frame, nil
		}
	}
	held, err := probes.holding(ctx, r, plan, breakdown)
	if err != nil {
		return query.Frame{}, err
	}
	frames, err := r.compile(plan, []query.Breakdown{*breakdown}, held).frames(ctx)
	if err != nil {
		return query.Frame{}, err
	}
	return frames[0], nil
}

// compiled is the statement that answers some breakdowns.
type compiled struct {
	*builder
	breakdowns []query.Breakdown
	queries    []string // of each one's cells
}

func (r *Reader) compile(plan *query.Plan, breakdowns []query.Breakdown, held holding) compiled {
	c := compiled{builder: r.build(plan), breakdowns: breakdowns}
	for i := range breakdowns {
		c.queries = append(c.queries, c.cells(&breakdowns[i], held))
	}
	return c
}

func (c compiled) frames(ctx context.Context) ([]query.Frame, error) {
	if c.err != nil {
		return nil, c.err
	}
	numbered := make([]string, len(c.queries))
	for i, cells := range c.queries {
		numbered[i] = fmt.Sprintf("SELECT %d, * FROM (%s) cells", i, cells)
	}
	statement := c.statement(strings.Join(numbered, "\nUNION ALL ") + " ORDER BY 1, 2")
	return cached(ctx, c.reader, []any{statement}, func(ctx context.Context, tx pgx.Tx) ([]query.Frame, error) {
		frames := make([]query.Frame, len(c.breakdowns))
		var i, position int
		var encoded []*string
		_, err := pgx.ForEachRow(statement.query(ctx, tx), []any{&i, &position, &encoded}, func() error {
			if position < 0 {
				frames[i].Truncated = true
				return nil
			}
			cell, err := decodeCell(&c.breakdowns[i], encoded)
			frames[i].Cells = append(frames[i].Cells, cell)
			return err
		})
		return frames, err
	})
}

// CheckPattern has PostgreSQL compile a regular expression.
func (r *Reader) CheckPattern(ctx context.Context, pattern string) error {
	b := r.build(nil)
	_, err := collectOne(ctx, b, "SELECT '' ~ "+b.bind(pattern, "text"), pgx.RowTo[bool])
	return err
}
