package typed

import (
	"context"
	"fmt"
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// maxProfiled bounds the concepts whose missing values one call counts, since each is a scan.
const maxProfiled = 300

func describeProfile(ctx context.Context, r *tools.Request, datasetID string, args kit.DescribeArgs) (reply kit.DescribeReply, err error) {
	s, err := r.Open(ctx, datasetID)
	if err != nil {
		return reply, err
	}
	s = s.OneReply()
	reply, err = listCollections(s.View, args)
	if err != nil {
		return reply, err
	}
	for i := range reply.Collections {
		summary := &reply.Collections[i]
		collection := s.Catalog.Collection(summary.Key)
		summary.Profile, err = profileOf(ctx, s, collection)
		if err == nil && args.Collection != "" && summary.RecordCount != nil {
			profiled := summary.Concepts[:min(len(summary.Concepts), maxProfiled)]
			if len(profiled) < len(summary.Concepts) {
				reply.Note = fmt.Sprintf(`Only the first %d concepts have percent_missing. For another, count those with "missing": true.`, maxProfiled)
			}
			err = addMissing(ctx, s, collection, profiled, *summary.RecordCount)
		}
		if err != nil {
			return reply, err
		}
	}
	reply.DatasetID, reply.Loaded, reply.Warnings = datasetID, s.Loaded(), s.LoadWarnings()
	reply.Disclosure = s.Disclose(false, &reply.Warnings)
	reply.DataEnd, err = dataEnd(ctx, r, datasetID)
	return reply, err
}

// recordsWhere counts the records of a collection that meet a predicate, and their subjects.
func recordsWhere(collection *catalog.Collection, keep query.Pred) query.Breakdown {
	source := query.Source{Collection: collection}
	return query.Breakdown{Joins: []query.Join{{Source: source, Keep: keep}}, Subjects: true, Records: &source}
}

func profileOf(ctx context.Context, s *tools.Session, collection *catalog.Collection) (profile kit.Profile, err error) {
	breakdowns := []query.Breakdown{recordsWhere(collection, query.And{})}
	if start := collection.DefaultStart(); start != nil && start.Is(dictionary.Dates) && s.Allows(start) {
		year := query.Year.Of(query.Real.Of(query.Field{Concept: start}))
		breakdowns = append(breakdowns, query.Breakdown{By: []query.Expr{year}, Labelled: true, Subjects: s.IsMasked()})
	}
	frames, err := s.Ask(ctx, tools.Everybody.With(breakdowns...))
	if err != nil {
		return profile, err
	}
	size := frames[0].Cells[0]
	profile.Tally = size.Subjects.Tally()
	if size.Subjects.Masked() {
		return profile, nil
	}
	profile.RecordCount = size.Records.Tally().SubjectCount
	for _, byYear := range frames[1:] {
		// A year in which few subjects have a record would be their own.
		years := slices.DeleteFunc(byYear.Cells, func(cell access.Cell) bool { return cell.Subjects.Masked() || !cell.Labels[0].IsFinite() })
		if len(years) > 0 {
			profile.FirstYear, profile.LastYear = int(years[0].Labels[0].Number()), int(years[len(years)-1].Labels[0].Number())
		}
	}
	return profile, nil
}

// addMissing leaves a percentage out if few subjects are behind either the records that lack the concept, or the rest.
func addMissing(ctx context.Context, s *tools.Session, collection *catalog.Collection, concepts []kit.ConceptSummary, records int64) error {
	for i := 0; i < len(concepts) && records > 0; i++ {
		has := present(query.Field{Concept: collection.Concept(concepts[i].Key)})
		breakdowns := []query.Breakdown{recordsWhere(collection, has)}
		if s.IsMasked() {
			breakdowns = append(breakdowns, recordsWhere(collection, query.Not{Of: has}))
		}
		frames, err := s.Ask(ctx, tools.Everybody.With(breakdowns...))
		if err != nil {
			return err
		}
		if !slices.ContainsFunc(frames, func(frame access.Frame) bool { return frame.Cells[0].Records.Masked() }) {
			filled, _ := frames[0].Cells[0].Records.Number()
			concepts[i].PercentMissing = rounded(100 * float64(records-filled) / float64(records))
		}
	}
	return nil
}
