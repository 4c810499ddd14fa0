package typed

import (
	"fmt"
	"slices"
	"time"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/query"
)

// followUpChecks are what the warnings need measured, in the same pass as follow-up itself.
type followUpChecks struct {
	// armDays are the days from day 0 to each kind of record that decides a subject's arm.
	armDays []query.Expr
	dates   []checkedDate
}

// checkedDate is a stored date that follow-up reads, and passes over where it is a placeholder.
type checkedDate struct {
	query.Field
	// needed says that a record with no value is passed over too. That is not so of a death date, or of an end.
	needed bool
}

func (f *following) newChecks() (checks followUpChecks) {
	for _, date := range f.armDates() {
		days := query.Days.Of(f.start.expr, date)
		// A warning must not have the call refused, so a date that cannot be set against day 0 goes unchecked.
		_, err := f.Bind(f.members.WithTable(query.Tabulation{Numbers: []query.Expr{days}}))
		if err == nil {
			checks.armDays = append(checks.armDays, days)
		}
	}
	for _, c := range slices.Concat([]column{f.start, f.event}, f.competing, f.ends) {
		date, ok := storedDate(c.expr)
		if ok && !slices.Contains(checks.dates, date) {
			checks.dates = append(checks.dates, date)
		}
	}
	return checks
}

// storedDate finds the one concept that a column's dates come from.
func storedDate(expr query.Expr) (date checkedDate, ok bool) {
	for query.IsCall(expr, query.Real, query.Min, query.Max, query.AddDays, query.SubtractDays) {
		expr = expr.(query.Call).Args[0]
	}
	date.Field, ok = expr.(query.Field)
	if edge, isEdge := expr.(query.Edge); isEdge && edge.Group.HasConcepts() {
		date.Field, ok = edge.Group.Start.(query.Field)
		if edge.End {
			date.Field, ok = edge.Group.Stop.(query.Field)
		}
		date.Group = edge.Group
	}
	if !ok || date.Kind() != query.Date {
		return date, false
	}
	collection := date.Concept.Collection
	date.needed = !collection.IsRoot() && (date.Concept == collection.DefaultStart() || date.Group != nil && date.Group.Start == query.Field{Concept: date.Concept})
	return date, true
}

// passedOver counts, for each of the dates, the subjects that have a record that is passed over.
func (f *following) passedOver(dates []checkedDate) (breakdowns []query.Breakdown) {
	for _, date := range dates {
		unusable := f.hasPlaceholder(date.Concept, date.needed)
		breakdowns = append(breakdowns, query.Breakdown{Joins: []query.Join{{Source: date.Source(), Keep: unusable}}, Subjects: true})
	}
	return breakdowns
}

// armDates lists when the records that `by` reads are all known. The first record settles a
// value, or that a group holds. Anything computed may change until the last.
func (f *following) armDates() (dates []query.Expr) {
	by := f.arms.by.expr
	_, firstSettles := query.SourceOf(by)
	if holds, ok := by.(query.Holds); ok {
		has, isGroup := holds.Pred.(query.Has)
		firstSettles = isGroup && has.Group.Count.Min <= 1
	}
	startSource, _ := query.SourceOf(f.start.expr)
	for _, text := range datesRead(by) {
		date, err := f.readDate(text)
		source, _ := query.SourceOf(date.expr)
		switch {
		case err != nil:
		case firstSettles && source == startSource && !source.Collection.IsRoot():
		case firstSettles:
			dates = append(dates, date.expr)
		default:
			dates = append(dates, query.Max.Of(date.expr))
		}
	}
	return dates
}

// datesRead names, as columns, the dates of the records that an expression reads.
func datesRead(expr query.Expr) (columns []string) {
	addSource := func(source query.Source) {
		if source.Group == nil && !source.Collection.IsRoot() && source.Collection.DefaultStart() != nil {
			columns = append(columns, source.Collection.DefaultStart().Path())
		}
	}
	query.Walk(expr, func(node query.Node) bool {
		switch node := node.(type) {
		case *query.Records:
			columns = append(columns, node.Name)
			return false
		case query.Each:
			addSource(node.Source)
		case query.Field:
			addSource(node.Source())
			if node.Concept.Collection.IsRoot() && node.Kind() == query.Date {
				columns = append(columns, node.Concept.Path())
			}
		}
		return true
	})
	return distinct(columns)
}

func (f *following) warnOfFollowUp(checks followUpChecks, passedOver []access.Frame) error {
	f.warnOfEvents()
	f.warnOfLaterCriteria()
	for i, date := range checks.dates {
		n, _ := passedOver[i].Cells[0].Subjects.Number()
		fault := "a placeholder, such as 9999-12-31"
		if date.needed {
			fault = "missing or a placeholder"
		}
		if n > 0 {
			f.warn("Follow-up passed over %s records whose %s is %s, for %s.\n"+
				`To leave those subjects out, add a group that tests %s for that, with "count": {"max": 0}.`,
				date.Concept.Collection.Name, date.Concept.Name, fault, subjectCount(n), date.Concept.Path())
		}
	}
	armDays := f.table.Numbers[:len(checks.armDays)]
	late := f.followed.Count(func(row int) bool {
		return slices.ContainsFunc(armDays, func(days []float64) bool { return days[row] > 0 })
	})
	if late > 0 {
		f.warn("The arm of %s is decided by records after day 0. They had to stay in the study to get those, which favours their arm (immortal time).\n"+
			`Read by from a group with "when": {"relative_to": …, "to_days": 0}, or start follow-up once the arm is known.`, subjectCount(late))
	}
	for i, arm := range f.followed.Arms {
		if arm.Subjects > 0 && arm.PersonDays == 0 {
			f.warn("The arm %q has no person-time, and so no rate: follow-up ended on day 0 for its %s.\n"+
				`If the event is the index record itself, give its group "when": {"relative_to": …, "from_days": 1}. Otherwise give a later end.`,
				f.arms.label(i), subjectCount(arm.Subjects))
		}
	}
	f.warnOfLeftOut(len(f.followed.Outcomes), f.table.Rows)
	return f.warnOfEnds()
}

