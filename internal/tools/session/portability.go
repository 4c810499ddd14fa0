package session

import (
	"context"
	"fmt"
	"slices"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/chiron/cohortdef"
	"chiron-mcp/internal/query"
)

// NotInChiron says why Chiron cannot express the cohort or would miscount it.
// It is empty if Chiron would select the same subjects.
func (s *Session) NotInChiron(ctx context.Context, cohort *query.Cohort) (string, error) {
	if reason := cohortdef.NotInChiron(cohort); reason != "" {
		return reason, nil
	}
	for _, concept := range cohortdef.NaNRisks(cohort) {
		if found, err := s.HasNaN(ctx, concept); found || err != nil {
			return fmt.Sprintf("%s holds a NaN, which Chiron puts above every minimum. A maximum as well avoids that.", concept.Name), err
		}
	}
	for _, set := range cohort.Sets {
		for entry := range set.Entries() {
			if found, err := s.hasUnmapped(ctx, entry); found || err != nil {
				return fmt.Sprintf("Chiron cannot single out a code of %s that its ontology lacks.", entry.Concept.Name), err
			}
		}
	}
	return "", nil
}

// HasNaN reports whether a visible subject has a NaN for a float concept.
func (s *Session) HasNaN(ctx context.Context, concept *catalog.Concept) (bool, error) {
	const nan = "NaN"
	found, _, err := s.Find(ctx, query.Field{Concept: concept}, query.Match{NaN: true}, func(value string) bool { return value == nan }, []string{nan})
	return len(found) > 0, err
}

// hasUnmapped reports whether one of an entry's own codes is stored without a place in its ontology.
func (s *Session) hasUnmapped(ctx context.Context, entry *query.Entry) (bool, error) {
	if !entry.OwnCode {
		return false, nil
	}
	code, hierarchy := query.Field{Concept: entry.Concept}, query.Field{Concept: entry.Concept, Part: query.Hierarchy}
	frame, err := s.AskOne(ctx, Everybody, query.Breakdown{
		By: []query.Expr{code, hierarchy}, Joins: Only(entry.Concept, query.Test{Of: code, Match: query.Match{Values: entry.Values, OwnCode: true}}),
		Given: entry.Values,
	})
	mapped := map[string]bool{}
	for _, cell := range frame.Cells {
		own := cell.Labels[0].Text
		mapped[own] = mapped[own] || cell.Labels[1].Text == own
	}
	return slices.ContainsFunc(entry.Values, func(code string) bool {
		isMapped, isStored := mapped[code]
		return isStored && !isMapped
	}), err
}
