package typed

import (
	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

const maxEdges = 500

func readBins(of query.Expr, given kit.Bins) (query.Expr, error) {
	bin := query.Bin{Of: of}
	if (given.Width == "") == (len(given.Edges) == 0) {
		return nil, call.Invalidf(`give either edges, such as [18, 65], or a width, such as 10.`)
	}
	if given.Width != "" {
		width, err := query.ParseNumber(string(given.Width))
		bin.Width = &width
		if err == nil && width.Float() <= 0 {
			err = call.Invalidf("width must be more than 0.")
		}
		return bin.Call(), err
	}
	if len(given.Edges) > maxEdges {
		return nil, call.Limitedf("there are %d edges; the limit is %d. Use a width.", len(given.Edges), maxEdges)
	}
	for _, text := range given.Edges {
		edge, err := query.ParseNumber(string(text))
		switch {
		case err != nil:
			return nil, err
		case len(bin.Edges) > 0 && bin.Edges[len(bin.Edges)-1].Float() >= edge.Float():
			return nil, call.Invalidf("edges must ascend, with no repeats.")
		case bin.HasOldest() && edge.Float() > query.OldestAge:
			return nil, call.Invalidf("ages over 89 are stored only as %q, so no edge can be above %d.", query.OldestCategory, query.OldestAge)
		}
		bin.Edges = append(bin.Edges, edge)
	}
	return bin.Call(), nil
}
