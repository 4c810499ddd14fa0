package typed

import (
	"strings"

	"chiron-mcp/internal/query"
)

// titleOf names a column in a table or a figure, where it stands without the description.
func (q *question) titleOf(c column) string {
	title := valueInEnglish(c)
	switch expr := c.expr.(type) {
	case query.Field:
		name, collection := expr.Concept.Name, expr.Concept.Collection
		switch {
		case expr.Group != nil:
		case collection.IsRoot() || strings.Contains(strings.ToLower(name), strings.ToLower(collection.Name)):
			return name
		default:
			return name + " (" + collection.Name + ")"
		}
	case query.Holds:
		if has, isGroup := expr.Pred.(query.Has); isGroup {
			title = q.cohort.Needs(q.cohort.SetOf(has.Group))
		}
	case query.Call:
		if expr.Func == query.Bins && c.text != periodName {
			return q.titleOf(column{title: c.title, expr: binned(expr)})
		}
	}
	return query.WithoutArticle(q.cohort.WithPlainTerms(title))
}

// binned returns the column that a call of bins divides, as it was written.
func binned(bins query.Call) query.Expr {
	if query.IsCall(bins.Args[0], query.InYears) {
		return query.Unwrap(bins.Args[0])
	}
	return bins.Args[0]
}

func (q *question) titled(c column) titledColumn { return titledColumn{c.text, q.titleOf(c)} }

// hasSeveral reports whether an expression may give several values, other than by ties on a picked day.
func (q *question) hasSeveral(expr query.Expr) bool {
	return q.runsOver(expr) != query.Source{} || isMultiValued(expr)
}

func isMultiValued(expr query.Expr) bool {
	field, isField := query.FieldOf(expr)
	return isField && field.Concept.Multi
}

// earliest words a column of dates of which only one is taken.
func (q *question) earliest(c column) column {
	if q.hasSeveral(c.expr) || q.mayDifferInTies(c.expr) {
		c.title = query.Qualified("earliest", c.title)
	}
	return c
}

// mayDifferInTies reports whether a date is read from the records of a picked day, and is not that day.
func (q *question) mayDifferInTies(date query.Expr) bool {
	for query.IsCall(date, query.Real) {
		date = query.Unwrap(date)
	}
	source, _ := query.SourceOf(date)
	set := q.cohort.SetOf(source.Group)
	if set == nil || set.Pick == "" || set.MergeDays != nil {
		return false
	}
	return date != q.datesOf(set) && date != query.Expr(query.Edge{Group: source.Group})
}

// asOperand words a column inside a comparison.
func asOperand(c column) string {
	if _, isCondition := c.expr.(query.Holds); isCondition {
		return "whether (" + c.title + ")"
	}
	return c.title
}

// oneValue words an operand in a calculation that takes one value from each record.
func oneValue(c column) column {
	switch {
	case !isMultiValued(c.expr):
	case query.DateOrAge.Accepts(c.expr):
		c.title = query.Qualified("earliest", c.title)
	default:
		c.title = query.Qualified("mean", c.title)
	}
	return c
}

// wordOperands says which one value a function takes of each argument, where it has several.
func (q *question) wordOperands(function *query.Func, args []column) {
	isSpan := function == query.Days || function == query.Years
	takesOne := function.ByRecord && !function.Chooses
	byRecord := !isSpan || q.runsOver(args[0].expr) == q.runsOver(args[1].expr) && q.runsOver(args[0].expr) != query.Source{}
	for i, arg := range args {
		switch {
		case !takesOne:
		case !byRecord || q.mayDifferInTies(arg.expr) && query.DateOrAge.Accepts(arg.expr):
			args[i] = q.earliest(arg)
		default:
			args[i] = oneValue(arg)
		}
	}
	if group := q.runsOver(args[0].expr).Group; isSpan && byRecord && group != nil {
		args[1].title = strings.ReplaceAll(args[1].title, " of "+q.cohort.SetOf(group).Term, " of the same record")
	}
}
