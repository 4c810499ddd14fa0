package query

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"chiron-mcp/internal/catalog"
)

// TextSearch is a search of some concepts' texts, on all records of a plan's members.
type TextSearch struct {
	// Query is read by [ParseWords] or, in a search by meaning, by a model.
	Query    string
	Concepts []*catalog.Concept
	// SubjectID, unless nil, is cited with each hit. Only access.BindSearch sets it.
	SubjectID     *catalog.Concept
	Offset, Limit int
}

// TextKey stands for one text of one concept, whoever has it. It is a hash of
// both, so it outlives an ETL, which renews every id.
type TextKey = [16]byte

// Term is a word, or words that must stand together.
type Term struct {
	Text     string
	Excluded bool
}

// typography undoes what keyboards and word processors do to punctuation.
var typography = strings.NewReplacer(
	"“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`, "‘", "'", "’", "'", "ʼ", "'",
	"‐", "-", "‑", "-", "−", "-", "–", " ", "—", " ", "…", " ",
)

// ParseWords reads a full-text query: words, a "quoted phrase", or, and -excluded
// words. A text matches if it meets all the terms of any one alternative.
//
// A dash excludes only where it begins a word or a phrase. Elsewhere, as in
// "Psoriasis - worsening" or "score -2", it is punctuation.
func ParseWords(words string) (alternatives [][]Term) {
	var terms []Term
	endAlternative := func() {
		if terms != nil {
			alternatives, terms = append(alternatives, terms), nil
		}
	}
	rest, mayExclude := typography.Replace(norm.NFC.String(words)), true
	for rest != "" {
		var term Term
		if after, ok := strings.CutPrefix(rest, "-"); ok && mayExclude && strings.IndexFunc(after, beginsTerm) == 0 {
			term.Excluded, rest = true, after
		}
		quoted := strings.HasPrefix(rest, `"`) && strings.Contains(rest[1:], `"`)
		switch end := strings.IndexFunc(rest, endsTerm); {
		case quoted:
			term.Text, rest, _ = strings.Cut(rest[1:], `"`)
		case end == 0:
			separator := []rune(rest)[0]
			rest, mayExclude = rest[len(string(separator)):], unicode.IsSpace(separator) || separator == '('
			continue
		case end < 0:
			term.Text, rest = rest, ""
		default:
			term.Text, rest = rest[:end], rest[end:]
		}
		mayExclude = false
		switch {
		case !quoted && !term.Excluded && strings.EqualFold(term.Text, "or"):
			endAlternative()
		case strings.ContainsFunc(term.Text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }):
			terms = append(terms, term)
		}
	}
	endAlternative()
	return alternatives
}

func beginsTerm(r rune) bool { return unicode.IsLetter(r) || r == '"' }

func endsTerm(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`",;()[]{}<>|&!?`, r) }
