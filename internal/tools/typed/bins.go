package typed

import (
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools/session"
)

const (
	maxDimensions = 2
	maxEdges      = 500
)

// dimension is one item of `by`.
type dimension struct {
	concept *catalog.Concept
	expr    query.Expr
}

func exprsOf(by []dimension) (exprs []query.Expr) {
	for _, d := range by {
		exprs = append(exprs, d.expr)
	}
	return exprs
}

// readBy reads `by` and `bins`.
func (q *question) readBy() (by []dimension, err error) {
	if len(q.args.By) > maxDimensions {
		return nil, call.Invalidf("by takes one or two concepts, not %d.", len(q.args.By))
	}
	for _, path := range q.args.By {
		concept, err := session.ConceptByPath(q.View, path)
		if err != nil {
			return nil, call.At("by", err)
		}
		if len(by) > 0 && by[0].concept == concept {
			return nil, call.Invalidf("by names %s twice.", concept.Path())
		}
		d := dimension{concept, query.Field{Concept: concept}}
		if concept.Is(dictionary.Dates, dictionary.Ages) {
			d.expr = query.Year{Of: d.expr}
		}
		by = append(by, d)
	}
	for _, bins := range q.args.Bins {
		d, err := q.binned(by, bins.Concept)
		if err == nil {
			d.expr, err = readBins(d.expr, bins)
		}
		if err != nil {
			return nil, call.At("bins", err)
		}
	}
	return by, session.CheckPaging(q.args.Paging)
}

// binned finds the dimension that bins are for. The path may be empty where only one is numeric.
func (q *question) binned(by []dimension, path string) (*dimension, error) {
	var candidates []*dimension
	named, _ := session.ConceptByPath(q.View, path)
	for i, d := range by {
		if d.concept.IsNumeric() && (path == "" || d.concept == named) {
			candidates = append(candidates, &by[i])
		}
	}
	switch {
	case len(candidates) == 0:
		return nil, call.Invalidf("they are for a number or an age that is in by.")
	case len(candidates) > 1:
		return nil, call.Invalidf("by has two numbers. Say which the bins are for, with concept.")
	case candidates[0].expr.Kind() == query.BinIndex:
		return nil, call.Invalidf("%s is given bins twice.", candidates[0].concept.Path())
	}
	return candidates[0], nil
}

func readBins(of query.Expr, given kit.Bins) (bin query.Bin, err error) {
	if bin.Of = of; (given.Width == "") == (len(given.Edges) == 0) {
		return bin, call.Invalidf(`give either edges, such as [18, 65], or a width, such as 10.`)
	}
	if given.Width != "" {
		width, err := query.ParseNumber(string(given.Width))
		if bin.Width = &width; err == nil && width.Float() <= 0 {
			err = call.Invalidf("width must be more than 0.")
		}
		return bin, err
	}
	if len(given.Edges) > maxEdges {
		return bin, call.Limitedf("there are %d edges; the limit is %d. Use a width.", len(given.Edges), maxEdges)
	}
	for _, text := range given.Edges {
		edge, err := query.ParseNumber(string(text))
		switch {
		case err != nil:
			return bin, err
		case len(bin.Edges) > 0 && bin.Edges[len(bin.Edges)-1].Float() >= edge.Float():
			return bin, call.Invalidf("edges must ascend, with no repeats.")
		case bin.HasOldest() && edge.Float() > query.OldestAge:
			return bin, call.Invalidf("ages over 89 are stored only as %q, so no edge can be above %d.", query.OldestCategory, query.OldestAge)
		}
		bin.Edges = append(bin.Edges, edge)
	}
	return bin, nil
}
