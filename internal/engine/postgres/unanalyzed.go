package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// Building an index sets reltuples too, so only pg_stats tells of an ANALYZE.
const unanalyzedSQL = `
SELECT c.relname::text FROM pg_class c
WHERE c.relnamespace = $1::oid AND c.relkind = 'r' AND c.relname = ANY($2::name[]) AND pg_relation_size(c.oid) > 0
	AND NOT EXISTS (SELECT FROM pg_stats s WHERE s.schemaname = $3::name AND s.tablename = c.relname)
ORDER BY 1`

// Unanalyzed lists the tables that queries read and the planner knows nothing about.
func (r *Reader) Unanalyzed(ctx context.Context) (unanalyzed []string, err error) {
	var names []string
	for _, collection := range r.Catalog.Collections {
		for _, table := range collection.Tables() {
			names = append(names, table.Name)
		}
	}
	err = r.read(ctx, func(tx pgx.Tx) error {
		rows, _ := tx.Query(ctx, unanalyzedSQL, r.load.schema, names, r.schema)
		unanalyzed, err = pgx.CollectRows(rows, pgx.RowTo[string])
		return err
	})
	return unanalyzed, err
}
