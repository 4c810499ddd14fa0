package enginetest

import (
	"slices"

	"chiron-mcp/internal/query"
)

// This file draws what looks at one record at a time: ends, anchors, episodes, combines, periods and KeepIf.

func sourceOf(group *query.Records) query.Source {
	return query.Source{Collection: group.Collection, Group: group}
}

// anyGroup draws a group of any form.
func (d *Drawer) anyGroup() *query.Records {
	if d.time == "date" && d.chance(8) {
		return years(2019+d.Random.IntN(3), 2021)
	}
	group := d.group()
	if isPair(group) {
		return group
	}
	if d.chance(2) {
		group.Stop = query.Field{Concept: d.concept(group.Collection, d.time)}
	}
	if len(d.groups) > 0 && d.chance(5) {
		group.Collection, group.Where, group.Start, group.Stop = nil, nil, nil, nil
		group.Of = slices.Compact([]*query.Records{pick(d.Random, d.groups...), pick(d.Random, d.groups...)})
	}
	if d.chance(4) {
		group.End = d.end(group)
	}
	if d.chance(5) {
		group.MergeDays = new(pick(d.Random, 0, 1, 30, 400))
	}
	if w := group.Window; w != nil && (group.Of != nil || d.chance(3)) {
		w.Date, w.Overlaps = start(group), !d.chance(3)
	}
	return group
}

func isPair(group *query.Records) bool { return group.Window != nil && group.Window.Pair }

// window draws one on an earlier group.
func (d *Drawer) window(group *query.Records) *query.Window {
	target := pick(d.Random, d.groups...)
	w := &query.Window{
		Target: target, Date: group.Start, Opens: start(target), Closes: end(target),
		From: pick(d.Random, nil, new(0), new(1), new(-365)), To: pick(d.Random, nil, new(0), new(-1), new(30), new(365)),
	}
	switch {
	case target.HasConcepts() && d.chance(2):
		w.Opens, w.Closes = target.Start, pick[query.Expr](d.Random, target.Start, query.Field{Concept: d.concept(target.Collection, d.time)})
		w.Pair = d.chance(3) && group.Pick == ""
	case d.chance(2):
		w.Opens = pick(d.Random, start(target), end(target))
		w.Closes = w.Opens
	}
	return w
}

// reading runs draw with only some groups to read.
func reading[T any](d *Drawer, groups []*query.Records, draw func() T) T {
	all := d.groups
	defer func() { d.groups = all }()
	d.groups = groups
	return draw()
}

func (d *Drawer) end(group *query.Records) query.Expr {
	if d.chance(2) {
		return query.AddDays.Of(pick[query.Expr](d.Random, start(group), end(group), query.Coalesce.Of(end(group), start(group))), d.constant())
	}
	return reading(d, append(slices.Clip(d.groups), group, group), func() query.Expr { return d.moment(2, query.Source{}) })
}

// addKeepIf gives some groups a KeepIf, which may read the groups that hang on them.
func (d *Drawer) addKeepIf(index *query.Records) {
	for _, group := range d.groups {
		if !d.chance(3) || group.Fixed != nil || group.MergeDays != nil || isPair(group) {
			continue
		}
		readable := slices.DeleteFunc(slices.Clone(d.groups), func(other *query.Records) bool { return !d.mayRead(group, other, index) })
		group.KeepIf = reading(d, readable, func() query.Pred { return d.ofSubject(1) })
	}
}

// mayRead reports whether a group's KeepIf can read another without making a circle that is not allowed.
func (d *Drawer) mayRead(group, other, index *query.Records) bool {
	if other == group || group.Window != nil && group.Window.Target == other {
		return true
	}
	return !slices.ContainsFunc(d.groups, func(between *query.Records) bool {
		reached := between == other || other.DependsOn(between)
		return reached && between != group && between.DependsOn(group) && (!between.HangsOn(group) || between == index)
	})
}

func (d *Drawer) constant() query.Expr {
	return query.Const{Value: pick(d.Random, query.IntegerValue(0), query.IntegerValue(1), query.IntegerValue(30), query.IntegerValue(-13),
		query.FloatValue(0.1), query.FloatValue(0.3), query.FloatValue(-2.5))}
}

// anySource may also give a group whose records have only a start and an end.
func (d *Drawer) anySource() query.Source {
	if len(d.groups) > 0 && !d.chance(4) {
		return sourceOf(pick(d.Random, d.groups...))
	}
	return query.Source{Collection: d.collection()}
}

// orAny gives the source whose records a call runs over or, at times, another.
func (d *Drawer) orAny(over query.Source) query.Source {
	if over == (query.Source{}) || d.chance(5) {
		return d.anySource()
	}
	return over
}

