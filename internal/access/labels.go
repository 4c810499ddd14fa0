package access

import (
	"math"
	"math/big"
	"strconv"
	"sync"

	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
)

// A masked cell's labels are the values of a few subjects. They are listed only
// where each is coarse, and where they are too few to make a line list.
const (
	mostDimensions = 2
	mostBins       = 30
	// roundDigits is how many significant digits a bin's edges and a range may have.
	roundDigits = 2
)

// listing returns whether a masked cell of a frame may still be named by its labels.
func listing(by []query.Expr, cells []query.Cell) func(labels []query.Value) bool {
	coarse := make([]func(query.Value) bool, len(by))
	for i, expr := range by {
		coarse[i] = coarseLabels(expr, cells, i)
		if len(by) > mostDimensions || coarse[i] == nil {
			return func([]query.Value) bool { return false }
		}
	}
	return func(labels []query.Value) bool {
		for i, label := range labels {
			if label.Kind != query.None && !coarse[i](label) {
				return false
			}
		}
		return true
	}
}

// coarseLabels tells which labels of the ith dimension are coarse. It is nil for one
// that reads a group, or is computed: the caller could make that mean one subject.
func coarseLabels(expr query.Expr, cells []query.Cell, i int) func(query.Value) bool {
	field, ok := query.FieldOf(expr)
	if !ok || field.Group != nil {
		return nil
	}
	concept := field.Concept
	bin, _ := query.BinOf(expr)
	roundBins := sync.OnceValue(func() bool { return hasRoundBins(bin, cells, i) })
	return func(label query.Value) bool {
		switch label.Kind {
		case query.Boolean:
			return true
		case query.Text: // in a bin, NaN and the infinities are text too
			_, err := strconv.ParseFloat(label.Text, 64)
			return !concept.Traits.FreeText && (err != nil || concept.Is(dictionary.Strings))
		case query.Float: // the year of a date
			return concept.Is(dictionary.Dates) && label.IsFinite()
		case query.BinIndex:
			return concept.Is(dictionary.Dates) && bin.Of.Kind() != query.Date || roundBins()
		}
		return false
	}
}

// hasRoundBins reports whether a dimension has few bins, all with round edges.
func hasRoundBins(bin query.Bin, cells []query.Cell, i int) bool {
	first, last := 0, len(bin.Edges)
	if bin.Width != nil {
		first, last = math.MaxInt32, math.MinInt32
		for _, cell := range cells {
			if label := cell.Labels[i]; label.Kind == query.BinIndex {
				index, _ := strconv.ParseInt(label.Text, 10, 32) // one that is out of range reads as the nearest
				first, last = min(first, int(index)), max(last, int(index))
			}
		}
	}
	if last-first >= mostBins || bin.Of.Kind() == query.Date {
		return false
	}
	for index := first; index <= last; index++ {
		low, high := bin.Bounds(query.BinValue(index))
		for _, edge := range []*big.Rat{low, high} {
			if edge != nil && query.SignificantDigits(edge) > roundDigits {
				return false
			}
		}
	}
	return true
}

// needsCounts reports whether a list of labels must be counted, to know which may be named.
func (v *View) needsCounts(by []query.Expr) bool {
	field, ok := by[0].(query.Field)
	return v.IsStrict() || !ok || len(by) > 1 || field.Group != nil || !field.Concept.Is(dictionary.Strings) || field.Concept.Traits.FreeText
}
