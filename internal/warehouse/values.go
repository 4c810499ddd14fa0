package warehouse

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/kit"
)

// MaxListedValues is how many of a concept's values [Reader.Values] gives.
const MaxListedValues = 10_000

// The methods in this file read all the subjects that the cohort's identity may
// see, whatever the cohort itself asks for.

// Values lists a concept's commonest values, as `in` and `for` take them.
// Complete says that there are no others.
func (r *Reader) Values(ctx context.Context, c access.Cohort, field access.Field) (values []kit.ValueCount, complete bool, err error) {
	concept := field.Concept()
	if query := r.queries.Values[concept.ID]; query != nil && hasGeneratedForm(concept) {
		name := []any{"values", concept.ID, field.Prefilter()}
		values, err = generated(ctx, r, c, name, func(ctx context.Context, db kit.DB, who kit.Subjects) ([]kit.ValueCount, error) {
			return query(ctx, db, who, optional(field.Prefilter()), MaxListedValues+1)
		})
	} else {
		values, err = r.tally(ctx, c, field, func(_ *builder, row string) (string, string, string) {
			return listed(field, row), "", always
		})
	}
	return values[:min(len(values), MaxListedValues)], len(values) <= MaxListedValues, err
}

// hasGeneratedForm reports whether sqlc's queries fit the concept as it is
// stored. The generator cannot know that an ontology has a hierarchy.
func hasGeneratedForm(concept *catalog.Concept) bool {
	return !concept.Hierarchy && (concept.Prefilter == nil || !concept.Prefilter.Hierarchy)
}

func listed(field access.Field, row string) string {
	if field.YearOnly() {
		return yearText(field.Concept(), row)
	}
	return field.Concept().ListedSQL(row)
}

func optional(text string) *string {
	if text == "" {
		return nil
	}
	return &text
}

// Spellings finds the values that equal one of those wanted, or differ from it
// only by case. In a hierarchy, a code is found through its descendants too.
// Subjects are counted only for free text, where masking needs that.
func (r *Reader) Spellings(ctx context.Context, c access.Cohort, field access.Field, wanted []string) ([]kit.ValueCount, error) {
	concept := field.Concept()
	if !concept.Traits.FreeText && !concept.Hierarchy && concept.HasValueList() {
		folded := map[string]bool{}
		for _, value := range wanted {
			folded[strings.ToLower(value)] = true
		}
		found, complete, err := r.labels(ctx, c, field, func(value string) bool { return folded[strings.ToLower(value)] })
		// A number with categories may be asked for by its number, as a prefilter.
		if err != nil || complete && (found != nil || !concept.IsNumeric()) {
			return found, err
		}
	}
	return r.tally(ctx, c, field, func(b *builder, row string) (value, join, condition string) {
		switch value = concept.TextSQL(row); {
		case field.YearOnly():
			value = yearText(concept, row)
		case concept.Hierarchy:
			value = "lineage.code"
			join = fmt.Sprintf(" CROSS JOIN unnest(%s::text[] || %s::text) lineage (code)", concept.ColumnSQL(row, "hierarchy"), concept.ValueSQL(row))
		}
		return value, join, fmt.Sprintf("lower(%s) IN (SELECT lower(unnest(%s)))", value, b.bind(wanted, "text[]"))
	})
}

// tally counts the visible subjects under each value that selection gives.
func (r *Reader) tally(
	ctx context.Context, c access.Cohort, field access.Field, selection func(b *builder, row string) (value, join, condition string),
) ([]kit.ValueCount, error) {
	b := r.build()
	from, where, record := b.fieldRows(c.Everybody(), field)
	value, join, condition := selection(b, record.rowOf(field.Concept()))
	sql := fmt.Sprintf(`SELECT value, count(*) FROM (SELECT DISTINCT %s AS value, %s FROM %s WHERE %s) pairs
GROUP BY 1 ORDER BY 2 DESC, value COLLATE "C" LIMIT %d`,
		value, record.subject, from+join, and(where, value+" IS NOT NULL", condition), MaxListedValues+1)
	return collect(ctx, b, sql, pgx.RowToStructByPos[kit.ValueCount])
}

