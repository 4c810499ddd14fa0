package query

import (
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A bin's label is exact: it holds every value that is counted under it.

const (
	maxNumberBins = 30
	// An edge has this many significant digits, unless it needs more to differ from the next.
	edgeDigits    = 3
	float64Digits = 17
)

// Axis divides a range. Cuts holds the least value of each bin but the first,
// as a decimal number or an ISO date. The zero Axis has no bin.
type Axis struct {
	Labels []string
	Cuts   []string
}

// binsFor is how many bins suit so many values.
func binsFor(values int64) int {
	return min(maxNumberBins, max(1, int(math.Ceil(math.Sqrt(float64(values))))))
}

// FloatAxis makes bins of about equal width for so many finite values.
func FloatAxis(least, greatest float64, values int64) Axis {
	bins := binsFor(values)
	if least == greatest {
		bins = 1
	}
	var edges []float64
	for digits := edgeDigits; digits <= float64Digits && len(edges) <= bins; digits++ {
		edges = roundEdges(least, greatest, bins, digits)
	}
	texts := make([]string, len(edges))
	for i, edge := range edges {
		texts[i] = plain(edge)
	}
	if len(texts) == 1 {
		texts = append(texts, texts[0])
	}
	return intervals(texts)
}

// roundEdges divides the range at numbers of so many digits, less any that coincide.
func roundEdges(least, greatest float64, bins, digits int) []float64 {
	low, high := -RoundUp(-least, digits), RoundUp(greatest, digits)
	halfWidth := (high/2 - low/2) / float64(bins) // a whole width could overflow
	edges := []float64{low}
	for i := 1; i < bins; i++ {
		edge := 2 * (low/2 + float64(i)*halfWidth)
		if math.Abs(edge) < halfWidth*1e-9 {
			edge = 0
		}
		edge, _ = strconv.ParseFloat(strconv.FormatFloat(edge, 'e', digits-1, 64), 64)
		edges = append(edges, min(max(edge, low), high))
	}
	return slices.Compact(append(edges, high))
}

// RoundUp gives the least number of so many significant digits that is not below x.
func RoundUp(x float64, digits int) float64 {
	mantissa, exponent, _ := strings.Cut(strconv.FormatFloat(math.Abs(x), 'e', -1, 64), "e")
	mantissa = strings.Replace(mantissa, ".", "", 1)
	if len(mantissa) <= digits {
		return x
	}
	kept, _ := strconv.ParseInt(mantissa[:digits], 10, 64)
	if x > 0 {
		kept++
	}
	power, _ := strconv.Atoi(exponent)
	rounded, _ := strconv.ParseFloat(strconv.FormatInt(kept, 10)+"e"+strconv.Itoa(power-digits+1), 64)
	return math.Copysign(min(rounded, math.MaxFloat64), x)
}

// IntegerAxis makes bins of one whole width for so many values.
func IntegerAxis(least, greatest, values int64) Axis {
	var texts []string
	for _, edge := range wholeEdges(least, greatest, values) {
		texts = append(texts, edge.String())
	}
	return intervals(texts)
}

// YearAxis is [IntegerAxis] with labels that name a bin's first and last year.
func YearAxis(least, greatest, values int64) Axis {
	var bins Axis
	edges := wholeEdges(least, greatest, values)
	for i, next := range edges[1:] {
		last := next
		if i+2 < len(edges) {
			last = new(big.Int).Sub(next, big.NewInt(1))
			bins.Cuts = append(bins.Cuts, next.String())
		}
		bins.Labels = append(bins.Labels, edges[i].String()+" - "+last.String())
	}
	return bins
}

// wholeEdges steps from least until greatest is covered, which may be past any int64.
func wholeEdges(least, greatest, values int64) []*big.Int {
	low, high := big.NewInt(least), big.NewInt(greatest)
	span, _ := new(big.Int).Sub(high, low).Float64()
	width, _ := big.NewFloat(max(1, math.RoundToEven(span/float64(binsFor(values))))).Int(nil)
	if least == greatest {
		return []*big.Int{low, high}
	}
	edges := []*big.Int{low}
	for edge := low; edge.Cmp(high) < 0; {
		edge = new(big.Int).Add(edge, width)
		edges = append(edges, edge)
	}
	return edges
}

// Edges returns the cuts as a [query.Bin] takes them.
func (a Axis) Edges() (edges []Number) {
	for _, cut := range a.Cuts {
		edge, err := ParseNumber(cut)
		if date, _ := time.Parse(time.DateOnly, cut); err != nil {
			edge = Whole(DayOf(date))
		}
		edges = append(edges, edge)
	}
	return edges
}
