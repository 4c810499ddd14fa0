package typed

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/call/jsontree"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools/session"
)

func (d dataset) count(ctx context.Context, r *session.Request, arguments jsontree.Document) (any, error) {
	q, err := d.readQuestion(ctx, r, d.Tools().Count.Input, arguments)
	if err != nil {
		return nil, err
	}
	by, err := q.readBy()
	if err != nil {
		return nil, err
	}
	breakdowns := []query.Breakdown{{Subjects: true}}
	if by != nil {
		breakdowns = append(breakdowns, query.Breakdown{By: exprsOf(by), Subjects: true, Limit: query.MaxCells})
	}
	var measured *catalog.Concept
	if q.args.Stats != nil {
		var stats query.Breakdown
		if measured, stats, err = q.readStats(ctx); err != nil {
			return nil, call.At("stats", err)
		}
		breakdowns = append(breakdowns, stats)
	}
	frames, err := q.Ask(ctx, q.Members.With(breakdowns...))
	if err != nil {
		return nil, err
	}
	reply := kit.CountReply{
		Tally: frames[0].Cells[0].Subjects.Tally(), Description: q.English(), IsWholeDataset: q.IsEverybody(),
		Warnings: append(q.warnings, mixedPrefilters(q.View, by)...),
	}
	reply.Disclosure = q.Disclose(by != nil && !reply.Masked && frames[1].Omitted, &reply.Warnings)
	if r.Trace.Rows = 1; reply.Masked {
		return reply, nil
	}
	if by != nil {
		if frames[1].Truncated {
			return nil, call.Limitedf("The breakdown has more than %d groups. Use bins, a coarser concept or a narrower cohort.", query.MaxCells)
		}
		reply.Groups, reply.Page = session.Page(groupsOf(by, frames[1]), q.args.Paging)
		r.Trace.Rows = len(reply.Groups)
	}
	if measured != nil {
		reply.Stats = statsOf(measured, frames[len(frames)-1])
	}
	return reply, nil
}

// mixedPrefilters warns of a breakdown that lumps together, say, all lab tests.
func mixedPrefilters(view *access.View, by []dimension) (warnings []string) {
	for _, d := range by {
		prefilter := d.concept.Prefilter
		if prefilter != nil && view.Allows(prefilter) && !slices.ContainsFunc(by, func(other dimension) bool { return other.concept == prefilter }) {
			warnings = append(warnings, fmt.Sprintf("The groups of %s mix every %s. Add %s to by to keep them apart.",
				d.concept.Path(), prefilter.Name, prefilter.Path()))
		}
	}
	return warnings
}

// groupsOf lists the largest groups first, and equal ones by the text of their labels.
func groupsOf(by []dimension, frame access.Frame) []kit.GroupCount {
	type ranked struct {
		kit.GroupCount
		rank   int64
		labels []query.Value
	}
	groups := make([]ranked, len(frame.Cells))
	for i, cell := range frame.Cells {
		groups[i] = ranked{kit.GroupCount{Values: map[string]string{}, Tally: cell.Subjects.Tally()}, cell.Subjects.Rank(), slices.Clone(cell.Labels)}
		for j, label := range cell.Labels {
			if label.Kind != query.None {
				groups[i].labels[j] = query.TextValue(query.Label(by[j].expr, label))
				groups[i].Values[by[j].concept.Path()] = groups[i].labels[j].Text
			}
		}
	}
	slices.SortFunc(groups, func(a, b ranked) int {
		return cmp.Or(cmp.Compare(b.rank, a.rank), query.CompareLabels(a.labels, b.labels))
	})
	listed := make([]kit.GroupCount, len(groups))
	for i := range groups {
		listed[i] = groups[i].GroupCount
	}
	return listed
}

func (q *question) readStats(ctx context.Context) (concept *catalog.Concept, stats query.Breakdown, err error) {
	of := q.args.Stats
	switch concept, err = session.ConceptByPath(q.View, of.Concept); {
	case err != nil:
		return nil, stats, err
	case !concept.IsNumeric():
		return nil, stats, call.Invalidf("%s is of kind %s, not a number or an age. Put it in by instead.", concept.Path(), concept.Traits.Label)
	case of.For == nil && concept.Prefilter != nil && concept.PrefilterRequired:
		return nil, stats, cmp.Or(q.CheckPrefilter(concept),
			call.Invalidf("`for` is required: the value of %s that the statistics are about.", concept.Prefilter.Path()))
	case concept.Kind == kit.CurrentAge:
		q.warnings = append(q.warnings, fmt.Sprintf("The statistics of %s leave out ages stored as %q.", concept.Path(), query.OldestCategory))
	}
	prefilter, spellings, err := q.CheckFor(ctx, concept, of.For)
	q.warnings = append(q.warnings, spellings...)
	return concept, query.Breakdown{
		Joins:   session.Only(concept, session.Prefiltered(concept, prefilter)),
		Summary: &query.Summarize{Of: query.Field{Concept: concept}, Count: true, Range: true, Mean: true, Spread: true},
	}, err
}

func statsOf(concept *catalog.Concept, frame access.Frame) *kit.Stats {
	stats := &kit.Stats{Concept: concept.Path()}
	if stats.Masked = frame.TooFew || frame.Cells[0].Summary.Masked; stats.Masked {
		return stats
	}
	summary, unit := frame.Cells[0].Summary, 1.0
	if concept.Is(dictionary.Ages) {
		stats.Unit, unit = "years", query.DaysPerYear
	}
	if stats.Count = summary.Values.Tally().SubjectCount; summary.Mean != nil {
		stats.Mean = new(*summary.Mean / unit)
	}
	if q := summary.Quartiles; q != nil {
		stats.Min, stats.Max = new(summary.Min.Number()/unit), new(summary.Max.Number()/unit)
		stats.Q1, stats.Median, stats.Q3 = new(q[0]/unit), new(q[1]/unit), new(q[2]/unit)
	}
	return stats
}
