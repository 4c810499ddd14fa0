package memory

import (
	"math"
	"math/bits"

	"chiron-mcp/internal/query"
)

// axis is one expression by which rows are grouped. Its values are ranked in the order of the cells.
type axis struct {
	expr query.Expr
	view *view
	// ranks is by code, and codes by rank.
	ranks, codes []uint32
	// stride is what one rank adds to a row's key.
	stride uint64
	// drops, unless nil, says which codes drop a row.
	drops func(code uint32) bool
}

// axis ranks an expression's values: no value last, and text in the warehouse's order if collated.
func (r *run) axis(expr query.Expr, collated, descending bool) *axis {
	a := &axis{expr: expr, view: r.view(expr)}
	values, size := a.view.values, a.view.values.size()
	a.ranks, a.codes = make([]uint32, size), make([]uint32, size)
	var places []int32
	if collated {
		places = r.collate(values)
	}
	for code := range size {
		rank := code - 1
		if text := code - values.firstText(); code == 0 {
			rank = size - 1
		} else if text >= 0 && text < len(places) {
			rank = len(values.numbers) + int(places[text])
		}
		if descending {
			rank = size - 1 - rank
		}
		a.ranks[code], a.codes[rank] = uint32(rank), uint32(code)
	}
	return a
}

// collate gives each text's place in the warehouse's order, or nil if that is their own.
func (r *run) collate(values *dictionary) []int32 {
	if known := values.collated.Load(); known != nil {
		return *known
	}
	if len(values.texts) < 2 || !r.canSend(values) {
		return nil
	}
	places, err := r.reader.Collate(r.ctx, values.texts)
	if err != nil {
		r.fail(err)
		return nil
	}
	values.collated.Store(&places)
	return places
}

// label reads the axis's value from a key.
func (a *axis) label(key uint64) query.Value {
	return a.view.values.value(int(a.codes[key/a.stride%uint64(len(a.codes))]))
}

// dropped stands for the key of a row that is dropped. No key reaches it.
const dropped = math.MaxUint64

// layOut makes one key of a rank on each axis, such that keys sort as the cells do.
// The lowest axis has a stride of unit. It returns the number of keys.
func (r *run) layOut(axes []*axis, unit uint64) (keys uint64) {
	keys = unit
	for i := len(axes) - 1; i >= 0; i-- {
		var overflow uint64
		axes[i].stride = keys
		overflow, keys = bits.Mul64(keys, uint64(len(axes[i].codes)))
		if overflow != 0 || keys == dropped {
			r.decline()
			return 0
		}
	}
	return keys
}
