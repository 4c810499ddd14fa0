package tools

import (
	"context"
	"maps"
	"slices"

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
// With no user, it finds only drift.
func (d *Deployment) Examine(ctx context.Context, user string) ([]Checkup, error) {
	r, err := d.NewRequest(ctx, user, &call.Trace{})
	if err != nil {
		return nil, err
	}
	ids := slices.AppendSeq(slices.Clone(d.Policy.Datasets), maps.Keys(d.Datasets))
	for _, dataset := range r.State.Datasets {
		ids = append(ids, dataset.ID)
	}
	slices.Sort(ids)
	var checkups []Checkup
	for _, id := range slices.Compact(ids) {
		if !d.Policy.Serves(id) {
			continue
		}
		checkup := Checkup{Dataset: id}
		if dataset := d.Datasets[id]; dataset != nil {
			checkup.Drift = dataset.DriftFrom(r.State.Dictionary).Changes
		}
		if user != "" {
			checkup.Refused = r.Aside().Through(Workspace).examine(ctx, &checkup)
		}
		checkups = append(checkups, checkup)
	}
	return checkups, nil
}

func (r *Request) examine(ctx context.Context, checkup *Checkup) error {
	if dataset := r.State.Dataset(checkup.Dataset); dataset != nil && r.State.User != nil && !r.Policy.Lists(r.State, dataset) {
		return call.Deniedf("It is unlisted and '%s' has no grant on it, so a call is told that there is no such dataset.", r.User)
	}
	s, err := r.Open(ctx, checkup.Dataset)
	if err != nil {
		return err
	}
	count, err := s.Count(ctx, Everybody)
	if err != nil {
		return err
	}
	checkup.Level, checkup.Subjects, checkup.Warnings = s.Level.String(), count.Chiron(), s.LoadWarnings()
	if s.SeesNobody() {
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
