package memory

import (
	"math/bits"
	"slices"
)

// Most breakdowns read one whole collection, in which no record has two values. Then each
// record is one row, and is tallied where it lies.

// plainSource returns the only source of such a breakdown, and otherwise nil.
func (g *grouping) plainSource() *joinedRows {
	if len(g.rows.sources) != 1 || g.names != nil && g.names.shared || g.run.per != nil || g.keys>>g.valueBits > g.mostCells {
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
	subjects := seated{first: uint32(word*wordBits + 1), seats: room.seats}
	for left := among; left != 0 && g.names != nil; left &= left - 1 {
		subjects.hashes[bits.TrailingZeros64(left)] = g.names.hash(g.names.code(uint32(lowest(word, left))))
	}
	if g.summed != nil {
		g.tallyValues(room.keys, &subjects, t)
		g.bound(t)
	} else {
		tallyCells(room.keys, &subjects, t.cells.items, uint32(allIf(s.counted)&1))
	}
	if s.alone == dropped {
		return
	}
	for _, seat := range room.seats {
		among &^= 1 << (seat % wordBits)
	}
	for ; among != 0; among &= among - 1 {
		subjects.count(&t.cells.items[s.alone>>g.valueBits], uint8(bits.TrailingZeros64(among)))
	}
}

// seated says whose each of some rows is, among the subjects of one word.
type seated struct {
	// first is the number, from 1, of the subject in the first seat.
	first uint32
	seats []uint8
	// hashes holds, by seat, what each subject adds to a digest.
	hashes [wordBits]uint64
}

// count counts a subject in a cell, unless it was the last to be counted there. A cell meets a subject's rows together.
func (s *seated) count(cell *counts, seat uint8) {
	subject := s.first + uint32(seat)
	isNew := allIf(cell.last != subject)
	cell.subjects += uint32(isNew & 1)
	cell.digest += isNew & s.hashes[seat%wordBits]
	cell.last, cell.exists = subject, true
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

func tallyCells(keys []uint64, subjects *seated, cells []counts, records uint32) {
	seats := subjects.seats[:len(keys)]
	for i, key := range keys {
		if key < uint64(len(cells)) { // as a dropped one is not
			cell := &cells[key]
			subjects.count(cell, seats[i])
			cell.records += records
		}
	}
}

func (g *grouping) tallyValues(keys []uint64, subjects *seated, t *tallies) {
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
	for i := 0; i < len(keys) && (g.Subjects || g.names != nil); i++ {
		if key := keys[i]; key != dropped && g.finite[key&(1<<shift-1)] {
			subjects.count(&cells[key>>shift], subjects.seats[i])
		}
	}
}

// listsDictionary reports whether a breakdown asks only which values of one column anybody has, as a check of spelling does.
func (g *grouping) listsDictionary(s *joinedRows, members set) bool {
	return !g.Subjects && g.names == nil && g.summed == nil && g.Labelled && len(s.single) == 1 && s.rows == nil && s.table.records == nil && members.size() == g.run.root.rows
}

// listDictionary needs no scan, because some record has each of a dictionary's values.
func (g *grouping) listDictionary(s *joinedRows, t *tallies) {
	for _, key := range s.single[0].keys {
		if key != dropped {
			t.cells.items[key].exists = true
		}
	}
}
