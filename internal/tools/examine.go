package tools

import (
	"context"
	"maps"
	"slices"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog/dictionary"
)

// Checkup is how one dataset would serve a user, for whoever runs the server.
// It names concepts whatever the user's groups.
type Checkup struct {
	Dataset string
	// Refused is nil if the dataset is reachable, and then the next two are set.
	Refused  error
	Level    string
	Subjects any // masked as for the user

	Drift      []dictionary.Change
	Warnings   []string
	Unanalyzed []string // tables
}

// Examine counts the subjects of each dataset on the allowlist, as a call would.
// It includes those that the allowlist or the server has and the metadata lacks.
func (s *Service) Examine(ctx context.Context, user string) ([]Checkup, error) {
	r, err := s.newRequest(ctx, user, &call.Trace{})
	if err != nil {
		return nil, err
	}
	ids := slices.AppendSeq(slices.Clone(s.policy.Datasets), maps.Keys(s.datasets))
	for _, dataset := range r.state.Datasets {
		ids = append(ids, dataset.ID)
	}
	slices.Sort(ids)
	var checkups []Checkup
	for _, id := range slices.Compact(ids) {
		if !s.policy.Serves(id) {
			continue
		}
		checkup := Checkup{Dataset: id}
		if dataset := s.datasets[id]; dataset != nil {
			checkup.Drift = dataset.driftFrom(r.state.Dictionary).changes
		}
		checkup.Refused = r.aside().examine(ctx, &checkup)
		checkups = append(checkups, checkup)
	}
	return checkups, nil
}

func (r *request) examine(ctx context.Context, checkup *Checkup) error {
	if dataset := r.state.Dataset(checkup.Dataset); dataset != nil && r.state.User != nil && !r.policy.Lists(r.state, dataset) {
		return call.Deniedf("It is unlisted and '%s' has no grant on it, so a call is told that there is no such dataset.", r.user)
	}
	s, err := r.open(ctx, checkup.Dataset, access.Workspace)
	if err != nil {
		return err
	}
	everybody, err := s.everybody()
	if err != nil {
		return err
	}
	count, err := s.reader.Count(ctx, everybody)
	if err != nil {
		return err
	}
	checkup.Level, checkup.Subjects, checkup.Warnings = s.Level.String(), s.Shown(count), s.loadWarnings()
	if visible := everybody.Subjects(); !visible.All() && len(visible.Concepts()) == 0 {
		checkup.Warnings = append(checkup.Warnings, "The user is in no permission group that admits subjects.")
	}
	for _, unstored := range []map[string]string{s.reader.Unstored.Collections, s.reader.Unstored.Concepts} {
		for _, id := range slices.Sorted(maps.Keys(unstored)) {
			checkup.Warnings = append(checkup.Warnings, id+": "+unstored[id])
		}
	}
	if checkup.Unanalyzed, err = s.reader.Unanalyzed(ctx); err != nil {
		return err
	}
	return r.checkLoadsAgain(ctx)
}
