package postgres

import (
	"context"
	"fmt"
	"math"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/chiron/pgurl"
)

// transaction reads one schema as it was in one era.
type transaction struct {
	pgx.Tx
	era *Era
}

// settings fix how values are written and read, whatever the server's defaults.
// They also suit the planner to analytic queries that run once, on data that is
// in memory or on flash: see CONTRIBUTING.md.
const settings = `SET LOCAL standard_conforming_strings = on; SET LOCAL extra_float_digits = 1; SET LOCAL DateStyle = ISO;
SET LOCAL jit = off; SET LOCAL random_page_cost = 1.1; SET LOCAL parallel_tuple_cost = 0.01`

// begin makes its settings for one transaction only, as PgBouncer needs. More, unless empty, holds further ones.
func (w *Warehouse) begin(ctx context.Context, schema, more string) (*transaction, error) {
	limit := w.options.Timeout.Milliseconds()
	begin := fmt.Sprintf("BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY; SET LOCAL search_path = %s; SET LOCAL statement_timeout = %d; %s; %s",
		catalog.Quote(schema), limit, settings, more)
	if w.options.WorkMemory > 0 {
		begin += fmt.Sprintf("; SET LOCAL work_mem = %d", min(max(w.options.WorkMemory>>10, 64), math.MaxInt32)) // in kB
	}
	// The first query takes the snapshot. A wait for a lock ends before the call does, so that it is not taken for a slow query.
	first := fmt.Sprintf(`SELECT %s, pg_is_in_recovery(),
	CASE WHEN current_setting('lock_timeout') = '0' THEN set_config('lock_timeout', '%d', true) END; SAVEPOINT unlocked`, positionSQL, limit*4/5)

	ctx, cancel := context.WithTimeout(ctx, w.options.Timeout)
	defer cancel()
	t := &transaction{}
	err := pgurl.Promptly(ctx, func() (err error) {
		t.Tx, err = w.pool.BeginTx(ctx, pgx.TxOptions{BeginQuery: begin})
		if err != nil {
			return err
		}
		t.era, err = w.timeline.observe(ctx, func() (string, bool, error) {
			results, err := t.Conn().PgConn().Exec(ctx, first).ReadAll()
			if err != nil {
				return "", false, err
			}
			row := results[0].Rows[0]
			return string(row[0]), string(row[1]) == "t", nil
		})
		if err != nil {
			t.end(ctx)
		}
		return err
	})
	return t, err
}

// end gives the connection back. Nothing was written, so a failure loses nothing.
func (t *transaction) end(ctx context.Context) { _ = t.Rollback(ctx) }

// unlock gives up the locks that were taken since the transaction began, and undoes any later settings or failure.
func (t *transaction) unlock(ctx context.Context) error {
	_, err := t.Exec(ctx, "ROLLBACK TO unlocked")
	return err
}

// run runs queries. Parallel workers share their hash tables through /dev/shm, of which
// a container has 64 MB, so queries that find no room are tried again without workers.
func (t *transaction) run(ctx context.Context, queries func(pgx.Tx) error) error {
	err := queries(t.Tx)
	if code := codeOf(err); code != codeDiskFull && code != codeOutOfMemory {
		return err
	}
	if _, err := t.Exec(ctx, "ROLLBACK TO unlocked; SET LOCAL max_parallel_workers_per_gather = 0"); err != nil {
		return err
	}
	return queries(t.Tx)
}

// A snapshot does not protect against a table being emptied, rewritten or renamed.
// But pg_class is as it was, while the functions tell what is.
const unmovedSQL = `SELECT to_regnamespace($1)::oid IS NOT DISTINCT FROM $2 AND NOT EXISTS (SELECT FROM pg_class
	WHERE relnamespace = $2 AND relkind = 'r'
	AND (relfilenode IS DISTINCT FROM pg_relation_filenode(oid) OR to_regclass($1 || '.' || quote_ident(relname))::oid IS DISTINCT FROM oid))`

// checkUnmoved makes sure that the transaction has read the load's schema, and the tables of its own snapshot.
func (r *Reader) checkUnmoved(ctx context.Context, t *transaction) error {
	var same bool
	err := t.QueryRow(ctx, unmovedSQL, catalog.Quote(r.schema), r.load.schema).Scan(&same)
	if err == nil && !same {
		return ErrChanged
	}
	return err
}

// transact runs read in a transaction of its own, and returns that one's era.
func (r *Reader) transact(ctx context.Context, settings string, read func(*transaction) error) (era *Era, err error) {
	err = r.warehouse.retrying(ctx, func() error {
		t, err := r.warehouse.begin(ctx, r.schema, settings)
		if err != nil {
			return err
		}
		defer t.end(ctx)
		era = t.era
		return read(t)
	})
	return era, err
}
