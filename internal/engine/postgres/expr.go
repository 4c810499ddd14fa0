package postgres

import (
	"fmt"
	"strings"

	"chiron-mcp/internal/query"
)

// scalar writes an expression that gives at most one value. Unless all are wanted, NaN and the infinities are none.
func (b *builder) scalar(expr query.Expr, s *subject, at *record, all bool) value {
	at = b.atHand(expr, s, at)
	var v value
	switch inner := core(expr).(type) {
	case query.Field:
		v = fieldValue(inner, at.row)
		if !all {
			v.main = finite(inner.Kind(), v.main)
		}
	case query.Edge:
		v = computed(inner.Kind(), instant(inner, *at))
	case query.Holds:
		v.main = "((" + b.holds(inner.Pred, s) + ") IS TRUE)"
	case query.Const:
		v = computed(inner.Kind(), b.constant(inner.Value))
	case query.Call:
		v = computed(inner.Kind(), b.call(inner, s, at))
	default:
		v.main = b.unknown(fmt.Sprintf("a %T", inner))
	}
	return b.valueOf(expr, v)
}

// unknown fails the statement, for a form that there is no SQL for.
func (b *builder) unknown(form string) string {
	b.err = fmt.Errorf("postgres: there is no SQL for %s here", form)
	return "NULL"
}

func (b *builder) constant(v query.Value) string {
	if v.Kind == query.Date {
		return b.bind(v.Float, "float8")
	}
	return b.bind(v.String(), sqlTypes[v.Kind])
}

// reader is a way to read an argument, such as [builder.least].
type reader func(query.Expr, *subject, *record) string

// argument reads one of a call's arguments, from the record at hand if it is that record's.
func argument(call query.Call, arg query.Expr, s *subject, at *record, read reader) string {
	if !isOfRecord(arg, call) {
		at = nil
	}
	return read(arg, s, at)
}

// call writes a function that gives at most one value. A date is a day number.
func (b *builder) call(call query.Call, s *subject, at *record) string {
	arg := func(place int, read reader) string { return argument(call, call.Args[place], s, at, read) }
	switch call.Func {
	case query.RecordCount:
		return b.recordCount(call.Args[0].(query.Each), s)
	case query.Min:
		return "LEAST(" + strings.Join(arguments(call, call.Args, s, at, b.least), ", ") + ")"
	case query.Max:
		return "GREATEST(" + strings.Join(arguments(call, call.Args, s, at, b.greatest), ", ") + ")"
	case query.Mean, query.Sum, query.Median, query.CountDistinct:
		return b.aggregate(call, s)
	case query.Add, query.Subtract, query.Multiply, query.Divide:
		return b.operator(call.Func, arg(0, b.operand), arg(1, b.operand))
	case query.AddDays:
		return b.plusDays(arg(0, b.least), "+", arg(1, b.operand))
	case query.SubtractDays:
		return b.plusDays(arg(0, b.least), "-", arg(1, b.operand))
	case query.AddMonths:
		return b.plusMonths(arg(0, b.least), arg(1, b.operand))
	case query.Coalesce, query.If:
		return b.choice(call, s, at, b.only)
	case query.Days:
		return daysBetween(arg(0, b.least), arg(1, b.least)) + "::bigint"
	case query.Years:
		if call.Args[0].Kind() == query.Date {
			return b.yearsBetween(arg(0, b.least), arg(1, b.least))
		}
		return b.formula("(sign(%[1]s) * "+completedYears("abs(%[1]s)")+")::bigint", daysBetween(arg(0, b.least), arg(1, b.least)))
	case query.DaysToNext:
		return b.let(func(x ...string) string {
			return fmt.Sprintf("(SELECT min(%[1]s) FROM unnest(%s) later (v) WHERE %[1]s >= 0)::bigint", daysBetween(x[0], "later.v"), x[1])
		}, arg(0, b.least), arg(1, b.list))
	}
	return b.unknown("the function " + call.Func.Name)
}

func arguments(call query.Call, args []query.Expr, s *subject, at *record, read reader) (written []string) {
	for _, arg := range args {
		written = append(written, argument(call, arg, s, at, read))
	}
	return written
}

func daysBetween(from, to string) string { return "(floor(" + to + ") - floor(" + from + "))" }

// only reads an expression that gives at most one value.
func (b *builder) only(expr query.Expr, s *subject, at *record) string {
	return b.limited(b.scalar(expr, s, at, false).number(expr.Kind()))
}

