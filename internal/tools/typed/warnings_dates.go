package typed

import (
	"fmt"
	"slices"
	"time"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
)

// placeholders lists the ranges of the dates that only stand for "unknown".
func (q *question) placeholders(concept *catalog.Concept) []query.Match {
	if !concept.Is(dictionary.Dates) {
		return nil
	}
	day := func(n float64) time.Time { return query.DateValue(n).Time() }
	epochs := query.Match{From: day(query.FirstEpochDay), To: day(query.LastEpochDay)}
	if q.YearOnly(concept) { // only whole years may be tested
		epochs = query.Match{From: time.Date(1899, time.January, 1, 0, 0, 0, 0, time.UTC), To: time.Date(1900, time.December, 31, 0, 0, 0, 0, time.UTC)}
	}
	return []query.Match{{To: day(query.FirstRealDay - 1)}, epochs, {From: day(query.LastRealDay + 1)}}
}

// hasPlaceholder is met by a record with a placeholder for a date or, if orNone, with no date.
func (q *question) hasPlaceholder(concept *catalog.Concept, orNone bool) query.Pred {
	matches := q.placeholders(concept)
	if orNone {
		matches = append(matches, query.Match{Missing: true})
	}
	return passesAny(concept, matches...)
}

// storedCheck counts those with a record whose date is one that most datasets have none of.
func storedCheck(at place, among population, words string, unusable query.Pred) check {
	count := at.having(unusable)
	return check{about: at, among: among, count: count, screen: &count, words: words}
}

func (q *question) checkStored(at place, among population, words string, unusable query.Pred) {
	q.add(storedCheck(at, among, words, unusable))
}

// checkDates finds the records that the groups' own rules cannot place in time.
func (q *question) checkDates() {
	for _, set := range q.cohort.Sets {
		if set.IsCriteriaSet() {
			continue
		}
		q.checkHistory(set)
		if set.Collection != nil && !set.Collection.IsRoot() {
			q.checkUndated(set)
			q.checkOngoing(set)
		}
	}
}

// demandsRecord reports whether a subject may be left out for want of one of a group's records.
func (q *question) demandsRecord(set *query.Set) bool {
	return set.Count.Min > 0 && q.decides(&set.Records)
}

// decides reports whether a step of the question reads a group, directly or through others.
func (q *question) decides(group *query.Records) bool {
	return slices.ContainsFunc(query.GroupsIn(query.And(q.members.Steps)), func(read *query.Records) bool { return read == group || read.DependsOn(group) })
}

func (q *question) checkUndated(set *query.Set) {
	// A combine has no concepts, so its members' starts are read for it.
	isPlaced := set.Start != nil || set.Window != nil || set.DateTest != nil || len(q.cohort.AimedAt(set)) > 0
	if !isPlaced || set.Date == nil {
		return
	}
	among, effect := members, ""
	if set.Count.IsNone() {
		effect = ", so they exclude nobody"
	} else if q.demandsRecord(set) {
		among = candidates
	}
	q.checkStored(groupPlace(set, set.Date), among, fmt.Sprintf("matching %s records with no %s. The rule for %s passed over those%s.\n"+
		`To leave such subjects out, add a group with the same match, %q: {"missing": true} and "count": {"max": 0}.`,
		set.Collection.Name, set.Date.Name, set.Term, effect, set.Date.Key), query.Not{Of: present(query.Field{Concept: set.Date})})
	if set.Date.Is(dictionary.Dates) && (set.Window != nil || set.Pick != "" || len(q.cohort.AimedAt(set)) > 0) {
		q.checkStored(groupPlace(set, set.Date), among, fmt.Sprintf("matching %s records whose %s is a placeholder, such as 1900-01-01. The rule for %s took it for a real date.\n"+
			`To pass over such records, add %q: {"from": "1901", "to": "2098"} to the group's match.`,
			set.Collection.Name, set.Date.Name, set.Term, set.Date.Key), q.hasPlaceholder(set.Date, false))
	}
}

