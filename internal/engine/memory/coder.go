package memory

import (
	"math"

	"chiron-mcp/internal/query"
)

// Most computed labels follow from one number, as a bin does, or from whether something holds.
// Such a number comes again and again, so its draft code is kept, and no value need be made.

// recentCodes holds the draft codes, plus one, of some numbers that a core has met.
type recentCodes [256]struct {
	bits uint64
	code uint32
}

// coder compiles a computed axis to its draft code. It is nil if the axis is of no such kind.
func (r *run) coder(a *axis) func(*cursor, record) uint32 {
	cause, label := r.causeOf(a.expr)
	if cause == nil {
		return nil
	}
	byCore := make([]recentCodes, r.cores)
	return func(c *cursor, hand record) uint32 {
		x := cause(c, hand)
		bits := math.Float64bits(x)
		recent := &byCore[c.core][bits*0x9e3779b97f4a7c15>>56]
		if recent.code == 0 || recent.bits != bits {
			recent.bits, recent.code = bits, a.draft(c, label(x))+1
		}
		return recent.code - 1
	}
}

// causeOf splits an expression into one number, and the value that follows from that. Both are nil if it cannot be.
func (r *run) causeOf(expr query.Expr) (cause number, label func(float64) query.Value) {
	whether := func(holds query.Expr) number {
		test := r.condition(holds.(query.Holds))
		return func(c *cursor, _ record) float64 { return float64(allIf(test(c)) & 1) }
	}
	call, _ := expr.(query.Call)
	_, isCondition := expr.(query.Holds)
	switch inner := query.Unwrap(expr); {
	case isCondition:
		return whether(expr), func(x float64) query.Value { return query.BooleanValue(x == 1) }
	case call.Func == query.If && len(call.Args) == 2 && call.Args[1] == query.Expr(query.Const{Value: query.BooleanValue(true)}):
		return whether(call.Args[0]), func(x float64) query.Value { return [2]query.Value{1: query.BooleanValue(true)}[int(x)] }
	case inner != nil:
		cause, label = r.causeOf(inner)
		if cause == nil {
			return nil, nil
		}
		change, before := changeOf(call), label
		return cause, func(x float64) query.Value {
			if value := before(x); value.Kind != query.None {
				return change(value)
			}
			return query.Value{}
		}
	}
	kind := expr.Kind()
	return r.number(expr, sourceOf(expr)), func(x float64) query.Value { return r.valueOf(kind, x) }
}
