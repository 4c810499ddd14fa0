package typed_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"chiron-mcp/internal/demo/synthetic"
)

// expression is a column that may compute, and what it means.
type expression struct {
	text string
	// over names the source whose records it runs over. It is empty for a single one.
	over string
	// names are the groups that stand in it as conditions, or are counted.
	names []string
	// at gives its values at one record of over.
	at func(place) []any
}

// place is where an expression is worked out.
type place struct {
	evaluator
	subject synthetic.Subject
	record  event
	// real says that placeholders are no values here.
	real bool
}

// all gives the values at every record.
func (x expression) all(p place) (values []any) {
	if x.over == "" {
		return x.at(p)
	}
	for _, p.record = range p.events(x.over, p.subject) {
		values = append(values, x.at(p)...)
	}
	return values
}

func (x expression) values(e evaluator, subject synthetic.Subject) []any {
	return x.all(place{evaluator: e, subject: subject})
}

func (x expression) real(e evaluator, subject synthetic.Subject) []any {
	return x.all(place{evaluator: e, subject: subject, real: true})
}

func (x expression) holds(e evaluator, subject synthetic.Subject) bool {
	return slices.Contains(x.values(e, subject), any(true))
}

func constant(text string, value any) expression {
	return expression{text: text, at: func(place) []any { return []any{value} }}
}

// apply works record by record, if an argument runs over records. The format has a %s for each argument.
func apply(format string, function func(...[]any) []any, arguments ...expression) (x expression) {
	var texts []any
	for _, argument := range arguments {
		texts = append(texts, argument.text)
		x.over = cmp.Or(x.over, argument.over)
		x.names = append(x.names, argument.names...)
	}
	x.text = fmt.Sprintf(format, texts...)
	x.at = func(p place) []any {
		var values [][]any
		for _, argument := range arguments {
			values = append(values, argument.at(p))
		}
		return function(values...)
	}
	return x
}

// whole makes a single argument of all of an expression's values.
func (x expression) whole() expression {
	return expression{text: x.text, names: x.names, at: x.all}
}

// measured makes an argument in which a placeholder is no value.
func (x expression) measured() expression {
	at := x.at
	x.at = func(p place) []any {
		p.real = true
		return at(p)
	}
	return x
}

// twelveDigits rounds a result to twelve digits of a scale.
func twelveDigits(value, scale float64) float64 {
	if scale == 0 || value == math.Trunc(value) {
		return value + 0
	}
	digits := 11 - int(math.Floor(math.Log10(math.Abs(scale))))
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'f', digits, 64), 64)
	return rounded
}

func largest(values []any) (scale float64) {
	for _, value := range values {
		scale = max(scale, math.Abs(value.(float64)))
	}
	return scale
}

func meanOf(values []any) float64 {
	return twelveDigits(total(values)/float64(len(values)), largest(values))
}

func arithmetic(sign string, a, b expression) expression {
	return apply("(%s "+sign+" %s)", func(sides ...[]any) []any {
		if len(sides[0]) == 0 || len(sides[1]) == 0 {
			return nil
		}
		x, y := meanOf(sides[0]), meanOf(sides[1])
		scale := largest([]any{x, y})
		switch {
		case sign == "+":
			return []any{twelveDigits(x+y, scale)}
		case sign == "-":
			return []any{twelveDigits(x-y, scale)}
		case sign == "*":
			return []any{twelveDigits(x*y, x*y)}
		case y == 0:
			return nil
		}
		return []any{twelveDigits(x/y, x/y)}
	}, a, b)
}

// moved applies a function to the earliest of some dates.
func moved(format string, date expression, move func(time.Time) time.Time) expression {
	return apply(format, func(of ...[]any) []any {
		if day, dated := earliest(of[0]); dated {
			return []any{move(day)}
		}
		return nil
	}, date.measured())
}

func addDays(date expression, days int) expression {
	format := strings.Replace(fmt.Sprintf("(%%s + %d)", days), "+ -", "- ", 1)
	return moved(format, date, func(day time.Time) time.Time { return day.AddDate(0, 0, days) })
}

