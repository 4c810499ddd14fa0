package access

import (
	"time"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// Below the level phi, the days from a PHI date to an open one would give the first away. Follow-up
// needs such an end, so it gets the whole years that fit, which a window on that date may tell too.

const daysInWholeYear = 365

// StopsInWholeYears reports whether [View.Bind] rounds a stop down to a multiple of 365 days.
func (v *View) StopsInWholeYears(stop query.Stop) bool {
	b := v.binder()
	return b.isPHIDate(stop.Start) && !b.isPHIDate(stop.End)
}

// stop gives the days from the start of follow-up to one of its ends.
func (b *binder) stop(stop query.Stop) query.Expr {
	if b.policy.SpansInYears || !b.StopsInWholeYears(stop) {
		return b.shown(query.Days.Of(stop.Start, stop.End))
	}
	start := b.exact(stop.Start)
	b.checkOpenEnd(stop.End)
	if b.typeOf(start).From.Has(query.MovedDate) {
		b.check(call.Deniedf("start is a PHI date with days added, and the time from that to %s would give the date away. "+
			"Start on the date itself, or end on a PHI date that everybody has, such as the last visit.", query.Title(stop.End)))
	}
	days := query.Capped.Of(query.Days.Of(start, stop.End), query.Const{Value: query.IntegerValue(longestDays)})
	year := query.Const{Value: query.IntegerValue(daysInWholeYear)}
	return query.Multiply.Of(query.Floor.Of(query.Divide.Of(days, year)), year)
}

// checkOpenEnd refuses all but data_end and a 31 December. With a free choice of ends, whole years would tell the day.
func (b *binder) checkOpenEnd(end query.Expr) {
	if written, isConst := end.(query.Const); isConst && end.Kind() == query.Date {
		day := written.Value.Time()
		if day.Month() == time.December && day.Day() == 31 {
			return
		}
		dataEnd, err := b.DataEnd()
		b.check(err)
		if day.Equal(dataEnd.Day) {
			return
		}
	}
	b.check(call.Deniedf("start is PHI and the end %s is not, so the time between them would give the PHI date away. "+
		"End on data_end, on a 31 December such as 2024-12-31, or on another PHI date.", query.Title(end)))
}
