package access

import (
	"fmt"

	"chiron-mcp/internal/query"
)

// tabulation binds a table of subjects. It is refused below the level deid, so its
// answer has nothing to mask, and does not pass through [Plan.Release].
func (b *binder) tabulation(asked *query.Tabulation) *query.Tabulation {
	if asked == nil {
		return nil
	}
	b.check(SubjectLevel(b.Identity))
	bound := *asked
	bound.Values = b.allShown(asked.Values)
	bound.Numbers = b.allShown(asked.Numbers)
	for _, stop := range asked.Stops {
		bound.Numbers = append(bound.Numbers, b.stop(stop))
	}
	bound.Stops = nil
	if b.err != nil {
		return nil
	}
	for _, expr := range bound.Numbers {
		_, isField := query.FieldOf(expr)
		if isField || !expr.Kind().IsNumber() {
			b.check(fmt.Errorf("access: a table's numbers must give each row at most one number, and a %T does not", expr))
		}
	}
	return &bound
}