func (q *question) checkOngoing(set *query.Set) {
	end := set.Stop
	if set.End != nil {
		end = set.End
	}
	stop := query.ConceptOf(end)
	if stop == nil || stop.Collection != set.Collection {
		return
	}
	spans := func(group *query.Set) bool {
		return group.MergeDays != nil || group.Window != nil && group.Window.Overlaps ||
			slices.ContainsFunc(q.cohort.AimedAt(group), func(other *query.Set) bool { return other.Window.OverSpan() })
	}
	isRead := func(group *query.Set) bool {
		return spans(group) && (group == set || slices.Contains(q.membersOf(group), set))
	}
	anchorsAtEnd := func(other *query.Set) bool { return other.Window.Opens == query.Edge{Group: &set.Records, End: true} }
	effect := "Those are read as ongoing, so they cover every later day."
	switch {
	case slices.ContainsFunc(q.cohort.Sets, isRead):
	case slices.ContainsFunc(q.cohort.AimedAt(set), anchorsAtEnd):
		effect = "Those are read as ongoing, so no window opens from their end."
	default:
		return
	}
	name := set.Alias
	if name == "" {
		name = "g"
	}
	q.checkStored(groupPlace(set, stop), candidates, fmt.Sprintf("%s whose %s is missing or a placeholder. %s\n"+
		`To give them a length, set "end": "coalesce(end(%s), %[4]s + 30)" on the group %[4]s. To drop them, test %s in its match.`,
		recordsOf(set), stop.Name, effect, name, stop.Key), q.hasPlaceholder(stop, true))
}

// checkPlaceholders finds the stored dates that a function passes over.
func (q *question) checkPlaceholders(applied query.Call) {
	query.Walk(applied, func(node query.Node) bool {
		expr, isExpr := node.(query.Expr)
		if !isExpr || !query.IsCall(expr, query.Real) {
			return isExpr
		}
		if date, ok := storedDate(expr); ok {
			q.checkStored(q.columnPlace(date.Field), q.affected(), fmt.Sprintf("a placeholder, such as 9999-12-31 or 1900-01-01, for %s. It is read as no date, so no time is measured to it.\n"+
				"To give those records a date, use coalesce, as in days(g, coalesce(%s, data_end)).", nameOf(date.Concept), date.Concept.Path()), q.hasPlaceholder(date.Concept, false))
		}
		return false
	})
}

// unended is the check of the records that lack an end, if that is what a column reads.
func (q *question) unended(dates query.Expr) (c check, ok bool) {
	end, ok := storedDate(dates)
	if !ok || end.Concept.Collection.IsRoot() || end.Concept != end.Concept.Collection.DefaultEnd() {
		return c, false
	}
	words := fmt.Sprintf("%s records with no %s, which may be ongoing. Those pass no test of their end or their length, and are left out of figures about it.\n"+
		`To let them pass, add "or missing(end(g))". To give them an end, use coalesce(end(g), g + 30).`, end.Concept.Collection.Name, end.Concept.Name)
	return storedCheck(q.columnPlace(end.Field), q.affected(), words, query.Not{Of: present(query.Field{Concept: end.Concept})}), true
}

// checkUnended is for the dates that a span or a comparison reads.
func (q *question) checkUnended(dates ...query.Expr) {
	for _, date := range dates {
		if c, ok := q.unended(date); ok {
			q.add(c)
		}
	}
}

// checkEarliest finds a span that takes the earliest of several dates.
func (q *question) checkEarliest(span query.Call) {
	for _, dates := range span.Args {
		source, ofRecords := query.SourceOf(dates)
		if !ofRecords || source == span.Over || !q.mayHaveSeveral(dates, source) {
			continue
		}
		of := dates
		for query.IsCall(of, query.Real) {
			of = query.Unwrap(of)
		}
		count := meeting(differ(dates))
		var screen *query.Breakdown
		if len(query.GroupsIn(dates)) == 0 && source.Collection.IsRoot() { // where few subjects, if any, have two
			screen = &count
		}
		q.add(check{
			among: q.affected(), count: count, screen: screen,
			words: fmt.Sprintf("several dates for %s, and %s takes the earliest.\n"+
				"Say which is meant, with min(…) or max(…); or ask about each record, with per.", query.Title(of), query.Title(span)),
		})
	}
}

// mayHaveSeveral is false of a record in focus, and of the day that a pick keeps.
func (q *question) mayHaveSeveral(dates query.Expr, source query.Source) bool {
	field, isField := query.FieldOf(dates)
	group := source.Group
	switch {
	case group == nil:
		return !source.Collection.IsRoot() || isField && field.Concept.Multi
	case group.Fixed != nil || q.isPer(group) || slices.ContainsFunc(q.scope.focus, func(focus *query.Records) bool { return group == focus || group.HangsOn(focus) }):
		return false
	case isField && field.Concept.Multi:
		return true
	case group.Pick != "":
		return isField && field.Concept != q.cohort.SetOf(group).Date
	}
	return !source.IsSingle()
}

