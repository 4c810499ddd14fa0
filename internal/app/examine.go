package app

import (
	"context"
	"maps"
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/tools"
)

// checkup is how one dataset would serve a user, for whoever runs the server.
// It names concepts whatever the user's groups.
type checkup struct {
	Dataset string
	// Refused is nil if the dataset is reachable, and then the next two are set.
	Refused  error
	Level    string
	Subjects any // masked as for the user

	Drift      []dictionary.Change
	Warnings   []string
	Unanalyzed []string // tables
}

// examine counts the subjects of each dataset on the allowlist, as a call would.
// It includes those that the allowlist or the server has and the metadata lacks.
// With no user, it finds only drift.
func (s *Service) examine(ctx context.Context, user string) ([]checkup, error) {
	r, err := s.NewRequest(ctx, user, &call.Trace{})
	if err != nil {
		return nil, err
	}
	ids := slices.AppendSeq(slices.Clone(s.Policy.Datasets), maps.Keys(s.Datasets))
	for _, dataset := range r.State.Datasets {
		ids = append(ids, dataset.ID)
	}
	slices.Sort(ids)
	var checkups []checkup
	for _, id := range slices.Compact(ids) {
		if !s.Policy.Serves(id) {
			continue
		}
		found := checkup{Dataset: id}
		if dataset := s.Datasets[id]; dataset != nil {
			found.Drift = dataset.DriftFrom(r.State.Dictionary).Changes
		}
		if user != "" {
			found.Refused = s.countSubjects(ctx, r.Aside().Through(tools.Workspace), &found)
		}
		checkups = append(checkups, found)
	}
	return checkups, nil
}

// countSubjects fills in a checkup, or gives the refusal that a call would get.
func (s *Service) countSubjects(ctx context.Context, r *tools.Request, found *checkup) error {
	dataset := r.State.Dataset(found.Dataset)
	if dataset != nil && r.State.User != nil && !r.Policy.Lists(r.State, dataset) {
		return call.Deniedf("It is unlisted and '%s' has no grant on it, so a call is told that there is no such dataset.", r.User)
	}
	session, err := r.Open(ctx, found.Dataset)
	if err != nil {
		return err
	}
	count, err := session.Count(ctx, tools.Everybody)
	if err != nil {
		return err
	}
	found.Level, found.Subjects, found.Warnings = session.Level.String(), count.Chiron(), session.LoadWarnings()
	if session.SeesNobody() {
		found.Warnings = append(found.Warnings, "The user is in no permission group that admits subjects.")
	}
	reader, err := s.engines.Warehouse.Open(ctx, &session.Generated.Dataset, dataset.LastLoad)
	if err != nil {
		return err
	}
	for _, unstored := range []map[string]string{reader.Unstored.Collections, reader.Unstored.Concepts} {
		for _, id := range slices.Sorted(maps.Keys(unstored)) {
			found.Warnings = append(found.Warnings, id+": "+unstored[id])
		}
	}
	found.Unanalyzed, err = reader.Unanalyzed(ctx)
	if err != nil {
		return err
	}
	return r.CheckLoadsAgain(ctx)
}
