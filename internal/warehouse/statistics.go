package warehouse

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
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
	value, finite, missing := "NULL::bigint", never, concept.MissingSQL(row)
	if concept.HasRange() {
		value, finite = measured(field, row), concept.FiniteSQL(row)
	} else {
		where = and(where, missing)
	}
	held, err := r.holding(ctx, concept, where)
	if err != nil {
		return Statistics{}, err
	}
	distinct := func(column, from string) string {
		return fmt.Sprintf("(SELECT count(*) FROM (SELECT DISTINCT %s FROM %s) found)", column, from)
	}
	sql := fmt.Sprintf(`WITH "#rows" AS MATERIALIZED (
	SELECT %s AS subject, %s AS record, %s AS value, %s AS finite, %s AS missing FROM %s WHERE %s
) SELECT %s, %s, %s, %s FROM (%s record, value, finite FROM "#rows" WHERE value IS NOT NULL) pairs`,
		inBytes(record.subject), inBytes(record.id), value, finite, missing, from, where,
		distinct("record", `"#rows" WHERE missing`), distinct("subject", `"#rows" WHERE missing`), distinct("subject", `"#rows" WHERE finite`),
		extent(concept), held.selectPairs())
	if held.OneEach {
		// Then the two tables answer apart, and joining them is most of the cost.
		records, all := b.records(concept.Collection)
		sql = fmt.Sprintf("SELECT 0, 0, %s, %s FROM (SELECT %s AS value, TRUE AS finite FROM %s %s) pairs",
			distinct(all.subject, records), extent(concept), value, catalog.Quote(concept.Table()), row)
	}
	return collectOne(ctx, b, sql, func(row pgx.CollectableRow) (s Statistics, err error) {
		err = row.Scan(&s.Missing, &s.SubjectsMissing, &s.Subjects, &s.Values, &s.NotFinite, asJSON(&s.Min), asJSON(&s.Max), &s.Mean)
		return s, err
	})
}

// extent aggregates the columns value and finite into the last five fields of [Statistics].
func extent(concept *catalog.Concept) string {
	mean := "0"
	if concept.IsNumeric() {
		// Not avg, which also squares each float and so overflows far sooner.
		mean = "COALESCE(sum(value) FILTER (WHERE finite) / NULLIF(count(*) FILTER (WHERE finite), 0), 0)"
	}
	return `count(*) FILTER (WHERE finite), count(*) FILTER (WHERE NOT finite),
	to_json(min(value) FILTER (WHERE finite)), to_json(max(value) FILTER (WHERE finite)), ` + mean + "::float8"
}

// Histogram counts the pairs of [Statistics] below, between and from ascending
// cuts. A PHI date is cut by years, but each of its dates counts.
func (r *Reader) Histogram(ctx context.Context, c access.Cohort, field access.Field, cuts []string) ([]int64, error) {
	b, concept := r.build(), field.Concept()
	from, where, record := b.shownRows(c, field)
	row := record.rowOf(concept)
	held, err := r.holding(ctx, concept, where)
	if err != nil {
		return nil, err
	}
	if readsWholeLookup(concept, where) {
		// Every lookup row has a record, and nothing is asked of that.
		from, record.id = catalog.Quote(concept.Table())+" "+row, row+"._collection_id"
	}
	sqlType := concept.NumberType()
	if concept.Is(dictionary.Dates) && !field.YearOnly() {
		sqlType = "date"
	}
	sql := fmt.Sprintf("SELECT bin, count(*) FROM (%s %s AS record, %s AS value, width_bucket(%s, %s) AS bin FROM %s WHERE %s) pairs GROUP BY 1",
		held.selectPairs(), inBytes(record.id), concept.ValueSQL(row), measured(field, row), b.bind(append([]string{}, cuts...), sqlType+"[]"),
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

// holding says how records hold a concept's values. The schema promises little.
type holding struct {
	// MayRepeat says that a pair of record and value may be read twice.
	MayRepeat bool
	// OneEach says that the whole lookup table is read, and that it has exactly
	// one row, which is finite, for every record.
	OneEach bool
}

// holding probes the lookup table only where all of it is read anyway. Then the
// probe, which follows an index, costs less than it saves.
func (r *Reader) holding(ctx context.Context, concept *catalog.Concept, where string) (holding, error) {
	if !readsWholeLookup(concept, where) {
		return holding{MayRepeat: concept.Multi || concept.Collection.ManyToMany}, nil
	}
	sql := fmt.Sprintf(`WITH "#probe" AS MATERIALIZED (SELECT EXISTS (SELECT FROM %[1]s GROUP BY _collection_id HAVING count(*) > 1) AS several)
SELECT several, NOT several AND (SELECT count(*) FROM %[1]s v WHERE %s) = (SELECT count(*) FROM %s) FROM "#probe"`,
		catalog.Quote(concept.Table()), concept.FiniteSQL("v"), catalog.Quote(concept.Collection.Table()))
	return collectOne(ctx, r.build(), sql, pgx.RowToStructByPos[holding])
}

func readsWholeLookup(concept *catalog.Concept, where string) bool {
	return concept.Multi && where == always && !concept.Collection.ManyToMany
}

// selectPairs begins a query that must give each pair of record and value once.
func (h holding) selectPairs() string {
	if h.MayRepeat {
		return "SELECT DISTINCT"
	}
	return "SELECT"
}
