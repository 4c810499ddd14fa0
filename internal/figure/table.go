package figure

import (
	"encoding/json"
	"fmt"
	"slices"
)

// MaxRows is the most rows that a page draws of one table. The download has the rest.
const MaxRows = 200

// Table holds its cells as text, which JavaScript cannot round.
type Table struct {
	Header []string `json:"header"`
	// Numeric says which columns are aligned to the right.
	Numeric []bool     `json:"numeric"`
	Rows    [][]string `json:"rows"`
}

// SummaryOf writes a table of statistics, with thousands grouped.
func SummaryOf(header []string, records [][]any) *Table {
	return tableOf(header, records, SummaryDigits, Precision.Grouped)
}

// RowsOf writes the first rows of data. Nothing is grouped, since a number may be an id or a year.
func RowsOf(header []string, records [][]any) *Table {
	const digits = 6
	return tableOf(numbered(header), records[:min(len(records), MaxRows)], digits, Precision.Text)
}

func tableOf(header []string, records [][]any, digits int, write func(Precision, any) string) *Table {
	table := &Table{Header: header, Numeric: make([]bool, len(header)), Rows: make([][]string, len(records))}
	for i := range records {
		table.Rows[i] = make([]string, len(header))
	}
	cells := make([]any, len(records))
	for column := range header {
		for i, record := range records {
			cells[i] = record[column]
		}
		table.Numeric[column] = slices.ContainsFunc(cells, isNumber)
		precision := PrecisionOf(digits, cells...)
		table.write(records, column, func(cell any) string { return write(precision, cell) })
	}
	return table
}

func (t *Table) write(records [][]any, column int, write func(any) string) {
	for i, record := range records {
		t.Rows[i][column] = write(record[column])
	}
}

func isNumber(cell any) bool {
	switch cell.(type) {
	case int, int64, float64, json.Number:
		return true
	}
	return false
}

// numbered tells equal headings apart.
func numbered(header []string) []string {
	header = slices.Clone(header)
	seen := map[string]int{}
	for i, heading := range header {
		seen[heading]++
		if seen[heading] > 1 {
			header[i] += fmt.Sprintf(" #%d", seen[heading])
		}
	}
	return header
}
