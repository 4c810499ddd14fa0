package postgres

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
)

const epoch = "DATE '1970-01-01'"

// value is the SQL of one value of an expression. Every part is NULL where there is none.
type value struct {
	// order holds what the value is sorted by before it is sorted by itself.
	order []string
	main  string
	// category is the text that stands in for main, if [query.HasCategories].
	category string
	// day is a computed date as days since 1970. Unlike main, it is exact for a date that was moved out of range.
	day string
	// row is the alias of the row that holds a field's column.
	row string
}

// computed is a value that is not stored. A date is given as a day number.
func computed(kind query.Kind, sql string) value {
	if kind == query.Date {
		return value{main: asDate(sql), day: sql}
	}
	return value{main: sql}
}

// number is main, but a date is a day number. It must be finite.
func (v value) number(kind query.Kind) string {
	number := cmp.Or(v.day, inDays(kind, v.main))
	if isName(number) {
		return number
	}
	return "(" + number + ")"
}

// keys lists the parts that the value has. It is grouped and ordered by them.
func (v value) keys() []string {
	return slices.DeleteFunc(slices.Concat(v.order, []string{v.main, v.category}), func(key string) bool { return key == "" })
}

// renamed returns the value with each part replaced.
func (v value) renamed(rename func(string) string) value {
	v.order = slices.Clone(v.order)
	for i := range v.order {
		v.order[i] = rename(v.order[i])
	}
	for _, part := range []*string{&v.main, &v.category} {
		if *part != "" {
			*part = rename(*part)
		}
	}
	return v
}

// present is true where there is a value, and never NULL.
func (v value) present() string {
	if v.category == "" {
		return v.main + " IS NOT NULL"
	}
	return or(v.main+" IS NOT NULL", v.category+" IS NOT NULL")
}

// text writes the value as [query.Value.String] does.
func (v value) text(kind query.Kind) string {
	switch {
	case v.category != "":
		return fmt.Sprintf("COALESCE(%s::text, %s)", v.main, v.category)
	case kind == query.Text:
		return v.main
	}
	return v.main + "::text"
}

// These capture the JSON number, or string, under "sort".
const (
	customSortNumber = `[{,] ?"sort": ?(-?[0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{1,3})?)[,}]`
	customSortText   = `[{,] ?"sort": ?("(?:[^"\\]|\\["\\/bfnrt]|\\u(?!0000)[0-9a-fA-F]{4})*")`
)

// fieldValue reads a field from the row that holds its column.
func fieldValue(field query.Field, row string) value {
	concept := field.Concept
	v, stored := value{main: concept.ValueSQL(row), row: row}, concept.ColumnSQL(row, "")
	switch {
	case field.Part == query.Stored:
		v.main = stored
	case field.Part == query.Category:
		v.main = concept.ListedSQL(row)
	case field.Part == query.TopAncestor:
		v.main = concept.OntologySQL(row, "hierarchy") + "[1]"
	case field.Part == query.Hierarchy:
		v.main = row + "h.code" // see [builder.joinFields]
	case concept.Is(dictionary.NumbersOrStrings):
		v.category = concept.ListedSQL(row)
	case field.Part == query.Display && concept.Hierarchy:
		v.main = fmt.Sprintf("COALESCE(%s, %s)", concept.OntologySQL(row, "label"), v.main)
	case field.Part == query.Display && concept.Kind == kit.CustomSort:
		v.order = []string{
			fmt.Sprintf("substring(%s, '%s')::numeric", stored, customSortNumber),
			fmt.Sprintf("COALESCE(substring(%s, '%s')::json #>> '{}', %s)", stored, customSortText, v.main),
		}
	}
	return v
}

// valueOf writes an expression, given the value of its [core].
func (b *builder) valueOf(expr query.Expr, innermost value) value {
	inner := query.Unwrap(expr)
	if inner == nil {
		return innermost
	}
	v := b.valueOf(inner, innermost)
	v.main = b.limited(v.main)
	switch call := expr.(query.Call); call.Func {
	case query.Year:
		if inner.Kind() == query.Date {
			return value{main: "date_part('year', " + v.main + ")"}
		}
		return value{main: completedYears(v.main)}
	case query.InYears:
		return value{main: fmt.Sprintf("GREATEST(%s / %v, %s)", v.main, query.DaysPerYear, completedYears(v.main))}
	case query.Capped:
		return value{main: b.formula(capFormula(call.Args[1].(query.Const).Value.Int), v.main)}
	case query.Abs, query.Floor:
		return value{main: fmt.Sprintf("%s((%s)::float8)", call.Func.Name, finiteOf(inner, v))}
	case query.Real:
		if isField(inner) {
			return value{main: fmt.Sprintf("CASE WHEN %s THEN %s END", isRealDate(v.main), v.main)}
		}
		return computed(query.Date, b.formula("CASE WHEN "+isReal("%[1]s")+" THEN %[1]s END", v.number(query.Date)))
	case query.Limited:
		least, most := call.Args[1].(query.Const).Value.Int, call.Args[2].(query.Const).Value.Int
		within := fmt.Sprintf("GREATEST(%d, LEAST(%%[1]s, %d))", least, most)
		return value{main: b.formula("CASE WHEN "+isFinite(inner.Kind(), "%[1]s")+" THEN "+within+" ELSE %[1]s END", v.main)}
	case query.Bins:
		bin, _ := query.BinOf(call)
		return b.binned(bin, v)
	case query.Merged:
		return b.merged(call.Labels, v)
	default:
		return value{main: b.unknown("the function " + call.Func.Name)}
	}
}

