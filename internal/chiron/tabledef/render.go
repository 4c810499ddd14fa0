package tabledef

import (
	"encoding/json"
	"fmt"
	"math"

	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
)

// Cell renders what the warehouse computed for the column in one row: nil if it
// found nothing, a list for a list, and a count and a value for both of those.
func (c *Column) Cell(value any) any {
	switch bin, binned := query.BinOf(c.Of); {
	case binned:
		return c.binLabel(bin, value)
	case c.IsList():
		items, _ := value.([]any)
		return c.list(items)
	case c.Result == ValueAndCount:
		pair, _ := value.([]any)
		return c.valueAndCount(pair)
	case c.Is(Average, Sum, Median, StdDev):
		return c.statistic(value)
	case c.Is(CountAll, CountDistinct) || c.Result == Count:
		return value
	}
	return c.item(value)
}

func (c *Column) item(value any) any {
	if c.ReturnsDates() {
		return value
	}
	return Cell(c.Concept, value)
}

// list keeps Chiron's shapes, which differ by method.
func (c *Column) list(items []any) any {
	for i, item := range items {
		items[i] = c.item(item)
	}
	switch {
	case len(items) == 0 && c.Is(Min, Max):
		return []any{}
	case len(items) == 0:
		return nil
	case len(items) == 1 && !c.Is(HasValue, HasValueText):
		return items[0]
	}
	return items
}

func (c *Column) valueAndCount(pair []any) string {
	if len(pair) < 2 || pair[0] == nil {
		return "(0)"
	}
	value := c.item(pair[1])
	switch value {
	case true:
		value = "True"
	case false:
		value = "False"
	}
	return fmt.Sprintf("(%v) %v", pair[0], value)
}

func (c *Column) statistic(value any) any {
	number, isNumber := value.(json.Number)
	if !isNumber {
		return value
	}
	x, _ := number.Float64() // a sum past the largest float is infinite
	whole, err := number.Int64()
	switch {
	case c.Is(StdDev):
		return DecimalsCell(x, 2)
	case c.Concept.Is(dictionary.Ages):
		return RoundedAgeCell(x)
	case err == nil && math.Abs(x) >= 100:
		return json.Number(fmt.Sprint(whole)) // exact, where a float might not be
	}
	return RoundedCell(x)
}
