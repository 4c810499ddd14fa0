package memory

import (
	"sync/atomic"

	"chiron-mcp/internal/query"
)

// tabulate fills a table in one pass over its subjects, so that a group that several
// columns read is worked out once for each. It is nil if the run has failed.
func (r *run) tabulate(asked *query.Tabulation) *query.Table {
	members := r.chosen()
	table, err := asked.NewTable(members.size())
	if err != nil {
		r.fail(err)
		return nil
	}
	subjects := members.page(asked.Offset, table.Rows)
	var numbers []scalar
	for _, expr := range asked.Numbers {
		numbers = append(numbers, r.scalar(expr))
	}
	var drafts []*draftColumn
	for _, expr := range asked.Values {
		drafts = append(drafts, r.draftColumn(expr))
	}

	// The scan stops as soon as the codes alone are past the bound.
	var bytes atomic.Int64
	bytes.Store(table.Bytes())
	rowOf := subjects.ranked()
	r.scan(r.root.rows, subjectWords, func(c *cursor, word int) {
		if subjects[word] == 0 {
			return
		}
		var grown int64
		row := rowOf[word].before
		for among := subjects[word]; among != 0; among &= among - 1 {
			subject := lowest(word, among)
			c.moveTo(subject, r.dayOf(subject))
			for i, number := range numbers {
				table.Numbers[i][row] = query.TableNumber(number(c))
			}
			for _, draft := range drafts {
				grown += draft.add(c, word/subjectWords)
			}
			row++
		}
		if err := asked.Check(bytes.Add(grown)); err != nil {
			r.fail(err)
		}
	})
	for i := 0; i < len(drafts) && r.ctx.Err() == nil; i++ {
		r.finishColumn(drafts[i], &table.Values[i], table.Rows)
		if err := asked.Check(table.Bytes()); err != nil {
			r.fail(err)
		}
	}
	if r.ctx.Err() != nil {
		return nil
	}
	return table
}

// page returns so many members, after skipping some.
func (s set) page(skip, size int) set {
	if size == s.size() {
		return s
	}
	page := make(set, len(s))
	for member := range s.all {
		switch {
		case skip > 0:
			skip--
		case size == 0:
			return page
		default:
			page.add(member)
			size--
		}
	}
	return page
}

// draftColumn is a column of values while the cores fill it.
type draftColumn struct {
	// A field's column has read, which gives codes of stored. Any other has compute.
	stored  *dictionary
	read    func(*cursor) []uint32
	compute scalar
	// batches has the rows of each batch of the scan. One core fills each.
	batches []*draftBatch
}

type draftBatch struct {
	query.Codes
	// computed gives the codes of a column that has no stored dictionary.
	computed *encoder
}

func (r *run) draftColumn(expr query.Expr) *draftColumn {
	d := &draftColumn{batches: make([]*draftBatch, wordsFor(r.root.rows)/subjectWords+1)}
	if _, isField := query.FieldOf(expr); isField {
		v, read := r.codesOf(expr)
		d.stored, d.read = v.values, read
	} else {
		d.compute = r.scalar(expr)
	}
	return d
}

// add appends the row of the cursor's subject to a batch, and returns the bytes that it takes.
func (d *draftColumn) add(c *cursor, batch int) int64 {
	b := d.batches[batch]
	if b == nil {
		b = &draftBatch{}
		d.batches[batch] = b
		if d.stored == nil {
			b.computed = newEncoder()
		}
	}
	before := b.Bytes()
	if d.stored != nil {
		b.Add(c.distinct(d.read(c), d.stored))
	} else {
		b.Add([]uint32{b.computed.add(d.compute(c))})
	}
	return b.Bytes() - before
}

// finishColumn joins the batches. The column gets only the values that its rows have,
// since a stored dictionary has those of hidden subjects too.
func (r *run) finishColumn(d *draftColumn, column *query.Column, rows int) {
	writer := query.NewColumnWriter(column, rows)
	var valueOf func(code uint32) query.Value
	var recoded, codes []uint32 // recoded has the column's code for each of a batch's, or 0 until it is met
	if d.stored != nil {
		valueOf = func(code uint32) query.Value { return d.stored.value(int(code)) }
		recoded = make([]uint32, d.stored.size())
	}
	for _, batch := range d.batches {
		if batch == nil {
			continue
		}
		if batch.computed != nil {
			if batch.computed.overflow {
				r.decline()
			}
			values, sorted := batch.computed.finish()
			valueOf = func(code uint32) query.Value { return values.value(int(sorted[code])) }
			recoded = make([]uint32, len(sorted))
		}
		for row := range batch.Len() {
			codes = codes[:0]
			for _, code := range batch.Row(row) {
				if recoded[code] == 0 {
					recoded[code] = writer.Code(valueOf(code))
				}
				codes = append(codes, recoded[code])
			}
			column.Add(codes)
		}
	}
	d.batches = nil
}
