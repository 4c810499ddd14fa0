package figure

import (
	"slices"
	"strings"
)

// countHeading says in a download what the card says beside its counts.
func (f *Figure) countHeading() string {
	if f.Approximate {
		return "subjects (approximate)"
	}
	return "subjects"
}

func csvOfBars(header []string, bars []Bar) string {
	records := make([][]any, len(bars))
	for i, bar := range bars {
		records[i] = []any{bar.Label, bar.Cell()}
	}
	return CSV(header, records)
}

// AddFunnel draws the subjects left after each step. It gives the number that a step excluded
// only if the reader sees exact counts: a difference may be one that is too small to tell.
func (f *Figure) AddFunnel(steps []Bar, exact bool) {
	for i := 1; exact && i < len(steps); i++ {
		steps[i].Aside = Grouped(*steps[i-1].Value-*steps[i].Value) + " excluded"
	}
	f.Add(Part{Kind: Attrition, Title: "Subjects left after each step", Bars: steps, CSV: csvOfBars([]string{"step", f.countHeading()}, steps)})
}

// AddHistogram draws bins that adjoin, whose labels are in order.
func (f *Figure) AddHistogram(name string, bins []Bar) {
	counted, note := "values", "It counts values, of which a subject may have several."
	if f.Approximate {
		counted, note = f.countHeading(), "It counts subjects."
	}
	if slices.ContainsFunc(bins, func(bin Bar) bool { return bin.Masked }) {
		note += " A bin with no bar is empty, or masked."
	}
	f.Add(Part{Kind: Histogram, Title: "Distribution of " + name, Note: note, Bars: bins, Edges: edgesOf(bins), CSV: csvOfBars([]string{name, counted}, bins)})
}

// edgesOf reads labels such as "[0 - 5)". It is nil unless each bin starts where the one before ends.
func edgesOf(bins []Bar) (edges []string) {
	for i, bin := range bins {
		low, high, isRange := strings.Cut(strings.Trim(bin.Label, "[]()"), " - ")
		if i == 0 {
			edges = []string{low}
		}
		if !isRange || low != edges[i] {
			return nil
		}
		edges = append(edges, high)
	}
	return edges
}
