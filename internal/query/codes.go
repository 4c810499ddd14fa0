package query

import (
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode"
)

var (
	anyDash = regexp.MustCompile(`[\p{Pd}−]`)
	// spacedDash is the dash of "E10 - E14", but not that of a list's bullet at the start of a line.
	spacedDash = regexp.MustCompile(`([^\s,;])[ \t]+-[ \t]+`)
	// wildcard is the end of E11*, E11%, E11.x, E11.6x and E11.-.
	wildcard = regexp.MustCompile(`(?i)[*%]+$|(\.\d*)x+$|\.-$`)
)

// SplitCodes gives the items of a code list as people paste it, less the quotes and brackets of a program's own list.
func SplitCodes(texts []string) (items []string) {
	for _, text := range texts {
		text = spacedDash.ReplaceAllString(anyDash.ReplaceAllString(text, "-"), "$1-")
		for item := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }) {
			item = strings.Trim(item, "\"'`‘’“”()[]{}")
			if strings.Trim(item, "-.") != "" {
				items = append(items, item)
			}
		}
	}
	return items
}

// CodeKey is a code as it is compared: without case or dots.
func CodeKey(code string) string {
	return strings.ToUpper(strings.ReplaceAll(strings.TrimSpace(code), ".", ""))
}

// StoredCodes holds a concept's stored values, in the order of their [CodeKey].
type StoredCodes struct{ keys, values []string }

// NewStoredCodes sorts some stored values.
func NewStoredCodes(values []string) StoredCodes {
	pairs := make([][2]string, len(values))
	for i, value := range values {
		pairs[i] = [2]string{CodeKey(value), value}
	}
	slices.SortFunc(pairs, func(a, b [2]string) int { return slices.Compare(a[:], b[:]) })
	var stored StoredCodes
	for _, pair := range slices.Compact(pairs) {
		stored.keys, stored.values = append(stored.keys, pair[0]), append(stored.values, pair[1])
	}
	return stored
}

// CodeRange is what one item of a code list stands for, by [CodeKey]: the keys from First
// to those that start with Last.
type CodeRange struct {
	First, Last string
	// Whole says that it is First alone.
	Whole bool
}

// Range reads an item of a code list. One that is a stored value is not a prefix or a range, unless it ends in .x.
func (s StoredCodes) Range(item string) CodeRange {
	isStored := len(s.Same(item)) > 0
	if stem := stemOf(item); stem != item && (!isStored || strings.HasSuffix(strings.ToLower(item), ".x")) {
		if _, _, isRange := rangeOf(stem); !isRange {
			return CodeRange{First: CodeKey(stem), Last: CodeKey(stem)}
		}
	}
	if first, last, isRange := rangeOf(item); isRange && !isStored {
		return CodeRange{First: CodeKey(first), Last: CodeKey(last)}
	}
	return CodeRange{First: CodeKey(item), Whole: true}
}

// Find lists the values that one item of a code list stands for. Wide says that it is a prefix or a range.
func (s StoredCodes) Find(item string) (values []string, wide bool) {
	r := s.Range(item)
	if r.Whole {
		return s.Same(item), false
	}
	return s.between(r.First, r.Last), true
}

// Same lists the values that are a code, but for case and dots.
func (s StoredCodes) Same(code string) []string {
	key := CodeKey(code)
	return s.from(key, func(other string) bool { return other == key })
}

// Under lists the values that start with a code, its own included.
func (s StoredCodes) Under(code string) []string { return s.between(CodeKey(code), CodeKey(code)) }

func (s StoredCodes) between(first, last string) []string {
	return s.from(first, func(key string) bool { return key <= last || strings.HasPrefix(key, last) })
}

// from lists the values from a key on, for as long as their keys pass.
func (s StoredCodes) from(first string, passes func(key string) bool) []string {
	low := sort.SearchStrings(s.keys, first)
	high := low + sort.Search(len(s.keys)-low, func(i int) bool { return !passes(s.keys[low+i]) })
	return s.values[low:high:high]
}

func stemOf(item string) string { return wildcard.ReplaceAllString(item, "$1") }

// rangeOf reads E10-E14 or 140-172.9. The ends of 2345-7 are not codes of one kind, so
// a LOINC code that no record has is not taken for a range of thousands.
func rangeOf(item string) (first, last string, ok bool) {
	first, last, _ = strings.Cut(item, "-")
	first, last = stemOf(first), stemOf(last)
	if CodeKey(first) == "" || CodeKey(last) == "" || strings.Contains(last, "-") {
		return "", "", false
	}
	isDigit := func(code string) bool { return code[0] >= '0' && code[0] <= '9' }
	if !isDigit(first) && !isDigit(last) {
		return first, last, strings.ContainsAny(first, "0123456789") || len(first) == len(last)
	}
	firstHead, _, _ := strings.Cut(first, ".")
	lastHead, _, _ := strings.Cut(last, ".")
	return first, last, isDigit(first) && isDigit(last) && len(firstHead) == len(lastHead)
}

// AmongAncestors is the match of a code's [Hierarchy] by some ranges.
func AmongAncestors(ranges []CodeRange) Match {
	return Match{Ranges: ranges, ExceptRanges: []CodeRange{{First: CodeKey(UnknownCode), Whole: true}}}
}
