package figure

import (
	"cmp"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
)

// These keep a large breakdown from freezing the page. The download has the rest.
const (
	maxBars      = 500
	maxGridCells = 4000
)

// MaxGroups is the most groups that a tool draws beyond the page of its reply.
const MaxGroups = 2000

// Grid counts subjects by two things at once.
type Grid struct {
	RowTitle    string   `json:"row_title"`
	ColumnTitle string   `json:"column_title"`
	Rows        []string `json:"rows"`
	Columns     []string `json:"columns"`
	// Cells are by row. An empty Tally is a pair that the result does not list.
	Cells [][]Tally `json:"cells"`
}

// Group is the subjects that have one combination of values.
type Group struct {
	// Values has a cell of JSON for each dimension. It is nil for no value.
	Values []any
	Tally
	Percent *float64
	Stats   *kit.Stats
	kit.Measures
}

// Breakdown is some or all of the groups of a count by columns.
type Breakdown struct {
	By     []Dimension
	Groups []Group
	// Offset is the place of the first of Groups among the Total.
	Offset, Total int
	// Cut says that there are more than Total.
	Cut bool
}

func (b Breakdown) names() []string {
	var names []string
	for _, column := range b.By {
		names = append(names, column.Title)
	}
	return names
}

// titled adds to a title what the breakdown is by.
func (b Breakdown) titled(title string) string {
	if len(b.By) == 0 {
		return title
	}
	return title + ", by " + strings.Join(b.names(), " and ")
}

func (b Breakdown) isPartial() bool { return b.Cut || b.Total > len(b.Groups) }

// extent words which of the groups are shown.
func (b Breakdown) extent(shown int) string {
	return Extent{Noun: "Groups", First: b.Offset + 1, Shown: shown, Held: len(b.Groups), Total: max(b.Total, len(b.Groups)), Cut: b.Cut}.String()
}

// AddBreakdown draws the groups' counts, as bars or as a grid.
func (f *Figure) AddBreakdown(b Breakdown) {
	if len(b.Groups) == 0 {
		return
	}
	natural := b.arrange()
	var sum int64
	records := make([][]any, len(b.Groups))
	for i, group := range b.Groups {
		if group.Value != nil {
			sum += *group.Value
		}
		records[i] = append(slices.Clip(group.Values), group.Cell())
	}
	complete := !b.isPartial() && !f.SmallGroupsOmitted
	part := Part{
		Kind: Crossed, Title: "Subjects by " + strings.Join(b.names(), " and "), Grid: b.grid(complete),
		CSV: CSV(append(b.names(), f.countHeading()), records),
	}
	shown := len(b.Groups)
	if part.Grid == nil {
		part.Kind, shown = Bars, min(shown, maxBars)
		for _, group := range b.Groups[:shown] {
			part.Bars = append(part.Bars, Bar{label(group.Values...), group.Tally, PercentText(group.Percent)})
		}
	}
	part.Note = b.extent(shown)
	switch {
	case part.Grid != nil && !complete:
		part.Note = sentences(part.Note, "A dash is a group that is not listed, which need not be empty.")
	case natural && b.isPartial():
		part.Note = sentences(part.Note, "Values between these may be missing.")
	}
	if f.Count != nil && f.Count.Value != nil && sum > *f.Count.Value && !f.Approximate {
		part.Note = sentences("A subject counts under each value that it has, so the groups overlap.", part.Note)
	}
	f.Add(part)
}

// grid is nil for one column, or too many cells. Only in a complete breakdown is an unlisted pair empty.
func (b Breakdown) grid(complete bool) *Grid {
	if len(b.By) < 2 {
		return nil
	}
	across := len(b.By) - 1
	if across == 1 && len(b.labelsOf(0)) < len(b.labelsOf(1)) {
		across = 0 // a page is taller than it is wide
	}
	rowOf := func(g Group) string { return g.labelWithout(across) }
	grid := &Grid{
		RowTitle: strings.Join(slices.Delete(b.names(), across, across+1), " · "), ColumnTitle: b.By[across].Title,
		Rows: distinct(b.Groups, rowOf), Columns: b.labelsOf(across),
	}
	if len(grid.Rows)*len(grid.Columns) > maxGridCells {
		return nil
	}
	b.By[across].arrange(grid.Columns)
	if len(b.By) == 2 {
		b.By[1-across].arrange(grid.Rows)
	}
	var absent Tally
	if complete {
		absent.Value = new(int64)
	}
	for range grid.Rows {
		grid.Cells = append(grid.Cells, slices.Repeat([]Tally{absent}, len(grid.Columns)))
	}
	rows, columns := positionsOf(grid.Rows), positionsOf(grid.Columns)
	for _, group := range b.Groups {
		grid.Cells[rows[rowOf(group)]][columns[label(group.Values[across])]] = group.Tally
	}
	return grid
}

// labelsOf lists the distinct labels of one dimension, as they come.
func (b Breakdown) labelsOf(dimension int) []string {
	return distinct(b.Groups, func(g Group) string { return label(g.Values[dimension]) })
}

func (g Group) labelWithout(dimension int) string {
	return label(slices.Delete(slices.Clone(g.Values), dimension, dimension+1)...)
}

func label(values ...any) string {
	parts := make([]string, len(values))
	for i, value := range values {
		parts[i] = cmp.Or(text(value), noValue)
	}
	return strings.Join(parts, " · ")
}
