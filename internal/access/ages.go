package access

import (
	"math"
	"time"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// Below the level phi, nothing tells apart those of 90 and over. An age is capped
// before it is used, and an early year of a PHI date reads as the earliest that may be shown.
// These rules rewrite expressions that have already been bound.

func (v *View) groupsOldest() bool { return v.Level < PHI && !v.policy.ShowAgesOver89 }

func limited(expr query.Expr, least, most int64) query.Expr {
	return query.Limited.Of(expr, query.Const{Value: query.IntegerValue(least)}, query.Const{Value: query.IntegerValue(most)})
}

// rewriteArgs replaces each argument of a call.
func rewriteArgs(of query.Call, replace func(query.Expr) query.Expr) query.Expr {
	args := make([]query.Expr, len(of.Args))
	for i, arg := range of.Args {
		args[i] = replace(arg)
	}
	of.Args = args
	return of
}

// capAges caps each stored age that an expression computes with. The tests in its conditions are capped already.
func (b *binder) capAges(expr query.Expr) query.Expr {
	applied, isCall := expr.(query.Call)
	switch {
	case !isCall && b.groupsOldest() && query.IsAge(expr):
		return limited(expr, -longestDays, longestDays)
	case !isCall:
		return expr
	}
	capped := rewriteArgs(applied, b.capAges)
	if bin, ok := query.BinOf(capped); ok && applied.Func == query.Bins && bin.Edges != nil {
		// Bins in days are a histogram's own, and are sized on the capped range.
		if oldestAmong(bin.Of) == longestYears && math.Max(-bin.Edges[0].Float()+1, bin.Edges[len(bin.Edges)-1].Float()) > longestYears {
			b.check(dividesOldest(applied.Args[0], "Give no edge above 90."))
		}
	}
	return capped
}

// capTest refuses a test that would divide those of 90 and over. One of a stored age then needs no cap.
func (b *binder) capTest(test query.Test) query.Test {
	if b.err != nil {
		return test
	}
	capped := b.capAges(test.Of)
	most := oldestAmong(capped)
	switch {
	case most > 0 && divides(test.Match, most):
		b.check(dividesOldest(test.Of, "End the range at 89 or below, or start it at 90 or below and leave it open."))
	case test.Low == nil && test.High == nil, oldest(capped) > 0:
	case !query.IsCall(capped, query.Capped) || divides(test.Match, longestDays):
		b.noteTested(capped)
	}
	if _, isField := test.Of.(query.Field); !isField {
		test.Of = capped
	}
	return test
}

// capSides caps the ages that a comparison reads.
func (b *binder) capSides(comparison query.Comparison) query.Comparison {
	comparison.Left, comparison.Right = b.capAges(comparison.Left), b.capAges(comparison.Right)
	b.noteTested(comparison.Left)
	b.noteTested(comparison.Right)
	return comparison
}

// capDate caps a stored age by which records are placed in time. An edge is made of capped ones already.
func (b *binder) capDate(date query.Expr) query.Expr {
	field, isField := date.(query.Field)
	if b.err != nil || !isField || !b.groupsOldest() || !query.IsAge(field) {
		return date
	}
	if b.mayBeOldest(field) {
		b.note(agesNote)
	}
	field.Cap = longestDays
	return field
}

// capEnd caps the ages from which a group works out its records' ends.
func (b *binder) capEnd(end query.Expr) query.Expr {
	if b.err != nil || end == nil {
		return end
	}
	capped := b.capAges(end)
	b.noteTested(capped)
	return capped
}

// divides reports whether a match could tell a size from a greater one, in either direction.
func divides(match query.Match, most float64) bool {
	low, high := match.Low, match.High
	return len(match.Values) > 0 ||
		low != nil && (low.Inclusive(1) > most || low.Inclusive(1) <= -most) ||
		high != nil && (high.Inclusive(-1) >= most || high.Inclusive(-1) < -most)
}

func dividesOldest(of query.Expr, advice string) error {
	return call.Deniedf("%s: without PHI access, ages of 90 and over are one group, and this would divide it. %s", nameOf(of), advice)
}

// oldest gives the value that stands for 90 and over, if an expression gives capped
// ages or capped spans in years. Otherwise it is 0.
func oldest(expr query.Expr) float64 {
	applied, _ := expr.(query.Call)
	switch {
	case applied.Func == nil:
	case applied.Func == query.Limited && query.IsAge(expr):
		return longestDays
	case applied.Func == query.Capped && query.IsCall(applied.Args[0], query.Years) && applied.Args[1].(query.Const).Value.Int == longestYears:
		return longestYears
	case query.IsCall(expr, query.Year, query.InYears) && oldest(applied.Args[0]) > 0:
		return longestYears
	case applied.Func.Chooses && len(applied.Args) == 1:
		return oldest(applied.Args[0])
	}
	return 0
}

// oldestAmong is [oldest], also through the functions that leave an age on its scale.
func oldestAmong(expr query.Expr) (most float64) {
	applied, isCall := expr.(query.Call)
	switch {
	case !isCall || oldest(expr) > 0:
		return oldest(expr)
	case query.IsCall(expr, query.Year, query.InYears):
		return min(oldestAmong(applied.Args[0]), longestYears)
	case applied.Func.Chooses || query.IsCall(expr, query.Abs, query.Floor, query.Mean, query.Median):
		for _, value := range applied.Values() {
			most = max(most, oldestAmong(value))
		}
	}
	return most
}

// output applies both rules to an expression whose values leave the warehouse.
func (b *binder) output(expr query.Expr) query.Expr {
	if b.err != nil || expr == nil {
		return expr
	}
	return b.capYears(b.capAges(expr))
}

// capYears raises each early year of a PHI date. It leaves conditions alone, which show no year.
func (b *binder) capYears(expr query.Expr) query.Expr {
	applied, isCall := expr.(query.Call)
	switch {
	case !isCall || !b.groupsOldest():
		return expr
	case !b.isPHIYear(expr):
		return rewriteArgs(applied, b.capYears)
	case !b.mayBeEarly(applied.Args[0]):
		return expr
	}
	end, err := b.DataEnd()
	b.check(err)
	return limited(expr, int64(end.Day.Year()-longestYears), math.MaxInt32)
}

func (b *binder) isPHIYear(expr query.Expr) bool {
	return query.IsCall(expr, query.Year) && query.Unwrap(expr).Kind() == query.Date && b.isPHIDate(query.Unwrap(expr))
}

// mayBeEarly reports whether some date could need raising. Most concepts have none from
// 90 years before today, and then the end of the data need not be worked out.
func (b *binder) mayBeEarly(dates query.Expr) bool {
	switch dates := dates.(type) {
	case query.Field:
		return b.anyoneHas(dates, query.Match{To: time.Date(b.today.Year()-longestYears, time.January, 0, 0, 0, 0, 0, time.UTC)})
	case query.Edge:
		start := dates.Group.Start
		return start == nil || dates.End || b.mayBeEarly(start)
	case query.Call:
		return !dates.Func.Chooses || len(dates.Args) > 1 || b.mayBeEarly(dates.Args[0])
	}
	return true
}

// anyoneHas reports whether a visible subject has such a value. It must not decide anything that the level agg is told.
func (b *binder) anyoneHas(field query.Field, match query.Match) bool {
	if b.data == nil {
		return true
	}
	field.Group = nil
	having := &query.Records{Collection: field.Concept.Collection, Where: query.Test{Of: field, Match: match}, Count: query.Count{Min: 1}}
	cells, err := b.measure(b.data.Quick, query.Breakdown{Subjects: true}, query.Has{Group: having})
	b.check(err)
	return err == nil && cells[0].Subjects > 0
}

// capOutputs applies the rules on ages to all that a bound plan shows.
func (b *binder) capOutputs(plan *query.Plan) {
	each := func(exprs []query.Expr) {
		for i, expr := range exprs {
			exprs[i] = b.output(expr)
		}
	}
	for _, breakdown := range plan.Breakdowns {
		each(breakdown.By)
		if breakdown.Summary != nil {
			breakdown.Summary.Of = b.output(breakdown.Summary.Of)
		}
	}
	if plan.Table != nil {
		each(plan.Table.Values)
		each(plan.Table.Numbers)
	}
}
