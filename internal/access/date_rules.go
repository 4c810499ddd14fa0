package access

import (
	"cmp"
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// These are the rules by which, below the level phi, an expression cannot set a PHI date
// against a day that the caller knows. Each asks only what a value is made from.

const inWholeYears = "This server measures between PHI dates only in whole years (CHIRON_MCP_PHI_SPANS), so "

// origins is zero where no rule applies: at the level phi, and once something has been refused.
func (b *binder) origins(exprs ...query.Expr) (from query.Origin) {
	for _, expr := range exprs {
		if b.Level < PHI && b.err == nil {
			from |= b.typeOf(expr).From
		}
	}
	return from
}

// checkDates applies the rules on dates to one node, and not to those below it.
func (b *binder) checkDates(node query.Node) {
	switch node := node.(type) {
	case query.Comparison:
		b.checkComparison(node)
		b.checkMeeting(0, node.Left, node.Right)
	case query.Test:
		if node.HasRange() {
			b.refuseMoved(node.Of, "tested by year")
		}
	case query.Edge:
		b.refuseMixed(node)
	case query.Call:
		b.checkCall(node)
	}
}

func (b *binder) checkCall(applied query.Call) {
	isPHI := b.origins(applied.Args[0]).Has(query.PHIDate)
	switch use := applied.Func.Dates; {
	case use == query.Keeps:
		b.refuseMixed(applied)
		b.checkMeeting(0, applied)
	case use == query.CutsToYear:
		b.refuseMoved(applied.Args[0], "shown, not even by year")
	case use == query.SpansYears:
		b.refuseMoved(applied.Args[0], "given to years")
		b.refuseMoved(applied.Args[1], "given to years")
	case !isPHI:
	case use == query.MovesByMonths:
		b.check(call.Deniedf("%s is PHI, and the lengths of months would give it away, so add_months cannot take it. Add days instead, as in d + 183.", nameOf(applied.Args[0])))
	case use == query.Moves && b.policy.SpansInYears:
		b.check(call.Deniedf("%sdays cannot be added to %s. Use years(a, b).", inWholeYears, nameOf(applied.Args[0])))
	case use == query.Counts && b.policy.SpansInYears:
		b.check(call.Deniedf("%sthe different days of %s cannot be counted. Count its years, or its records.", inWholeYears, nameOf(applied.Args[0])))
	}
}

func (b *binder) refuseMoved(expr query.Expr, use string) {
	if b.origins(expr).Has(query.MovedDate) {
		b.check(call.Deniedf("%s is a PHI date with days added, whose year would give the date away. So it cannot be %s. "+
			"It may meet other PHI dates: in days(a, b), a window or a comparison.", nameOf(expr), use))
	}
}

// refuseMixed refuses a choice between a PHI date and an open one.
func (b *binder) refuseMixed(expr query.Expr) {
	if from := b.origins(expr); from.Has(query.PHIDate) && from.Has(query.OpenDate) {
		b.check(call.Deniedf("%s is made from both a PHI date and one that is not, which would give the PHI date away. "+
			"Use only PHI dates or only others, or test the PHI date by whole years.%s", nameOf(expr), offerWholePeriods(expr)))
	}
}

// offerWholePeriods is the advice for a rate whose time is clipped to a period.
func offerWholePeriods(expr query.Expr) string {
	if slices.ContainsFunc(query.GroupsIn(expr), (*query.Records).IsPeriods) {
		return " A rate by year can take whole years as its time: days(period, end(period)) + 1."
	}
	return ""
}

// checkComparison lets a PHI date meet an open one only at the edge of a year.
func (b *binder) checkComparison(comparison query.Comparison) {
	phi, open, phiIsLeft := comparison.Left, comparison.Right, true
	if !b.origins(phi).Has(query.PHIDate) {
		phi, open, phiIsLeft = open, phi, false
	}
	if !b.origins(phi).Has(query.PHIDate) || b.origins(open).Has(query.PHIDate) {
		return
	}
	b.refuseMoved(phi, "set against a date that is not PHI")
	// These are phi <= 31 December and 31 December < phi. The other two need 1 January.
	offEdge := query.NotYearStart
	if (comparison.Op == query.AtMost) == phiIsLeft {
		offEdge = query.NotYearEnd
	}
	if comparison.Op == query.Equal || comparison.Op == query.Unequal || b.origins(open).Has(offEdge) {
		b.check(call.Deniedf("%s is PHI and %s is not, so this comparison could give the PHI date away. It may only be < or >= a 1 January, "+
			"or <= or > a 31 December. The start and the end of a yearly period are such days.", nameOf(phi), nameOf(open)))
	}
}

// checkEnds applies the rules to the ends of a group that sets them, or merges by them.
func (b *binder) checkEnds(group *query.Records) {
	start, end := query.Edge{Group: group}, query.Edge{Group: group, End: true}
	if group.Of != nil {
		b.refuseMixed(start)
	}
	if group.End != nil || group.MergeDays != nil {
		b.refuseMixed(end)
		b.checkMeeting(*cmp.Or(group.MergeDays, new(0)), end)
	}
	if group.MergeDays != nil && b.policy.SpansInYears && b.origins(end).Has(query.PHIDate) {
		b.check(call.Deniedf("%smerge_days cannot join the records of %s.", inWholeYears, group.Name))
	}
}

// checkAnchors refuses a window between a PHI date and an open one, unless its anchors are such
// that [binder.limitWindow] can make it safe by its offsets alone. It reports whether they need that.
func (b *binder) checkAnchors(window *query.Window, group *query.Records) (limit bool) {
	own := []query.Expr{window.Date}
	if window.Overlaps {
		own = append(own, query.Edge{Group: group, End: true})
		b.refuseMixed(own[1])
	}
	dates := slices.Concat(own, []query.Expr{window.Opens, window.Closes})
	b.checkMovedWindow(window, dates)
	from := b.origins(dates...)
	if !from.Has(query.PHIDate) || !from.Has(query.OpenDate) {
		return true
	}
	for _, date := range dates {
		b.refuseMoved(date, "set against a date that is not PHI")
	}
	switch onSpans := window.Overlaps || window.OverSpan(); {
	case onSpans && window.OverSpan() && window.Target.IsYears() && isZero(window.From) && isZero(window.To):
		return false
	case onSpans:
		b.check(call.Deniedf("Only one of %s and %s has PHI dates, so during or overlaps could give them away. "+
			"Without PHI access the anchor must then be period, with periods of a year and no from_days or to_days.", group.Name, window.Target.Name))
	case from.Has(query.ChosenDate):
		b.check(call.Deniedf("Only one of %s and %s is PHI, so this window could give that date away. The other must be a stored date, data_end or the edge "+
			"of a yearly period: not one that is written, moved or set by end.", nameOf(window.Date), nameOf(window.Opens)))
	}
	return true
}

func isZero(days *int) bool { return days != nil && *days == 0 }
