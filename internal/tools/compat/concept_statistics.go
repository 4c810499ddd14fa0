package compat

import (
	"context"
	"encoding/json"
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/chiron/tabledef"
	"chiron-mcp/internal/figure"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

const maxListedTexts = 100

// statistics gathers the keys that Chiron gives for a concept's kind.
type statistics struct {
	reading
	keys     map[string]any
	warnings []string
	omitted  bool
	// values and bins are for the figure.
	values figure.Breakdown
	bins   []figure.Bar
}

func (r reading) statistics(ctx context.Context) (*statistics, error) {
	field := query.Field{Concept: r.concept}
	missing := query.Not{Of: query.Test{Of: field, Match: query.Match{Present: true}}}
	breakdowns := []query.Breakdown{{Joins: r.joins(missing), Subjects: true, Records: new(field.Source())}}
	s := &statistics{reading: r, keys: map[string]any{}}
	s.Session = r.OneReply() // the histogram is a plan of its own
	add := []func(access.Frame) error{s.addMissing}
	ask := func(breakdown query.Breakdown, read func(access.Frame) error) {
		breakdowns, add = append(breakdowns, breakdown), append(add, read)
	}
	switch {
	case r.concept.Is(dictionary.Strings) && r.concept.Kind != kit.Category:
		texts := r.listing(query.Display, maxListedTexts)
		texts.KeepFirst = true
		ask(texts, s.addTexts)
	case r.concept.HasValueList():
		ask(r.listing(query.Listed(r.concept).Part, tools.MaxListedValues), s.addCategories)
	}
	if r.concept.Hierarchy {
		ask(r.listing(query.TopAncestor, tools.MaxListedValues), s.addOntologyRoots)
	}
	if r.concept.HasRange() {
		summary := &query.Summarize{Of: field, Count: true, Range: true, Mean: r.concept.IsNumeric()}
		ask(query.Breakdown{Joins: r.joins(nil), Subjects: true, Summary: summary}, func(frame access.Frame) error { return s.addRange(ctx, frame.Cells[0]) })
	}

	frames, err := s.Ask(ctx, r.cohort.Members.With(breakdowns...))
	if err == nil && slices.ContainsFunc(frames, func(frame access.Frame) bool { return frame.TooFew }) {
		err = r.TooFew()
	}
	if err == nil {
		s.warnings, err = r.prefilterWarnings(ctx)
	}
	for i := 0; err == nil && i < len(frames); i++ {
		s.omitted = s.omitted || frames[i].Omitted
		err = add[i](frames[i])
	}
	return s, err
}

func (s *statistics) addMissing(frame access.Frame) error {
	s.keys["count_missing_values"], s.keys["count_subjects_with_missing_values"] = frame.Cells[0].Records.Chiron(), frame.Cells[0].Subjects.Chiron()
	return nil
}

func (s *statistics) addTexts(frame access.Frame) error {
	s.keys["values"], s.keys["truncated"], s.keys["perf"] = append([]string{}, tools.Labels(frame)...), frame.Truncated, map[string]any{}
	return nil
}

func (s *statistics) addCategories(frame access.Frame) error {
	values := s.valueCounts(frame)
	for i, value := range values {
		switch value.Category {
		case true:
			values[i].Category = "True"
		case false:
			values[i].Category = "False"
		}
	}
	if len(values) > 0 {
		s.keys["max_count"] = values[0].Count
	}
	s.keys["values"], s.keys["truncated"] = values, frame.Truncated
	s.values = s.breakdownOf(values, 0, frame.Truncated)
	return nil
}

// addOntologyRoots counts under each top-level code. Chiron files unknown codes under one of its own.
func (s *statistics) addOntologyRoots(frame access.Frame) error {
	roots := s.valueCounts(frame)
	var unknown any = 0
	if i := slices.IndexFunc(roots, func(root valueCount) bool { return root.Category == query.UnknownCode }); i >= 0 {
		unknown = roots[i].Count
		roots = slices.Delete(roots, i, i+1)
	}
	s.keys["root_items"], s.keys["count_unknown_ontology_values"] = roots, unknown
	return nil
}

func (s *statistics) addRange(ctx context.Context, found access.Cell) (err error) {
	summary := found.Summary
	if summary.Masked {
		s.warnings = append(s.warnings, "Too few subjects have a value for the range and the histogram to be shown.")
	}
	if s.IsMasked() && summary.Min.Kind != query.None {
		s.warnings = append(s.warnings, "The range is rounded outward.")
	}
	stats := map[string]any{"count_non_null": summary.Values.Chiron(), "unique_patients": found.Subjects.Chiron()}
	if summary.NotFinite.Rank() > 0 {
		stats["count_not_finite"] = summary.NotFinite.Chiron()
	}
	figures := map[string]query.Value{"min": summary.Min, "max": summary.Max}
	if s.concept.IsNumeric() {
		if figures["avg"] = (query.Value{}); summary.Mean != nil {
			figures["avg"] = query.FloatValue(*summary.Mean)
		}
	}
	for key, figure := range figures {
		s.addFigure(stats, key, figure)
	}
	s.keys["stats"] = stats
	s.keys["histogram_data"], err = s.histogram(ctx, found)
	return err
}

// addFigure words a minimum, a maximum or an average. One that is not known is null.
func (s *statistics) addFigure(stats map[string]any, key string, figure query.Value) {
	known, shown := figure.Kind != query.None, tabledef.Cell(s.concept, figure.JSON())
	if known && key == "avg" {
		shown = tabledef.RoundedCell(figure.Float)
		if rounded, ok := shown.(json.Number); ok {
			figure.Float, _ = rounded.Float64()
		}
	}
	switch {
	case s.concept.Is(dictionary.Ages) && known:
		stats[key] = tabledef.AgeCell(figure.Float)
		stats[key+"_year"], stats[key+"_day"] = query.AgeParts(figure.Float)
	case s.concept.Is(dictionary.Ages):
		stats[key], stats[key+"_year"], stats[key+"_day"] = nil, nil, nil
	case known || s.concept.IsNumeric() || s.YearOnly(s.concept): // Chiron leaves out a whole date that it lacks
		stats[key] = shown
	}
}

// histogram gives pairs of label and count. A masked count is 0, as in Chiron.
func (s *statistics) histogram(ctx context.Context, whole access.Cell) ([][2]any, error) {
	data := [][2]any{}
	axis := s.axis(whole)
	if axis.Labels == nil {
		return data, nil
	}
	field := query.Field{Concept: s.concept}
	frame, err := s.AskOne(ctx, s.cohort.Members, query.Breakdown{
		By: []query.Expr{query.Bin{Of: field, Edges: axis.Edges()}.Call()}, Joins: s.joins(nil), Summary: &query.Summarize{Of: field, Count: true},
	})
	counts := map[query.Value]int64{}
	for _, found := range frame.Cells {
		count, shown := s.binned(found).Number()
		counts[found.Labels[0]], s.omitted = count, s.omitted || !shown
	}
	for i, label := range axis.Labels {
		count := counts[query.BinValue(i)]
		// Under strict counts, an empty bin is masked too.
		if count > 0 || !s.IsStrict() {
			data = append(data, [2]any{label, count})
		}
		// The figure must not tell an empty bin from a masked one, since the reply does not.
		tally := figure.Tally{Value: &count}
		if count == 0 && s.IsMasked() {
			tally = figure.Tally{Masked: true}
		}
		s.bins = append(s.bins, figure.Bar{Label: label, Tally: tally})
	}
	s.omitted = s.omitted || frame.Omitted
	return data, err
}

// binned is what a histogram counts: values or, under strict counts, subjects.
func (s *statistics) binned(found access.Cell) access.Count {
	if s.IsStrict() {
		return found.Subjects
	}
	return found.Summary.Values
}

func (s *statistics) axis(whole access.Cell) query.Axis {
	least, greatest := whole.Summary.Low, whole.Summary.High
	values, _ := s.binned(whole).Number()
	switch {
	case least.Kind == query.None:
		return query.Axis{}
	case least.Kind == query.Integer && s.concept.NumberIsYear:
		return query.YearAxis(least.Int, greatest.Int, values)
	case least.Kind == query.Integer:
		return query.IntegerAxis(least.Int, greatest.Int, values)
	case s.concept.Is(dictionary.Ages):
		return query.AgeAxis(least.Float, greatest.Float)
	case s.concept.IsNumeric():
		return query.FloatAxis(least.Float, greatest.Float, values)
	case least.Kind == query.Float: // the year of a PHI date
		return query.YearAxis(int64(least.Float), int64(greatest.Float), values)
	case least.Time().Year() < 1 || greatest.Time().Year() > 9999:
		s.warnings = append(s.warnings, "There is no histogram, because a date lies outside the years 1 to 9999. A cohort can filter it out.")
		return query.Axis{}
	}
	return query.DateAxis(least.Time(), greatest.Time())
}
