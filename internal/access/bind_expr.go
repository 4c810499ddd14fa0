package access

import (
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// Expressions are bound by their types and by the table of functions. No rule here
// names a form of expression, so none can be got round by wrapping one in another.

// typeOf refuses an expression that has no type.
func (b *binder) typeOf(expr query.Expr) query.Type {
	found, err := query.TypeOf(expr)
	b.check(err)
	return found
}

// isPHIDate reports whether an expression is made from exact dates of which only the year may be known.
func (b *binder) isPHIDate(expr query.Expr) bool {
	return b.Level < PHI && b.typeOf(expr).From.Has(query.PHIDate)
}

// exact binds an expression whose values are only computed with.
func (b *binder) exact(expr query.Expr) query.Expr {
	b.typeOf(expr)
	if b.err != nil {
		return expr
	}
	defer b.checkDates(expr) // after its parts, whose own refusals say more
	switch expr := expr.(type) {
	case query.Field:
		b.check(b.Check(expr.Concept))
	case query.Each:
		return query.Each{Source: b.source(expr.Source)}
	case query.Call:
		b.source(expr.Over)
		return b.call(expr)
	}
	return query.Rewrite(expr, b.node)
}

func (b *binder) call(written query.Call) query.Expr {
	switch written.Func.Dates {
	case query.Keeps, query.CutsToYear, query.Moves, query.MovesByMonths, query.Counts:
		return query.Rewrite(written, b.node)
	case query.SpansDays, query.SpansYears:
		return b.span(query.Rewrite(written, b.node))
	}
	return query.Rewrite(written, func(child query.Node) query.Node {
		if arg, isArg := child.(query.Expr); isArg {
			return b.shown(arg)
		}
		return b.node(child)
	})
}

// shown binds an expression whose values leave the warehouse. A PHI date is cut to its year.
func (b *binder) shown(expr query.Expr) query.Expr {
	bound := b.exact(expr)
	b.refuseMoved(expr, "shown, not even by year")
	switch {
	case b.err != nil || !b.isPHIDate(bound):
		return bound
	case bound.Kind() != query.Date:
		b.check(call.Deniedf("%s would give a PHI date away. Ask for the date's year.", query.Title(expr)))
	}
	return query.Year.Of(bound)
}

func (b *binder) allShown(exprs []query.Expr) (bound []query.Expr) {
	for _, expr := range exprs {
		bound = append(bound, b.shown(expr))
	}
	return bound
}

// nameOf names what an expression reads, for a refusal.
func nameOf(expr query.Expr) string {
	if concept := query.ConceptOf(expr); concept != nil {
		return concept.Name
	}
	if query.IsCall(expr, query.Real) || query.IsCall(expr, query.Capped) {
		return nameOf(query.Unwrap(expr))
	}
	if _, isConst := expr.(query.Const); isConst {
		return "data_end or a date in the call"
	}
	return query.Title(expr)
}
