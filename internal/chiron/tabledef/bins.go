package tabledef

import (
	"encoding/json"
	"math/big"
	"strconv"

	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
)

// Chiron bins a categorized column by a power of ten, which depends on its range.

// NeedsBins reports whether the column's values go into bins. [Column.Bin] must then size them.
func (c *Column) NeedsBins() bool {
	return c.Categorize && c.Concept.Is(dictionary.Numbers, dictionary.Ages, dictionary.Dates)
}

// Ranged is what the column's bins are sized on: a number, a date, or completed years of age.
func (c *Column) Ranged() query.Expr {
	if c.Concept.Is(dictionary.Ages) {
		return query.Year.Of(c.Of)
	}
	return c.Of
}

// Bin puts the column's values into bins that suit their range. Numbers get at
// most about 34. Dates get decades over more than ten years, and otherwise years.
func (c *Column) Bin(least, greatest query.Value) {
	of, digits := c.Ranged(), 0
	if c.Concept.Is(dictionary.Dates) {
		of = query.Year.Of(of)
		const tenYears = 3650 // days
		if span := greatest.Number() - least.Number(); least.Kind == query.Date && span > tenYears || least.Kind != query.Date && span > 10 {
			digits = 1
		}
	} else if least.Kind != query.None {
		low, _ := new(big.Rat).SetString(least.String())
		span, _ := new(big.Rat).SetString(greatest.String())
		span.Sub(span, low).Mul(span, big.NewRat(3, 1))
		digits = max(0, len(new(big.Int).Quo(span.Num(), span.Denom()).String())-2)
	}
	width, _ := query.ParseNumber("1e" + strconv.Itoa(digits))
	c.Of = query.Bin{Of: of, Width: &width}.Call()
}

// binLabel names a bin by its index. NaN, an infinity and no value stay as they are.
func (c *Column) binLabel(bin query.Bin, index any) any {
	number, isNumber := index.(json.Number)
	if !isNumber {
		return index
	}
	low, high := bin.Bounds(query.Value{Text: number.String()})
	first, last := query.Decimal(low), query.Decimal(high.Sub(high, big.NewRat(1, 1)))
	switch ofYears := c.Concept.Is(dictionary.Dates); {
	case ofYears && first == last:
		return first
	case ofYears:
		return first + "s"
	case first == last:
		return json.Number(first)
	}
	return first + " - " + last
}
