package figure

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
)

// study holds the keys that Table 1 and a follow-up share.
type study struct {
	Arms    []arm
	LeftOut map[string]int64 `json:"left_out"`
	LogRank *struct {
		ChiSquare json.Number `json:"chi_square"`
		DF        int
		P         float64
	} `json:"log_rank"`
}

type arm struct {
	Value       string
	Subjects    int64 `json:"subject_count"`
	Events      int64
	PersonYears any `json:"person_years"`
	Rate        any `json:"rate_per_1000"`
	RateLow     any `json:"rate_low"`
	RateHigh    any `json:"rate_high"`
	MedianDays  any `json:"median_days"`
	Survival    []Estimate
}

// Difference is a standardised mean difference between two arms.
type Difference struct {
	Label string  `json:"label"`
	Value float64 `json:"value"`
}

type comparedRow struct {
	Column, Title string
	Value         *string
	Cells         []stats
	SMD           *float64
}

var leftOutReasons = []struct{ key, reason string }{
	{"no_arm", "in no arm"}, {"several_arms", "in several arms"}, {"no_start", "with no start date"},
	{"no_end", "with no end date"}, {"ends_before_start", "ending before the start"},
}

func (s study) leftOut() string {
	var reasons []string
	for _, r := range leftOutReasons {
		if count := s.LeftOut[r.key]; count > 0 {
			reasons = append(reasons, grouped(count)+" "+r.reason)
		}
	}
	if len(reasons) == 0 {
		return ""
	}
	return "Left out: " + strings.Join(reasons, ", ") + "."
}

// countArms makes the card's count that of the subjects who were studied.
func (f *Figure) countArms(r reply) {
	if r.Truncated {
		return // an arm may be missing
	}
	var sum int64
	for _, arm := range r.Arms {
		sum += arm.Subjects
	}
	f.Count = &Tally{Value: &sum}
}

func (r reply) byArms() string {
	if len(r.By) == 0 || r.By[0].name() == "" {
		return ""
	}
	return ", by " + r.By[0].name()
}

// armName says what a true or false arm is true of, if that can be said briefly.
func (r reply) armName(a arm) string {
	const brief = 24
	if (a.Value == "true" || a.Value == "false") && len(r.By) > 0 && r.By[0].Title != "" && len(r.By[0].Title) <= brief {
		return r.By[0].Title + ": " + a.Value
	}
	return a.Value
}

// addComparison draws Table 1. Its download has one figure to a cell, for a program to read.
func (f *Figure) addComparison(r reply) {
	var rows []comparedRow
	if r.Arms == nil || !decode(r.Rows, &rows) {
		return
	}
	f.countArms(r)
	figures := []string{"subject_count", "percent", "count", "mean", "sd", "min", "q1", "median", "q3", "max"}
	table := Table{Summary: true, Header: []string{"Characteristic"}, Rows: [][]string{}, Part: Part{
		Title: "Table 1" + r.byArms(), Note: sentences(r.leftOut(), "The figures are unadjusted."),
		Export: &Rows{Header: append(append([]string{"characteristic", "value", "arm"}, figures...), "smd")},
	}}
	for _, arm := range r.Arms {
		table.Header = append(table.Header, fmt.Sprintf("%s (n = %s)", r.armName(arm), grouped(arm.Subjects)))
	}
	chart := Chart{Kind: Differences, Part: Part{Title: "Standardised differences" + r.byArms(), Export: &Rows{Header: []string{"characteristic", "smd"}}}}
	if len(r.Arms) == 2 {
		table.Header = append(table.Header, "SMD")
		chart.Note = fmt.Sprintf("To the right is higher in “%s” than in “%s”. The band is ±0.1, within which arms are usually called balanced.",
			r.armName(r.Arms[1]), r.armName(r.Arms[0]))
	}
	for _, row := range rows {
		if len(row.Cells) != len(r.Arms) {
			continue
		}
		name := cmp.Or(row.Title, row.Column)
		var value, smd any
		if row.Value != nil {
			value, name = *row.Value, name+": "+*row.Value
		}
		lines := row.lines(name)
		if row.SMD != nil {
			smd = *row.SMD
			lines[0] = append(lines[0], fmt.Sprintf("%.2f", *row.SMD))
			chart.Differences = append(chart.Differences, Difference{name, *row.SMD})
			chart.Export.Records = append(chart.Export.Records, []any{name, smd})
		}
		for _, line := range lines {
			table.Rows = append(table.Rows, append(line, make([]string, max(0, len(table.Header)-len(line)))...))
		}
		for i, cell := range row.Cells {
			record := []any{cmp.Or(row.Title, row.Column), value, r.Arms[i].Value}
			for _, key := range figures {
				record = append(record, cell[key])
			}
			table.Export.Records = append(table.Export.Records, append(record, smd))
		}
	}
	if held := len(table.Rows); held > maxRows {
		table.Rows, chart.Differences = table.Rows[:maxRows], chart.Differences[:min(len(chart.Differences), maxRows)]
		table.Note = sentences(table.Note, extent{noun: "Rows", first: 1, shown: maxRows, held: held, total: held}.String())
	}
	f.Tables = append(f.Tables, table)
	if len(chart.Differences) > 0 {
		f.Charts = append(f.Charts, chart)
	}
}

// lines words a row as journals do: a count with its share, or a mean and then a median.
func (row comparedRow) lines(name string) [][]string {
	if row.Value != nil {
		line := []string{name}
		for _, cell := range row.Cells {
			line = append(line, fmt.Sprintf("%s (%s)", text(cell["subject_count"]), percentText(cell.number("percent"))))
		}
		return [][]string{line}
	}
	means, medians, counts := []string{name + ", mean (SD)"}, []string{"\u2003median [quartiles]"}, []string{"\u2003subjects with a value"}
	for _, cell := range row.Cells {
		short := func(key string) string { return cmp.Or(rounded(cell[key], 3), "–") }
		means = append(means, fmt.Sprintf("%s (%s)", short("mean"), short("sd")))
		medians = append(medians, fmt.Sprintf("%s [%s, %s]", short("median"), short("q1"), short("q3")))
		counts = append(counts, cmp.Or(text(cell["count"]), "0"))
	}
	return [][]string{means, medians, counts}
}
