package warehouse

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
)

// Summary describes the finite numbers that a cohort has for a concept. A value
// repeated in one record, or a record shared by several subjects, counts once.
type Summary struct {
	Values   int64
	Subjects int64
	Mean     *float64
	// Quartiles holds five numbers, from the minimum to the maximum, or none.
	Quartiles []float64
}

// Summarize reads all records of the cohort's subjects. Ages are in days.
func (r *Reader) Summarize(ctx context.Context, c access.Cohort, field access.Field) (Summary, error) {
	b, concept := r.build(), field.Concept()
	from, where, record := b.fieldRows(c, field)
	row := record.rowOf(concept)
	numbers := `"#numbers"`
	if concept.Multi || concept.Collection.ManyToMany {
		numbers = `(SELECT DISTINCT record, value FROM "#numbers") pairs`
	}
	sql := fmt.Sprintf(`WITH "#numbers" AS (SELECT %s AS subject, %s AS record, %s::float8 AS value FROM %s WHERE %s)
SELECT count(*), (SELECT count(*) FROM (SELECT DISTINCT subject FROM "#numbers") subjects), avg(value),
	percentile_cont('{0, 0.25, 0.5, 0.75, 1}'::float8[]) WITHIN GROUP (ORDER BY value)
FROM %s`, record.subject, record.id, concept.ValueSQL(row), from, and(where, concept.FiniteSQL(row)), numbers)
	return collectOne(ctx, b, sql, pgx.RowToStructByPos[Summary])
}
