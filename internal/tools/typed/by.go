package typed

import (
	"context"
	"slices"
	"strings"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

const maxDimensions = 4

// dimensions is the argument `by`, read.
type dimensions []dimension

type dimension struct {
	column
	label query.Expr
}

// groupedColumn is for `by`, where a whole collection's tests may be mixed, with a warning.
func (q *question) groupedColumn(term query.Syntax) (column, error) {
	c, err := q.column(term)
	if field, ok := query.FieldOf(c.expr); ok && err == nil && field.Group != nil {
		err = q.checkFixed(field)
	}
	return c, err
}

// readBy reads `by` and `bins`.
func (q *question) readBy(ctx context.Context) (by dimensions, err error) {
	texts := q.args.By
	if q.hasPeriods() && !slices.ContainsFunc(texts, func(text string) bool { return strings.TrimSpace(text) == periodName }) {
		texts = append([]string{periodName}, texts...)
	}
	if len(texts) > maxDimensions {
		return nil, call.Invalidf("by takes up to %d columns, not %d. With periods, period is one of them.", maxDimensions, len(texts))
	}
	for _, text := range texts {
		var d dimension
		if d.column, err = q.readAs(text, q.groupedColumn); err != nil {
			return nil, call.At("by", err)
		}
		if slices.ContainsFunc(by, func(other dimension) bool { return other.text == d.text }) {
			return nil, call.Invalidf("by names %s twice.", d.text)
		}
		if d.label, err = q.labelled(ctx, d.column); err != nil {
			return nil, err
		}
		q.warnOfAllRecords("by", d.column)
		by = append(by, d)
	}
	for _, bins := range q.args.Bins {
		d, err := q.binned(by, bins.Concept)
		if err == nil {
			d.label, err = readBins(d.label, bins)
		}
		if err != nil {
			return nil, call.At("bins", err)
		}
	}
	q.warnOfMixedTests(by)
	q.checkFlags(by)
	if err := q.checkRequired(ctx, by); err != nil {
		return nil, err
	}
	return by, tools.CheckPaging(q.args.Paging)
}

// binned finds the dimension that bins are for. Its column may be left out where only one is numeric.
func (q *question) binned(by dimensions, text string) (*dimension, error) {
	var candidates []*dimension
	named, _ := q.readAs(text, q.column)
	for i, d := range by {
		if isNumber(d.expr) && (text == "" || d.text == named.text) {
			candidates = append(candidates, &by[i])
		}
	}
	switch {
	case len(candidates) == 0:
		return nil, call.Invalidf("they are for a number or an age that is in by.")
	case len(candidates) > 1:
		return nil, call.Invalidf("by has several numbers. Say which the bins are for, with concept.")
	case candidates[0].label.Kind() == query.BinIndex:
		return nil, call.Invalidf("%s is given bins twice.", candidates[0].text)
	}
	return candidates[0], nil
}

// warnOfMixedTests finds a breakdown that lumps together, say, all lab tests.
func (q *question) warnOfMixedTests(by dimensions) {
	for _, d := range by {
		field, ok := query.FieldOf(d.expr)
		if !ok || field.Concept.Prefilter == nil {
			continue
		}
		prefilter := field.Concept.Prefilter
		apart := slices.ContainsFunc(by, func(other dimension) bool {
			own, isField := other.expr.(query.Field)
			return isField && own == query.Field{Concept: prefilter, Group: field.Group}
		})
		if !apart && q.Allows(prefilter) && (field.Group == nil || !q.fixes(q.cohort.SetOf(field.Group), prefilter)) {
			q.warn("The groups of %s mix every %s.\nAdd %s to by to keep them apart.", q.titleOf(d.column), prefilter.Name, prefilter.Path())
		}
	}
}

func (by dimensions) labels() (labels []query.Expr) {
	for _, d := range by {
		labels = append(labels, d.label)
	}
	return labels
}

// breakdown counts units too or, if there are none and just one source but the root is read, its records.
func (q *question) breakdown(by dimensions) query.Breakdown {
	breakdown := query.Breakdown{Subjects: true, Units: q.cohort.Per != nil, By: by.labels()}
	if by != nil {
		breakdown.Limit = query.MaxCells
	}
	joins := slices.DeleteFunc(breakdown.AllJoins(), func(join query.Join) bool { return join.Collection.IsRoot() })
	if len(joins) == 1 && !breakdown.Units {
		breakdown.Records = &joins[0].Source
	}
	return breakdown
}
