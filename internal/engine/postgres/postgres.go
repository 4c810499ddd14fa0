// Package postgres is the evaluator that compiles plans to SQL. It is the only
// package that talks to the warehouse. Identifiers come only from the catalog,
// values travel only as parameters, and every transaction is read-only and has a
// time limit.
//
// Its answers hold true counts, so that a cached one can serve any level.
package postgres

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/chiron/pgurl"
	"chiron-mcp/internal/engine"
)

// Options configures a [Warehouse].
type Options struct {
	URL          string
	SchemaPrefix string
	// Timeout bounds each statement, even if its client has gone.
	Timeout           time.Duration
	ConcurrentQueries int
	CacheBytes        int64
	// WorkMemory is PostgreSQL's work_mem, in bytes. Zero leaves the role's own.
	WorkMemory int64
}

// Warehouse is a pool of connections, and a cache of what they answered.
type Warehouse struct {
	options Options
	pool    *pgxpool.Pool
	turns   *turns
	cache   *engine.Cache
	marks   sync.Map // schema to knownMark
	layouts sync.Map // dataset id to *layout
}

// New prepares a warehouse. It does not connect until it is asked something.
func New(ctx context.Context, options Options) (*Warehouse, error) {
	config, err := pgurl.Parse(options.URL)
	if err != nil {
		return nil, err
	}
	// Unnamed statements are planned for their own parameters and search path,
	// and pass through PgBouncer.
	config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeExec
	// The spare connections let a cached answer pass while queries fill their turns.
	config.MaxConns = int32(options.ConcurrentQueries) + 2
	// A lost connection is found by using it, and the read is tried again.
	config.ShouldPing = func(context.Context, pgxpool.ShouldPingParams) bool { return false }
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	return &Warehouse{
		options: options, pool: pool,
		turns: newTurns(options.ConcurrentQueries), cache: engine.NewCache(options.CacheBytes),
	}, nil
}

// Close closes the connections.
func (w *Warehouse) Close() { w.pool.Close() }

// Ping checks that the warehouse can be reached.
func (w *Warehouse) Ping(ctx context.Context) error {
	return w.attempt(ctx, func() error { return w.pool.Ping(ctx) })
}

// attempt runs a read that should take no time, such as one of the catalogs.
func (w *Warehouse) attempt(ctx context.Context, read func() error) error {
	return explain(ctx, w.retrying(ctx, func() error { return pgurl.Promptly(ctx, read) }))
}

// retrying runs a read once more if its connection was lost, since the server may
// have restarted or another host taken over, or if it lost a deadlock.
func (w *Warehouse) retrying(ctx context.Context, read func() error) error {
	err := read()
	switch {
	case errors.Is(err, pgurl.ErrSilent):
		w.pool.Reset()
		return err
	case ctx.Err() != nil:
		return err
	case connectionLost(err):
		w.pool.Reset()
	case codeOf(err) != codeDeadlock:
		return err
	}
	return read()
}

// transact runs read in a transaction on the schema, when its turn comes.
func (w *Warehouse) transact(ctx context.Context, schema string, read func(pgx.Tx) error) error {
	return w.turns.run(ctx, func() error { return w.transactNow(ctx, schema, read) })
}

func (w *Warehouse) transactNow(ctx context.Context, schema string, read func(pgx.Tx) error) error {
	once := func(begin string) error {
		return w.retrying(ctx, func() error { return w.inTransaction(ctx, begin, read) })
	}
	begin := w.begin(schema)
	err := once(begin)
	// Parallel workers share their hash tables through /dev/shm, of which a container has 64 MB.
	if code := codeOf(err); code == codeDiskFull || code == codeOutOfMemory {
		err = once(begin + "; SET LOCAL max_parallel_workers_per_gather = 0")
	}
	return explain(ctx, err)
}

func (w *Warehouse) inTransaction(ctx context.Context, begin string, read func(pgx.Tx) error) error {
	var tx pgx.Tx
	err := pgurl.Promptly(ctx, func() (err error) {
		tx, err = w.pool.BeginTx(ctx, pgx.TxOptions{BeginQuery: begin})
		return err
	})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback(ctx) }() // after a commit it does nothing
	if err := read(tx); err != nil {
		return err
	}
	return tx.Commit(ctx)
}

// begin makes its settings for one transaction only, as PgBouncer needs.
func (w *Warehouse) begin(schema string) string {
	limit := w.options.Timeout.Milliseconds()
	sql := fmt.Sprintf("BEGIN READ ONLY; SET LOCAL search_path = %s; SET LOCAL statement_timeout = %d; %s", catalog.Quote(schema), limit, settings)
	// A wait for a lock ends before the call does, so that it is not taken for a slow query.
	sql += fmt.Sprintf("; SELECT set_config('lock_timeout', '%d', true) WHERE current_setting('lock_timeout') = '0'", limit*4/5)
	if w.options.WorkMemory > 0 {
		sql += fmt.Sprintf("; SET LOCAL work_mem = %d", min(max(w.options.WorkMemory>>10, 64), math.MaxInt32)) // in kB
	}
	return sql
}

// settings fix how values are written and read, whatever the server's defaults.
// They also suit the planner to analytic queries that run once, on data that is
// in memory or on flash: see docs/performance.md.
const settings = `SET LOCAL standard_conforming_strings = on; SET LOCAL extra_float_digits = 1; SET LOCAL DateStyle = ISO;
SET LOCAL jit = off; SET LOCAL random_page_cost = 1.1; SET LOCAL parallel_tuple_cost = 0.01`
