package typed

import (
	"cmp"
	"fmt"
	"math"

	"chiron-mcp/internal/figure"
	"chiron-mcp/internal/study"
)

const (
	// mostBands is the most arms whose intervals are drawn. More would hide one another.
	mostBands = 3
	// mostStepsInFile keeps a figure, which has each step once already, from doubling in size.
	mostStepsInFile = 5000
)

// figure draws the curves, the hazard ratios and a table of events.
func (f *following) figure(reply followUpReply) *figure.Figure {
	var studied, lastDay int64
	for _, arm := range reply.Arms {
		studied += arm.SubjectCount
		lastDay = max(lastDay, arm.Curve.LastDay())
	}
	drawn := studyFigure(reply.Description, reply.Warnings, studied, reply.LeftOut)
	event := f.titleOf(f.event)
	if group := f.groups[f.event.text]; group != nil {
		event = group.PlainTerm()
	}
	if lastDay > 0 && len(f.competing) > 0 {
		part := f.curves(reply, axisDays(lastDay), []string{"cumulative_incidence"}, func(e study.Estimate) []float64 { return []float64{e.Incidence} })
		part.Kind, part.Title = figure.Incidence, f.titledBy("Cumulative incidence of "+event, f.arms)
		part.Note = "Aalen-Johansen estimates, which allow for the competing events." + part.Note
		drawn.Add(part)
	} else if lastDay > 0 {
		part := f.curves(reply, axisDays(lastDay), []string{"survival", "low", "high"}, func(e study.Estimate) []float64 { return []float64{e.Survival, e.Low, e.High} })
		part.Kind, part.Title = figure.Survival, f.titledBy("Free of "+event, f.arms)
		intervals := ", with 95% intervals."
		if len(reply.Arms) > mostBands {
			intervals = ". The download has their 95% intervals."
		}
		part.Note = "Kaplan-Meier estimates" + intervals + reply.LogRank.english() + part.Note
		drawn.Add(part)
	}
	if reply.Reference != nil {
		drawn.Add(f.hazardRatios(reply, event))
	}
	drawn.Add(f.events(reply, event))
	if reply.IsExport() {
		drawn.Add(reply.download("Each subject's follow-up"))
	}
	return drawn
}

// axisDays gives up to seven round days from day 0.
func axisDays(lastDay int64) (days []int64) {
	const intervals = 6
	step := (lastDay/(intervals*3650) + 1) * 3650
	for _, round := range []int64{1825, 730, 365, 180, 90, 60, 30, 14, 7, 2, 1} {
		if lastDay/round <= intervals {
			step = round
		}
	}
	for day := int64(0); day <= lastDay; day += step {
		days = append(days, day)
	}
	return days
}

// curves has every step of each arm. Read gives an estimate, and then any interval, which columns name.
func (f *following) curves(reply followUpReply, days []int64, columns []string, read func(study.Estimate) []float64) figure.Part {
	part := figure.Part{Days: days}
	var everyStep, onAxis [][]any
	for _, arm := range reply.Arms {
		record := func(e study.Estimate) []any {
			cells := []any{arm.Value, e.Day, e.AtRisk}
			for _, share := range read(e) {
				cells = append(cells, figure.Optional(rounded(share)))
			}
			return cells
		}
		curve := figure.Curve{Label: f.armName(f.arms, arm.Value), Steps: [][]float64{}, LastDay: arm.Curve.LastDay()}
		before := read(arm.Curve.At(-1))[0]
		for _, estimate := range arm.Curve {
			shares := read(estimate)
			if shares[0] == before {
				continue
			}
			before = shares[0]
			if len(reply.Arms) > mostBands {
				shares = shares[:1]
			}
			curve.Steps = append(curve.Steps, drawnStep(estimate.Day, shares))
			if len(everyStep) <= mostStepsInFile {
				everyStep = append(everyStep, record(estimate))
			}
		}
		for _, day := range days {
			curve.AtRisk = append(curve.AtRisk, arm.Curve.At(day).AtRisk)
			onAxis = append(onAxis, record(arm.Curve.At(day)))
		}
		part.Curves = append(part.Curves, curve)
	}
	if len(everyStep) > mostStepsInFile {
		everyStep, part.Note = onAxis, " The download has only the days of the axis."
	}
	part.CSV = figure.CSV(append([]string{"arm", "day", "at_risk"}, columns...), everyStep)
	return part
}

