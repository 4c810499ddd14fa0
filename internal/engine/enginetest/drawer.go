package enginetest

import (
	"math/rand/v2"
	"slices"
	"time"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
)

// Drawer draws random plans about [Dense], which are valid by construction.
type Drawer struct {
	Random  *rand.Rand
	Dataset *catalog.Dataset

	groups []*query.Records
	// focus is a concept that is mentioned often, so that tests and labels meet on one.
	focus string
	// time is the kind of concept that the plan's groups go by: dates or ages.
	time string
	// perRecord says that the plan has a Per.
	perRecord bool
}

func (d *Drawer) chance(in int) bool { return d.Random.IntN(in) == 0 }

func (d *Drawer) collection() *catalog.Collection { return pick(d.Random, d.Dataset.Collections...) }

// concept picks one of some kinds, or with none, of any.
func (d *Drawer) concept(collection *catalog.Collection, kinds ...string) *catalog.Concept {
	if kinds == nil && d.chance(2) {
		return d.Dataset.Concept(denseID(collection.ID, d.focus))
	} else if kinds == nil {
		kinds = denseKinds
	}
	return d.Dataset.Concept(denseID(collection.ID, pick(d.Random, kinds...)+pick(d.Random, denseForms...)))
}

// Plan draws a plan with a few groups, steps and breakdowns.
func (d *Drawer) Plan() query.Plan {
	d.groups, d.focus = nil, pick(d.Random, denseKinds...)+pick(d.Random, "s", "s", "1")
	var plan query.Plan
	d.time, d.perRecord = pick(d.Random, "date", "date", "age"), false
	for range d.Random.IntN(5) {
		group := d.anyGroup()
		if group.Pick != "" && plan.Index() == nil && d.chance(2) {
			group.Pick, group.Nth = query.FirstQualifying, 0
			plan.Steps = append(plan.Steps, query.Has{Group: group})
		}
		d.groups = append(d.groups, group)
		plan.Groups = d.groups
	}
	d.addKeepIf(plan.Index())
	if plan.Index() == nil && len(d.groups) > 0 && d.chance(3) {
		plan.Per, d.perRecord = pick(d.Random, d.groups...), true
		plan.Steps = append(plan.Steps, query.Has{Group: plan.Per})
	}
	if d.chance(6) {
		plan.Table = d.alike()
		plan.Groups = d.groups
	}
	for range d.Random.IntN(3) {
		plan.Steps = slices.Insert(plan.Steps, d.Random.IntN(len(plan.Steps)+1), d.ofSubject(2))
	}
	for range 1 + d.Random.IntN(2) {
		plan.Breakdowns = append(plan.Breakdowns, d.breakdown(len(plan.Steps) > 0))
	}
	if plan.Table == nil && d.chance(4) {
		plan.Table = d.table()
	}
	return plan
}

func (d *Drawer) group() *query.Records {
	collection := d.collection()
	group := &query.Records{Collection: collection, Start: query.Field{Concept: d.concept(collection, d.time)}, Count: pick(d.Random,
		query.Count{Min: 1}, query.Count{Min: 1}, query.Count{Min: 1}, query.Count{}, query.Count{Min: 2}, query.Count{Max: new(0)}, query.Count{Min: 1, Max: new(2)})}
	if d.chance(2) {
		group.Where = d.where(collection)
	}
	if d.chance(3) && !group.Count.IsNone() {
		group.Pick, group.Nth = pick(d.Random, query.First, query.Last), d.Random.IntN(3)
	}
	if len(d.groups) > 0 && !d.chance(3) {
		group.Window = d.window(group)
	}
	return group
}

// alike adds groups that differ little, as those of a study's lab tests do, and lists what each keeps.
func (d *Drawer) alike() *query.Tabulation {
	listed := &query.Tabulation{Limit: wholePage}
	model := d.group()
	for range 2 + d.Random.IntN(2) {
		group, tested := new(*model), query.Field{Concept: d.Dataset.Concept(denseID(model.Collection.ID, pick(d.Random, denseKinds...)+"s"))}
		group.Where = query.Test{Of: tested, Match: d.match(tested)}
		if !group.Count.IsNone() && group.Window == nil {
			group.Pick = pick(d.Random, query.First, query.Last)
		}
		d.groups = append(d.groups, group)
		listed.Values = append(listed.Values, query.Field{Concept: query.ConceptOf(group.Start), Group: group}, query.Holds{Pred: query.Has{Group: group}})
	}
	return listed
}

func (d *Drawer) where(collection *catalog.Collection) query.Pred {
	pred := d.combine(2, func() query.Pred {
		if d.chance(8) {
			return query.For{Concept: d.concept(collection, "int"), Value: pick(d.Random, "a", "b")}
		}
		field := query.Field{Concept: d.concept(collection)}
		return query.Test{Of: field, Match: d.match(field)}
	})
	if focus := d.Dataset.Concept(denseID(collection.ID, d.focus)); d.chance(2) {
		return query.SameValue{Concepts: []*catalog.Concept{focus}, Of: pred}
	}
	return pred
}

