package typed_test

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
)

// evaluator applies a typed filter to records in memory. It is written straight
// from the tools' contract, and shares no code with the cohort model.
type evaluator struct {
	dataset synthetic.Dataset
	question
	// qualifying is the day on trial for a group that picks first_qualifying.
	qualifying time.Time
}

// question is a filter, with the meaning of the columns and the logic that it has as text.
type question struct {
	filter  kit.Question
	columns map[string]drawnColumn
	logic   drawnLogic
}

// settled gives the evaluator for a subject's columns, and whether the subject qualifies.
func (e evaluator) settled(subject synthetic.Subject) (evaluator, bool) {
	for _, groups := range e.filter.Where {
		for _, group := range groups {
			if group.Pick != "first_qualifying" {
				continue
			}
			for _, e.qualifying = range e.days(group.Name, subject) {
				if e.qualifies(subject) {
					return e, true
				}
			}
			return e, false
		}
	}
	return e, e.qualifies(subject)
}

func (e evaluator) qualifies(subject synthetic.Subject) bool {
	holds := func(name string) bool { return e.holds(name, subject) }
	for _, names := range e.filter.Either {
		if !slices.ContainsFunc(names, holds) {
			return false
		}
	}
	free := slices.Concat(slices.Concat(e.filter.Either...), e.logic.names)
	for _, groups := range e.filter.Where {
		for _, group := range groups {
			if !group.Optional && !slices.Contains(free, group.Name) && !holds(group.Name) {
				return false
			}
		}
	}
	for _, test := range e.filter.Having {
		if !test.Optional && !slices.Contains(free, test.Name) && !holds(test.Name) {
			return false
		}
	}
	return e.logic.holds == nil || e.logic.holds(holds)
}

func (e evaluator) group(name string) (string, kit.Group) {
	for collection, groups := range e.filter.Where {
		for _, group := range groups {
			if group.Name == name {
				return collection, group
			}
		}
	}
	panic("no group " + name)
}

func (e evaluator) holds(name string, subject synthetic.Subject) bool {
	for _, test := range e.filter.Having {
		if test.Name == name {
			return passes(synthetic.Float, test.Test, e.columns[test.Column].values(e, subject))
		}
	}
	_, group := e.group(name)
	if !e.anchored(group, subject) || group.Pick != "" && len(e.kept(name, subject)) == 0 {
		return false
	}
	least, most := 1, math.MaxInt
	if group.Count != nil && group.Count.Max != nil {
		least, most = 0, *group.Count.Max
	}
	if group.Count != nil && group.Count.Min != nil {
		least = *group.Count.Min
	}
	matched := len(e.matching(name, subject))
	return least <= matched && matched <= most
}

func (e evaluator) anchored(group kit.Group, subject synthetic.Subject) bool {
	if group.When == nil || group.When.RelativeTo == "" {
		return true
	}
	anchor, _, _ := strings.Cut(group.When.RelativeTo, ".")
	return anchor == "subject" || e.holds(anchor, subject)
}

// records gives all of a collection's records, or those that a group keeps.
func (e evaluator) records(source string, subject synthetic.Subject) (collection string, records []synthetic.Record) {
	switch {
	case source == "subject":
		return source, []synthetic.Record{subject.Values}
	case !slices.Contains(denseCollections, source):
		collection, _ = e.group(source)
		return collection, e.kept(source, subject)
	}
	for _, record := range subject.Records[source] {
		if !slices.ContainsFunc(records, func(seen synthetic.Record) bool { return seen[synthetic.IDKey] == record[synthetic.IDKey] }) {
			records = append(records, record)
		}
	}
	return source, records
}

// dates gives the dates that place a record in time for a group.
func (e evaluator) dates(name string, record synthetic.Record) []any {
	collection, group := e.group(name)
	if group.Date != "" {
		return e.dataset.Concept(denseID(collection, group.Date)).Values(record)
	}
	return e.dataset.Concept(e.dataset.Collection(collection).EventStart).Values(record)
}

func (e evaluator) matching(name string, subject synthetic.Subject) (found []synthetic.Record) {
	collection, group := e.group(name)
	_, records := e.records(collection, subject)
	for _, record := range records {
		inTime := func(date any) bool { return e.inTime(group.When, date.(time.Time), record[synthetic.IDKey], subject) }
		if e.matches(collection, group, record) && (group.When == nil || slices.ContainsFunc(e.dates(name, record), inTime)) {
			found = append(found, record)
		}
	}
	if found == nil || !e.anchored(group, subject) {
		return nil
	}
	return found
}

// days lists the distinct days of a group's matching records, in order.
func (e evaluator) days(name string, subject synthetic.Subject) (days []time.Time) {
	for _, record := range e.matching(name, subject) {
		if day, dated := earliest(e.dates(name, record)); dated {
			days = append(days, day)
		}
	}
	slices.SortFunc(days, time.Time.Compare)
	return slices.CompactFunc(days, time.Time.Equal)
}

