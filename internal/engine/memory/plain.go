package memory

import "slices"

// Most breakdowns read one whole collection, in which no record has two values. Then each
// record is one row, and is tallied where it lies.

// plainSource returns the only source of such a breakdown, and otherwise nil.
func (g *grouping) plainSource() *joinedRows {
	if len(g.rows.sources) != 1 || g.names != nil || g.run.per != nil || g.keys>>g.valueBits > g.mostCells {
		return nil
	}
	if s := g.rows.sources[0]; s.group == nil && s.several == nil && s.computed == nil && s.shared == nil {
		return s
	}
	return nil
}

// countPlain tallies the members among the bits of a word.
func (g *grouping) countPlain(s *joinedRows, word int, among uint64, t *tallies) {
	if among == 0 {
		return
	}
	records, subjects := t.room.records[:0], t.room.subjects[:0]
	for ; among != 0; among &= among - 1 {
		subject := lowest(word, among)
		low, high := s.table.rowsOf(subject)
		before := len(records)
		if s.rows != nil {
			records = s.rows.appendRange(records, low, high)
			for range len(records) - before {
				subjects = append(subjects, uint32(subject+1))
			}
		} else {
			for ; low < high; low++ {
				records, subjects = append(records, uint32(low)), append(subjects, uint32(subject+1))
			}
		}
		if len(records) == before && s.alone != dropped {
			cell := &t.cells.items[s.alone>>g.valueBits]
			cell.exists = true
			cell.subjects++
		}
	}
	keys := slices.Grow(t.room.keys[:0], len(records))[:len(records)]
	clear(keys)
	t.room.records, t.room.subjects, t.room.keys = records, subjects, keys
	for _, sh := range s.single {
		switch {
		case sh.narrow != nil:
			addKeys(keys, records, sh.narrow, sh.keys)
		case sh.medium != nil:
			addKeys(keys, records, sh.medium, sh.keys)
		default:
			addKeys(keys, records, sh.wide, sh.keys)
		}
	}
	if g.summed != nil {
		g.tallyValues(keys, subjects, t)
		g.bound(t)
	} else {
		tallyCells(keys, subjects, t.cells.items, uint32(allIf(s.counted)&1))
	}
}

func addKeys[T uint8 | uint16 | uint32](keys []uint64, records []uint32, codes []T, byCode []uint64) {
	for i, record := range records {
		keys[i] = plus(keys[i], byCode[codes[record]])
	}
}

func tallyCells(keys []uint64, subjects []uint32, cells []counts, records uint32) {
	for i, key := range keys {
		if key != dropped {
			cell := &cells[key]
			cell.add(subjects[i])
			cell.records += records
		}
	}
}

func (g *grouping) tallyValues(keys []uint64, subjects []uint32, t *tallies) {
	cells, values, finite, shift := t.cells.items, t.values, g.finite, g.valueBits&63
	for i, key := range keys {
		if key == dropped {
			continue
		}
		cell, rank := &cells[key>>shift], key&(1<<shift-1)
		if values != nil {
			values[key]++
		} else {
			t.list(cell, uint32(rank))
		}
		if finite[rank] {
			cell.add(subjects[i])
		} else {
			cell.exists = true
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