func (d *Drawer) combine(depth int, leaf func() query.Pred) query.Pred {
	if depth == 0 || d.chance(3) {
		return leaf()
	}
	a, b := d.combine(depth-1, leaf), d.combine(depth-1, leaf)
	return pick[query.Pred](d.Random, query.And{a, b}, query.Or{a, b}, query.Or{a, b}, query.Not{Of: a}, query.AtLeast{N: 2, Of: []query.Pred{a, b, leaf()}})
}

func (d *Drawer) ofSubject(depth int) query.Pred {
	return d.combine(depth, func() query.Pred {
		if len(d.groups) > 0 && d.chance(2) {
			return query.Has{Group: pick(d.Random, d.groups...)}
		}
		if d.chance(3) {
			return d.comparison()
		}
		of := pick(d.Random, d.values, d.number, func() query.Expr { return d.computed(d.anySource()) })()
		return query.Test{Of: of, Match: d.match(of)}
	})
}

func (d *Drawer) decimal(from ...string) query.Number {
	number, _ := query.ParseNumber(pick(d.Random, from...))
	return number
}

func (d *Drawer) match(of query.Expr) (m query.Match) {
	bound := func() *query.Bound {
		return pick(d.Random, nil, &query.Bound{Value: d.decimal("-1", "0", "0.3", "1", "2.5", "365", "2020", "1e30"), Strict: d.chance(2)})
	}
	day := func() time.Time {
		return pick(d.Random, time.Time{}, time.Date(2020, 1, 1+d.Random.IntN(60), 0, 0, 0, 0, time.UTC))
	}
	bin, isBin := query.BinOf(of)
	_, isField := query.FieldOf(of)
	switch kind := of.Kind(); {
	case d.chance(10):
		m.Present = true
	case isBin && bin.Width == nil:
		m.Values = []string{pick(d.Random, bin.Labels()...), "NaN", "low"}
	case kind == query.Boolean:
		m.Values = []string{pick(d.Random, "true", "false")}
	case kind == query.Date:
		m.From, m.To = day(), day()
	case kind == query.Text && isField && d.chance(3):
		m = pick(d.Random, query.Match{AnyCase: []string{"É", "b", "y"}}, query.Match{Contains: []string{"T'", "é"}, StartsWith: []string{"a"}}, query.Match{Patterns: []string{"^[a-h]"}},
			query.Match{AnyCase: []string{"b"}, Contains: []string{"T'", "%"}, StartsWith: []string{"y", "a"}},
			query.Match{Ranges: []query.CodeRange{{First: "A", Whole: true}, {First: "C", Last: "C"}, {First: "ST", Last: "X"}}},
			query.Match{Values: []string{"b", "A2"}, Ranges: []query.CodeRange{{First: "A", Last: "A"}}, ExceptRanges: []query.CodeRange{{First: "A1", Whole: true}, {First: "B", Last: "B"}}})
	case kind == query.Text:
		m.Values, m.OwnCode = []string{pick(d.Random, "a", "b", ""), pick(d.Random, "x", "Y"), pick(d.Random, "A", "A1", "stray"), pick(d.Random, "low", `{"value": "high", "sort": 2}`)}, d.chance(2)
	case !isBin:
		m.Low, m.High, m.NaN = bound(), bound(), kind == query.Float && d.chance(5)
		m.Values = pick(d.Random, nil, []string{"low", query.OldestCategory, "1"})
	}
	m.Missing = d.chance(5) || !m.HasValueTest()
	return m
}

// source draws one whose records have concepts.
func (d *Drawer) source() query.Source {
	if source := d.anySource(); hasConcepts(source) {
		return source
	}
	return query.Source{Collection: d.collection()}
}

func (d *Drawer) field(source query.Source, kinds ...string) query.Field {
	return query.Field{Concept: d.concept(source.Collection, kinds...), Group: source.Group}
}

func (d *Drawer) values() query.Expr { return d.changed(d.field(d.source())) }

// changed may wrap an expression in one that changes each value.
func (d *Drawer) changed(of query.Expr) query.Expr {
	edges := []query.Number{d.decimal("0", "0.2"), d.decimal("1", "2.5"), d.decimal("89", "18263")}
	switch kind := of.Kind(); {
	case d.chance(2) || kind == query.Boolean:
		return of
	case kind == query.Text:
		return query.Call{Func: query.Merged, Args: []query.Expr{of}, Labels: map[string]string{"B": "b", "Y": "x"}}
	case kind == query.Date || query.IsAge(of):
		if query.IsAge(of) && d.chance(2) {
			return d.changed(query.InYears.Of(of))
		}
		if d.chance(4) {
			return d.changed(query.Limited.Of(query.Year.Of(of), query.Const{Value: query.IntegerValue(1)}, query.Const{Value: query.IntegerValue(2020)}))
		}
		return d.changed(query.Year.Of(of))
	case d.chance(2):
		return query.Bin{Of: of, Width: new(d.decimal("0.1", "2", "10"))}.Call()
	}
	return query.Bin{Of: of, Edges: edges}.Call()
}

