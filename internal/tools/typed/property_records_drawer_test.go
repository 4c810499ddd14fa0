package typed_test

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"chiron-mcp/generator/kit"
)

// recordDrawer makes questions about each record that are valid by construction, for an identity that may see every date.
type recordDrawer struct {
	*rand.Rand
	// ageless leaves out what needs a calendar, for a dataset whose events are ages.
	ageless bool
	// private leaves out what may tell where in its year a PHI date is: years, and the windows that an open date may have.
	private bool

	q question
	// readable names the groups that an expression may read, and focus those in focus there.
	readable, focus []string
}

func (d *recordDrawer) oneIn(n int) bool { return d.IntN(n) == 0 }

// question draws up to six groups, each of which depends only on those before it and on one that hangs on it.
func (d *recordDrawer) question() question {
	d.q = question{filter: kit.Question{Where: kit.Where{}}, ends: map[string]expression{}, keepIfs: map[string]expression{}}
	d.readable, d.focus = nil, nil
	if !d.ageless && d.oneIn(4) {
		yearly := &kit.Periods{From: "2019-06-01", To: "2020-01-01", Every: "year"}
		d.q.filter.Periods = pick(d.Rand, yearly, yearly,
			&kit.Periods{From: "2019-12-31", To: "2020-04-01", Every: "quarter"}, &kit.Periods{From: "2020-02-29", To: "2020-04-15", Every: "month"})
		d.readable, d.focus = []string{"period"}, []string{"period"}
	}
	for i := range 1 + d.IntN(3) {
		name := fmt.Sprint("g", i)
		isPer := d.focus == nil && d.oneIn(4)
		d.addGroup(name, !isPer && d.IntN(3) > 0)
		if isPer {
			d.q.filter.Per, d.focus = name, []string{name}
		}
	}
	if d.oneIn(3) {
		d.q.condition = d.condition(2)
		d.q.filter.Logic = d.q.condition.text
	}
	return d.q
}

func (d *recordDrawer) collection() string {
	return pick(d.Rand, "visit", "visit", "visit", "visit", "lab", "call", "call", "trial")
}

func (d *recordDrawer) addGroup(name string, optional bool) {
	group, collection := kit.Group{Name: name, Optional: optional}, d.collection()
	members := slices.DeleteFunc(slices.Clone(d.readable), func(name string) bool { return name == "period" })
	switch {
	case len(members) > 0 && d.oneIn(3):
		d.Shuffle(len(members), func(i, j int) { members[i], members[j] = members[j], members[i] })
		collection, group.Of = "", members[:min(len(members), 1+d.IntN(3))]
		d.q.excused = append(d.q.excused, group.Of...)
	case d.oneIn(3):
		group.Match = kit.Match{"int": {Bounds: kit.Bounds{LT: "2"}}}
	case d.oneIn(6):
		group.Date = "dates"
	}
	if len(d.readable) > 0 && d.IntN(3) > 0 || d.oneIn(6) {
		group.When = d.window(pick(d.Rand, append([]string{""}, slices.Repeat(d.readable, 5)...)...))
	}
	stored := d.store(collection, group)
	outer := d.focus
	d.readable, d.focus = append(d.readable, name), append(slices.Clone(outer), name)
	if d.oneIn(3) {
		d.setEnd(stored(), collection)
	}
	switch d.IntN(4) {
	case 0:
		stored().MergeDays = new(pick(d.Rand, 0, 1, 20))
	case 1, 2:
		d.setKeepIf(stored)
	}
	d.focus = outer
	if d.oneIn(4) {
		stored().Pick, stored().Nth = pick(d.Rand, "first", "last"), pick(d.Rand, nil, nil, new(2))
	}
	if d.oneIn(6) {
		stored().Count = &kit.Count{Max: new(1)}
	} else if group.When == nil && d.oneIn(6) {
		stored().Count = &kit.Count{Min: new(2)}
	}
}

