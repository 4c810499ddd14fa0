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
	"chiron-mcp/internal/demo/synthetic"
)

// drawnColumn is a random column, and what it means. Its kind is a key of denseKinds.
type drawnColumn struct {
	text, kind string
	values     func(evaluator, synthetic.Subject) []any
}

// drawnLogic is a random logic, and what it means.
type drawnLogic struct {
	text  string
	names []string
	holds func(named func(string) bool) bool
}

// drawer makes the parts of a study that are valid by construction.
type drawer struct {
	*rand.Rand
	groups []string
	// shared names the sources whose records several subjects have.
	shared []string
	// timeless leaves out whatever asks for the order of events or the time between them.
	timeless bool
}

func compareValues(a, b any) int {
	x, isNumber := a.(float64)
	if y, both := b.(float64); isNumber && both {
		return cmp.Compare(x, y)
	}
	if date, isDate := a.(time.Time); isDate {
		return date.Compare(b.(time.Time))
	}
	return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b))
}

// study adds the study language to a random filter.
func (d *drawer) study() question {
	q := question{filter: randomFilter(d.Rand), columns: map[string]drawnColumn{}}
	var free []string // what logic may name
	d.groups, d.shared = nil, []string{"trial"}
	qualifying := d.timeless
	for _, collection := range denseCollections {
		for i := range q.filter.Where[collection] {
			group := &q.filter.Where[collection][i]
			d.refine(group)
			if group.Pick == "first" && group.Nth == nil && !group.Optional && q.filter.Either == nil && !qualifying {
				group.Pick, qualifying = "first_qualifying", true
			} else {
				free = append(free, group.Name)
			}
			if d.groups = append(d.groups, group.Name); collection == "trial" {
				d.shared = append(d.shared, group.Name)
			}
		}
	}
	for i := range d.IntN(3) {
		c := d.column()
		if c.kind == "bins" || c.kind == "float" {
			c = d.number()
		}
		test := kit.ColumnTest{Column: c.text, Test: randomTest(d.Rand, c.kind), Name: fmt.Sprint("t", i), Optional: d.IntN(4) == 0}
		test.For = ""
		if d.timeless && c.kind == "date" {
			test.Period = kit.Period{From: "2020"}
		}
		q.columns[c.text], q.filter.Having, free = c, append(q.filter.Having, test), append(free, test.Name)
	}
	if free != nil && d.IntN(2) == 0 {
		q.logic = d.logic(free, 2)
		q.filter.Logic = q.logic.text
	}
	return q
}

func (d *drawer) refine(group *kit.Group) {
	group.Optional, group.Date = d.IntN(3) == 0, pick(d.Rand, "", "", "date", "dates")
	for _, key := range []string{"cat", "cats", "text", "texts", "date", "dates"} {
		switch test, tested := group.Match[key]; {
		case tested && d.timeless && test.Period != kit.Period{}:
			test.Period = kit.Period{To: "2020"}
			group.Match[key] = test
		case tested && test.In != nil && d.IntN(2) == 0:
			test.Search = pick(d.Rand, kit.Search{Contains: []string{strings.ToUpper(test.In[1][len(test.In[1])-1:])}}, kit.Search{StartsWith: []string{test.In[1][:1]}})
			test.In = pick(d.Rand, nil, test.In[:1])
			group.Match[key] = test
		}
	}
	if d.timeless {
		group.When = pick(d.Rand, nil, &kit.When{Period: kit.Period{From: "2020", To: "2020"}})
		return
	}
	if never := group.Count != nil && group.Count.Max != nil && *group.Count.Max == 0; !never && d.IntN(2) == 0 {
		group.Pick, group.Nth = pick(d.Rand, "first", "last"), pick(d.Rand, nil, nil, new(2))
	}
	if group.When != nil && group.When.RelativeTo != "" {
		name := group.When.RelativeTo
		group.When.RelativeTo = pick(d.Rand, name, name, name+".dates", "subject.date")
	}
}

func (d *drawer) logic(names []string, depth int) drawnLogic {
	if depth == 0 {
		name := pick(d.Rand, names...)
		return drawnLogic{name, []string{name}, func(named func(string) bool) bool { return named(name) }}
	}
	a, b, c := d.logic(names, d.IntN(depth)), d.logic(names, d.IntN(depth)), d.logic(names, 0)
	type named = func(string) bool
	return pick(d.Rand,
		drawnLogic{"not " + a.text, a.names, func(n named) bool { return !a.holds(n) }},
		drawnLogic{fmt.Sprintf("(%s or %s and not %s)", a.text, b.text, c.text), slices.Concat(a.names, b.names, c.names),
			func(n named) bool { return a.holds(n) || b.holds(n) && !c.holds(n) }},
		drawnLogic{fmt.Sprintf("at_least(2, %s, %s, %s)", a.text, b.text, c.text), slices.Concat(a.names, b.names, c.names),
			func(n named) bool { return a.holds(n) && b.holds(n) || c.holds(n) && (a.holds(n) || b.holds(n)) }})
}

