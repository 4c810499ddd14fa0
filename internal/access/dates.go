package access

import (
	"math"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// Below the level phi, a PHI date is known only by its year. The time between it
// and an open date, one that is not PHI or that the caller wrote, would give it away.

// A span between PHI dates is capped, so that it tells no age over 89.
const (
	longestYears = 90
	longestDays  = 32_872
)

// span refuses the time between a PHI date and an open one, and caps that between two PHI dates.
func (b *binder) span(span query.Call) query.Expr {
	phi, open := span.Args[0], span.Args[1]
	if !b.isPHIDate(phi) {
		phi, open = open, phi
	}
	switch {
	case b.err != nil || !b.isPHIDate(phi):
	case !b.isPHIDate(open):
		b.check(call.Deniedf("%s is PHI and %s is not, so the time between them would give the PHI date away. "+
			"Measure between two PHI dates, or test the date by whole years.%s", nameOf(phi), nameOf(open), offerWholePeriods(span)))
	case span.Func.Dates == query.SpansYears:
		return query.Capped.Of(span, query.Const{Value: query.IntegerValue(longestYears)})
	case b.policy.SpansInYears:
		b.check(call.Deniedf("This server gives the time between PHI dates only in whole years (CHIRON_MCP_PHI_SPANS). " +
			"Use years(a, b). Follow-up needs days, and so PHI access."))
	default:
		return b.capDays(span)
	}
	return span
}

// limitWindow applies the rules of spans to each end of a window.
func (b *binder) limitWindow(window *query.Window) {
	// Outward is -1 for the day on which the window opens, and 1 for that on which it closes.
	limit := func(days *int, anchor query.Expr, outward int) *int {
		own, other := b.isPHIDate(window.Date), b.isPHIDate(anchor)
		if days == nil || !own && !other {
			return days
		}
		switch reach := *days * outward; {
		case own && other && reach >= longestDays:
			return nil
		case own && other && reach < -longestDays:
			return new(-outward * math.MaxInt32) // no capped span lies there
		case own && other && !b.policy.SpansInYears, reach >= query.MaxDays: // that is how a cohort_def leaves an end open
		case outward < 0 && reach >= 0 && reach%365 == 0:
		case outward > 0 && (reach == -1 || reach > 0 && reach%365 == 0):
		case own && other:
			b.check(call.Deniedf("This server measures between PHI dates only in whole years (CHIRON_MCP_PHI_SPANS), so a window must open on " +
				"day 0 or a negative multiple of 365, and close on day -1 or a positive multiple. Either end may be left open."))
		default:
			b.check(call.Deniedf("Only one of %s and %s is PHI, so this window could give that date away. Without PHI access it must open on "+
				"day 0 or a negative multiple of 365, and close on day -1 or a positive multiple. Either end may be left open.", nameOf(window.Date), nameOf(anchor)))
		}
		return days
	}
	window.From, window.To = limit(window.From, window.Opens, -1), limit(window.To, window.Closes, 1)
}
