package memory

import (
	"math"

	"chiron-mcp/internal/query"
)

// extent is a subject's first date in a column and its last, placeholders apart, or NaN. They
// are worked out while loading, since most studies read one, as a history or as a last contact.
type extent struct{ first, last float32 }

const extentBytes = 8

func (c *codedColumn) fillExtents(t *table) {
	subjects := len(t.starts) - 1
	if c.values.kind != query.Date || t.starts == nil || t.rows < 2*subjects {
		return
	}
	dates := instants{codedColumn: c, byCode: c.values.finite()}
	for code, day := range dates.byCode {
		if query.IsPlaceholder(day) {
			dates.byCode[code] = math.NaN()
		}
	}
	c.extents = make([]extent, subjects)
	for subject := range c.extents {
		all := dates.totals(t.starts[subject], t.starts[subject+1])
		c.extents[subject] = extent{float32(all.orNone(all.least)), float32(all.orNone(all.greatest))}
	}
}

// extremes is [run.totaler] for a reader of only the least and the greatest, and of whether there are any.
func (r *run) extremes(expr query.Expr, hand query.Source) totaler {
	field, _ := query.FieldOf(expr)
	_, runs := runsOver(expr, hand)
	if !runs || !query.IsCall(expr, query.Real) || !isStoredDate(query.Unwrap(expr)) || field != (query.Field{Concept: field.Concept}) {
		return r.totaler(expr, hand)
	}
	extents := r.whole(field.Concept).extents
	if extents == nil {
		return r.totaler(expr, hand)
	}
	return func(c *cursor, _ record) totals {
		own := extents[c.subject]
		all := totalsOf(float64(own.first))
		all.greatest = float64(own.last)
		return all
	}
}
