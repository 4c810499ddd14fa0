package figure

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// maxRows keeps an export from freezing the page. The download has the rest.
const maxRows = 200

// Table holds its cells as text, which JavaScript cannot round.
type Table struct {
	Title  string     `json:"title"`
	Header []string   `json:"header"`
	Rows   [][]string `json:"rows"`
	Note   string     `json:"note,omitempty"`
}

func (f *Figure) addRows(r reply) {
	if len(r.Header) == 0 || r.Records == nil {
		return
	}
	table := Table{Title: "Rows", Header: r.Header, Rows: [][]string{}}
	for _, record := range r.Records[:min(len(r.Records), maxRows)] {
		row := make([]string, len(record))
		for i, value := range record {
			row[i] = text(value)
		}
		table.Rows = append(table.Rows, row)
	}
	held := len(r.Records)
	table.Note = extent("Rows", max(r.Paginator.FirstIndex, 1), len(table.Rows), held, max(r.RecordCount, held))
	if r.Truncated {
		f.Warnings = append(f.Warnings, "The server cut these rows at its limit: there are more.")
	}
	f.Tables, f.Export = append(f.Tables, table), &r.Rows
}

var statistics = []struct{ key, name string }{
	{"count", "Values"}, {"min", "Minimum"}, {"q1", "Lower quartile"}, {"median", "Median"},
	{"q3", "Upper quartile"}, {"max", "Maximum"}, {"mean", "Mean"},
}

func (f *Figure) addStats(stats map[string]any) {
	if stats == nil {
		return
	}
	if stats["masked"] == true {
		stats["count"] = maskedCell
	}
	table := Table{Title: "Statistics of " + text(stats["concept"]), Rows: [][]string{{}}}
	if unit := text(stats["unit"]); unit != "" {
		table.Title += ", in " + unit
	}
	for _, statistic := range statistics {
		if value := stats[statistic.key]; value != nil {
			table.Header = append(table.Header, statistic.name)
			table.Rows[0] = append(table.Rows[0], rounded(value))
		}
	}
	if len(table.Header) > 0 {
		f.Tables = append(f.Tables, table)
	}
}

// rounded keeps six significant digits of a statistic, and every whole digit.
func rounded(value any) string {
	number, err := strconv.ParseFloat(text(value), 64)
	if err != nil || number == 0 {
		return text(value)
	}
	scale := math.Pow10(max(0, 5-int(math.Floor(math.Log10(math.Abs(number))))))
	return strconv.FormatFloat(math.Round(number*scale)/scale, 'f', -1, 64)
}

// extent says which part of a list is shown, and which the download holds, so
// that a page is never taken for the whole.
func extent(noun string, first, shown, held, total int) string {
	switch {
	case total == 0:
		return "There are none."
	case shown == total:
		return ""
	case shown == 0:
		return fmt.Sprintf("This page is past the last of %d.", total)
	}
	note := fmt.Sprintf("%s %d to %d of %d.", noun, first, first+shown-1, total)
	switch held {
	case total:
		return note + " The download has them all."
	case shown:
		return note + " The download has only these; ask for all to get the rest."
	}
	return note + fmt.Sprintf(" The download has %d of them.", held)
}

func text(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case []any:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = text(item)
		}
		return strings.Join(items, "; ")
	}
	return fmt.Sprint(value)
}
