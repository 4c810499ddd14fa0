package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/chiron/metadata"
)

// loadMark tells one load of a schema from another. The ETL's log alone would
// not, because an ETL can run without logging. Edits of rows leave it as it is.
type loadMark struct {
	schema uint32 // the oid, new at every full load
	shape  string // changes when a table or a column is added, dropped, renamed or altered, and when a table is truncated
	logRow int64
}

// loadMarkSQL adds up the transactions that wrote the schema's rows in the system catalogs.
const loadMarkSQL = `
SELECT n.oid, concat_ws('/', count(c.oid), sum(c.xmin::text::bigint),
	sum((SELECT sum(a.xmin::text::bigint) FROM pg_attribute a WHERE a.attrelid = c.oid AND a.attnum > 0)))
FROM pg_namespace n LEFT JOIN pg_class c ON c.relnamespace = n.oid AND c.relkind IN ('r', 'p', 'v', 'm', 'f')
WHERE n.nspname = $1::name GROUP BY n.oid`

// knownMark is a schema's mark, as it was read in an era or after it.
type knownMark struct {
	era  *Era
	mark loadMark
}

// Load is equal for two readers of a dataset that read the same tables, though rows may have been edited.
func (r *Reader) Load() any { return r.load }

// markOf returns a schema's mark in the present era. It is zero if there is no such schema.
func (w *Warehouse) markOf(ctx context.Context, schema string, present *Era) (mark loadMark, err error) {
	if known, ok := w.marks.Load(schema); ok && known.(knownMark).era == present {
		return known.(knownMark).mark, nil
	}
	err = w.attempt(ctx, func() error {
		rows, _ := w.pool.Query(ctx, loadMarkSQL, schema)
		_, err := pgx.ForEachRow(rows, []any{&mark.schema, &mark.shape}, func() error { return nil })
		return err
	})
	if err == nil {
		w.marks.Store(schema, knownMark{present, mark})
	}
	return mark, err
}

// CheckUndisturbed refuses what was read if an ETL without staging ran, or
// began, between two looks at its log.
func CheckUndisturbed(dataset string, before, after *metadata.Load) error {
	if err := checkLoad(dataset, after); err != nil {
		return err
	}
	if after != nil && !after.Staging && logRow(before) != after.RowID {
		return ErrChanged
	}
	return nil
}

func logRow(last *metadata.Load) int64 {
	if last == nil {
		return 0
	}
	return last.RowID
}

func checkLoad(dataset string, last *metadata.Load) error {
	if last != nil && !last.Completed && !last.Staging {
		return halfLoaded(dataset)
	}
	return nil
}

// checkNotEmptied tells a dry run from a real one that has emptied the schema and has yet to log a source.
func (r *Reader) checkNotEmptied(ctx context.Context) error {
	if r.layout.hasSubjects.Load() {
		return nil
	}
	var found bool
	err := r.Aside().read(ctx, func(tx pgx.Tx) error {
		return tx.QueryRow(ctx, "SELECT EXISTS (SELECT FROM "+catalog.Quote(r.Catalog.Root.Table())+")").Scan(&found)
	})
	if err != nil {
		return err
	}
	if !found {
		return halfLoaded(r.Catalog.ID)
	}
	r.layout.hasSubjects.Store(true)
	return nil
}

func halfLoaded(dataset string) error {
	return call.Unavailablef("Dataset '%s' is half loaded: an ETL without staging is under way or has crashed. "+
		"Wait for it to complete, or run it again.", dataset)
}
