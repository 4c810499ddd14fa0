package figure

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

// NoValue is the cell that R reads as missing, whatever its column's type.
const NoValue = keyword("NA")

// keyword is a text that is written as it is.
type keyword string

// AppendCSVRow appends one line of RFC 4180. A cell is a value of JSON, or [NoValue]: nil
// is empty, and a list is joined with "; ". Text that a spreadsheet would run, or R
// would read as missing, gets an apostrophe in front; a negative number does not.
func AppendCSVRow[T any](line []byte, cells []T) []byte {
	for i, cell := range cells {
		if i > 0 {
			line = append(line, ',')
		}
		field := csvText(cell, escape)
		// Readers skip a blank line, and some split on semicolons or tabs.
		if strings.ContainsAny(field, "\",;\t\r\n") || field == "" && len(cells) == 1 {
			field = `"` + strings.ReplaceAll(field, `"`, `""`) + `"`
		}
		line = append(line, field...)
	}
	return append(line, '\r', '\n')
}

func csvText(cell any, escape func(string) string) string {
	switch cell := cell.(type) {
	case nil:
		return ""
	case bool, int, int64, json.Number, keyword:
		return fmt.Sprint(cell)
	case string:
		return escape(cell)
	case float64:
		return strconv.FormatFloat(cell, 'f', -1, 64)
	case []any:
		items := make([]string, len(cell))
		for i, item := range cell {
			items[i] = csvText(item, escape)
		}
		joined := strings.Join(items, "; ")
		if len(items) > 1 {
			return escape(joined) // it may start with a negative number
		}
		return joined
	}
	return escape(fmt.Sprint(cell))
}

// formulaStarts holds the full-width forms too, which some locales accept.
const formulaStarts = "=+-@＝＋－＠"

func escape(text string) string {
	switch {
	case text == string(NoValue):
		return "'" + text
	case strings.Trim(text, "+-/") == "": // a result such as ++ or +/- has nothing to run
		return text
	}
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

// Escapes holds the places of the columns of a CSV in which some text gets an apostrophe.
type Escapes map[int]bool

// Note looks at one row.
func (e Escapes) Note(cells []any) {
	for column, cell := range cells {
		switch cell.(type) {
		case string, []any:
			if csvText(cell, escape) != csvText(cell, func(stored string) string { return stored }) {
				e[column] = true
			}
		}
	}
}

// Warnings says which columns do not read back as they are stored.
func (e Escapes) Warnings(header []string) (warnings []string) {
	for column, name := range header {
		if e[column] {
			warnings = append(warnings, fmt.Sprintf("In the CSV, some texts of %s have an apostrophe added in front, "+
				"since a spreadsheet would run them or R would read them as missing.\n"+
				`In R, gsub("(^|; )'+", "\\1", x) takes it off. The format json gives the texts as stored.`, name))
		}
	}
	return warnings
}
