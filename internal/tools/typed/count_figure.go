package typed

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/figure"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// needsAll reports whether one page of so many groups would be drawn with holes in it, as a
// grid or a run of years would. The largest values of one text column have none.
func (by dimensions) needsAll(page *kit.Page) bool {
	return page.Count < page.Total && page.Total <= figure.MaxGroups && (len(by) > 1 || by[0].label.Kind() != query.Text)
}

// countFigure draws a reply of _count.
func (q *question) countFigure(reply kit.CountReply, by dimensions, stats *statistics) *figure.Figure {
	f := figure.New(reply.Description, reply.Warnings)
	f.Count, f.Disclosure = new(figure.TallyOf(reply.Tally)), reply.Disclosure
	if reply.UnitCount != nil && !q.hasPeriods() {
		f.Beside = "with " + figure.Grouped(*reply.UnitCount) + " records that qualify"
	}
	if reply.Masked {
		return f
	}
	breakdown := q.drawnBreakdown(reply, by)
	if reply.Share != nil {
		f.AddShare("Share with "+q.titleOf(q.measures.share), breakdown, reply.Measures)
	}
	if reply.Rate != nil {
		f.AddRate("Rate of "+strings.TrimPrefix(q.titleOf(q.measures.events), "number of ")+" per 1,000 person-years", breakdown, reply.Measures)
	}
	hasBoxes := reply.Stats != nil && f.AddStats(q.statsTitle(stats, reply.Stats), breakdown, reply.Stats)
	if !hasBoxes && reply.Share == nil && reply.Rate == nil {
		f.AddBreakdown(breakdown)
	}
	return f
}

func (q *question) statsTitle(stats *statistics, found *kit.Stats) string {
	title := q.titleOf(stats.column)
	if stats.only != nil {
		title += " for " + found.For
	}
	if found.Unit != "" {
		title += " in " + found.Unit
	}
	return title
}

func (q *question) drawnBreakdown(reply kit.CountReply, by dimensions) (drawn figure.Breakdown) {
	if reply.Page == nil {
		return drawn
	}
	drawn.Offset, drawn.Total = reply.Offset, reply.Total
	for i, d := range by {
		dimension := figure.Dimension{Title: q.titleOf(d.column), Ordered: reply.By[i].Ordered}
		switch {
		case d.text == periodName && q.hasPeriods():
			dimension.Title = q.cohort.Every
			for i := range q.cohort.Per.Fixed {
				dimension.Periods = append(dimension.Periods, query.Label(d.label, query.BinValue(i+1)))
			}
		case query.IsCall(d.label, query.Year):
			dimension.Periods = everyYear(dimension.Ordered)
		}
		drawn.By = append(drawn.By, dimension)
	}
	for _, group := range reply.Groups {
		values := make([]any, len(by))
		for i, d := range by {
			if value, has := group.Values[d.text]; has {
				values[i] = value
			}
		}
		drawn.Groups = append(drawn.Groups, figure.Group{
			Values: values, Tally: figure.TallyOf(group.Tally), Percent: group.Percent, Stats: group.Stats, Measures: group.Measures,
		})
	}
	return drawn
}

// everyYear fills the gaps between ascending years. It is nil if a label is no year, or they span too many.
func everyYear(labels []string) (years []string) {
	const most = 240
	var numbers []int
	for _, label := range labels {
		year, err := strconv.Atoi(label)
		if err != nil {
			return nil
		}
		numbers = append(numbers, year)
	}
	if numbers == nil || slices.Max(numbers)-numbers[0] > most {
		return nil
	}
	for year := numbers[0]; year <= numbers[len(numbers)-1]; year++ {
		years = append(years, strconv.Itoa(year))
	}
	return years
}

// filterFigure draws a reply of _filter. Where counts are masked it does not begin with
// everybody, whose difference from the first step may be too small to tell.
func (q *question) filterFigure(ctx context.Context, reply kit.FilterReply) (*figure.Figure, error) {
	f := figure.New(reply.Description, reply.Warnings)
	f.Count, f.Disclosure = new(figure.TallyOf(reply.Tally)), reply.Disclosure
	if len(reply.Funnel) < 2 {
		return f, nil // one step only repeats the count
	}
	var steps []figure.Bar
	if !q.IsMasked() {
		everybody, err := q.Count(ctx, tools.Everybody)
		if err != nil {
			return nil, err
		}
		steps = append(steps, figure.Bar{Label: "All subjects", Tally: figure.TallyOf(everybody.Tally())})
	}
	for _, step := range reply.Funnel {
		if step.Without != nil {
			step.Step += " (without this step, " + figure.Grouped(*step.Without) + " in the end)"
		}
		steps = append(steps, figure.Bar{Label: step.Step, Tally: figure.TallyOf(step.Tally)})
	}
	f.AddFunnel(steps, !q.IsMasked())
	return f, nil
}
