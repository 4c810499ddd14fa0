package postgres

import (
	"bytes"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// PostgreSQL spends more on sending a row than on reading it. So it sends many rows as one batch,
// in which each column's values are joined into a string.

// batchPages is how much of a table makes one batch: 256 KiB, so that the strings stay in the processor's cache.
const batchPages = 32

// A mark is short enough to be compared in one step.
type mark [markBytes]byte

const markBytes = 8

func (m mark) begins(data []byte) bool { return len(data) >= markBytes && mark(data) == m }

// The separator stands between two values, and nullMark in place of NULL. They are random, so that no stored
// value holds them. Their first byte does not recur, so the end of a value cannot be taken for their start.
var (
	separator = mark([]byte("\x1f" + rand.Text()))
	nullMark  = mark([]byte("\x1e" + rand.Text()))
)

var errBadBatch = errors.New("a batch of rows did not have one value for each")

// inBinary gives an expression in the form that [decodeBinary] reads, or as text.
func inBinary(sql string, kind query.Kind) string {
	send := map[query.Kind]string{query.Boolean: "boolsend", query.Integer: "int8send", query.Float: "float8send", query.Date: "date_send"}
	return fmt.Sprintf("%s((%s)::%s)", send[kind], sql, sqlTypes[kind])
}

// source is what is copied of a table, whose alias is v.
type source struct {
	table, joined string
	// columns are texts, or other values in binary form.
	columns []string
	// long says that a value may be of any length, so that each row must be a batch of its own.
	long bool
}

// batchSQL selects the batches of a chunk. Each has its [Fingerprint], and then its columns.
func (s source) batchSQL(chunk pages) string {
	selected := []string{fingerprintSQL(!s.long)}
	for _, column := range s.columns {
		column = fmt.Sprintf("COALESCE(%s, '%s')", column, nullMark)
		if !s.long {
			column = fmt.Sprintf("string_agg(%s, '%s')", column, separator)
		}
		selected = append(selected, column)
	}
	var bounds []string
	for _, batch := range chunk.split(batchPages) {
		bounds = append(bounds, "("+batch.low()+", "+batch.high()+")")
	}
	// Without the OFFSET, the planner might make a join of the bounds, and read the whole table for it.
	return fmt.Sprintf(`SELECT batch.* FROM (VALUES %s) bounds (low, high),
	LATERAL (SELECT %s FROM %s v%s WHERE v.ctid >= bounds.low AND v.ctid < bounds.high OFFSET 0) batch`,
		strings.Join(bounds, ", "), strings.Join(selected, ", "), catalog.Quote(s.table), s.joined)
}

// eachRow visits the rows of a batch, and returns its fingerprint. NULL is nil.
func eachRow(batch, row [][]byte, visit func(row [][]byte) error) (Fingerprint, error) {
	found := Fingerprint{Rows: int(binary.BigEndian.Uint64(batch[0])), writers: uint32(binary.BigEndian.Uint64(batch[1]))}
	columns := batch[2:]
	for left := found.Rows - 1; left >= 0; left-- {
		for i, values := range columns {
			var more bool
			row[i], columns[i], more = cutValue(values)
			if more != (left > 0) {
				return found, errBadBatch
			}
			if nullMark.begins(row[i]) && len(row[i]) == markBytes {
				row[i] = nil
			}
		}
		if err := visit(row); err != nil {
			return found, err
		}
	}
	return found, nil
}

// cutValue is [bytes.Cut] at the separator, but quicker for short values.
func cutValue(values []byte) (value, rest []byte, more bool) {
	for at := 0; ; at++ {
		found := bytes.IndexByte(values[at:], separator[0])
		if found < 0 {
			return values, nil, false
		}
		at += found
		if separator.begins(values[at:]) {
			return values[:at], values[at+markBytes:], true
		}
	}
}
