package typed

import (
	"cmp"
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/query"
)

// ordered puts the largest groups first, and equal ones by the text of their labels,
// unless their natural order is asked for. They come in that order.
func (by dimensions) ordered(cells []access.Cell, order string) []access.Cell {
	if order == "value" {
		return cells
	}
	type ranked struct {
		access.Cell
		texts []query.Value
	}
	all := make([]ranked, len(cells))
	for i, cell := range cells {
		all[i] = ranked{cell, slices.Clone(cell.Labels)}
		for j, label := range cell.Labels {
			if label.Kind != query.None {
				all[i].texts[j] = query.TextValue(query.Label(by[j].label, label))
			}
		}
	}
	slices.SortFunc(all, func(a, b ranked) int {
		return cmp.Or(cmp.Compare(b.Subjects.Rank(), a.Subjects.Rank()), query.CompareLabels(a.texts, b.texts))
	})
	sorted := make([]access.Cell, len(all))
	for i := range all {
		sorted[i] = all[i].Cell
	}
	return sorted
}

// groupCounts words the cells, given the answers to [measures.breakdowns].
func (q *question) groupCounts(by dimensions, cells []access.Cell, members access.Count, measured []access.Frame) []kit.GroupCount {
	groups, countsRecords := make([]kit.GroupCount, len(cells)), q.breakdown(by).Records != nil
	for i, cell := range cells {
		groups[i] = kit.GroupCount{Values: map[string]string{}, Tally: cell.Subjects.Tally(), Percent: percent(cell.Subjects, members), Measures: q.measure(cell, measured)}
		if countsRecords && !cell.Subjects.Masked() {
			groups[i].RecordCount = cell.Records.Tally().SubjectCount
		}
		for j, label := range cell.Labels {
			if label.Kind != query.None {
				groups[i].Values[by[j].text] = query.Label(by[j].label, label)
			}
		}
	}
	return groups
}

// describeBy names the dimensions, given all the cells and those that are listed.
func (q *question) describeBy(by dimensions, all, listed []access.Cell) []kit.Dimension {
	described := make([]kit.Dimension, len(by))
	for i, d := range by {
		labels := func(cells []access.Cell) (labels []query.Value) {
			for _, cell := range cells {
				if cell.Labels[i].Kind != query.None {
					labels = append(labels, cell.Labels[i])
				}
			}
			return labels
		}
		described[i] = kit.Dimension{Column: d.text, Title: q.titleOf(d.column)}
		if d.label.Kind() == query.Text {
			q.warnOfSpellings(d.column, labels(all))
			continue
		}
		for _, label := range slices.SortedFunc(slices.Values(labels(listed)), query.Compare) {
			described[i].Ordered = append(described[i].Ordered, query.Label(d.label, label))
		}
		described[i].Ordered = slices.Compact(described[i].Ordered)
	}
	return described
}
