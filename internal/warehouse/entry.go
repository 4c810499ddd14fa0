package warehouse

import (
	"fmt"
	"math/big"
	"time"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/cohort"
)

// entry is true where the record passes the entry. Otherwise it may be false or NULL.
func (b *builder) entry(entry *cohort.Entry, r record) string {
	prefilter := b.prefilter(entry.Concept, entry.Prefilter, r)
	if !entry.Exclude {
		return and(prefilter, b.someValuePasses(entry, r))
	}
	if !entry.Concept.Multi {
		return and(prefilter, "("+b.someValuePasses(entry, r)+") IS NOT TRUE")
	}
	r.picks = nil // an exclusion is about all of the record's values
	return and(prefilter, "NOT "+b.someValuePasses(entry, r))
}

func (b *builder) prefilter(concept *catalog.Concept, value string, r record) string {
	if value == "" {
		return always
	}
	return b.someValue(concept.Prefilter, r, b.isText(concept.Prefilter, value))
}

func (b *builder) isText(concept *catalog.Concept, value string) func(row string) string {
	return func(row string) string { return concept.TextSQL(row) + " = " + b.bind(value, "text") }
}

// someValue applies a condition to the record's value or pick or, failing
// those, to any of its values.
func (b *builder) someValue(concept *catalog.Concept, r record, condition func(row string) string) string {
	if row := r.rowOf(concept); row != "" {
		return condition(row)
	}
	row := b.alias("v")
	return exists(catalog.Quote(concept.Table())+" "+row, row+"._collection_id = "+r.id, condition(row))
}

func (b *builder) someValuePasses(entry *cohort.Entry, r record) string {
	concept := entry.Concept
	passes := b.someValue(concept, r, func(row string) string { return b.test(concept, &entry.Test, row) })
	if !entry.Missing || r.rowOf(concept) != "" {
		return passes
	}
	return or(passes, "NOT "+b.someValue(concept, r, func(string) string { return always }))
}

// test is true where the value in that row passes.
func (b *builder) test(concept *catalog.Concept, test *cohort.Test, row string) string {
	var parts []string
	if test.HasRange() {
		parts = append(parts, b.inRange(concept, test, row))
	}
	if len(test.Values) > 0 {
		parts = append(parts, b.oneOf(concept, test, row))
	}
	for _, pattern := range test.Patterns {
		parts = append(parts, concept.ValueSQL(row)+" ~ "+b.bind(pattern, "text"))
	}
	if test.Missing {
		parts = append(parts, concept.MissingSQL(row))
	}
	return or(parts...)
}

func (b *builder) oneOf(concept *catalog.Concept, test *cohort.Test, row string) string {
	values := test.Values
	equals := func(value, sqlType string) string {
		if len(values) == 1 {
			return value + " = " + b.bind(values[0], sqlType)
		}
		return value + " = ANY (" + b.bind(values, sqlType+"[]") + ")"
	}
	switch {
	case concept.Hierarchy:
		under := concept.ColumnSQL(row, "hierarchy") + "::text[] && " + b.bind(values, "text[]")
		if !test.OwnCode {
			return under
		}
		return or(under, equals(concept.ValueSQL(row), "text"))
	case concept.Is(dictionary.Booleans):
		return equals(concept.ValueSQL(row), "boolean")
	case concept.Kind == kit.CustomSort:
		// Chiron's own filters hold the whole JSON text.
		return or(equals(concept.ValueSQL(row), "text"), equals(concept.ColumnSQL(row, ""), "text"))
	}
	return equals(concept.ListedSQL(row), "text")
}

func (b *builder) inRange(concept *catalog.Concept, test *cohort.Test, row string) string {
	value := concept.ValueSQL(row)
	switch {
	case concept.Is(dictionary.Dates):
		return b.inPeriod(test, value)
	case concept.Traits.Whole:
		return b.inWholeRange(test, value)
	}
	compare := func(bound *cohort.Bound, operator string) string {
		if bound == nil {
			return always
		}
		if !bound.Strict {
			operator += "="
		}
		return fmt.Sprintf("%s %s %s", value, operator, b.bind(bound.Value.Float(), "float8"))
	}
	if test.High == nil {
		// PostgreSQL puts NaN above infinity, but it is in no range.
		return and(compare(test.Low, ">"), value+" <= 'Infinity'")
	}
	return and(compare(test.Low, ">"), compare(test.High, "<"))
}

// inWholeRange compares integers with integers, which is exact and can use an index.
func (b *builder) inWholeRange(test *cohort.Test, value string) string {
	compare := func(operator string, bound *big.Int) string {
		if bound.IsInt64() {
			return value + operator + b.bind(bound.Int64(), "bigint")
		}
		return value + operator + b.bind(bound.String(), "numeric")
	}
	var limits []string
	if test.Low != nil {
		limits = append(limits, compare(" >= ", test.Low.Least()))
	}
	if test.High != nil {
		limits = append(limits, compare(" <= ", test.High.Greatest()))
	}
	return and(limits...)
}

func (b *builder) inPeriod(test *cohort.Test, value string) string {
	date := func(day time.Time) string { return b.bind(day.Format(time.DateOnly), "date") }
	var limits []string
	if !test.From.IsZero() {
		limits = append(limits, value+" >= "+date(test.From))
	}
	if !test.To.IsZero() {
		limits = append(limits, value+" <= "+date(test.To))
	}
	if test.DaysAgo != nil {
		today := date(b.reader.today)
		limits = append(limits, value+" >= "+today+" - "+b.bind(*test.DaysAgo, "integer"))
		if !test.Onward {
			limits = append(limits, value+" <= "+today)
		}
	}
	return and(limits...)
}
