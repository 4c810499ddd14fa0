package postgres

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"chiron-mcp/internal/query"
)

// This is query/arithmetic.go in SQL. Dates are day numbers here, so that no move is out of range.

var isName = regexp.MustCompile(`^[\w.$:]+$`).MatchString

// let works out each operand once, however often the body reads it. The subquery reads no table.
func (b *builder) let(body func(names ...string) string, operands ...string) string {
	alias, names := b.alias("x"), slices.Clone(operands)
	var selected []string
	for i, operand := range operands {
		if !isName(operand) {
			names[i] = fmt.Sprintf("%s.v%d", alias, i)
			selected = append(selected, fmt.Sprintf("%s AS v%d", operand, i))
		}
	}
	if selected == nil {
		return "(" + body(names...) + ")"
	}
	// OFFSET keeps PostgreSQL from writing the operands back into the body.
	return fmt.Sprintf("(SELECT %s FROM (SELECT %s OFFSET 0) %s)", body(names...), strings.Join(selected, ", "), alias)
}

// formula is [builder.let] for a body that is a format.
func (b *builder) formula(format string, operands ...string) string {
	return b.let(func(names ...string) string {
		args := make([]any, len(names))
		for i, name := range names {
			args[i] = name
		}
		return fmt.Sprintf(format, args...)
	}, operands...)
}

// rounded is [query.Round]. The scale must not be negative. Adding 0 turns -0 into 0.
func rounded(x, scale string) string {
	unit := fmt.Sprintf("power(10::float8, GREATEST(11 - floor(log(%s)), 0))", scale)
	return fmt.Sprintf("(CASE WHEN %[1]s = trunc(%[1]s) OR %s < 1e-280 THEN %[1]s ELSE round(%[1]s * %[3]s) / %[3]s END + 0)", x, scale, unit)
}

// operator writes one of the four operators on floats. PostgreSQL fails on a result that
// overflows or underflows, so the size of the result is found first.
func (b *builder) operator(function *query.Func, left, right string) string {
	return b.let(func(names ...string) string {
		x, y := names[0]+"::float8", names[1]+"::float8"
		result := "(" + x + " " + function.Name + " " + y + ")"
		if function == query.Add || function == query.Subtract {
			scale := fmt.Sprintf("GREATEST(abs(%s), abs(%s))", x, y)
			return fmt.Sprintf("CASE WHEN %s < 8e307 THEN %s END", scale, rounded(result, scale))
		}
		sign, byZero := "+", x+" * 0 + 0"
		if function == query.Divide {
			sign, byZero = "-", "NULL"
		}
		digits := fmt.Sprintf("log(abs(%s)) %s log(abs(%s))", x, sign, y)
		return fmt.Sprintf("CASE WHEN %[2]s = 0 THEN %[3]s WHEN %[1]s = 0 THEN %[2]s * 0 + 0 WHEN %[4]s < -323 THEN 0 WHEN %[4]s < 308.25 THEN %[5]s END",
			x, y, byZero, digits, rounded(result, "abs"+result))
	}, left, right)
}

// plusDays is [query.PlusDays], or its opposite if the sign is a minus.
func (b *builder) plusDays(day, sign, days string) string {
	bounded := b.formula(fmt.Sprintf("CASE WHEN abs(floor(%%[1]s)) <= %d THEN floor(%%[1]s) END", query.MaxDays), days)
	return fmt.Sprintf("(floor(%s) %s %s)", day, sign, bounded)
}

// plusMonths is [query.PlusMonths]. PostgreSQL stops at the last day of a short month, which is one day too early.
func (b *builder) plusMonths(day, months string) string {
	return b.let(func(names ...string) string {
		date, n := asDate(names[0]), "floor("+names[1]+")"
		moved := fmt.Sprintf("(%s + make_interval(months => %s::integer))::date", date, n)
		return fmt.Sprintf("CASE WHEN %s BETWEEN %d AND %d AND abs(%s) <= %d THEN %s + (date_part('day', %s) < date_part('day', %s))::integer END",
			names[0], query.FirstDate, query.LastDate, n, query.MaxMonths, inDays(query.Date, moved), moved, date)
	}, day, months)
}

// yearsBetween is [query.YearsBetween]. The calendar repeats every 400 years, so both days are first brought near 1970.
func (b *builder) yearsBetween(from, to string) string {
	return b.let(func(days ...string) string {
		shift := fmt.Sprintf(" - floor(LEAST(%s, %s) / 146097::float8) * 146097", days[0], days[1])
		return fmt.Sprintf("date_part('year', age(%s::timestamp, %s::timestamp))::bigint", asDate(days[1]+shift), asDate(days[0]+shift))
	}, from, to)
}

// asDate turns a day number into a date, or the nearest that PostgreSQL can work with.
// Unlike LEAST and GREATEST, these two functions keep a NULL.
func asDate(day string) string {
	return fmt.Sprintf("(%s + float8larger(float8smaller(%s, 100000000), -2440588)::integer)", epoch, day)
}
