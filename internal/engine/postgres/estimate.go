package postgres

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// These rates were measured on two cores. Only their ratio decides anything, and that varies less between machines.
const (
	// timePerRow is what copying a row takes, on two connections.
	timePerRow = 200 * time.Nanosecond
	// timePerCost is what a statement takes for each unit of the planner's cost.
	timePerCost = 8 * time.Microsecond
	// quickLoad is a time for copying that is not worth weighing against SQL.
	quickLoad = 20 * time.Millisecond
)

// rowsSQL guesses the rows of some tables. One that has no statistics is taken to have 100 in a page.
const rowsSQL = `SELECT COALESCE(sum(CASE WHEN c.reltuples > 0 AND c.relpages > 0 THEN c.reltuples / c.relpages ELSE 100 END
	* pg_relation_size(c.oid) / current_setting('block_size')::int), 0)::float8
FROM unnest($1::text[]) wanted (name) JOIN pg_class c ON c.oid = to_regclass(wanted.name)`

// Estimate guesses how long it would take to copy some tables, and to answer a plan by SQL. It
// reads no row. The second is 0 where the first is negligible.
func (r *Reader) Estimate(ctx context.Context, tables []string, plan *query.Plan) (copying, querying time.Duration, err error) {
	quoted := make([]string, len(tables))
	for i, table := range tables {
		quoted[i] = catalog.Quote(table)
	}
	_, err = r.transact(ctx, "SET LOCAL lock_timeout = '100ms'", func(t *transaction) error {
		var rows float64
		if err := t.QueryRow(ctx, rowsSQL, quoted).Scan(&rows); err != nil {
			return err
		}
		copying = time.Duration(rows) * timePerRow
		if copying < quickLoad || isLookup(plan) {
			return nil
		}
		cost, err := r.cost(ctx, t, plan)
		querying = time.Duration(min(cost, 1e12)) * timePerCost
		return err
	})
	return copying, querying, err
}

// isLookup reports whether a plan asks only for concepts' distinct values or ranges, which SQL reads from its indexes.
func isLookup(plan *query.Plan) bool {
	return plan.Steps == nil && plan.Table == nil && !slices.ContainsFunc(plan.Breakdowns, func(b query.Breakdown) bool {
		join, single := onlyJoin(&b)
		summarises := b.Summary != nil && (b.Summary.Count || b.Summary.Mean || b.Summary.Spread)
		return !single || join.Keep != nil || b.Subjects || b.Records != nil || summarises
	})
}

func (r *Reader) cost(ctx context.Context, tx pgx.Tx, plan *query.Plan) (float64, error) {
	compiled := r.compile(plan, holding{})
	if compiled.err != nil {
		return 0, compiled.err
	}
	statement := compiled.whole()
	statement.SQL = "EXPLAIN (FORMAT JSON) " + statement.SQL
	type explained struct {
		Plan struct {
			Cost float64 `json:"Total Cost"`
		}
	}
	found, err := pgx.CollectExactlyOneRow(statement.query(ctx, tx), pgx.RowTo[[1]explained])
	return found[0].Plan.Cost, err
}
