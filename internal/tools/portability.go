package tools

import (
	"context"
	"fmt"
	"slices"
	"time"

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
		if reason, err := s.openWindowFault(ctx, set.Window); reason != "" || err != nil {
			return reason, err
		}
		for entry := range set.Entries() {
			if found, err := s.hasUnmapped(ctx, entry); found || err != nil {
				return fmt.Sprintf("Chiron cannot single out a code of %s that its ontology lacks.", entry.Concept.Name), err
			}
			if found, err := s.unknownTakesInMissing(ctx, entry); found || err != nil {
				return fmt.Sprintf("Chiron would count a missing code of %s as an unrecognized one.", entry.Concept.Name), err
			}
		}
	}
	return "", nil
}

// openWindowFault finds events so far apart that the widest window of a cohort_def could miss them.
func (s *Session) openWindowFault(ctx context.Context, window *query.Window) (string, error) {
	if window == nil || window.From != nil && window.To != nil {
		return "", nil
	}
	for _, concept := range slices.Compact([]*catalog.Concept{query.ConceptOf(window.Date), query.ConceptOf(window.Opens), query.ConceptOf(window.Closes)}) {
		remote := query.NewSet(concept.Collection)
		remote.Items = []query.Item{{IsGroup: true, Entries: remoteEvents(concept)}}
		if count, err := s.Count(ctx, (&query.Cohort{Sets: []*query.Set{remote}}).Plan()); count.Rank() > 0 || err != nil {
			return fmt.Sprintf("Chiron has no open window, and %s holds a value too remote for its widest one. Give both from_days and to_days.", concept.Name), err
		}
	}
	return "", nil
}

// remoteEvents tests for what lies outside a span of [query.MaxDays]. Its dates are whole years, as a PHI date needs.
func remoteEvents(concept *catalog.Concept) []*query.Entry {
	early := query.Match{To: time.Date(-1, time.December, 31, 0, 0, 0, 0, time.UTC)}
	late := query.Match{From: time.Date(4600, time.January, 1, 0, 0, 0, 0, time.UTC)}
	if concept.IsNumeric() {
		early = query.Match{High: &query.Bound{Value: query.Whole(-query.MaxDays / 2)}}
		late = query.Match{Low: &query.Bound{Value: query.Whole(query.MaxDays / 2)}}
	}
	return []*query.Entry{{Concept: concept, Match: early}, {Concept: concept, Match: late}}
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

// unknownTakesInMissing reports whether an entry asks for unrecognized codes where Chiron has stored a missing code as one.
func (s *Session) unknownTakesInMissing(ctx context.Context, entry *query.Entry) (bool, error) {
	if !entry.Concept.Hierarchy || !slices.Contains(entry.Values, query.UnknownCode) {
		return false, nil
	}
	frame, err := s.AskOne(ctx, Everybody, query.Breakdown{Subjects: true, Joins: Only(entry.Concept, query.And{
		query.Test{Of: query.Field{Concept: entry.Concept}, Match: query.Match{Missing: true}},
		query.Test{Of: query.Field{Concept: entry.Concept, Part: query.Stored}, Match: query.Match{Present: true}},
	})})
	return len(frame.Cells) > 0 && frame.Cells[0].Subjects.Rank() > 0, err
}
