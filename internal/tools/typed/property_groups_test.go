package typed_test

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
)

// This file is the part of the plain evaluator that says which records a group keeps.

// event is a record, an episode or a period, as a group has it.
type event struct {
	id         any
	collection string
	record     synthetic.Record
	// starts may be several dates. With no end, the event is ongoing.
	starts, end []any
}

// focused is the record in focus, and whether its group holds.
type focused struct {
	event
	holds bool
}

var forever = time.Date(20000, 1, 1, 0, 0, 0, 0, time.UTC)

func earliest(dates []any) (time.Time, bool) {
	if len(dates) == 0 {
		return time.Time{}, false
	}
	return slices.MinFunc(dates, compareValues).(time.Time), true
}

// first gives the earliest of some dates, or none.
func first(dates []any) []any {
	if day, dated := earliest(dates); dated {
		return []any{day}
	}
	return nil
}

func withoutPlaceholders(values []any) []any {
	return slices.DeleteFunc(slices.Clone(values), func(value any) bool {
		date, isDate := value.(time.Time)
		day := date.Format(time.DateOnly)
		return isDate && (day < "1850" || day >= "2099" || day >= "1899-12-30" && day <= "1900-01-01")
	})
}

func (v event) lastDay() time.Time {
	if day, ends := earliest(v.end); ends {
		return day
	}
	return forever
}

// ending gives the event with the earliest of some dates as its end.
func (v event) ending(dates []any) event {
	v.end = first(dates)
	if start, dated := earliest(v.starts); dated && v.lastDay().Before(start) {
		v.end = []any{start}
	}
	return v
}

func (e evaluator) focusOn(name string, record event, holds bool) evaluator {
	focus := map[string]focused{}
	maps.Copy(focus, e.focus)
	focus[name] = focused{record, holds}
	e.focus = focus
	return e
}

func (q question) groups() (groups []kit.Group) {
	for _, collection := range denseCollections {
		groups = append(groups, q.filter.Where[collection]...)
	}
	for _, combined := range q.filter.Combine {
		groups = append(groups, kit.Group(combined))
	}
	return groups
}

// group finds a group by its name. A combined one has no collection, nor has period.
func (q question) group(name string) (string, kit.Group) {
	for collection, groups := range q.filter.Where {
		for _, group := range groups {
			if group.Name == name {
				return collection, group
			}
		}
	}
	for _, combined := range q.filter.Combine {
		if combined.Name == name {
			return "", kit.Group(combined)
		}
	}
	return "", kit.Group{Name: name}
}

func (e evaluator) holds(name string, subject synthetic.Subject) bool {
	if record, inFocus := e.focus[name]; inFocus {
		return record.holds
	}
	for _, test := range e.filter.Having {
		if test.Name == name {
			return passes(synthetic.Float, test.Test, e.columns[test.Column].values(e, subject))
		}
	}
	_, group := e.group(name)
	matching := e.matching(name, subject)
	if !e.anchored(group, subject) || group.Pick != "" && len(e.picked(group, matching)) == 0 {
		return false
	}
	least, most := 1, math.MaxInt
	if group.Count != nil && group.Count.Max != nil {
		least, most = 0, *group.Count.Max
	}
	if group.Count != nil && group.Count.Min != nil {
		least = *group.Count.Min
	}
	return least <= len(matching) && len(matching) <= most
}

// anchorOf splits a group's anchor into its source, and the function or concept that is read there.
func anchorOf(group kit.Group) (source, part string) {
	if group.When == nil {
		return "", ""
	}
	text := cmp.Or(group.When.RelativeTo, group.When.During, group.When.Overlaps)
	if function, name, isCall := strings.Cut(strings.TrimSuffix(text, ")"), "("); isCall {
		return name, function + "()"
	}
	source, part, _ = strings.Cut(text, ".")
	return source, part
}

func isGroup(source string) bool {
	return source != "" && source != "data_end" && !slices.Contains(denseCollections, source)
}

func (e evaluator) anchored(group kit.Group, subject synthetic.Subject) bool {
	source, _ := anchorOf(group)
	return !isGroup(source) || e.holds(source, subject)
}

