package figure

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
)

// rounded keeps so many significant digits of a number, and every whole digit. Text stays as it is.
func rounded(value any, digits int) string {
	written, isNumber := value.(json.Number)
	number, err := written.Float64()
	if !isNumber || err != nil || number == 0 {
		return text(value)
	}
	scale := math.Pow10(max(0, digits-1-int(math.Floor(math.Log10(math.Abs(number))))))
	return strconv.FormatFloat(math.Round(number*scale)/scale, 'f', -1, 64)
}

func grouped(count int64) string { return humanize.Comma(count) }

// percentText never rounds some to none, or most to all.
func percentText(percent *float64) string {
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
	case []any:
		return strings.Join(texts(value, text), "; ")
	}
	return fmt.Sprint(value)
}

func texts(values []any, write func(any) string) []string {
	written := make([]string, len(values))
	for i, value := range values {
		written[i] = write(value)
	}
	return written
}

// extent says which part of a list is shown, and which the download holds, so
// that a page is never taken for the whole.
type extent struct {
	noun                      string
	first, shown, held, total int
	// cut is true if the server stopped at a limit, without saying how many there are.
	cut bool
}

func (e extent) String() string {
	switch {
	case e.cut && e.total == e.held && e.held > 0:
		return fmt.Sprintf("%s 1 to %d of more than %d. The server stopped at its limit, so the download has only %[3]d.", e.noun, e.shown, e.held)
	case e.total == 0:
		return "There are none."
	case e.shown == e.total:
		return ""
	case e.shown == 0:
		return fmt.Sprintf("This page is past the last of %d.", e.total)
	}
	note := fmt.Sprintf("%s %d to %d of %d.", e.noun, e.first, e.first+e.shown-1, e.total)
	switch e.held {
	case e.total:
		return note + " The download has them all."
	case e.shown:
		return note + " The download has only these; ask for all to get the rest."
	}
	return note + fmt.Sprintf(" The download has %d of them.", e.held)
}