// store adds a group to the question, and gives the way to it.
func (d *recordDrawer) store(collection string, group kit.Group) func() *kit.Group {
	filter := &d.q.filter
	if collection == "" {
		at := len(filter.Combine)
		filter.Combine = append(filter.Combine, kit.Combined(group))
		return func() *kit.Group { return (*kit.Group)(&filter.Combine[at]) }
	}
	at := len(filter.Where[collection])
	filter.Where[collection] = append(filter.Where[collection], group)
	return func() *kit.Group { return &filter.Where[collection][at] }
}

func (d *recordDrawer) setEnd(group *kit.Group, collection string) {
	own := d.dateOf(group.Name)
	ends := []expression{addDays(own, d.move()), addDays(coalesce(d.edge("end", group.Name), own), 10), aggregate("min", d.date("", 0), addDays(own, 30))}
	if collection != "" {
		byKey := d.field(group.Name, "dates")
		byKey.text = "dates"
		ends = append(ends, byKey, addComputedDays(own, d.field(group.Name, "ints")))
	}
	d.q.ends[group.Name] = pick(d.Rand, ends...)
	group.End = d.q.ends[group.Name].text
}

// move draws the days to add to a date. The longest take a private one to where placeholders begin, or the calendar ends.
func (d *recordDrawer) move() int {
	if d.private && d.oneIn(3) {
		return pick(d.Rand, 28_780, -43_900, 2_914_550)
	}
	return pick(d.Rand, -100, -5, 1, 9, 30, 100)
}

func (d *recordDrawer) setKeepIf(stored func() *kit.Group) {
	name := stored().Name
	if anchor, _ := anchorOf(*stored()); isGroup(anchor) {
		d.focus = append(d.focus, anchor)
	}
	condition := d.condition(1)
	if d.oneIn(2) {
		near := "near_" + name
		d.store(d.collection(), kit.Group{Name: near, When: d.window(name)})
		d.q.excused, d.readable = append(d.q.excused, near), append(d.readable, near)
		reads := pick(d.Rand, d.named(near), comparison(pick(d.Rand, ">=", "<"), d.count(near), constant("2", 2.0)),
			comparison("<=", aggregate("min", d.field(near, "int")), d.number("", 0)))
		condition = pick(d.Rand, reads, connect("(%s or %s)", func(t ...bool) bool { return t[0] || t[1] }, reads, condition))
	}
	d.q.keepIfs[name], stored().KeepIf = condition, condition.text
}

// window hangs on a group, or with none on a date that is no group's.
func (d *recordDrawer) window(name string) *kit.When {
	anchors := []string{name, name, name, "start(" + name + ")", "end(" + name + ")"}
	switch {
	case name == "" && d.ageless:
		anchors = []string{"subject.date"}
	case name == "":
		anchors = []string{"subject.date", "data_end"}
	case d.hasConcepts(name):
		anchors = append(anchors, name+".dates")
	}
	anchor := pick(d.Rand, anchors...)
	window := kit.Window{FromDays: pick(d.Rand, nil, nil, new(-30)), ToDays: pick(d.Rand, nil, nil, new(10))}
	switch d.IntN(3) {
	case 0:
		window = kit.Window{RelativeTo: anchor, FromDays: pick(d.Rand, nil, new(-30), new(0), new(1)), ToDays: pick(d.Rand, nil, new(1), new(30), new(365))}
		if d.private {
			window.ToDays = pick(d.Rand, new(1), new(30), new(200))
		}
		return &kit.When{Window: window}
	case 1:
		window.During = anchor
	default:
		window.Overlaps = anchor
	}
	if anchor == name && d.oneIn(5) {
		window.FromDays = new(1) // which leaves no day of an anchor that lasts one
	}
	return &kit.When{Window: window}
}

func (d *recordDrawer) hasConcepts(source string) bool {
	collection, group := d.q.group(source)
	return !isGroup(source) || collection != "" && group.MergeDays == nil
}

