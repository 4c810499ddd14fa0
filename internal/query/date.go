package query

import (
	"strings"
	"time"

	"chiron-mcp/internal/call"
)

// Side says which day of a year or month a partial date stands for.
type Side bool

// The sides of a period.
const (
	FirstOfPeriod Side = false
	LastOfPeriod  Side = true
)

// StoredDate is how dates are written for Chiron. It takes an unpadded date in
// an event rule for an attempt on PHI.
const StoredDate = "01/02/2006"

type dateForm struct {
	layout              string
	years, months, days int // the period's length
}

var (
	isoForms        = []dateForm{{"2006", 1, 0, 0}, {"2006-01", 0, 1, 0}, {time.DateOnly, 0, 0, 1}}
	monthFirstForms = []dateForm{{"1/2/2006", 0, 0, 1}, {"1/2006", 0, 1, 0}}
)

// ParseISODate reads YYYY, YYYY-MM or YYYY-MM-DD.
func ParseISODate(text string, edge Side) (time.Time, error) {
	if date, ok := parseDate(text, edge, isoForms); ok {
		return date, nil
	}
	return time.Time{}, call.Invalidf("%s is not a date. Write YYYY, YYYY-MM or YYYY-MM-DD.", call.Quote(text))
}

// ParseDate reads Chiron's month-first dates as well as the ISO forms.
func ParseDate(text string, edge Side) (time.Time, error) {
	if date, ok := parseDate(text, edge, monthFirstForms); ok {
		return date, nil
	}
	if date, ok := parseDate(text, edge, isoForms); ok {
		return date, nil
	}
	return time.Time{}, call.Invalidf("%s is not a date. Write MM/DD/YYYY or YYYY-MM-DD.", call.Quote(text))
}

func parseDate(text string, edge Side, forms []dateForm) (time.Time, bool) {
	for _, form := range forms {
		date, err := time.Parse(form.layout, strings.TrimSpace(text))
		if err != nil || date.Year() < 1 {
			continue
		}
		if edge == LastOfPeriod {
			date = date.AddDate(form.years, form.months, form.days-1)
		}
		// The zero time stands for an open bound, and is 1 January of year 1.
		if date.IsZero() {
			date = date.Add(time.Nanosecond)
		}
		return date, true
	}
	return time.Time{}, false
}
