package access

import (
	"math"
	"strconv"
	"time"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
)

// meanDigits is how many significant digits a mean has at the level agg. From two
// exact means, one with a subject and one without, anyone could work out its value.
const meanDigits = 3

// ReleasedSummary is a [query.Summary] as an identity may know it. A figure that is
// withheld is absent, as is one that does not exist.
type ReleasedSummary struct {
	Values, NotFinite Count
	// Masked says that too few subjects have a value for any figure to be given.
	Masked        bool
	Min, Max      query.Value
	Sum, Mean, SD *float64
	Quartiles     []float64
	// Low and High span the values, to size bins by. Unlike Min and Max, they are
	// given under strict counts too, where a reply may not show them.
	Low, High query.Value
}

// checkSummarized allows the level agg statistics only of a stored concept. A computed
// column could weigh one subject so heavily that the mean is that subject's own value.
func (v *View) checkSummarized(of query.Expr) error {
	stored := of
	for query.IsCall(stored, query.Year, query.InYears) {
		stored = query.Unwrap(stored)
	}
	if _, isField := stored.(query.Field); isField || !v.IsMasked() {
		return nil
	}
	return call.Deniedf("At the level '%s', statistics are given only of a stored concept, and %s is computed. "+
		"Count subjects by bins of it instead.", v.Level, query.Title(of))
}

func (v *View) summary(asked *query.Summarize, found query.Summary, subjects Count) *ReleasedSummary {
	summary := &ReleasedSummary{Values: v.countOf(found.Values, subjects), Masked: subjects.masked}
	if !v.IsStrict() {
		summary.NotFinite, summary.Masked = v.count(found.NotFinite), subjects.masked || summary.Values.masked
	}
	switch {
	case summary.Masked:
	case v.Level >= Deidentified:
		summary.Min, summary.Max, summary.Low, summary.High = found.Min, found.Max, found.Min, found.Max
		summary.Sum, summary.Mean, summary.SD, summary.Quartiles = found.Sum, found.Mean, found.SD, found.Quartiles
		if found.SD != nil && found.Min == found.Max {
			summary.SD = new(0.0) // adding up floats leaves a trace of spread where there is none
		}
	case v.IsStrict():
		summary.Low, summary.High = roundOutward(asked.Of, found.Min, -1), roundOutward(asked.Of, found.Max, 1)
	default:
		if found.Mean != nil {
			mean, _ := strconv.ParseFloat(strconv.FormatFloat(*found.Mean, 'e', meanDigits-1, 64), 64)
			summary.Mean = &mean
		}
		summary.Low, summary.High = roundOutward(asked.Of, found.Min, -1), roundOutward(asked.Of, found.Max, 1)
		// Beside quartiles, a rounded range would pass for the true least and greatest.
		if !asked.Spread {
			summary.Min, summary.Max = summary.Low, summary.High
		}
	}
	return summary
}

// roundOutward moves an end of a range down, with -1, or up, with 1, so that it is
// not one subject's own value: a date to the end of its year, an age to whole years,
// and then an age or a number to two significant digits.
func roundOutward(of query.Expr, end query.Value, direction float64) query.Value {
	round := func(x float64) float64 { return direction * query.RoundUp(direction*x, roundDigits) }
	field, _ := query.FieldOf(of)
	switch {
	case end.Kind == query.None:
	case end.Kind == query.Date:
		edge := time.Date(end.Time().Year(), time.January, 1, 0, 0, 0, 0, time.UTC)
		if direction > 0 {
			edge = edge.AddDate(1, 0, -1)
		}
		end.Float = float64(query.DayOf(edge))
	case field.Concept != nil && field.Concept.Is(dictionary.Dates): // a year already
	case query.IsAge(of):
		years := direction * math.Ceil(direction*query.AgeInYears(end.Float))
		end = query.FloatValue(math.Floor(round(years) * query.DaysPerYear))
	case end.Kind == query.Integer:
		const greatest = 9.2e18 // the greatest round int64
		end.Int = int64(min(max(round(float64(end.Int)), -greatest), greatest))
	default:
		end = query.FloatValue(round(end.Float))
	}
	return end
}
