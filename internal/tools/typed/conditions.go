package typed

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// comparisons gives each sign its words, and the sign that means the same with the sides swapped.
var comparisons = map[string]struct{ english, ofDates, swapped string }{
	"<":  {"is less than", "is before", ">"},
	"<=": {"is at most", "is on or before", ">="},
	">":  {"is more than", "is after", "<"},
	">=": {"is at least", "is on or after", "<="},
	"=":  {"is", "is on", "="},
	"!=": {"has a value and is not", "has a value and is not on", "!="},
}

// isCondition reports whether a term can only be a condition.
func isCondition(term query.Syntax) bool {
	_, compares := comparisons[term.Function()]
	return compares || slices.Contains([]string{"and", "or", "not", "in", "missing", "at_least"}, term.Function())
}

// readPred reads a whole condition, and words it.
func (q *question) readPred(text string, in scope) (query.Pred, string, error) {
	defer q.enter(in)()
	c, err := q.readAs(text, q.conditionColumn)
	if err != nil {
		return nil, "", err
	}
	return c.expr.(query.Holds).Pred, c.title, nil
}

func (q *question) readLogic() error {
	if strings.TrimSpace(q.args.Logic) == "" {
		return nil
	}
	defer q.enter(scope{excuses: true, isLogic: true})()
	_, err := q.readAs(q.args.Logic, func(term query.Syntax) (column, error) { return column{}, q.addLogic(term) })
	return err
}

// addLogic words each part of an "and" by itself, since each is a criterion.
func (q *question) addLogic(term query.Syntax) error {
	parts := []query.Syntax{term}
	if term.Function() == "and" {
		parts = term.Args
	}
	var all query.And
	var clauses []query.Clause
	for _, part := range parts {
		excludes := part.Function() == "not"
		if excludes {
			part = part.Args[0]
		}
		pred, english, err := q.condition(part)
		if err != nil {
			return err
		}
		if excludes {
			pred = query.Not{Of: pred}
		}
		all = append(all, pred)
		clauses = append(clauses, query.Clause{English: english, Excludes: excludes})
	}
	q.cohort.Logic = &query.Logic{Pred: all, Clauses: clauses}
	if len(all) == 1 {
		q.cohort.Logic.Pred = all[0]
	}
	return nil
}

func (q *question) conditionColumn(term query.Syntax) (column, error) {
	pred, english, err := q.condition(term)
	return column{title: english, expr: query.Holds{Pred: pred}}, err
}

// condition returns a term's meaning, and its wording with every bracket that matters.
func (q *question) condition(term query.Syntax) (pred query.Pred, english string, err error) {
	switch function := term.Function(); {
	case term.IsWord() && (q.groups[term.Word] != nil || q.tests[term.Word] != nil):
		return q.holds(term)
	case !isCondition(term):
		return q.truth(term)
	case function == "missing":
		return q.missing(term)
	case function == "in":
		return q.among(term)
	case term.IsSign():
		return q.comparison(term)
	}
	return q.joined(term)
}

// joined looks up and, or, not and at_least.
func (q *question) joined(term query.Syntax) (pred query.Pred, english string, err error) {
	args, least := term.Args, 0
	if term.Function() == "at_least" {
		least, err = strconv.Atoi(args[0].String())
		if err != nil || least < 1 || least >= len(args) {
			return nil, "", args[0].Refuse("at_least starts with a number from 1 to that of the names after it, as in at_least(2, a, b, c).")
		}
		args = args[1:]
	}
	parts, words := make([]query.Pred, len(args)), make([]string, len(args))
	for i, arg := range args {
		if parts[i], words[i], err = q.condition(arg); err != nil {
			return nil, "", err
		}
		if !arg.IsWord() || q.groups[arg.Word] == nil {
			words[i] = "(" + words[i] + ")"
		}
	}
	switch term.Function() {
	case "and":
		return query.And(parts), strings.Join(words, " and "), nil
	case "or":
		return query.Or(parts), strings.Join(words, " or "), nil
	case "not":
		if set := q.groups[args[0].Word]; set != nil && args[0].IsWord() {
			return query.Not{Of: parts[0]}, q.cohort.HoldsInEnglish(set, true), nil
		}
		return query.Not{Of: parts[0]}, "not " + words[0], nil
	}
	return query.AtLeast{N: least, Of: parts}, fmt.Sprintf("at least %d of these hold: %s", least, strings.Join(words, "; ")), nil
}