// number draws an expression that gives a subject at most one number or date.
func (d *Drawer) number() query.Expr {
	switch d.Random.IntN(6) {
	case 4:
		return pick(d.Random, query.Min, query.Mean, query.Median).Of(d.amount(2, d.anySource()))
	case 0:
		return query.RecordCount.Of(query.Each{Source: d.anySource()})
	case 1:
		return pick(d.Random, query.Min, query.Max).Of(d.field(d.source(), "int", "float", "mixed", "date", "age"))
	case 2:
		return pick(d.Random, query.Sum, query.Mean).Of(d.field(d.source(), "int", "mixed", "now", "age"))
	case 3:
		return query.Sum.Of(query.Year.Of(d.field(d.source(), "date", "age")))
	}
	time := pick(d.Random, "date", "date", "age")
	moment := func() query.Expr {
		field := d.field(d.source(), time)
		if time == "date" && d.chance(5) {
			return query.Const{Value: query.DateValue(18321)}
		}
		return pick[query.Expr](d.Random, field, field, query.Max.Of(field))
	}
	return pick(d.Random, query.Days, query.Years, query.DaysToNext).Of(moment(), moment())
}

func (d *Drawer) label(source query.Source) query.Expr {
	if !hasConcepts(source) || d.chance(4) {
		return d.changed(d.computed(source))
	}
	switch field := d.field(source); d.Random.IntN(10) {
	case 0:
		return query.Holds{Pred: d.ofSubject(1)}
	case 2:
		return d.changed(d.number())
	case 1, 3:
		return d.values()
	case 4:
		if field.Concept.Hierarchy {
			field.Part = pick(d.Random, query.Display, query.TopAncestor, query.Hierarchy)
		} else if field.Concept.Is(dictionary.NumbersOrStrings) {
			field.Part = query.Category
		}
		return field
	default:
		return d.changed(field)
	}
}

// wholePage is a limit that cuts nothing. It puts the rows in order, so that two tables can be compared.
const wholePage = 1000

func (d *Drawer) table() *query.Tabulation {
	source := d.anySource()
	table := &query.Tabulation{Values: []query.Expr{d.label(source), d.label(source)}, Offset: d.Random.IntN(5), Limit: pick(d.Random, wholePage, 7)}
	if number := d.number(); number.Kind().IsNumber() {
		table.Numbers = []query.Expr{number}
	}
	return table
}

func (d *Drawer) breakdown(hasSteps bool) query.Breakdown {
	source, b := d.anySource(), query.Breakdown{Subjects: true, Units: d.perRecord}
	switch d.Random.IntN(8) {
	case 0:
		b.Funnel, b.Units = hasSteps, false
		return b
	case 2, 3:
		of := pick(d.Random, d.number(), d.amount(2, source), d.amount(1, query.Source{}))
		if hasConcepts(source) && d.chance(2) {
			of = d.field(source, "int", "float", "mixed", "age", "date")
		}
		b.Summary = &query.Summarize{Of: of, Repeats: d.chance(2), Count: !d.chance(4), Range: !d.chance(4)}
		if of.Kind() != query.Date {
			b.Summary.Mean, b.Summary.Spread = !d.chance(4), !d.chance(4)
		}
	case 4, 5:
		if !d.perRecord {
			b.Records = &source
		}
	}
	for range d.Random.IntN(3) {
		b.By = append(b.By, d.label(source))
	}
	if hasConcepts(source) && d.chance(2) {
		join := query.Join{Source: source, Keep: d.where(source.Collection)}
		if !source.Collection.IsRoot() && d.chance(3) {
			join.On, join.Keep = join.Keep, nil
		}
		b.Joins = []query.Join{join}
	}
	for _, group := range d.groups {
		if window := group.Window; window != nil && window.Pair && !d.perRecord && source.Group == nil && !source.Collection.IsRoot() {
			if asTarget := window.Target.Collection == source.Collection; asTarget || group.Collection == source.Collection {
				b.Joins = []query.Join{{Source: source, Keep: query.Paired{Group: group, AsTarget: asTarget && (group.Collection != source.Collection || d.chance(2))}}}
			}
		}
	}
	if b.By != nil {
		b.Subjects, b.Labelled, b.Collated = b.Records != nil || b.Units || !d.chance(8), d.chance(3), d.chance(2)
		b.Limit, b.KeepFirst = pick(d.Random, 0, 0, 3), d.chance(2)
	}
	return b
}