// drawnStep rounds far below a pixel. It leaves out an interval that does not exist, as at a survival of 0.
func drawnStep(day int64, shares []float64) []float64 {
	step := []float64{float64(day)}
	for _, share := range shares {
		if math.IsNaN(share) {
			return step[:2]
		}
		step = append(step, math.Round(share*1e6)/1e6)
	}
	return step
}

func (test *logRank) english() string {
	if test == nil {
		return ""
	}
	p := fmt.Sprintf("= %.2g", test.P)
	if test.P < 0.001 {
		p = "< 0.001"
	}
	return fmt.Sprintf(" Log-rank p %s (χ² = %.2f, df = %d), unadjusted.", p, test.ChiSquare, test.DF)
}

func (f *following) hazardRatios(reply followUpReply, event string) figure.Part {
	const decimals = figure.Precision(2)
	part := figure.Part{Kind: figure.Ratios, Title: f.titledBy("Hazard ratios for "+event, f.arms), Note: "From Cox's model of the arms alone, with 95% intervals. They are unadjusted."}
	if len(f.competing) > 0 {
		part.Note += " A competing event counts as censoring."
	}
	var records [][]any
	for _, arm := range reply.Arms {
		ratio := figure.Estimate{Label: f.armName(f.arms, arm.Value), Value: arm.HazardRatio, Low: arm.HazardRatioLow, High: arm.HazardRatioHigh}
		ratio.Text = decimals.Interval(ratio, "")
		if arm.Value == *reply.Reference {
			ratio.Value, ratio.Text = new(1.0), "reference"
		}
		part.Estimates = append(part.Estimates, ratio)
		records = append(records, []any{arm.Value, figure.Optional(ratio.Value), figure.Optional(ratio.Low), figure.Optional(ratio.High)})
	}
	part.CSV = figure.CSV([]string{"arm", "hazard_ratio", "low", "high"}, records)
	return part
}

func (f *following) events(reply followUpReply, event string) figure.Part {
	rates := make([]figure.Estimate, len(reply.Arms))
	for i, arm := range reply.Arms {
		rates[i] = figure.Estimate{Value: arm.Rate, Low: arm.RateLow, High: arm.RateHigh}
	}
	figure.Word(rates, "")
	// The median is Kaplan-Meier's, so with competing events their number is shown in its place.
	header := []string{"Arm", "Subjects", "Events", "Person-years", "Rate per 1,000 (95%\u00a0CI)", "Median days"}
	if len(f.competing) > 0 {
		header[5] = "Competing events"
	}
	var rows, records [][]any
	for i, arm := range reply.Arms {
		last := cmp.Or[any](figure.Optional(arm.CompetingEvents), figure.Optional(arm.MedianDays), "not reached")
		rows = append(rows, []any{f.armName(f.arms, arm.Value), arm.SubjectCount, arm.Events, arm.PersonYears, rates[i].Text, last})
		records = append(records, []any{
			arm.Value, arm.SubjectCount, arm.Events, arm.PersonYears, figure.Optional(arm.Rate), figure.Optional(arm.RateLow), figure.Optional(arm.RateHigh),
			figure.Optional(arm.MedianDays), figure.Optional(arm.CompetingEvents),
		})
	}
	table := figure.SummaryOf(header, rows)
	table.Numeric = []bool{false, true, true, true, true, true}
	columns := []string{"arm", "subjects", "events", "person_years", "rate_per_1000", "rate_low", "rate_high", "median_days", "competing_events"}
	return figure.Part{Kind: figure.Summary, Title: f.titledBy("Events of "+event, f.arms), Table: table, CSV: figure.CSV(columns, records)}
}
