package typed

import (
	"context"
	"math"
	"slices"
	"strconv"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

func (d dataset) count(ctx context.Context, r *tools.Request, arguments args.Document) (any, error) {
	q, err := d.readQuestion(ctx, r, d.Tools().Count.Input, arguments)
	if err != nil {
		return nil, err
	}
	by, err := q.readBy(ctx)
	if err != nil {
		return nil, err
	}
	stats, err := q.readStats(ctx)
	if err != nil {
		return nil, call.At("stats", err)
	}
	// The whole cohort and the groups each have a count, then their statistics, then their share and rate.
	breakdowns := slices.Concat([]query.Breakdown{q.breakdown(nil)}, stats.breakdowns(nil), q.measures.breakdowns(q.breakdown(nil)))
	const total = 0
	groups, statistics := len(breakdowns), len(stats.breakdowns(nil))
	if by != nil {
		breakdowns = slices.Concat(breakdowns, []query.Breakdown{q.breakdown(by)}, stats.breakdowns(by), q.measures.breakdowns(q.breakdown(by)))
	}
	frames, err := q.ask(ctx, breakdowns...)
	if err != nil {
		return nil, err
	}

	members := frames[total].Cells[0].Subjects
	reply := kit.CountReply{
		Tally: members.Tally(), Measures: q.measure(frames[total].Cells[0], frames[total+1+statistics:]),
		IsWholeDataset: q.cohort.IsEverybody(),
	}
	visible, err := q.visibleBeside(ctx, members)
	if err != nil {
		return nil, err
	}
	reply.Percent = percent(members, visible)
	reply.Description, reply.Criteria = q.describeCount(by, stats).finishAmong(visible)
	if stats != nil && !reply.Masked {
		reply.Stats = stats.overall(frames[total+1])
	}
	drawn := reply
	if by != nil && !reply.Masked {
		if frames[groups].Truncated {
			return nil, call.Limitedf("The breakdown has more than %d groups. Use bins, a coarser concept or a narrower cohort.", query.MaxCells)
		}
		ordered := by.ordered(frames[groups].Cells, q.args.Order)
		list := func(to *kit.CountReply, paging kit.Paging) {
			var cells []access.Cell
			cells, to.Page = tools.Page(ordered, paging)
			to.By, to.Groups = q.describeBy(by, frames[groups].Cells, cells), q.groupCounts(by, cells, members, frames[groups+1+statistics:])
			if stats != nil {
				stats.addTo(to.Groups, cells, frames[groups+1])
			}
		}
		list(&reply, q.args.Paging)
		drawn = reply
		if by.needsAll(reply.Page) {
			list(&drawn, kit.Paging{Limit: &reply.Total})
		}
	}
	r.Trace.Rows = 1
	if drawn.Page != nil {
		r.Trace.Rows = drawn.Count
	}
	reply.Warnings, reply.Loaded = q.allWarnings(), q.Loaded()
	reply.Disclosure = q.Disclose(by != nil && (!reply.Masked || q.IsStrict()) && frames[groups].Omitted, &reply.Warnings)
	drawn.Warnings, drawn.Disclosure = reply.Warnings, reply.Disclosure
	r.Figure = q.countFigure(drawn, by, stats)
	return reply, nil
}

// visibleBeside counts the subjects that the identity may see, unless they are the members.
func (q *question) visibleBeside(ctx context.Context, members access.Count) (access.Count, error) {
	if q.cohort.IsEverybody() && (q.cohort.Per == nil || q.hasPeriods()) {
		return members, nil
	}
	return q.Count(ctx, tools.Everybody)
}

// percent is nil where either count is masked. Counts with noise could pass 100.
func percent(part, whole access.Count) *float64 {
	n, known := part.Number()
	of, _ := whole.Number()
	if !known || of == 0 {
		return nil
	}
	return rounded(min(100*float64(n)/float64(of), 100))
}

// rounded rounds a statistic to six significant digits. One that does not exist is nil.
func rounded(x float64) *float64 {
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return nil
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'e', 5, 64), 64)
	return &rounded
}
