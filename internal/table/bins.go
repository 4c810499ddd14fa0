package table

import (
	"encoding/json"
	"fmt"
	"math/big"

	"chiron-mcp/internal/catalog/dictionary"
)

// Bins divides numbers, years, or ages in completed years into bins 10^Digits
// wide. Bin i starts at i times that width.
type Bins struct{ Digits int }

// Binned reports whether the column's values go into bins.
func (c *Column) Binned() bool {
	return c.Categorize && c.Concept().Is(dictionary.Numbers, dictionary.Ages, dictionary.Dates)
}

// NumberBins sizes bins so that there are at most about 34 from low to high,
// which are decimal numbers. Without them the bins are 1 wide.
func NumberBins(low, high string) Bins {
	from, hasLow := new(big.Rat).SetString(low)
	span, hasHigh := new(big.Rat).SetString(high)
	if !hasLow || !hasHigh {
		return Bins{}
	}
	span.Sub(span, from).Mul(span, big.NewRat(3, 1))
	return Bins{max(0, len(new(big.Int).Quo(span.Num(), span.Denom()).String())-2)}
}

// Width is the width of a bin.
func (b Bins) Width() *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(b.Digits)), nil)
}

// label names a bin by its index. NaN, an infinity and no value stay as they are.
func (b Bins) label(index any, ofYears bool) any {
	number, _ := index.(json.Number)
	exact, isNumber := new(big.Rat).SetString(string(number))
	if !isNumber {
		return index
	}
	low := new(big.Int).Mul(exact.Num(), b.Width())
	switch {
	case ofYears && b.Digits == 0:
		return low.String()
	case ofYears:
		return low.String() + "s"
	case b.Digits == 0:
		return json.Number(low.String())
	}
	high := new(big.Int).Add(low, b.Width())
	return fmt.Sprintf("%s - %s", low, high.Sub(high, big.NewInt(1)))
}
