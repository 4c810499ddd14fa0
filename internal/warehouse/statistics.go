package warehouse

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/dictionary"
)

// Statistics describes a concept on the records that a cohort shows.
type Statistics struct {
	// Missing counts the records with no value, and SubjectsMissing their subjects.
	Missing, SubjectsMissing int64

	// The rest is about finite numbers or dates, and is zero for other concepts.

	// Values counts distinct pairs of record and value, and Subjects their subjects.
	Values, Subjects int64
	// NotFinite counts the pairs that are left out for being NaN or infinite.
	NotFinite int64
	// Min and Max are json.Numbers or ISO dates. A PHI date is its year.
	Min, Max any
	Mean     float64
}

// Statistics reads the records once.
func (r *Reader) Statistics(ctx context.Context, c access.Cohort, field access.Field) (Statistics, error) {
	b, concept := r.build(), field.Concept()
	from, where, record := b.shownRows(c, field)
	row := record.rowOf(concept)
	missing := concept.MissingSQL(row)
	value, finite, mean := "NULL::bigint", never, "0"
	if concept.HasRange() {
		value, finite = measured(field, row), concept.FiniteSQL(row)
	} else {
		where = and(where, missing)
	}
	if concept.IsNumeric() {
		// Not avg, which also squares each float and so overflows far sooner.
		mean = "COALESCE(sum(value) FILTER (WHERE finite) / NULLIF(count(*) FILTER (WHERE finite), 0), 0)"
	}
	pairs, err := r.pairsOf(ctx, concept, where)
	if err != nil {
		return Statistics{}, err
	}
	distinct := func(column, condition string) string {
		return fmt.Sprintf(`(SELECT count(*) FROM (SELECT DISTINCT %s FROM "#rows" WHERE %s) found)`, column, condition)
	}
	sql := fmt.Sprintf(`WITH "#rows" AS MATERIALIZED (
	SELECT %s AS subject, %s AS record, %s AS value, %s AS finite, %s AS missing FROM %s WHERE %s
) SELECT %s, %s, count(*) FILTER (WHERE finite), %s, count(*) FILTER (WHERE NOT finite),
	to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), (%s)::float8
FROM (%s record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs`,
		inBytes(record.subject), inBytes(record.id), value, finite, missing, from, where,
		distinct("record", "missing"), distinct("subject", "missing"), distinct("subject", "finite"), mean, pairs)
	return collectOne(ctx, b, sql, func(row pgx.CollectableRow) (s Statistics, err error) {
		err = row.Scan(&s.Missing, &s.SubjectsMissing, &s.Values, &s.Subjects, &s.NotFinite, asJSON(&s.Min), asJSON(&s.Max), &s.Mean)
		return s, err
	})
}

// Histogram counts the pairs of [Statistics] below, between and from ascending
// cuts. A PHI date is cut by years, but each of its dates counts.
func (r *Reader) Histogram(ctx context.Context, c access.Cohort, field access.Field, cuts []string) ([]int64, error) {
	b, concept := r.build(), field.Concept()
	from, where, record := b.shownRows(c, field)
	row := record.rowOf(concept)
	pairs, err := r.pairsOf(ctx, concept, where)
	if err != nil {
		return nil, err
	}
	if concept.Multi && where == always && !concept.Collection.ManyToMany {
		// Every lookup row has a record, and nothing is asked of that.
		from, record.id = catalog.Quote(concept.Table())+" "+row, row+"._collection_id"
	}
	sqlType := concept.NumberType()
	if concept.Is(dictionary.Dates) && !field.YearOnly() {
		sqlType = "date"
	}
	sql := fmt.Sprintf("SELECT bin, count(*) FROM (%s %s, %s, width_bucket(%s, %s) AS bin FROM %s WHERE %s) pairs GROUP BY 1",
		pairs, inBytes(record.id), concept.ValueSQL(row), measured(field, row), b.bind(append([]string{}, cuts...), sqlType+"[]"),
		from, and(where, concept.FiniteSQL(row)))
	found, err := collect(ctx, b, sql, pgx.RowToStructByPos[struct{ Bin, Pairs int64 }])
	counts := make([]int64, len(cuts)+1)
	for _, bin := range found {
		counts[bin.Bin] = bin.Pairs
	}
	return counts, err
}

// measured is a number or a date, as far as the identity may know it.
func measured(field access.Field, row string) string {
	value := field.Concept().ValueSQL(row)
	if field.YearOnly() {
		return yearOf(value)
	}
	return value
}

// pairsOf gives the words that select each pair of record and value once from
// the concept's rows. Where all of those are read anyway, it is cheaper to ask
// the index whether any record has two than to look for repeats among them.
func (r *Reader) pairsOf(ctx context.Context, concept *catalog.Concept, where string) (words string, err error) {
	mayRepeat := concept.Multi || concept.Collection.ManyToMany
	if concept.Multi && !concept.Collection.ManyToMany && where == always {
		sql := fmt.Sprintf("SELECT EXISTS (SELECT FROM %s GROUP BY _collection_id HAVING count(*) > 1)", catalog.Quote(concept.Table()))
		mayRepeat, err = collectOne(ctx, r.build(), sql, pgx.RowTo[bool])
	}
	if mayRepeat {
		return "SELECT DISTINCT", err
	}
	return "SELECT", err
}
