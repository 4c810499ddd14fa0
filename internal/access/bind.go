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
	// countKey seeds the noise of strict counts.
	countKey string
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
	b.checkWeights(plan)
	for _, breakdown := range plan.Breakdowns {
		bound.plan.Breakdowns = append(bound.plan.Breakdowns, b.breakdown(breakdown))
	}
	bound.plan.Table = b.tabulation(plan.Table)
	b.checkYears(&bound.plan)
	b.capOutputs(&bound.plan)
	if b.err != nil {
		return Plan{}, b.err
	}
	bound.prepareMasking(plan.Breakdowns)
	if v.IsStrict() && plan.Breakdowns != nil {
		if err := bound.prepareNoise(); err != nil {
			return Plan{}, err
		}
	}
	return bound, nil
}

// binder copies a plan node by node, and keeps the first refusal.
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
	for _, step := range plan.Steps {
		bound.Steps = append(bound.Steps, b.pred(step))
	}
	bound.Per = b.records(plan.Per)
	visible, err := b.visible()
	b.check(err)
	bound.Visible = visible
	return Plan{plan: bound, view: b.View, steps: plan.Steps}
}

// node checks a node and all below it, and returns its copy.
func (b *binder) node(node query.Node) query.Node {
	if pred, ok := node.(query.Pred); ok {
		defer b.checkDates(pred) // after its parts, whose own refusals say more
	}
	switch node := node.(type) {
	case *query.Records:
		return b.records(node)
	case query.Expr:
		return b.exact(node)
	case query.Test:
		return b.capTest(b.test(node))
	case query.For:
		b.check(cmp.Or(b.Check(node.Concept), b.CheckPrefilter(node.Concept)))
	case query.And, query.Or, query.AtLeast, query.Not, query.SameValue, query.Has, query.Paired:
	case query.Comparison:
		return b.capSides(query.Rewrite(node, b.node))
	default:
		b.check(fmt.Errorf("access: a plan cannot bring its own %T", node))
		return node
	}
	return query.Rewrite(node, b.node)
}

func (b *binder) pred(pred query.Pred) query.Pred {
	if pred == nil {
		return nil
	}
	return b.node(pred).(query.Pred)
}

// records copies a group once, so that all who referred to it refer to one copy.
func (b *binder) records(group *query.Records) *query.Records {
	if group == nil || b.groups[group] != nil {
		return b.groups[group]
	}
	bound, outer := new(*group), b.group
	b.groups[group], b.group = bound, group.Name
	defer func() { b.group = outer }()

	if group.Collection != nil {
		b.check(b.CheckCollection(group.Collection))
	}
	if group.UsesEvents {
		b.checkDate(query.Field{Concept: group.Collection.Start}, group)
	}
	b.checkDate(group.Start, group)
	b.checkDate(group.Stop, group)
	*bound = *query.Rewrite(group, func(child query.Node) query.Node {
		if window, ok := child.(*query.Window); ok {
			return b.window(window, group)
		}
		return b.node(child)
	})
	b.checkEnds(group)
	bound.Start, bound.Stop, bound.End = b.capDate(bound.Start), b.capDate(bound.Stop), b.capEnd(bound.End)
	return bound
}

// checkDate refuses a date by which a group's records are placed in time.
func (b *binder) checkDate(date query.Expr, group *query.Records) {
	if edge, ok := date.(query.Edge); date == nil || ok && (edge.Group == group || b.groups[edge.Group] == group) {
		return
	}
	field, ok := date.(query.Field)
	if !ok || field.Group != nil || field.Concept.Collection != group.Collection {
		b.check(fmt.Errorf("access: the evaluators can place a record of %s only by one of its own concepts", group.Name))
		return
	}
	if field.Concept == group.Collection.Start {
		_, err := b.CheckEvents(group.Collection, group.Name)
		b.check(err)
	}
	b.check(b.Check(field.Concept))
}

func (b *binder) window(window *query.Window, group *query.Records) *query.Window {
	target := b.records(window.Target)
	if window.Pair {
		b.checkDate(query.Field{Concept: target.Collection.Start}, target)
	}
	b.checkDate(window.Date, group)
	b.checkDate(window.Opens, target)
	b.checkDate(window.Closes, target)
	bound := query.Rewrite(window, b.node)
	if b.checkAnchors(window, group) {
		b.limitWindow(bound)
	}
	bound.Date, bound.Opens, bound.Closes = b.capDate(bound.Date), b.capDate(bound.Opens), b.capDate(bound.Closes)
	return bound
}

func (b *binder) test(test query.Test) query.Test {
	test = query.Rewrite(test, b.node)
	if b.err != nil {
		return test
	}
	field, isField := query.FieldOf(test.Of)
	switch {
	case b.Level < Deidentified && test.SearchesText() && b.typeOf(test.Of).From.Has(query.FreeText):
		b.check(call.Deniedf("%s: at the level '%s', a text can be tested only by whole values. Patterns, contains, starts_with and words "+
			"could spell out a rare one piece by piece.", nameOf(test.Of), b.Level))
	case test.Event && isField && b.eventsByYear(field.Concept.Collection) && !onWholeYears(test.Match):
		b.check(eventPHI(b.group, wholeYears))
	case b.isPHIDate(test.Of) && !onWholeYears(test.Match):
		b.check(call.Deniedf("%s: This cohort def entry is set up in a way that could expose PHI.%s", nameOf(test.Of), wholeYears))
	}
	if days := test.DaysAgo; days != nil {
		test.From, test.DaysAgo = b.today.AddDate(0, 0, -*days), nil
		if !test.Onward {
			test.To = b.today
		}
		if test.From.IsZero() { // which would be an open bound
			test.From = test.From.Add(time.Nanosecond)
		}
	}
	return test
}

// eventsByYear is Chiron's rule: if either of an event's dates is PHI, both are tested by year.
func (b *binder) eventsByYear(collection *catalog.Collection) bool {
	yearOnly, _ := b.CheckEvents(collection, b.group)
	return yearOnly
}

// onWholeYears reports whether a match tells no more of a date than its year, by Chiron's rule.
func onWholeYears(m query.Match) bool {
	return (m.From.IsZero() || m.From.YearDay() == 1) &&
		(m.To.IsZero() || m.To.AddDate(0, 0, 1).YearDay() == 1) &&
		(m.DaysAgo == nil || *m.DaysAgo%365 == 0) &&
		len(m.Values)+len(m.AnyCase) == 0 && !m.SearchesText()
}

func (b *binder) source(source query.Source) query.Source {
	if source.Collection != nil {
		b.check(b.CheckCollection(source.Collection))
	}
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
	breakdown.By = b.allShown(breakdown.By)
	breakdown.Joins = b.joins(breakdown.Joins)
	if breakdown.Records != nil {
		breakdown.Records = new(b.source(*breakdown.Records))
	}
	if breakdown.Summary != nil {
		summary := *breakdown.Summary
		b.check(b.checkSummarized(summary.Of))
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
