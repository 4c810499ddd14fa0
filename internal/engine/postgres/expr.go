package postgres

import (
	"cmp"
	"fmt"
	"slices"

	"chiron-mcp/internal/query"
)

// valueQuery is a query of an expression's values: a row for each, with a stage's keys.
type valueQuery struct {
	from, where string
	keys        string // for a select list
	byIndex     bool
	record      record
	value       value
}

// source gives the records of a source, for the subjects that may be asked about.
func (b *builder) source(source query.Source, s *subject) valueQuery {
	c := valueQuery{where: always}
	if group := source.Group; group != nil {
		var alias string
		c.from, c.record, alias = b.keptRecords(group)
		c.byIndex = group.DependsOnIndex()
		c.keys = keys(alias+".", c.byIndex)
	} else {
		c.from, c.record = b.records(source.Collection)
		c.keys = c.record.subject + " AS s"
	}
	if s.isMember {
		c.where = b.isMember(c.record.subject)
	}
	return c
}

// values gives the values of an expression of a field. Unless all are wanted, NaN
// and the infinities are no value.
func (b *builder) values(expr query.Expr, s *subject, all bool) valueQuery {
	field, _ := query.FieldOf(expr)
	c := b.source(field.Source(), s)
	c.from += b.joinFields(&c.record, field)
	row := c.record.rowOf(field.Concept)
	stored := fieldValue(field, row)
	c.value = b.valueIn(expr, row)
	if all {
		c.where = and(c.where, stored.present())
	} else {
		c.where = and(c.where, or(isFinite(field.Kind(), stored.main), cmp.Or(stored.category, "NULL")+" IS NOT NULL"))
	}
	return c
}

// joinFields joins what reading the fields needs.
func (b *builder) joinFields(r *record, fields ...query.Field) (joins string) {
	for i, field := range fields {
		joins += b.joinValues(r, field.Concept)
		if row := r.rowOf(field.Concept); field.Part == query.Hierarchy && slices.Index(fields, field) == i {
			joins += " LEFT JOIN " + unnestHierarchy(field.Concept, row, row+"h") + " ON TRUE"
		}
	}
	return joins
}

// perSubject joins a stage that aggregates a column's rows for each subject, and
// returns its alias. Write gives the rows and the select list.
func (b *builder) perSubject(s *subject, kind string, of any, group *query.Records, write func() (c valueQuery, selected string)) string {
	byIndex := group != nil && group.DependsOnIndex()
	stage := b.stage(fmt.Sprint(kind, s.isMember), of, func() string {
		c, selected := write()
		grouped := "1"
		if byIndex {
			grouped = "1, 2"
		}
		return fmt.Sprintf("SELECT %s, %s FROM %s WHERE %s GROUP BY %s", c.keys, selected, c.from, c.where, grouped)
	})
	return b.join(s, stage, byIndex)
}

// scalar writes an expression that gives a subject at most one value.
func (b *builder) scalar(expr query.Expr, s *subject) value {
	return b.valueOf(expr, func(expr query.Expr) value {
		switch expr := expr.(type) {
		case query.Holds:
			return value{main: "((" + b.holds(expr.Pred, s) + ") IS TRUE)"}
		case query.Const:
			return value{main: b.constant(expr.Value)}
		case query.Call:
			return b.call(expr, s)
		}
		return b.unknown(fmt.Sprintf("a %T", expr))
	})
}

// call writes a function that gives a subject at most one value.
func (b *builder) call(call query.Call, s *subject) value {
	switch call.Func {
	case query.RecordCount:
		return value{main: "COALESCE(" + b.recordCount(call.Args[0].(query.Each), s) + ", 0)"}
	case query.Min, query.Max, query.Mean, query.Sum:
		return value{main: b.aggregate(call, s)}
	case query.Days, query.Years, query.DaysToNext:
		return value{main: b.span(call, s)}
	}
	return b.unknown("the function " + call.Func.Name)
}

// unknown fails the statement, for a form that there is no SQL for.
func (b *builder) unknown(form string) value {
	b.err = fmt.Errorf("postgres: there is no SQL for %s here", form)
	return value{main: "NULL"}
}

