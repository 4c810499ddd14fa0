package query

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"regexp"
	"slices"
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

// CompareKeys is the order of keys, here and in PostgreSQL. Comparing numbers is quicker than comparing bytes.
func CompareKeys(a, b TextKey) int {
	first, second := binary.BigEndian.Uint64(a[:]), binary.BigEndian.Uint64(b[:])
	if first != second {
		return cmp.Compare(first, second)
	}
	return bytes.Compare(a[8:], b[8:])
}

// Term is a word, or words that must stand together.
type Term struct {
	Text     string
	Excluded bool
}

// typography undoes what keyboards and word processors do to punctuation.
var typography = strings.NewReplacer(
	"“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`, "‘", "'", "’", "'", "ʼ", "'",
	"‐", "-", "‑", "-", "−", "-", "–", " ", "—", " ", "…", " ", "≤", "<=", "≥", ">=",
)

// comparison is the start of "<7" or ">= 90".
var comparison = regexp.MustCompile(`^[<>]=? *\d`)

// ParseWords reads a full-text query: words, a "quoted phrase", or, and -excluded
// words. A text matches if it meets all the terms of any one alternative.
//
// A dash excludes only where it begins a word or a phrase. Elsewhere, as in
// "Psoriasis - worsening" or "score -2", it is punctuation. Outside quotes, fillers
// such as "the" are dropped, and "A" and "I" must follow the word that they were typed after.
func ParseWords(words string) (alternatives [][]Term) {
	var terms []Term
	takesLetter := false // the last word read may be the "hepatitis" of "hepatitis A"
	endAlternative := func() {
		if terms != nil {
			alternatives, terms = append(alternatives, terms), nil
		}
		takesLetter = false
	}
	rest, mayExclude := typography.Replace(norm.NFC.String(words)), true
	for rest != "" {
		var term Term
		if after, ok := strings.CutPrefix(rest, "-"); ok && mayExclude && strings.IndexFunc(after, beginsTerm) == 0 {
			term.Excluded, rest = true, after
		}
		quoted := strings.HasPrefix(rest, `"`) && strings.Contains(rest[1:], `"`)
		sign := len(comparison.FindString(rest))
		switch end := strings.IndexFunc(rest[sign:], endsTerm); {
		case quoted:
			term.Text, rest, _ = strings.Cut(rest[1:], `"`)
		case end == 0 && sign == 0:
			separator := []rune(rest)[0]
			rest, mayExclude = rest[len(string(separator)):], unicode.IsSpace(separator) || separator == '('
			takesLetter = takesLetter && unicode.IsSpace(separator)
			continue
		case end < 0:
			term.Text, rest = rest, ""
		default:
			term.Text, rest = rest[:sign+end], rest[sign+end:]
		}
		mayExclude = false
		switch bare := !quoted && !term.Excluded; {
		case bare && strings.EqualFold(term.Text, "or"):
			endAlternative()
		case bare && takesLetter && isLoneLetter(term.Text):
			terms[len(terms)-1].Text += " " + term.Text
			takesLetter = false
		case bare && isFiller(term.Text):
			takesLetter = false
		case strings.ContainsFunc(term.Text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }):
			terms = append(terms, term)
			takesLetter = !quoted
		}
	}
	endAlternative()
	return alternatives
}

// isLoneLetter is true of the letters that are also words, and so are in nearly every text.
func isLoneLetter(word string) bool {
	word = strings.TrimRight(word, ".:+-")
	return strings.EqualFold(word, "a") || strings.EqualFold(word, "i")
}

var fillers = strings.Fields("a an the and of in on at to for from by with as is are was were be been has have had it its this that who which")

// isFiller is false of a word in capitals, since AS and AT name diseases.
func isFiller(word string) bool {
	return slices.Contains(fillers, strings.ToLower(word)) && (word != strings.ToUpper(word) || word == "AND")
}

// HasWords is false of a full-text query that would match no text, or nearly all.
func HasWords(words string) bool {
	alternatives := ParseWords(words)
	return alternatives != nil && !slices.ContainsFunc(alternatives, func(terms []Term) bool { return Required(terms) == nil })
}

// Required lists the texts of the terms that are not excluded.
func Required(terms []Term) (texts []string) {
	for _, term := range terms {
		if !term.Excluded {
			texts = append(texts, term.Text)
		}
	}
	return texts
}

func beginsTerm(r rune) bool { return unicode.IsLetter(r) || r == '"' }

func endsTerm(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`",;()[]{}<>|&!?`, r) }
