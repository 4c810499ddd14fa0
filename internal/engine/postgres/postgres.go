// Package postgres is the evaluator that compiles plans to SQL. It is the only
// package that talks to the warehouse. Identifiers come only from the catalog,
// values travel only as parameters, and every transaction is read-only and has a
// time limit.
//
// Its answers hold true counts, so that a cached one can serve any level.
package postgres

import (
	"context"
	"fmt"
	"strconv"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/chiron/pgurl"
	"chiron-mcp/internal/engine/cache"
)

// queueTime is how long a query waits for its turn before it is refused.
const queueTime = 5 * time.Second

// Options configures a [Warehouse].
type Options struct {
	URL          string
	SchemaPrefix string
	// Timeout bounds each statement, even if its client has gone.
	Timeout           time.Duration
	ConcurrentQueries int
	CacheBytes        int64
}

// Warehouse is a pool of connections, and a cache of what they answered.
type Warehouse struct {
	options Options
	pool    *pgxpool.Pool
	turns   chan struct{}
	cache   *cache.Cache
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
		turns: make(chan struct{}, options.ConcurrentQueries), cache: cache.New(options.CacheBytes),
	}, nil
}

// Close closes the connections.
func (w *Warehouse) Close() { w.pool.Close() }

// Ping checks that the warehouse can be reached.
func (w *Warehouse) Ping(ctx context.Context) error {
	return w.attempt(ctx, func() error { return w.pool.Ping(ctx) })
}

// attempt runs a read, and once more if its connection was lost: the server may
// have restarted, or another host may have taken over.
func (w *Warehouse) attempt(ctx context.Context, read func() error) error {
	err := read()
	if ctx.Err() == nil && connectionLost(err) {
		w.pool.Reset()
		err = read()
	}
	return explain(ctx, err)
}

// transact runs read in a transaction on the schema, when its turn comes.
func (w *Warehouse) transact(ctx context.Context, schema string, read func(pgx.Tx) error) error {
	patience := time.NewTimer(queueTime)
	defer patience.Stop()
	select {
	case w.turns <- struct{}{}:
		defer func() { <-w.turns }()
	case <-ctx.Done():
		return ctx.Err()
	case <-patience.C:
		return call.Limitedf("The server is already running its limit of %d queries at once. Try again shortly.", cap(w.turns))
	}
	options := pgx.TxOptions{BeginQuery: w.begin(schema)}
	return w.attempt(ctx, func() error { return pgx.BeginTxFunc(ctx, w.pool, options, read) })
}

// begin makes its settings for one transaction only, as PgBouncer needs.
func (w *Warehouse) begin(schema string) string {
	return fmt.Sprintf("BEGIN READ ONLY; SET LOCAL search_path = %s; SET LOCAL statement_timeout = %s; %s",
		catalog.Quote(schema), strconv.FormatInt(w.options.Timeout.Milliseconds(), 10), settings)
}

// settings fix how values are written and read, whatever the server's defaults.
// They also suit the planner to analytic queries that run once, on data that is
// in memory or on flash: see docs/performance.md.
const settings = `SET LOCAL standard_conforming_strings = on; SET LOCAL extra_float_digits = 1; SET LOCAL DateStyle = ISO;
SET LOCAL jit = off; SET LOCAL work_mem = '64MB'; SET LOCAL random_page_cost = 1.1; SET LOCAL parallel_tuple_cost = 0.01`
