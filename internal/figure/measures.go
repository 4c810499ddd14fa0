package figure

import (
	"cmp"
	"slices"

	"chiron-mcp/generator/kit"
)

// maxSeries is the most lines that one plot keeps apart. More groups get a row each.
const maxSeries = 8

// measure is a share or a rate, as it is read from a group.
type measure struct {
	title, note, unit string
	// columns head the cells that read gives. The last three are the estimate and its interval.
	columns []string
	read    func(kit.Measures) (counts []any, estimate Estimate)
}

// AddShare draws the share of each group, or of all if there are none.
func (f *Figure) AddShare(title string, b Breakdown, all kit.Measures) {
	f.addMeasure(b, all, measure{
		title: title, note: "With Wilson's 95% intervals.", unit: "%", columns: []string{"Count", "Of", "Percent", "Low", "High"},
		read: func(m kit.Measures) ([]any, Estimate) {
			s := cmp.Or(m.Share, &kit.Share{Masked: true})
			estimate := Estimate{Value: s.Percent, Low: s.Low, High: s.High}
			if s.Masked {
				estimate.Text = Masked
			}
			return []any{Tally{s.Count, s.Masked}.Cell(), Optional(s.Of)}, estimate
		},
	})
}

// AddRate draws the rate of each group, or of all if there are none.
func (f *Figure) AddRate(title string, b Breakdown, all kit.Measures) {
	f.addMeasure(b, all, measure{
		title: title, note: "With exact Poisson 95% intervals.", columns: []string{"Events", "Person-years", "Rate per 1,000", "Low", "High"},
		read: func(m kit.Measures) ([]any, Estimate) {
			if m.Rate == nil {
				return []any{Masked, nil}, Estimate{Text: Masked}
			}
			return []any{m.Rate.Events, m.Rate.PersonYears}, Estimate{Value: m.Rate.Per1000, Low: m.Rate.Low, High: m.Rate.High}
		},
	})
}

func (f *Figure) addMeasure(b Breakdown, all kit.Measures, m measure) {
	b.arrange()
	header := append(b.names(), m.columns...)
	everybody := Group{Values: slices.Repeat([]any{"All"}, len(b.By)), Measures: all}
	var estimates []Estimate
	var records [][]any
	for _, group := range append(slices.Clip(b.Groups), everybody) {
		counts, estimate := m.read(group.Measures)
		estimate.Label = label(group.Values...)
		estimates = append(estimates, estimate)
		records = append(records, slices.Concat(group.Values, counts, []any{Optional(estimate.Value), Optional(estimate.Low), Optional(estimate.High)}))
	}
	Word(estimates, m.unit)
	overall := &estimates[len(b.Groups)]
	overall.Label = "All"

	part := Part{Kind: Trend, Title: b.titled(m.title), Note: m.note, Unit: m.unit, Series: b.series(estimates), CSV: CSV(header, records)}
	shown := len(b.Groups)
	if part.Series == nil {
		shown = min(shown, maxBars)
		part.Kind, part.Estimates = Estimates, append(slices.Clone(estimates[:shown]), *overall)
	}
	if len(b.By) > 0 {
		part.Note = sentences(part.Note, b.extent(shown))
	}
	f.Add(part)

	// The table has the estimate and its interval in one column.
	last := len(header) - 3
	shown = min(len(b.Groups), MaxRows)
	var rows [][]any
	for i, record := range records {
		if i < shown || i == len(b.Groups) {
			row := append(slices.Clone(record[:last]), estimates[i].Text)
			for column := range b.By {
				row[column] = label(row[column])
			}
			rows = append(rows, row)
		}
	}
	table := Part{Kind: Summary, Title: part.Title + ": the numbers", CSV: part.CSV, Table: SummaryOf(append(header[:last:last], header[last]+" (95%\u00a0CI)"), rows)}
	table.Table.Numeric[last] = true
	if len(b.By) > 0 {
		table.Note = b.extent(shown)
	}
	f.Add(table)
}

// series lays the groups' estimates out over time. It is nil if no dimension is of time, or the lines would be too many.
func (b Breakdown) series(estimates []Estimate) []Series {
	time := slices.IndexFunc(b.By, func(d Dimension) bool { return d.Periods != nil })
	if time < 0 || b.isPartial() || len(b.By[time].Periods) < 2 {
		return nil
	}
	lineOf := func(g Group) string { return g.labelWithout(time) }
	names := distinct(b.Groups, lineOf)
	if len(names) > maxSeries {
		return nil
	}
	var lines []Series
	for _, name := range names {
		line := Series{Label: name}
		for _, period := range b.By[time].Periods {
			line.Points = append(line.Points, Estimate{Label: period})
		}
		lines = append(lines, line)
	}
	places, periods := positionsOf(names), positionsOf(b.By[time].Periods)
	for i, group := range b.Groups {
		period := label(group.Values[time])
		if at, dated := periods[period]; dated {
			point := estimates[i]
			point.Label = period
			lines[places[lineOf(group)]].Points[at] = point
		}
	}
	return lines
}

// Word gives each estimate that has no text one such as "12.5% (9.1 to 16.9)", all to one precision.
func Word(estimates []Estimate, unit string) {
	var values []any
	for _, estimate := range estimates {
		values = append(values, Optional(estimate.Value))
	}
	precision := max(1, PrecisionOf(SummaryDigits, values...))
	for i, e := range estimates {
		estimates[i].Text = cmp.Or(e.Text, precision.Interval(e, unit))
	}
}
