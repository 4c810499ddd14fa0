package figure

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
)

// WriteCSV writes a header and rows. Cells are as for [AppendCSVRow].
func WriteCSV(w io.Writer, header []string, rows [][]any) error {
	line := AppendCSVRow(nil, header)
	for _, row := range rows {
		if _, err := w.Write(line); err != nil {
			return err
		}
		line = AppendCSVRow(line[:0], row)
	}
	_, err := w.Write(line)
	return err
}

// AppendCSVRow appends one line of RFC 4180. A cell is a value of JSON: nil is
// empty, and a list is joined with "; ". Text that starts like a formula gets an
// apostrophe in front; a negative number does not.
func AppendCSVRow[T any](line []byte, cells []T) []byte {
	for i, cell := range cells {
		if i > 0 {
			line = append(line, ',')
		}
		field := csvText(cell)
		// Readers skip a blank line, and some split on semicolons or tabs.
		if strings.ContainsAny(field, "\",;\t\r\n") || field == "" && len(cells) == 1 {
			field = `"` + strings.ReplaceAll(field, `"`, `""`) + `"`
		}
		line = append(line, field...)
	}
	return append(line, '\r', '\n')
}

func csvText(cell any) string {
	switch cell := cell.(type) {
	case nil:
		return ""
	case bool, int, int64, json.Number:
		return fmt.Sprint(cell)
	case float64:
		return strconv.FormatFloat(cell, 'f', -1, 64)
	case []any:
		items := make([]string, len(cell))
		for i, item := range cell {
			items[i] = csvText(item)
		}
		joined := strings.Join(items, "; ")
		if len(items) > 1 {
			return defuse(joined) // it may start with a negative number
		}
		return joined
	}
	return defuse(fmt.Sprint(cell))
}

// formulaStarts holds the full-width forms too, which some locales accept.
const formulaStarts = "=+-@＝＋－＠"

func defuse(text string) string {
	for _, r := range text {
		if r == '\t' || r == '\r' || r == '\n' || strings.ContainsRune(formulaStarts, r) {
			return "'" + text
		}
		if unicode.IsGraphic(r) && !unicode.IsSpace(r) {
			break
		}
	}
	return text
}
