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
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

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
	// Now defaults to [time.Now].
	Now func() time.Time
}

// Warehouse is a pool of connections, and a cache of what they answered.
type Warehouse struct {
	options Options
	pool    *pgxpool.Pool
	turns   *turns
	cache   *engine.Cache
	// lasting is the cache of [Reader.Remember].
	lasting  *engine.Cache
	timeline *timeline
	marks    sync.Map // schema to knownMark
	layouts  sync.Map // dataset id to *layout
}

const lastingBytes = 16 << 20

// New prepares a warehouse. It does not connect until it is asked something.
func New(ctx context.Context, options Options) (*Warehouse, error) {
	config, err := pgurl.Parse(options.URL)
	if err != nil {
		return nil, err
	}
	// Unnamed statements are planned for their own parameters and search path,
	// and pass through PgBouncer.
	config.ConnConfig.DefaultQueryExecMode = pgx.QueryExecModeExec
	// The spare connections let the index load, check and answer while queries fill their turns.
	config.MaxConns = int32(options.ConcurrentQueries) + 4
	// A lost connection is found by using it, and the read is tried again.
	config.ShouldPing = func(context.Context, pgxpool.ShouldPingParams) bool { return false }
	pool, err := pgxpool.NewWithConfig(ctx, config)
	if err != nil {
		return nil, err
	}
	return &Warehouse{
		options: options, pool: pool, timeline: newTimeline(options.Now),
		turns: newTurns(options.ConcurrentQueries), cache: engine.NewCache(options.CacheBytes), lasting: engine.NewCache(lastingBytes),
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
