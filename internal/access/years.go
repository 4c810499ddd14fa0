package access

import (
	"reflect"
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// Each year beside an exact span narrows the days on which a subject's dates can lie,
// and several would place them all within days. So only one date's year may stand there.

// checkYears applies that rule to the bound columns of a breakdown, and of a table that is listed.
func (b *binder) checkYears(plan *query.Plan) {
	if b.err != nil || b.Level == PHI {
		return
	}
	for _, breakdown := range plan.Breakdowns {
		exact := slices.DeleteFunc(slices.Clone(breakdown.By), func(expr query.Expr) bool {
			return expr.Kind() == query.BinIndex || expr.Kind() == query.Boolean
		})
		b.checkYearsBeside(exact, breakdown.By, plan.Per)
	}
	if table := plan.Table; table != nil && table.Listed {
		columns := slices.Concat(table.Values, table.Numbers)
		b.checkYearsBeside(columns, columns, plan.Per)
		table.Listed = false // which is nothing to an evaluator
	}
}

// checkYearsBeside checks the years that columns show, if one of the candidates is made from an exact span.
func (b *binder) checkYearsBeside(candidates, columns []query.Expr, per *query.Records) {
	span := slices.IndexFunc(candidates, func(expr query.Expr) bool { return b.typeOf(expr).From.Has(query.PHIDays | query.DetailedAge) })
	if span < 0 {
		return
	}
	var dates []query.Expr
	for _, column := range columns {
		for _, date := range b.datesShownByYear(column) {
			if !slices.ContainsFunc(dates, func(other query.Expr) bool { return reflect.DeepEqual(date, other) }) {
				dates = append(dates, date)
			}
		}
	}
	if len(dates) > 1 || len(dates) == 1 && !b.isOneDate(dates[0], per) {
		b.check(call.Deniedf("Without PHI access, an exact span or age such as %s may stand beside the year of only one date for each subject, "+
			"since several would place each date within days. Keep one year that is single, such as min(…) of a group, "+
			"and not from per or period; or measure with years(a, b).", nameOf(candidates[span])))
	}
}

// datesShownByYear lists the PHI dates whose years an expression is made from, and the periods that it names.
func (b *binder) datesShownByYear(expr query.Expr) (dates []query.Expr) {
	switch expr := expr.(type) {
	case query.Edge:
		if len(expr.Group.Fixed) > 1 {
			return []query.Expr{expr}
		}
	case query.Call:
		if b.isPHIYear(expr) {
			return []query.Expr{expr.Args[0]}
		}
		if expr.Func.Dates == query.SpansDays || expr.Func.Dates == query.SpansYears {
			return nil
		}
		for _, arg := range expr.Args {
			dates = append(dates, b.datesShownByYear(arg)...)
		}
	}
	return dates
}

// isOneDate reports whether an expression gives each subject at most one date, the same in all its units.
func (b *binder) isOneDate(date query.Expr, per *query.Records) bool {
	one := b.typeOf(date).Over == query.Source{} && !handsOnSeveral(date)
	query.Walk(date, func(node query.Node) bool {
		group, isGroup := node.(*query.Records)
		if isGroup && per != nil && (group == per || group.Sees(per)) {
			one = false
		}
		return !isGroup
	})
	return one
}

// handsOnSeveral reports whether the values of a multi-valued concept reach the result with no aggregate.
func handsOnSeveral(expr query.Expr) bool {
	switch expr := expr.(type) {
	case query.Field:
		return expr.Concept.Multi
	case query.Call:
		return (expr.Func.PerValue || expr.Func.ByRecord) && slices.ContainsFunc(expr.Args, handsOnSeveral)
	}
	return false
}
