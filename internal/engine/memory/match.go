package memory

import (
	"math"
	"math/big"

	"chiron-mcp/internal/query"
)

// verdicts tests each of an expression's values.
func (r *run) verdicts(values *dictionary, expr query.Expr, match *query.Match) verdicts {
	passes := matcher(expr, match)
	v := newVerdicts(values.size(), func(code int) bool { return passes(values.value(code)) })
	if searchesText(match) {
		r.search(values, match, v, 1)
	}
	if len(match.ExceptRanges) > 0 {
		r.search(values, &query.Match{Ranges: match.ExceptRanges}, v, 0)
	}
	return v
}

// matcher compiles all of a match but its searches of text.
func matcher(expr query.Expr, match *query.Match) func(query.Value) bool {
	listed := make(map[string]bool, len(match.Values))
	for _, value := range match.Values {
		listed[value] = true
	}
	bin, isBin := query.BinOf(expr)
	onlyTextIsListed, hasRange, within := query.HasCategories(expr), match.HasRange(), boundsOf(match)
	labels := map[string]bool{} // by index
	if isBin && len(listed) > 0 {
		for i, label := range bin.Labels() {
			labels[query.BinValue(i).Text] = listed[label]
		}
	}
	return func(value query.Value) bool {
		switch {
		case value.Kind == query.None:
			return match.Missing
		case match.Present:
			return true
		case value.Kind == query.Text:
			return listed[value.Text]
		case value.Kind == query.BinIndex:
			return labels[value.Text]
		}
		return hasRange && within.holdValue(value) || match.NaN && math.IsNaN(value.Float) ||
			len(listed) > 0 && !onlyTextIsListed && listed[value.String()]
	}
}

// numberMatcher is [matcher] for a [number], and for a match that lists no values.
func (r *run) numberMatcher(kind query.Kind, match *query.Match) func(float64) bool {
	hasRange, within := match.HasRange(), boundsOf(match)
	return func(x float64) bool {
		switch {
		case math.IsNaN(x):
			return match.Missing
		case match.Present || !hasRange:
			return match.Present
		case kind == query.Integer:
			return within.holdInteger(r.integer(x))
		}
		return within.hold(x)
	}
}

// bounds are a match's range. Integers are compared as integers, which is exact.
type bounds struct {
	low, high   float64
	first, last int64
	hasIntegers bool
}

func (b *bounds) hold(x float64) bool { return b.low <= x && x <= b.high }

func (b *bounds) holdInteger(n int64) bool { return b.hasIntegers && b.first <= n && n <= b.last }

func (b *bounds) holdValue(value query.Value) bool {
	if value.Kind == query.Integer {
		return b.holdInteger(value.Int)
	}
	return b.hold(value.Float)
}

func boundsOf(match *query.Match) *bounds {
	low, high := math.Inf(-1), math.Inf(1)
	least, greatest := big.NewInt(math.MinInt64), big.NewInt(math.MaxInt64)
	if !match.From.IsZero() {
		low = float64(query.DayOf(match.From))
	}
	if !match.To.IsZero() {
		high = float64(query.DayOf(match.To))
	}
	if bound := match.Low; bound != nil {
		low = bound.Inclusive(1)
		if bound.Least().Cmp(least) > 0 {
			least = bound.Least()
		}
	}
	if bound := match.High; bound != nil {
		high = bound.Inclusive(-1)
		if bound.Greatest().Cmp(greatest) < 0 {
			greatest = bound.Greatest()
		}
	}
	return &bounds{low, high, least.Int64(), greatest.Int64(), least.Cmp(greatest) <= 0}
}