// checkHistory finds a washout that begins before anything is known of a subject. It reads
// the members' dates in every collection, which makes it by far the costliest check.
func (q *question) checkHistory(set *query.Set) {
	window := set.Window
	if window == nil || set.Count.Max == nil || window.From == nil || *window.From >= 0 || window.Target.Fixed != nil || window.Target.Collection.IsRoot() {
		return
	}
	anchor := q.cohort.SetOf(window.Target)
	if anchor == nil || q.requiresHistory(anchor, -*window.From) {
		return
	}
	index := query.Min.Of(q.datesOf(anchor))
	long := query.Match{Low: &query.Bound{Value: query.Whole(int64(-*window.From))}}
	var hasHistory query.Or
	for _, collection := range q.Collections() {
		start := collection.DefaultStart()
		if collection.IsRoot() || collection.ManyToMany || start == nil || query.IsAge(query.Field{Concept: start}) != query.IsAge(index) {
			continue
		}
		isLong := query.Test{Of: query.Days.Of(q.withoutPlaceholders(query.Field{Concept: start}), index), Match: long}
		if q.mayAsk(meeting(isLong)) {
			hasHistory = append(hasHistory, isLong)
		}
	}
	if hasHistory == nil {
		return
	}
	words := fmt.Sprintf("less than %d days of records before their %s, so they pass the washout in part for want of data.\n"+
		`Require that much history, as in "having": [{"column": "days(min(<collection>.<date>), min(%s))", "gte": %[1]d}].`, -*window.From, recordsOf(anchor), anchor.Alias)
	q.add(check{count: meeting(query.And{present(index), query.Not{Of: hasHistory}}), words: words})
}

// requiresHistory reports whether the question already asks for so many days before an anchor, by a span or by an earlier record.
func (q *question) requiresHistory(anchor *query.Set, days int) bool {
	return slices.ContainsFunc(query.Conjuncts(q.members.Steps...), func(step query.Pred) bool {
		switch step := step.(type) {
		case query.Test:
			span, _ := step.Of.(query.Call)
			return span.Func == query.Days && slices.Contains(query.GroupsIn(span.Args[1]), &anchor.Records) && step.Low != nil && step.Low.Value.Float() >= float64(days)
		case query.Has:
			window := step.Group.Window
			return window != nil && window.Target == &anchor.Records && step.Group.Count.Min > 0 && window.To != nil && *window.To <= -days
		}
		return false
	})
}

// warnOfDataEnd finds a date test, or a period, that reaches past the end of the data. Whom that touches cannot be known.
func (q *question) warnOfDataEnd() error {
	var tests []query.Test
	asked := query.And(slices.Clone(q.members.Steps))
	for _, group := range q.members.Groups {
		asked = append(asked, query.Has{Group: group})
	}
	query.Walk(query.Holds{Pred: append(asked, query.Test{Of: q.measures.share.expr})}, func(node query.Node) bool {
		test, ok := node.(query.Test)
		if ok && (test.DaysAgo != nil || !test.To.IsZero() || !test.From.IsZero()) {
			tests = append(tests, test)
		}
		return true
	})
	if tests == nil && !q.hasPeriods() {
		return nil
	}
	end, err := q.DataEnd()
	if err != nil || !end.Found {
		return err
	}
	day := end.Day.Format(time.DateOnly)
	for _, test := range tests {
		switch {
		case test.DaysAgo != nil && q.Today().After(end.Day):
			q.warn("The data end on %s, but the last %d days are counted back from today. Nobody has a record after the data end, so the lack of one proves nothing.\n"+
				`To count back from the end of the data, use "when": {"relative_to": "data_end", "from_days": -%[2]d}.`, day, *test.DaysAgo)
		case test.To.After(end.Day) || test.From.After(end.Day):
			q.warn("The data end on %s, and the test of %s reaches past that. The time after it has no records, for anybody.\n"+
				"End the range by %[1]s.", day, query.Title(test.Of))
		}
	}
	if per := q.members.Per; q.hasPeriods() && per.Fixed[len(per.Fixed)-1].End > query.DayOf(end.Day) {
		q.warn("The data end on %s, before the last period does, so its figures are not those of a whole %s.\n"+
			"Have periods end with the last whole one.", day, q.cohort.Every)
	}
	return nil
}
