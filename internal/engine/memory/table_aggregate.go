package memory

import (
	"math"
	"math/bits"
	"slices"

	"chiron-mcp/internal/chiron/tabledef"
	"chiron-mcp/internal/query"
)

// columns adds what the values of some of a table's columns need. Of Chiron's aggregates, the index
// has those that depend only on a row's values in order. SQL has the others, such as those that read dates.
func (n *needs) columns(columns []*tabledef.Column) {
	n.extracts = slices.Clip(n.extracts)
	for _, column := range columns {
		_, binned := query.BinOf(column.Of)
		n.require(!binned)
		if column.Stacked() {
			continue
		}
		_, isField := query.FieldOf(column.Of)
		n.require(isField && !query.HasCategories(column.Of) && !column.Concept.Hierarchy && !column.Concept.Collection.ManyToMany)
		n.require(column.Event == nil && !column.WithNulls && !column.ByDate && (column.Result == "" || column.Result == tabledef.Value))
		n.require(column.IsList() || isCount(column) || (isExtreme(column) || isStatistic(column)) && isNumberOrDate(column.Of.Kind()))
		n.require(column.Reach == nil || column.Reach.Link == nil && len(column.Beside) == 0)
		n.require(appliesTo(narrowing(column), true))
		n.read(narrowing(column))
		n.read(column.Of)
	}
}

func isCount(c *tabledef.Column) bool { return c.Is(tabledef.CountAll, tabledef.CountDistinct) }

func isExtreme(c *tabledef.Column) bool {
	return c.Is(tabledef.Min, tabledef.Max, tabledef.MinDate, tabledef.MaxDate)
}

func isStatistic(c *tabledef.Column) bool {
	return c.Is(tabledef.Sum, tabledef.Average, tabledef.Median)
}

// narrowing is met by the records that a column aggregates.
func narrowing(column *tabledef.Column) query.Pred {
	if column.Reach == nil {
		return query.And{column.Only}
	}
	return query.And{column.Only, column.Reach.Keep}
}

// canAggregate checks what is known only once a column is loaded: that no record has
// two values, that none is lost in the showing, and that sums can be exact.
func (t *pagedTable) canAggregate(column *tabledef.Column) bool {
	v := t.run.view(column.Of)
	if v.column.starts != nil || v.codes != nil && slices.Contains(v.codes[1:], 0) {
		return false
	}
	return !isStatistic(column) || v.values.decimalScale() != 0
}

// mostExact bounds the numbers of which a float keeps every digit, as PostgreSQL's cast to a decimal does.
const mostExact = 1e15

// decimalScale is the least power of ten that makes whole numbers of all the numbers but NaN. It is 0 if there is none.
func (d *dictionary) decimalScale() float64 {
	if known := d.scale.Load(); known != nil {
		return *known
	}
	const mostScale = 1e9
	scale, largest := 1.0, 0.0
	for code := 1; code < d.firstText(); code++ {
		x := d.number(code)
		if math.IsNaN(x) {
			continue
		}
		for scale <= mostScale && math.Round(x*scale)/scale != x {
			scale *= 10
		}
		largest = max(largest, math.Abs(x))
	}
	if scale > mostScale || largest*scale >= mostExact {
		scale = 0
	}
	d.scale.Store(&scale)
	return scale
}

// aggregated is the input of one column, for some rows of a table.
type aggregated struct {
	*tabledef.Column
	values *axis
	keys   []uint64
	// ranks has each row's values in order, from the row's place in starts.
	ranks  []uint64
	starts []uint32
	scale  float64
}