func earliest(dates []any) (time.Time, bool) {
	if len(dates) == 0 {
		return time.Time{}, false
	}
	return slices.MinFunc(dates, compareValues).(time.Time), true
}

func (e evaluator) kept(name string, subject synthetic.Subject) []synthetic.Record {
	_, group := e.group(name)
	if group.Pick == "" {
		return e.matching(name, subject)
	}
	days, nth := e.days(name, subject), *cmp.Or(group.Nth, new(1))
	switch group.Pick {
	case "last":
		slices.Reverse(days)
	case "first_qualifying":
		days = []time.Time{e.qualifying}
	}
	return slices.DeleteFunc(e.matching(name, subject), func(record synthetic.Record) bool {
		day, dated := earliest(e.dates(name, record))
		return !dated || nth > len(days) || !day.Equal(days[nth-1])
	})
}

func (e evaluator) inTime(when *kit.When, date time.Time, record any, subject synthetic.Subject) bool {
	if when == nil || when.RelativeTo == "" {
		return when == nil || inPeriod(when.Period, date)
	}
	source, key, _ := strings.Cut(when.RelativeTo, ".")
	collection, others := e.records(source, subject)
	for _, other := range others {
		var anchors []any
		if key == "" {
			anchors = e.dates(source, other)
		} else {
			anchors = e.dataset.Concept(denseID(collection, key)).Values(other)
		}
		for _, anchor := range anchors {
			days := daysFrom(anchor.(time.Time), date)
			if other[synthetic.IDKey] != record && (when.FromDays == nil || days >= *when.FromDays) && (when.ToDays == nil || days <= *when.ToDays) {
				return true
			}
		}
	}
	return false
}

func (e evaluator) matches(collection string, group kit.Group, record synthetic.Record) bool {
	oneOf := group.AnyOf == nil
	for key, test := range group.Match {
		passed := e.passes(e.dataset.Concept(denseID(collection, key)), test, record)
		if slices.Contains(group.AnyOf, key) {
			oneOf = oneOf || passed
		} else if !passed {
			return false
		}
	}
	return oneOf
}

func (e evaluator) passes(concept *synthetic.Concept, test kit.Test, record synthetic.Record) bool {
	if test.For != "" && !slices.Contains(e.dataset.Concept(concept.Prefilter).Values(record), any(test.For)) {
		return false
	}
	return passes(concept.Handler, test, concept.Values(record))
}

func daysFrom(from, to time.Time) int { return int(to.Sub(from).Hours() / 24) }

func passes(handler synthetic.Handler, test kit.Test, values []any) bool {
	passed := slices.ContainsFunc(values, func(value any) bool { return valuePasses(handler, test, value) })
	alone := test.In == nil && test.Contains == nil && test.StartsWith == nil && test.Is == nil && test.Bounds == kit.Bounds{} && test.Period == kit.Period{}
	switch {
	case test.Missing != nil && *test.Missing:
		passed = passed || len(values) == 0
	case alone:
		passed = len(values) > 0
	}
	return passed != test.Not
}

func valuePasses(handler synthetic.Handler, test kit.Test, value any) bool {
	switch value := value.(type) {
	case string:
		if handler == synthetic.CurrentAge {
			return inBounds(test.Bounds, 90) && inBounds(test.Bounds, 200)
		}
		return slices.Contains(test.In, value) ||
			slices.ContainsFunc(test.Contains, func(part string) bool { return strings.Contains(value, strings.ToLower(part)) }) ||
			slices.ContainsFunc(test.StartsWith, func(part string) bool { return strings.HasPrefix(value, strings.ToLower(part)) })
	case bool:
		return test.Is != nil && *test.Is == value
	case time.Time:
		return test.Period != kit.Period{} && inPeriod(test.Period, value)
	case int64:
		return inBounds(test.Bounds, float64(value))
	}
	number := value.(float64)
	if handler == synthetic.DetailedAge {
		days := number
		for number = 0; math.Floor((number+1)*365.25) <= days; {
			number++
		}
	}
	return inBounds(test.Bounds, number)
}

func inBounds(bounds kit.Bounds, value float64) bool {
	number := func(text kit.Number) float64 {
		parsed, _ := strconv.ParseFloat(string(text), 64)
		return parsed
	}
	return bounds != kit.Bounds{} &&
		(bounds.GT == "" || value > number(bounds.GT)) && (bounds.GTE == "" || value >= number(bounds.GTE)) &&
		(bounds.LT == "" || value < number(bounds.LT)) && (bounds.LTE == "" || value <= number(bounds.LTE))
}

// inPeriod compares ISO dates as text, in which a period is a prefix.
func inPeriod(period kit.Period, date time.Time) bool {
	day := date.Format(time.DateOnly)
	if period.WithinDays != nil {
		return day >= denseToday.AddDate(0, 0, -*period.WithinDays).Format(time.DateOnly) && day <= denseToday.Format(time.DateOnly)
	}
	return day >= period.From && (day <= period.To || strings.HasPrefix(day, period.To))
}
