package edit

import (
	"fmt"
	"time"

	"chiron-mcp/internal/chiron/cohortdef"
	"chiron-mcp/internal/query"
)

// dateForm is one of the two forms of a date concept.
type dateForm struct {
	parse  dateParser
	layout string
	// unit and reversed are for Chiron's messages.
	unit, reversed string
}

type dateParser func(text string, edge query.Side) (time.Time, bool)

var (
	exactDates = dateForm{anyDate, query.StoredDate, "date", "The maximum must be less than the minimum."}
	wholeYears = dateForm{yearFrom(1500, 2200), "1/2/2006", "year", "The maximum year must be less than the minimum year."}
)

func anyDate(text string, edge query.Side) (time.Time, bool) {
	date, err := query.ParseDate(text, edge)
	return date, err == nil
}

func yearFrom(first, last int) dateParser {
	return func(text string, edge query.Side) (time.Time, bool) {
		year, ok := cohortdef.ParseInteger(text)
		if !ok || year < first || year > last {
			return time.Time{}, false
		}
		return anyDate(fmt.Sprint(year), edge)
	}
}

func (f *fields) date(key, problem string, parse dateParser, edge query.Side) *time.Time {
	return parsed(f, key, problem, func(text string) (time.Time, bool) { return parse(text, edge) })
}

func (form dateForm) read(f *fields) object {
	entry, orMissing := flagged(f)
	switch queryType := f.text(queryTypeField); queryType {
	case "", cohortdef.DateRange:
		entry[queryTypeField] = cohortdef.DateRange
		f.demand(form.readRange(f, entry) || orMissing, "Please enter either a minimum or maximum value.")
		f.forbid("needs the query_type "+cohortdef.RelativeToToday+".", daysAgoField)
	case cohortdef.RelativeToToday:
		entry[queryTypeField], entry[daysAgoField] = queryType, daysAgo(f)
		f.forbid("needs the query_type "+cohortdef.DateRange+".", minField, maxField)
	default:
		f.fail("%s must be %q or %q.", queryTypeField, cohortdef.DateRange, cohortdef.RelativeToToday)
		f.asked = append(f.asked, minField, maxField, daysAgoField)
	}
	return entry
}

func (form dateForm) readRange(f *fields, entry object) (bounded bool) {
	bound := func(key, field, name string, edge query.Side) *time.Time {
		date := f.date(field, fmt.Sprintf("The %s value you entered is not a valid %s.", name, form.unit), form.parse, edge)
		entry[key] = nil
		if date != nil {
			entry[key] = date.Format(form.layout)
		}
		return date
	}
	first, last := bound("min", minField, "minimum", query.FirstOfPeriod), bound("max", maxField, "maximum", query.LastOfPeriod)
	if first != nil && last != nil && first.After(*last) {
		// Chiron's message says the opposite of what it means.
		f.fail("%s", form.reversed)
		f.fail("%s is after %s. Swap them.", minField, maxField)
	}
	return first != nil || last != nil
}

func daysAgo(f *fields) int {
	const problem = "The number of days ago must be an integer."
	days := f.natural(daysAgoField, problem)
	if days == nil {
		f.fail(problem)
	}
	return orZero(days)
}
