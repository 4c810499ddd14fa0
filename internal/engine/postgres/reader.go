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
	cache     *engine.Cache
	layout    *layout
	queries   kit.Queries
	schema    string
	load      loadMark
	opened    *Era
	// reply is nil unless [Reader.BeginReply] was called.
	reply   *reply
	isAside bool
}

// HasSchema reports whether the warehouse has a schema for the dataset.
func (w *Warehouse) HasSchema(ctx context.Context, dataset *kit.Dataset) (bool, error) {
	era, err := w.era(ctx)
	if err != nil {
		return false, err
	}
	load, err := w.markOf(ctx, SchemaName(w.options.SchemaPrefix, dataset.Catalog), era)
	return load.schema != 0, err
}

// Open finds the dataset's current load. Last is the ETL's last run, or nil.
func (w *Warehouse) Open(ctx context.Context, dataset *kit.Dataset, last *metadata.Load) (*Reader, error) {
	if err := checkLoad(dataset.Catalog.ID, last); err != nil {
		return nil, err
	}
	r := &Reader{warehouse: w, cache: w.cache, queries: dataset.Queries}
	r.schema = SchemaName(w.options.SchemaPrefix, dataset.Catalog)
	var err error
	r.opened, err = w.era(ctx)
	if err != nil {
		return nil, err
	}
	r.load, err = w.markOf(ctx, r.schema, r.opened)
	if err != nil {
		return nil, err
	}
	r.load.logRow = logRow(last)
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
	if last != nil && last.Announced {
		if err := r.checkNotEmptied(ctx); err != nil {
			return nil, err
		}
	}
	return r, nil
}

// read runs queries, whose results are figures of the reply.
func (r *Reader) read(ctx context.Context, queries func(pgx.Tx) error) error {
	era, err := r.readIn(ctx, r.sharesTransaction(), queries)
	if err != nil {
		return err
	}
	return r.note(era)
}

// readIn runs queries when their turn comes, in the reply's shared transaction or in one of their own.
func (r *Reader) readIn(ctx context.Context, shared bool, queries func(pgx.Tx) error) (era *Era, err error) {
	read := func(t *transaction) error {
		if err := t.run(ctx, queries); err != nil {
			return err
		}
		return r.checkUnmoved(ctx, t)
	}
	if shared {
		era, err = r.transactShared(ctx, read)
		return era, explain(ctx, err)
	}
	err = r.warehouse.turns.run(ctx, func() error {
		era, err = r.transact(ctx, "", read)
		return err
	})
	return era, explain(ctx, err)
}

// dated is an answer with the era that it was read in.
type dated[T any] struct {
	// Answer is exported so that the cache counts all that it points to.
	Answer T
	era    *Era
}

// cached answers a question once for each era or, if the reader is aside, for each [Reader.Lately].
// The question must hold all that decides the answer, the test of visible subjects above all. The
// answer is shared between calls and must not be changed.
func cached[T any](ctx context.Context, r *Reader, question []any, ask func(context.Context, pgx.Tx) (T, error)) (T, error) {
	shared := r.sharesTransaction()
	compute := func(ctx context.Context) (found dated[T], err error) {
		found.era, err = r.readIn(ctx, shared, func(tx pgx.Tx) (err error) {
			found.Answer, err = ask(ctx, tx)
			return err
		})
		return found, err
	}
	var state any = r.opened.Number
	if r.isAside {
		state = r.Lately()
	}
	key := sha256.Sum256(fmt.Appendf(nil, "%T %q %#v %#v %#v", ask, r.schema, r.load, state, question))
	var found dated[T]
	var err error
	switch {
	case !shared:
		found, err = engine.Cached(ctx, r.cache, key, compute)
	case r.isAside:
		found, err = engine.CachedAlone(ctx, r.cache, key, compute)
	default:
		found, err = compute(ctx)
	}
	if err != nil {
		return found.Answer, err
	}
	return found.Answer, r.note(found.era)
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
