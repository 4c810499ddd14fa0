package postgres

import (
	"fmt"
	"maps"
	"math/big"
	"slices"
	"unicode/utf8"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// matchField is true where the field's value in that row passes.
func (b *builder) matchField(field query.Field, match *query.Match, row string) string {
	concept, rest, stored := field.Concept, *match, never
	switch {
	case field.Part == query.Hierarchy:
		code := b.alias("h")
		return exists(unnestHierarchy(concept, row, code), b.match(field, match, value{main: code + ".code"}))
	case field.Part != query.WholeValue || len(match.Values) == 0:
	case concept.Hierarchy:
		stored = concept.OntologySQL(row, "hierarchy") + "::text[] && " + b.bind(match.Values, "text[]")
		if !match.OwnCode {
			rest.Values = nil
		}
	case concept.Kind == kit.CustomSort:
		// Chiron's own filters hold the whole JSON text.
		stored = b.oneOf(concept.ColumnSQL(row, ""), match.Values, "text")
	}
	if !concept.Hierarchy || field.Part != query.WholeValue || len(match.Ranges)+len(match.ExceptRanges) == 0 {
		return or(stored, b.match(field, &rest, fieldValue(field, row)))
	}
	under := func(ranges []query.CodeRange) string {
		if len(ranges) == 0 {
			return never
		}
		return b.matchField(query.Field{Concept: concept, Part: query.Hierarchy}, new(query.AmongAncestors(ranges)), row)
	}
	own := fieldValue(field, row)
	rest.ExceptRanges = nil // they are applied once, to all the ways of passing
	excepted := or(under(match.ExceptRanges), b.inCodeRanges(own.main, match.ExceptRanges))
	return and(or(stored, under(match.Ranges), b.match(field, &rest, own)), "("+excepted+") IS NOT TRUE")
}

func unnestHierarchy(concept *catalog.Concept, row, alias string) string {
	return fmt.Sprintf("unnest(%s::text[]) %s (code)", concept.OntologySQL(row, "hierarchy"), alias)
}

// match is true where a value of the expression passes.
func (b *builder) match(expr query.Expr, match *query.Match, v value) string {
	var parts []string
	if match.HasRange() {
		parts = append(parts, b.inRange(expr.Kind(), match, v.main))
	}
	if len(match.Values) > 0 {
		parts = append(parts, b.isListed(expr, match.Values, v))
	}
	text := v.text(expr.Kind())
	for _, pattern := range unite(match.Patterns) {
		parts = append(parts, text+" ~ "+b.bind(pattern, "text"))
	}
	if len(match.AnyCase) > 0 {
		parts = append(parts, fmt.Sprintf("lower(%s) IN (SELECT lower(unnest(%s)))", text, b.bind(match.AnyCase, "text[]")))
	}
	for _, part := range match.Contains {
		parts = append(parts, fmt.Sprintf("strpos(lower(%s), lower(%s)) > 0", text, b.bind(part, "text")))
	}
	for _, start := range match.StartsWith {
		parts = append(parts, fmt.Sprintf("starts_with(lower(%s), lower(%s))", text, b.bind(start, "text")))
	}
	if len(match.Ranges) > 0 {
		parts = append(parts, b.inCodeRanges(text, match.Ranges))
	}
	if match.Words != "" {
		parts = append(parts, b.hasWords(text, match.Words))
	}
	if match.NaN {
		parts = append(parts, v.main+" = 'NaN'")
	}
	if match.Present {
		parts = append(parts, v.present())
	}
	if match.Missing {
		parts = append(parts, "NOT "+v.present())
	}
	if len(match.ExceptRanges) > 0 {
		return and(or(parts...), "("+b.inCodeRanges(text, match.ExceptRanges)+") IS NOT TRUE")
	}
	return or(parts...)
}

// inCodeRanges works out a [query.CodeKey]. A long list takes one test for its whole codes, and one for each length of prefix.
func (b *builder) inCodeRanges(text string, ranges []query.CodeRange) string {
	key := inBytes("upper(replace(btrim(" + text + "), '.', ''))")
	start := func(length int) string { return fmt.Sprintf("left(%s, %d)", key, length) }
	var parts, whole []string
	prefixes := map[int][]string{}
	for _, r := range ranges {
		switch length := utf8.RuneCountInString(r.Last); {
		case r.Whole:
			whole = append(whole, r.First)
		case r.First == r.Last:
			prefixes[length] = append(prefixes[length], r.Last)
		default:
			parts = append(parts, and(key+" >= "+b.bind(r.First, "text"), start(length)+" <= "+b.bind(r.Last, "text")))
		}
	}
	if whole != nil {
		parts = append(parts, b.oneOf(key, whole, "text"))
	}
	for _, length := range slices.Sorted(maps.Keys(prefixes)) {
		parts = append(parts, b.oneOf(start(length), prefixes[length], "text"))
	}
	return or(parts...)
}

func (b *builder) isListed(expr query.Expr, values []string, v value) string {
	if bin, ok := query.BinOf(expr); ok {
		indexes := []int{}
		for i, label := range bin.Labels() {
			if slices.Contains(values, label) {
				indexes = append(indexes, i)
			}
		}
		return or(v.main+" = ANY ("+b.bind(indexes, "integer[]")+")", b.oneOf(v.category, values, "text"))
	}
	switch {
	case v.category != "":
		return b.oneOf(v.category, values, "text")
	case expr.Kind() == query.Boolean:
		return b.oneOf(v.main, values, "boolean")
	}
	return b.oneOf(v.text(expr.Kind()), values, "text")
}

func (b *builder) oneOf(value string, values []string, sqlType string) string {
	if len(values) == 1 {
		return value + " = " + b.bind(values[0], sqlType)
	}
	return value + " = ANY (" + b.bind(values, sqlType+"[]") + ")"
}

func (b *builder) inRange(kind query.Kind, match *query.Match, value string) string {
	var limits []string
	add := func(operator, bound string) { limits = append(limits, value+" "+operator+" "+bound) }
	if !match.From.IsZero() {
		add(">=", b.date(query.DayOf(match.From)))
	}
	if !match.To.IsZero() {
		add("<=", b.date(query.DayOf(match.To)))
	}
	// Integers are compared with integers, which is exact and can use an index.
	if low := match.Low; low != nil && kind == query.Integer {
		add(">=", b.integer(low.Least()))
	} else if low != nil {
		add(">=", b.bind(low.Inclusive(1), "float8"))
	}
	switch high := match.High; {
	case high != nil && kind == query.Integer:
		add("<=", b.integer(high.Greatest()))
	case high != nil:
		add("<=", b.bind(high.Inclusive(-1), "float8"))
	case kind == query.Float:
		add("<=", "'Infinity'") // PostgreSQL puts NaN above infinity, but it is in no range
	}
	return and(limits...)
}

func (b *builder) integer(n *big.Int) string {
	if n.IsInt64() {
		return b.bind(n.Int64(), "bigint")
	}
	return b.bind(n.String(), "numeric")
}

func (b *builder) date(day int64) string { return "(" + epoch + " + " + b.bind(day, "integer") + ")" }
