package figure

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	noValue    = "(no value)"
	maskedCell = "masked"
	// maxBars keeps a large crosstab from freezing the page. The download has the rest.
	maxBars = 500
)

// Chart is a bar chart of subjects.
type Chart struct {
	Title string `json:"title"`
	Bars  []Bar  `json:"bars"`
	Note  string `json:"note,omitempty"`
}

// Bar is one labelled count.
type Bar struct {
	Label string `json:"label"`
	Tally
}

type step struct {
	Step string
	counted
}

type group struct {
	Values map[string]any
	counted
}

type paged struct{ Total, Offset int }

func (f *Figure) addFunnel(steps []step) {
	if len(steps) < 2 {
		return // one step only repeats the count
	}
	chart := Chart{Title: "Subjects left after each step"}
	for i, step := range steps {
		if tally := step.tally(); tally != nil {
			chart.Bars = append(chart.Bars, Bar{cmp.Or(step.Step, fmt.Sprint("Step ", i+1)), *tally})
		}
	}
	f.Charts = append(f.Charts, chart)
}

func (f *Figure) addGroups(groups []group, page paged) {
	seen := map[string]any{}
	for _, group := range groups {
		maps.Copy(seen, group.Values)
	}
	concepts := slices.Sorted(maps.Keys(seen))
	var cells []cell
	for _, group := range groups {
		var labels []any
		for _, concept := range concepts {
			labels = append(labels, group.Values[concept])
		}
		cells = append(cells, cell{labels, group.tally()})
	}
	f.addBreakdown(concepts, cells, page)
}

// addCrosstab reads records whose last cell is the count.
func (f *Figure) addCrosstab(crosstab *Rows) {
	if crosstab == nil || len(crosstab.Header) < 2 {
		return
	}
	last := len(crosstab.Header) - 1
	var cells []cell
	for _, record := range crosstab.Records {
		if len(record) == len(crosstab.Header) {
			cells = append(cells, cell{record[:last], counted{SubjectCount: record[last]}.tally()})
		}
	}
	f.addBreakdown(crosstab.Header[:last], cells, paged{})
}

// cell counts the subjects that have one combination of values.
type cell struct {
	labels []any
	tally  *Tally
}

func (f *Figure) addBreakdown(concepts []string, cells []cell, page paged) {
	cells = slices.DeleteFunc(cells, func(c cell) bool { return c.tally == nil })
	if len(cells) == 0 {
		return
	}
	chart := Chart{Title: "Subjects by " + cmp.Or(strings.Join(concepts, " and "), "value")}
	f.Export = &Rows{Header: append(slices.Clone(concepts), "subjects")}
	var sum int64
	for _, cell := range cells {
		var count any = maskedCell
		if !cell.tally.Masked {
			count, sum = *cell.tally.Value, sum+*cell.tally.Value
		}
		f.Export.Records = append(f.Export.Records, append(slices.Clone(cell.labels), count))
		if len(chart.Bars) < maxBars {
			chart.Bars = append(chart.Bars, Bar{label(cell.labels), *cell.tally})
		}
	}
	chart.Note = extent("Groups", page.Offset+1, len(chart.Bars), len(cells), max(page.Total, len(cells)))
	if f.Count != nil && !f.Count.Masked && sum > *f.Count.Value {
		chart.Note = strings.TrimSpace("A subject counts under each value that it has, so the bars overlap. " + chart.Note)
	}
	f.Charts = append(f.Charts, chart)
}

func label(values []any) string {
	var parts []string
	for _, value := range values {
		if value == nil {
			value = noValue
		}
		parts = append(parts, text(value))
	}
	return cmp.Or(strings.Join(parts, " · "), noValue)
}
