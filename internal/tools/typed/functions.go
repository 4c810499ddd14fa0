package typed

import (
	"math"
	"slices"
	"strings"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// otherFunctions are written as functions, but are not calls in a plan.
var otherFunctions = []string{"start", "end", "missing", "at_least"}

// ourForms says how to write what other languages have a function for.
var ourForms = map[string]string{
	"avg average": "Write mean(c).",
	"lag lead next previous prev": `Name a second group, such as {"name": "next", "when": {"relative_to": "a", "from_days": 1}, "pick": "first"}, ` +
		`and compare the two in a's keep_if, as in "next.value - a.value > 1". For the one before, use "to_days": -1 and the pick last.`,
	"datediff date_diff timestampdiff diff": "Write days(from, to) or years(from, to).",
	"age age_at":                            "Write years(subject.<birth date>, g), where g is a group with a pick.",
	"dateadd date_add add_days":             "Write d + 30 for days, or add_months(d, 6).",
	"first last earliest latest":            `For a date write min(g) or max(g). For a value give the group "pick": "first" or "last", and read g.concept.`,
	"ifnull nvl isnull":                     "Write coalesce(a, b), or missing(c) for a condition.",
	"least greatest":                        "Write min(a, b) or max(a, b).",
	"now today":                             "Write data_end, or a YYYY-MM-DD.",
}

func unknownFunction(term query.Syntax) error {
	names := append(query.FuncNames(), otherFunctions...)
	for others, ours := range ourForms {
		if slices.Contains(strings.Fields(others), term.Function()) {
			return term.Refuse("there is no function %s. %s All are %s.", call.Quote(term.Word), ours, strings.Join(names, ", "))
		}
	}
	return term.Refuse("there is no function %s. The nearest is %s; all are %s.", call.Quote(term.Word), call.Nearest(term.Function(), names)[0], strings.Join(names, ", "))
}

// call looks up a call of a function in the table.
func (q *question) call(term query.Syntax) (column, error) {
	function := query.FuncNamed(term.Word)
	switch {
	case function == nil:
		return column{}, unknownFunction(term)
	case function == query.Bins:
		return q.bins(term)
	case len(term.Args) < len(function.Takes) || len(term.Args) > len(function.Takes)+function.More:
		return column{}, term.Refuse("%s takes %d, not %d, in its brackets.", function.Name, min(max(len(term.Args), len(function.Takes)), len(function.Takes)+function.More), len(term.Args))
	}
	args := make([]column, len(term.Args))
	for i, written := range term.Args {
		arg, err := q.argument(function, function.Param(i), written)
		if err != nil {
			return column{}, err
		}
		args[i] = arg
	}
	return q.applyByRecord(function, args...)
}

// argument looks up a term as what a function wants there.
func (q *question) argument(function *query.Func, want query.Param, term query.Syntax) (column, error) {
	switch {
	case want == query.SomeRecords:
		return q.records(term)
	case want == query.TrueOrFalse:
		return q.conditionColumn(term)
	case function == query.Year:
		return q.dateOrAge(term)
	case want == query.DateOrAge:
		return q.realDates(term)
	case want == query.OnlyDate:
		c, err := q.realDates(term)
		if err == nil && !want.Accepts(c.expr) {
			err = term.Refuse("%s is an age, which has no months. Add days to it instead.", term)
		}
		return c, err
	}
	c, err := q.operand(term)
	switch {
	case err != nil:
		return column{}, err
	case !want.Accepts(c.expr):
		return column{}, term.Refuse("%s is not a number, so it has no %s. Only min and max take dates too.%s", term, function.Name, q.offerIf(term, c))
	case function == query.CountDistinct:
		c.expr, err = q.merged(q.ctx, c.expr)
		return c, err
	case want == query.AnyNumber:
		c.expr = inYears(c.expr)
	}
	q.computesWith(c)
	return c, nil
}

// offerIf shows how a condition, or a group, becomes a number.
func (q *question) offerIf(term query.Syntax, c column) string {
	if c.expr.Kind() == query.Boolean || term.IsWord() && q.groups[term.Word] != nil {
		return " To count whether it holds, write if(" + term.String() + ", 1, 0)."
	}
	return ""
}

// apply calls a function on columns that it takes.
func apply(function *query.Func, args ...column) (column, error) {
	applied := function.Of()
	var titles []string
	for i, arg := range args {
		if function.Param(i) == query.DateOrAge && query.IsAge(arg.expr) != query.IsAge(args[0].expr) {
			return column{}, call.Invalidf("one of %s and %s is an age and the other a date, so there is no time between them.", args[0].title, arg.title)
		}
		applied.Args = append(applied.Args, arg.expr)
		titles = append(titles, arg.title)
	}
	return column{title: applied.English(titles...), expr: applied}, nil
}

// applyByRecord is [apply], record by record where the arguments run over records.
func (q *question) applyByRecord(function *query.Func, args ...column) (column, error) {
	if function.Chooses {
		values := args
		if function == query.If {
			values = args[1:]
		}
		if err := makeAlike(function, values); err != nil {
			return column{}, err
		}
	}
	q.wordOperands(function, args)
	c, err := apply(function, args...)
	if err != nil || !function.ByRecord {
		return c, err
	}
	applied := c.expr.(query.Call)
	q.checkPlaceholders(applied)
	if function == query.Days || function == query.Years {
		if q.runsOver(args[0].expr) == q.runsOver(args[1].expr) {
			applied.Over = q.runsOver(args[0].expr)
		}
		q.checkEarliest(applied)
		q.checkUnended(applied.Args...)
		return column{title: c.title, expr: applied}, nil
	}
	var first column
	for _, arg := range args {
		switch over := q.runsOver(arg.expr); {
		case over == query.Source{}:
		case applied.Over == query.Source{}:
			applied.Over, first = over, arg
		case applied.Over != over:
			return column{}, call.Invalidf("%s and %s run over different records, and nothing says which go together. %s", first.title, arg.title, offerSingle)
		}
	}
	return column{title: c.title, expr: applied}, nil
}

const offerSingle = "Use an aggregate such as max(…) or mean(…), give the group a pick, or test each record in the group's keep_if."

// makeAlike refuses values of different kinds where a function chooses among them. Beside a number, an age is in years.
func makeAlike(function *query.Func, values []column) error {
	hasNumber := slices.ContainsFunc(values, func(c column) bool { return !query.IsAge(c.expr) })
	for i, value := range values {
		switch {
		case value.expr.Kind() == query.BinIndex:
			return call.Invalidf("%s cannot take bins. Put bins round the whole column.", function.Name)
		case !query.AreAlike(value.expr, values[0].expr):
			return call.Invalidf("the values of %s must be of one kind, and %s and %s are not.", function.Name, values[0].title, value.title)
		case hasNumber:
			values[i].expr = inYears(value.expr)
		}
	}
	return nil
}

var (
	onNumbers = map[string]*query.Func{"+": query.Add, "-": query.Subtract, "*": query.Multiply, "/": query.Divide}
	onDates   = map[string]*query.Func{"+": query.AddDays, "-": query.SubtractDays}
)

// arithmetic looks up a + b, a - b, a * b or a / b.
func (q *question) arithmetic(term query.Syntax) (column, error) {
	sides, err := q.operands(term.Args)
	if err != nil {
		return column{}, err
	}
	written := slices.Clone(term.Args)
	if term.Word == "+" && q.isTime(sides[1].expr) && !q.isTime(sides[0].expr) {
		slices.Reverse(sides)
		slices.Reverse(written)
	}
	function := onNumbers[term.Word]
	moves := onDates[term.Word] != nil && q.isTime(sides[0].expr)
	for i, side := range sides {
		switch {
		case moves && i == 0:
			function, sides[0].expr = onDates[term.Word], q.withoutPlaceholders(side.expr)
		case moves && term.Word == "-" && q.isTime(side.expr):
			return column{}, term.Refuse("a date less a date has no unit. Write days(%s, %s), or years.", written[1], written[0])
		case !isNumber(side.expr) || moves && q.isTime(side.expr):
			return column{}, written[i].Refuse("%s is not a number, so %s cannot take it here.%s", written[i], call.Quote(term.Word), q.offerIf(written[i], side))
		case moves && !isWholeDays(side.expr):
			return column{}, written[i].Refuse("a date is moved by a whole number of days, at most %d.", query.MaxDays)
		default:
			sides[i].expr = inYears(side.expr)
			q.computesWith(side)
		}
	}
	return q.applyByRecord(function, sides...)
}

// isWholeDays refuses only a constant. Any other number is rounded down.
func isWholeDays(expr query.Expr) bool {
	constant, _ := expr.(query.Const)
	days := constant.Value.Number()
	return days == math.Trunc(days) && math.Abs(days) <= query.MaxDays
}

// withoutPlaceholders has an expression pass over the stored dates that only stand for "unknown".
func (q *question) withoutPlaceholders(expr query.Expr) query.Expr {
	if expr.Kind() != query.Date {
		return expr
	}
	switch expr := expr.(type) {
	case query.Field:
		return query.Real.Of(expr)
	case query.Edge:
		if q.isStored(expr) {
			return query.Real.Of(expr)
		}
	case query.Call:
		if expr.Func.Chooses && expr.Func != query.Real {
			expr.Args = slices.Clone(expr.Args)
			for i, arg := range expr.Args {
				expr.Args[i] = q.withoutPlaceholders(arg)
			}
			return expr
		}
	}
	return expr
}
