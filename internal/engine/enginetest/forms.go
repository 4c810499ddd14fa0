package enginetest

import (
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// Each pass over a plan is tested on a call of every function, and on a change to
// every field of a group, so that it cannot ignore one that is added later.

// Change is two groups that differ in one field, and so in what they keep or whether they hold.
type Change struct {
	// Field is its type and name, as in "Window.From".
	Field string
	// Staged says that the window's target has a pick, so that SQL cannot test the tables directly.
	Staged        bool
	Before, After *query.Records
}

// Changes has a change for each field of a group, of its count and of its window. The dataset is [Dense].
func Changes(dataset *catalog.Dataset) []Change {
	return append(changes(dataset, false), changes(dataset, true)...)
}

func changes(dataset *catalog.Dataset, staged bool) (all []Change) {
	field := func(key string) query.Field { return query.Field{Concept: dataset.Concept(denseID("visit", key))} }
	is := func(value string) query.Pred {
		return query.Test{Of: field("bool"), Match: query.Match{Values: []string{value}}}
	}
	visits := func(name string, where query.Pred) *query.Records {
		group := &query.Records{Name: name, Collection: dataset.Collection("visit"), Where: where, Count: query.Count{Min: 1}}
		if staged {
			group.Start, group.Pick = field("date"), query.First
		}
		return group
	}
	near := query.Records{Name: "near", Collection: dataset.Collection("visit"), Start: field("date"), Count: query.Count{Min: 1}, Window: &query.Window{
		Target: visits("yes", is("true")), Date: field("date"), Opens: field("date"), Closes: field("date"), From: new(0), To: new(30),
	}}
	picked, bare := near, query.Records{Collection: near.Collection, Count: near.Count}
	picked.Pick, picked.Window = query.First, nil
	combine := query.Records{Name: "either", Of: []*query.Records{visits("yes", is("true"))}, Count: near.Count}
	spells := query.Records{Name: "spell", Collection: near.Collection, Start: field("date"), MergeDays: new(0), Count: near.Count}
	// An Edge with no group stands for the start of the window's own.
	lasting := near
	lasting.Stop, lasting.Window = field("date1"), new(*near.Window)
	lasting.Window.Date = query.Edge{}

	change := func(name string, before query.Records, edit func(*query.Records)) {
		after := before
		if before.Window != nil {
			after.Window = new(*before.Window)
		}
		edit(&after)
		for _, group := range []*query.Records{&before, &after} {
			if group.Window != nil && group.Window.Date == (query.Edge{}) {
				group.Window.Date = query.Edge{Group: group}
			}
		}
		all = append(all, Change{Field: name, Staged: staged, Before: &before, After: &after})
	}
	change("Records.Collection", bare, func(g *query.Records) { g.Collection = dataset.Collection("lab") })
	change("Records.Where", near, func(g *query.Records) { g.Where = is("false") })
	change("Records.Window", near, func(g *query.Records) { g.Window = nil })
	change("Records.Start", picked, func(g *query.Records) { g.Start = field("date1") })
	change("Records.Pick", near, func(g *query.Records) { g.Pick = query.Last })
	change("Records.Nth", picked, func(g *query.Records) { g.Nth = 2 })
	change("Records.Of", combine, func(g *query.Records) { g.Of = append(g.Of, visits("no", is("false"))) })
	change("Records.Fixed", query.Records{Name: "period", Fixed: years(2019, 2021).Fixed, Count: near.Count}, func(g *query.Records) { g.Fixed = g.Fixed[1:] })
	change("Records.Stop", spells, func(g *query.Records) { g.Stop = field("date1") })
	change("Records.End", spells, func(g *query.Records) {
		g.End = query.AddDays.Of(query.Edge{Group: g}, query.Const{Value: query.IntegerValue(60)})
	})
	change("Records.MergeDays", spells, func(g *query.Records) { g.MergeDays = new(60) })
	change("Records.KeepIf", near, func(g *query.Records) {
		g.KeepIf = query.Test{Of: query.Field{Concept: field("bool").Concept, Group: g}, Match: query.Match{Values: []string{"true"}}}
	})
	change("Window.Overlaps", lasting, func(g *query.Records) { g.Window.Overlaps = true })
	change("Count.Min", near, func(g *query.Records) { g.Count.Min = 2 })
	change("Count.Max", near, func(g *query.Records) { g.Count.Max = new(1) })
	change("Window.Target", near, func(g *query.Records) { g.Window.Target = visits("no", is("false")) })
	change("Window.Date", near, func(g *query.Records) { g.Window.Date = field("date1") })
	change("Window.Opens", near, func(g *query.Records) { g.Window.Opens = field("date1") })
	change("Window.Closes", near, func(g *query.Records) { g.Window.Closes = field("date1") })
	change("Window.From", near, func(g *query.Records) { g.Window.From = nil })
	change("Window.To", near, func(g *query.Records) { g.Window.To = nil })
	change("Window.Pair", near, func(g *query.Records) { g.Window.Pair = true })
	return all
}

// SampleCall calls a function on the visits of [Dense], with settings that change some value.
func SampleCall(dataset *catalog.Dataset, function *query.Func) query.Call {
	field := func(key string) query.Field { return query.Field{Concept: dataset.Concept(denseID("visit", key))} }
	call := function.Of()
	for i, param := range function.Takes {
		call.Args = append(call.Args, map[query.Param]query.Expr{
			query.AnyValue:     field("cat"),
			query.AnyNumber:    field("int"),
			query.WholeNumber:  field("int"),
			query.NumberOrDate: field("int"),
			query.DateOrAge:    field([]string{"date", "date1"}[i%2]),
			query.OnlyDate:     field("date"),
			query.TrueOrFalse:  query.Holds{Pred: query.Test{Of: field("bool"), Match: query.Match{Values: []string{"true"}}}},
			query.SomeRecords:  query.Each{Source: field("int").Source()},
			query.WholeConst:   query.Const{Value: query.IntegerValue(2)},
		}[param])
	}
	switch function {
	case query.Add, query.Subtract, query.Multiply, query.Divide:
		call.Args[1] = query.Const{Value: query.IntegerValue(3)}
	case query.Floor:
		call.Args[0] = field("float")
	case query.Coalesce:
		call.Args[1] = query.Const{Value: query.TextValue("none")}
	case query.Bins:
		call.Edges = []query.Number{query.Whole(1)}
	case query.Merged:
		call.Labels = map[string]string{"B": "b"}
	}
	return call
}
