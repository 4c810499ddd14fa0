package typed

import (
	"cmp"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/study"
)

// measures is the arguments `share` and `rate`, read. A column that was not asked for has no expression.
type measures struct {
	share, events, days column
}

// readMeasures must come before the question is lowered, since what they name need not hold.
func (q *question) readMeasures() (err error) {
	defer q.enter(scope{excuses: true})()
	q.choosing = false
	if strings.TrimSpace(q.args.Share) != "" {
		if q.measures.share, err = q.readAs(q.args.Share, q.conditionColumn); err != nil {
			return call.At("share", err)
		}
	}
	if q.args.Rate == nil {
		return nil
	}
	if err := access.SubjectLevel(q.Identity); err != nil {
		return call.At("rate", err)
	}
	var errEvents, errDays error
	q.measures.events, errEvents = q.readAs(q.args.Rate.Events, q.singleNumber)
	q.measures.days, errDays = q.readAs(q.args.Rate.Days, q.singleNumber)
	if errDays == nil && query.IsCall(q.measures.days.expr, query.Years) {
		errDays = call.Invalidf("it is in years, and would be read as days. Write days(from, to); the reply gives person-years.")
	}
	return cmp.Or(call.At("rate.events", errEvents), call.At("rate.days", errDays))
}

func (q *question) singleNumber(term query.Syntax) (column, error) {
	c, err := q.operand(term)
	switch {
	case err != nil:
		return column{}, err
	case !isNumber(c.expr) || query.IsAge(c.expr):
		return column{}, term.Refuse("%s is not a number. Events are usually count(g), and days are days(from, to).%s", term, q.offerIf(term, c))
	case q.runsOver(c.expr) != query.Source{}:
		return column{}, term.Refuse("%s has a value for each of several records. Add them up with sum(%[1]s), or use per.", term)
	}
	q.computesWith(c)
	return c, nil
}

// breakdowns asks for the share and the rate of each cell of another breakdown.
func (m measures) breakdowns(cells query.Breakdown) (asked []query.Breakdown) {
	if m.share.expr != nil {
		split := cells
		split.By, split.Records, split.Limit = append(slices.Clip(cells.By), m.share.expr), nil, 2*query.MaxCells
		asked = append(asked, split)
	}
	if m.events.expr != nil {
		// Of several values, as of ties on a picked day, the mean counts.
		events, days := query.Mean.Of(m.events.expr), query.Mean.Of(m.days.expr)
		atRisk := query.Holds{Pred: query.And{present(events), query.Test{Of: days, Match: query.Match{Low: &query.Bound{}}}}}
		for _, part := range []query.Expr{events, days} {
			asked = append(asked, query.Breakdown{By: cells.By, Limit: cells.Limit, Summary: &query.Summarize{Of: query.If.Of(atRisk, part), Count: true, Mean: true}})
		}
	}
	return asked
}

// measure gives the figures of one cell, from the answers to [measures.breakdowns].
func (q *question) measure(cell access.Cell, frames []access.Frame) (figures kit.Measures) {
	if cell.Subjects.Masked() {
		return figures
	}
	if q.cohort.Per != nil && !q.IsStrict() {
		figures.UnitCount = cell.Units.Tally().SubjectCount
	}
	if q.measures.share.expr != nil {
		figures.Share, frames = q.share(cell, frames[0]), frames[1:]
	}
	if q.measures.events.expr != nil {
		figures.Rate = rateOf(sumAt(frames[0], cell), sumAt(frames[1], cell))
		q.warnOfUnrated(cell, frames[0])
	}
	return figures
}

func (q *question) share(cell access.Cell, split access.Frame) *kit.Share {
	part := func(holds bool) *access.Cell {
		return split.At(append(slices.Clip(cell.Labels), query.BooleanValue(holds)))
	}
	// In one period, each subject is one unit.
	ofUnits := q.cohort.Per != nil && (!q.hasPeriods() || len(cell.Labels) == 0)
	count, whole := q.Share(cell, part(true), part(false), ofUnits)
	share := &kit.Share{Count: count.Tally().SubjectCount, Of: whole.Tally().SubjectCount, Masked: count.Masked()}
	if !share.Masked && *share.Of > 0 {
		low, high := study.Wilson(*share.Count, *share.Of)
		share.Percent, share.Low, share.High = percent(count, whole), rounded(100*low), rounded(100*high)
	}
	return share
}

// warnOfUnrated counts those of the whole cohort who add nothing to its rate. In periods, that is how one who is not yet at risk is left out.
func (q *question) warnOfUnrated(cell access.Cell, summed access.Frame) {
	if len(cell.Labels) > 0 || q.hasPeriods() {
		return
	}
	asked, of := cell.Subjects, "subjects"
	if q.cohort.Per != nil {
		asked, of = cell.Units, "records"
	}
	all, _ := asked.Number()
	var rated int64
	if found := summed.At(nil); found != nil {
		rated, _ = found.Summary.Values.Number()
	}
	if rated < all {
		q.warn("The rate leaves out %d of the %d %s, whose events or days have no value, or whose days are negative.\n"+
			"To keep them, supply the date that they lack with coalesce, such as a last contact.", all-rated, all, of)
	}
}

func sumAt(frame access.Frame, cell access.Cell) float64 {
	found := frame.At(cell.Labels)
	if found == nil || found.Summary.Sum == nil {
		return 0
	}
	return *found.Summary.Sum
}

func rateOf(events, days float64) *kit.Rate {
	found := study.RateOf(events, days)
	return &kit.Rate{
		Events: events, PersonYears: *cmp.Or(rounded(found.PersonYears), new(0.0)),
		Per1000: rounded(found.Per1000), Low: rounded(found.Low), High: rounded(found.High),
	}
}