// truth looks up a boolean column as a condition.
func (q *question) truth(term query.Syntax) (query.Pred, string, error) {
	c, err := q.operand(term)
	switch {
	case err != nil && term.IsWord() && !strings.Contains(term.Word, "."):
		return nil, "", term.Refuse("no group or test has the name %s.%s", call.Quote(term.Word), call.Hint(term.Word, q.names()))
	case err != nil:
		return nil, "", err
	case c.expr.Kind() != query.Boolean:
		return nil, "", term.Refuse("%s is not a condition. Compare it with something, or write not missing(%[1]s).", term)
	}
	return query.Test{Of: c.expr, Match: query.Match{Values: []string{"true"}}}, c.title + " is true", q.checkSingle(term, c)
}

func (q *question) checkSingle(term query.Syntax, c column) error {
	if q.runsOver(c.expr) == (query.Source{}) {
		return nil
	}
	return term.Refuse("%s has a value for each of several records, and a condition does not say which. %s", term, offerSingle)
}

func (q *question) missing(term query.Syntax) (query.Pred, string, error) {
	if len(term.Args) != 1 {
		return nil, "", term.Refuse("missing takes 1, not %d, in its brackets.", len(term.Args))
	}
	c, err := q.operand(term.Args[0])
	if unended, ok := q.unended(c.expr); ok {
		q.waive(unended)
	}
	return query.Not{Of: present(c.expr)}, c.title + " has no value", err
}

func present(expr query.Expr) query.Pred {
	return query.Test{Of: expr, Match: query.Match{Present: true}}
}

// sides looks up what a comparison compares.
func (q *question) sides(terms []query.Syntax) ([]column, error) {
	// Beside true or false, a group's name is whether it holds.
	ofTruths := slices.ContainsFunc(terms, isTruthValue)
	sides := make([]column, len(terms))
	for i, term := range terms {
		resolve := q.operand
		if ofTruths && !isTruthValue(term) {
			resolve = q.fixedColumn
		}
		c, err := resolve(term)
		if err != nil {
			return nil, err
		}
		if err := q.checkSingle(term, c); err != nil {
			return nil, err
		}
		c.title = asOperand(c)
		sides[i] = c
	}
	return sides, nil
}

func isConstant(c column) bool {
	_, ok := c.expr.(query.Const)
	return ok
}

func (q *question) comparison(term query.Syntax) (pred query.Pred, english string, err error) {
	before := q.terms
	sides, err := q.sides(term.Args)
	if err != nil {
		return nil, "", err
	}
	left, sign, right := sides[0], term.Word, sides[1]
	if isConstant(left) && !isConstant(right) {
		left, sign, right = right, comparisons[sign].swapped, left
	}
	words := comparisons[sign].english
	if left.expr.Kind() == query.Date {
		words = comparisons[sign].ofDates
		q.checkUnended(left.expr, right.expr)
	}
	english = left.title + " " + words + " " + right.title
	switch {
	case isConstant(left) || !isConstant(right):
		pred, err = q.compareColumns(term, left, sign, right)
	case sign == "!=":
		pred, err = q.compareWithConstant(term, left, "=", right)
		pred, err = query.And{present(left.expr), query.Not{Of: pred}}, cmp.Or(err, q.spend(q.terms-before))
	default:
		pred, err = q.compareWithConstant(term, left, sign, right)
	}
	return pred, english, err
}

func checkComparable(term query.Syntax, left column, sign string, right column) error {
	switch kind := left.expr.Kind(); {
	case kind == query.Date && !query.AreAlike(left.expr, right.expr):
		return term.Refuse("%s is a date and %s is not. Write a day as YYYY-MM-DD, or compare year(…) with a number.", left.title, right.title)
	case !query.AreAlike(left.expr, right.expr) || kind == query.BinIndex:
		return term.Refuse("%s and %s are not of one kind, so they cannot be compared. A text needs 'quotes', and a number has none.", left.title, right.title)
	case (kind == query.Text || kind == query.Boolean) && sign != "=" && sign != "!=":
		return term.Refuse("%s has no order. Use =, != or in.", left.title)
	}
	return nil
}

