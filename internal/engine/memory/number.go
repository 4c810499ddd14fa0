package memory

import (
	"math"
	"slices"

	"chiron-mcp/internal/query"
)

// A number is a compiled expression that gives one finite number or date, or NaN for none.
type number func(c *cursor, hand record) float64

func finiteNumber(value query.Value) float64 {
	if !isNumberOrDate(value.Kind) || !value.IsFinite() {
		return math.NaN()
	}
	return value.Number()
}

// operators has the arithmetic of the functions that take one number from each side.
var operators = map[*query.Func]func(a, b float64) float64{
	query.Add:          query.Plus,
	query.Subtract:     func(a, b float64) float64 { return query.Plus(a, -b) },
	query.Multiply:     query.Times,
	query.Divide:       query.Quotient,
	query.AddDays:      query.PlusDays,
	query.SubtractDays: func(day, n float64) float64 { return query.PlusDays(day, -math.Floor(n)) },
	query.AddMonths:    query.PlusMonths,
}

// number is nil for an expression that may give several values, or values of another kind.
func (r *run) number(expr query.Expr, hand query.Source) number {
	if !r.isOneNumber(expr, hand) {
		return nil
	}
	if source, runs := runsOver(expr, hand); runs {
		only, one := r.focusOf(source.Group).number, r.number(expr, source)
		return func(c *cursor, _ record) float64 { return one(c, c.kept[only].listed[0]) }
	}
	if _, isField := query.FieldOf(expr); isField {
		in := r.instants(expr)
		return func(_ *cursor, hand record) float64 { return in.at(hand.row()) }
	}
	switch expr := expr.(type) {
	case query.Const:
		constant := finiteNumber(expr.Value)
		return func(*cursor, record) float64 { return constant }
	case query.Edge:
		if expr.End {
			return func(_ *cursor, hand record) float64 { return hand.end }
		}
		return func(_ *cursor, hand record) float64 { return hand.start }
	case query.Call:
		return r.call(expr, hand)
	}
	return nil
}

// isOneNumber reports whether an expression can be a [number].
func (r *run) isOneNumber(expr query.Expr, hand query.Source) bool {
	if !isNumberOrDate(expr.Kind()) {
		return false
	}
	if source, runs := runsOver(expr, hand); runs {
		f := r.focusOf(source.Group)
		// The index group keeps all of a day's records. Any other focus keeps just one.
		return f != nil && (r.index == nil || f != r.index.focus) && r.isOneNumber(expr, source)
	}
	if _, isField := query.FieldOf(expr); isField {
		return r.view(expr).column.starts == nil
	}
	call, _ := expr.(query.Call)
	switch call.Func {
	case query.Real:
		return r.isOneNumber(call.Args[0], hand)
	case query.Coalesce, query.If:
		return !slices.ContainsFunc(call.Values(), func(arg query.Expr) bool { return !r.isOneNumber(arg, call.Over) })
	default:
		return call.Func == nil || !call.Func.PerValue
	}
}

func (r *run) call(call query.Call, hand query.Source) number {
	switch call.Func {
	case query.Real:
		stored := r.number(call.Args[0], hand)
		return func(c *cursor, hand record) float64 {
			if day := stored(c, hand); !query.IsPlaceholder(day) {
				return day
			}
			return math.NaN()
		}
	case query.Coalesce, query.If:
		return r.chosenNumber(call)
	case query.RecordCount:
		return r.recordCount(call.Args[0].(query.Each).Source)
	case query.CountDistinct:
		return r.once(call, r.countDistinct(call.Args[0]))
	case query.Median:
		return r.once(call, r.median(call.Args[0]))
	case query.Min, query.Max, query.Mean, query.Sum:
		return r.once(call, r.aggregate(call))
	case query.Days, query.Years, query.DaysToNext:
		return r.span(call)
	}
	operate := operators[call.Func]
	left, right := r.operand(call.Args[0], call.Over), r.operand(call.Args[1], call.Over)
	return func(c *cursor, hand record) float64 {
		a := left(c, hand)
		if math.IsNaN(a) {
			return a
		}
		b := right(c, hand)
		if math.IsNaN(b) {
			return b
		}
		return operate(a, b)
	}
}

func (r *run) chosenNumber(call query.Call) number {
	var options []number
	for _, option := range call.Values() {
		options = append(options, r.number(option, call.Over))
	}
	tried := r.tried(call)
	return func(c *cursor, hand record) float64 {
		for s := tried(c); s.low < s.high; s.low++ {
			if x := options[s.low](c, hand); !math.IsNaN(x) {
				return x
			}
		}
		return math.NaN()
	}
}

// once keeps an aggregate from being worked out for each record of a loop that it does not depend on.
func (r *run) once(call query.Call, work number) number {
	reads, number := r.readsOf(call), r.newMemo()
	return func(c *cursor, _ record) float64 {
		m := &c.memos[number]
		if visit := c.visit(reads); m.visit != visit {
			m.visit, m.number = visit, work(c, record{})
		}
		return m.number
	}
}

