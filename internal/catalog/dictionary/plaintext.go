package dictionary

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// PlainText returns the words that a browser would show for markup, on one line.
func PlainText(markup string) string {
	if !strings.ContainsAny(markup, "<&") {
		return oneLine(markup)
	}
	var text strings.Builder
	tokens, hidden := html.NewTokenizer(strings.NewReader(markup)), false
	for {
		switch kind := tokens.Next(); kind {
		case html.ErrorToken:
			// What is left is a tag that never closed, as in "value<limit".
			text.Write(tokens.Raw())
			return oneLine(text.String())
		case html.TextToken:
			if !hidden {
				text.Write(tokens.Text())
			}
		case html.StartTagToken, html.EndTagToken, html.SelfClosingTagToken:
			name, _ := tokens.TagName()
			tag := atom.Lookup(name)
			hidden = kind == html.StartTagToken && (tag == atom.Script || tag == atom.Style)
			if !isInline(tag) {
				text.WriteByte(' ')
			}
		default:
		}
	}
}

// isInline reports whether a tag can stand inside a word.
func isInline(tag atom.Atom) bool {
	switch tag {
	case atom.A, atom.Abbr, atom.B, atom.Code, atom.Em, atom.Font, atom.I, atom.Mark, atom.S, atom.Small,
		atom.Span, atom.Strong, atom.Sub, atom.Sup, atom.U:
		return true
	default:
		return false
	}
}

// oneLine also mends invalid UTF-8, which would not survive a trip through JSON.
func oneLine(text string) string {
	return strings.Join(strings.Fields(strings.ToValidUTF8(text, "\uFFFD")), " ")
}
