package memory

import (
	"fmt"

	"chiron-mcp/internal/query"
)

// view is a field's column, with any changes that an expression makes to each value.
type view struct {
	column *codedColumn
	// values are the expression's. Codes, unless nil, gives the code there of each of the column's.
	values *dictionary
	codes  []uint32
	finite []float64 // see [view.storedNumbers]
}

func (v *view) recode(stored uint32) uint32 {
	if v.codes == nil {
		return stored
	}
	return v.codes[stored]
}

// counts reports whether a stored code is a value to a subject's test, as NaN and the infinities are not.
func (v *view) counts(stored int) bool {
	return v.recode(uint32(stored)) != 0 && v.column.values.value(stored).IsFinite()
}

// counting is the view in which NaN and the infinities are no value, however the expression would label them.
func (v *view) counting() *view {
	counted := &view{column: v.column, values: v.values, codes: make([]uint32, v.column.values.size())}
	for stored := range counted.codes {
		if v.counts(stored) {
			counted.codes[stored] = v.recode(uint32(stored))
		}
	}
	return counted
}

// storedNumbers gives the finite number that each of the column's codes stands for, or NaN.
// Only the goroutine that compiles may call it.
func (v *view) storedNumbers() []float64 {
	if v.finite != nil {
		return v.finite
	}
	v.finite = v.values.finite()
	if v.codes != nil {
		changed := v.finite
		v.finite = make([]float64, len(v.codes))
		for stored, code := range v.codes {
			v.finite[stored] = changed[code]
		}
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

// viewBytes is about what a view, and the tables that are made from it, take for each value.
const viewBytes = 32

// view needs an expression that has a [query.FieldOf].
func (r *run) view(expr query.Expr) *view {
	key := fmt.Sprintf("%#v", expr) // groups and concepts are written as addresses
	if r.views[key] != nil {
		return r.views[key]
	}
	field, _ := query.FieldOf(expr)
	v := &view{column: r.column(valuesOf(field))}
	r.take(viewBytes * v.column.values.size())
	v.values = v.column.values
	if change, stored := changes(expr), v.values; query.Unwrap(expr) != nil && stored.isChangedBy(change) {
		v.values, v.codes = r.encode(stored.size(), func(code int) query.Value { return change(stored.value(code)) })
	}
	r.views[key] = v
	return v
}

// isChangedBy is often false, as where placeholders are taken out of dates that have none.
func (d *dictionary) isChangedBy(change change) bool {
	for code := range d.size() {
		if value := d.value(code); change(value) != value {
			return true
		}
	}
	return false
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
