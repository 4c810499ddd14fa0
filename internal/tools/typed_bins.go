package tools

import (
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/cohort"
	"chiron-mcp/internal/warehouse"
)

const (
	maxDimensions = 2
	maxEdges      = 500
)

// dimensions reads `by` and `bins`.
func (s *session) dimensions(breakdown kit.Breakdown) ([]warehouse.Dimension, error) {
	if len(breakdown.By) > maxDimensions {
		return nil, call.Invalidf("by takes one or two concepts, not %d.", len(breakdown.By))
	}
	var dimensions []warehouse.Dimension
	for _, path := range breakdown.By {
		concept, err := conceptByPath(s.View, path)
		if err != nil {
			return nil, call.At("by", err)
		}
		if len(dimensions) > 0 && dimensions[0].Field.Concept() == concept {
			return nil, call.Invalidf("by names %s twice.", concept.Path())
		}
		field, err := s.Field(concept)
		if err != nil {
			return nil, err
		}
		dimensions = append(dimensions, warehouse.Dimension{Field: field})
	}
	for _, bins := range breakdown.Bins {
		dimension, err := s.binned(dimensions, bins.Concept)
		if err == nil {
			err = readBins(dimension, bins)
		}
		if err != nil {
			return nil, call.At("bins", err)
		}
	}
	return dimensions, checkPaging(breakdown.Paging)
}

// binned finds the dimension that bins are for. The path may be empty where
// only one is numeric.
func (s *session) binned(dimensions []warehouse.Dimension, path string) (*warehouse.Dimension, error) {
	var candidates []*warehouse.Dimension
	named, _ := conceptByPath(s.View, path)
	for i, dimension := range dimensions {
		if concept := dimension.Field.Concept(); concept.IsNumeric() && (path == "" || concept == named) {
			candidates = append(candidates, &dimensions[i])
		}
	}
	switch {
	case len(candidates) == 0:
		return nil, call.Invalidf("they are for a number or an age that is in by.")
	case len(candidates) > 1:
		return nil, call.Invalidf("by has two numbers. Say which the bins are for, with concept.")
	case candidates[0].Edges != nil || candidates[0].Width != nil:
		return nil, call.Invalidf("%s is given bins twice.", candidates[0].Field.Concept().Path())
	}
	return candidates[0], nil
}

func readBins(dimension *warehouse.Dimension, bins kit.Bins) error {
	if (bins.Width == "") == (len(bins.Edges) == 0) {
		return call.Invalidf(`give either edges, such as [18, 65], or a width, such as 10.`)
	}
	if bins.Width != "" {
		width, err := cohort.ParseNumber(string(bins.Width))
		if err == nil && width.Float() <= 0 {
			err = call.Invalidf("width must be more than 0.")
		}
		dimension.Width = &width
		return err
	}
	if len(bins.Edges) > maxEdges {
		return call.Limitedf("there are %d edges; the limit is %d. Use a width.", len(bins.Edges), maxEdges)
	}
	for _, text := range bins.Edges {
		edge, err := cohort.ParseNumber(string(text))
		switch {
		case err != nil:
			return err
		case slices.ContainsFunc(dimension.Edges, func(earlier cohort.Number) bool { return earlier.Float() >= edge.Float() }):
			return call.Invalidf("edges must ascend, with no repeats.")
		case dimension.Field.Concept().Kind == kit.CurrentAge && edge.Float() > cohort.OldestAge:
			return call.Invalidf("ages over 89 are stored only as %q, so no edge can be above %d.", cohort.OldestCategory, cohort.OldestAge)
		}
		dimension.Edges = append(dimension.Edges, edge)
	}
	return nil
}
