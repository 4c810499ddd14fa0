package tools_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/demo/synthetic"
)

// evaluator applies a typed filter to records in memory. It is written straight
// from the tools' contract, and shares no code with the cohort model.
type evaluator struct {
	dataset synthetic.Dataset
	filter  kit.FilterArgs[kit.AnyWhere]
}

func (e evaluator) qualifies(subject synthetic.Subject) bool {
	for _, names := range e.filter.Either {
		if !slices.ContainsFunc(names, func(name string) bool { return e.holds(name, subject) }) {
			return false
		}
	}
	for _, groups := range e.filter.Where {
		for _, group := range groups {
			if !slices.Contains(slices.Concat(e.filter.Either...), group.Name) && !e.holds(group.Name, subject) {
				return false
			}
		}
	}
	return true
}

func (e evaluator) group(name string) (string, kit.AnyGroup) {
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
	_, group := e.group(name)
	if group.When != nil && group.When.RelativeTo != "" && !e.holds(group.When.RelativeTo, subject) {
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

// matching gives, by id, each matching record's event dates.
func (e evaluator) matching(name string, subject synthetic.Subject) map[any][]any {
	collection, group := e.group(name)
	records := subject.Records[collection]
	if collection == "subject" {
		records = []synthetic.Record{subject.Values}
	}
	found := map[any][]any{}
	for _, record := range records {
		var dates []any
		if start := e.dataset.Collection(collection).EventStart; start != "" {
			dates = e.dataset.Concept(start).Values(record)
		}
		id := record[synthetic.IDKey]
		inTime := func(date any) bool { return e.inTime(group.When, date.(time.Time), id, subject) }
		if e.matches(collection, group, record) && (group.When == nil || slices.ContainsFunc(dates, inTime)) {
			found[id] = dates
		}
	}
	return found
}

func (e evaluator) inTime(when *kit.AnyWhen, date time.Time, record any, subject synthetic.Subject) bool {
	if when == nil || when.RelativeTo == "" {
		return when == nil || inPeriod(when.Period, date)
	}
	for other, anchors := range e.matching(when.RelativeTo, subject) {
		for _, anchor := range anchors {
			days := int(date.Sub(anchor.(time.Time)).Hours() / 24)
			if other != record && (when.FromDays == nil || days >= *when.FromDays) && (when.ToDays == nil || days <= *when.ToDays) {
				return true
			}
		}
	}
	return false
}

func (e evaluator) matches(collection string, group kit.AnyGroup, record synthetic.Record) bool {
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
	if test.For != nil && !slices.Contains(e.dataset.Concept(concept.Prefilter).Values(record), any(*test.For)) {
		return false
	}
	values := concept.Values(record)
	passed := slices.ContainsFunc(values, func(value any) bool { return valuePasses(concept, test, value) })
	alone := test.In == nil && test.Is == nil && test.Bounds == kit.Bounds{} && test.Period == kit.Period{}
	switch {
	case test.Missing != nil && *test.Missing:
		passed = passed || len(values) == 0
	case alone:
		passed = len(values) > 0
	}
	return passed != test.Not
}

func valuePasses(concept *synthetic.Concept, test kit.Test, value any) bool {
	switch value := value.(type) {
	case string:
		if concept.Handler == synthetic.CurrentAge {
			return inBounds(test.Bounds, 90) && inBounds(test.Bounds, 200)
		}
		return slices.Contains(test.In, value)
	case bool:
		return test.Is != nil && *test.Is == value
	case time.Time:
		return test.Period != kit.Period{} && inPeriod(test.Period, value)
	case int64:
		return inBounds(test.Bounds, float64(value))
	}
	number := value.(float64)
	if concept.Handler == synthetic.DetailedAge {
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
	return (period.From == nil || day >= *period.From) && (period.To == nil || day <= *period.To || strings.HasPrefix(day, *period.To))
}
