package typed_test

import (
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
	// focus holds the one record that a group's name means for now.
	focus   map[string]focused
	dataEnd time.Time
}

// question is a filter, with the meaning of the columns and the logic that it has as text.
type question struct {
	filter  kit.Question
	columns map[string]drawnColumn
	logic   drawnLogic
	// ends and keepIfs are by group.
	ends, keepIfs map[string]expression
	// condition is a logic that computes.
	condition expression
	// excused names more groups that need not hold by themselves.
	excused []string
}

// settled gives the evaluator for a subject's columns, and whether the subject qualifies.
func (e evaluator) settled(subject synthetic.Subject) (evaluator, bool) {
	for _, groups := range e.filter.Where {
		for _, group := range groups {
			if group.Pick != "first_qualifying" {
				continue
			}
			for _, e.qualifying = range daysOf(e.matching(group.Name, subject)) {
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
	free := slices.Concat(slices.Concat(e.filter.Either...), e.logic.names, e.condition.names, e.excused)
	for _, group := range e.groups() {
		if !group.Optional && !slices.Contains(free, group.Name) && !holds(group.Name) {
			return false
		}
	}
	if e.condition.at != nil && !e.condition.holds(e, subject) {
		return false
	}
	for _, test := range e.filter.Having {
		if !test.Optional && !slices.Contains(free, test.Name) && !holds(test.Name) {
			return false
		}
	}
	return e.logic.holds == nil || e.logic.holds(holds)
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
