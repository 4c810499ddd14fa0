package typed

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/figure"
)

// valuesFigure draws a concept's values. It is nil if the reply lists none.
func (p *conceptPage) valuesFigure() *figure.Figure {
	if len(p.reply.Values) == 0 {
		return nil
	}
	title := p.concept.Name
	if p.prefilter != "" {
		title += " for " + p.prefilter
	}
	values := figure.Breakdown{By: []figure.Dimension{{Title: title}}, Offset: p.reply.Offset, Total: p.reply.Total}
	for _, value := range p.reply.Values {
		values.Groups = append(values.Groups, figure.Group{Values: []any{value.Value}, Tally: figure.TallyOf(value.Tally)})
	}
	f := figure.New("", p.reply.Warnings)
	f.Disclosure = p.reply.Disclosure
	f.AddBreakdown(values)
	return f
}

// profileFigure draws the years that each collection covers or, of one collection, how often each concept is missing.
func profileFigure(reply kit.DescribeReply, ofOne bool) *figure.Figure {
	f := figure.New("", reply.Warnings)
	f.Disclosure = reply.Disclosure
	header := []string{"Collection", "Subjects", "Records", "First year", "Last year"}
	var spans []figure.Estimate
	var records [][]any
	for _, c := range reply.Collections {
		record := []any{c.Name, figure.TallyOf(c.Tally).Cell(), figure.Optional(c.RecordCount), nil, nil}
		if c.FirstYear != 0 {
			record[3], record[4] = strconv.Itoa(c.FirstYear), strconv.Itoa(c.LastYear)
			years := fmt.Sprintf("%d to %d", c.FirstYear, c.LastYear)
			spans = append(spans, figure.Estimate{Label: c.Name, Text: years, Low: new(float64(c.FirstYear)), High: new(float64(c.LastYear))})
		}
		records = append(records, record)
	}
	file, table := figure.CSV(header, records), figure.SummaryOf(header, records)
	table.Numeric = []bool{false, true, true, true, true}
	if ofOne && len(reply.Collections) == 1 {
		f.Add(missingPart(reply.Collections[0]))
	} else if spans != nil {
		f.Add(figure.Part{Kind: figure.Spans, Title: "Years in which records start", Estimates: spans, CSV: file})
	}
	extent := figure.Extent{Noun: "Collections", First: reply.Offset + 1, Shown: len(records), Held: len(records), Total: reply.Total}
	f.Add(figure.Part{Kind: figure.Summary, Title: "Size of the data", Note: extent.String(), Table: table, CSV: file})
	return f
}

func missingPart(collection kit.CollectionSummary) figure.Part {
	part := figure.Part{Kind: figure.Percents, Title: "Records with no value, in " + collection.Name}
	var records [][]any
	for _, concept := range collection.Concepts {
		name := cmp.Or(concept.Name, figure.Heading(strings.ReplaceAll(concept.Key, "_", " ")))
		text := cmp.Or(figure.PercentText(concept.PercentMissing), figure.None)
		part.Estimates = append(part.Estimates, figure.Estimate{Label: name, Text: text, Value: concept.PercentMissing})
		records = append(records, []any{name, figure.Optional(concept.PercentMissing)})
	}
	part.CSV = figure.CSV([]string{"concept", "percent_missing"}, records)
	return part
}
