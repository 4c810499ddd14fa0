package memory

import (
	"fmt"

	"chiron-mcp/internal/query"
)

// view is an expression as a column: that of its field or, if it has no field, one
// of the root that is computed for the plan's members.
type view struct {
	column *codedColumn
	// values are the expression's. Codes, unless nil, gives the code there of each of the column's.
	values *dictionary
	codes  []uint32
	finite []float64
}

func (v *view) recode(stored uint32) uint32 {
	if v.codes == nil {
		return stored
	}
	return v.codes[stored]
}

// counts reports whether a stored code is a value to a subject's test, as NaN and the infinities are not.
func (v *view) counts(stored int) bool {
	return stored != 0 && v.column.values.value(stored).IsFinite()
}

// numbers is [dictionary.finite] of the values. Only the goroutine that compiles may call it.
func (v *view) numbers() []float64 {
	if v.finite == nil {
		v.finite = v.values.finite()
	}
	return v.finite
}

// appendCodes appends the codes of a row's values.
func (v *view) appendCodes(codes []uint32, row uint32) []uint32 {
	for at, end := v.column.positions(row); at < end; at++ {
		if code := v.recode(v.column.code(at)); code != 0 {
			codes = append(codes, code)
		}
	}
	return codes
}

func (r *run) view(expr query.Expr) *view {
	key := fmt.Sprintf("%#v", expr) // groups and concepts are written as addresses
	if r.views[key] != nil {
		return r.views[key]
	}
	v := &view{}
	if field, ok := query.FieldOf(expr); ok {
		v.column = r.column(valuesOf(field))
	} else {
		v.column = r.computed(expr)
		expr = nil
	}
	v.values = v.column.values
	if query.Unwrap(expr) != nil {
		change, stored := changes(expr), v.values
		v.values, v.codes = r.encode(stored.size(), func(code int) query.Value { return change(stored.value(code)) })
	}
	r.views[key] = v
	return v
}

// encode makes a dictionary of so many values, and gives the code of each.
func (r *run) encode(n int, value func(int) query.Value) (*dictionary, []uint32) {
	e, codes := newEncoder(), make([]uint32, n)
	var last query.Value
	var draft uint32
	for i := 0; i < n && (i%1024 != 0 || r.ctx.Err() == nil); i++ {
		if next := value(i); next != last {
			last, draft = next, e.add(next)
		}
		codes[i] = draft
	}
	if e.overflow {
		r.decline()
	}
	values, final := e.finish()
	for i, draft := range codes {
		codes[i] = final[draft]
	}
	return values, codes
}

// computed works out an expression that gives each member at most one value.
func (r *run) computed(expr query.Expr) *codedColumn {
	members, value := r.chosen(), r.scalar(expr)
	// The values of each word's members lie together.
	firsts := make([]int, len(members)+1)
	for word := range members {
		firsts[word+1] = firsts[word] + members[word:word+1].size()
	}
	values := make([]query.Value, firsts[len(members)])
	r.eachMember(func(c *cursor) {
		word, _ := place(c.subject)
		values[firsts[word]] = value(c)
		firsts[word]++
	})
	dictionary, packed := r.encode(len(values), func(i int) query.Value { return values[i] })
	codes := make([]uint32, r.root.rows)
	for member := range members.all {
		codes[member], packed = packed[0], packed[1:]
	}
	return &codedColumn{values: dictionary, wide: codes, widest: 1}
}
