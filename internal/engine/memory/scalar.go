package memory

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"chiron-mcp/internal/query"
)

// A scalar is a compiled expression that gives the cursor's subject at most one value.
type scalar func(*cursor) query.Value

func (r *run) scalar(expr query.Expr) scalar {
	switch expr := expr.(type) {
	case query.Holds:
		holds := r.holds(expr.Pred)
		return func(c *cursor) query.Value { return query.BooleanValue(holds.meets(c, c.subject)) }
	case query.Const:
		return func(*cursor) query.Value { return expr.Value }
	case query.Call:
		return r.call(expr)
	}
	panic(fmt.Sprintf("memory: a %T is not one value", expr))
}

func (r *run) call(call query.Call) scalar {
	switch call.Func {
	case query.RecordCount:
		rows := r.rowsIn(call.Args[0].(query.Each).Source)
		return func(c *cursor) query.Value { return query.IntegerValue(int64(len(rows(c)))) }
	case query.Min, query.Max, query.Mean, query.Sum:
		return r.aggregate(call)
	case query.Days, query.Years, query.DaysToNext:
		return r.span(call)
	}
	change, inner := changeOf(call), r.scalar(call.Args[0])
	return func(c *cursor) query.Value { return change(inner(c)) }
}

// codesOf compiles the reading of a field's values for one subject, repeats included.
// The codes are valid until the next reading.
func (r *run) codesOf(expr query.Expr) (*view, func(*cursor) []uint32) {
	field, _ := query.FieldOf(expr)
	v, rows := r.view(expr), r.rowsIn(field.Source())
	return v, func(c *cursor) []uint32 {
		own := rows(c)
		codes := c.codes[:0]
		for _, row := range own {
			codes = v.appendCodes(codes, row)
		}
		c.codes = codes
		return codes
	}
}

// distinct sorts codes of a dictionary, and drops the repeats. Where the dictionary
// is small beside their number, marking them in a set is quicker than comparing them.
func (c *cursor) distinct(codes []uint32, of *dictionary) []uint32 {
	words := wordsFor(of.size())
	switch {
	case len(codes) < 2:
		return codes
	case words > 4*len(codes):
		slices.Sort(codes)
		return slices.Compact(codes)
	}
	c.marked = append(c.marked[:0], make(set, words)...)
	for _, code := range codes {
		c.marked.add(int(code))
	}
	return c.marked.appendRange(codes[:0], 0, of.size())
}

func (r *run) aggregate(a query.Call) scalar {
	of := a.Args[0]
	isExtreme := a.Func == query.Min || a.Func == query.Max
	if _, ok := query.FieldOf(of); !ok {
		inner := r.scalar(of)
		return func(c *cursor) query.Value {
			value := inner(c)
			if isExtreme || value.Kind == query.None {
				return value
			}
			return query.FloatValue(value.Number())
		}
	}
	v, read := r.codesOf(of)
	numbers := v.numbers()
	return func(c *cursor) query.Value {
		codes := slices.DeleteFunc(read(c), func(code uint32) bool { return math.IsNaN(numbers[code]) })
		switch {
		case len(codes) == 0:
			return query.Value{}
		case a.Func == query.Min:
			return v.values.value(int(slices.Min(codes)))
		case a.Func == query.Max:
			return v.values.value(int(slices.Max(codes)))
		}
		var total sum
		for _, code := range codes {
			total.add(numbers[code])
		}
		result := r.checked(total.value())
		if a.Func == query.Mean {
			result /= float64(len(codes))
		}
		return query.FloatValue(toFifteenDigits(result))
	}
}

func toFifteenDigits(x float64) float64 {
	if x == math.Trunc(x) && math.Abs(x) < exactlyHeld {
		return x
	}
	var room [32]byte
	rounded, _ := strconv.ParseFloat(string(strconv.AppendFloat(room[:0], x, 'e', 14, 64)), 64)
	return rounded
}

// earliest compiles the reading of an expression's first finite day that is not before another. It is NaN if there is none.
func (r *run) earliest(expr query.Expr) func(c *cursor, notBefore float64) float64 {
	if _, ok := query.FieldOf(expr); !ok {
		inner := r.scalar(expr)
		return func(c *cursor, notBefore float64) float64 {
			if value := inner(c); value.Kind != query.None && math.Floor(value.Number()) >= notBefore {
				return math.Floor(value.Number())
			}
			return math.NaN()
		}
	}
	v, read := r.codesOf(expr)
	numbers := v.numbers()
	return func(c *cursor, notBefore float64) float64 {
		first := math.NaN()
		for _, code := range read(c) {
			if day := math.Floor(numbers[code]); day >= notBefore && (math.IsNaN(first) || day < first) {
				first = day
			}
		}
		return first
	}
}

func (r *run) span(span query.Call) scalar {
	earliestFrom, earliestTo, ofDates := r.earliest(span.Args[0]), r.earliest(span.Args[1]), span.Args[0].Kind() == query.Date
	return func(c *cursor) query.Value {
		from, notBefore := earliestFrom(c, math.Inf(-1)), math.Inf(-1)
		if span.Func == query.DaysToNext {
			notBefore = from
		}
		to := earliestTo(c, notBefore)
		size := to - from
		switch {
		case math.IsNaN(size):
			return query.Value{}
		case span.Func == query.Years && ofDates:
			size = float64(query.YearsBetween(query.DateValue(from).Time(), query.DateValue(to).Time()))
		case span.Func == query.Years:
			size = math.Copysign(completedYears(math.Abs(size)), size)
		}
		if math.Abs(size) >= exactlyHeld {
			r.decline()
		}
		return query.IntegerValue(int64(size))
	}
}