// events gives all of a collection's records, or those that a group keeps.
func (e evaluator) events(source string, subject synthetic.Subject) (events []event) {
	if isGroup(source) {
		return e.kept(source, subject)
	}
	records := subject.Records[source]
	if source == "subject" {
		records = []synthetic.Record{subject.Values}
	}
	for _, record := range records {
		events = appendOnce(events, event{id: record[synthetic.IDKey], collection: source, record: record})
	}
	return events
}

func appendOnce(events []event, next event) []event {
	if slices.ContainsFunc(events, func(seen event) bool { return seen.id == next.id }) {
		return events
	}
	return append(events, next)
}

func (e evaluator) kept(name string, subject synthetic.Subject) []event {
	if record, inFocus := e.focus[name]; inFocus {
		return []event{record.event}
	}
	_, group := e.group(name)
	return e.picked(group, e.matching(name, subject))
}

// matching takes a group through its steps before count and pick.
func (e evaluator) matching(name string, subject synthetic.Subject) (found []event) {
	if name == "period" {
		return periodsOf(*e.filter.Periods)
	}
	collection, group := e.group(name)
	if !e.anchored(group, subject) {
		return nil
	}
	source, _ := anchorOf(group)
	anchors := []event{{}}
	if source != "" && source != "data_end" {
		anchors = e.events(source, subject)
	}
	for _, record := range e.candidates(collection, group, subject) {
		if group.End != "" {
			record = record.ending(e.ends[name].real(e.focusOn(name, record, true), subject))
		}
		passesWith := func(anchor event) bool {
			if anchor.id == record.id || !e.inTime(group, record, anchor) {
				return false
			}
			inner := e.focusOn(name, record, true)
			if isGroup(source) {
				inner = inner.focusOn(source, anchor, true)
			}
			return group.KeepIf == "" || e.keepIfs[name].holds(inner, subject)
		}
		if slices.ContainsFunc(anchors, passesWith) {
			found = append(found, record)
		}
	}
	if group.MergeDays != nil {
		return episodesOf(group, found)
	}
	return found
}

// candidates gives the records of match or of, with their default ends.
func (e evaluator) candidates(collection string, group kit.Group, subject synthetic.Subject) (found []event) {
	for _, member := range group.Of {
		if !e.holds(member, subject) {
			continue
		}
		for _, record := range e.kept(member, subject) {
			found = appendOnce(found, event{id: record.id, starts: first(record.starts), end: record.end})
		}
	}
	if collection == "" {
		return found
	}
	layout := e.dataset.Collection(collection)
	start := layout.EventStart
	if group.Date != "" {
		start = denseID(collection, group.Date)
	}
	for _, record := range e.events(collection, subject) {
		record.starts = e.dataset.Concept(start).Values(record.record)
		record.end = first(record.starts)
		if start == layout.EventStart && layout.EventEnd != "" {
			record = record.ending(withoutPlaceholders(e.dataset.Concept(layout.EventEnd).Values(record.record)))
		}
		if e.matches(collection, group, record.record) {
			found = append(found, record)
		}
	}
	return found
}

func (e evaluator) inTime(group kit.Group, record, anchor event) bool {
	when := group.When
	if when == nil {
		return true
	}
	source, part := anchorOf(group)
	if source == "" {
		return slices.ContainsFunc(record.starts, func(date any) bool { return inPeriod(when.Period, date.(time.Time)) })
	}
	var days []any
	switch {
	case source == "data_end":
		days = []any{e.dataEnd}
	case part == "end()":
		days = anchor.end
	case part == "" && when.RelativeTo != "":
		days = anchor.starts
	case part == "" || part == "start()":
		days = first(anchor.starts)
	default:
		days = e.read(anchor, part)
	}
	return slices.ContainsFunc(days, func(day any) bool {
		opens, closes := day.(time.Time), day.(time.Time)
		if isGroup(source) && part == "" && when.RelativeTo == "" {
			closes = anchor.lastDay()
		}
		return inWindow(when.Window, record, opens, closes)
	})
}