func (f *following) warnOfEvents() {
	source, _ := query.SourceOf(f.event.expr)
	if group := source.Group; group != nil && group.Count.Min > 0 && f.cohort.Requires(f.cohort.SetOf(group)) {
		f.warn("Only subjects who had the event (%s) are in the cohort, so its risk is overstated.\n"+
			`To follow the others too, give the group %s "optional": true.`, f.titleOf(f.event), group.Name)
	}
	if n := f.followed.EarlierEvents; n > 0 {
		f.warn("Of those followed, %s had the event before day 0, which is not counted.\n"+
			`To leave them out, add a group for the event with "count": {"max": 0} and "when": {"relative_to": …, "to_days": -1}.`, subjectCount(n))
	}
	if n := f.followed.EventsAfterEnd; n > 0 {
		f.warn("%s had the event after their follow-up ended, so it is not counted.\n"+
			`If the event would have been recorded anyway, as a death is, end later: at data_end, or at "max(<last contact>, %s)".`, subjectCount(n), f.event.text)
	}
}

// warnOfLaterCriteria finds a record that is required after day 0, which only those who lasted until then can have.
func (f *following) warnOfLaterCriteria() {
	start, _ := query.SourceOf(f.start.expr)
	event, _ := query.SourceOf(f.event.expr)
	for _, set := range f.cohort.Sets {
		window := set.Window
		isLater := window != nil && window.Target == start.Group && window.From != nil && *window.From > 0
		if isLater && set.Count.Min > 0 && f.cohort.Requires(set) && &set.Records != event.Group && len(f.followed.Outcomes) > 0 {
			f.warn("Only subjects with %s after day 0 are in the cohort. They had to stay in the study to get those, so the risk is understated (immortal time).\n"+
				`Start follow-up at that record, or give its group "optional": true.`, recordsOf(set))
		}
	}
}

// warnOfEnds finds what a written day, or data_end, does to follow-up.
func (f *following) warnOfEnds() error {
	for i, end := range f.ends {
		days := f.times.Ends[i]
		if n := f.followed.Count(func(row int) bool { return days[row] == 0 }); n > 0 && f.inWholeYears(end) {
			f.warn("Follow-up stops on day 0 for %s, who started less than a year before %s: without PHI access, it runs to that day only in whole years.\n"+
				`To follow them, end on a date of their own, such as the last visit: "end": ["max(<collection>.<date>)"].`, subjectCount(n), end.title)
		}
	}
	var written []query.Value
	for _, end := range f.ends {
		if day, isConst := end.expr.(query.Const); isConst {
			written = append(written, day.Value)
		}
	}
	// A last contact is in the data, so it stops follow-up by data_end.
	endsInData := written == nil && slices.ContainsFunc(f.ends, func(end column) bool { return query.IsCall(end.expr, query.Max) })
	if endsInData || len(f.followed.Outcomes) == 0 || query.IsAge(f.start.expr) {
		return nil
	}
	dataEnd, err := f.DataEnd()
	if err != nil {
		return err
	}
	if written == nil {
		return f.warnOfLateEnds(dataEnd.Day)
	}
	if first := slices.MinFunc(written, query.Compare); first.Time().After(dataEnd.Day) {
		f.warn("Follow-up may run to %s, but the data end on %s. No event can be seen after that, so the risk is understated.\n"+
			`Add "data_end" to end.`, first, query.Day(dataEnd.Day).Value)
	}
	return nil
}

// warnOfLateEnds counts those whose own end, such as the planned stop of a drug, is after the data's.
func (f *following) warnOfLateEnds(dataEnd time.Time) error {
	after := func(date query.Expr, day time.Time) query.Pred {
		test := query.Test{Of: query.Min.Of(date), Match: query.Match{From: day.AddDate(0, 0, 1)}}
		if !f.mayAsk(meeting(test)) { // a PHI date may be tested only by year
			test.From = time.Date(day.Year()+1, time.January, 1, 0, 0, 0, 0, time.UTC)
		}
		return test
	}
	var late query.And
	var hasEnd query.Or
	for _, end := range f.ends {
		late, hasEnd = append(late, query.Or{after(end.expr, dataEnd), query.Not{Of: present(end.expr)}}), append(hasEnd, present(end.expr))
	}
	if f.maxDays != nil {
		late = append(late, after(f.start.expr, dataEnd.AddDate(0, 0, -int(*f.maxDays))))
	}
	f.add(check{count: meeting(append(late, hasEnd)), words: fmt.Sprintf(
		"an end of follow-up after the data end on %s. No event can be seen in that time, so the risk is understated.\n"+
			`Add "data_end" to end.`, query.Day(dataEnd).Value)})
	return f.settleChecks(f.ctx)
}
