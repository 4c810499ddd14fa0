package session

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/query"
)

// ValueMatches finds the category values and codes that hold the search text in
// any case, by concept id, among those that the identity may see. A warehouse
// that cannot be read leaves a note instead, so that a search by name still works.
func (r *Request) ValueMatches(ctx context.Context, datasetID, search string) (matches map[string][]string, note string, err error) {
	s, err := r.Open(ctx, datasetID)
	if err == nil {
		matches, err = s.valueMatches(ctx, strings.TrimSpace(search))
	}
	if refusal, ok := errors.AsType[*call.Refusal](err); ok && refusal.Reason == call.Unavailable {
		return nil, "Values were not searched. " + refusal.Message, nil
	}
	return matches, "", err
}

func (s *Session) valueMatches(ctx context.Context, needle string) (map[string][]string, error) {
	matches := map[string][]string{}
	holdsNeedle := func(value string) bool { return strings.Contains(strings.ToLower(value), strings.ToLower(needle)) }
	for _, collection := range s.Collections() {
		for _, concept := range s.Concepts(collection) {
			if concept.Kind != kit.Category && concept.Kind != kit.Ontology {
				continue
			}
			found, _, err := s.Find(ctx, query.Field{Concept: concept}, query.Match{Contains: []string{needle}}, holdsNeedle, nil)
			if err != nil {
				return nil, err
			}
			if len(found) > 0 {
				matches[concept.ID] = found
			}
		}
	}
	return matches, nil
}

// MaxMatchedValues is how many of a concept's matching values a search gives.
const MaxMatchedValues = 10

// ShortestFirst puts first the values of which a search text is the greater part.
func ShortestFirst(values []string) []string {
	return slices.SortedStableFunc(slices.Values(values), func(a, b string) int { return cmp.Compare(len(a), len(b)) })
}
