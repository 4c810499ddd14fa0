package figure

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize"
)

const (
	// Masked stands for a count that is too small to tell.
	Masked = "masked"
	// None stands for a statistic that does not exist.
	None    = "–"
	noValue = "(no value)"
	// SummaryDigits is how many significant digits a statistic is shown to.
	SummaryDigits = 3
)

// Precision is a number of decimals that several numbers are written to.
type Precision int

// PrecisionOf gives the decimals that show the largest of some cells to so many
// digits, and at least one. It gives no more than any cell has.
func PrecisionOf(digits int, cells ...any) Precision {
	var largest float64
	var most int
	for _, cell := range cells {
		if number, ok := floatOf(cell); ok {
			_, decimals, _ := strings.Cut(strconv.FormatFloat(number, 'f', -1, 64), ".")
			largest, most = max(largest, math.Abs(number)), max(most, len(decimals))
		}
	}
	if most == 0 {
		return 0
	}
	return Precision(min(most, max(1, digits-1-int(math.Floor(math.Log10(largest))))))
}

// floatOf is false for an integer that a float would round, and for anything but a number.
func floatOf(cell any) (number float64, ok bool) {
	switch cell := cell.(type) {
	case float64:
		number, ok = cell, true
	case json.Number:
		parsed, err := cell.Float64()
		number, ok = parsed, err == nil
	}
	return number, ok && math.Abs(number) < 1<<53
}

// Text writes a cell. It never rounds a number to zero, and leaves anything but a number as it is.
func (p Precision) Text(cell any) string {
	number, ok := floatOf(cell)
	switch {
	case !ok:
		return text(cell)
	case number != 0 && math.Abs(number) < 0.5*math.Pow10(-int(p)):
		return strconv.FormatFloat(number, 'g', 2, 64)
	}
	return strconv.FormatFloat(number, 'f', int(p), 64)
}

// Grouped is [Precision.Text] with thousands grouped, and a dash for nil.
func (p Precision) Grouped(cell any) string {
	if cell == nil {
		return None
	}
	written := p.Text(cell)
	whole, _, _ := strings.Cut(written, ".")
	number, err := strconv.ParseInt(whole, 10, 64)
	if !isNumber(cell) || err != nil || number == 0 {
		return written
	}
	return Grouped(number) + written[len(whole):]
}

// Interval writes an estimate and, if it has one, its interval.
func (p Precision) Interval(e Estimate, unit string) string {
	switch {
	case e.Value == nil:
		return None
	case e.Low == nil || e.High == nil:
		return p.Grouped(*e.Value) + unit
	}
	return fmt.Sprintf("%s%s (%s to %s)", p.Grouped(*e.Value), unit, p.Grouped(*e.Low), p.Grouped(*e.High))
}

// Grouped writes a count with commas between its thousands.
func Grouped(count int64) string { return humanize.Comma(count) }

// Heading gives a phrase a capital, unless its first word has one elsewhere, as eGFR does.
func Heading(phrase string) string {
	first, _, _ := strings.Cut(phrase, " ")
	if first == "" || first != strings.ToLower(first) {
		return phrase
	}
	letters := []rune(phrase)
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters)
}

// PercentText never rounds some to none, or most to all.
func PercentText(percent *float64) string {
	switch {
	case percent == nil:
		return ""
	case *percent > 0 && *percent < 0.05:
		return "<0.1%"
	case *percent >= 99.95 && *percent < 100:
		return ">99.9%"
	}
	return fmt.Sprintf("%.1f%%", *percent)
}

func text(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case string:
		return value
	case []any:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = text(item)
		}
		return strings.Join(items, "; ")
	}
	return fmt.Sprint(value)
}

// sentences joins the notes that are not empty.
func sentences(notes ...string) string {
	return strings.Join(strings.Fields(strings.Join(notes, " ")), " ")
}

// Extent says which part of a list is shown, and which the download holds, so
// that a page is never taken for the whole.
type Extent struct {
	Noun                      string
	First, Shown, Held, Total int
	// Cut says that there are more than Total.
	Cut bool
}

func (e Extent) String() string {
	total := Grouped(int64(e.Total))
	switch {
	case e.Cut:
		total = "more than " + total
	case e.Total == 0:
		return "There are none."
	case e.Shown == e.Total:
		return ""
	case e.Shown == 0:
		return fmt.Sprintf("This page is past the last of %s.", total)
	}
	note := fmt.Sprintf("%s %s to %s of %s.", e.Noun, Grouped(int64(e.First)), Grouped(int64(e.First+e.Shown-1)), total)
	switch {
	case e.Held == e.Total && !e.Cut:
		return note + " The download has all " + total + "."
	case e.Held == e.Shown:
		return note + " The download has only these."
	}
	return note + " The download has only " + Grouped(int64(e.Held)) + "."
}
