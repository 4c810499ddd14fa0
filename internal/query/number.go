package query

import (
	"math"
	"math/big"
	"strconv"
	"strings"

	"chiron-mcp/internal/call"
)

// Bound is one end of a range.
type Bound struct {
	Value  Number
	Strict bool
}

// Number is a finite number that keeps a 64-bit integer exact.
type Number struct {
	float float64
	whole int64
	exact bool
}

// Whole returns an integer as a Number.
func Whole(n int64) Number { return Number{float: float64(n), whole: n, exact: true} }

// ParseNumber reads a decimal number.
func ParseNumber(text string) (Number, error) {
	text = strings.TrimSpace(text)
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return Whole(n), nil
	}
	f, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(f) || math.IsInf(f, 0) || strings.ContainsAny(text, "xX_") {
		return Number{}, call.Invalidf("%s is not a finite number.", call.Quote(text))
	}
	return Number{float: f}, nil
}

// Float returns the nearest float64.
func (n Number) Float() float64 { return n.float }

// Rat returns the number exactly as it is written in decimal digits.
func (n Number) Rat() *big.Rat {
	exact, _ := new(big.Rat).SetString(n.String())
	return exact
}

// String returns the number in JSON's notation.
func (n Number) String() string {
	if n.exact {
		return strconv.FormatInt(n.whole, 10)
	}
	if size := math.Abs(n.float); size != 0 && (size < 1e-6 || size >= 1e21) {
		return strconv.FormatFloat(n.float, 'e', -1, 64)
	}
	return strconv.FormatFloat(n.float, 'f', -1, 64)
}

// Least returns the least integer that a lower bound lets pass.
func (b Bound) Least() *big.Int { return b.nearestInteger(math.Ceil, 1) }

// Greatest returns the greatest integer that an upper bound lets pass.
func (b Bound) Greatest() *big.Int { return b.nearestInteger(math.Floor, -1) }

func (b Bound) nearestInteger(round func(float64) float64, inward int64) *big.Int {
	n := big.NewInt(b.Value.whole)
	if !b.Value.exact {
		big.NewFloat(round(b.Value.float)).Int(n)
	}
	if b.Strict && (b.Value.exact || round(b.Value.float) == b.Value.float) {
		n.Add(n, big.NewInt(inward))
	}
	return n
}

// Inclusive returns the outermost float that the bound lets pass. Inward is +1
// for a lower bound and -1 for an upper.
func (b Bound) Inclusive(inward int) float64 {
	if b.Strict {
		return math.Nextafter(b.Value.float, math.Inf(inward))
	}
	return b.Value.float
}