func (q *question) compareColumns(term query.Syntax, left column, sign string, right column) (query.Pred, error) {
	if err := checkComparable(term, left, sign, right); err != nil {
		return nil, err
	}
	if sign == ">" || sign == ">=" {
		left, sign, right = right, comparisons[sign].swapped, left
	}
	q.computesWith(left)
	q.computesWith(right)
	if query.IsAge(left.expr) != query.IsAge(right.expr) {
		left.expr, right.expr = inYears(left.expr), inYears(right.expr)
	}
	first, errFirst := q.merged(q.ctx, left.expr)
	second, errSecond := q.merged(q.ctx, right.expr)
	return query.Comparison{Op: query.Op(sign), Left: first, Right: second}, cmp.Or(errFirst, errSecond)
}

// compareWithConstant makes the test that `having` would, so that the two cannot differ.
func (q *question) compareWithConstant(term query.Syntax, left column, sign string, right column) (query.Pred, error) {
	value := right.expr.(query.Const).Value
	hasLabels := query.HasCategories(left.expr) && value.Kind == query.Text && sign == "="
	if !hasLabels {
		if err := checkComparable(term, left, sign, right); err != nil {
			return nil, err
		}
	}
	switch value.Kind {
	case query.Text:
		return q.isOneOf(left, []string{value.Text})
	case query.Boolean:
		return query.Test{Of: left.expr, Match: query.Match{Values: []string{value.String()}}}, nil
	case query.Date:
		return q.testOn(left, kit.Test{Period: periodOf(sign, value.Time())})
	}
	n := kit.Number(value.String())
	bounds := map[string]kit.Bounds{"<": {LT: n}, "<=": {LTE: n}, ">": {GT: n}, ">=": {GTE: n}, "=": {GTE: n, LTE: n}}
	return q.testOn(left, kit.Test{Bounds: bounds[sign]})
}

func periodOf(sign string, day time.Time) kit.Period {
	on := func(days int) string { return day.AddDate(0, 0, days).Format(time.DateOnly) }
	return map[string]kit.Period{"<": {To: on(-1)}, "<=": {To: on(0)}, ">": {From: on(1)}, ">=": {From: on(0)}, "=": {From: on(0), To: on(0)}}[sign]
}

func (q *question) testOn(c column, given kit.Test) (query.Pred, error) {
	entry, err := readTest(given, testedAs(c))
	if err != nil {
		return nil, call.At(c.title, err)
	}
	if err := q.resolveOn(q.ctx, c, entry); err != nil {
		return nil, err
	}
	return (&query.Condition{Column: c.expr, Entry: entry}).Pred(), nil
}

// isOneOf tests a column for some texts, which are checked as the values of `in` are.
func (q *question) isOneOf(c column, texts []string) (query.Pred, error) {
	entry, err := readTest(kit.Test{In: texts}, testedAs(c))
	if err == nil {
		err = q.resolveOn(q.ctx, c, entry)
	}
	if err != nil {
		return nil, err
	}
	return (&query.Condition{Column: c.expr, Entry: entry}).Pred(), nil
}

// among looks up c in (constants).
func (q *question) among(term query.Syntax) (query.Pred, string, error) {
	before := q.terms
	tested, err := q.sides(term.Args[:1])
	if err != nil {
		return nil, "", err
	}
	left, size := tested[0], q.terms-before
	var options query.Or
	var texts, titles []string
	for _, arg := range term.Args[1:] {
		right, err := q.operand(arg)
		switch {
		case err != nil:
			return nil, "", err
		case !isConstant(right):
			return nil, "", arg.Refuse("in takes only constants. To compare two columns, use =.")
		}
		titles = append(titles, right.title)
		if right.expr.Kind() == query.Text && (left.expr.Kind() == query.Text || query.HasCategories(left.expr)) {
			texts = append(texts, arg.Word)
			continue
		}
		option, err := q.compareWithConstant(term, left, "=", right)
		if err = cmp.Or(err, q.spend(size)); err != nil {
			return nil, "", err
		}
		options = append(options, option)
	}
	if texts != nil {
		option, err := q.isOneOf(left, texts)
		if err != nil {
			return nil, "", err
		}
		options = append(options, option)
	}
	return options, left.title + " is one of " + query.ShortList(titles), nil
}