func (d *recordDrawer) isSingle(source string) bool {
	_, group := d.q.group(source)
	return source == "subject" || group.Pick != "" || slices.Contains(d.focus, source)
}

// source draws a source that is single, or is over.
func (d *recordDrawer) source(over string, withConcepts bool) string {
	sources := []string{"subject"}
	for _, source := range append([]string{"visit", "lab", "call", "trial"}, d.readable...) {
		if (source == over || d.isSingle(source)) && (!withConcepts || d.hasConcepts(source)) {
			sources = append(sources, source, source, source)
		}
	}
	return pick(d.Rand, sources...)
}

// anySource draws a source for an expression to run over.
func (d *recordDrawer) anySource() string {
	return pick(d.Rand, d.collection(), pick(d.Rand, d.readable...), pick(d.Rand, d.readable...))
}

// leaf reads each record of a source.
func (d *recordDrawer) leaf(text, source string, read func(place) []any) expression {
	x := expression{text: text, over: source, at: func(p place) []any {
		if p.real {
			return withoutPlaceholders(read(p))
		}
		return read(p)
	}}
	if d.isSingle(source) {
		return x.whole()
	}
	return x
}

func (d *recordDrawer) field(source, key string) expression {
	return d.leaf(source+"."+key, source, func(p place) []any { return p.read(p.record, key) })
}

func (d *recordDrawer) dateOf(name string) expression {
	return d.leaf(name, name, func(p place) []any { return p.record.starts })
}

func (d *recordDrawer) edge(which, name string) expression {
	return d.leaf(which+"("+name+")", name, func(p place) []any {
		if which == "end" {
			return p.record.end
		}
		return first(p.record.starts)
	})
}

func (d *recordDrawer) named(name string) expression {
	return expression{text: name, names: []string{name}, at: func(p place) []any { return []any{p.holds(name, p.subject)} }}
}

func (d *recordDrawer) count(source string) expression {
	return expression{text: "count(" + source + ")", names: []string{source}, at: func(p place) []any {
		return []any{float64(len(p.events(source, p.subject)))}
	}}
}

// date draws dates that are single, or run over the records of over. They may be a bare name, so they are only for an argument.
func (d *recordDrawer) date(over string, depth int) expression {
	if depth == 0 {
		source := d.source(over, false)
		switch {
		case !d.ageless && d.oneIn(12):
			return pick(d.Rand, expression{text: "data_end", at: func(p place) []any { return []any{p.dataEnd} }},
				constant("2020-01-01", time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)), constant("2020-03-31", time.Date(2020, 3, 31, 0, 0, 0, 0, time.UTC)))
		case !isGroup(source) || d.hasConcepts(source) && d.oneIn(4):
			collection, _ := d.q.group(source)
			if cmp.Or(collection, source) == "visit" && d.oneIn(2) {
				return d.field(source, "end")
			}
			return d.field(source, pick(d.Rand, "date", "dates"))
		}
		return pick(d.Rand, d.dateOf(source), d.edge("start", source), d.edge("end", source))
	}
	inner := func() expression { return d.date(over, d.IntN(depth)) }
	switch form := d.IntN(9); {
	case form == 0:
		return addDays(inner(), d.move())
	case form == 1 && !d.ageless:
		return addMonths(inner(), pick(d.Rand, -1, 1, 12))
	case form == 2:
		return coalesce(inner(), inner())
	case form == 3:
		return choice(d.condition(depth-1), inner(), inner())
	case form == 4:
		return aggregate(pick(d.Rand, "min", "max"), d.date(d.anySource(), depth-1), inner())
	case form == 5:
		return aggregate(pick(d.Rand, "min", "max"), d.date(d.anySource(), depth-1))
	}
	return d.date(over, 0)
}

