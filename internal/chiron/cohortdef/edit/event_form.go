package edit

import (
	"cmp"
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/cohortdef"
	"chiron-mcp/internal/query"
)

// eventForm reads and describes the event rules of one criteria set.
type eventForm struct {
	*fields
	set      *query.Set
	yearOnly bool
	// targets are the ids of the sets that a rule may aim at.
	targets []string
}

// ranges holds, for each rule that bounds dates or ages, what precedes _min and
// _max in its keys.
var ranges = map[string][]string{
	cohortdef.DateRange:         {"date"},
	cohortdef.IntervalDateRange: {"date_start", "date_end"},
	cohortdef.AgeRange:          {"age"},
	cohortdef.IntervalAgeRange:  {"age_start", "age_end"},
}

var intervalDaysAgo = []string{"start_date_days_ago", "end_date_days_ago"}

// The keys of a pair. Its form adds "_" and the target's id to each.
const (
	referenceKey  = "reference_date"
	fromDaysKey   = "range_start_days_from_target"
	fromAnchorKey = "range_start_target"
	toDaysKey     = "range_end_days_from_target"
	toAnchorKey   = "range_end_target"
)

func pairFields(target string) (names []string) {
	for _, key := range []string{referenceKey, fromDaysKey, fromAnchorKey, toDaysKey, toAnchorKey} {
		names = append(names, key+"_"+target)
	}
	return names
}

func isAgeRange(rule string) bool {
	return rule == cohortdef.AgeRange || rule == cohortdef.IntervalAgeRange
}

func (f *eventForm) option(rule string) Option {
	option := Option{ID: rule, Fields: []string{}}
	for _, prefix := range ranges[rule] {
		option.Fields = append(option.Fields, prefix+"_min", prefix+"_max")
	}
	switch {
	case rule == cohortdef.NoRestriction:
		option.Title = "no restriction"
	case rule == cohortdef.RelativeToToday:
		option.Title, option.Fields = "relative to today", []string{daysAgoField}
	case rule == cohortdef.IntervalRelativeToToday:
		option.Title, option.Fields = "relative to today", intervalDaysAgo
	case rule == cohortdef.RelativeToOtherEvent:
		option.Title, option.Fields = "relative to other event", []string{targetKey}
		for _, target := range f.targets {
			option.Fields = append(option.Fields, pairFields(target)...)
		}
	case isAgeRange(rule):
		option.Title = "age range (days)"
	case f.yearOnly:
		option.Title = "year range"
	default:
		option.Title = "date range"
	}
	return option
}

// read returns the rule as it is stored, with no key for an unused bound.
func (f *eventForm) read(option string) object {
	rule := object{}
	switch option {
	case cohortdef.NoRestriction:
	case cohortdef.RelativeToToday:
		rule[daysAgoField] = daysAgo(f.fields)
	case cohortdef.IntervalRelativeToToday:
		f.readIntervalDaysAgo(rule)
	case cohortdef.RelativeToOtherEvent:
		f.readPair(rule)
	default:
		readRange := f.readDates
		if isAgeRange(option) {
			readRange = f.readAges
		}
		for _, prefix := range ranges[option] {
			if reversed := readRange(rule, prefix+"_min", prefix+"_max"); reversed {
				f.fail("%s_min is after %[1]s_max, so nothing could match.", prefix)
			}
		}
		f.demand(len(rule) > 0, "Must provide at least one value.")
	}
	rule["type"] = option
	return rule
}

func (f *eventForm) readDates(rule object, minKey, maxKey string) (reversed bool) {
	parse, problem := dateParser(anyDate), "Invalid date value."
	if f.yearOnly {
		parse, problem = yearFrom(1000, 9999), "Invalid year value. Please enter as 4 digit number."
	}
	first := f.date(minKey, problem+" ("+minKey+")", parse, query.FirstOfPeriod)
	last := f.date(maxKey, problem+" ("+maxKey+")", parse, query.LastOfPeriod)
	if first != nil {
		rule[minKey] = first.Format(query.StoredDate)
	}
	if last != nil {
		rule[maxKey] = last.Format(query.StoredDate)
	}
	return first != nil && last != nil && first.After(*last)
}

func (f *eventForm) readAges(rule object, minKey, maxKey string) (reversed bool) {
	bound := func(key string) *int {
		days := f.integer(key, "Invalid integer value. ("+key+")")
		if days != nil {
			rule[key] = *days
		}
		return days
	}
	first, last := bound(minKey), bound(maxKey)
	return first != nil && last != nil && *first > *last
}

func (f *eventForm) readIntervalDaysAgo(rule object) {
	for _, key := range intervalDaysAgo {
		if f.take(key) == "ignore" {
			continue
		}
		if days := f.natural(key, notAnInteger(key)); days != nil {
			rule[key] = *days
		}
	}
	f.demand(len(rule) > 0, "Must select at least one.")
}

// readPair leaves it to the check of the result to say what is wrong with a
// target, or with "end" on a point event.
func (f *eventForm) readPair(rule object) {
	target := f.required(targetKey)
	rule[targetKey] = target
	if target == "" {
		return
	}
	for _, other := range f.targets {
		if other != target {
			f.forbid("is not for the target_entry_id "+call.Quote(target)+".", pairFields(other)...)
		}
	}
	for _, key := range []string{referenceKey, fromAnchorKey, toAnchorKey} {
		selector := cmp.Or(f.text(key+"_"+target), "start")
		rule[key] = selector
		if !slices.Contains([]string{"start", "end"}, selector) {
			f.fail(`%s_%s must be "start" or "end".`, key, target)
		}
	}
	days := func(key string) int {
		field := key + "_" + target
		problem := field + " is required: an integer, negative for days before."
		value := f.integer(field, problem)
		if value == nil {
			f.fail("%s", problem)
		}
		rule[key] = orZero(value)
		return orZero(value)
	}
	if days(fromDaysKey) > days(toDaysKey) && rule[fromAnchorKey] == rule[toAnchorKey] && f.problems == nil {
		f.fail("The window starts after it ends, so nothing could match. Days before are negative.")
	}
}
