package query

import (
	"math"
	"regexp"
	"strings"
)

// openCategory is a result beyond what was measured, such as >90, <= 15 or ≥1,000.
var openCategory = regexp.MustCompile(`^\s*(<=?|>=?|=<|=>|≤|≥)\s*([-+]?(?:[1-9]\d{0,2}(?:,\d{3})+|\d*)(?:\.\d+)?)\s*$`)

// RangeOfCategory gives the numbers that a category such as >90 could mean. Any other category gives false.
func RangeOfCategory(category string) (means Match, ok bool) {
	parts := openCategory.FindStringSubmatch(category)
	if parts == nil {
		return means, false
	}
	number, err := ParseNumber(strings.ReplaceAll(parts[2], ",", ""))
	bound := &Bound{Value: number, Strict: !strings.ContainsAny(parts[1], "=≤≥")}
	if strings.ContainsAny(parts[1], "<≤") {
		return Match{High: bound}, err == nil
	}
	return Match{Low: bound}, err == nil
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
