package access

import (
	"cmp"
	"fmt"
	"time"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

const wholeYears = " Without PHI access, give whole years, and days ago in multiples of 365."

// Plan is a plan that an identity may run. Only [View.Bind] makes one, and the
// zero Plan selects nobody.
type Plan struct {
	plan query.Plan
	view *View
	// asked has an entry for each breakdown that was asked for. The plan may have more, which size the cohort.
	asked []asked
	// steps are those that were asked for, without the policy or today's date.
	steps []query.Pred
}

// Query returns what an evaluator must answer. It must not be changed.
func (p Plan) Query() *query.Plan {
	if p.plan.Visible == nil {
		p.plan.Visible = query.Or{}
	}
	return &p.plan
}

// Bind is the only way in. It refuses a plan that uses anything the identity may
// not, and returns a copy that holds the policy: it is limited to the visible
// subjects, gives only the years of PHI dates, and measures what masking needs.
func (v *View) Bind(plan query.Plan) (Plan, error) {
	b := v.binder()
	bound := b.members(plan)
	for _, breakdown := range plan.Breakdowns {
		bound.plan.Breakdowns = append(bound.plan.Breakdowns, b.breakdown(breakdown))
	}
	if b.err != nil {
		return Plan{}, b.err
	}
	bound.prepareMasking(plan.Breakdowns)
	return bound, nil
}

// binder copies a plan part by part, and keeps the first refusal.
type binder struct {
	*View
	groups map[*query.Records]*query.Records
	// group is the name of the one being copied.
	group string
	err   error
}

func (v *View) binder() *binder { return &binder{View: v, groups: map[*query.Records]*query.Records{}} }

func (b *binder) check(err error) {
	if b.err == nil {
		b.err = err
	}
}

func (b *binder) members(plan query.Plan) Plan {
	bound := query.Plan{}
	for _, group := range plan.Groups {
		bound.Groups = append(bound.Groups, b.records(group))
	}
	bound.Steps = b.preds(plan.Steps)
	visible, err := b.visible()
	b.check(err)
	bound.Visible = visible
	return Plan{plan: bound, view: b.View, steps: plan.Steps}
}

func (b *binder) records(group *query.Records) *query.Records {
	if group == nil || b.groups[group] != nil {
		return b.groups[group]
	}
	bound, outer := new(*group), b.group
	b.groups[group], b.group = bound, group.Name
	defer func() { b.group = outer }()

	b.check(b.CheckCollection(group.Collection))
	if group.UsesEvents {
		b.checkDate(group.Collection.Start, group)
	}
	bound.Where = b.pred(group.Where)
	if group.Pick != "" {
		b.checkDate(group.Date, group)
	}
	if group.Window != nil {
		bound.Window = b.window(*group.Window, group)
	}
	return bound
}

// checkDate refuses a date by which a group's records are placed in time.
func (b *binder) checkDate(date *catalog.Concept, group *query.Records) {
	if date == group.Collection.Start {
		_, err := b.CheckEvents(group.Collection, group.Name)
		b.check(err)
	}
	b.check(b.Check(date))
}

func (b *binder) window(window query.Window, group *query.Records) *query.Window {
	target := window.Target
	if window.Target = b.records(target); window.Pair {
		b.checkDate(target.Collection.Start, target)
	}
	b.checkDate(window.Date, group)
	b.checkDate(window.Opens, target)
	b.checkDate(window.Closes, target)
	b.limitWindow(&window)
	return &window
}

func (b *binder) preds(preds []query.Pred) (bound []query.Pred) {
	for _, pred := range preds {
		bound = append(bound, b.pred(pred))
	}
	return bound
}

func (b *binder) pred(pred query.Pred) query.Pred {
	switch pred := pred.(type) {
	case nil:
		return nil
	case query.And:
		return query.And(b.preds(pred))
	case query.Or:
		return query.Or(b.preds(pred))
	case query.AtLeast:
		return query.AtLeast{N: pred.N, Of: b.preds(pred.Of)}
	case query.Not:
		return query.Not{Of: b.pred(pred.Of)}
	case query.SameValue:
		return query.SameValue{Concepts: pred.Concepts, Of: b.pred(pred.Of)}
	case query.Has:
		return query.Has{Group: b.records(pred.Group)}
	case query.Paired:
		pred.Group = b.records(pred.Group)
		return pred
	case query.For:
		b.check(cmp.Or(b.Check(pred.Concept), b.CheckPrefilter(pred.Concept)))
		return pred
	case query.Test:
		return b.test(pred)
	}
	b.check(fmt.Errorf("access: a plan cannot bring its own %T", pred))
	return nil
}

func (b *binder) test(test query.Test) query.Test {
	test.Of = b.exact(test.Of)
	switch concept := query.ConceptOf(test.Of); {
	case concept == nil:
	case b.Level < Deidentified && concept.Traits.FreeText && test.SearchesText():
		b.check(call.Deniedf("%s: at the level '%s', a text can be tested only by whole values. Patterns, contains, starts_with and words "+
			"could spell out a rare one piece by piece.", concept.Name, b.Level))
	case test.Event:
		// Chiron's rule: if either of an event's dates is PHI, both are tested by year.
		if yearOnly, _ := b.CheckEvents(concept.Collection, b.group); yearOnly && !onWholeYears(test.Match) {
			b.check(eventPHI(b.group, wholeYears))
		}
	case b.YearOnly(concept) && !onWholeYears(test.Match):
		b.check(call.Deniedf("%s: This cohort def entry is set up in a way that could expose PHI.%s", concept.Name, wholeYears))
	}
	if days := test.DaysAgo; days != nil {
		if test.From, test.DaysAgo = b.today.AddDate(0, 0, -*days), nil; !test.Onward {
			test.To = b.today
		}
		if test.From.IsZero() { // which would be an open bound
			test.From = test.From.Add(time.Nanosecond)
		}
	}
	return test
}

// onWholeYears reports whether a match tells no more of a date than its year, by Chiron's rule.
func onWholeYears(m query.Match) bool {
	return (m.From.IsZero() || m.From.YearDay() == 1) &&
		(m.To.IsZero() || m.To.AddDate(0, 0, 1).YearDay() == 1) &&
		(m.DaysAgo == nil || *m.DaysAgo%365 == 0) &&
		len(m.Values)+len(m.AnyCase) == 0 && !m.SearchesText()
}

// shown binds an expression whose values leave the warehouse.
func (b *binder) shown(expr query.Expr) query.Expr {
	bound := b.exact(expr)
	if b.isPHIDate(bound) {
		return query.Year{Of: bound}
	}
	return bound
}

// exact binds an expression whose values are only computed with.
func (b *binder) exact(expr query.Expr) query.Expr {
	switch expr := expr.(type) {
	case query.Field:
		b.check(b.Check(expr.Concept))
		expr.Group = b.records(expr.Group)
		return expr
	case query.Year:
		return query.Year{Of: b.exact(expr.Of)}
	case query.Aggregate:
		expr.Of = b.exact(expr.Of)
		return expr
	case query.Span:
		return b.span(expr)
	case query.InYears:
		return query.InYears{Of: b.shown(expr.Of)}
	case query.Sole:
		return query.Sole{Of: b.shown(expr.Of)}
	case query.Bin:
		expr.Of = b.shown(expr.Of)
		return expr
	case query.Merged:
		expr.Of = b.shown(expr.Of)
		return expr
	case query.Holds:
		return query.Holds{Pred: b.pred(expr.Pred)}
	case query.RecordCount:
		return query.RecordCount{Source: b.source(expr.Source)}
	case query.Day:
		return expr
	}
	b.check(fmt.Errorf("access: a plan cannot hold a %T", expr))
	return expr
}

func (b *binder) allShown(exprs []query.Expr) (bound []query.Expr) {
	for _, expr := range exprs {
		bound = append(bound, b.shown(expr))
	}
	return bound
}

func (b *binder) source(source query.Source) query.Source {
	b.check(b.CheckCollection(source.Collection))
	return query.Source{Collection: source.Collection, Group: b.records(source.Group)}
}

func (b *binder) join(join query.Join) query.Join {
	// A relationship's keys are joined by but not shown, so they need only be stored rightly.
	if join.Link != nil {
		for _, key := range []*catalog.Concept{join.Link.Own, join.Link.Other} {
			err := b.Served(key)
			if err != nil && !b.Knows(key) {
				err = call.Unavailablef("A concept that relates the records of %s is not served at present. Ask a Chiron administrator.", key.Collection.Name)
			}
			b.check(err)
		}
	}
	return query.Join{Source: b.source(join.Source), Link: join.Link, On: b.pred(join.On), Keep: b.pred(join.Keep)}
}

func (b *binder) joins(joins []query.Join) (bound []query.Join) {
	for _, join := range joins {
		bound = append(bound, b.join(join))
	}
	return bound
}

func (b *binder) breakdown(breakdown query.Breakdown) query.Breakdown {
	if breakdown.Lists != nil {
		b.check(SubjectLevel(b.Identity))
	}
	breakdown.By, breakdown.Lists, breakdown.Joins = b.allShown(breakdown.By), b.allShown(breakdown.Lists), b.joins(breakdown.Joins)
	if breakdown.Records != nil {
		breakdown.Records = new(b.source(*breakdown.Records))
	}
	if breakdown.Summary != nil {
		summary := *breakdown.Summary
		// Counting the dates in a year's bin shows none of them.
		if summary.Range || summary.Mean || summary.Spread {
			summary.Of = b.shown(summary.Of)
		} else {
			summary.Of = b.exact(summary.Of)
		}
		breakdown.Summary = &summary
	}
	breakdown.Digest = nil
	return breakdown
}
