package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"chiron-mcp/generator/kit"
)

// answer holds what the tour shows of any typed tool's reply.
type answer struct {
	kit.CountReply
	Funnel   []kit.FunnelStep     `json:"funnel"`
	Concepts []kit.ConceptSummary `json:"concepts"`
	Error    string               `json:"error"`

	// By hides the count tool's, which has another shape.
	By      json.RawMessage      `json:"by"`
	Arms    []arm                `json:"arms"`
	Rows    []tableRow           `json:"rows"`
	LogRank *struct{ P float64 } `json:"log_rank"`
	Note    string               `json:"note"`
}

type arm struct {
	Value    string
	Subjects int `json:"subject_count"`
	Events   *int
	Survival []struct {
		Day                 int
		Survival, Low, High *float64
	}
}

// tableRow is a row of Table 1.
type tableRow struct {
	Title, Value string
	Missing      bool
	Cells        []struct{ Percent, Mean, SD *float64 }
}

func (a answer) lines() []string {
	if a.Error != "" {
		return []string{"Refused: " + a.Error}
	}
	var lines []string
	for _, c := range a.Concepts {
		lines = append(lines, fmt.Sprintf("%s.%s (%s): %s", c.Collection, c.Key, c.Kind, strings.Join(c.MatchedValues, ", ")))
	}
	if a.Description != "" {
		lines = append(lines, a.Description)
	}
	if a.Description != "" && a.Arms == nil {
		lines = append(lines, "Subjects: "+count(a.Tally))
	}
	for _, step := range a.Funnel {
		lines = append(lines, fmt.Sprintf("%6s left after: %s", count(step.Tally), step.Step))
	}
	for _, group := range a.Groups {
		label := "(no value)"
		if len(group.Values) > 0 {
			label = strings.Join(slices.Sorted(maps.Values(group.Values)), ", ")
		}
		lines = append(lines, fmt.Sprintf("%6s %s", count(group.Tally), label+rate(group.Rate)))
	}
	return slices.Concat(lines, a.byArm(), a.Warnings)
}

// byArm sets out a study's figures, with a column for each arm.
func (a answer) byArm() []string {
	if len(a.Arms) == 0 {
		return nil
	}
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 3, ' ', 0)
	row := func(title string, cell func(arm int) string) {
		for arm := range a.Arms {
			fmt.Fprint(table, cell(arm), "\t")
		}
		fmt.Fprintln(table, title) // last, since it may be long
	}
	row("", func(i int) string { return a.Arms[i].Value })
	row("Subjects", func(i int) string { return fmt.Sprint(a.Arms[i].Subjects) })
	for _, r := range a.Rows {
		if r.Missing {
			r.Value = "(no value)"
		}
		row(strings.TrimSuffix(r.Title+": "+r.Value, ": "), func(i int) string {
			return cmp.Or(figures("%.0f%%", r.Cells[i].Percent), figures("%.1f (SD %.1f)", r.Cells[i].Mean, r.Cells[i].SD))
		})
	}
	if a.Arms[0].Events != nil {
		row("Events", func(i int) string { return fmt.Sprint(*a.Arms[i].Events) })
	}
	for at, first := range a.Arms[0].Survival {
		row(fmt.Sprint("Survival on day ", first.Day), func(i int) string {
			s := a.Arms[i].Survival[at]
			return cmp.Or(figures("%.2f (%.2f to %.2f)", s.Survival, s.Low, s.High), figures("%.2f", s.Survival))
		})
	}
	_ = table.Flush() // a strings.Builder cannot fail
	if a.LogRank != nil {
		fmt.Fprintf(&text, "Log-rank p = %.2g\n", a.LogRank.P)
	}
	return strings.Split(text.String()+a.Note, "\n")
}

func rate(r *kit.Rate) string {
	if r == nil {
		return ""
	}
	return fmt.Sprintf(": %g events", r.Events) + figures(", %.0f in 1,000 person-years (%.0f to %.0f)", r.Per1000, r.Low, r.High)
}

// figures formats numbers, or gives "" if one does not exist.
func figures(format string, numbers ...*float64) string {
	var values []any
	for _, number := range numbers {
		if number == nil {
			return ""
		}
		values = append(values, *number)
	}
	return fmt.Sprintf(format, values...)
}

func count(tally kit.Tally) string {
	if tally.SubjectCount == nil {
		return "masked"
	}
	return fmt.Sprint(*tally.SubjectCount)
}
