package query

import (
	"math/big"
	"strings"

	"chiron-mcp/generator/kit"
)

// A current age over 89 is stored as a category.
const (
	OldestCategory = "90 and above"
	OldestAge      = 90
)

// Bin is a call of [Bins], by its parts. It gives the index of the bin that each finite number or
// date lies in. A bin holds its lower edge. A category, NaN or an infinity stays
// as it is, as text.
type Bin struct {
	Of Expr
	// Edges ascend. Bin 0 is below the first, and bin len(Edges) starts at the
	// last. For dates they are days since 1970.
	Edges []Number
	// Width, unless nil, is used in place of Edges: bin i starts at i times the
	// width. A float is first rounded down if the width is whole, and is then read
	// to 15 significant digits, so that 0.3 is in the bin that starts at 0.3.
	Width *Number
	// Names, unless nil, gives bins labels of their own, by their index.
	Names map[string]string
}

// Call returns the expression.
func (b Bin) Call() Call {
	return Call{Func: Bins, Args: []Expr{b.Of}, Edges: b.Edges, Width: b.Width, Labels: b.Names}
}

// HasOldest reports whether the values may include [OldestCategory]. With Edges,
// none of which is then above [OldestAge], it goes into the last bin.
func (b Bin) HasOldest() bool {
	field, ok := b.Of.(Field)
	return ok && field.Concept.Kind == kit.CurrentAge
}

// Bounds returns where a bin starts and ends. An open end is nil.
func (b Bin) Bounds(index Value) (low, high *big.Rat) {
	at, _ := new(big.Rat).SetString(index.Text)
	if b.Width == nil {
		i := int(at.Num().Int64())
		if i > 0 {
			low = b.Edges[i-1].Rat()
		}
		if i < len(b.Edges) {
			high = b.Edges[i].Rat()
		}
		return low, high
	}
	low = at.Mul(at, b.Width.Rat())
	high = new(big.Rat).Add(low, b.Width.Rat())
	if oldest := big.NewRat(OldestAge, 1); b.HasOldest() && high.Cmp(oldest) > 0 {
		high = oldest
	}
	return low, high
}

// Label names a bin: <18, 18 to <65 or >=65.
func (b Bin) Label(index Value) string {
	switch low, high := b.Bounds(index); {
	case b.Names != nil:
		return b.Names[index.Text]
	case low == nil:
		return "<" + Decimal(high)
	case high == nil:
		return ">=" + Decimal(low)
	default:
		return Decimal(low) + " to <" + Decimal(high)
	}
}

// Labels names each of the bins that Edges make, in order.
func (b Bin) Labels() []string {
	labels := make([]string, len(b.Edges)+1)
	for i := range labels {
		labels[i] = b.Label(BinValue(i))
	}
	return labels
}

// Decimal writes out a number that came from decimal digits, with no exponent.
func Decimal(number *big.Rat) string {
	places, _ := number.FloatPrec()
	return number.FloatString(places)
}

// SignificantDigits counts the digits from a number's first that is not 0 to its last.
func SignificantDigits(number *big.Rat) int {
	return len(strings.Trim(strings.Replace(Decimal(number), ".", "", 1), "-0"))
}

// Label writes one of an expression's values as the typed tools do.
func Label(expr Expr, value Value) string {
	if bin, ok := BinOf(expr); ok && value.Kind == BinIndex {
		return bin.Label(value)
	}
	return value.String()
}

// BinOf returns the bins whose indexes an expression gives.
func BinOf(expr Expr) (Bin, bool) {
	call, ok := expr.(Call)
	switch {
	case !ok || call.Kind() != BinIndex:
		return Bin{}, false
	case call.Func != Bins:
		return BinOf(call.Args[0])
	}
	return Bin{Of: call.Args[0], Edges: call.Edges, Width: call.Width, Names: call.Labels}, true
}
