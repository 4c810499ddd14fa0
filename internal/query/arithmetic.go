package query

import (
	"math"
	"time"
)

// This file defines the arithmetic of the functions. The index calls it, and SQL
// does the same in float8. NaN stands for no value, in arguments and in results.

// decimalDigits is how many digits a fractional result keeps, so that 1.2 - 0.9 is 0.3.
const decimalDigits = 12

// Round rounds a result at the twelfth digit of scale, or to a whole number if scale
// has more whole digits than that. Halves go to even. A whole number stays as it is.
func Round(x, scale float64) float64 {
	scale = math.Abs(scale)
	switch {
	case math.IsInf(x, 0):
		return math.NaN()
	case x == math.Trunc(x) || math.IsNaN(x) || scale < 1e-280:
		return x
	}
	_, bits := math.Frexp(scale)
	exponent := int(math.Floor(float64(bits) * (math.Ln2 / math.Ln10)))
	if scale < math.Pow10(exponent) {
		exponent--
	}
	unit := math.Pow10(max(decimalDigits-1-exponent, 0))
	return math.RoundToEven(x*unit) / unit
}

// Plus is [Add]. [Subtract] is Plus(a, -b).
func Plus(a, b float64) float64 { return Round(a+b, max(math.Abs(a), math.Abs(b))) }

// Times is [Multiply].
func Times(a, b float64) float64 { return Round(a*b, a*b) }

// Quotient is [Divide].
func Quotient(a, b float64) float64 { return Round(a/b, a/b) }

// PlusDays is [AddDays], on days since 1970 or an age in days. [SubtractDays] is
// PlusDays(day, -math.Floor(n)). Whether there is a result must not depend on the
// day, which may be PHI, so it is n that is bounded.
func PlusDays(day, n float64) float64 {
	if math.Abs(math.Floor(n)) > MaxDays {
		return math.NaN()
	}
	return math.Floor(day) + math.Floor(n)
}

// MaxMonths bounds the months that [AddMonths] adds or takes away.
const MaxMonths = 12_000

// FirstDate and LastDate are 0001-01-01 and 9999-12-31, as days since 1970.
const (
	FirstDate = -719_162
	LastDate  = 2_932_896
)

// PlusMonths is [AddMonths], on days since 1970.
func PlusMonths(day, n float64) float64 {
	n = math.Floor(n)
	if !(day >= FirstDate && day <= LastDate && math.Abs(n) <= MaxMonths) {
		return math.NaN()
	}
	year, month, dayOfMonth := DateValue(day).Time().Date()
	moved := time.Date(year, month+time.Month(n), dayOfMonth, 0, 0, 0, 0, time.UTC)
	if moved.Day() != dayOfMonth {
		moved = moved.AddDate(0, 0, 1-moved.Day())
	}
	return float64(DayOf(moved))
}

// The limits of the dates that are not placeholders, as days since 1970.
const (
	FirstRealDay  = -43_829 // 1850-01-01
	FirstEpochDay = -25_569 // 1899-12-30, from which spreadsheets count
	LastEpochDay  = -25_567 // 1900-01-01
	LastRealDay   = 47_116  // 2098-12-31
)

// IsPlaceholder reports whether a stored date stands for "unknown" or "not yet", as 9999-12-31 does.
func IsPlaceholder(day float64) bool {
	return day < FirstRealDay || day > LastRealDay || day >= FirstEpochDay && day <= LastEpochDay
}
