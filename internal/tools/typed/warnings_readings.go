package typed

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"time"

	"chiron-mcp/internal/query"
)

// checkReadings finds the natural ways to write one question that ask another.
func (q *question) checkReadings() {
	for _, set := range q.cohort.Sets {
		if set.IsCriteriaSet() || !set.HasConcepts() || set.Collection.IsRoot() {
			continue
		}
		q.checkNegatedMatch(set)
		q.checkOpenWindow(set)
		q.checkFirstSince(set)
		q.checkBeforeDiagnosis(set)
	}
	var tests []query.Test
	query.Walk(query.Holds{Pred: append(query.And{query.Test{Of: q.measures.share.expr}}, q.members.Steps...)}, func(node query.Node) bool {
		switch node := node.(type) {
		case query.Test:
			tests = append(tests, node)
		case query.Not:
			q.warnOfDoubleNegative(node)
		case *query.Records:
			return false
		}
		return true
	})
	for _, test := range tests {
		q.checkOpenSpan(test, tests)
		q.checkCountOfPick(test)
	}
	q.warnOfTimelessEvents()
}

// checkNegatedMatch finds "a record that is not COPD", where "no record that is COPD" was likely meant.
func (q *question) checkNegatedMatch(set *query.Set) {
	entries := slices.Collect(set.Entries())
	if len(entries) != 1 || !entries[0].Exclude || entries[0].Missing || !entries[0].HasValueTest() ||
		!set.Count.IsDefault() || set.Window != nil || set.DateTest != nil || set.Pick != "" || set.Cited || !q.cohort.Requires(set) {
		return
	}
	entry, positive := *entries[0], *set
	entry.Exclude, positive.Items = false, []query.Item{{Entries: []*query.Entry{&entry}}}
	q.add(check{
		count: meeting(hasAtLeast(1, set.Collection, positive.TestsOn(nil))),
		words: fmt.Sprintf("a record with the %s that the test rules out, and are counted because they have another %s record too.\n"+
			`For "never had", take "not" out of the test and give the group "count": {"max": 0}.`, nameOf(entry.Concept), set.Collection.Name),
	})
}

// checkOpenWindow finds "up to a year after", which also takes in all the time before.
func (q *question) checkOpenWindow(set *query.Set) {
	if set.Window == nil || set.Window.From != nil || set.Window.To == nil || *set.Window.To <= 0 {
		return
	}
	if _, isStored := set.Window.Date.(query.Field); !isStored {
		return
	}
	before, among := *set.Window, members
	before.To = new(-1)
	if set.Count.Max != nil {
		among = candidates
	}
	q.add(check{
		among: among, count: meeting(query.Has{Group: &query.Records{Collection: set.Collection, Where: set.Where, Window: &before, Count: query.Count{Min: 1}}}),
		words: fmt.Sprintf("%s from before day 0. Those count too, since the window has an end but no start.\n"+
			`For only the %d days after, add "from_days": 0 or 1.`, recordsOf(set), *set.Window.To),
	})
}

// checkFirstSince finds "the first record since 2020", where "first ever, and since 2020" may have been meant.
func (q *question) checkFirstSince(set *query.Set) {
	since := set.DateTest
	for entry := range set.Entries() {
		if entry.Concept == set.Date && !entry.Exclude {
			since = &entry.Match
		}
	}
	if set.Pick != query.First || set.Window != nil || since == nil || since.From.IsZero() {
		return
	}
	at := groupPlace(set, set.Date)
	q.add(check{
		about: at, count: at.having(passesAny(set.Date, query.Match{To: since.From.AddDate(0, 0, -1)})),
		words: fmt.Sprintf("a matching %s record before %s, so the one that was picked is not their first ever.\n"+
			`For first-ever records, take the dates off the group, and test them after the pick: "having": [{"column": %q, "from": …}].`,
			set.Collection.Name, since.From.Format(time.DateOnly), cmp.Or(set.Alias, "g")),
	})
}

// checkOpenSpan finds days(a, b) <= 30, which also holds if b came years before a.
func (q *question) checkOpenSpan(test query.Test, all []query.Test) {
	hasLow := func(other query.Test) bool { return other.Low != nil && reflect.DeepEqual(other.Of, test.Of) }
	if !query.IsCall(test.Of, query.Days) || test.High == nil || test.High.Value.Float() <= 0 || slices.ContainsFunc(all, hasLow) {
		return
	}
	q.add(check{
		count: meeting(query.Test{Of: test.Of, Match: query.Match{High: &query.Bound{Strict: true}}}),
		words: fmt.Sprintf("a negative value of %s, since the second date came first. That is under any limit, however long before it was.\n"+
			"To ask for a later date, test that the days are at least 0 too, or use a window.", query.Title(test.Of)),
	})
}

// checkCountOfPick finds a count of two or more records, of a group that keeps only one day's.
func (q *question) checkCountOfPick(test query.Test) {
	if !query.IsCall(test.Of, query.RecordCount) || test.Low == nil || test.Low.Inclusive(1) <= 1 {
		return
	}
	counted, _ := test.Of.(query.Call).Args[0].(query.Each)
	set := q.cohort.SetOf(counted.Group)
	if set == nil || set.Pick == "" || !set.HasConcepts() {
		return
	}
	q.add(check{
		among: candidates, count: meeting(hasAtLeast(2, set.Collection, set.Where)),
		words: fmt.Sprintf("several matching %s records, but only those of the day that is picked were counted.\n"+
			`To count them all, give the group %s "count": {"min": …}, which comes before its pick.`, set.Collection.Name, set.Alias),
	})
}

// warnOfDoubleNegative finds "not g", where g already asks for no record.
func (q *question) warnOfDoubleNegative(not query.Not) {
	has, _ := not.Of.(query.Has)
	if set := q.cohort.SetOf(has.Group); set != nil && !set.IsCriteriaSet() && set.Count.IsNone() {
		q.warn("The rule on %s is negated twice, so it asks for subjects who do have such a record.\n"+
			`For those who have none, take either "not" from before %s, or "count" from that group.`, recordsOf(set), set.Alias)
	}
}

// checkBeforeDiagnosis finds a required record that also admits a subject to the periods before it.
func (q *question) checkBeforeDiagnosis(set *query.Set) {
	period := q.members.Per
	if !q.hasPeriods() || !q.decides(period) || set.Date == nil || set.Count.Min == 0 || set.Sees(period) || !q.cohort.Requires(set) || query.IsAge(q.datesOf(set)) {
		return
	}
	q.add(check{
		count: meeting(query.Comparison{Op: query.Less, Left: query.Edge{Group: period, End: true}, Right: query.Min.Of(q.datesOf(set))}),
		words: fmt.Sprintf("a place in a period that ended before the first of their %s.\n"+
			`To count them only from then on, give that group "when": {"relative_to": "end(period)", "to_days": 0}.`, recordsOf(set)),
	})
}

// warnOfTimelessEvents finds a rate by period whose events are the same in every period.
func (q *question) warnOfTimelessEvents() {
	events := q.measures.events
	if events.expr == nil || !q.hasPeriods() || isConstant(events) {
		return
	}
	if !slices.ContainsFunc(query.GroupsIn(events.expr), func(group *query.Records) bool { return group.Sees(q.members.Per) }) {
		q.warn("Every period is given the events of all time, so its rate is too high.\n" + `Give the group of the events "when": {"during": "period"}.`)
	}
}
