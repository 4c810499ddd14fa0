package query

import (
	"math"
	"regexp"
	"strings"
	"sync"
)

// categoryNumber is a number in a category, such as -2.5 or 1,000.
const categoryNumber = `\s*([-+]?(?:(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d+)?|\.\d+))`

// categoryForm is a way in which a category gives a range.
type categoryForm struct {
	pattern           *regexp.Regexp
	low, high, strict bool
}

// categoryForms are compiled when first needed, since most servers never read a category as a range.
var categoryForms = sync.OnceValue(func() []categoryForm {
	// N is a number. The pattern's last group is whatever follows the form.
	compile := func(form string) *regexp.Regexp {
		return regexp.MustCompile(`(?is)^\s*` + strings.ReplaceAll(form, "N", categoryNumber) + `\s*(.*)$`)
	}
	return []categoryForm{
		{pattern: compile(`(?:>=|=>|≥|at least|no less than)N`), low: true},
		{pattern: compile(`(?:<=|=<|≤|at most|no more than|up to)N`), high: true},
		{pattern: compile(`(?:>|over|above|(?:more|greater|higher|older) than)N`), low: true, strict: true},
		{pattern: compile(`(?:<|under|below|(?:less|fewer|lower|younger) than)N`), high: true, strict: true},
		{pattern: compile(`N\s*(?:\+|(?:or|and|&) (?:more|above|over|up|greater|higher|older))`), low: true},
		{pattern: compile(`N\s*(?:or|and|&) (?:less|fewer|below|under|lower|younger)`), high: true},
		{pattern: compile(`N\s*(?:-|–|to)N`), low: true, high: true},
	}
})

// CategoryRange is what a category says of its number.
type CategoryRange struct {
	Match
	// Doubtful says that more follows the range. That may be its unit, as in ">90 mL/min", or not, as in ">5 days old".
	Doubtful bool
}

// RangeOfCategory gives the numbers that a category such as ">90", "5 or more" or "1-2" could mean. Any other category gives false.
func RangeOfCategory(category string) (means CategoryRange, ok bool) {
	for _, form := range categoryForms() {
		parts := form.pattern.FindStringSubmatch(category)
		if parts == nil {
			continue
		}
		var bounds []*Bound
		for _, digits := range parts[1 : len(parts)-1] {
			number, err := ParseNumber(strings.ReplaceAll(digits, ",", ""))
			if err != nil {
				return means, false
			}
			bounds = append(bounds, &Bound{Value: number, Strict: form.strict})
		}
		if form.low {
			means.Low = bounds[0]
		}
		if form.high {
			means.High = bounds[len(bounds)-1]
		}
		means.Doubtful = parts[len(parts)-1] != ""
		low, high := means.limits(false)
		return means, low <= high
	}
	return means, false
}

// Covers reports whether the match's range holds all of another's numbers, and whether it holds some.
// Whole says that only integers count.
func (m *Match) Covers(other Match, whole bool) (all, some bool) {
	low, high := m.limits(whole)
	otherLow, otherHigh := other.limits(whole)
	return low <= otherLow && otherHigh <= high, max(low, otherLow) <= min(high, otherHigh)
}

// limits gives the least and the greatest number that pass.
func (m *Match) limits(whole bool) (low, high float64) {
	low, high = math.Inf(-1), math.Inf(1)
	if m.Low != nil {
		low = m.Low.Inclusive(1)
	}
	if m.High != nil {
		high = m.High.Inclusive(-1)
	}
	if whole {
		return math.Ceil(low), math.Floor(high)
	}
	return low, high
}