// fieldRows gives a row for each value that the cohort's subjects have, on any record.
func (b *builder) fieldRows(c access.Cohort, field access.Field) (from, where string, r record) {
	concept := field.Concept()
	from, r = b.records(concept.Collection)
	from += b.joinValues(&r, concept)
	return from, and(b.includes(c, r.subject), b.prefilter(concept, field.Prefilter(), r)), r
}

// Range gives a concept's least and greatest value: only their years, where
// that is all that the identity may know.
func (r *Reader) Range(ctx context.Context, c access.Cohort, field access.Field) (found kit.Range, err error) {
	concept := field.Concept()
	if query := r.queries.Ranges[concept.ID]; hasGeneratedForm(concept) {
		name := []any{"range", concept.ID, field.Prefilter()}
		found, err = generated(ctx, r, c, name, func(ctx context.Context, db kit.DB, who kit.Subjects) (kit.Range, error) {
			return query(ctx, db, who, optional(field.Prefilter()))
		})
	} else {
		b := r.build()
		from, where, record := b.fieldRows(c.Everybody(), field)
		row := record.rowOf(concept)
		found, err = collectOne(ctx, b, fmt.Sprintf("SELECT COALESCE(min(%[1]s)::text, ''), COALESCE(max(%[1]s)::text, '') FROM %s WHERE %s",
			concept.ValueSQL(row), from, and(where, concept.FiniteSQL(row))), pgx.RowToStructByPos[kit.Range])
	}
	if field.YearOnly() {
		found.Min, _, _ = strings.Cut(found.Min, "-")
		found.Max, _, _ = strings.Cut(found.Max, "-")
	}
	return found, err
}

// HasNaN reports whether a float concept holds a NaN.
func (r *Reader) HasNaN(ctx context.Context, c access.Cohort, field access.Field) (bool, error) {
	b := r.build()
	from, where, record := b.fieldRows(c.Everybody(), field)
	isNaN := field.Concept().ValueSQL(record.rowOf(field.Concept())) + " = 'NaN'"
	return collectOne(ctx, b, "SELECT "+exists(from, where, isNaN), pgx.RowTo[bool])
}

// HasUnmapped reports whether one of the codes is stored without a place in its ontology.
func (r *Reader) HasUnmapped(ctx context.Context, c access.Cohort, field access.Field, codes []string) (bool, error) {
	b, concept := r.build(), field.Concept()
	from, where, record := b.fieldRows(c.Everybody(), field)
	code, hierarchy := concept.ValueSQL(record.rowOf(concept)), concept.ColumnSQL(record.rowOf(concept), "hierarchy")
	unmapped := fmt.Sprintf("%[1]s = ANY (%[2]s) AND (%[1]s = ANY (%[3]s)) IS NOT TRUE", code, b.bind(codes, "text[]"), hierarchy)
	return collectOne(ctx, b, "SELECT "+exists(from, where, unmapped), pgx.RowTo[bool])
}

// CheckPattern has PostgreSQL compile a regular expression.
func (r *Reader) CheckPattern(ctx context.Context, pattern string) error {
	b := r.build()
	_, err := collectOne(ctx, b, "SELECT '' ~ "+b.bind(pattern, "text"), pgx.RowTo[bool])
	return err
}

// CountInRange counts the subjects whose values [Reader.Range] spans.
func (r *Reader) CountInRange(ctx context.Context, c access.Cohort, field access.Field) (int64, error) {
	b := r.build()
	from, where, record := b.fieldRows(c.Everybody(), field)
	where = and(where, field.Concept().FiniteSQL(record.rowOf(field.Concept())))
	return collectOne(ctx, b, fmt.Sprintf("SELECT count(*) FROM (SELECT DISTINCT %s FROM %s WHERE %s) m", record.subject, from, where), pgx.RowTo[int64])
}
