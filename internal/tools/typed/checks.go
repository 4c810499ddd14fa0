package typed

import (
	"context"
	"slices"
	"strings"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// A check is a warning that is given only if it touches somebody. Those of the cohort's
// members are counted in the call's own plan, and those of its candidates together in one more.
type check struct {
	// about is the place whose values it warns of, if any.
	about place
	among population
	// count has one cell, of the subjects that it touches. If it has labels, it may have none.
	count query.Breakdown
	// screen, unless nil, finds the records without which the check can touch nobody. It is the
	// same for every question, so its answer is usually cached, and the check then costs nothing.
	screen *query.Breakdown
	// words follow "3 subjects have": the rest of a sentence for the researcher, and a line for the model.
	words string
}

// checkKey keeps a check from being made twice.
type checkKey struct {
	group *query.Records
	words string
}

// population is whom a check counts among.
type population int

const (
	members population = iota
	// candidates are those who have the kinds of record that the question demands, whatever their dates
	// and numbers. They are counted where what is warned of may have kept a subject out of the cohort.
	candidates
)

// maxChecks bounds the work that warnings add to a very large question.
const maxChecks = 16

// place is a concept on some of its collection's records.
type place struct {
	concept *catalog.Concept
	// set, unless nil, is the group that chooses the records, and only narrows them further.
	set  *query.Set
	only query.And
}

func groupPlace(set *query.Set, concept *catalog.Concept) place {
	return place{concept: concept, set: set}
}

func (q *question) columnPlace(field query.Field) place {
	return place{concept: field.Concept, set: q.cohort.SetOf(field.Group)}
}

func (p place) narrowed(only query.Pred) place {
	p.only = append(slices.Clip(p.only), only)
	return p
}

// records is met by the place's records, whatever their own value of its concept. It must
// not be called until the values of every group have been looked up.
func (p place) records() query.And {
	if p.set == nil {
		return p.only
	}
	return append(testsBut(p.set, func(entry *query.Entry) bool { return entry.Concept == p.concept }), p.only...)
}

// having counts the subjects with a record that meets a predicate. [question.answer] narrows that to the place's records.
func (p place) having(pred query.Pred) query.Breakdown {
	return query.Breakdown{Joins: tools.Only(p.concept, pred), Subjects: true}
}

// passesAny is met by a record whose value passes one of some matches.
func passesAny(concept *catalog.Concept, matches ...query.Match) (passes query.Or) {
	for _, match := range matches {
		passes = append(passes, query.Test{Of: query.Field{Concept: concept}, Match: match})
	}
	return passes
}

// testsBut lowers a group's tests, less some. Of those it keeps only their `for`.
func testsBut(set *query.Set, dropped func(*query.Entry) bool) query.And {
	rest := query.Set{Records: query.Records{Collection: set.Collection}}
	kept := query.And{}
	for _, item := range set.Items {
		switch entry := item.Entries[0]; {
		case !slices.ContainsFunc(item.Entries, dropped):
			rest.Items = append(rest.Items, item)
		case len(item.Entries) == 1 && entry.Prefilters != nil:
			kept = append(kept, query.ForAny(entry.Concept, entry.Prefilters))
		}
	}
	for _, limit := range set.EventEntries() {
		if !dropped(limit) {
			rest.Items = append(rest.Items, query.Item{Entries: []*query.Entry{limit}})
		}
	}
	return append(kept, query.Conjuncts(rest.TestsOn(nil))...)
}

// meeting counts the subjects that meet a predicate.
func meeting(pred query.Pred) query.Breakdown {
	label := query.If.Of(query.Holds{Pred: pred}, query.Const{Value: query.BooleanValue(true)})
	return query.Breakdown{By: []query.Expr{label}, Labelled: true, Subjects: true}
}

// hasAtLeast is met by a subject with so many records of a collection that pass a test. A nil test passes all.
func hasAtLeast(records int, collection *catalog.Collection, test query.Pred) query.Pred {
	return query.Has{Group: &query.Records{Collection: collection, Where: test, Count: query.Count{Min: records}}}
}

func (c check) key() checkKey {
	if c.about.set == nil {
		return checkKey{words: c.words}
	}
	return checkKey{group: &c.about.set.Records, words: c.words}
}

// add keeps a check until the question is answered.
func (q *question) add(c check) {
	if !q.checked[c.key()] {
		q.checked[c.key()], q.checks = true, append(q.checks, c)
	}
}

// waive drops a check, now and later, because the question allows for what it would find.
func (q *question) waive(c check) {
	q.checked[c.key()] = true
	q.checks = slices.DeleteFunc(q.checks, func(other check) bool { return other.key() == c.key() })
}

// affected is whom something that is being read may touch.
func (q *question) affected() population {
	if q.choosing {
		return candidates
	}
	return members
}

// candidatePlan chooses the [candidates]. It tests no concept that a check is about.
func (q *question) candidatePlan(checks []check) query.Plan {
	var plan query.Plan
	for i, step := range q.cohort.Steps() {
		if step.Sets == nil || step.Either {
			continue
		}
		set := step.Sets[0]
		if set.IsCriteriaSet() {
			plan.Steps = append(plan.Steps, q.members.Steps[i])
			continue
		}
		if set.Collection == nil || set.Count.Min == 0 {
			continue
		}
		tests := testsBut(set, func(entry *query.Entry) bool {
			isWarnedOf := slices.ContainsFunc(checks, func(c check) bool { return c.about.concept == entry.Concept })
			return isWarnedOf || entry.HasRange() && !set.Collection.IsRoot()
		})
		plan.Steps = append(plan.Steps, hasAtLeast(1, set.Collection, tests))
	}
	return plan
}

// ask answers breakdowns of the question's members.
func (q *question) ask(ctx context.Context, breakdowns ...query.Breakdown) ([]access.Frame, error) {
	_, frames, err := q.answer(ctx, q.members.With(breakdowns...))
	return frames, err
}

// tabulate reads a table of the question's members.
func (q *question) tabulate(ctx context.Context, asked query.Tabulation) (*query.Table, error) {
	table, _, err := q.answer(ctx, q.members.WithTable(asked))
	return table, err
}

// settleChecks is for a caller that will answer the question by itself.
func (q *question) settleChecks(ctx context.Context) error {
	_, _, err := q.answer(ctx, q.members)
	return err
}

// answer runs a plan of the question's members, and turns the checks that touch somebody into warnings.
func (q *question) answer(ctx context.Context, plan query.Plan) (*query.Table, []access.Frame, error) {
	q.checkUnreadPicks()
	q.prepare(ctx, plan)
	if err := q.findMixedUnits(ctx); err != nil {
		return nil, nil, err
	}
	checks, err := q.takeChecks(ctx)
	if err != nil {
		return nil, nil, err
	}
	// Under strict counts, a warning about a whole cell must not give a second noisy count of it.
	s, asked := q.OneReply(), len(plan.Breakdowns)
	var table *query.Table
	frames := map[population][]access.Frame{}
	plan.Breakdowns = slices.Concat(plan.Breakdowns, q.countsOf(checks, members))
	if len(plan.Breakdowns) > 0 || plan.Table != nil {
		table, frames[members], err = s.AskTable(ctx, plan)
	}
	if counts := q.countsOf(checks, candidates); err == nil && counts != nil {
		frames[candidates], err = s.Ask(ctx, q.candidatePlan(checks).With(counts...))
	}
	if err != nil {
		return nil, nil, err
	}
	answers := frames[members][:asked]
	frames[members] = frames[members][asked:]
	for _, c := range checks {
		q.warnOf(c, frames[c.among][0])
		frames[c.among] = frames[c.among][1:]
	}
	return table, answers, nil
}

// prepare has the index load what the screens read together with the plan's own columns. Asked
// one by one, each screen would seem quicker on SQL, and would then keep those from loading.
func (q *question) prepare(ctx context.Context, plan query.Plan) {
	var screens []query.Breakdown
	for _, c := range q.checks {
		if c.screen != nil && q.mayAsk(*c.screen) {
			screens = append(screens, *c.screen)
		}
	}
	for _, at := range q.measured {
		screens = append(screens, q.unitsOf(at))
	}
	if screens != nil {
		q.Prepare(ctx, plan.With(slices.Concat(plan.Breakdowns, screens, q.countsOf(q.checks, members))...))
	}
}

// takeChecks returns the waiting checks, less those that can touch nobody or that the identity may not ask.
func (q *question) takeChecks(ctx context.Context) (taken []check, err error) {
	waiting := q.checks
	q.checks = nil
	for _, c := range waiting {
		if c.about.concept != nil {
			c.count.Joins = tools.Only(c.about.concept, append(slices.Clip(c.about.records()), c.count.Joins[0].Keep))
		}
		if q.needsQuestion(c.count) {
			c.among = members
		}
		if len(taken) == maxChecks || !q.mayAsk(c.count) {
			continue
		}
		if c.screen != nil {
			found, err := q.Screen(ctx, *c.screen)
			if err != nil {
				return nil, err
			}
			if !found.Omitted && (len(found.Cells) == 0 || found.Cells[0].Subjects.Rank() == 0) {
				continue
			}
		}
		taken = append(taken, c)
	}
	return taken, nil
}

// mayAsk keeps a warning from having the call refused.
func (q *question) mayAsk(count query.Breakdown) bool {
	_, err := q.Bind(query.Plan{Per: q.members.Per}.With(count))
	return err == nil
}

// needsQuestion reports whether a breakdown reads a group that has a meaning only in the members' plan.
func (q *question) needsQuestion(count query.Breakdown) bool {
	var groups []*query.Records
	for _, expr := range count.By {
		groups = append(groups, query.GroupsIn(expr)...)
	}
	for _, join := range count.Joins {
		groups = append(groups, query.GroupsIn(query.Each{Source: join.Source})...)
	}
	return slices.ContainsFunc(groups, func(group *query.Records) bool {
		return group.DependsOnIndex() || q.members.Per != nil && group.Sees(q.members.Per)
	})
}

func (q *question) countsOf(checks []check, among population) (counts []query.Breakdown) {
	for _, c := range checks {
		if c.among != among {
			continue
		}
		if q.IsMasked() && c.count.By == nil {
			// With a label it is a group, of which a cohort that is itself masked has none.
			// Given has it sized by the cohort, and not by its own records.
			c.count.By, c.count.Given = []query.Expr{query.Const{Value: query.BooleanValue(true)}}, []string{}
		}
		counts = append(counts, c.count)
	}
	return counts
}

// warnOf gives a check's warning, if its frame shows that it touches somebody.
func (q *question) warnOf(c check, frame access.Frame) {
	switch {
	case frame.TooFew:
	case len(frame.Cells) > 0:
		q.warnOfSubjects(frame.Cells[0].Subjects, c.words)
	case frame.Omitted && !q.IsStrict():
		q.warn("A few subjects have %s", c.words)
	}
}

// warnOfSubjects starts a warning with "3 subjects have". Under strict counts, a few read as none.
func (q *question) warnOfSubjects(touched access.Count, words string) {
	switch n, shown := touched.Number(); {
	case !shown && !q.IsStrict():
		q.warn("A few subjects have %s", words)
	case n == 1:
		q.warn("1 subject has %s", words)
	case n > 1 && q.IsStrict():
		q.warn("About %s have %s", subjectCount(n), words)
	case n > 1:
		q.warn("%s have %s", subjectCount(n), words)
	}
}

// nameOf names a concept for a researcher, with its collection.
func nameOf(concept *catalog.Concept) string {
	if concept.Collection.IsRoot() || strings.HasPrefix(strings.ToLower(concept.Name), strings.ToLower(concept.Collection.Name)) {
		return concept.Name
	}
	return concept.Collection.Name + " " + concept.Name
}

// recordsOf names a group's records as the description does, such as "Metformin medication records".
func recordsOf(set *query.Set) string { return set.PlainTerm() + " records" }
