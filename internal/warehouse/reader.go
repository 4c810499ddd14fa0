package warehouse

import (
	"context"
	"crypto/sha256"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/cache"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/inventory"
	"chiron-mcp/internal/metadata"
)

// Reader answers one call, from one load of one dataset.
type Reader struct {
	// Catalog is the dataset with each ontology in the form that this load has.
	Catalog *catalog.Dataset
	// Unstored is what the catalog has and this load lacks.
	Unstored catalog.Unserved

	warehouse *Warehouse
	layout    *layout
	queries   kit.Queries
	schema    string
	load      loadMark
	today     time.Time
}

// loadMark tells one state of a schema from another. The ETL's log alone would
// not, because an ETL can run without logging.
type loadMark struct {
	schema   uint32 // the oid, new at every full load
	shape    string // changes with a table's columns, and when it is truncated
	contents string // changes with writes: on a standby, with any commit
	logRow   int64
}

const loadMarkSQL = `
SELECT n.oid, concat(count(c.oid), '/', sum(c.relnatts), '/', sum(c.relfilenode::bigint)),
	concat(sum(pg_stat_get_tuples_inserted(c.oid) + pg_stat_get_tuples_updated(c.oid) + pg_stat_get_tuples_deleted(c.oid)),
		'/', pg_last_xact_replay_timestamp())
FROM pg_namespace n LEFT JOIN pg_class c ON c.relnamespace = n.oid AND c.relkind = 'r'
WHERE n.nspname = $1::name GROUP BY n.oid`

// CheckUndisturbed refuses what was read if an ETL without staging ran, or
// began, between two looks at its log.
func CheckUndisturbed(dataset string, before, after *metadata.Load) error {
	if err := checkLoad(dataset, after); err != nil {
		return err
	}
	if after != nil && !after.Staging && (before == nil || before.RowID != after.RowID) {
		return errReloaded
	}
	return nil
}

func checkLoad(dataset string, last *metadata.Load) error {
	if last != nil && !last.Completed && !last.Staging {
		return call.Unavailablef("Dataset '%s' is half loaded: an ETL without staging is under way or has crashed. "+
			"Wait for it to complete, or run it again.", dataset)
	}
	return nil
}

// Open finds the dataset's current load. Last is the ETL's last run, or nil.
func (w *Warehouse) Open(ctx context.Context, dataset *kit.Dataset, last *metadata.Load) (*Reader, error) {
	if err := checkLoad(dataset.Catalog.ID, last); err != nil {
		return nil, err
	}
	r := &Reader{warehouse: w, queries: dataset.Queries, today: w.options.Now()}
	r.schema = inventory.SchemaName(w.options.SchemaPrefix, dataset.Catalog)
	if last != nil {
		r.load.logRow = last.RowID
	}
	err := w.attempt(ctx, func() error {
		rows, _ := w.pool.Query(ctx, loadMarkSQL, r.schema)
		_, err := pgx.ForEachRow(rows, []any{&r.load.schema, &r.load.shape, &r.load.contents}, func() error { return nil })
		return err
	})
	if err != nil {
		return nil, err
	}
	if r.load.schema == 0 {
		return nil, call.Unavailablef("Dataset '%s' is not loaded: the warehouse has no schema '%s'. "+
			"Run its ETL, or check CHIRON_MCP_SCHEMA_PREFIX.", dataset.Catalog.ID, r.schema)
	}
	if r.layout, err = w.layoutOf(ctx, dataset.Catalog, r.schema, r.load); err != nil {
		return nil, err
	}
	r.Catalog, r.Unstored = r.layout.catalog, r.layout.unstored
	if reason := r.Unstored.Collections[r.Catalog.Root.ID]; reason != "" {
		return nil, call.Unavailablef("Dataset '%s' is not loaded: %s", dataset.Catalog.ID, reason)
	}
	return r, nil
}

// read runs queries, and then makes sure that no other schema took the name meanwhile.
func (r *Reader) read(ctx context.Context, queries func(pgx.Tx) error) error {
	return r.warehouse.transact(ctx, r.schema, func(tx pgx.Tx) error {
		if err := queries(tx); err != nil {
			return err
		}
		var same bool
		err := tx.QueryRow(ctx, "SELECT EXISTS (SELECT FROM pg_namespace WHERE oid = $1::oid AND nspname = $2::name)", r.load.schema, r.schema).Scan(&same)
		if err == nil && !same {
			return errReloaded
		}
		return err
	})
}

// cached answers a question once for each load. The question must hold all
// that decides the answer, the test of visible subjects above all. The answer
// is shared between calls and must not be changed.
func cached[T any](ctx context.Context, r *Reader, question []any, ask func(context.Context, pgx.Tx) (T, error)) (T, error) {
	key := sha256.Sum256(fmt.Appendf(nil, "%T %q %#v %#v", ask, r.schema, r.load, question))
	return cache.Get(ctx, r.warehouse.cache, key, func(ctx context.Context) (answer T, err error) {
		err = r.read(ctx, func(tx pgx.Tx) error {
			answer, err = ask(ctx, tx)
			return err
		})
		return answer, err
	})
}

// collect runs a composed statement through the cache. Its text and parameters
// hold the visible subjects and today's date, so they are the whole question.
func collect[T any](ctx context.Context, b *builder, sql string, scan pgx.RowToFunc[T]) ([]T, error) {
	if b.err != nil {
		return nil, b.err
	}
	return cached(ctx, b.reader, append([]any{sql}, b.args...), func(ctx context.Context, tx pgx.Tx) ([]T, error) {
		rows, _ := tx.Query(ctx, sql, b.args...)
		return pgx.CollectRows(rows, scan)
	})
}

// collectOne is [collect] for a statement that gives exactly one row.
func collectOne[T any](ctx context.Context, b *builder, sql string, scan pgx.RowToFunc[T]) (row T, err error) {
	rows, err := collect(ctx, b, sql, scan)
	if err != nil {
		return row, err
	}
	return rows[0], nil
}
