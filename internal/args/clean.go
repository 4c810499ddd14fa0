package args

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"chiron-mcp/internal/call"
)

// A Resolver may decide what a key means, in place of the schema. The path holds
// the keys above it. It returns the property's own key, or "" to leave the
// decision to the schema.
type Resolver func(path []string, key string) (string, error)

// Clean checks arguments against the schema, and returns them in their clean
// form. Real clients send objects and lists as JSON strings, numbers and
// booleans as strings, null or "" for a field left out, one item where a list belongs
// and the reverse, and a choice in capitals. Clean accepts whatever has one certain
// meaning, and refuses the rest. It does not change the tree that it is given.
func (n *Schema) Clean(arguments Document, resolve Resolver) (Object, error) {
	if arguments.Err != nil {
		return nil, call.Invalidf("The arguments cannot be read: %v.", arguments.Err)
	}
	root := arguments.Root
	if isLeftOut(root, n) || root == "" {
		root = Object{}
	}
	return cleaner{resolve}.object(root, n, nil)
}

type cleaner struct{ resolve Resolver }

func refuse(path []string, format string, args ...any) error {
	return at(path, call.Invalidf(format, args...))
}

func at(path []string, err error) error {
	if len(path) == 0 {
		return err
	}
	return call.At(strings.Join(path, "."), err)
}

func isLeftOut(value any, n *Schema) bool {
	return value == nil || value == "null" && n.Type != "string" && n.Type != "" && !n.isListOfText()
}

// isBlank reports whether a model filled in "" for a field that it meant to leave
// out. A concept's whole test is not such a field: dropping it would widen the filter.
func isBlank(value any, n *Schema, path []string) bool {
	return value == "" && n.MinLength == nil && (len(path) == 0 || path[len(path)-1] != "match")
}

func (n *Schema) isListOfText() bool { return n.Type == "array" && n.Items.Type == "string" }

func (c cleaner) value(value any, n *Schema, path []string) (clean any, err error) {
	if items, isList := value.([]any); isList && len(items) == 1 && items[0] != nil && n.Type != "array" && n.Type != "" {
		value = items[0]
	}
	switch n.Type {
	case "object":
		return c.object(value, n, path)
	case "array":
		return c.array(value, n, path)
	case "":
		return value, nil
	}
	clean, ok := scalar(value, n.Type)
	if !ok {
		return nil, refuse(path, "expected %s, not %s.", typeNames[n.Type], shown(value))
	}
	clean = n.choice(clean)
	return clean, at(path, n.checkLimits(clean))
}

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

// unquote returns the JSON inside a string that starts with one of openers, and
// any other value as it is.
func unquote(value any, openers string) (any, error) {
	quoted, ok := value.(*Quoted)
	if !ok || !strings.ContainsAny(strings.TrimSpace(quoted.Text)[:1], openers) {
		return value, nil
	}
	if quoted.Err != nil {
		return nil, quoted.Err
	}
	return quoted.Root, nil
}

func (c cleaner) array(value any, n *Schema, path []string) (any, error) {
	// Text that only looks like JSON is still text.
	if n.isListOfText() {
		if parsed, err := unquote(value, "["); err == nil {
			value = parsed
		}
	} else if parsed, err := unquote(value, "[{"); err == nil {
		value = parsed
	} else {
		return nil, refuse(path, "the JSON in this string cannot be read: %v.", err)
	}
	items, isList := value.([]any)
	if !isList || n.Items.Type == "array" && len(items) > 0 && !slices.ContainsFunc(items, isListLike) {
		items = []any{value}
	}
	clean := make([]any, len(items))
	for i, item := range items {
		if item == nil && n.Items.Type != "" {
			return nil, refuse(path, `a list cannot hold null. In a test, "missing": true asks for no value.`)
		}
		var err error
		if clean[i], err = c.value(item, n.Items, path); err != nil {
			return nil, err
		}
	}
	return clean, nil
}

func isListLike(value any) bool {
	parsed, _ := unquote(value, "[")
	_, isList := parsed.([]any)
	return isList
}

func (c cleaner) object(value any, n *Schema, path []string) (Object, error) {
	value, err := unquote(value, "{")
	if err != nil {
		return nil, refuse(path, "the JSON in this string cannot be read: %v.", err)
	}
	if text, isText := Text(value); isText && len(path) > 0 && n.shorthand() != "" {
		value = Object{{Key: n.shorthand(), Value: text}}
	}
	given, isObject := value.(Object)
	if !isObject {
		return nil, refuse(path, "expected an object%s, not %s.", n.keysHint(), shown(value))
	}
	if n.Properties == nil {
		return given, nil
	}
	clean := Object{}
	for _, m := range given {
		key, err := c.key(m.Key, n, path)
		switch {
		case err != nil:
			return nil, at(path, err)
		case isLeftOut(m.Value, n.Properties[key]), isBlank(m.Value, n.Properties[key], path):
			continue
		case clean.Get(key) != nil:
			return nil, refuse(path, "%s is given twice, by its key and by its id.", call.Quote(key))
		}
		if m.Value, err = c.value(m.Value, n.Properties[key], append(slices.Clip(path), key)); err != nil {
			return nil, err
		}
		if key == "cohort_def" {
			m.Value = unquoteCohort(m.Value)
		}
		clean = append(clean, Member{Key: key, Value: m.Value})
	}
	for _, key := range n.Required {
		if clean.Get(key) == nil {
			return nil, refuse(path, "%s", strings.TrimSpace(fmt.Sprintf("`%s` is required. %s", key, n.requiredHint(key))))
		}
	}
	return clean, nil
}

// shorthand names the one thing that a bare string in place of the object can
// mean: the concept that it is about.
func (n *Schema) shorthand() string {
	if len(n.Required) == 1 && strings.HasPrefix(n.Required[0], "concept") {
		return n.Required[0]
	}
	return ""
}

func (n *Schema) requiredHint(key string) string {
	if hint := n.Properties[key].Description; hint != "" {
		return hint
	}
	return n.Description
}

// keysHint lists an object's keys for an error message. It lists none for an
// object with no scalar property, such as `where` or `match`, whose keys may
// name what the identity may not see.
func (n *Schema) keysHint() string {
	keys := slices.Sorted(maps.Keys(n.Properties))
	if !slices.ContainsFunc(keys, func(key string) bool { return typeNames[n.Properties[key].Type] != "" }) {
		return ""
	}
	return " with keys among " + call.QuoteAll(keys)
}

func (c cleaner) key(given string, n *Schema, path []string) (string, error) {
	key := given
	if c.resolve != nil {
		resolved, err := c.resolve(path, given)
		if err != nil {
			return "", err
		}
		if resolved != "" {
			key = resolved
		}
	}
	if n.Properties[key] == nil {
		what := "field"
		if len(path) == 0 {
			what = "argument"
		}
		return "", call.Invalidf("Unknown %s %s.%s", what, call.Quote(given), call.Hint(given, slices.Collect(maps.Keys(n.Properties))))
	}
	return key, nil
}
