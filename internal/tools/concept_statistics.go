package tools

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/cell"
	"chiron-mcp/internal/cohort"
	"chiron-mcp/internal/histogram"
	"chiron-mcp/internal/warehouse"
)

const maxListedTexts = 100

// statistics has the keys that Chiron gives for the concept's kind.
func (r reading) statistics(ctx context.Context) (statistics map[string]any, warnings []string, err error) {
	if err := r.checkSize(ctx); err != nil {
		return nil, nil, err
	}
	if warnings, err = r.prefilterWarnings(ctx); err != nil {
		return nil, nil, err
	}
	found, err := r.reader.Statistics(ctx, r.members, r.field)
	if err != nil {
		return nil, nil, err
	}
	statistics = map[string]any{"count_missing_values": r.Shown(found.Missing), "count_subjects_with_missing_values": r.Shown(found.SubjectsMissing)}
	switch {
	case r.concept.Is(dictionary.Strings) && r.concept.Kind != kit.Category:
		err = r.addTexts(ctx, statistics)
	case r.concept.HasValueList():
		err = r.addCategories(ctx, statistics)
	}
	if err == nil && r.concept.Hierarchy {
		err = r.addOntologyRoots(ctx, statistics)
	}
	if err == nil && r.concept.HasRange() {
		if r.Masks(found.Subjects) {
			found.Min, found.Max = nil, nil
			warnings = append(warnings, "Too few subjects have a value for the range and the histogram to be shown.")
		}
		statistics["stats"] = r.stats(found)
		statistics["histogram_data"], err = r.histogram(ctx, found)
	}
	return statistics, append(warnings, r.loadWarnings()...), err
}

func (r reading) addTexts(ctx context.Context, statistics map[string]any) error {
	values, truncated, err := r.values(ctx, warehouse.Listing{ByValue: true, Limit: maxListedTexts})
	texts := make([]any, len(values))
	for i, value := range values {
		texts[i] = value.Category
	}
	statistics["values"], statistics["truncated"], statistics["perf"] = texts, truncated, map[string]any{}
	return err
}

func (r reading) addCategories(ctx context.Context, statistics map[string]any) error {
	listing := warehouse.Listing{Limit: warehouse.MaxListedValues}
	if r.concept.Is(dictionary.NumbersOrStrings) {
		listing.Part = warehouse.Category
	}
	values, truncated, err := r.values(ctx, listing)
	for i, value := range values {
		switch value.Category {
		case true:
			values[i].Category = "True"
		case false:
			values[i].Category = "False"
		}
	}
	if len(values) > 0 {
		statistics["max_count"] = values[0].Count
	}
	statistics["values"], statistics["truncated"] = values, truncated
	return err
}

// addOntologyRoots counts under each top-level code. Chiron files unknown codes under one of its own.
func (r reading) addOntologyRoots(ctx context.Context, statistics map[string]any) error {
	roots, _, err := r.values(ctx, warehouse.Listing{Part: warehouse.TopAncestor, Limit: warehouse.MaxListedValues})
	var unknown any = 0
	if i := slices.IndexFunc(roots, func(root valueCount) bool { return root.Category == cohort.UnknownCode }); i >= 0 {
		unknown = roots[i].Count
		roots = slices.Delete(roots, i, i+1)
	}
	statistics["root_items"], statistics["count_unknown_ontology_values"] = roots, unknown
	return err
}

// stats gives no range or mean unless found has a Min.
func (r reading) stats(found warehouse.Statistics) map[string]any {
	stats := map[string]any{"count_non_null": r.Shown(found.Values), "unique_patients": r.Shown(found.Subjects)}
	if found.NotFinite > 0 {
		stats["count_not_finite"] = r.Shown(found.NotFinite)
	}
	known := found.Min != nil
	set := func(key string, value any) {
		if stats[key] = nil; known {
			stats[key] = value
		}
	}
	switch {
	case r.concept.Is(dictionary.Ages):
		for key, age := range map[string]any{"min": found.Min, "max": found.Max, "avg": cell.Rounded(found.Mean)} {
			days := floatOf(age)
			years, rest := cell.AgeParts(days)
			set(key, cell.Age(days))
			set(key+"_year", years)
			set(key+"_day", rest)
		}
	case r.concept.IsNumeric():
		set("avg", cell.Rounded(found.Mean))
		fallthrough
	case known || r.field.YearOnly():
		set("min", cell.Of(r.concept, found.Min))
		set("max", cell.Of(r.concept, found.Max))
	}
	return stats
}

// histogram gives pairs of label and count. A masked count is 0, as in Chiron.
func (r reading) histogram(ctx context.Context, found warehouse.Statistics) ([][2]any, error) {
	data := [][2]any{}
	bins, err := r.bins(found)
	if err != nil || bins.Labels == nil {
		return data, err
	}
	counts, err := r.reader.Histogram(ctx, r.members, r.field, bins.Cuts)
	for i, count := range counts {
		if r.Masks(count) {
			count = 0
		}
		data = append(data, [2]any{bins.Labels[i], count})
	}
	return data, err
}

func (r reading) bins(found warehouse.Statistics) (histogram.Bins, error) {
	switch {
	case found.Min == nil:
		return histogram.Bins{}, nil
	case r.field.YearOnly() || r.concept.NumberIsYear && r.concept.Traits.Whole:
		return histogram.Years(integerOf(found.Min), integerOf(found.Max), found.Values), nil
	case r.concept.Traits.Whole:
		return histogram.Integers(integerOf(found.Min), integerOf(found.Max), found.Values), nil
	case r.concept.Is(dictionary.Ages):
		return histogram.Ages(floatOf(found.Min), floatOf(found.Max)), nil
	case r.concept.IsNumeric():
		return histogram.Floats(floatOf(found.Min), floatOf(found.Max), found.Values), nil
	}
	least, okLeast := dateOf(found.Min)
	greatest, okGreatest := dateOf(found.Max)
	if !okLeast || !okGreatest {
		return histogram.Bins{}, call.Invalidf("%s holds a date outside the years 1 to 9999. Filter it out with a cohort.", r.concept.Name)
	}
	return histogram.Dates(least, greatest), nil
}

func floatOf(value any) float64 {
	number, _ := value.(json.Number)
	x, _ := number.Float64()
	return x
}

func integerOf(value any) int64 {
	number, _ := value.(json.Number)
	n, _ := number.Int64()
	return n
}

func dateOf(value any) (time.Time, bool) {
	text, _ := value.(string)
	date, err := time.Parse(time.DateOnly, text)
	return date, err == nil
}
