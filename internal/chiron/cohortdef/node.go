package cohortdef

import (
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// node reads one JSON object of a cohort_def. It keeps the first problem, and
// which keys were asked for, so that a misspelt one cannot pass unnoticed.
type node struct {
	fields map[string]any
	asked  []string
	err    error
	// misread notes something that we read rightly and Chiron would not.
	misread string
}

func malformed(format string, args ...any) error {
	return call.Invalidf("Malformed cohort_def: "+format, args...)
}

func newNode(value any, what string) *node {
	fields, ok := value.(map[string]any)
	n := &node{fields: fields}
	if !ok {
		n.fail(malformed("%s must be an object.", what))
	}
	return n
}

func (n *node) fail(err error) {
	if n.err == nil {
		n.err = err
	}
}

// take returns a field. An empty string is as absent as null.
func (n *node) take(key string) any {
	n.asked = append(n.asked, key)
	if n.fields[key] == "" {
		return nil
	}
	return n.fields[key]
}

// finish returns the first problem. An unknown key is one unless it is empty.
func (n *node) finish() error {
	for _, key := range slices.Sorted(maps.Keys(n.fields)) {
		value := n.fields[key]
		list, isList := value.([]any)
		empty := value == nil || value == false || value == "" || isList && len(list) == 0
		if n.err == nil && !empty && !slices.Contains(n.asked, key) {
			n.fail(malformed("unknown key %s.%s", call.Quote(key), call.Hint(key, n.asked)))
		}
	}
	return n.err
}

func (n *node) text(key string) string {
	value := n.take(key)
	if value == nil {
		return ""
	}
	return n.asText(key, value)
}

func (n *node) asText(key string, value any) string {
	switch value := value.(type) {
	case string:
		if strings.ContainsRune(value, 0) {
			n.fail(malformed("%s holds a NUL character.", key))
		}
		return value
	case json.Number:
		return value.String()
	}
	n.fail(malformed("%s must hold text.", key))
	return ""
}

func (n *node) requiredText(key string) string {
	text := n.text(key)
	if text == "" {
		n.fail(malformed("%s is missing.", key))
	}
	return text
}

func (n *node) flag(key string) bool {
	value := n.take(key)
	truth, ok := ParseBoolean(value)
	if value != nil && !ok {
		n.fail(malformed("%s must be true or false.", key))
	}
	if _, isText := value.(string); isText && !truth {
		n.misread = key + " is text, so it would be true"
	}
	return truth
}

// ParseBoolean reads a decoded JSON value that can only mean true or false.
func ParseBoolean(value any) (truth, ok bool) {
	switch value := value.(type) {
	case bool:
		return value, true
	case string:
		truth = strings.EqualFold(value, "true")
		return truth, truth || strings.EqualFold(value, "false")
	case json.Number:
		return value == "1", value == "1" || value == "0"
	}
	return false, false
}

// list reads a lone value as a list of one.
func (n *node) list(key string) []any {
	switch value := n.take(key).(type) {
	case nil:
		return nil
	case []any:
		return value
	default:
		n.misread = key + " is not a list"
		return []any{value}
	}
}

func (n *node) requiredList(key string) []any {
	list, ok := n.take(key).([]any)
	if !ok {
		n.fail(malformed("%s is missing or is not a list.", key))
	}
	return list
}

func (n *node) bound(key string) *query.Bound {
	text := n.text(key)
	if text == "" {
		return nil
	}
	number, err := query.ParseNumber(text)
	if err != nil {
		n.fail(call.At(key, err))
		return nil
	}
	return &query.Bound{Value: number}
}

// integer reads a count or a number of days.
func (n *node) integer(key string) *int {
	text := n.text(key)
	if text == "" {
		return nil
	}
	value, ok := ParseInteger(text)
	if !ok {
		n.fail(malformed("%s must be a whole number no larger than %d.", key, query.MaxDays))
		return nil
	}
	return &value
}

// ParseInteger reads a whole number whose size is at most [MaxDays].
func ParseInteger(text string) (value int, ok bool) {
	number, err := query.ParseNumber(text)
	if f := number.Float(); err == nil && f == math.Trunc(f) && math.Abs(f) <= query.MaxDays {
		return int(f), true
	}
	return 0, false
}

func (n *node) requiredInteger(key string) int {
	value := n.integer(key)
	if value == nil {
		n.fail(malformed("%s is missing.", key))
		return 0
	}
	return *value
}

func (n *node) date(key string, edge query.Side) time.Time {
	text := n.text(key)
	if text == "" {
		return time.Time{}
	}
	date, err := query.ParseDate(text, edge)
	n.fail(call.At(key, err))
	if first, _ := query.ParseDate(text, query.FirstOfPeriod); err == nil {
		if last, _ := query.ParseDate(text, query.LastOfPeriod); !last.Equal(first) {
			n.misread = key + " is a partial date, which it completes from today"
		}
	}
	return date
}
