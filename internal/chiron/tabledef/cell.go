package tabledef

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
)

// A cell of Chiron's tables is nil, a bool, a string, a [json.Number] or a list of cells.

// Cell renders one value of a concept, as the warehouse gives it: nil, a bool, a
// string or a [json.Number]. Only numbers change: an age becomes text, and a
// float keeps its decimal point.
func Cell(concept *catalog.Concept, value any) any {
	number, isNumber := value.(json.Number)
	if !isNumber || !concept.IsNumeric() || concept.Traits.Whole {
		return value
	}
	x, _ := number.Float64()
	if concept.Is(dictionary.Ages) {
		return AgeCell(x)
	}
	return FloatCell(x)
}

// FloatCell renders a number unrounded. JSON has no NaN or infinity, so those are
// the strings "NaN", "Infinity" and "-Infinity".
func FloatCell(x float64) any {
	switch size := math.Abs(x); {
	case math.IsNaN(x):
		return "NaN"
	case math.IsInf(x, 1):
		return "Infinity"
	case math.IsInf(x, -1):
		return "-Infinity"
	case x == 0:
		return json.Number("0.0")
	case size < 1e-4 || size >= 1e16:
		return json.Number(strconv.FormatFloat(x, 'e', -1, 64))
	}
	text := strconv.FormatFloat(x, 'f', -1, 64)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return json.Number(text)
}

// RoundedCell renders an average, sum or median, by its size: an integer from 100,
// one decimal from 10, two from 0.1, and three significant digits below that.
// Halves go to the even digit.
func RoundedCell(x float64) any {
	switch size := math.Abs(x); {
	case size >= 1e16 || math.IsNaN(x):
		return FloatCell(x)
	case size >= 100:
		return json.Number(strconv.FormatFloat(x, 'f', 0, 64))
	case size >= 10:
		return DecimalsCell(x, 1)
	case size >= 0.1:
		return DecimalsCell(x, 2)
	}
	_, exponent, _ := strings.Cut(strconv.FormatFloat(x, 'e', -1, 64), "e")
	power, _ := strconv.Atoi(exponent)
	return DecimalsCell(x, 2-power)
}

// DecimalsCell renders a number to so many decimal places. It rounds the digits that
// the number is written with: 2.675 is a half, though its float is a little less.
func DecimalsCell(x float64, places int) any {
	digits, exponent, finite := strings.Cut(strconv.FormatFloat(x, 'e', -1, 64), "e")
	if !finite || math.Abs(x) >= 1e16 {
		return FloatCell(x)
	}
	power, _ := strconv.Atoi(exponent)
	scaled, _ := strconv.ParseFloat(fmt.Sprintf("%se%d", digits, power+places), 64)
	rounded, _ := strconv.ParseFloat(fmt.Sprintf("%.0fe%d", scaled, -places), 64)
	return FloatCell(rounded)
}

// AgeCell renders an age in days, as in "44 years, 232 days".
func AgeCell(days float64) any {
	if math.IsNaN(days) || math.Abs(days) >= 1e16 {
		return FloatCell(days)
	}
	years, rest := query.AgeParts(days)
	return fmt.Sprintf("%d years, %d days", years, rest)
}

// RoundedAgeCell renders an average, sum or median of ages, which is rounded as a
// number of days first.
func RoundedAgeCell(days float64) any {
	if rounded, ok := RoundedCell(days).(json.Number); ok {
		days, _ = rounded.Float64()
	}
	return AgeCell(days)
}