func addComputedDays(date, days expression) expression {
	return apply("(%s + %s)", func(sides ...[]any) []any {
		day, dated := earliest(sides[0])
		if !dated || len(sides[1]) == 0 {
			return nil
		}
		return []any{day.AddDate(0, 0, int(math.Floor(meanOf(sides[1]))))}
	}, date.measured(), days)
}

func addMonths(date expression, months int) expression {
	return moved(fmt.Sprintf("add_months(%%s, %d)", months), date, func(day time.Time) time.Time {
		later := day.AddDate(0, months, 0)
		if later.Day() != day.Day() {
			return later.AddDate(0, 0, 1-later.Day())
		}
		return later
	})
}

func each(format string, of expression, function func(any) any) expression {
	return apply(format, func(arguments ...[]any) (values []any) {
		for _, value := range arguments[0] {
			values = append(values, function(value))
		}
		return values
	}, of)
}

func coalesce(a, b expression) expression {
	return apply("coalesce(%s, %s)", func(of ...[]any) []any {
		if len(of[0]) > 0 {
			return of[0]
		}
		return of[1]
	}, a, b)
}

// choice is if. It has one branch or two.
func choice(condition expression, branches ...expression) expression {
	return apply("if(%s"+strings.Repeat(", %s", len(branches))+")", func(of ...[]any) []any {
		if slices.Contains(of[0], any(true)) {
			return of[1]
		}
		return slices.Concat(of[2:]...)
	}, append([]expression{condition}, branches...)...)
}

func aggregate(name string, arguments ...expression) expression {
	var wholes []expression
	for _, argument := range arguments {
		wholes = append(wholes, argument.whole())
	}
	return apply(name+"(%s"+strings.Repeat(", %s", len(arguments)-1)+")", func(of ...[]any) []any {
		values := slices.SortedFunc(slices.Values(slices.Concat(of...)), compareValues)
		switch {
		case name == "count_distinct":
			return []any{float64(len(distinct(values)))}
		case len(values) == 0:
			return nil
		case name == "min":
			return values[:1]
		case name == "max":
			return values[len(values)-1:]
		case name == "sum":
			return []any{twelveDigits(total(values), largest(values))}
		case name == "median":
			values = values[(len(values)-1)/2 : len(values)/2+1]
		}
		return []any{meanOf(values)}
	}, wholes...)
}

func between(unit string, from, to expression) expression {
	if from.over != to.over {
		from, to = from.whole(), to.whole()
	}
	return apply(unit+"(%s, %s)", func(of ...[]any) []any {
		a, hasA := earliest(of[0])
		b, hasB := earliest(of[1])
		switch {
		case !hasA || !hasB:
			return nil
		case unit == "days":
			return []any{float64(daysFrom(a, b))}
		}
		sign, years := 1, 0
		if b.Before(a) {
			sign, a, b = -1, b, a
		}
		for !a.AddDate(years+1, 0, 0).After(b) {
			years++
		}
		return []any{float64(sign * years)}
	}, from.measured(), to.measured())
}

func comparison(sign string, a, b expression) expression {
	return apply("(%s "+sign+" %s)", func(sides ...[]any) []any {
		seen := map[int]bool{}
		for _, x := range sides[0] {
			for _, y := range sides[1] {
				seen[compareValues(x, y)] = true
			}
		}
		return []any{map[string]bool{
			"<": seen[-1], "<=": seen[-1] || seen[0], "=": seen[0], ">=": seen[1] || seen[0], ">": seen[1], "!=": len(seen) > 0 && !seen[0],
		}[sign]}
	}, a, b)
}

// connect joins conditions.
func connect(format string, holds func(...bool) bool, conditions ...expression) expression {
	return apply(format, func(of ...[]any) []any {
		var truths []bool
		for _, values := range of {
			truths = append(truths, slices.Contains(values, any(true)))
		}
		return []any{holds(truths...)}
	}, conditions...)
}
