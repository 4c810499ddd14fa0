package compat

import (
	"fmt"
	"net/url"
	"strings"

	"chiron-mcp/internal/figure"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// tallyOf reads a count in Chiron's form, which is a number unless it is masked.
func tallyOf(count any) figure.Tally {
	number, shown := count.(int64)
	if !shown {
		return figure.Tally{Masked: true}
	}
	return figure.Tally{Value: &number}
}

func (reply countReply) figure() *figure.Figure {
	f := figure.New(reply.Description, reply.Warnings)
	f.Count, f.Disclosure = new(tallyOf(reply.SubjectCount)), reply.Disclosure
	return f
}

func (reply handOffReply) figure() *figure.Figure {
	f := figure.New(reply.Describe, reply.Warnings)
	if reply.SubjectCount != nil {
		f.Count = &figure.Tally{Value: reply.SubjectCount}
	}
	address, err := url.Parse(reply.URL)
	if err == nil && (address.Scheme == "http" || address.Scheme == "https") {
		f.Link = &figure.Link{Label: fmt.Sprintf("Open the %s in Chiron", reply.Mode), URL: reply.URL}
	}
	return f
}

// crosstabFigure draws all the combinations, or the reply's page of them if they are too many.
// The audit log counts those that it draws.
func (t *tableCall) crosstabFigure(reply crosstabReply, all [][]any, offset int) *figure.Figure {
	drawn := figure.Breakdown{Total: len(all)}
	if len(all) > figure.MaxGroups {
		all, drawn.Offset = reply.Result.Records, offset
	}
	t.Request.Trace.Rows = len(all)
	for _, name := range t.table.Header() {
		drawn.By = append(drawn.By, figure.Dimension{Title: name})
	}
	for _, record := range all {
		last := len(record) - 1
		drawn.Groups = append(drawn.Groups, figure.Group{Values: record[:last], Tally: tallyOf(record[last])})
	}
	f := figure.New(t.cohort.English(), reply.Warnings)
	f.Disclosure = reply.Disclosure
	f.AddBreakdown(drawn)
	return f
}

func (r reading) title() string {
	if r.prefilter == "" {
		return r.concept.Name
	}
	return r.concept.Name + " for " + r.prefilter
}

func (r reading) breakdownOf(values []valueCount, offset int, cut bool) figure.Breakdown {
	drawn := figure.Breakdown{By: []figure.Dimension{{Title: r.title()}}, Offset: offset, Total: offset + len(values), Cut: cut}
	for _, value := range values {
		drawn.Groups = append(drawn.Groups, figure.Group{Values: []any{value.Category}, Tally: tallyOf(value.UniquePatientCount)})
	}
	return drawn
}

func (r reading) valuesFigure(reply conceptValuesReply, offset int) *figure.Figure {
	f := figure.New(r.cohort.English(), reply.Warnings)
	f.Disclosure = reply.Disclosure
	f.AddBreakdown(r.breakdownOf(reply.Values, offset, reply.Truncated))
	return f
}

// figure draws a concept's values or its histogram. It is nil if there are neither.
func (s *statistics) figure(reply describeConceptReply) *figure.Figure {
	f := figure.New(s.cohort.English(), reply.Warnings)
	f.Disclosure = reply.Disclosure
	f.AddBreakdown(s.values)
	if s.bins != nil {
		f.AddHistogram(s.title(), s.bins)
	}
	if f.Parts == nil {
		return nil
	}
	return f
}

// searchFigure shows each snippet under its concept's name.
func searchFigure(s *tools.Session, cohort tools.Cohort, sought query.TextSearch, reply searchTextReply) *figure.Figure {
	part := figure.Part{Kind: figure.Snippets, Title: "Texts found for “" + sought.Query + "”", Note: "The best come first. They are not a count of subjects."}
	var records [][]any
	for _, hit := range reply.Results {
		name := s.Catalog.Concept(hit.ConceptID).Name
		snippet := figure.Snippet{Source: name, Pieces: strings.Split(hit.Snippet, "**")}
		if hit.SubjectID != nil {
			snippet.Source += " · subject " + *hit.SubjectID
		}
		part.Snippets = append(part.Snippets, snippet)
		records = append(records, []any{name, figure.Optional(hit.SubjectID), hit.Snippet})
	}
	switch {
	case records == nil:
		part.Note = "There are none."
	case reply.Truncated:
		part.Note += " There are more."
	}
	part.CSV = figure.CSV([]string{"concept", "subject", "snippet"}, records)
	f := figure.New(cohort.English(), reply.Warnings)
	f.Add(part)
	return f
}
