package typed

import (
	"cmp"
	"context"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// statistics is the argument `stats`, read. Its methods take nil for none.
type statistics struct {
	column
	heading string
	// prefilter is the value of `for`, and only narrows the records to those that have it.
	prefilter string
	only      []query.Join
}

func (q *question) readStats(ctx context.Context) (*statistics, error) {
	given := q.args.Stats
	if given == nil {
		return nil, nil
	}
	c, err := q.readAs(given.Concept, q.column)
	if err != nil {
		return nil, err
	}
	stats := &statistics{column: c, heading: q.titleOf(c)}
	field, isField := c.expr.(query.Field)
	switch {
	case !isNumber(c.expr):
		return nil, call.Invalidf("%s is of kind %s, not a number or an age. Put it in by instead.", c.text, testedAs(c).Traits.Label)
	case given.For != "" && !isField:
		return nil, call.Invalidf("`for` goes only with a concept. Put it in the match of the group that %s reads.", c.text)
	case given.For != "":
		values, err := q.resolveFor(ctx, field.Concept, given.For)
		if err != nil {
			return nil, err
		}
		stats.prefilter, stats.only = given.For, []query.Join{{Source: field.Source(), Keep: query.ForAny(field.Concept, values)}}
	case isField && field.Group == nil && field.Concept.Prefilter != nil && field.Concept.PrefilterRequired:
		return nil, cmp.Or(q.CheckPrefilter(field.Concept),
			call.Invalidf("`for` is required: the value of %s that the statistics are about.", field.Concept.Prefilter.Path()))
	case isField:
		if err := q.checkFixed(field); err != nil {
			return nil, err
		}
		if set := q.cohort.SetOf(field.Group); set != nil {
			stats.prefilter = fixedValue(set, field.Concept.Prefilter)
		}
	}
	q.warnOfAllRecords("stats", c)
	q.computesWith(c, stats.only...)
	return stats, nil
}

// fixedValue names the value that a set gives a prefilter, if it gives just one.
func fixedValue(set *query.Set, prefilter *catalog.Concept) string {
	for _, item := range set.Items {
		switch entry := item.Entries[0]; {
		case prefilter == nil || len(item.Entries) > 1:
		case entry.Prefilter != "" && entry.Concept.Prefilter == prefilter:
			return entry.Prefilter
		case entry.Concept == prefilter && !entry.Exclude && len(distinctFolds(entry.Listed())) == 1:
			return entry.Listed()[0]
		}
	}
	return ""
}

// breakdowns asks for the statistics of the whole cohort or, with by, of each group.
func (s *statistics) breakdowns(by dimensions) []query.Breakdown {
	if s == nil {
		return nil
	}
	asked := query.Breakdown{Joins: s.only, Summary: &query.Summarize{Of: inYears(s.expr), Repeats: true, Count: true, Range: true, Mean: true, Spread: true}}
	if by != nil {
		asked.By, asked.Limit = by.labels(), query.MaxCells
	}
	return []query.Breakdown{asked}
}

func (s *statistics) overall(frame access.Frame) *kit.Stats {
	stats := s.of(&access.ReleasedSummary{Masked: true})
	if !frame.TooFew {
		stats = s.of(frame.Cells[0].Summary)
	}
	stats.Title, stats.For = s.heading, s.prefilter
	return stats
}

// addTo gives each group that is not masked its own statistics.
func (s *statistics) addTo(groups []kit.GroupCount, cells []access.Cell, frame access.Frame) {
	for i, cell := range cells {
		summary := &access.ReleasedSummary{Masked: frame.Omitted} // of a group with no value, or too few
		if found := frame.At(cell.Labels); found != nil {
			summary = found.Summary
		}
		if !groups[i].Masked {
			groups[i].Stats = s.of(summary)
		}
	}
}

func (s *statistics) of(summary *access.ReleasedSummary) *kit.Stats {
	stats := &kit.Stats{Concept: s.text, Masked: summary.Masked || summary.Values.Masked()}
	if stats.Masked {
		return stats
	}
	if query.IsAge(s.expr) {
		stats.Unit = "years"
	}
	stats.Count, stats.Mean, stats.SD, stats.Sum = summary.Values.Tally().SubjectCount, summary.Mean, summary.SD, summary.Sum
	if q := summary.Quartiles; q != nil {
		stats.Min, stats.Q1, stats.Median, stats.Q3, stats.Max = exactly(summary.Min), &q[0], &q[1], &q[2], exactly(summary.Max)
	}
	return stats
}

// exactly gives a number as a float or, if it is an integer that a float may round, as its digits.
func exactly(value query.Value) any {
	if value.Kind == query.Integer && (value.Int >= 1<<53 || value.Int <= -1<<53) {
		return value.String()
	}
	return value.Number()
}
