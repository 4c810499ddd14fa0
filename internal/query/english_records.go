package query

import (
	"fmt"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
)

// Noun is the word before "record" for one of the set's: its collection's name, or "combined".
func (s *Set) Noun() string {
	if s.Collection == nil {
		return "combined"
	}
	return s.Collection.Name
}

// counted is what the set's count rule counts.
func (s *Set) counted() string {
	if s.MergeDays != nil {
		return "episode"
	}
	return s.Noun() + " record"
}

// sourceInEnglish says where the records of an episode or a combine come from.
func (s *Set) sourceInEnglish() (text string) {
	if s.MergeDays != nil {
		text = " of " + s.Noun() + " records"
	}
	var names []string
	for _, member := range s.Of {
		names = append(names, quoted(member.Name))
	}
	if names != nil {
		text += " from " + strings.Join(names, " or ")
	}
	return text
}

// startInEnglish words the range of a combine's `when`.
func (s *Set) startInEnglish() string {
	kind := kit.Date
	if IsAge(Edge{Group: &s.Records}) {
		kind = kit.Age
	}
	start := &catalog.Concept{Traits: dictionary.TraitsOf(kind)}
	return (&Entry{Concept: start, Match: *s.DateTest}).rangeInEnglish()
}

// endInEnglish says when the set's records end, if anything reads that, and how they are joined.
func (s *Set) endInEnglish() (text string) {
	switch {
	case s.End != nil && s.Stop != nil:
		text = fmt.Sprintf(", each ending on %s, in which the stored end is %s", s.EndEnglish, Title(s.Stop))
	case s.End != nil:
		text = ", each ending on " + s.EndEnglish
	case s.Stop != nil:
		text = ", each ending on its " + Title(s.Stop)
	}
	if text != "" {
		text += " (ongoing if that has no value)"
	}
	if s.MergeDays != nil {
		text += ", a record joining an episode if it starts at most " + plural(*s.MergeDays, "day") + " after the episode's end"
	}
	return text
}
