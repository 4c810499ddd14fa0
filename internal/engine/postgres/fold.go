package postgres

import (
	"cmp"
	"fmt"
	"slices"

	"chiron-mcp/internal/query"
)

// An expression is written for a subject and, if it is worked out record by record, for the
// record at hand: "at". That is nil, or a record of the expression's [query.SourceOf].
//
// Several values are never read as they are. A fold makes one of them, in a stage.

// fold says how to make one value of an expression's. The result is NULL if there are none.
type fold struct {
	// name tells the fold from others.
	name string
	// many writes an aggregate. One does the same for an expression that has at most one value.
	many, one func(value) string
	// all says that NaN and the infinities are values too.
	all bool
}

// core returns the expression under those calls that change each value.
func core(expr query.Expr) query.Expr {
	for query.Unwrap(expr) != nil {
		expr = query.Unwrap(expr)
	}
	return expr
}

func isField(expr query.Expr) bool {
	_, ok := expr.(query.Field)
	return ok
}

// hasOneRecord reports whether a source gives a subject just one record.
func (c scope) hasOneRecord(source query.Source) bool {
	_, inFocus := c.find(source.Group)
	return inFocus || source.Group == nil && source.Collection.IsRoot()
}

// givesSeveral reports whether an expression may give several values, to a subject or to the record at hand.
func (c scope) givesSeveral(expr query.Expr, atHand bool) bool {
	source, hasSource := query.SourceOf(expr)
	if hasSource && !atHand && !c.hasOneRecord(source) {
		return true
	}
	switch expr := core(expr).(type) {
	case query.Field:
		return expr.Concept.Multi || expr.Part == query.Hierarchy
	case query.Call:
		return query.IsCall(expr, query.Coalesce, query.If) &&
			slices.ContainsFunc(expr.Values(), func(arg query.Expr) bool { return c.givesSeveral(arg, isOfRecord(arg, expr)) })
	}
	return false
}

// isOfRecord reports whether an argument is read from the record that its call is worked out for.
func isOfRecord(arg query.Expr, call query.Call) bool {
	source, hasSource := query.SourceOf(arg)
	return hasSource && source == call.Over
}

// atHand returns the one record that an expression reads, or nil if it reads none or several.
func (b *builder) atHand(expr query.Expr, s *subject, at *record) *record {
	source, hasSource := query.SourceOf(expr)
	if at != nil || !hasSource || !s.scope.hasOneRecord(source) {
		return at
	}
	if s.records[source] == nil {
		join, r := b.onlyRecord(source, s)
		s.joins += join
		if s.records == nil {
			s.records = map[query.Source]*record{}
		}
		s.records[source] = &r
	}
	return s.records[source]
}

// onlyRecord joins the record of a source that has just one.
func (b *builder) onlyRecord(source query.Source, s *subject) (join string, r record) {
	f, inFocus := s.scope.find(source.Group)
	switch {
	case !inFocus:
		return b.rejoin(source.Collection, s.id, s.id)
	case f.level == s.level:
		return b.focusedRecord(f, s.keyed)
	}
	return b.focusedRecord(f, b.join(s, b.rowsOf(f.level)))
}

// fold writes a fold of an expression's values.
func (b *builder) fold(expr query.Expr, s *subject, at *record, f fold) string {
	at = b.atHand(expr, s, at)
	source, hasSource := query.SourceOf(expr)
	field, ofField := query.FieldOf(expr)
	switch {
	case !s.scope.givesSeveral(expr, at != nil):
		return b.limited(f.one(b.scalar(expr, s, at, f.all)))
	case hasSource && at == nil:
		return b.foldRecords(expr, source, s, f)
	case ofField:
		return b.foldValues(expr, field, s, *at, f)
	}
	item := b.alias("u")
	list := b.choice(core(expr).(query.Call), s, at, b.list)
	v := b.valueOf(expr, computed(core(expr).Kind(), item+".v"))
	return b.limited(fmt.Sprintf("(SELECT %s FROM unnest(%s) %s (v) WHERE %s)", f.many(v), list, item, v.present()))
}

// foldValues folds the values that the record at hand has of a field.
func (b *builder) foldValues(expr query.Expr, field query.Field, s *subject, at record, f fold) string {
	ofMembers := s.isMember && field.Concept.Collection.IsRoot()
	stage := b.stage(fmt.Sprint(f.name, " among ", at.among, ofMembers), expr, func() string {
		row, key := b.alias("v"), "_collection_id"
		if !field.Concept.Multi {
			key = "_id"
		}
		from := b.valuesAmong(at, field.Concept) + " " + row
		if field.Part == query.Hierarchy {
			from += joinHierarchy(field.Concept, row)
		}
		v, where := b.storedValues(expr, row, f.all)
		if ofMembers {
			where = and(where, b.isMember(row+"."+key))
		}
		return fmt.Sprintf("SELECT %s.%s AS id, %s AS v FROM %s WHERE %s GROUP BY 1", row, key, f.many(v), from, where)
	})
	return b.joinOnce(s, stage, func(alias string) string { return alias + ".id = " + at.id }) + ".v"
}

