package figure

import "cmp"

// valueListing holds the keys of the tools that describe one concept.
type valueListing struct {
	Concept   struct{ Name, Key string }
	ConceptID string `json:"concept_id"`
	Name      string
	Values    []listedValue
	// Statistics are Chiron's, whose values may be bare strings.
	Statistics struct {
		Values    []any
		Truncated bool
		Histogram [][2]any `json:"histogram_data"`
	}
}

// listedValue has the typed tools' keys, or Chiron's.
type listedValue struct {
	Value any
	counted
	Category           any
	UniquePatientCount any
}

func (f *Figure) addValues(r reply, source Source) {
	name := cmp.Or(r.Concept.Name, r.Concept.Key, r.Name, r.ConceptID)
	if test := cmp.Or(text(source.Arguments["prefilter_value"]), text(source.Arguments["for"])); test != "" {
		name += " for " + test
	}
	b := breakdown{by: []dimension{{Title: name}}, page: r.paged, cut: r.Truncated || r.Statistics.Truncated}
	for _, item := range r.Statistics.Values {
		if fields, ok := item.(map[string]any); ok {
			r.Values = append(r.Values, listedValue{Category: fields["category"], UniquePatientCount: fields["uniquePatientCount"]})
		}
	}
	for _, listed := range r.Values {
		if listed.UniquePatientCount != nil {
			listed.Value, listed.SubjectCount = listed.Category, listed.UniquePatientCount
		}
		b.cells = append(b.cells, cell{values: []any{listed.Value}, tally: listed.tally()})
	}
	f.addBreakdown(b)
	f.addHistogram(name, r.Statistics.Histogram, source)
}

func (f *Figure) addHistogram(name string, bins [][2]any, source Source) {
	if len(bins) == 0 {
		return
	}
	chart := Chart{Kind: Histogram, Part: Part{
		Title: "Distribution of " + name, Note: "It counts values, of which a subject may have several.",
		Export: &Rows{Header: []string{name, "values"}},
	}}
	// Chiron's format gives a masked bin as 0.
	zeroIsKnown := source.unmasked()
	if !zeroIsKnown {
		chart.Note += " A bin with no bar is empty, or masked."
	}
	for _, bin := range bins {
		tally := counted{SubjectCount: bin[1]}.tally()
		if tally == nil || !zeroIsKnown && tally.Value != nil && *tally.Value == 0 {
			tally = &Tally{Masked: true}
		}
		chart.Bars = append(chart.Bars, Bar{Label: label(bin[0]), Tally: *tally})
		chart.Export.Records = append(chart.Export.Records, []any{bin[0], tally.cell()})
	}
	f.Charts = append(f.Charts, chart)
}