func inWindow(window kit.Window, record event, opens, closes time.Time) bool {
	unbounded := 0
	if window.RelativeTo != "" {
		unbounded = 10_000_000
	}
	opens = opens.AddDate(0, 0, *cmp.Or(window.FromDays, new(-unbounded)))
	closes = closes.AddDate(0, 0, *cmp.Or(window.ToDays, &unbounded))
	return slices.ContainsFunc(record.starts, func(date any) bool {
		start, end := date.(time.Time), date.(time.Time)
		if window.Overlaps != "" {
			start, _ = earliest(record.starts)
			end = record.lastDay()
		}
		return !opens.After(closes) && !start.After(closes) && !end.Before(opens)
	})
}

func episodesOf(group kit.Group, records []event) (episodes []event) {
	for _, day := range daysOf(records) {
		for _, record := range onDay(records, day) {
			last := len(episodes) - 1
			if last < 0 || day.After(episodes[last].lastDay().AddDate(0, 0, *group.MergeDays)) {
				episodes = append(episodes, event{id: fmt.Sprint(group.Name, day), starts: []any{day}, end: record.end})
			} else if record.lastDay().After(episodes[last].lastDay()) {
				episodes[last].end = record.end
			}
		}
	}
	return episodes
}

// daysOf lists the distinct days on which records start, in order.
func daysOf(records []event) (days []time.Time) {
	for _, record := range records {
		if day, dated := earliest(record.starts); dated {
			days = append(days, day)
		}
	}
	slices.SortFunc(days, time.Time.Compare)
	return slices.CompactFunc(days, time.Time.Equal)
}

func onDay(records []event, day time.Time) []event {
	return slices.DeleteFunc(slices.Clone(records), func(record event) bool {
		start, dated := earliest(record.starts)
		return !dated || !start.Equal(day)
	})
}

func (e evaluator) picked(group kit.Group, records []event) []event {
	days, nth := daysOf(records), *cmp.Or(group.Nth, new(1))
	switch group.Pick {
	case "":
		return records
	case "last":
		slices.Reverse(days)
	case "first_qualifying":
		days = []time.Time{e.qualifying}
	}
	if nth > len(days) {
		return nil
	}
	return onDay(records, days[nth-1])
}

// periodsOf gives each period, with its label as its id. From and to are whole dates.
func periodsOf(periods kit.Periods) (events []event) {
	months := map[string]int{"year": 12, "quarter": 3, "month": 1}[periods.Every]
	for start := time.Date(2015, 1, 1, 0, 0, 0, 0, time.UTC); start.Format(time.DateOnly) <= periods.To; start = start.AddDate(0, months, 0) {
		end := start.AddDate(0, months, -1)
		labels := map[int]string{12: start.Format("2006"), 3: fmt.Sprintf("%d-Q%d", start.Year(), start.Month()/3+1), 1: start.Format("2006-01")}
		if end.Format(time.DateOnly) >= periods.From {
			events = append(events, event{id: labels[months], starts: []any{start}, end: []any{end}})
		}
	}
	return events
}

// units gives an evaluator for each unit that qualifies, or one for the subject if the question has no units.
func (e evaluator) units(subject synthetic.Subject) (units []evaluator) {
	per := e.filter.Per
	if e.filter.Periods != nil {
		per = "period"
	}
	units = []evaluator{e}
	if per != "" {
		units = nil
		holds := e.holds(per, subject)
		for _, record := range e.kept(per, subject) {
			units = append(units, e.focusOn(per, record, holds))
		}
	}
	return slices.DeleteFunc(units, func(unit evaluator) bool { return !unit.qualifies(subject) })
}

func dataEndOf(dataset synthetic.Dataset) (latest time.Time) {
	for subject := range dataset.Subjects {
		for _, collection := range []string{"visit", "lab", "call"} {
			for _, record := range subject.Records[collection] {
				for _, value := range dataset.Concept(dataset.Collection(collection).EventStart).Values(record) {
					if day := value.(time.Time); day.After(latest) && !day.After(denseToday) {
						latest = day
					}
				}
			}
		}
	}
	end, _ := earliest([]any{latest.AddDate(0, 0, 1-latest.Day()).AddDate(0, 1, -1), denseToday.Truncate(24 * time.Hour)})
	return end
}
