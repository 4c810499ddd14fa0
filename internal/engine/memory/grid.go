package memory

import (
	"math"
	"math/bits"

	"chiron-mcp/internal/query"
)

// axis is one expression by which rows are grouped. Its values are ranked in the order of the cells.
type axis struct {
	expr   query.Expr
	values *dictionary
	// A field's axis has a view. Any other has code or read, and is given its values and their ranks only
	// after the scan. Until then, keys hold the draft codes of each core's encoder.
	view     *view
	code     func(c *cursor, hand record) uint32
	read     reading
	encoders []*encoder
	// size is the number of ranks, or of draft codes, for which keys have room.
	size                 uint64
	collated, descending bool
	// ranks is by code, and codes by rank.
	ranks, codes []uint32
	// stride is what one rank adds to a row's key.
	stride uint64
	// drops, unless nil, says which codes drop a row.
	drops func(code uint32) bool
}

func (r *run) axis(expr query.Expr, collated, descending bool) *axis {
	a := &axis{expr: expr, collated: collated, descending: descending}
	if _, isField := query.FieldOf(expr); isField {
		a.view = r.view(expr)
		r.rank(a, a.view.values)
		return a
	}
	if a.code = r.coder(a); a.code == nil {
		a.read = r.values(expr, sourceOf(expr))
	}
	for range r.cores {
		a.encoders = append(a.encoders, newEncoder())
	}
	return a
}

// draft gives the code that a computed value has until the axis is settled.
func (a *axis) draft(c *cursor, value query.Value) uint32 {
	e := a.encoders[c.core]
	before := e.bytes
	code := e.add(value)
	if e.bytes > before {
		c.run.take(int(e.bytes - before))
	}
	if uint64(code) >= a.size || e.overflow {
		c.run.decline()
		return 0
	}
	return code
}

// settle ranks the values that a computed axis has met. For each core, it gives the rank of each draft code.
func (r *run) settle(a *axis) [][]uint32 {
	all, ranks := a.encoders[0], make([][]uint32, len(a.encoders))
	for core, own := range a.encoders {
		ranks[core] = all.absorb(own)
	}
	values, codes := all.finish()
	r.rank(a, values)
	for _, own := range ranks {
		for draft, joined := range own {
			own[draft] = a.ranks[codes[joined]]
		}
	}
	return ranks
}

// rank orders an axis's values: no value last, and text in the warehouse's order if collated.
func (r *run) rank(a *axis, values *dictionary) {
	size := values.size()
	a.values, a.size = values, uint64(size)
	a.ranks, a.codes = make([]uint32, size), make([]uint32, size)
	var places []int32
	if a.collated {
		places = r.collate(values)
	}
	for code := range size {
		rank := code - 1
		if text := code - values.firstText(); code == 0 {
			rank = size - 1
		} else if text >= 0 && text < len(places) {
			rank = len(values.numbers) + int(places[text])
		}
		if a.descending {
			rank = size - 1 - rank
		}
		a.ranks[code], a.codes[rank] = uint32(rank), uint32(code)
	}
}

// collate gives each text's place in the warehouse's order, or nil if that is their own.
func (r *run) collate(values *dictionary) []int32 {
	if known := values.collated.Load(); known != nil {
		return *known
	}
	if len(values.texts) < 2 || !r.canSend(values.texts) {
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
	return a.values.value(int(a.codes[key/a.stride%a.size]))
}

// dropped stands for the key of a row that is dropped. No key reaches it.
const dropped = math.MaxUint64

// mostDraftBits leaves room for a million values.
const mostDraftBits = 20

// makeRoom shares out, among the computed axes, the bits of a key that the others leave.
func makeRoom(axes []*axis) {
	free, open := 62, 0
	for _, a := range axes {
		if a.view == nil && a.expr.Kind() == query.Boolean {
			a.size = 3
		}
		if a.size == 0 {
			open++
		}
		free -= bits.Len64(a.size)
	}
	for _, a := range axes {
		if a.size == 0 {
			a.size = 1 << max(min(free/open, mostDraftBits), 1)
		}
	}
}

// layOut makes one key of a rank on each axis, such that keys sort as the cells do.
// The lowest axis has a stride of unit. It returns the number of keys.
func (r *run) layOut(axes []*axis, unit uint64) (keys uint64) {
	keys = unit
	for i := len(axes) - 1; i >= 0; i-- {
		var overflow uint64
		axes[i].stride = keys
		overflow, keys = bits.Mul64(keys, axes[i].size)
		if overflow != 0 || keys == dropped {
			r.decline()
			return 0
		}
	}
	return keys
}
