package enginetest

import (
	"time"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// terms are short ways to write the parts of a plan about [Deployment].
type terms struct{ dataset *catalog.Dataset }

func (t terms) field(id string) query.Field { return t.of(nil, id) }

func (t terms) of(group *query.Records, id string) query.Field {
	return query.Field{Concept: t.dataset.Concept(id), Group: group}
}

func (t terms) is(id string, values ...string) query.Pred {
	return query.Test{Of: t.field(id), Match: query.Match{Values: values}}
}

// each asks for a table that starts with the subject's name.
func (t terms) each(exprs ...query.Expr) *query.Tabulation {
	return &query.Tabulation{Values: append([]query.Expr{t.field("id")}, exprs...)}
}

// group keeps the records that have a start's concept. Each edit changes it.
func (t terms) group(start string, where query.Pred, edits ...edit) *query.Records {
	date := t.field(start)
	return edited(&query.Records{Collection: date.Concept.Collection, Where: where, Start: date}, edits...)
}

func (t terms) visits(kind string, edits ...edit) *query.Records {
	return t.group("date", t.is("kind", kind), edits...)
}

func (t terms) drugs(name string, edits ...edit) *query.Records {
	return t.group("start", t.is("name", name), append([]edit{t.until("stop")}, edits...)...)
}

// An edit sets one rule of a group.
type edit func(*query.Records)

func edited(group *query.Records, edits ...edit) *query.Records {
	group.Count.Min = 1
	for _, edit := range edits {
		edit(group)
	}
	return group
}

func combine(members ...*query.Records) *query.Records { return edited(&query.Records{Of: members}) }

// years gives every subject a record for each calendar year.
func years(first, last int) *query.Records {
	var spans []query.Span
	for year := first; year <= last; year++ {
		start := time.Date(year, time.January, 1, 0, 0, 0, 0, time.UTC)
		spans = append(spans, query.Span{Start: query.DayOf(start), End: query.DayOf(start.AddDate(1, 0, -1))})
	}
	return edited(&query.Records{Fixed: spans})
}

func (t terms) until(stop string) edit { return func(g *query.Records) { g.Stop = t.field(stop) } }

func picking(pick query.Pick) edit { return func(g *query.Records) { g.Pick = pick } }

func merging(days int) edit { return func(g *query.Records) { g.MergeDays = &days } }

func counting(count query.Count) edit { return func(g *query.Records) { g.Count = count } }

// lasting ends each record so many days after its start.
func lasting(days float64) edit {
	return func(g *query.Records) { g.End = byRecord(query.AddDays, start(g), number(days)) }
}

// within wants a record to start between two edges of another group.
func within(opens, closes query.Edge, from, to int) edit {
	return func(g *query.Records) {
		g.Window = &query.Window{Target: opens.Group, Date: g.Start, Opens: opens, Closes: closes, From: &from, To: &to}
		if g.Start == nil {
			g.Window.Date = start(g)
		}
	}
}

func relativeTo(day query.Edge, from, to int) edit { return within(day, day, from, to) }

func during(target *query.Records) edit { return within(start(target), end(target), 0, 0) }

func overlapping(target *query.Records) edit {
	return func(g *query.Records) {
		during(target)(g)
		g.Window.Date, g.Window.Overlaps = start(g), true
	}
}

func start(group *query.Records) query.Edge { return query.Edge{Group: group} }

func end(group *query.Records) query.Edge { return query.Edge{Group: group, End: true} }

func has(group *query.Records) query.Pred { return query.Has{Group: group} }

func holds(pred query.Pred) query.Expr { return query.Holds{Pred: pred} }

func countOf(group *query.Records) query.Expr {
	return query.RecordCount.Of(query.Each{Source: start(group).Source()})
}

func number(x float64) query.Expr { return query.Const{Value: query.FloatValue(x)} }

func compare(left query.Expr, op query.Op, right query.Expr) query.Pred {
	return query.Comparison{Op: op, Left: left, Right: right}
}

// byRecord calls a function for each record of its first argument.
func byRecord(function *query.Func, args ...query.Expr) query.Call {
	call := function.Of(args...)
	call.Over, _ = query.SourceOf(args[0])
	return call
}

func by(exprs ...query.Expr) query.Breakdown { return query.Breakdown{By: exprs, Subjects: true} }

func unitsBy(exprs ...query.Expr) query.Breakdown {
	return query.Breakdown{By: exprs, Subjects: true, Units: true}
}

func summary(expr query.Expr) query.Breakdown {
	return query.Breakdown{Subjects: true, Summary: &query.Summarize{Of: expr, Count: true, Range: true, Mean: true, Spread: true}}
}
