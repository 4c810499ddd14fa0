package cli

import (
	"strconv"
	"strings"
	"unicode"
)

// OneLine escapes, as Go does, whatever could end a line or drive a terminal.
func OneLine(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}
