package postgres

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// Supports implements [engine.Evaluator]: SQL can answer any plan.
func (r *Reader) Supports(*query.Plan) bool { return true }

// Run implements [engine.Evaluator].
func (r *Reader) Run(ctx context.Context, bound access.Plan) (query.Answer, error) {
	plan := bound.Query()
	// Stages are costly, so the breakdowns that need them share one statement, as do those beside a table.
	// Otherwise each has its own, which another question may find in the cache.
	whole := r.compile(plan, holding{})
	if whole.hashJoins || plan.Table != nil {
		return whole.answer(ctx)
	}
	frames, probes := make([]query.Frame, len(plan.Breakdowns)), probes{}
	for i := range plan.Breakdowns {
		var err error
		frames[i], err = r.frame(ctx, plan, &plan.Breakdowns[i], probes)
		if err != nil {
			return query.Answer{}, err
		}
	}
	return query.Answer{Frames: frames}, nil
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
	answer, err := r.compile(new(plan.With(*breakdown)), held).answer(ctx)
	if err != nil {
		return query.Frame{}, err
	}
	return answer.Frames[0], nil
}

// compiled is the one statement that answers a plan.
type compiled struct {
	*builder
	// queries has the query of each breakdown's cells, and then that of any table.
	queries []string
}

func (r *Reader) compile(plan *query.Plan, held holding) compiled {
	c := compiled{builder: r.build(plan)}
	for i := range plan.Breakdowns {
		c.queries = append(c.queries, c.cells(&plan.Breakdowns[i], held))
	}
	if plan.Table != nil {
		c.queries = append(c.queries, c.tabulated(plan.Table))
	}
	return c
}

func (c compiled) whole() statement {
	numbered := make([]string, len(c.queries))
	for i, cells := range c.queries {
		numbered[i] = fmt.Sprintf("SELECT %d, * FROM (%s) cells", i, cells)
	}
	return c.statement(strings.Join(numbered, "\nUNION ALL ") + " ORDER BY 1, 2")
}

func (c compiled) answer(ctx context.Context) (query.Answer, error) {
	if c.err != nil {
		return query.Answer{}, c.err
	}
	statement := c.whole()
	return cached(ctx, c.reader, []any{statement}, func(ctx context.Context, tx pgx.Tx) (query.Answer, error) {
		return decodeAnswer(ctx, c.plan, statement.query(ctx, tx))
	})
}

func decodeAnswer(ctx context.Context, plan *query.Plan, rows pgx.Rows) (query.Answer, error) {
	frames := make([]query.Frame, len(plan.Breakdowns))
	decoder := tableDecoder{asked: plan.Table, room: call.NewRoom(ctx)}
	cells, cellBytes := call.NewRoom(ctx), int64(0)
	var i, position int
	var literal string
	var array arrayReader
	_, err := pgx.ForEachRow(rows, []any{&i, &position, &literal}, func() error {
		encoded := array.read(literal)
		switch {
		case i == len(frames):
			return decoder.decode(position, encoded)
		case position < 0:
			frames[i].Truncated = true
		default:
			frames[i].Cells = append(frames[i].Cells, decodeCell(&plan.Breakdowns[i], encoded))
			cellBytes += int64(len(literal) + decodedTextBytes*len(encoded))
		}
		return cells.Fit(cellBytes)
	})
	if err != nil {
		return query.Answer{}, err
	}
	return query.Answer{Frames: frames, Table: decoder.table}, nil
}

// CheckPattern has PostgreSQL compile a regular expression.
func (r *Reader) CheckPattern(ctx context.Context, pattern string) error {
	b := r.Aside().build(nil)
	_, err := collectOne(ctx, b, "SELECT '' ~ "+b.bind(pattern, "text"), pgx.RowTo[bool])
	return err
}