// choice writes a coalesce or an if, whose arguments are read as single values or as lists.
func (b *builder) choice(call query.Call, s *subject, at *record, read reader) string {
	options := arguments(call, call.Values(), s, at, read)
	sqlType := computedType(call.Kind())
	if s.scope.givesSeveral(call, true) {
		sqlType += "[]"
	}
	for i := range options {
		options[i] = "(" + options[i] + ")::" + sqlType
	}
	if call.Func == query.Coalesce {
		return "COALESCE(" + strings.Join(options, ", ") + ")"
	}
	return fmt.Sprintf("CASE WHEN %s THEN %s END", b.holds(call.Args[0].(query.Holds).Pred, s), strings.Join(options, " ELSE "))
}

func (b *builder) recordCount(each query.Each, s *subject) string {
	if s.scope.hasOneRecord(each.Source) {
		return "1::bigint"
	}
	return "COALESCE(" + b.perSubject(s, "count", each, each.Source, func(*rows) string { return "count(*)" }) + ", 0)"
}

func (b *builder) aggregate(call query.Call, s *subject) string {
	of := call.Args[0]
	switch call.Func {
	case query.Median:
		return b.fold(of, s, nil, folded(of.Kind(), medianOf, "%s::float8"))
	case query.CountDistinct:
		return "COALESCE(" + b.fold(of, s, nil, distinctCount(of.Kind())) + ", 0)"
	}
	f := folded(of.Kind(), sumOf, "")
	if call.Func == query.Mean {
		f = folded(of.Kind(), meanOf, "")
	}
	f.one = func(v value) string { return b.formula(rounded("%[1]s::float8", "abs(%[1]s::float8)"), v.main) }
	return b.fold(of, s, nil, f)
}

func distinctCount(kind query.Kind) fold {
	many := func(v value) string {
		if kind == query.Text {
			v.main = inBytes(v.main)
		}
		if v.category == "" {
			return "count(DISTINCT " + v.number(kind) + ")"
		}
		return fmt.Sprintf("count(DISTINCT %[1]s) + count(DISTINCT %s) FILTER (WHERE %[1]s IS NULL)", v.main, inBytes(v.category))
	}
	return fold{name: "distinct", many: many, one: func(v value) string { return "(" + v.present() + ")::integer::bigint" }}
}

// testSubject is true where one of the subject's values passes.
func (b *builder) testSubject(test query.Test, s *subject) string {
	match := test.Match
	match.Missing = false
	passes := func(v value) string {
		if field, ok := test.Of.(query.Field); ok {
			return b.matchField(field, &match, v.row)
		}
		return b.match(test.Of, &match, v)
	}
	// Both give NULL where there is no value. They read each part of it, so that no parameter is left unused.
	f := fold{name: b.alias("test")}
	f.many = func(v value) string { return "bool_or((" + passes(v) + ") IS TRUE) FILTER (WHERE " + v.present() + ")" }
	f.one = func(v value) string {
		once := func(v value) string { return "CASE WHEN " + v.present() + " THEN (" + passes(v) + ") IS TRUE END" }
		if isField(test.Of) || v.category != "" {
			return once(v)
		}
		return b.let(func(x ...string) string { return once(value{main: x[0]}) }, v.main)
	}
	result := b.fold(test.Of, s, nil, f)
	if test.Missing {
		return "(" + result + " IS NOT FALSE)"
	}
	return result
}

// compare is true where the subject meets a comparison.
func (b *builder) compare(c query.Comparison, s *subject) string {
	switch {
	case c.Op == query.Less || c.Op == query.AtMost:
		return fmt.Sprintf("(%s %s %s)", b.least(c.Left, s, nil), c.Op, b.greatest(c.Right, s, nil))
	case !s.scope.givesSeveral(c.Left, false) && !s.scope.givesSeveral(c.Right, false):
		return fmt.Sprintf("(%s %s %s)", b.only(c.Left, s, nil), c.Op, b.only(c.Right, s, nil))
	}
	cast := ""
	if c.Left.Kind() != c.Right.Kind() {
		cast = "::float8[]"
	}
	return fmt.Sprintf("((%s%s && %s%[2]s) = %[4]t)", b.list(c.Left, s, nil), cast, b.list(c.Right, s, nil), c.Op == query.Equal)
}

var sqlTypes = map[query.Kind]string{
	query.Boolean: "boolean", query.Integer: "bigint", query.Float: "float8", query.Date: "date", query.Text: "text",
}
