package memory

import (
	"bytes"
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
)

// table numbers the rows of a collection, so that each subject's lie together. A
// row is a record or, in a many-to-many collection, a record's link to one subject.
type table struct {
	rows int
	// starts holds each subject's first row, and then the end. In the root it is nil.
	starts []uint32
	// seats holds, for each row, its subject's bit in a word of a [set]. With it, the rows of 64
	// subjects are read in one loop, where a loop for each subject would mostly be mispredicted.
	seats []uint8
	// records holds each row's record, if the collection is many-to-many.
	records []uint32
	// ids holds the root's ids. Subjects are numbered in their byte order.
	ids []string
	// keys finds a record by its id, for loading further columns.
	keys *keys
}

// rowsOf returns the range of a subject's rows.
func (t *table) rowsOf(subject int) (low, high int) {
	if t.starts == nil {
		return subject, subject + 1
	}
	return int(t.starts[subject]), int(t.starts[subject+1])
}

// rowsFrom returns the rows of the subjects from one up to another.
func (t *table) rowsFrom(first, end int) stretch {
	if t.starts == nil {
		return stretch{first, end}
	}
	return stretch{int(t.starts[first]), int(t.starts[end])}
}

func (t *table) fillSeats(subjects int) {
	t.seats = make([]uint8, t.rows)
	for subject := range subjects {
		for row, end := t.rowsOf(subject); row < end; row++ {
			t.seats[row] = uint8(subject % wordBits)
		}
	}
}

// equal reports whether two tables give the same rows to the same records and subjects.
func (t *table) equal(other *table) bool {
	return slices.Equal(t.keys.hashes, other.keys.hashes) && slices.Equal(t.starts, other.starts) && slices.Equal(t.records, other.records)
}

func (t *table) bytes() int64 {
	size := len(t.seats) + 4*len(t.starts) + 4*len(t.records) + t.keys.bytes()
	for _, id := range t.ids {
		size += idBytes + len(id)
	}
	return int64(size)
}

// idBytes is what an id takes beside its text.
const idBytes = 24

// codedColumn holds the codes of each row's values. Every row has at least one, which is 0
// if it has no value. Only a number or a date may be there twice, as only those are summarised.
type codedColumn struct {
	values *dictionary
	// One of these holds the codes: the narrowest that can.
	narrow []uint8
	medium []uint16
	wide   []uint32
	// starts holds the position of each row's first code, and then the end. It is nil
	// unless some row has two.
	starts []uint32
	// widest is the greatest number of codes in a row.
	widest int
	// extents is by subject. It is nil unless the values are dates, and subjects have several.
	extents []extent
}

func newColumn(values *dictionary, codes, starts []uint32) *codedColumn {
	c := &codedColumn{values: values, starts: starts, widest: 1}
	switch {
	case values.size() <= math.MaxUint8+1:
		c.narrow = narrowed[uint8](codes)
	case values.size() <= math.MaxUint16+1:
		c.medium = narrowed[uint16](codes)
	default:
		c.wide = codes
	}
	for row := 1; row < len(starts); row++ {
		c.widest = max(c.widest, int(starts[row]-starts[row-1]))
	}
	return c
}

func narrowed[T uint8 | uint16](codes []uint32) []T {
	narrow := make([]T, len(codes))
	for i, code := range codes {
		narrow[i] = T(code)
	}
	return narrow
}

func (c *codedColumn) bytes() int64 {
	return c.values.bytes() + int64(len(c.narrow)+2*len(c.medium)+4*cap(c.wide)+4*len(c.starts)+extentBytes*len(c.extents))
}

// positions returns the range of a row's codes.
func (c *codedColumn) positions(row uint32) (low, high uint32) {
	if c.starts == nil {
		return row, row + 1
	}
	return c.starts[row], c.starts[row+1]
}

func (c *codedColumn) code(position uint32) uint32 {
	if c.narrow != nil {
		return uint32(c.narrow[position])
	}
	if c.medium != nil {
		return uint32(c.medium[position])
	}
	return c.wide[position]
}

// verdicts has a 1 for each code that passes a test. It has at least 256 entries,
// so that a narrow code needs no bounds check.
type verdicts []uint8

func newVerdicts(codes int, passes func(code int) bool) verdicts {
	v := make(verdicts, max(codes, math.MaxUint8+1))
	for code := range codes {
		if passes(code) {
			v[code] = 1
		}
	}
	return v
}

// fewRows is how many of a word's rows are quicker to test one by one than all together.
const fewRows = 16

// anyPasses is met by the rows that have a code that passes.
func (c *codedColumn) anyPasses(v verdicts) filter {
	only := bytes.IndexByte(v, 1)
	if bytes.LastIndexByte(v, 1) != only {
		only = -1
	}
	return func(_ *cursor, word int, among uint64) (passed uint64) {
		// Only a word whose last row is asked about is sure to be whole.
		if first := word * wordBits; c.starts == nil && among&signBit != 0 && bits.OnesCount64(among) > fewRows {
			switch {
			case c.narrow != nil && only >= 0:
				return among & findNarrow((*[wordBits]uint8)(c.narrow[first:]), uint8(only))
			case c.narrow != nil:
				return among & testNarrow((*[wordBits]uint8)(c.narrow[first:]), (*[256]uint8)(v))
			case c.medium != nil:
				return among & testWord((*[wordBits]uint16)(c.medium[first:]), v)
			}
			return among & testWord((*[wordBits]uint32)(c.wide[first:]), v)
		}
		for ; among != 0; among &= among - 1 {
			for at, end := c.positions(uint32(lowest(word, among))); at < end; at++ {
				passed |= among & -among * uint64(v[c.code(at)])
			}
		}
		return passed
	}
}

// findNarrow compares eight codes at a time with the only one that passes.
func findNarrow(codes *[wordBits]uint8, wanted uint8) (passed uint64) {
	const eachByte, lowBits, gather = 0x0101010101010101, 0x7f7f7f7f7f7f7f7f, 0x0002040810204081
	for i := 0; i <= wordBits-8; i += 8 {
		differs := binary.LittleEndian.Uint64(codes[i:]) ^ uint64(wanted)*eachByte
		same := ^(differs&lowBits + lowBits | differs | lowBits) // the high bit of each byte that is zero
		passed = passed>>8 | same*gather&(0xff<<56)
	}
	return passed
}

func testNarrow(codes *[wordBits]uint8, v *[256]uint8) (passed uint64) {
	for i := 0; i <= wordBits-8; i += 8 {
		low := v[codes[i]] + 2*v[codes[i+1]] + 4*(v[codes[i+2]]+2*v[codes[i+3]])
		high := v[codes[i+4]] + 2*v[codes[i+5]] + 4*(v[codes[i+6]]+2*v[codes[i+7]])
		passed |= uint64(low+16*high) << i
	}
	return passed
}

func testWord[T uint16 | uint32](codes *[wordBits]T, v verdicts) (passed uint64) {
	for i, code := range codes {
		passed |= uint64(v[code]) << i
	}
	return passed
}
