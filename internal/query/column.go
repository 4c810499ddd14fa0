package query

import (
	"math"
	"slices"
	"strings"
)

// What the parts of a [Table] take in memory.
const (
	codeBytes   = 4
	numberBytes = 8
	valueBytes  = 40 // a [Value], less its text
)

// Column holds each row's distinct values, in the order of [Compare]. A value is
// stored once, and rows refer to it by a code.
type Column struct {
	// Values is indexed by code. Code 0 is no value, and some row has each of the others.
	Values []Value
	Codes
	textBytes int64
}

// At returns a row's values.
func (c *Column) At(row int) (values []Value) {
	for _, code := range c.Row(row) {
		values = append(values, c.Values[code])
	}
	return values
}

// Bytes is the memory that the column takes.
func (c *Column) Bytes() int64 {
	return c.Codes.Bytes() + int64(len(c.Values))*valueBytes + c.textBytes
}

// Codes holds a list of codes for each row. The zero Codes has no rows.
type Codes struct {
	// codes has a 0 for a row with no value, so that every row has at least one.
	codes []uint32
	// starts holds the position of each row's first code, and then the end. It is
	// nil until some row has several.
	starts []uint32
}

// Len returns the number of rows.
func (c *Codes) Len() int {
	if c.starts == nil {
		return len(c.codes)
	}
	return len(c.starts) - 1
}

// Row returns a row's codes, none of which is 0. They must not be changed.
func (c *Codes) Row(row int) []uint32 {
	low, high := row, row+1
	if c.starts != nil {
		low, high = int(c.starts[row]), int(c.starts[row+1])
	}
	if c.codes[low] == 0 {
		return nil
	}
	return c.codes[low:high]
}

// Grow makes room for so many more rows of one value.
func (c *Codes) Grow(rows int) { c.codes = slices.Grow(c.codes, rows) }

// Add appends a row.
func (c *Codes) Add(codes []uint32) {
	if len(codes) > 1 && c.starts == nil {
		c.starts = make([]uint32, len(c.codes)+1, cap(c.codes)+1)
		for row := range c.starts {
			c.starts[row] = uint32(row)
		}
	}
	switch len(codes) {
	case 0:
		c.codes = append(c.codes, 0)
	case 1: // the usual row, which needs no call to copy it
		c.codes = append(c.codes, codes[0])
	default:
		c.codes = append(c.codes, codes...)
	}
	if c.starts != nil {
		c.starts = append(c.starts, uint32(len(c.codes)))
	}
}

// Bytes is the memory that the codes take.
func (c *Codes) Bytes() int64 { return int64(len(c.codes)+len(c.starts)) * codeBytes }

// ColumnWriter fills a [Column], row by row.
type ColumnWriter struct {
	column *Column
	// These find the code of a value that the column has. Besides texts, it has values of only one kind.
	texts, bins map[string]uint32
	numbers     map[uint64]uint32
	row         []uint32
}

// NewColumnWriter starts to fill an empty column, which will have about so many rows.
func NewColumnWriter(column *Column, rows int) *ColumnWriter {
	column.Values = []Value{{}}
	column.Grow(rows)
	return &ColumnWriter{column: column, texts: map[string]uint32{}, bins: map[string]uint32{}, numbers: map[uint64]uint32{}}
}

// Add appends a row. Its values must be distinct and in order. [None] is left out.
func (w *ColumnWriter) Add(values ...Value) {
	w.row = w.row[:0]
	for _, value := range values {
		if value.Kind != None {
			w.row = append(w.row, w.Code(value))
		}
	}
	w.column.Add(w.row)
}

// Code returns a value's code, and stores the value if it is new. The caller must add a row that has it.
func (w *ColumnWriter) Code(value Value) uint32 {
	switch {
	case value.Kind == Text:
		return w.textCode(w.texts, value)
	case value.Kind == BinIndex:
		return w.textCode(w.bins, value)
	case value.Kind == Integer || value.Kind == Boolean:
		return codeIn(w.column, w.numbers, uint64(value.Int), value)
	case math.IsNaN(value.Float): // of which there are many bit patterns
		return codeIn(w.column, w.numbers, math.Float64bits(math.NaN()), value)
	}
	return codeIn(w.column, w.numbers, math.Float64bits(value.Float), value)
}

// textCode copies a new text, which may be part of a longer one that would otherwise stay in memory.
func (w *ColumnWriter) textCode(codes map[string]uint32, value Value) uint32 {
	if code := codes[value.Text]; code != 0 {
		return code
	}
	value.Text = strings.Clone(value.Text)
	return codeIn(w.column, codes, value.Text, value)
}

func codeIn[K comparable](column *Column, codes map[K]uint32, key K, value Value) uint32 {
	code := codes[key]
	if code == 0 {
		code = uint32(len(column.Values))
		codes[key] = code
		column.Values = append(column.Values, value)
		column.textBytes += int64(len(value.Text))
	}
	return code
}
