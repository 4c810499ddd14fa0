package warehouse

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog/kit"
)

// Term is a node of an ontology.
type Term struct{ Code, Label string }

// Terms finds the terms of a hierarchy that have one of the names as their code
// or label, and that a visible subject has or is under. The warehouse labels
// only the codes that records hold, so any other has its code as its label.
func (r *Reader) Terms(ctx context.Context, c access.Cohort, field access.Field, names []string) ([]Term, error) {
	b := r.build()
	from, where, record := b.fieldRows(c.Everybody(), field)
	column := func(sub string) string { return field.Concept().ColumnSQL(record.rowOf(field.Concept()), sub) }
	wanted := b.bind(names, "text[]")
	sql := fmt.Sprintf(`SELECT code, COALESCE(min(label) FILTER (WHERE code = own), code)
FROM (SELECT DISTINCT %s::text AS own, %s AS label, %s::text[] AS path FROM %s WHERE %s) held, unnest(path) code
WHERE code = ANY (%[6]s) OR code = own AND label = ANY (%[6]s) GROUP BY code`,
		column("code"), column("label"), column("hierarchy"), from, where, wanted)
	return collect(ctx, b, sql, pgx.RowToStructByPos[Term])
}

// WholeTexts finds which of the texts a visible subject has as the whole of what
// is stored. For custom-sort text that is JSON, which Chiron's own filters hold.
func (r *Reader) WholeTexts(ctx context.Context, c access.Cohort, field access.Field, texts []string) ([]kit.ValueCount, error) {
	return r.tally(ctx, c, field, func(b *builder, row string) (value, join, condition string) {
		value = field.Concept().ColumnSQL(row, "")
		return value, "", value + " = ANY (" + b.bind(texts, "text[]") + ")"
	})
}