// capFormula is a format that keeps one number within most of zero. LEAST and GREATEST would make a number of a NULL.
func capFormula(most int64) string {
	return fmt.Sprintf("CASE WHEN %%[1]s > %[1]d THEN %[1]d WHEN %%[1]s < -%[1]d THEN -%[1]d ELSE %%[1]s END", most)
}

// dropsValues reports whether an expression may lack a value where its [core] has one.
func dropsValues(expr query.Expr) bool {
	inner := query.Unwrap(expr)
	return inner != nil && (query.IsCall(expr, query.Abs, query.Floor, query.Real) || dropsValues(inner))
}

// isAlwaysFinite is false of the expressions that may hand on a stored NaN or infinity.
func isAlwaysFinite(expr query.Expr) bool { return !isField(core(expr)) || dropsValues(expr) }

// finiteOf is [finite] for a value of the expression.
func finiteOf(expr query.Expr, v value) string {
	if isAlwaysFinite(expr) {
		return v.main
	}
	return finite(expr.Kind(), v.main)
}

func (b *builder) merged(labels map[string]string, v value) value {
	text := &v.main
	if v.category != "" {
		text = &v.category
	}
	encoded, _ := json.Marshal(labels) // strings always marshal
	*text = fmt.Sprintf("COALESCE(%s ->> %s, %[2]s)", b.bind(string(encoded), "jsonb"), *text)
	return v
}

// valueIn writes an expression of a field, from the row that holds the field's column.
func (b *builder) valueIn(expr query.Expr, row string) value {
	return b.valueOf(expr, fieldValue(core(expr).(query.Field), row))
}

// completedYears is [query.CompletedYears] in SQL.
func completedYears(days string) string {
	return fmt.Sprintf("(ceil((floor(%s) + 1) / %v) - 1)", days, query.DaysPerYear)
}

// isFinite is true where there is a value that is neither NaN nor infinite.
func isFinite(kind query.Kind, sql string) string {
	if kind != query.Float && kind != query.Date {
		return sql + " IS NOT NULL"
	}
	// PostgreSQL sorts NaN above infinity.
	return fmt.Sprintf("(%[1]s > '-Infinity' AND %[1]s < 'Infinity')", sql)
}

// finite turns NaN and the infinities into NULL.
func finite(kind query.Kind, sql string) string {
	if kind != query.Float && kind != query.Date {
		return sql
	}
	return fmt.Sprintf("CASE WHEN %s THEN %s END", isFinite(kind, sql), sql)
}

// inDays turns a finite date into days since 1970. An age is in days already.
func inDays(kind query.Kind, sql string) string {
	if kind == query.Date {
		return "(" + sql + " - " + epoch + ")"
	}
	return sql
}

func (b *builder) binned(bin query.Bin, v value) value {
	kind := bin.Of.Kind()
	number := inDays(kind, finiteOf(bin.Of, v))
	var index string
	if bin.Width != nil {
		if kind == query.Float && bin.Width.Rat().IsInt() {
			number = "floor(" + number + ")"
		}
		// div rounds toward zero, but unlike floor(a / b) it is exact.
		index = fmt.Sprintf("(div(%[1]s::numeric, %[2]s) - (mod(%[1]s::numeric, %[2]s) < 0)::integer)", number, b.bind(bin.Width.String(), "numeric"))
	} else {
		edges, sqlType := []string{}, "float8"
		if kind == query.Integer {
			sqlType = "numeric" // a float would not hold every bigint
		}
		for _, edge := range bin.Edges {
			edges = append(edges, edge.String())
		}
		index = fmt.Sprintf("width_bucket(%s::%s, %s)", number, sqlType, b.bind(edges, sqlType+"[]"))
	}
	category := cmp.Or(v.category, "NULL::text")
	if bin.Width == nil && bin.HasOldest() {
		oldest := b.bind(query.OldestCategory, "text")
		index = fmt.Sprintf("CASE WHEN %s = %s THEN %d ELSE %s END", category, oldest, len(bin.Edges), index)
		category = fmt.Sprintf("NULLIF(%s, %s)", category, oldest)
	}
	if kind != query.Integer && !isAlwaysFinite(bin.Of) {
		category = fmt.Sprintf("CASE WHEN NOT %s THEN %s::text ELSE %s END", isFinite(kind, v.main), v.main, category)
	}
	return value{main: index, category: category}
}
