package warehouse

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/kit"
)

// Search finds the values of a category that a visible subject has and that
// hold the text in any case. Their subjects may be left uncounted.
func (r *Reader) Search(ctx context.Context, c access.Cohort, field access.Field, text string) ([]kit.ValueCount, error) {
	text = strings.ToLower(text)
	found, complete, err := r.labels(ctx, c, field, func(value string) bool { return strings.Contains(strings.ToLower(value), text) })
	if complete || err != nil {
		return found, err
	}
	return r.tally(ctx, c, field, func(b *builder, row string) (value, join, condition string) {
		value = field.Concept().ListedSQL(row)
		return value, "", fmt.Sprintf("strpos(lower(%s), %s) > 0", value, b.bind(text, "text"))
	})
}

// labels finds the values of a concept that a visible subject has and that keep
// accepts, without counting anybody, which makes it far cheaper than
// [Reader.Values]. If the concept has too many values, complete is false and
// only some are tried.
func (r *Reader) labels(
	ctx context.Context, c access.Cohort, field access.Field, keep func(string) bool,
) (found []kit.ValueCount, complete bool, err error) {
	stored, err := r.storedValues(ctx, field.Concept())
	if err != nil {
		return nil, false, err
	}
	kept := slices.DeleteFunc(slices.Clone(stored), func(value string) bool { return !keep(value) })
	// A many-to-many record may belong to no subject at all.
	if len(kept) > 0 && (!c.Subjects().All() || field.Concept().Collection.ManyToMany) {
		b := r.build()
		from, where, record := b.fieldRows(c.Everybody(), field)
		has := exists(from, where, field.Concept().ListedSQL(record.rowOf(field.Concept()))+" = wanted.value")
		kept, err = collect(ctx, b, "SELECT wanted.value FROM unnest("+b.bind(kept, "text[]")+") wanted (value) WHERE "+has, pgx.RowTo[string])
	}
	for _, value := range slices.Sorted(slices.Values(kept)) {
		found = append(found, kit.ValueCount{Value: value})
	}
	return found, len(stored) <= MaxListedValues, err
}

// storedValues lists a concept's distinct values, hidden subjects' too.
func (r *Reader) storedValues(ctx context.Context, concept *catalog.Concept) ([]string, error) {
	indexed, err := r.isIndexed(ctx, concept)
	if err != nil {
		return nil, err
	}
	table, value := catalog.Quote(concept.Table()), concept.ListedSQL("t")
	sql := fmt.Sprintf("SELECT DISTINCT %[2]s FROM %[1]s t WHERE %[2]s IS NOT NULL LIMIT %[3]d", table, value, MaxListedValues+1)
	if indexed {
		// Hop along the index from one value to the next, rather than read every row.
		sql = fmt.Sprintf(`WITH RECURSIVE "#hops" (value) AS (
	SELECT min(%[2]s) FROM %[1]s t
	UNION ALL SELECT (SELECT min(%[2]s) FROM %[1]s t WHERE %[2]s > h.value) FROM "#hops" h WHERE h.value IS NOT NULL
) SELECT value FROM "#hops" WHERE value IS NOT NULL LIMIT %[3]d`, table, value, MaxListedValues+1)
	}
	return collect(ctx, r.build(), sql, pgx.RowTo[string])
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
	b := r.build()
	return collectOne(ctx, b, fmt.Sprintf(`SELECT EXISTS (
	SELECT FROM pg_index i JOIN pg_attribute a ON a.attrelid = i.indrelid AND a.attnum = i.indkey[0]
	WHERE i.indrelid = to_regclass(%s) AND a.attname = %s AND i.indisvalid AND i.indpred IS NULL AND i.indcollation[0] = a.attcollation
		AND pg_index_column_has_property(i.indexrelid, 1, 'orderable'))`,
		b.bind(catalog.Quote(concept.Table()), "text"), b.bind(column, "name")), pgx.RowTo[bool])
}
