package memory

import (
	"math"
	"sync/atomic"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// tabulate fills a table in one pass over its subjects, so that a group that several
// columns read is worked out once for each. It is nil if the run has failed.
func (r *run) tabulate(asked *query.Tabulation) *query.Table {
	var numbers []number
	for _, expr := range asked.Numbers {
		numbers = append(numbers, r.tableNumber(expr))
	}
	var drafts []*draftColumn
	for _, expr := range asked.Values {
		drafts = append(drafts, r.draftColumn(expr))
	}

	units, total := r.unitCounts()
	table, err := asked.NewTable(total)
	if err != nil {
		r.fail(err)
		return nil
	}
	room := call.NewRoom(r.ctx) // the table outlasts the run
	r.stopOn(room.Fit(table.Bytes()))
	subjects, firstRows := r.page(units, asked.Offset, table.Rows)

	// The scan stops as soon as the codes alone are past the bound.
	var bytes atomic.Int64
	bytes.Store(table.Bytes())
	r.scan(r.root.rows, subjectWords, func(c *cursor, word int) {
		if subjects[word] == 0 {
			return
		}
		var grown int64
		row := firstRows[word]
		var before record
		fill := func(c *cursor) {
			if r.per != nil {
				unit := r.per.of(c).listed[0]
				if before.id != 0 && byStart(before, unit) == 0 && (row == 0 || row == table.Rows) {
					r.decline() // the ids of two units, which the index lacks, say which is on the page
				}
				before = unit
			}
			if row >= 0 && row < table.Rows {
				for i, number := range numbers {
					table.Numbers[i][row] = number(c, record{})
				}
				for _, draft := range drafts {
					grown += draft.add(c, word/subjectWords)
				}
			}
			row++
		}
		for among := subjects[word]; among != 0; among &= among - 1 {
			before = record{}
			r.eachUnit(c, lowest(word, among), fill)
		}
		r.stopOn(asked.Check(bytes.Add(grown)))
		r.take(int(grown))
	})
	for i := 0; i < len(drafts) && r.ctx.Err() == nil; i++ {
		r.finishColumn(drafts[i], &table.Values[i], table.Rows)
		r.stopOn(asked.Check(table.Bytes()))
		r.stopOn(room.Fit(table.Bytes()))
	}
	if r.ctx.Err() != nil {
		return nil
	}
	return table
}

func (r *run) tableNumber(expr query.Expr) number {
	if one := r.number(expr, query.Source{}); one != nil {
		return one
	}
	read := r.values(expr, query.Source{})
	return func(c *cursor, hand record) float64 {
		if values := read.of(c, hand); len(values) > 0 {
			return query.TableNumber(values[0])
		}
		return math.NaN()
	}
}

// unitCounts gives the number of rows that each of [run.chosen] has in a table, and that all have.
func (r *run) unitCounts() (units func(member int) int, total int) {
	if r.per == nil {
		return func(int) int { return 1 }, r.chosen().size()
	}
	r.take(4 * r.root.rows)
	counts := make([]uint32, r.root.rows)
	r.eachMember(func(c *cursor) { counts[c.subject]++ })
	for _, n := range counts {
		total += int(n)
	}
	return func(member int) int { return int(counts[member]) }, total
}

// page returns the subjects of so many rows, after skipping some. For each word of that set, it
// gives the place on the page of its first subject's first row, which is negative if that is skipped.
func (r *run) page(units func(member int) int, skip, size int) (subjects set, firstRows []int) {
	subjects = newSet(r.root.rows)
	firstRows = make([]int, len(subjects))
	row := -skip
	for member := range r.chosen().all {
		if row >= size {
			break
		}
		next := row + units(member)
		if next > max(row, 0) {
			word, _ := place(member)
			if subjects[word] == 0 {
				firstRows[word] = row
			}
			subjects.add(member)
		}
		row = next
	}
	return subjects, firstRows
}

// draftColumn is a column of values while the cores fill it.
type draftColumn struct {
	// A field's column has read, which gives codes of stored. Any other has compute.
	stored  *dictionary
	read    func(*cursor) []uint32
	compute reading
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
		v := r.view(expr)
		d.stored, d.read = v.values, r.codesOf(expr, v)
	} else {
		d.compute = r.values(expr, query.Source{})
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
		values := distinctValues(d.compute.of(c, record{}))
		c.codes = c.codes[:0]
		for _, value := range values {
			c.codes = append(c.codes, b.computed.add(value))
		}
		b.Add(c.codes)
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
