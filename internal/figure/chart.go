package figure

import "fmt"

const (
	noValue    = "(no value)"
	maskedCell = "masked"
	// maxBars keeps a large breakdown from freezing the page. The download has the rest.
	maxBars = 500
)

// Kind says how a chart is drawn, and which of its fields is set.
type Kind string

// The kinds of chart.
const (
	Bars        Kind = "bars"        // Bars
	Histogram   Kind = "histogram"   // Bars, side by side
	Attrition   Kind = "attrition"   // Bars, each within the one before
	Crossed     Kind = "grid"        // Grid
	Boxes       Kind = "boxes"       // Boxes
	Differences Kind = "differences" // Differences
	Survival    Kind = "survival"    // Curves
)

// Chart is a picture.
type Chart struct {
	Part
	Kind        Kind         `json:"kind"`
	Bars        []Bar        `json:"bars,omitempty"`
	Grid        *Grid        `json:"grid,omitempty"`
	Boxes       []Box        `json:"boxes,omitempty"`
	Differences []Difference `json:"differences,omitempty"`
	Curves      []Curve      `json:"curves,omitempty"`
}

// Bar is one labelled count.
type Bar struct {
	Label string `json:"label"`
	Tally
	// Aside is a share of the cohort, or the number that a step excluded.
	Aside string `json:"aside,omitempty"`
}

// cell is the count as a download has it.
func (t Tally) cell() any {
	if t.Value == nil {
		return maskedCell
	}
	return *t.Value
}

// countHeading says in a download what the card says beside its counts.
func (f *Figure) countHeading() string {
	if f.Approximate {
		return "subjects (approximate)"
	}
	return "subjects"
}

type step struct {
	Step string
	counted
}

// addFunnel gives the number that a step excluded only where nothing is masked,
// since the difference of two counts may be one that is too small to tell.
func (f *Figure) addFunnel(steps []step, source Source) {
	if len(steps) < 2 {
		return // one step only repeats the count
	}
	var everyone counted
	if source.Everyone != nil && decode(source.Everyone(), &everyone) {
		steps = append([]step{{"All subjects", everyone}}, steps...)
	}
	chart := Chart{Kind: Attrition, Part: Part{Title: "Subjects left after each step", Export: &Rows{Header: []string{"step", f.countHeading()}}}}
	subtract := !f.Approximate && source.unmasked()
	var before *int64
	for i, step := range steps {
		tally := step.tally()
		if tally == nil {
			continue
		}
		bar := Bar{Label: step.Step, Tally: *tally}
		if bar.Label == "" {
			bar.Label = fmt.Sprint("Step ", i+1)
		}
		if subtract && before != nil && tally.Value != nil {
			bar.Aside = grouped(*before-*tally.Value) + " excluded"
		}
		before = tally.Value
		chart.Bars = append(chart.Bars, bar)
		chart.Export.Records = append(chart.Export.Records, []any{bar.Label, tally.cell()})
	}
	f.Charts = append(f.Charts, chart)
}