// operand takes one number from a side of an operator: the mean of several numbers, or the earliest date.
func (r *run) operand(expr query.Expr, hand query.Source) number {
	if one := r.number(expr, hand); one != nil {
		return one
	}
	if expr.Kind() == query.Date || query.IsAge(expr) {
		extremes := r.extremes(expr, hand)
		return func(c *cursor, hand record) float64 {
			all := extremes(c, hand)
			return all.orNone(all.least)
		}
	}
	total := r.totaler(expr, hand)
	return func(c *cursor, hand record) float64 {
		all := total(c, hand)
		if all.n > 1 {
			return all.share(all.n)
		}
		return all.orNone(all.least)
	}
}

// earliest is the first day that an expression gives.
func (r *run) earliest(expr query.Expr, hand query.Source) number {
	first := r.operand(expr, hand)
	return func(c *cursor, hand record) float64 { return math.Floor(first(c, hand)) }
}

func (r *run) recordCount(source query.Source) number {
	if source.Group == nil {
		t := r.table(source.Collection)
		return func(c *cursor, _ record) float64 {
			low, high := t.rowsOf(c.subject)
			return float64(high - low)
		}
	}
	g := r.group(source.Group)
	return r.once(query.RecordCount.Of(query.Each{Source: source}), func(c *cursor, _ record) float64 { return float64(g.of(c).size()) })
}

func (r *run) countDistinct(expr query.Expr) number {
	if _, isField := query.FieldOf(expr); !isField {
		distinct := r.distinctValues(expr)
		return func(c *cursor, _ record) float64 { return float64(len(distinct(c))) }
	}
	v := r.view(expr).counting()
	read := r.codesOf(expr, v)
	return func(c *cursor, _ record) float64 { return float64(len(c.distinct(read(c), v.values))) }
}

func (r *run) median(expr query.Expr) number {
	read := r.values(expr, query.Source{})
	return func(c *cursor, hand record) float64 {
		values := read.of(c, hand)
		numbers := c.numbers[:0]
		for _, value := range values {
			if x := finiteNumber(value); !math.IsNaN(x) {
				numbers = append(numbers, x)
			}
		}
		slices.Sort(numbers)
		c.numbers = numbers
		switch n := len(numbers); {
		case n == 0:
			return math.NaN()
		case n%2 == 1:
			return numbers[n/2]
		}
		middle := totalsOf(numbers[len(numbers)/2-1])
		middle.add(numbers[len(numbers)/2])
		return middle.share(2)
	}
}

func (r *run) aggregate(call query.Call) number {
	if len(call.Args) == 1 && (call.Func == query.Mean || call.Func == query.Sum) && r.isOneNumber(call.Args[0], query.Source{}) {
		one := r.number(call.Args[0], query.Source{})
		return func(c *cursor, hand record) float64 {
			x := one(c, hand)
			return query.Round(x+0, x) // adding turns -0 into 0
		}
	}
	compile := r.totaler
	if call.Func == query.Min || call.Func == query.Max {
		compile = r.extremes
	}
	var parts []totaler
	for _, arg := range call.Args {
		parts = append(parts, compile(arg, query.Source{}))
	}
	return func(c *cursor, hand record) float64 {
		all := parts[0](c, hand)
		for _, part := range parts[1:] {
			all.merge(part(c, hand))
		}
		switch call.Func {
		case query.Min:
			return all.orNone(all.least)
		case query.Max:
			return all.orNone(all.greatest)
		case query.Mean:
			r.checked(all.sum.value())
			return all.share(all.n)
		}
		r.checked(all.sum.value())
		return all.share(1)
	}
}

func (r *run) span(span query.Call) number {
	earliestFrom, ofDates := r.earliest(span.Args[0], span.Over), span.Args[0].Kind() == query.Date
	if span.Func == query.DaysToNext {
		return r.daysToNext(earliestFrom, span.Args[1])
	}
	earliestTo := r.earliest(span.Args[1], span.Over)
	return func(c *cursor, hand record) float64 {
		from, to := earliestFrom(c, hand), earliestTo(c, hand)
		switch size := to - from; {
		case math.IsNaN(size) || span.Func == query.Days:
			return size
		case ofDates:
			return float64(query.YearsBetween(query.DateValue(from).Time(), query.DateValue(to).Time()))
		default:
			return math.Copysign(completedYears(math.Abs(size)), size)
		}
	}
}

func (r *run) daysToNext(earliestFrom number, to query.Expr) number {
	read := r.values(to, query.Source{})
	return func(c *cursor, hand record) float64 {
		from := earliestFrom(c, hand)
		var later totals
		for _, value := range read.of(c, hand) {
			if day := math.Floor(finiteNumber(value)); day >= from {
				later.add(day)
			}
		}
		return later.orNone(later.least - from)
	}
}
