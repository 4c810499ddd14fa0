package memory

import (
	"cmp"
	"math/bits"
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// counts is what is known of one cell.
type counts struct {
	// last is the subject that was last counted, plus one.
	last, subjects, records uint32
	// list is the number of the cell's entry in [tallies.lists], from 1.
	list uint32
	// lastUnit is the cursor's visit of the unit that was last counted.
	lastUnit int
	units    uint32
	// exists is set even where nothing is counted, as in a summary of NaN alone.
	exists bool
	digest uint64
}

const countsBytes = 40

// Up to so many keys are tallied in an array, if the breakdown has the rows to fill it.
const (
	cellsInArray  = 1 << 16
	valuesInArray = 1 << 19
)

// grouping is a compiled breakdown. A row's key is its cell, and in the lowest bits the value that is summarised.
type grouping struct {
	*query.Breakdown
	run       *run
	rows      *rower
	axes      []*axis
	keys      uint64
	summed    *axis
	valueBits int
	// mostCells and mostValues are the most keys that are tallied in an array.
	mostCells, mostValues uint64
	mostKeys              int
	// finite is by the rank of a summarised value. It is nil if they are computed, and so all finite.
	finite []bool
	names  *names
	// shares is by core.
	shares []*tallies
}

// tallies is one core's share of a breakdown.
type tallies struct {
	room  rowBuffers
	cells tally[counts]
	// values counts the summarised values by key, if keys are few. Otherwise lists has the ranks of each cell's.
	values []uint32
	lists  [][]uint32
	listed int
	// These hold what two subjects may share, to be counted once at the end: records by key, and names by cell.
	records, names []row
	// These are the bytes that have been taken for lists, and for all else.
	listsTaken, taken int
}

// tally counts the rows of some breakdowns. Those that go one subject at a time share
// a pass, so that the groups and units that they read are worked out once.
func (r *run) tally(groupings []*grouping) {
	together := slices.DeleteFunc(slices.Clone(groupings), func(g *grouping) bool { return g.plainSource() != nil })
	if len(together) > 0 && r.ctx.Err() == nil {
		r.eachMember(func(c *cursor) {
			for _, g := range together {
				g.count(c, g.share(c.core))
			}
		})
	}
	for _, g := range groupings {
		switch members, plain := r.chosen(), g.plainSource(); {
		case plain == nil || r.ctx.Err() != nil:
		case g.listsDictionary(plain, members):
			g.listDictionary(plain, g.share(0))
		default:
			r.scan(r.root.rows, subjectWords, func(c *cursor, word int) { g.countPlain(plain, word, members[word], g.share(c.core)) })
		}
	}
}

func (g *grouping) share(core int) *tallies {
	if g.shares[core] == nil {
		g.shares[core] = g.newTallies()
	}
	return g.shares[core]
}

func (r *run) grouping(breakdown *query.Breakdown) *grouping {
	g := &grouping{Breakdown: breakdown, run: r, names: r.names(breakdown.Digest), shares: make([]*tallies, r.cores), mostKeys: mostKeys(r.ctx)}
	for _, expr := range breakdown.By {
		a := r.axis(expr, breakdown.Collated, false)
		if breakdown.Labelled {
			a.drops = func(code uint32) bool { return code == 0 }
		}
		g.axes = append(g.axes, a)
	}
	read, counted := g.axes, breakdown.Records
	if summary := breakdown.Summary; summary != nil {
		g.summed, counted = r.axis(summary.Of, false, false), new(sourceOf(summary.Of))
		g.summed.drops = func(code uint32) bool { return code == 0 || int(code) >= g.summed.values.firstText() }
		if g.summed.view != nil {
			g.finite = make([]bool, len(g.summed.values.numbers))
			for rank := range g.finite {
				g.finite[rank] = isFinite(g.summed.values.number(rank + 1))
			}
		}
		read = append(slices.Clip(read), g.summed)
	}
	makeRoom(read)
	g.layOut()
	g.rows = r.rower(breakdown.AllJoins(), read, counted)
	if g.summed != nil && g.Summary.Repeats {
		g.rows.sources[0].repeated = g.summed
	}
	rows := r.root.rows
	for _, source := range g.rows.sources {
		rows = max(rows, source.table.rows)
	}
	worthwhile := uint64(1024 + 4*rows)
	g.mostCells, g.mostValues = min(cellsInArray, worthwhile), min(valuesInArray, 8*worthwhile)
	return g
}

func (g *grouping) layOut() {
	if g.summed != nil {
		g.summed.stride, g.valueBits = 1, bits.Len64(g.summed.size-1)
	}
	g.keys = g.run.layOut(g.axes, 1<<g.valueBits)
}

func (g *grouping) newTallies() *tallies {
	t := &tallies{cells: newTally[counts](g.keys>>g.valueBits, g.mostCells)}
	if g.summed != nil && g.keys <= g.mostValues {
		t.values = make([]uint32, g.keys)
	}
	g.bound(t)
	return t
}

// bound counts the memory of some tallies, and leaves the plan to SQL if they have grown too large.
func (g *grouping) bound(t *tallies) {
	rows := len(t.records) + len(t.names)
	g.run.takeUpTo(&t.taken, t.cells.bytes(countsBytes)+4*len(t.values)+2*rows*rowBytes+t.room.bytes())
	if t.cells.placedKeys() > g.mostKeys || rows > maxRows {
		g.run.decline()
	}
	if bytes := listedBytes*t.listed + listBytes*len(t.lists); bytes > t.listsTaken {
		g.run.takeOrDecline(&t.listsTaken, bytes+4096)
	}
}

// count tallies the rows of the cursor's subject, or of its unit.
func (g *grouping) count(c *cursor, t *tallies) {
	subject, unit := uint32(c.subject+1), 0
	if g.Units {
		unit = c.visit(g.run.per.reads)
	}
	for _, row := range g.rows.of(c, &t.room) {
		cell := t.cells.at(row.key >> g.valueBits)
		cell.exists = true
		switch {
		case row.record == 0:
		case row.record >= sharedBit:
			t.records = append(t.records, row)
		case g.summed != nil:
			g.addValue(t, cell, row.key)
		default:
			cell.records++
		}
		if g.finite != nil && !g.finite[row.key&(1<<g.valueBits-1)] {
			continue
		}
		if cell.lastUnit != unit {
			cell.lastUnit = unit
			cell.units++
		}
		if cell.last == subject {
			continue
		}
		cell.last = subject
		cell.subjects++
		if g.names != nil {
			g.name(c.subject, row.key>>g.valueBits, cell, t)
		}
	}
	g.bound(t)
}

func (g *grouping) name(subject int, key uint64, cell *counts, t *tallies) {
	if code := g.names.code(uint32(subject)); g.names.shared {
		t.names = append(t.names, row{key: key, record: code})
	} else {
		cell.digest += g.names.hash(code)
	}
}

// settle gives the computed axes their ranks, and lays the keys out again. It returns
// the function that turns a key that a core has tallied into the final one and, if
// the summarised values are computed, each core's ranks of them.
func (g *grouping) settle() (finalKey func(core int, key uint64) uint64, valueRanks [][]uint32) {
	type place struct {
		*axis
		oldStride, oldSize uint64
		ranks              [][]uint32
	}
	var places []place
	for _, a := range append(slices.Clip(g.axes), g.summed) {
		if a == nil {
			continue
		}
		p := place{axis: a, oldStride: a.stride, oldSize: a.size}
		if a == g.summed {
			p.oldSize = 1 << g.valueBits
		}
		if a.view == nil {
			p.ranks = g.run.settle(a)
		}
		if a == g.summed {
			valueRanks = p.ranks
		}
		places = append(places, p)
	}
	g.layOut()
	return func(core int, key uint64) (final uint64) {
		for _, p := range places {
			rank := key / p.oldStride % p.oldSize
			if p.ranks != nil {
				rank = uint64(p.ranks[core][rank])
			}
			final += rank * p.stride
		}
		return final
	}, valueRanks
}

// merge adds up the cores' tallies.
func (g *grouping) merge() *tallies {
	oldBits := g.valueBits
	finalKey, valueRanks := g.settle()
	finalCell := func(core int, cell uint64) uint64 { return finalKey(core, cell<<oldBits) >> g.valueBits }
	all := g.newTallies()
	for core, t := range g.shares {
		if t == nil {
			continue
		}
		for key, own := range t.cells.unordered {
			cell := all.cells.at(finalCell(core, key))
			cell.exists = true
			cell.subjects += own.subjects
			cell.units += own.units
			cell.records += own.records
			cell.digest += own.digest
			if own.list == 0 {
				continue
			}
			ranks := t.lists[own.list-1]
			for i := 0; valueRanks != nil && i < len(ranks); i++ {
				ranks[i] = valueRanks[core][ranks[i]]
			}
			all.addList(cell, ranks)
		}
		for key, n := range t.values {
			if n > 0 {
				g.addValues(all, finalKey(core, uint64(key)), n)
			}
		}
		for _, own := range t.records {
			all.records = append(all.records, row{finalKey(core, own.key), own.record, own.repeat})
		}
		for _, own := range t.names {
			all.names = append(all.names, row{key: finalCell(core, own.key), record: own.record})
		}
	}
	for _, row := range distinctRows(all.records) {
		if g.summed != nil {
			g.addValues(all, row.key, 1)
		} else {
			all.cells.at(row.key).records++
		}
	}
	for _, row := range distinctRows(all.names) {
		all.cells.at(row.key).digest += g.names.hash(row.record)
	}
	g.bound(all)
	return all
}

// found is a cell with its key.
type found struct {
	key uint64
	counts
}

func (g *grouping) frame(t *tallies) (frame query.Frame) {
	cells := make([]found, 0, t.cells.placedKeys())
	for key, cell := range t.cells.all {
		if !g.Subjects && (g.By != nil || g.Summary != nil) {
			cell.subjects, cell.records, cell.units = 0, 0, 0
		}
		cells = append(cells, found{key, cell})
	}
	if len(g.By) == 0 && len(cells) == 0 {
		cells = []found{{}}
	}
	frame.Truncated = g.Limit > 0 && len(cells) > g.Limit
	if frame.Truncated {
		cells = g.cut(cells)
	}
	g.run.stopOn(call.Reserve(g.run.ctx, int64(len(cells)*g.cellBytes())))
	if g.run.ctx.Err() != nil {
		return frame
	}
	frame.Cells = make([]query.Cell, 0, len(cells))
	var h histogram
	for _, cell := range cells {
		result := query.Cell{Subjects: int64(cell.subjects), Units: int64(cell.units), Records: int64(cell.records), Digest: cell.digest % (1 << query.DigestBits)}
		result.Labels = slices.Grow(result.Labels, len(g.axes))
		for _, a := range g.axes {
			result.Labels = append(result.Labels, a.label(cell.key<<g.valueBits))
		}
		if g.summed != nil {
			result.Summary = g.summarize(h.of(g, t, cell), &h.sample)
		}
		frame.Cells = append(frame.Cells, result)
	}
	return frame
}

// cellBytes is about what a [query.Cell] takes.
func (g *grouping) cellBytes() int {
	if g.summed != nil {
		return 300 + 40*len(g.axes)
	}
	return 100 + 40*len(g.axes)
}

// cut applies the limit, and keeps the cells in order.
func (g *grouping) cut(cells []found) []found {
	if g.KeepFirst {
		return cells[:g.Limit]
	}
	slices.SortFunc(cells, func(a, b found) int {
		if g.Records != nil {
			return cmp.Or(cmp.Compare(b.records, a.records), cmp.Compare(a.key, b.key))
		}
		return cmp.Or(cmp.Compare(b.subjects, a.subjects), cmp.Compare(a.key, b.key))
	})
	cells = cells[:g.Limit]
	slices.SortFunc(cells, func(a, b found) int { return cmp.Compare(a.key, b.key) })
	return cells
}
