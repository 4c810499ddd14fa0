package query

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// plain writes a number with no exponent.
func plain(x float64) string {
	if x == 0 {
		return "0" // never "-0"
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// intervals makes a bin between each two edges, which are plain decimal numbers.
// Only the last holds its upper edge.
func intervals(edges []string) Axis {
	last := len(edges) - 1
	write := notation(edges[0], edges[last])
	label := func(edge string) string {
		size, negative := strings.CutPrefix(edge, "-")
		whole, fraction, _ := strings.Cut(size, ".")
		if negative {
			return "-" + write(whole, fraction)
		}
		return write(whole, fraction)
	}
	bins := Axis{Cuts: edges[1:last]}
	for i := range last {
		end := ")"
		if i+1 == last {
			end = "]"
		}
		bins.Labels = append(bins.Labels, "["+label(edges[i])+" - "+label(edges[i+1])+end)
	}
	return bins
}

// notation chooses one way to write all the edges of a range. None drops a digit.
func notation(first, last string) func(whole, fraction string) string {
	low, _ := strconv.ParseFloat(first, 64)
	high, _ := strconv.ParseFloat(last, 64)
	extreme := func(x float64) bool { return math.Abs(x) >= 1e6 || x != 0 && math.Abs(x) < 1e-3 }
	switch {
	case extreme(low) || extreme(high):
		return scientific
	case low >= 1000:
		return thousands
	}
	return withCommas
}

func withCommas(whole, fraction string) string {
	for at := len(whole) - 3; at > 0; at -= 3 {
		whole = whole[:at] + "," + whole[at:]
	}
	return decimal(whole, fraction)
}

func thousands(whole, fraction string) string {
	point := len(whole) - 3
	return decimal(whole[:point], whole[point:]+fraction) + "k"
}

func scientific(whole, fraction string) string {
	digits := strings.TrimLeft(whole+fraction, "0")
	if digits == "" {
		return "0.00e+00"
	}
	exponent := len(digits) - len(fraction) - 1
	digits = strings.TrimRight(digits, "0")
	digits += strings.Repeat("0", max(0, edgeDigits-len(digits)))
	return fmt.Sprintf("%s.%se%+03d", digits[:1], digits[1:], exponent)
}

func decimal(whole, fraction string) string {
	return strings.TrimSuffix(whole+"."+strings.TrimRight(fraction, "0"), ".")
}
