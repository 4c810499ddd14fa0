package memory

import (
	"math/bits"
	"slices"
)

// Most breakdowns read one whole collection, in which no record has two values. Then each
// record is one row, and is tallied where it lies.

// plainSource returns the only source of such a breakdown, and otherwise nil.
func (g *grouping) plainSource() *joinedRows {
	if len(g.rows.sources) != 1 || g.names != nil || g.run.per != nil || g.keys>>g.valueBits > g.mostCells {
		return nil
	}
	if s := g.rows.sources[0]; s.group == nil && s.several == nil && s.coded == nil && s.computed == nil && s.shared == nil {
		return s
	}
	return nil
}

// countPlain tallies the members among the bits of a word.
func (g *grouping) countPlain(s *joinedRows, word int, among uint64, t *tallies) {
	if among == 0 {
		return
	}
	room := &t.room
	room.stretches, room.seats = s.appendStretches(room.stretches[:0], word, among), room.seats[:0]
	for _, rows := range room.stretches {
		room.seats = append(room.seats, s.table.seats[rows.low:rows.high]...)
	}
	room.keys = slices.Grow(room.keys[:0], len(room.seats))[:len(room.seats)]
	clear(room.keys)
	for _, sh := range s.single {
		switch {
		case sh.narrow != nil:
			addKeys(room.keys, room.stretches, sh.narrow, sh.keys)
		case sh.medium != nil:
			addKeys(room.keys, room.stretches, sh.medium, sh.keys)
		default:
			addKeys(room.keys, room.stretches, sh.wide, sh.keys)
		}
	}
	first := uint32(word*wordBits + 1)
	if g.summed != nil {
		g.tallyValues(room.keys, room.seats, first, t)
		g.bound(t)
	} else {
		tallyCells(room.keys, room.seats, first, t.cells.items, uint32(allIf(s.counted)&1))
	}
	if s.alone == dropped {
		return
	}
	for _, seat := range room.seats {
		among &^= 1 << (seat % wordBits)
	}
	if among != 0 {
		cell := &t.cells.items[s.alone>>g.valueBits]
		cell.exists = true
		cell.subjects += uint32(bits.OnesCount64(among))
	}
}

// appendStretches appends the source's rows of the members among the bits of a word.
func (s *joinedRows) appendStretches(stretches []stretch, word int, among uint64) []stretch {
	for among != 0 {
		var members stretch
		members, among = cutStretch(word*wordBits, among)
		stretches = s.rows.appendStretches(stretches, s.table.rowsFrom(members.low, members.high))
	}
	return stretches
}

func addKeys[T uint8 | uint16 | uint32](keys []uint64, stretches []stretch, codes []T, byCode []uint64) {
	for _, rows := range stretches {
		theirs := codes[rows.low:rows.high]
		own := keys[:len(theirs)]
		for i, code := range theirs {
			own[i] = plus(own[i], byCode[code])
		}
		keys = keys[len(theirs):]
	}
}

// tallyCells takes the number from 1 of the subject in the first seat.
func tallyCells(keys []uint64, seats []uint8, first uint32, cells []counts, records uint32) {
	seats = seats[:len(keys)]
	for i, key := range keys {
		if key < uint64(len(cells)) { // as a dropped one is not
			cell := &cells[key]
			cell.add(first + uint32(seats[i]))
			cell.records += records
		}
	}
}

func (g *grouping) tallyValues(keys []uint64, seats []uint8, first uint32, t *tallies) {
	cells, values, shift := t.cells.items, t.values, g.valueBits&63
	for _, key := range keys {
		if key == dropped {
			continue
		}
		cell := &cells[key>>shift]
		cell.exists = true
		if values != nil {
			values[key]++
		} else {
			t.list(cell, uint32(key&(1<<shift-1)))
		}
	}
	for i := 0; i < len(keys) && g.Subjects; i++ {
		if key := keys[i]; key != dropped && g.finite[key&(1<<shift-1)] {
			cells[key>>shift].add(first + uint32(seats[i]))
		}
	}
}

// add counts a subject, unless it was the last to be counted. One core meets its subjects in order.
func (c *counts) add(subject uint32) {
	c.subjects += (c.last - subject) >> 31
	c.last, c.exists = subject, true
}

// listsDictionary reports whether a breakdown asks only which values of one column anybody has, as a check of spelling does.
func (g *grouping) listsDictionary(s *joinedRows, members set) bool {
	return !g.Subjects && g.summed == nil && g.Labelled && len(s.single) == 1 && s.rows == nil && s.table.records == nil && members.size() == g.run.root.rows
}

// listDictionary needs no scan, because some record has each of a dictionary's values.
func (g *grouping) listDictionary(s *joinedRows, t *tallies) {
	for _, key := range s.single[0].keys {
		if key != dropped {
			t.cells.items[key].exists = true
		}
	}
}
