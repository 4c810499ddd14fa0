package typed

import (
	"cmp"
	"fmt"
	"slices"

	"chiron-mcp/internal/figure"
)

// compareFigure draws Table 1 and, for two arms, their differences.
func (q *question) compareFigure(reply compareReply, arms *arms, columns []column) *figure.Figure {
	table := &figure.Table{Header: []string{"Characteristic"}, Rows: [][]string{}}
	var studied int64
	var names []string
	for _, arm := range reply.Arms {
		studied += arm.SubjectCount
		name := q.armName(arms, arm.Value)
		names = append(names, name)
		table.Header = append(table.Header, fmt.Sprintf("%s (n\u00a0=\u00a0%s)", name, figure.Grouped(arm.SubjectCount)))
	}
	if len(names) == 2 {
		table.Header = append(table.Header, "SMD")
	}
	table.Numeric = append([]bool{false}, slices.Repeat([]bool{true}, len(table.Header)-1)...)

	titles := map[string]string{}
	for _, c := range columns {
		titles[c.text] = figure.Heading(q.titleOf(c))
	}
	var differences []figure.Estimate
	var records, differenceRecords [][]any
	for _, row := range reply.Rows {
		title, value := titles[row.Column], figure.Optional(row.Value)
		if row.Missing {
			value = "(missing)"
		}
		name := title
		if value != nil {
			name = fmt.Sprintf("%s: %s", title, value)
		}
		lines := row.lines(name)
		if row.SMD != nil {
			text := fmt.Sprintf("%.2f", *row.SMD)
			lines[0] = append(lines[0], text)
			differences = append(differences, figure.Estimate{Label: name, Text: text, Value: row.SMD})
			differenceRecords = append(differenceRecords, []any{name, *row.SMD})
		}
		for _, line := range lines {
			table.Rows = append(table.Rows, append(line, make([]string, len(table.Header)-len(line))...))
		}
		for i, cell := range row.Cells {
			records = append(records, slices.Concat([]any{title, value, reply.Arms[i].Value}, cell.record(), []any{figure.Optional(row.SMD)}))
		}
	}

	f := studyFigure(reply.Description, reply.Warnings, studied, followUpLeftOut{leftOut: reply.LeftOut})
	header := []string{"characteristic", "value", "arm", "subject_count", "percent", "count", "mean", "sd", "min", "q1", "median", "q3", "max", "smd"}
	one := figure.Part{Kind: figure.Summary, Title: q.titledBy("Table 1", arms), Note: "The figures are unadjusted.", Table: table, CSV: figure.CSV(header, records)}
	if held := len(table.Rows); held > figure.MaxRows {
		table.Rows = table.Rows[:figure.MaxRows]
		one.Note += " " + figure.Extent{Noun: "Rows", First: 1, Shown: figure.MaxRows, Held: held, Total: held}.String()
	}
	f.Add(one)
	if differences != nil {
		held, shown := len(differences), min(len(differences), figure.MaxRows)
		f.Add(figure.Part{
			Kind: figure.Differences, Title: q.titledBy("Standardised differences", arms), Estimates: differences[:shown],
			CSV: figure.CSV([]string{"characteristic", "smd"}, differenceRecords),
			Note: fmt.Sprintf("To the right is higher in “%s” than in “%s”. The band is ±0.1, within which arms are usually called balanced. %s",
				names[1], names[0], figure.Extent{Noun: "Rows", First: 1, Shown: shown, Held: held, Total: held}),
		})
	}
	return f
}

// record has one figure to a cell, for a program to read.
func (c comparedCell) record() []any {
	record := []any{figure.Optional(c.SubjectCount), figure.Optional(c.Percent), figure.Optional(c.Count)}
	for _, number := range []*float64{c.Mean, c.SD, c.Min, c.Q1, c.Median, c.Q3, c.Max} {
		record = append(record, figure.Optional(number))
	}
	return record
}

// lines words a row as journals do: a count with its share, or a mean and then a median.
func (row comparedRow) lines(name string) [][]string {
	if row.Value != nil || row.Missing {
		line := []string{name}
		for _, cell := range row.Cells {
			line = append(line, fmt.Sprintf("%s (%s)", figure.Grouped(*cell.SubjectCount), cmp.Or(figure.PercentText(cell.Percent), figure.None)))
		}
		return [][]string{line}
	}
	var sizes []any
	for _, cell := range row.Cells {
		sizes = append(sizes, figure.Optional(cell.Mean), figure.Optional(cell.SD))
	}
	precision := figure.PrecisionOf(figure.SummaryDigits, sizes...)
	write := func(number *float64) string { return precision.Grouped(figure.Optional(number)) }
	means, medians, counts := []string{name + ", mean (SD)"}, []string{"\u2003median [quartiles]"}, []string{"\u2003subjects with a value"}
	for _, cell := range row.Cells {
		means = append(means, fmt.Sprintf("%s (%s)", write(cell.Mean), write(cell.SD)))
		medians = append(medians, fmt.Sprintf("%s [%s, %s]", write(cell.Median), write(cell.Q1), write(cell.Q3)))
		counts = append(counts, figure.Grouped(*cell.Count))
	}
	return [][]string{means, medians, counts}
}
