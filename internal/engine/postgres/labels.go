package postgres

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
)

// distinctValues answers a breakdown that asks only which values of a concept the
// visible subjects have. Counting nobody makes that far cheaper. It gives nil for
// any other breakdown, and for a concept with more values than the limit.
func (r *Reader) distinctValues(ctx context.Context, plan *query.Plan, breakdown *query.Breakdown) (*query.Frame, error) {
	join, ok := onlyJoin(breakdown)
	if !ok || join.Keep != nil || plan.Steps != nil || len(breakdown.By) != 1 || breakdown.Subjects || breakdown.Summary != nil || breakdown.Collated || breakdown.Limit == 0 {
		return nil, nil
	}
	field, ok := breakdown.By[0].(query.Field)
	if !ok || field != query.Listed(field.Concept) || field.Kind() != query.Text {
		return nil, nil
	}
	values, err := r.storedValues(ctx, field.Concept, breakdown.Limit+1)
	if err != nil || len(values) > breakdown.Limit {
		return nil, err
	}
	// A many-to-many record may belong to no subject at all.
	if len(values) > 0 && (!isEverybody(plan) || join.Collection.ManyToMany) {
		b := r.build(plan)
		rows := b.recordRows(join, []query.Field{field})
		has := exists(rows.from, rows.where, b.value(field, rows).main+" = wanted.value")
		values, err = collect(ctx, b, "SELECT wanted.value FROM unnest("+b.bind(values, "text[]")+") wanted (value) WHERE "+has, pgx.RowTo[string])
	}
	frame := &query.Frame{}
	for _, value := range values {
		frame.Cells = append(frame.Cells, query.Cell{Labels: []query.Value{query.TextValue(value)}})
	}
	return frame, err
}

// storedValues lists a concept's distinct values, hidden subjects' too.
func (r *Reader) storedValues(ctx context.Context, concept *catalog.Concept, limit int) ([]string, error) {
	indexed, err := r.isIndexed(ctx, concept)
	if err != nil {
		return nil, err
	}
	table, value := catalog.Quote(concept.Table()), concept.ListedSQL("t")
	sql := fmt.Sprintf("SELECT DISTINCT %[2]s FROM %[1]s t WHERE %[2]s IS NOT NULL LIMIT %[3]d", table, value, limit)
	if indexed {
		// Hop along the index from one value to the next, rather than read every row.
		sql = fmt.Sprintf(`WITH RECURSIVE "#hops" (value) AS (
	SELECT min(%[2]s) FROM %[1]s t
	UNION ALL SELECT (SELECT min(%[2]s) FROM %[1]s t WHERE %[2]s > h.value) FROM "#hops" h WHERE h.value IS NOT NULL
) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT %[3]d`, table, value, limit)
	}
	return collect(ctx, r.build(nil), sql, pgx.RowTo[string])
}

// isIndexed reports whether an index leads with the concept's listed text.
// Chiron skips an index whose name is taken.
func (r *Reader) isIndexed(ctx context.Context, concept *catalog.Concept) (bool, error) {
	column := concept.ColumnName("")
	switch {
	case concept.Is(dictionary.NumbersOrStrings):
		column = concept.ColumnName("txt")
	case concept.ListedSQL("t") != concept.ColumnSQL("t", ""):
		return false, nil
	}
	b := r.build(nil)
	return collectOne(ctx, b, fmt.Sprintf(`SELECT EXISTS (
	SELECT FROM pg_index i JOIN pg_attribute a ON a.attrelid = i.indrelid AND a.attnum = i.indkey[0]
	WHERE i.indrelid = to_regclass(%s) AND a.attname = %s AND i.indisvalid AND i.indpred IS NULL AND i.indcollation[0] = a.attcollation
		AND pg_index_column_has_property(i.indexrelid, 1, 'orderable'))`,
		b.bind(catalog.Quote(concept.Table()), "text"), b.bind(column, "name")), pgx.RowTo[bool])
}