// aggregate gathers a column's values for the rows that have some keys, which only some subjects have.
func (t *pagedTable) aggregate(column *tabledef.Column, keys []uint64, subjects set) *aggregated {
	r, source := t.run, query.Source{Collection: column.Concept.Collection}
	a := &aggregated{Column: column, values: r.axis(column.Of, column.IsList(), false), keys: keys}
	joined := t.stacked
	joined.Records = &source
	rows, kept := r.rower(joined.AllJoins(), t.axes, &source), r.rowsWhere(r.table(source.Collection), narrowing(column))
	v, rankBits := a.values.view, bits.Len64(a.values.size)
	skipped := uint32(0) // NaN, where it is no value. It has the last code of the numbers.
	if last := v.values.firstText() - 1; !column.IsList() && !isCount(column) && math.IsNaN(v.values.value(last).Float) {
		skipped = uint32(last)
	}
	a.ranks = r.collect(subjects, column.Is(tabledef.ListDistinct, tabledef.CountDistinct), func(c *cursor, found []uint64) []uint64 {
		key, place, wanted := uint64(dropped), 0, false
		for _, own := range t.rowsOf(rows, c) {
			if own.key != key {
				key = own.key
				place, wanted = placeOf(keys, key)
			}
			if !wanted || own.record == 0 || kept != nil && !kept.has(int(own.record-1)) {
				continue
			}
			if code := v.recode(v.column.code(own.record - 1)); code != 0 && code != skipped {
				found = append(found, uint64(place)<<rankBits|uint64(a.values.ranks[code]))
			}
		}
		return found
	})
	a.starts = make([]uint32, len(keys)+1)
	for i, found := range a.ranks {
		a.starts[found>>rankBits+1]++
		a.ranks[i] &= 1<<rankBits - 1
	}
	for row := range keys {
		a.starts[row+1] += a.starts[row]
	}
	if isStatistic(column) {
		a.scale = v.values.decimalScale()
		r.requireExactSums(a)
	}
	return a
}

// requireExactSums leaves a table to SQL if a sum might have more digits than a float keeps.
func (r *run) requireExactSums(a *aggregated) {
	for row := range a.keys {
		ranks := a.of(row)
		if len(ranks) > 0 && float64(len(ranks))*max(-a.scaled(ranks[0]), a.scaled(ranks[len(ranks)-1]), a.scale) >= mostExact {
			r.decline()
			return
		}
	}
}

func (a *aggregated) of(row int) []uint64 { return a.ranks[a.starts[row]:a.starts[row+1]] }

func (a *aggregated) ranked(rank uint64) query.Value {
	return a.values.values.value(int(a.values.codes[rank]))
}

func (a *aggregated) scaled(rank uint64) float64 {
	return math.Round(a.values.values.number(int(a.values.codes[rank])) * a.scale)
}

// extreme gives the rank of the value that a minimum or a maximum finds.
func (a *aggregated) extreme(ranks []uint64) (rank uint64, found bool) {
	position := max(a.Position, 1)
	switch {
	case position > len(ranks):
		return 0, false
	case a.Is(tabledef.Max, tabledef.MaxDate):
		return ranks[len(ranks)-position], true
	}
	return ranks[position-1], true
}

// statistic adds whole numbers and divides once, so it is the float nearest to SQL's decimal.
func (a *aggregated) statistic(ranks []uint64) float64 {
	if a.Is(tabledef.Median) {
		ranks = ranks[(len(ranks)-1)/2 : len(ranks)/2+1]
	}
	var total float64
	for _, rank := range ranks {
		total += a.scaled(rank)
	}
	if a.Is(tabledef.Sum) {
		return total / a.scale
	}
	return total / (a.scale * float64(len(ranks)))
}

// order gives a number that sorts as a row's value does, with no value last.
func (a *aggregated) order(row int) float64 {
	ranks := a.of(row)
	rank, found := a.extreme(ranks)
	switch {
	case isCount(a.Column):
		return float64(len(ranks))
	case !found:
		return math.Inf(1)
	case isStatistic(a.Column):
		return a.statistic(ranks)
	}
	return float64(rank)
}

// value gives what SQL would for the row that has a key.
func (a *aggregated) value(key uint64) any {
	row, _ := placeOf(a.keys, key)
	ranks := a.of(row)
	rank, found := a.extreme(ranks)
	switch {
	case isCount(a.Column):
		return query.IntegerValue(int64(len(ranks))).JSON()
	case !found:
		return nil
	case isStatistic(a.Column):
		return query.FloatValue(a.statistic(ranks)).JSON()
	case isExtreme(a.Column):
		return a.ranked(rank).JSON()
	}
	list := make([]any, len(ranks))
	for i, rank := range ranks {
		list[i] = a.ranked(rank).JSON()
	}
	return list
}
