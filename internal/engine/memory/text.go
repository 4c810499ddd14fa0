package memory

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"chiron-mcp/internal/query"
)

// How text is folded, sorted and matched by a pattern is the warehouse's affair, so the index sends it
// the distinct texts. Of a large dictionary, it searches those in ASCII by itself.

// maxSentBytes bounds the texts that are sent to the warehouse to be searched or sorted.
const maxSentBytes = 8 << 20

// smallDictionaryBytes is the size up to which it is as quick to send all of a dictionary.
var smallDictionaryBytes int64 = 64 << 10

// canSend declines the plan if some texts are too large to send to the warehouse.
func (r *run) canSend(texts []string) bool {
	size := 0
	for _, text := range texts {
		size += len(text) + 16
	}
	if size > maxSentBytes {
		r.decline()
	}
	r.take(2 * size)
	return r.ctx.Err() == nil
}

// searchesText reports whether a match depends on the warehouse's own rules for text.
func searchesText(match *query.Match) bool { return match.SearchesText() || len(match.AnyCase) > 0 }

// search gives a verdict to the values that a match's patterns, code ranges or tests in any case find.
func (r *run) search(values *dictionary, match *query.Match, v verdicts, verdict uint8) {
	var own *asciiSearch
	if values.bytes() > smallDictionaryBytes {
		own = r.asciiSearch(match)
	}
	var sent []string
	var codes []int
	c := r.newCursor(0)
	for code := 1; code < values.size() && c.spend(1); code++ {
		switch text := values.value(code).String(); {
		case own == nil || !isASCII(text):
			sent, codes = append(sent, text), append(codes, code)
		case c.spend(len(own.contains)) && own.finds(text):
			v[code] = verdict
		}
	}
	for _, i := range r.matching(sent, match) {
		v[codes[i]] = verdict
	}
}

// matching asks the warehouse for the places of the texts that a match finds.
func (r *run) matching(texts []string, match *query.Match) []int32 {
	if len(texts) == 0 || !r.canSend(texts) {
		return nil
	}
	found, err := r.reader.Matching(r.ctx, texts, match)
	r.stopOn(err)
	return found
}

func isASCII(text string) bool {
	var all byte
	for i := range len(text) {
		all |= text[i]
	}
	return all < utf8.RuneSelf
}

// asciiSearch has a match's texts in lower case.
type asciiSearch struct {
	whole                map[string]bool
	contains, startsWith [][]byte
	lowered              []byte
}

// asciiSearch is nil unless the match has only ASCII and no pattern or code range, and the warehouse folds ASCII as Go does.
func (r *run) asciiSearch(match *query.Match) *asciiSearch {
	if len(match.Patterns)+len(match.Ranges) > 0 || !isASCII(strings.Join(slices.Concat(match.AnyCase, match.Contains, match.StartsWith), "")) {
		return nil
	}
	// In Turkish, the small form of I has no dot.
	if len(r.matching([]string{"I"}, &query.Match{AnyCase: []string{"i"}})) == 0 {
		return nil
	}
	s := &asciiSearch{whole: map[string]bool{}}
	for _, text := range match.AnyCase {
		s.whole[strings.ToLower(text)] = true
	}
	for _, text := range match.Contains {
		s.contains = append(s.contains, []byte(strings.ToLower(text)))
	}
	for _, text := range match.StartsWith {
		s.startsWith = append(s.startsWith, []byte(strings.ToLower(text)))
	}
	return s
}

func (s *asciiSearch) finds(text string) bool {
	s.lowered = append(s.lowered[:0], text...)
	for i, letter := range s.lowered {
		if 'A' <= letter && letter <= 'Z' {
			s.lowered[i] = letter + 'a' - 'A'
		}
	}
	return s.whole[string(s.lowered)] ||
		slices.ContainsFunc(s.contains, func(part []byte) bool { return bytes.Contains(s.lowered, part) }) ||
		slices.ContainsFunc(s.startsWith, func(start []byte) bool { return bytes.HasPrefix(s.lowered, start) })
}
