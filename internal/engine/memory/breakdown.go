package memory

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"chiron-mcp/internal/query"
)

// counts is what is known of one cell.
type counts struct {
	// last is the subject that was last counted, plus one.
	last, subjects, records uint32
	// exists is set even where nothing is counted, as in a summary of NaN alone.
	exists bool
	digest uint64
}

// Up to so many keys are tallied in an array.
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
	// finite is by the rank of a summarised value.
	finite []bool
	// records, unless nil, gives the record of each counted row, where subjects may share one.
	records []uint32
	names   *names
}

// tallies is one core's share of a breakdown.
type tallies struct {
	room   rowBuffers
	cells  tally[counts]
	values tally[uint32]
	// These hold what two subjects may share, to be counted once at the end: records by key, and names by cell.
	records, names []row
}

func (r *run) breakdown(breakdown *query.Breakdown) query.Frame {
	g := r.grouping(breakdown)
	shares := make([]*tallies, r.cores)
	share := func(c *cursor) *tallies {
		if shares[c.core] == nil {
			shares[c.core] = g.newTallies()
		}
		return shares[c.core]
	}
	switch members, plain := r.chosen(), g.plainSource(); {
	case r.ctx.Err() != nil:
	case plain == nil:
		r.eachMember(func(c *cursor) { g.count(c, share(c)) })
	case g.listsDictionary(plain, members):
		g.listDictionary(plain, share(&cursor{}))
	default:
		r.scan(r.root.rows, subjectWords, func(c *cursor, word int) { g.countPlain(plain, word, members[word], share(c)) })
	}
	if r.ctx.Err() != nil {
		return query.Frame{}
	}
	return g.frame(g.merge(slices.DeleteFunc(shares, func(t *tallies) bool { return t == nil })))
}

func (r *run) grouping(breakdown *query.Breakdown) *grouping {
	g := &grouping{Breakdown: breakdown, run: r, names: r.names(breakdown.Digest)}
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
		values := g.summed.view.values
		g.summed.stride, g.valueBits = 1, bits.Len(uint(len(values.numbers)))
		g.summed.drops = func(code uint32) bool { return code == 0 || int(code) >= values.firstText() }
		for _, number := range g.summed.view.numbers()[1:values.firstText()] {
			g.finite = append(g.finite, !math.IsNaN(number))
		}
		read = append(slices.Clip(read), g.summed)
	}
	if counted != nil && counted.Collection != nil {
		g.records = r.table(counted.Collection).records
	}
	g.keys = r.layOut(g.axes, 1<<g.valueBits)
	g.rows = r.rower(breakdown.AllJoins(), read, counted)
	if g.summed != nil && g.Summary.Repeats && g.summed.view.column.starts != nil {
		g.rows.sources[0].repeated = g.summed.view.column
		if g.records != nil {
			r.decline() // each link has its own copy of a shared record's values
		}
	}
	return g
}

func (g *grouping) newTallies() *tallies {
	t := &tallies{cells: newTally[counts](g.keys>>g.valueBits, cellsInArray)}
	if g.summed != nil {
		t.values = newTally[uint32](g.keys, valuesInArray)
	}
	return t
}

func (g *grouping) count(c *cursor, t *tallies) {
	subject := uint32(c.subject + 1)
	for _, row := range g.rows.of(c, &t.room) {
		cell := t.cells.at(row.key >> g.valueBits)
		cell.exists = true
		switch {
		case row.record == 0:
		case g.records != nil:
			row.record = g.records[row.record-1]
			t.records = append(t.records, row)
		case g.summed != nil:
			*t.values.at(row.key)++
		default:
			cell.records++
		}
		if cell.last == subject || g.summed != nil && !g.finite[row.key&(1<<g.valueBits-1)] {
			continue
		}
		cell.last = subject
		if cell.subjects++; g.names != nil {
			g.name(c.subject, row.key>>g.valueBits, cell, t)
		}
	}
	if t.cells.isTooLarge() || t.values.isTooLarge() || len(t.records)+len(t.names) > maxRows {
		g.run.decline()
	}
}

func (g *grouping) name(subject int, key uint64, cell *counts, t *tallies) {
	if code := g.names.code(uint32(subject)); g.names.shared {
		t.names = append(t.names, row{key, code})
	} else {
		cell.digest += g.names.hash(code)
	}
}

func (g *grouping) merge(shares []*tallies) *tallies {
	if len(shares) == 0 {
		return g.newTallies()
	}
	all := shares[0]
	for _, t := range shares[1:] {
		for key, own := range t.cells.all {
			cell := all.cells.at(key)
			*cell = counts{subjects: cell.subjects + own.subjects, records: cell.records + own.records, exists: true, digest: cell.digest + own.digest}
		}
		for key, n := range t.values.all {
			*all.values.at(key) += n
		}
		all.records, all.names = append(all.records, t.records...), append(all.names, t.names...)
	}
	for _, row := range distinctRows(all.records) {
		if g.summed != nil {
			*all.values.at(row.key)++
		} else {
			all.cells.at(row.key).records++
		}
	}
	for _, row := range distinctRows(all.names) {
		all.cells.at(row.key).digest += g.names.hash(row.record)
	}
	return all
}

// found is a cell with its key.
type found struct {
	key uint64
	counts
}

func (g *grouping) frame(t *tallies) (frame query.Frame) {
	var cells []found
	for key, cell := range t.cells.all {
		if !g.Subjects && (g.By != nil || g.Summary != nil) {
			cell.subjects, cell.records = 0, 0
		}
		cells = append(cells, found{key, cell})
	}
	if len(g.By) == 0 && cells == nil {
		cells = []found{{}}
	}
	frame.Truncated = g.Limit > 0 && len(cells) > g.Limit
	if frame.Truncated {
		cells = g.cut(cells)
	}
	var histogram []frequency
	for key, n := range t.values.all {
		histogram = append(histogram, frequency{key, int64(n)})
	}
	for _, cell := range cells {
		result := query.Cell{Subjects: int64(cell.subjects), Records: int64(cell.records), Digest: cell.digest % (1 << query.DigestBits)}
		for _, a := range g.axes {
			result.Labels = append(result.Labels, a.label(cell.key<<g.valueBits))
		}
		if g.summed != nil {
			startOf := func(cell uint64) int {
				i, _ := slices.BinarySearchFunc(histogram, cell, func(f frequency, cell uint64) int { return cmp.Compare(f.key>>g.valueBits, cell) })
				return i
			}
			result.Summary = g.summarize(histogram[startOf(cell.key):startOf(cell.key+1)])
		}
		frame.Cells = append(frame.Cells, result)
	}
	return frame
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
