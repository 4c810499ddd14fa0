package figure

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// maxGridCells bounds a grid, which has a cell even for a pair that nobody has.
const maxGridCells = 4000

// Grid counts subjects by two things at once.
type Grid struct {
	RowTitle    string   `json:"row_title"`
	ColumnTitle string   `json:"column_title"`
	Rows        []string `json:"rows"`
	Columns     []string `json:"columns"`
	// Cells are by row. An empty Tally is a pair that the result does not list.
	Cells [][]Tally `json:"cells"`
}

type group struct {
	Values map[string]any
	counted
	Percent *float64
	Stats   stats
}

type paged struct{ Total, Offset int }

// cell counts the subjects that have one combination of values.
type cell struct {
	values  []any
	tally   *Tally
	percent *float64
	stats   stats
}

// breakdown is some or all of the cells of a count by columns.
type breakdown struct {
	by    []dimension
	cells []cell
	page  paged
	// cut is true if there are more cells, and nothing says how many.
	cut bool
}

func (r reply) breakdown() breakdown {
	b := breakdown{by: r.By, page: r.paged, cut: r.Truncated}
	if len(b.by) == 0 { // a server of the first release
		seen := map[string]any{}
		for _, group := range r.Groups {
			maps.Copy(seen, group.Values)
		}
		for _, key := range slices.Sorted(maps.Keys(seen)) {
			b.by = append(b.by, dimension{Column: key})
		}
	}
	for _, group := range r.Groups {
		var values []any
		for _, column := range b.by {
			values = append(values, group.Values[column.Column])
		}
		b.cells = append(b.cells, cell{values, group.tally(), group.Percent, group.Stats})
	}
	return b
}

func (b breakdown) names() []string {
	var names []string
	for _, column := range b.by {
		names = append(names, column.name())
	}
	return names
}

func (b breakdown) total() int { return max(b.page.Total, len(b.cells)) }

func (f *Figure) addGroups(r reply) { f.addBreakdown(r.breakdown()) }

// addCrosstab reads records whose last cell is the count.
func (f *Figure) addCrosstab(crosstab *Rows, cut bool) {
	if crosstab == nil || len(crosstab.Header) < 2 {
		return
	}
	last := len(crosstab.Header) - 1
	b := breakdown{cut: cut}
	for _, name := range crosstab.Header[:last] {
		b.by = append(b.by, dimension{Title: name})
	}
	for _, record := range crosstab.Records {
		if len(record) == len(crosstab.Header) {
			b.cells = append(b.cells, cell{values: record[:last], tally: counted{SubjectCount: record[last]}.tally()})
		}
	}
	f.addBreakdown(b)
}

func (f *Figure) addBreakdown(b breakdown) {
	b.cells = slices.DeleteFunc(b.cells, func(c cell) bool { return c.tally == nil })
	if len(b.cells) == 0 {
		return
	}
	natural := arrangeCells(b.by, b.cells)
	chart := Chart{Part: Part{
		Title:  "Subjects by " + cmp.Or(strings.Join(b.names(), " and "), "value"),
		Export: &Rows{Header: append(b.names(), f.countHeading())},
	}}
	var sum int64
	for _, cell := range b.cells {
		if cell.tally.Value != nil {
			sum += *cell.tally.Value
		}
		chart.Export.Records = append(chart.Export.Records, append(slices.Clone(cell.values), cell.tally.cell()))
	}
	partial := b.cut || b.total() > len(b.cells)
	shown := len(b.cells)
	if chart.Kind, chart.Grid = Crossed, b.grid(!partial && !f.SmallGroupsOmitted); chart.Grid == nil {
		chart.Kind, shown = Bars, min(shown, maxBars)
		for _, cell := range b.cells[:shown] {
			chart.Bars = append(chart.Bars, Bar{label(cell.values...), *cell.tally, percentText(cell.percent)})
		}
	}
	chart.Note = extent{"Groups", b.page.Offset + 1, shown, len(b.cells), b.total(), b.cut}.String()
	switch {
	case chart.Grid != nil && (partial || f.SmallGroupsOmitted):
		chart.Note = sentences(chart.Note, "A dash is a group that is not listed, which need not be empty.")
	case natural && partial:
		chart.Note = sentences(chart.Note, "Values between these may be missing.")
	}
	if f.Count != nil && f.Count.Value != nil && sum > *f.Count.Value && !f.Approximate {
		chart.Note = sentences("A subject counts under each value that it has, so the groups overlap.", chart.Note)
	}
	f.Charts = append(f.Charts, chart)
}

// grid is nil for one column, or too many cells. Only in a complete breakdown is an unlisted pair empty.
func (b breakdown) grid(complete bool) *Grid {
	if len(b.by) < 2 {
		return nil
	}
	across := len(b.by) - 1
	labelsOf := func(i int) []string { return distinct(b.cells, func(c cell) string { return label(c.values[i]) }) }
	if across == 1 && len(labelsOf(0)) < len(labelsOf(1)) {
		across = 0 // a page is taller than it is wide
	}
	rowOf := func(c cell) string { return label(slices.Delete(slices.Clone(c.values), across, across+1)...) }
	grid := &Grid{
		RowTitle: strings.Join(slices.Delete(b.names(), across, across+1), " · "), ColumnTitle: b.by[across].name(),
		Rows: distinct(b.cells, rowOf), Columns: labelsOf(across),
	}
	if len(grid.Rows)*len(grid.Columns) > maxGridCells {
		return nil
	}
	b.by[across].arrange(grid.Columns)
	if len(b.by) == 2 {
		b.by[1-across].arrange(grid.Rows)
	}
	var absent Tally
	if complete {
		absent.Value = new(int64)
	}
	for range grid.Rows {
		grid.Cells = append(grid.Cells, slices.Repeat([]Tally{absent}, len(grid.Columns)))
	}
	rows, columns := positionsOf(grid.Rows), positionsOf(grid.Columns)
	for _, c := range b.cells {
		grid.Cells[rows[rowOf(c)]][columns[label(c.values[across])]] = *c.tally
	}
	return grid
}

func label(values ...any) string {
	var parts []string
	for _, value := range values {
		if value == nil {
			value = noValue
		}
		parts = append(parts, text(value))
	}
	return cmp.Or(strings.Join(parts, " · "), noValue)
}
