package query

import (
	"cmp"
	"math"

	"chiron-mcp/internal/call"
)

// Tabulation asks for a [Table]: a row for each member, or for each unit of [Plan.Per]. A listing, a CSV, Table 1
// and follow-up are all read from one.
type Tabulation struct {
	// Values asks, of each expression, for a row's distinct values.
	Values []Expr
	// Numbers asks, of each expression, for a row's one number. None may give a row several.
	Numbers []Expr
	// Listed says that the caller will see the rows, not only figures made from them. Only access.Bind reads it.
	Listed bool
	// Stops asks for the days for which each row may be followed. access.Bind turns
	// them into further Numbers, so an evaluator never sees one.
	Stops []Stop
	// Offset skips so many rows, and Limit, unless 0, keeps only so many. With either,
	// rows are in the byte order of the warehouse's ids. One subject's units are in the order
	// of their start, with none last, then of their collections' and their records' ids. Otherwise they are in any order.
	Offset, Limit int
	// MaxBytes, unless 0, bounds the table. It is the most memory that its call may have.
	MaxBytes int64
}

// Stop is an end of follow-up: the days from the earliest date of Start to the earliest of End.
type Stop struct{ Start, End Expr }

// Table answers a [Tabulation]. It may be shared between calls, and must not be changed.
type Table struct {
	// Rows is the length of each column, and Total what it would be with no offset or limit.
	Rows, Total int
	Values      []Column
	// Numbers has NaN where a row has no finite number.
	Numbers [][]float64
}

// TableNumber gives a value as [Table.Numbers] holds it.
func TableNumber(value Value) float64 {
	if value.Kind == None || !value.IsFinite() {
		return math.NaN()
	}
	return value.Number()
}

// Bytes is the memory that the table's columns take.
func (t *Table) Bytes() int64 {
	size := int64(t.Rows) * int64(len(t.Numbers)) * numberBytes
	for i := range t.Values {
		size += t.Values[i].Bytes()
	}
	return size
}

// NewTable starts the answer for so many members. Its numbers have their full
// length, and its other columns are empty. If the rows cannot fit, whatever they
// hold, it refuses before any is read.
func (t *Tabulation) NewTable(total int) (*Table, error) {
	rows := max(total-t.Offset, 0)
	if t.Limit > 0 {
		rows = min(rows, t.Limit)
	}
	if rows > t.MostRows() {
		return nil, t.tooLarge()
	}
	table := &Table{Rows: rows, Total: total, Values: make([]Column, len(t.Values))}
	for range t.Numbers {
		table.Numbers = append(table.Numbers, make([]float64, rows))
	}
	return table, nil
}

// MostRows is the number of rows that would fit if none had several values.
func (t *Tabulation) MostRows() int {
	rowBytes := len(t.Values)*codeBytes + len(t.Numbers)*numberBytes
	return int(t.bound()) / max(rowBytes, 1)
}

// Check refuses a table that has grown to so many bytes, if that is past its bound.
func (t *Tabulation) Check(bytes int64) error {
	if bytes > t.bound() {
		return t.tooLarge()
	}
	return nil
}

func (t *Tabulation) bound() int64 { return cmp.Or(t.MaxBytes, math.MaxInt64) }

func (t *Tabulation) tooLarge() error {
	return call.Limitedf("These columns would take more than %d MiB for so many subjects, which is the limit for one call (CHIRON_MCP_CALL_MEMORY). "+
		"Ask for fewer columns or rows at a time, or narrow the cohort. A column with many values for each subject takes the most: "+
		"read it from a group with a pick, or use min, max or mean.", t.bound()>>20)
}
