package memory

import (
	"math"
	"math/big"
	"sort"
	"strconv"

	"chiron-mcp/internal/query"
)

// A change turns one value into another.
type change func(query.Value) query.Value

// changes compiles what an expression does to each value of the one that [query.Unwrap] leads to.
func changes(expr query.Expr) change {
	if query.Unwrap(expr) == nil {
		return func(value query.Value) query.Value { return value }
	}
	own, inner := changeOf(expr.(query.Call)), changes(query.Unwrap(expr))
	return func(value query.Value) query.Value { return own(inner(value)) }
}

func changeOf(call query.Call) change {
	switch call.Func {
	case query.Year:
		return year
	case query.InYears:
		return inYears
	case query.Abs:
		return ofNumber(math.Abs)
	case query.Floor:
		return ofNumber(math.Floor)
	case query.Real:
		return realDate
	case query.Capped:
		most := call.Args[1].(query.Const).Value.Int
		return func(value query.Value) query.Value {
			value.Int = max(-most, min(value.Int, most))
			return value
		}
	case query.Limited:
		return limiter(call.Args[1].(query.Const).Value.Int, call.Args[2].(query.Const).Value.Int)
	case query.Bins:
		bin, _ := query.BinOf(call)
		return binner(bin)
	case query.Merged:
		return func(value query.Value) query.Value {
			if label, merged := call.Labels[value.Text]; merged && value.Kind == query.Text {
				return query.TextValue(label)
			}
			return value
		}
	}
	panic("memory: the function " + call.Func.Name + " is listed in functions, but has no code")
}

func limiter(least, most int64) change {
	return func(value query.Value) query.Value {
		switch {
		case value.Kind == query.Integer:
			value.Int = max(least, min(value.Int, most))
		case value.Kind != query.Float:
			return query.Value{}
		case value.IsFinite():
			value.Float = max(float64(least), min(value.Float, float64(most)))
		}
		return value
	}
}

func isNumberOrDate(kind query.Kind) bool { return kind.IsNumber() || kind == query.Date }

func ofNumber(f func(float64) float64) change {
	return func(value query.Value) query.Value {
		if x := finiteNumber(value); !math.IsNaN(x) {
			return query.FloatValue(f(x))
		}
		return query.Value{}
	}
}

func realDate(value query.Value) query.Value {
	if query.IsPlaceholder(value.Float) {
		return query.Value{}
	}
	return value
}

func year(value query.Value) query.Value {
	switch {
	case !isNumberOrDate(value.Kind):
		return query.Value{}
	case !value.IsFinite():
		return query.FloatValue(value.Float)
	case value.Kind != query.Date:
		return query.FloatValue(completedYears(value.Number()))
	}
	year := value.Time().Year()
	if year < 1 {
		year-- // the year before 1 is 1 BC
	}
	return query.FloatValue(float64(year))
}

// completedYears is [query.CompletedYears] for any size of number.
func completedYears(days float64) float64 {
	return math.Ceil((math.Floor(days)+1)/query.DaysPerYear) - 1
}

func inYears(value query.Value) query.Value {
	if !value.Kind.IsNumber() {
		return query.Value{}
	}
	return query.FloatValue(query.AgeInYears(value.Number()))
}

func binner(bin query.Bin) change {
	index, holdsOldest := byEdges(bin.Edges), bin.Width == nil && bin.HasOldest()
	if bin.Width != nil {
		index = byWidth(bin.Width.Rat())
	}
	return func(value query.Value) query.Value {
		switch {
		case holdsOldest && value == query.TextValue(query.OldestCategory):
			return query.BinValue(len(bin.Edges))
		case !isNumberOrDate(value.Kind):
			return value
		case !value.IsFinite():
			return query.TextValue(value.String())
		}
		return index(value)
	}
}

// exactlyHeld is the size below which a float holds every integer to 15 digits.
const exactlyHeld = 1e15

func byEdges(edges []query.Number) change {
	return func(value query.Value) query.Value {
		number := value.Number()
		return query.BinValue(sort.Search(len(edges), func(i int) bool {
			if value.Kind == query.Integer && math.Abs(number) >= exactlyHeld {
				return edges[i].Rat().Cmp(big.NewRat(value.Int, 1)) > 0
			}
			return edges[i].Float() > number
		}))
	}
}

func byWidth(width *big.Rat) change {
	size, _ := width.Float64()
	return func(value query.Value) query.Value {
		number := value.Number()
		if width.IsInt() {
			number = math.Floor(number)
			if math.Abs(number) < exactlyHeld && size < exactlyHeld {
				return query.BinValue(int(math.Floor(number / size)))
			}
		}
		exact := big.NewRat(value.Int, 1)
		if value.Kind != query.Integer {
			exact.SetString(strconv.FormatFloat(number, 'e', 14, 64))
		}
		exact.Quo(exact, width)
		return query.Value{Kind: query.BinIndex, Text: new(big.Int).Div(exact.Num(), exact.Denom()).String()}
	}
}
