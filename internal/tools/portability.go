package tools

import (
	"context"
	"fmt"

	"chiron-mcp/internal/access"
)

// notInChiron says why Chiron cannot express the cohort or would miscount it.
// It is empty if Chiron would select the same subjects.
func (s *session) notInChiron(ctx context.Context, c access.Cohort) (string, error) {
	if reason := c.Model().NotInChiron(); reason != "" {
		return reason, nil
	}
	if reason, err := s.nanFault(ctx, c); reason != "" || err != nil {
		return reason, err
	}
	return s.unmappedFault(ctx, c)
}

func (s *session) nanFault(ctx context.Context, c access.Cohort) (string, error) {
	for _, concept := range c.Model().NaNRisks() {
		field, err := s.Field(concept)
		if err != nil {
			return "", err
		}
		if found, err := s.reader.HasNaN(ctx, c, field); found || err != nil {
			return fmt.Sprintf("%s holds a NaN, which Chiron puts above every minimum. A maximum as well avoids that.", concept.Name), err
		}
	}
	return "", nil
}

func (s *session) unmappedFault(ctx context.Context, c access.Cohort) (string, error) {
	for _, set := range c.Model().Sets {
		for entry := range set.Entries() {
			if !entry.OwnCode {
				continue
			}
			field, err := s.Field(entry.Concept)
			if err != nil {
				return "", err
			}
			if found, err := s.reader.HasUnmapped(ctx, c, field, entry.Values); found || err != nil {
				return fmt.Sprintf("Chiron cannot single out a code of %s that its ontology lacks.", entry.Concept.Name), err
			}
		}
	}
	return "", nil
}