// storedValues writes an expression of a field, and the test of the rows that have a value of it.
func (b *builder) storedValues(expr query.Expr, row string, all bool) (v value, where string) {
	field, _ := query.FieldOf(expr)
	stored := fieldValue(field, row)
	v, where = b.valueIn(expr, row), stored.present()
	if !all {
		where = or(isFinite(field.Kind(), stored.main), cmp.Or(stored.category, "NULL")+" IS NOT NULL")
	}
	if dropsValues(expr) {
		where = and(where, v.present())
	}
	return v, where
}

// foldRecords folds the values of all of a subject's records in a source.
func (b *builder) foldRecords(expr query.Expr, source query.Source, s *subject, f fold) string {
	return b.perSubject(s, f.name, expr, source, func(r *rows) string {
		own := r.record(source)
		if field, ok := query.FieldOf(expr); ok {
			r.from += b.joinFields(&own, field)
			v, where := b.storedValues(expr, own.rowOf(field.Concept), f.all)
			r.where = and(r.where, where)
			return f.many(v)
		}
		// Each value is worked out once, below the aggregate.
		inner, alias := core(expr), b.alias("w")
		number := b.value(inner, r).number(inner.Kind())
		r.from = fmt.Sprintf("(SELECT %s, %s AS v FROM %s OFFSET 0) %s", r.keys(), number, r.clauses(), alias)
		r.subject = &subject{id: alias + ".s", keyed: alias, scope: r.subject.scope}
		v := b.valueOf(expr, computed(inner.Kind(), alias+".v"))
		r.where = v.present()
		return f.many(v)
	})
}

// perSubject joins a stage that aggregates each subject's records in a source, and returns the
// aggregate. Write may add to the rows, and reads no group but those in the expression.
func (b *builder) perSubject(s *subject, kind string, expr query.Expr, source query.Source, write func(*rows) string) string {
	in := s.scope.of(query.GroupsIn(expr)...)
	asked := &subject{scope: in, isMember: s.isMember}
	if canNarrow(source) {
		asked.among = s.among
	}
	stage := b.stage(fmt.Sprint(kind, " in ", in, s.isMember, asked.among), expr, func() string {
		r := b.sourceRows(source, asked)
		aggregate := write(r)
		return fmt.Sprintf("SELECT %s, %s AS v FROM %s GROUP BY %s", r.keys(), aggregate, r.clauses(), r.keyNumbers())
	})
	return b.join(s, relation{stage, in.level()}) + ".v"
}

// folded is a fold of numbers, or of dates as day numbers. Its two arguments are formats.
func folded(kind query.Kind, many, one string) fold {
	of := func(format string) func(value) string {
		return func(v value) string { return fmt.Sprintf(format, v.number(kind)) }
	}
	return fold{name: many, many: of(many), one: of(one)}
}

// least is the least number, or the earliest day.
func (b *builder) least(expr query.Expr, s *subject, at *record) string {
	return b.fold(expr, s, at, folded(expr.Kind(), "min(%s)", "%s"))
}

func (b *builder) greatest(expr query.Expr, s *subject, at *record) string {
	return b.fold(expr, s, at, folded(expr.Kind(), "max(%s)", "%s"))
}

// These are aggregates of a float, as formats.
var (
	sumOf    = rounded("sum(%[1]s::float8)", "max(abs(%[1]s::float8))")
	meanOf   = rounded("(sum(%[1]s::float8) / NULLIF(count(%[1]s), 0))", "max(abs(%[1]s::float8))")
	lowerOf  = "percentile_disc(0.5) WITHIN GROUP (ORDER BY %[1]s::float8)"
	upperOf  = "percentile_disc(0.5) WITHIN GROUP (ORDER BY %[1]s::float8 DESC)"
	medianOf = fmt.Sprintf("CASE WHEN count(%%[1]s) %%%% 2 = 1 THEN %s ELSE %s END", lowerOf,
		rounded("(("+lowerOf+" + "+upperOf+") / 2)", "GREATEST(abs("+lowerOf+"), abs("+upperOf+"))"))
)

// operand is the one number that an operator takes of a side.
func (b *builder) operand(expr query.Expr, s *subject, at *record) string {
	return b.fold(expr, s, at, folded(expr.Kind(), "CASE count(%[1]s) WHEN 1 THEN min(%[1]s)::float8 ELSE "+meanOf+" END", "%s"))
}

// list is an array of the values, with dates as day numbers. It is NULL, and never empty, if there are none.
func (b *builder) list(expr query.Expr, s *subject, at *record) string {
	typed := "%[1]s::" + computedType(expr.Kind())
	return b.fold(expr, s, at, folded(expr.Kind(), "array_agg("+typed+") FILTER (WHERE %[1]s IS NOT NULL)", "NULLIF(array_remove(ARRAY["+typed+"], NULL), '{}')"))
}

// computedType is the SQL type of [value.number].
func computedType(kind query.Kind) string {
	if kind == query.Date {
		return "float8"
	}
	return cmp.Or(sqlTypes[kind], "numeric")
}