func (d *recordDrawer) number(over string, depth int) expression {
	if depth == 0 {
		field := d.field(d.source(over, true), pick(d.Rand, "int", "ints", "float", "floats", "mixed"))
		return pick(d.Rand, field, field, d.count(d.anySource()), d.span(over, 0))
	}
	inner := func() expression { return d.number(over, d.IntN(depth)) }
	switch form := d.IntN(10); {
	case form < 2:
		return arithmetic(pick(d.Rand, "+", "-", "*", "/"), inner(), pick(d.Rand, inner(), inner(), constant("0.1", 0.1)))
	case form == 2:
		return pick(d.Rand, each("abs(%s)", inner(), func(v any) any { return math.Abs(v.(float64)) }),
			each("floor(%s)", inner(), func(v any) any { return math.Floor(v.(float64)) }))
	case form == 3:
		return pick(d.Rand, coalesce(inner(), inner()), aggregate("max", inner(), d.number(d.anySource(), 0)))
	case form == 4:
		return choice(d.condition(depth-1), []expression{inner(), inner()}[:1+d.IntN(2)]...)
	case form == 5:
		return aggregate(pick(d.Rand, "min", "sum", "mean", "median"), d.number(d.anySource(), depth-1))
	case form == 6:
		return aggregate("count_distinct", pick(d.Rand, d.span(d.anySource(), 0), d.field(d.source(d.anySource(), true), pick(d.Rand, "cats", "floats"))))
	case form == 7 && !d.ageless:
		return each("year(%s)", d.date(over, depth-1), func(v any) any { return float64(v.(time.Time).Year()) })
	}
	return d.span(over, depth)
}

func (d *recordDrawer) span(over string, depth int) expression {
	unit := "days"
	if !d.ageless && !d.private && d.oneIn(5) {
		unit = "years"
	}
	return between(unit, d.date(over, depth), d.date(over, d.IntN(depth+1)))
}

func (d *recordDrawer) condition(depth int) expression {
	sign := pick(d.Rand, "<", "<=", "=", "!=", ">=", ">")
	switch form := d.IntN(10); {
	case form < 2 && depth > 0:
		a, b, c := d.condition(depth-1), d.condition(depth-1), d.condition(0)
		return pick(d.Rand, connect("(not %s)", func(t ...bool) bool { return !t[0] }, a),
			connect("(%s or %s and not %s)", func(t ...bool) bool { return t[0] || t[1] && !t[2] }, a, b, c))
	case form < 4:
		return comparison(sign, d.number("", depth), pick(d.Rand, d.number("", 0), constant("1", 1.0)))
	case form < 6:
		return comparison(sign, d.date("", depth), d.date("", 0))
	case form == 6:
		tested := d.number(d.anySource(), depth)
		if strings.HasSuffix(tested.text, ".mixed") { // whose categories are values here
			tested = d.date(d.anySource(), depth)
		}
		return apply("missing(%s)", func(of ...[]any) []any { return []any{len(of[0]) == 0} }, tested.whole())
	case form == 7:
		return apply("(%s in ('a', 'it''s'))", func(of ...[]any) []any {
			return []any{slices.Contains(of[0], any("a")) || slices.Contains(of[0], any("it's"))}
		}, d.field(d.source("", true), pick(d.Rand, "cat", "cats")))
	}
	if name := pick(d.Rand, d.readable...); !slices.Contains(d.focus, name) {
		return d.named(name)
	}
	return connect("(not %s)", func(t ...bool) bool { return !t[0] }, d.field(d.source("", true), pick(d.Rand, "bool", "bools")))
}

// column draws a column of any kind.
func (d *recordDrawer) column() expression {
	over := d.anySource()
	if date := d.date(over, 2); !d.ageless && !slices.Contains(d.readable, date.text) && d.oneIn(3) {
		return date
	}
	return pick(d.Rand, d.number(over, 2), d.number(over, 1), d.condition(1))
}

// lastGroup draws columns that show all that the last group keeps.
func (d *recordDrawer) lastGroup() []expression {
	name := d.readable[len(d.readable)-1]
	return []expression{d.named(name), d.count(name), between("days", d.edge("start", name), d.edge("end", name))}
}
