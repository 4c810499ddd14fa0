package figure

import (
	"cmp"
	"fmt"
	"slices"
)

const (
	// curveDays is how many days a curve is drawn from, enough for its steps to be a few pixels wide.
	curveDays = 100
	// maxEstimates is for all arms together, and keeps them within the server's default limit on a reply.
	maxEstimates = 900
)

// Curve is one arm's Kaplan-Meier estimates.
type Curve struct {
	Label string `json:"label"`
	// Marked are the days that the model was given. Steps are those that the line is drawn from.
	Marked []Estimate `json:"marked"`
	Steps  []Estimate `json:"steps"`
}

// Estimate is the share still free of the event after a day. With nobody at risk there is none.
type Estimate struct {
	Day      int      `json:"day"`
	AtRisk   int64    `json:"at_risk"`
	Survival *float64 `json:"survival,omitempty"`
	Low      *float64 `json:"low,omitempty"`
	High     *float64 `json:"high,omitempty"`
}

func (f *Figure) addFollowUp(r reply, source Source) {
	if r.Arms == nil || r.Rows != nil {
		return
	}
	f.countArms(r)
	f.addCurves(r, source)
	table := Table{Summary: true, Rows: [][]string{}, Header: []string{"Arm", "Subjects", "Events", "Person-years", "Rate per 1,000 (95% CI)", "Median days"}, Part: Part{
		Title: "Events" + r.byArms(), Note: r.leftOut(),
		Export: &Rows{Header: []string{"arm", "subjects", "events", "person_years", "rate_per_1000", "rate_low", "rate_high", "median_days"}},
	}}
	for _, arm := range r.Arms {
		rate := "–"
		if arm.Rate != nil {
			rate = fmt.Sprintf("%s (%s to %s)", rounded(arm.Rate, 3), cmp.Or(rounded(arm.RateLow, 3), "0"), rounded(arm.RateHigh, 3))
		}
		table.Rows = append(table.Rows, []string{
			r.armName(arm), grouped(arm.Subjects), grouped(arm.Events), rounded(arm.PersonYears, 4), rate, cmp.Or(text(arm.MedianDays), "not reached"),
		})
		table.Export.Records = append(table.Export.Records, []any{arm.Value, arm.Subjects, arm.Events, arm.PersonYears, arm.Rate, arm.RateLow, arm.RateHigh, arm.MedianDays})
	}
	f.Tables = append(f.Tables, table)
}

func (f *Figure) addCurves(r reply, source Source) {
	last := 0
	for _, arm := range r.Arms {
		for _, estimate := range arm.Survival {
			if estimate.Survival != nil {
				last = max(last, estimate.Day)
			}
		}
	}
	if last == 0 {
		return
	}
	chart := Chart{Kind: Survival, Part: Part{
		Title: "Free of the event" + r.byArms(), Note: "Kaplan-Meier estimates, with 95% intervals.",
		Export: &Rows{Header: []string{"arm", "day", "at_risk", "survival", "low", "high"}},
	}}
	finer := finerArms(r.Arms, last, source)
	if finer == nil {
		chart.Note += " They are known only on the marked days."
	}
	if test := r.LogRank; test != nil {
		p := fmt.Sprintf("= %.2g", test.P)
		if test.P < 0.001 {
			p = "< 0.001"
		}
		chart.Note += fmt.Sprintf(" Log-rank p %s (χ² = %s, df = %d), unadjusted.", p, rounded(test.ChiSquare, 3), test.DF)
	}
	for i, arm := range r.Arms {
		curve := Curve{Label: r.armName(arm), Marked: byDay(arm.Survival), Steps: byDay(arm.Survival)}
		if finer != nil {
			curve.Steps = byDay(slices.Concat(arm.Survival, finer[i].Survival))
		}
		chart.Curves = append(chart.Curves, curve)
		for _, e := range curve.Steps {
			chart.Export.Records = append(chart.Export.Records, []any{arm.Value, e.Day, e.AtRisk, optional(e.Survival), optional(e.Low), optional(e.High)})
		}
	}
	f.Charts = append(f.Charts, chart)
}

// finerArms asks again for many more days, which a model has no need to read.
// It is nil if that fails, or the data has changed in between.
func finerArms(arms []arm, last int, source Source) []arm {
	if source.AtDays == nil {
		return nil
	}
	var days []int
	count := max(2, min(curveDays, maxEstimates/len(arms)))
	for i := range count {
		days = append(days, last*i/(count-1))
	}
	var finer reply
	same := func(a, b arm) bool {
		return a.Value == b.Value && a.Subjects == b.Subjects && a.PersonYears == b.PersonYears
	}
	if !decode(source.AtDays(slices.Compact(days)), &finer) || finer.Truncated || !slices.EqualFunc(arms, finer.Arms, same) {
		return nil
	}
	return finer.Arms
}

func byDay(estimates []Estimate) []Estimate {
	sorted := append([]Estimate{}, estimates...)
	slices.SortFunc(sorted, func(a, b Estimate) int { return a.Day - b.Day })
	return slices.CompactFunc(sorted, func(a, b Estimate) bool { return a.Day == b.Day })
}

func optional(value *float64) any {
	if value == nil {
		return nil
	}
	return *value
}
