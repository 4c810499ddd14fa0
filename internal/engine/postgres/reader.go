package postgres

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/engine"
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
}

// Open finds the dataset's current load. Last is the ETL's last run, or nil.
func (w *Warehouse) Open(ctx context.Context, dataset *kit.Dataset, last *metadata.Load) (*Reader, error) {
	if err := checkLoad(dataset.Catalog.ID, last); err != nil {
		return nil, err
	}
	r := &Reader{warehouse: w, queries: dataset.Queries}
	r.schema = SchemaName(w.options.SchemaPrefix, dataset.Catalog)
	var err error
	if r.load, err = w.markOf(ctx, r.schema); err != nil {
		return nil, err
	}
	if last != nil {
		r.load.logRow = last.RowID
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
		err := tx.QueryRow(ctx, "SELECT to_regnamespace($1)::oid IS NOT DISTINCT FROM $2", catalog.Quote(r.schema), r.load.schema).Scan(&same)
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
	return engine.Cached(ctx, r.warehouse.cache, key, func(ctx context.Context) (answer T, err error) {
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
	statement := b.statement(sql)
	return cached(ctx, b.reader, []any{statement}, func(ctx context.Context, tx pgx.Tx) ([]T, error) {
		return pgx.CollectRows(statement.query(ctx, tx), scan)
	})
}

// query runs the statement. Any error comes from reading the rows.
func (s statement) query(ctx context.Context, tx pgx.Tx) pgx.Rows {
	if s.HashJoins {
		_, _ = tx.Exec(ctx, "SET LOCAL enable_nestloop = off") // if this fails, so does the next
	}
	rows, _ := tx.Query(ctx, s.SQL, s.Args...)
	return rows
}

// collectOne is [collect] for a statement that gives exactly one row.
func collectOne[T any](ctx context.Context, b *builder, sql string, scan pgx.RowToFunc[T]) (row T, err error) {
	rows, err := collect(ctx, b, sql, scan)
	if err != nil {
		return row, err
	}
	return rows[0], nil
}
