package warehouse

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
)

// Subject is what is known of one subject, in the order in which it was asked for.
type Subject struct {
	// Values holds a bool, a string, a json.Number or nil for each field. For a
	// multi-valued one it holds a list of the distinct values, or nil.
	Values  []any
	Records []int64
}

// SubjectsByID reads root fields, and counts the records in subcollections, of
// the members that have that id. Nothing makes an id unique, so it gives up to two.
func (r *Reader) SubjectsByID(
	ctx context.Context, c access.Cohort, idField access.Field, id string, fields []access.Field, collections []*catalog.Collection,
) ([]Subject, error) {
	b := r.build()
	from, subject := b.records(r.Catalog.Root)
	var values, counts []string
	for _, field := range fields {
		values = append(values, b.valueOf(field, subject))
	}
	for _, collection := range collections {
		from, record := b.records(collection)
		counts = append(counts, fmt.Sprintf("(SELECT count(DISTINCT %s) FROM %s WHERE %s = %s)", record.id, from, record.subject, subject.id))
	}
	hasID := b.someValue(idField.Concept(), subject, func(row string) string {
		return idField.Concept().TextSQL(row) + " = " + b.bind(id, "text")
	})
	sql := fmt.Sprintf("SELECT to_json(ARRAY[%s]::json[]), ARRAY[%s]::bigint[] FROM %s WHERE %s LIMIT 2",
		strings.Join(values, ", "), strings.Join(counts, ", "), from, and(hasID, b.includes(c, subject.id)))
	return collect(ctx, b, sql, func(row pgx.CollectableRow) (s Subject, err error) {
		err = row.Scan(asJSON(&s.Values), &s.Records)
		return s, err
	})
}

// valueOf gives a record's value, or the list of its values, as json.
func (b *builder) valueOf(field access.Field, r record) string {
	concept := field.Concept()
	if !concept.Multi {
		return jsonOf(field, keysOf(field, r.row))
	}
	row := b.alias("v")
	keys := keysOf(field, row)
	return fmt.Sprintf("to_json(NULLIF(ARRAY(SELECT %s::jsonb FROM %s %s WHERE %[3]s._collection_id = %s AND NOT %s GROUP BY %s ORDER BY %[6]s), '{}'))",
		jsonOf(field, keys), catalog.Quote(concept.Table()), row, r.id, concept.MissingSQL(row), strings.Join(keys, ", "))
}