func (b *builder) constant(v query.Value) string {
	if v.Kind == query.Date {
		return b.date(int64(v.Float))
	}
	return b.bind(v.String(), binaryTypes[v.Kind])
}

func (b *builder) recordCount(count query.Each, s *subject) string {
	return b.perSubject(s, "count", count, count.Group, func() (valueQuery, string) {
		c := b.source(count.Source, s)
		if count.Collection.ManyToMany {
			return c, "count(DISTINCT " + c.record.id + ") AS v"
		}
		return c, "count(*) AS v"
	}) + ".v"
}

func (b *builder) aggregate(a query.Call, s *subject) string {
	of := a.Args[0]
	arithmetic := a.Func == query.Mean || a.Func == query.Sum
	field, ok := query.FieldOf(of)
	if !ok && arithmetic {
		return b.scalar(of, s).main + "::float8"
	} else if !ok {
		return b.scalar(of, s).main
	}
	return b.perSubject(s, "aggregate", a, field.Group, func() (valueQuery, string) {
		c := b.values(of, s, false)
		if !arithmetic {
			return c, fmt.Sprintf("%s(%s) AS v", a.Func.Name, c.value.main)
		}
		if field.Group == nil && field.Concept.Collection.ManyToMany { // a link may repeat
			c.from = fmt.Sprintf("(SELECT DISTINCT %s, %s, %s AS v FROM %s WHERE %s) once", c.keys, c.record.occurrence(field.Concept), c.value.main, c.from, c.where)
			c.keys, c.where, c.value.main = "s", always, "v"
		}
		result := "sum((" + c.value.main + ")::float8)"
		if a.Func == query.Mean {
			result += " / NULLIF(count(" + c.value.main + "), 0)"
		}
		return c, "(" + result + ")::numeric::float8 AS v" // the cast to numeric keeps 15 digits
	}) + ".v"
}

func (b *builder) span(span query.Call, s *subject) string {
	start, end := span.Args[0], span.Args[1]
	ofDates := start.Kind() == query.Date
	from := b.aggregate(query.Min.Of(start), s)
	days := func(to string) string {
		if ofDates {
			return "(" + to + " - " + from + ")"
		}
		return "(floor(" + to + ") - floor(" + from + "))"
	}
	var to string
	switch field, isField := query.FieldOf(end); {
	case span.Func != query.DaysToNext:
		to = b.aggregate(query.Min.Of(end), s)
	case isField:
		dates := b.perSubject(s, "dates", end, field.Group, func() (valueQuery, string) {
			c := b.values(end, s, false)
			return c, "array_agg(" + c.value.main + ") AS v"
		})
		to = fmt.Sprintf("(SELECT min(later.v) FROM unnest(%s.v) later (v) WHERE %s >= 0)", dates, days("later.v"))
	default:
		only := b.scalar(end, s).main
		to = fmt.Sprintf("CASE WHEN %s >= 0 THEN %s END", days(only), only)
	}
	switch size := days(to); {
	case span.Func != query.Years:
		return size + "::bigint"
	case ofDates:
		return fmt.Sprintf("date_part('year', age(%s::timestamp, %s::timestamp))::bigint", to, from)
	default:
		return fmt.Sprintf("(sign(%s) * %s)::bigint", size, completedYears("abs"+size))
	}
}

// testSubject is true where one of the subject's values passes.
func (b *builder) testSubject(test query.Test, s *subject) string {
	field, ok := query.FieldOf(test.Of)
	if !ok {
		return b.match(test.Of, &test.Match, b.scalar(test.Of, s))
	}
	match := test.Match
	match.Missing = false
	if !match.HasValueTest() {
		test.Of = field // a bin that nothing reads would leave a parameter unused
	}
	alias := b.perSubject(s, b.alias("test"), nil, field.Group, func() (valueQuery, string) {
		c := b.values(test.Of, s, false)
		if _, isField := test.Of.(query.Field); isField {
			return c, "bool_or(" + b.matchField(field, &match, c.record.rowOf(field.Concept)) + ") AS v"
		}
		return c, "bool_or(" + b.match(test.Of, &match, c.value) + ") AS v"
	})
	if test.Missing {
		return or(alias+".v", alias+".s IS NULL")
	}
	return alias + ".v"
}
