package tools

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// Search is what a person typed to find a concept or a value. Case, accents,
// punctuation and the order of the words do not matter.
type Search struct {
	text, phrase    string
	words, synonyms []string
}

// NewSearch reads a search text.
func NewSearch(text string) Search {
	s := Search{text: strings.TrimSpace(text), phrase: phrase(text), words: call.Words(text)}
	s.synonyms = commonSynonymsOf(s.phrase)
	return s
}

// IsPartOf reports whether a text holds the whole search in one piece.
func (s Search) IsPartOf(text string) bool {
	return strings.Contains(call.Alike(text), call.Alike(s.text))
}

func (s Search) equals(text string) bool { return s.phrase != "" && phrase(text) == s.phrase }

// matches reports whether a text holds each of the words.
func (s Search) matches(text string) bool {
	if s.phrase == "" {
		return s.IsPartOf(text) // the search is all punctuation
	}
	text = phrase(text)
	return !slices.ContainsFunc(s.words, func(word string) bool { return !strings.Contains(text, word) })
}

// hasSynonym reports whether a text holds a synonym of the search as words of
// their own. A single letter, such as F, must be all of the text.
func (s Search) hasSynonym(text string) bool {
	if s.synonyms == nil {
		return false
	}
	text = phrase(text)
	return slices.ContainsFunc(s.synonyms, func(synonym string) bool {
		return text == synonym || len(synonym) > 1 && strings.Contains(" "+text+" ", " "+synonym+" ")
	})
}

// IsOtherNameOf reports whether the search is a synonym of the concept's name.
func (s Search) IsOtherNameOf(concept *catalog.Concept) bool {
	return slices.ContainsFunc(siteNames(concept), s.matches) || s.hasSynonym(concept.Name) || s.hasSynonym(concept.Key)
}

// Relevance is 0 for a concept that does not match, and higher the better it does.
func (s Search) Relevance(concept *catalog.Concept, matchedValues []string) int {
	tiers := []bool{
		s.equals(concept.Name) || s.equals(concept.Key) || s.text == concept.ID || s.text == concept.Path() || slices.ContainsFunc(siteNames(concept), s.equals),
		slices.ContainsFunc(matchedValues, s.equals),
		slices.Contains(s.synonyms, phrase(concept.Name)) || slices.Contains(s.synonyms, phrase(concept.Key)),
		s.phrase != "" && strings.HasPrefix(phrase(concept.Name), s.phrase),
		s.IsPartOf(concept.Name) || s.IsPartOf(concept.Key),
		len(matchedValues) > 0,
		s.IsOtherNameOf(concept),
		s.IsPartOf(concept.Description),
		s.matches(strings.Join([]string{concept.Collection.Name, concept.Name, concept.Key, concept.Description}, " ")),
		s.hasSynonym(concept.Collection.Name),
	}
	if best := slices.Index(tiers, true); best >= 0 {
		return len(tiers) - best
	}
	return 0
}

// ValueMatches finds the category values and codes that match a search, by concept
// id and best first, among those that the identity may see. A warehouse that
// cannot be read leaves a note instead, so that a search by name still works.
func (r *Request) ValueMatches(ctx context.Context, datasetID string, search Search) (matches map[string][]string, note string, err error) {
	s, err := r.Open(ctx, datasetID)
	if err == nil {
		matches, err = s.valueMatches(ctx, search)
	}
	if refusal, ok := errors.AsType[*call.Refusal](err); ok && refusal.Reason == call.Unavailable {
		return nil, "Values were not searched. " + refusal.Message, nil
	}
	return matches, "", err
}

func (s *Session) valueMatches(ctx context.Context, search Search) (map[string][]string, error) {
	matches := map[string][]string{}
	for _, collection := range s.Collections() {
		for _, concept := range s.Concepts(collection) {
			meant := siteValues(concept, search.matches)
			if concept.Kind != kit.Category && concept.Kind != kit.Ontology && meant == nil || !concept.HasValueList() {
				continue
			}
			keep := func(value string) bool {
				return slices.Contains(meant, value) || search.matches(value) || search.hasSynonym(value)
			}
			candidates := search.candidates(meant)
			if concept.Kind != kit.Category && concept.Kind != kit.Ontology {
				candidates, keep = query.Match{Values: meant}, func(value string) bool { return slices.Contains(meant, value) }
			}
			found, _, err := s.Find(ctx, query.Listed(concept), candidates, keep, nil)
			if err != nil {
				return nil, err
			}
			if len(found) > 0 {
				matches[concept.ID] = search.bestFirst(found, meant)
			}
		}
	}
	return matches, nil
}

// notPlain finds the values that only [call.Alike] can compare, because they
// hold more than ASCII's letters, digits and signs with single spaces between.
const notPlain = "[^ -~]|`|  |^ | $"

// candidates is passed by every value that could match.
func (s Search) candidates(meant []string) query.Match {
	longest := slices.MaxFunc(append([]string{""}, s.words...), func(a, b string) int { return cmp.Compare(len(a), len(b)) })
	match := query.Match{Values: meant, Patterns: []string{notPlain + "|'"}}
	for _, part := range append([]string{cmp.Or(longest, s.text)}, s.synonyms...) {
		if isASCII(part) { // the pattern finds the rest, which the warehouse's encoding may lack
			match.Contains = append(match.Contains, part)
		}
	}
	return match
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r > '~' })
}

// MaxMatchedValues is how many of a concept's matching values a search gives.
const MaxMatchedValues = 10

// bestFirst puts first the values that are just what was meant, then those that
// hold the search in one piece, then those of which it is the greater part.
func (s Search) bestFirst(values, meant []string) []string {
	ranks := make(map[string]int, len(values))
	for _, value := range values {
		ranks[value] = slices.Index([]bool{s.equals(value) || slices.Contains(meant, value), s.IsPartOf(value), true}, true)
	}
	slices.SortStableFunc(values, func(a, b string) int { return cmp.Or(cmp.Compare(ranks[a], ranks[b]), cmp.Compare(len(a), len(b))) })
	return values
}
