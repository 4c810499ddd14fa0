package metadata

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"time"

	"chiron-mcp/internal/catalog/dictionary"
)

// Run is one row of the ETL log. SQLite's times, which have no zone, read as UTC.
type Run struct {
	ID      int64
	Dataset string
	Status  string
	Start   time.Time
	End     *time.Time
	Comment *string
	// Sources counts the sources that the run began to load.
	Sources int64
}

// Runs returns the latest runs of the datasets, up to limit, highest id first.
func (s *Store) Runs(ctx context.Context, datasets []string, limit int) (runs []Run, err error) {
	err = s.read(ctx, func(at snapshot) error {
		runs = nil
		for _, dataset := range datasets {
			rows, err := at.Runs(at.ctx, sql.NullString{String: dataset, Valid: true}, int64(limit))
			if err != nil {
				return err
			}
			for _, row := range rows {
				runs = append(runs, Run{
					ID: row.ID, Dataset: dataset, Status: row.Status, Start: row.StartDate.UTC(), Sources: row.Sources,
					End: orNil(row.EndDate.Time.UTC(), row.EndDate.Valid), Comment: orNil(row.Comment.String, row.Comment.Valid),
				})
			}
		}
		return nil
	})
	slices.SortFunc(runs, func(a, b Run) int { return cmp.Compare(b.ID, a.ID) })
	return runs[:min(len(runs), limit)], err
}

// Dependencies returns what the ETL of every dataset must load before what.
func (s *Store) Dependencies(ctx context.Context) (all dictionary.Dependencies, err error) {
	err = s.read(ctx, func(at snapshot) error {
		all, err = readDependencies(at)
		return err
	})
	return all, err
}

func readDependencies(at snapshot) (all dictionary.Dependencies, err error) {
	sources := map[int64]*dictionary.ETLStep{}
	for _, row := range fetch(at, &err, at.Sources) {
		sources[row.ID] = &dictionary.ETLStep{Dataset: row.Dataset, Name: row.Name, Order: row.ExecutionOrder, Excluded: row.ExcludeFromEtl}
	}
	concepts := map[int64]dictionary.Loaded{}
	for _, row := range fetch(at, &err, at.DependentConcepts) {
		concepts[row.ID] = dictionary.Loaded{
			Dataset: row.Dataset, Collection: row.Collection, Concept: row.PermanentID,
			Published: row.Published, Source: sources[row.SourceID.Int64],
		}
	}
	for _, row := range fetch(at, &err, at.SourceDependencies) {
		all = append(all, dictionary.Dependency{
			Dependent: dictionary.Loaded{Source: sources[row.SourceID]}, Needed: dictionary.Loaded{Source: sources[row.DependsOnSourceID]},
		})
	}
	for _, row := range fetch(at, &err, at.ConceptSourceDependencies) {
		all = append(all, dictionary.Dependency{Dependent: concepts[row.ConceptID], Needed: dictionary.Loaded{Source: sources[row.DependsOnSourceID]}})
	}
	for _, row := range fetch(at, &err, at.ConceptDependencies) {
		all = append(all, dictionary.Dependency{Dependent: concepts[row.ConceptID], Needed: concepts[row.DependsOnConceptID]})
	}
	return all, err
}

// WallTime returns a [Run]'s time as a site that has USE_TZ off reads it.
// SQLite holds it so already.
func (s *Store) WallTime(t time.Time, zone *time.Location) time.Time {
	if s.db.timestampZone() == "" {
		return t
	}
	return t.In(zone)
}