func hasConcepts(source query.Source) bool { return source.Group == nil || source.Group.HasConcepts() }

func callOver(function *query.Func, over query.Source, args ...query.Expr) query.Expr {
	return query.Call{Func: function, Args: args, Over: over}
}

// either draws a Coalesce or an If of some options.
func (d *Drawer) either(over query.Source, option func() query.Expr) query.Expr {
	switch d.Random.IntN(4) {
	case 0:
		return callOver(query.If, over, query.Holds{Pred: d.simpleCondition()}, option())
	case 1:
		return callOver(query.If, over, query.Holds{Pred: d.simpleCondition()}, option(), option())
	}
	return callOver(query.Coalesce, over, option(), option())
}

func (d *Drawer) simpleCondition() query.Pred {
	if len(d.groups) > 0 && d.chance(2) {
		return query.Has{Group: pick(d.Random, d.groups...)}
	}
	return query.Comparison{Op: query.Less, Left: d.amount(0, query.Source{}), Right: d.constant()}
}

// moment draws a date or an age, whichever the plan's groups go by. Over, unless zero, is the source that its calls run over.
func (d *Drawer) moment(depth int, over query.Source) query.Expr {
	if depth > 0 {
		inner := func() query.Expr { return d.moment(depth-1, over) }
		switch d.Random.IntN(7) {
		case 0:
			return callOver(pick(d.Random, query.AddDays, query.SubtractDays), over, inner(), d.amount(depth-1, over))
		case 1:
			return d.either(over, inner)
		case 2:
			return pick(d.Random, query.Min, query.Max).Of(d.moment(depth-1, d.anySource()), d.moment(0, query.Source{}))
		case 3:
			if d.time == "date" {
				return callOver(query.AddMonths, over, inner(), d.constant())
			}
		}
	}
	source := d.orAny(over)
	if !hasConcepts(source) || source.Group != nil && d.chance(2) {
		return query.Edge{Group: source.Group, End: d.chance(2)}
	}
	if d.time == "date" && d.chance(2) {
		return query.Real.Of(d.field(source, d.time))
	}
	return d.field(source, d.time)
}

// amount draws a number, as [Drawer.moment] draws a date.
func (d *Drawer) amount(depth int, over query.Source) query.Expr {
	if depth > 0 {
		inner := func() query.Expr { return d.amount(depth-1, over) }
		switch d.Random.IntN(9) {
		case 0, 1, 2:
			return callOver(pick(d.Random, query.Add, query.Subtract, query.Multiply, query.Divide), over, inner(), inner())
		case 3:
			return d.either(over, inner)
		case 4:
			return pick(d.Random, query.Abs, query.Floor).Of(inner())
		case 5:
			return callOver(pick(d.Random, query.Days, query.Years), over, d.moment(depth-1, over), d.moment(depth-1, over))
		case 6:
			return pick(d.Random, query.Min, query.Max, query.Mean, query.Median, query.Sum).Of(d.amount(depth-1, d.anySource()))
		case 7:
			return query.CountDistinct.Of(pick(d.Random, d.values(), d.moment(0, over), d.amount(depth-1, d.anySource())))
		}
	}
	source := d.orAny(over)
	switch {
	case d.chance(5):
		return d.constant()
	case !hasConcepts(source) || d.chance(5):
		return query.RecordCount.Of(query.Each{Source: source})
	}
	return d.field(source, "int", "float", "mixed")
}

// computed draws a date, a number or a text, which may be worked out record by record.
func (d *Drawer) computed(over query.Source) query.Expr {
	if d.chance(2) {
		over = query.Source{}
	}
	switch d.Random.IntN(6) {
	case 0, 1:
		return d.moment(2, over)
	case 2:
		if over != (query.Source{}) && hasConcepts(over) {
			return d.either(over, func() query.Expr { return d.field(over, "cat") })
		}
		return d.either(query.Source{}, func() query.Expr { return d.field(d.source(), "cat") })
	}
	return d.amount(2, over)
}

func (d *Drawer) comparison() query.Pred {
	op := pick(d.Random, query.Less, query.AtMost, query.Equal, query.Unequal)
	switch d.Random.IntN(5) {
	case 0:
		kind := pick(d.Random, "cat", "bool", "code")
		return query.Comparison{Op: pick(d.Random, query.Equal, query.Unequal), Left: d.field(d.source(), kind), Right: d.field(d.source(), kind)}
	case 1, 2:
		return query.Comparison{Op: op, Left: d.moment(1, query.Source{}), Right: d.moment(1, query.Source{})}
	}
	return query.Comparison{Op: op, Left: d.amount(2, query.Source{}), Right: d.amount(1, query.Source{})}
}
