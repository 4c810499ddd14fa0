package tools

import (
	"context"
	"errors"
	"strings"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog/kit"
)

// valueMatches finds the category values and codes that hold the search text in
// any case, by concept id, among those that the identity may see. A warehouse
// that cannot be read leaves a note instead, so that a search by name still works.
func (r *request) valueMatches(ctx context.Context, datasetID, search string) (matches map[string][]string, note string, err error) {
	s, err := r.open(ctx, datasetID, access.Workspace)
	if err == nil {
		matches, err = s.valueMatches(ctx, strings.TrimSpace(search))
	}
	if refusal, ok := errors.AsType[*call.Refusal](err); ok && refusal.Reason == call.Unavailable {
		return nil, "Values were not searched. " + refusal.Message, nil
	}
	return matches, "", err
}

func (s *session) valueMatches(ctx context.Context, needle string) (map[string][]string, error) {
	matches := map[string][]string{}
	for _, collection := range s.Collections() {
		for _, concept := range s.Concepts(collection) {
			if concept.Kind != kit.Category && concept.Kind != kit.Ontology {
				continue
			}
			everybody, field, err := s.allOf(concept)
			if err != nil {
				return nil, err
			}
			found, err := s.reader.Search(ctx, everybody, field, needle)
			if err != nil {
				return nil, err
			}
			names, err := s.nameable(ctx, concept, found)
			if err != nil {
				return nil, err
			}
			if names != nil {
				matches[concept.ID] = names
			}
		}
	}
	return matches, nil
}