func (d *drawer) source() string {
	return pick(d.Rand, pick(d.Rand, denseCollections...), pick(d.Rand, d.groups...))
}

// field reads a concept. Its numbers are all float64, and finite.
func (d *drawer) field(kind string) drawnColumn {
	source, key := d.source(), kind+pick(d.Rand, "", "s")
	return drawnColumn{source + "." + key, kind, func(e evaluator, subject synthetic.Subject) (values []any) {
		for _, record := range e.events(source, subject) {
			values = append(values, e.read(record, key)...)
		}
		return values
	}}
}

// read gives a record's values as a column has them.
func (e evaluator) read(from event, key string) (values []any) {
	for _, value := range e.dataset.Concept(denseID(from.collection, key)).Values(from.record) {
		if whole, is := value.(int64); is {
			value = float64(whole)
		}
		_, isText := value.(string)
		number, _ := value.(float64)
		if !math.IsNaN(number) && !math.IsInf(number, 0) && (!strings.HasPrefix(key, "mixed") || !isText) {
			values = append(values, value)
		}
	}
	return values
}

// over makes a column of one value from all of another's, where that has any.
func over(text, kind string, of drawnColumn, reduce func([]any) any) drawnColumn {
	return drawnColumn{text, kind, func(e evaluator, subject synthetic.Subject) []any {
		if values := of.values(e, subject); len(values) > 0 {
			return []any{reduce(values)}
		}
		return nil
	}}
}

func (d *drawer) extreme(of drawnColumn, kind string) drawnColumn {
	return pick(d.Rand,
		over("min("+of.text+")", kind, of, func(values []any) any { return slices.MinFunc(values, compareValues) }),
		over("max("+of.text+")", kind, of, func(values []any) any { return slices.MaxFunc(values, compareValues) }))
}

func total(values []any) (sum float64) {
	for _, value := range values {
		sum += value.(float64)
	}
	return sum
}

// date may be a group's name, and so is only for a place where dates are wanted.
func (d *drawer) date() drawnColumn {
	name := pick(d.Rand, d.groups...)
	return pick(d.Rand, d.field("date"), d.extreme(d.field("date"), "date"),
		drawnColumn{name, "date", func(e evaluator, subject synthetic.Subject) (dates []any) {
			for _, kept := range e.kept(name, subject) {
				dates = append(dates, kept.starts...)
			}
			return dates
		}})
}

func (d *drawer) span() drawnColumn {
	unit, from := pick(d.Rand, "days", "years"), d.date()
	to := pick(d.Rand, d.date(), d.date(), drawnColumn{"2021-01-01", "date", func(evaluator, synthetic.Subject) []any {
		return []any{time.Date(2021, 1, 1, 0, 0, 0, 0, time.UTC)}
	}})
	if source, _, _ := strings.Cut(from.text, "."); strings.HasPrefix(to.text, source) { // which would go record by record
		from.text = "min(" + from.text + ")"
	}
	return drawnColumn{fmt.Sprintf("%s(%s, %s)", unit, from.text, to.text), "int", func(e evaluator, subject synthetic.Subject) []any {
		a, hasA := earliest(from.values(e, subject))
		b, hasB := earliest(to.values(e, subject))
		years := 0.0
		switch {
		case !hasA || !hasB:
			return nil
		case unit == "days":
			return []any{float64(daysFrom(a, b))}
		case !a.AddDate(1, 0, 0).After(b): // no two dense dates are two years apart
			years = 1
		case !b.AddDate(1, 0, 0).After(a):
			years = -1
		}
		return []any{years}
	}}
}

func (d *drawer) number() drawnColumn {
	of, source := d.field(pick(d.Rand, "int", "float", "mixed")), d.source()
	numbers := []drawnColumn{
		d.field("int"), d.extreme(of, "int"),
		over("sum("+of.text+")", "int", of, func(values []any) any { return total(values) }),
		over("mean("+of.text+")", "int", of, func(values []any) any { return total(values) / float64(len(values)) }),
		{"count(" + source + ")", "int", func(e evaluator, subject synthetic.Subject) []any {
			return []any{float64(len(e.events(source, subject)))}
		}},
	}
	if !d.timeless {
		numbers = append(numbers, d.span(), d.span())
	}
	return pick(d.Rand, numbers...)
}

// label is a column whose values are few.
func (d *drawer) label() drawnColumn {
	name, of := pick(d.Rand, d.groups...), d.number()
	return pick(d.Rand, d.field("cat"), d.field("bool"),
		drawnColumn{name, "bool", func(e evaluator, subject synthetic.Subject) []any { return []any{e.holds(name, subject)} }},
		drawnColumn{"bins(" + of.text + ", 1)", "bins", func(e evaluator, subject synthetic.Subject) (labels []any) {
			for _, value := range of.values(e, subject) {
				labels = append(labels, map[bool]string{true: "<1", false: ">=1"}[value.(float64) < 1])
			}
			return labels
		}})
}

func (d *drawer) column() drawnColumn {
	return pick(d.Rand, d.number(), d.number(), d.label(), d.field(pick(d.Rand, "float", "date", "text")), d.extreme(d.field("date"), "date"))
}
