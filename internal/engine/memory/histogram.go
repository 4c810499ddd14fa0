package memory

import "slices"

// These are about what a rank in a list takes, with the list's spare room, and what a list takes beside its ranks.
const listedBytes, listBytes = 8, 48

// addValue notes the summarised value in the key of one of a cell's rows.
func (g *grouping) addValue(t *tallies, cell *counts, key uint64) {
	if t.values != nil {
		t.values[key]++
		return
	}
	t.list(cell, uint32(key&(1<<g.valueBits-1)))
}

// addValues is [grouping.addValue] for so many rows.
func (g *grouping) addValues(t *tallies, key uint64, n uint32) {
	if t.values != nil {
		t.values[key] += n
		return
	}
	for range n {
		g.addValue(t, t.cells.at(key>>g.valueBits), key)
	}
}

func (t *tallies) list(cell *counts, rank uint32) {
	if cell.list == 0 {
		t.addList(cell, nil)
	}
	t.lists[cell.list-1] = append(t.lists[cell.list-1], rank)
	t.listed++
}

// addList takes over a list that another core has made, and whose memory has been counted.
func (t *tallies) addList(cell *counts, ranks []uint32) {
	if cell.list != 0 {
		t.lists[cell.list-1] = append(t.lists[cell.list-1], ranks...)
		return
	}
	t.lists = append(t.lists, ranks)
	cell.list = uint32(len(t.lists))
}

// frequency is how often a cell has a value. Figures are worked out from frequencies
// in order, so they do not depend on how the rows were shared between cores.
type frequency struct{ rank, n uint32 }

// histogram is the room in which one cell after another is summarised.
type histogram struct {
	byRank      []uint32
	met         set
	frequencies []frequency
	sample      sample
}

// of gives a cell's frequencies in order. They are valid until the next cell's.
func (h *histogram) of(g *grouping, t *tallies, cell found) []frequency {
	if h.byRank == nil {
		h.byRank, h.met = make([]uint32, g.summed.size), newSet(int(g.summed.size))
	}
	var listed []uint32
	if cell.list != 0 {
		listed = t.lists[cell.list-1]
	}
	h.frequencies = h.frequencies[:0]
	if t.values == nil && len(listed) < len(h.met)/16 {
		slices.Sort(listed)
		for i, rank := range listed {
			if i == 0 || rank != listed[i-1] {
				h.frequencies = append(h.frequencies, frequency{rank: rank})
			}
			h.frequencies[len(h.frequencies)-1].n++
		}
		return h.frequencies
	}
	if t.values != nil {
		for rank, n := range t.values[cell.key<<g.valueBits:][:g.summed.size] {
			if n > 0 {
				h.byRank[rank] = n
				h.met.add(rank)
			}
		}
	}
	for _, rank := range listed {
		h.byRank[rank]++
		h.met.add(int(rank))
	}
	for rank := range h.met.all {
		h.frequencies = append(h.frequencies, frequency{uint32(rank), h.byRank[rank]})
		h.byRank[rank] = 0
	}
	clear(h.met)
	return h.frequencies
}
