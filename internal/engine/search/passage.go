package search

import (
	"strings"
	"unicode"
)

// These are in characters. A passage is short enough to be shown whole as a
// snippet, and for most models to read.
const (
	passageLength = 300
	leastOverlap  = 40
	mostOverlap   = 120
	// leastHalved is the length below which a passage is too short to be halved.
	leastHalved = 40
)

// Passage is a part of a text, by its offsets in bytes of UTF-8.
type Passage struct{ Start, End int }

// In returns the passage's words.
func (p Passage) In(text string) string {
	// The offsets have been through the store, which is not trusted.
	end := min(max(p.End, 0), len(text))
	return text[min(max(p.Start, 0), end):end]
}

// CutPassages divides a text into passages that overlap, so that a phrase which one cuts
// short is whole in the next. It cuts between sentences if it can, and else between words.
func CutPassages(text string) (passages []Passage) {
	var runes []rune
	var offsets []int
	for offset, r := range text {
		runes, offsets = append(runes, r), append(offsets, offset)
	}
	offsets = append(offsets, len(text))
	for start := 0; ; {
		end := len(runes)
		if end-start > passageLength {
			end = lastBreak(runes, start+passageLength/2, start+passageLength)
		}
		words := strings.TrimLeftFunc(text[offsets[start]:offsets[end]], unicode.IsSpace)
		passage := Passage{Start: offsets[end] - len(words)}
		passage.End = passage.Start + len(strings.TrimRightFunc(words, unicode.IsSpace))
		// Amid long runs of white space, a passage may hold all of its neighbour.
		switch last := len(passages) - 1; {
		case words == "", last >= 0 && passage.End <= passages[last].End:
		case last >= 0 && passage.Start == passages[last].Start:
			passages[last] = passage
		default:
			passages = append(passages, passage)
		}
		if end == len(runes) {
			return passages
		}
		start = lastBreak(runes, end-mostOverlap, end-leastOverlap)
	}
}

// halves divides a passage that is too long for a model. It gives nil for a short one.
func (p Passage) halves(text string) []Passage {
	runes := []rune(p.In(text))
	if len(runes) < leastHalved {
		return nil
	}
	middle := p.Start + len(string(runes[:lastBreak(runes, len(runes)/3, 2*len(runes)/3)]))
	first := strings.TrimRightFunc(text[p.Start:middle], unicode.IsSpace)
	second := strings.TrimLeftFunc(text[middle:p.End], unicode.IsSpace)
	return []Passage{{p.Start, p.Start + len(first)}, {p.End - len(second), p.End}}
}

// lastBreak finds the last place in a range where a sentence starts or, failing that, a word.
func lastBreak(runes []rune, from, to int) int {
	word := 0
	for i := to; i >= from; i-- {
		switch afterSpace := unicode.IsSpace(runes[i-1]); {
		case strings.ContainsRune("\n。！？", runes[i-1]), afterSpace && strings.ContainsRune(".!?", runes[i-2]):
			return i
		case afterSpace && word == 0:
			word = i
		}
	}
	if word == 0 {
		return to
	}
	return word
}
