package memory

import (
	"cmp"
	"context"
	"slices"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/chiron/tabledef"
	"chiron-mcp/internal/engine"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

// maxLocatedSubjects is the most subjects for which SQL gains by reading only theirs.
const maxLocatedSubjects = 1000

// Locate finds a page of one of Chiron's tables, with its values if the index can work out every
// column. Otherwise it gives the page's subjects for SQL to read, and declines if they are many.
func (e *Evaluator) Locate(ctx context.Context, bound access.Table, paging postgres.Paging) (at postgres.Located, err error) {
	t := &pagedTable{Table: bound.Table(), stacked: query.Breakdown{Joins: bound.Table().Joins}}
	var sorted, others []*tabledef.Column
	for _, by := range t.Order() {
		if !by.Column.Stacked() {
			sorted = append(sorted, by.Column)
			continue
		}
		if _, isField := query.FieldOf(by.Column.Of); !isField {
			return at, engine.ErrDeclined
		}
		t.stacked.By = append(t.stacked.By, by.Column.Of)
	}
	for _, column := range t.Columns {
		if !slices.Contains(sorted, column) {
			others = append(others, column)
		}
	}
	plan := bound.Query().With(t.stacked)
	n := needsOf(e.reader, &plan)
	n.require(plan.Index() == nil && paging.Limit > 0 && !slices.ContainsFunc(sorted, (*tabledef.Column).IsList))
	n.columns(sorted)
	all := *n
	all.columns(others)
	t.whole = !all.unsupported
	if t.whole {
		n = &all
	}
	if n.unsupported || !t.whole && !suitsSQL(paging) {
		return at, engine.ErrDeclined
	}
	err = e.run(ctx, &plan, e.await(ctx, &plan, n.extracts), func(r *run) {
		t.run = r
		at = t.locate(paging)
	})
	return at, err
}

// suitsSQL reports whether a page is short enough to be read by its subjects.
func suitsSQL(paging postgres.Paging) bool {
	return paging.AtMost == 0 && paging.Limit <= maxLocatedSubjects
}

// pagedTable is one of Chiron's tables while a page is found. A row of it is known by the key of its stacked values.
type pagedTable struct {
	*tabledef.Table
	run     *run
	stacked query.Breakdown
	// whole says that the index has what every column reads.
	whole bool
	axes  []*axis
	rows  *rower
	rooms []paddedRoom // by core
	// Each column that has been worked out is in one of these.
	axisOf     map[*tabledef.Column]*axis
	aggregated map[*tabledef.Column]*aggregated
}

type paddedRoom struct {
	rowBuffers
	taken int
	_     [64]byte // keeps two cores' rooms off one cache line
}

// rowsOf gives the joined rows of the cursor's subject.
func (t *pagedTable) rowsOf(rows *rower, c *cursor) []row {
	room := &t.rooms[c.core]
	found := rows.of(c, &room.rowBuffers)
	t.run.takeUpTo(&room.taken, room.bytes())
	return found
}

func (t *pagedTable) locate(paging postgres.Paging) (at postgres.Located) {
	r := t.run
	t.compile()
	keys, listed := t.keys()
	at.Records, at.Subjects = int64(len(keys)), int64(listed.size())
	if paging.AtMost == 0 || at.Records <= paging.AtMost {
		at.Rows = max(min(paging.Limit, at.Records-paging.Offset), 0)
	}
	if at.Rows == 0 || r.ctx.Err() != nil {
		at.Values = func(int) []any { return nil }
		return at
	}
	page := t.first(keys, listed, int(paging.Offset+at.Rows))[paging.Offset:]
	pageKeys := slices.Sorted(slices.Values(page))
	sortedByAggregate := len(t.aggregated) > 0

	var left []*tabledef.Column
	for _, column := range t.Columns {
		if !column.Stacked() && t.aggregated[column] == nil {
			left = append(left, column)
		}
	}
	onPage := listed
	if len(page) < len(keys) && (left != nil || !t.whole) {
		onPage = t.subjectsWith(pageKeys)
	}
	if t.whole && !slices.ContainsFunc(left, func(column *tabledef.Column) bool { return !t.canAggregate(column) }) {
		for _, column := range left {
			t.aggregated[column] = t.aggregate(column, pageKeys, onPage)
		}
		at.Values = func(row int) []any { return t.values(page[row]) }
		return at
	}

	if onPage.size() > maxLocatedSubjects || !suitsSQL(paging) {
		r.decline()
		return at
	}
	theirs := r.collect(onPage, true, t.appendKeys)
	switch {
	case !sortedByAggregate:
		earlier, _ := slices.BinarySearch(theirs, page[0])
		at.Offset = int64(earlier)
	case len(theirs) > len(page):
		r.decline() // SQL would sort their other rows by the aggregates of these subjects alone
	}
	for subject := range onPage.all {
		at.IDs = append(at.IDs, r.root.ids[subject])
	}
	return at
}

// compile lays the keys out so that they sort as the stacked columns do.
func (t *pagedTable) compile() {
	r := t.run
	t.axisOf, t.aggregated = map[*tabledef.Column]*axis{}, map[*tabledef.Column]*aggregated{}
	for _, by := range t.Order() {
		if by.Column.Stacked() {
			t.axisOf[by.Column] = r.axis(by.Column.Of, true, by.Descending)
			t.axes = append(t.axes, t.axisOf[by.Column])
		}
	}
	r.layOut(t.axes, 1)
	t.rows, t.rooms = r.rower(t.stacked.AllJoins(), t.axes, nil), make([]paddedRoom, r.cores)
}

func (t *pagedTable) appendKeys(c *cursor, keys []uint64) []uint64 {
	for _, found := range t.rowsOf(t.rows, c) {
		keys = append(keys, found.key)
	}
	return keys
}

// keys gives those of all the table's rows, and the subjects who have a row.
func (t *pagedTable) keys() (keys []uint64, listed set) {
	listed = newSet(t.run.root.rows)
	keys = t.run.collect(t.run.chosen(), true, func(c *cursor, keys []uint64) []uint64 {
		more := t.appendKeys(c, keys)
		if len(more) > len(keys) {
			listed.add(c.subject) // only one core has this word
		}
		return more
	})
	if t.axes == nil {
		return []uint64{0}, listed // one row, even of nobody
	}
	return keys, listed
}

// subjectsWith gives the subjects who have any of some keys, which are in order.
func (t *pagedTable) subjectsWith(keys []uint64) set {
	subjects := newSet(t.run.root.rows)
	t.run.eachMember(func(c *cursor) {
		for _, found := range t.rowsOf(t.rows, c) {
			if _, has := placeOf(keys, found.key); has {
				subjects.add(c.subject)
			}
		}
	})
	return subjects
}

// placeOf is a binary search that is quick for a key beyond either end.
func placeOf(keys []uint64, key uint64) (int, bool) {
	if key < keys[0] || key > keys[len(keys)-1] {
		return 0, false
	}
	return slices.BinarySearch(keys, key)
}

// first gives the keys of the table's first n rows.
func (t *pagedTable) first(keys []uint64, listed set, n int) []uint64 {
	if !slices.ContainsFunc(t.Order(), func(by tabledef.Order) bool { return !by.Column.Stacked() }) {
		return keys[:n]
	}
	var terms []func(row int) float64
	for _, by := range t.Order() {
		if by.Column.Stacked() {
			a := t.axisOf[by.Column]
			terms = append(terms, func(row int) float64 { return float64(keys[row] / a.stride % a.size) })
		} else {
			terms = append(terms, t.sortTerm(by, keys, listed))
		}
	}
	if t.run.ctx.Err() != nil {
		return keys[:n]
	}
	compare := func(a, b int) (order int) {
		for i := 0; i < len(terms) && order == 0; i++ {
			order = cmp.Compare(terms[i](a), terms[i](b))
		}
		return order
	}
	// Once n rows are in order, a row that comes after the last of them need not be sorted.
	var best []int
	last := -1
	for row := range keys {
		if last < 0 || compare(row, last) < 0 {
			best = append(best, row)
		}
		if len(best) > 2*n {
			slices.SortFunc(best, compare)
			best, last = best[:n], best[n-1]
		}
	}
	slices.SortFunc(best, compare)
	first := make([]uint64, n)
	for i := range first {
		first[i] = keys[best[i]]
	}
	return first
}

// sortTerm aggregates a column for every row, and gives a number that sorts as the row's value does.
func (t *pagedTable) sortTerm(by tabledef.Order, keys []uint64, listed set) func(row int) float64 {
	if !t.canAggregate(by.Column) {
		t.run.decline()
		return nil
	}
	a := t.aggregate(by.Column, keys, listed)
	t.aggregated[by.Column] = a
	t.run.take(8 * len(keys))
	numbers := make([]float64, len(keys))
	for row := 0; row < len(keys) && t.run.ctx.Err() == nil; row++ {
		numbers[row] = a.order(row)
		if by.Descending {
			numbers[row] = -numbers[row]
		}
	}
	return func(row int) float64 { return numbers[row] }
}

// values gives a row as SQL would, for [tabledef.Column.Cell].
func (t *pagedTable) values(key uint64) []any {
	values := make([]any, len(t.Columns))
	for i, column := range t.Columns {
		if column.Stacked() {
			values[i] = t.axisOf[column].label(key).JSON()
		} else {
			values[i] = t.aggregated[column].value(key)
		}
	}
	return values
}
