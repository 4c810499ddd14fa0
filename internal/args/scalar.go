package args

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"chiron-mcp/internal/call"
)

// choice returns the schema's own spelling of one of its choices, and any other value as it is.
func (n *Schema) choice(value any) any {
	text, _ := value.(string)
	for _, choice := range n.Enum {
		if own, isText := choice.(string); isText && strings.EqualFold(own, strings.TrimSpace(text)) {
			return choice
		}
	}
	return value
}

var typeNames = map[string]string{"string": "text", "number": "a number", "integer": "a whole number", "boolean": "true or false"}

func shown(value any) string {
	switch value := value.(type) {
	case Object:
		return "an object"
	case []any:
		return "a list"
	case string:
		return call.Quote(value)
	case *Quoted:
		return call.Quote(value.Text)
	}
	return fmt.Sprintf("%.40s", Encode(value))
}

func scalar(value any, want string) (any, bool) {
	var text string
	switch value := value.(type) {
	case string:
		text = value
	case *Quoted:
		text = value.Text
	case json.Number:
		text = value.String()
	case bool:
		text = strconv.FormatBool(value)
	default:
		return nil, false
	}
	if want == "string" {
		return text, true
	}
	text = strings.TrimSpace(text)
	if want == "boolean" {
		return strings.EqualFold(text, "true"), strings.EqualFold(text, "true") || strings.EqualFold(text, "false")
	}
	if whole, err := strconv.ParseInt(text, 10, 64); err == nil {
		return json.Number(strconv.FormatInt(whole, 10)), true
	}
	number, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) || strings.ContainsAny(text, "xX_") {
		return nil, false
	}
	if want == "integer" {
		return json.Number(strconv.FormatFloat(number, 'f', 0, 64)), number == math.Trunc(number) && math.Abs(number) < 1<<53
	}
	return json.Number(strconv.FormatFloat(number, 'g', -1, 64)), true
}

func (n *Schema) checkLimits(value any) error {
	if n.Enum != nil && !slices.Contains(n.Enum, value) {
		return call.Invalidf("%s is not one of %s.", shown(value), Encode(n.Enum))
	}
	number, isNumber := value.(json.Number)
	if !isNumber {
		return nil
	}
	given, _ := number.Float64()
	if least, err := n.Minimum.Float64(); err == nil && given < least {
		return call.Invalidf("it must be at least %s.", n.Minimum)
	}
	if most, err := n.Maximum.Float64(); err == nil && given > most {
		return call.Invalidf("it must be at most %s.", n.Maximum)
	}
	return nil
}
