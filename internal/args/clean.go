package args

import (
	"cmp"
	"maps"
	"slices"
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
	return new(Log).Clean(n, arguments, resolve)
}

// Clean is [Schema.Clean], and in the same walk notes the arguments for the audit log.
// A tool may clean some of them again with a fuller schema, which replaces their notes.
func (l *Log) Clean(n *Schema, arguments Document, resolve Resolver) (Object, error) {
	if arguments.Err != nil {
		return nil, call.Invalidf("The arguments cannot be read: %v.", arguments.Err)
	}
	root := arguments.Root
	if isLeftOut(root, n) || root == "" {
		root = Object{}
	}
	c := cleaner{resolve: resolve}
	clean, note := c.object(root, n, field{})
	if p, isObject := note.(*place); isObject && l.root == nil {
		l.root = p
	} else if isObject {
		maps.Copy(l.root.notes, p.notes)
	}
	if c.err != nil {
		return nil, c.err
	}
	return clean.(Object), nil
}

// cleaner keeps its first error, and goes on so that a refused call is logged whole.
// Its methods return a value's clean form, and a note of it for the [Log].
type cleaner struct {
	resolve Resolver
	err     error
}

func (c *cleaner) fail(at field, err error) {
	if c.err != nil || err == nil {
		return
	}
	c.err = err
	if at.in != nil {
		c.err = call.At(strings.Join(at.path(), "."), err)
	}
}

func (c *cleaner) refuse(at field, format string, args ...any) {
	c.fail(at, call.Invalidf(format, args...))
}

func isLeftOut(value any, n *Schema) bool {
	return value == nil || value == "null" && n.Type != "string" && n.Type != "" && !n.isListOfText()
}

// isBlank reports whether a model filled in "" for a field that it meant to leave
// out. A concept's whole test is not such a field: dropping it would widen the filter.
func isBlank(value any, n *Schema, in *place) bool {
	return value == "" && n.MinLength == nil && in.kind != "match"
}

func (n *Schema) isListOfText() bool { return n.Type == "array" && n.Items.Type == "string" }

func (c *cleaner) value(value any, n *Schema, at field) (clean, note any) {
	if items, isList := value.([]any); isList && len(items) == 1 && items[0] != nil && n.Type != "array" && n.Type != "" {
		value = items[0]
	}
	switch n.Type {
	case "object":
		return c.object(value, n, at)
	case "array":
		return c.array(value, n, at)
	case "":
		return value, noteUnchecked(value, at)
	}
	clean, ok := scalar(value, n.Type)
	if !ok {
		c.refuse(at, "expected %s, not %s.", typeNames[n.Type], shown(value))
		return value, Redacted
	}
	clean = n.choice(clean)
	if err := n.checkLimits(clean); err != nil {
		c.fail(at, err)
		return clean, marked{at, clean}
	}
	return clean, noteScalar(clean, n, at)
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

func (c *cleaner) array(value any, n *Schema, at field) (clean, note any) {
	openers := "[{"
	if n.isListOfText() {
		openers = "["
	}
	// In a list of texts, one that only looks like JSON is still a text.
	if parsed, err := unquote(value, openers); err == nil {
		value = parsed
	} else if !n.isListOfText() {
		c.refuse(at, "the JSON in this string cannot be read: %v.", err)
		return value, Redacted
	}
	given, isList := value.([]any)
	if !isList || n.Items.Type == "array" && len(given) > 0 && !slices.ContainsFunc(given, isListLike) {
		given = []any{value}
	}
	items, notes := make([]any, len(given)), make([]any, len(given))
	for i, item := range given {
		if item == nil && n.Items.Type != "" {
			c.refuse(at, `a list cannot hold null. In a test, "missing": true asks for no value.`)
			continue
		}
		items[i], notes[i] = c.value(item, n.Items, at)
	}
	return items, notes
}

func isListLike(value any) bool {
	parsed, _ := unquote(value, "[")
	_, isList := parsed.([]any)
	return isList
}

func (c *cleaner) object(given any, n *Schema, at field) (clean, note any) {
	value, err := unquote(given, "{")
	if err != nil {
		c.refuse(at, "the JSON in this string cannot be read: %v.", err)
		return given, Redacted
	}
	if text, isText := Text(value); isText && at.in != nil && n.shorthand() != "" {
		value = Object{{Key: n.shorthand(), Value: text}}
	}
	members, isObject := value.(Object)
	switch {
	case !isObject:
		if c.err == nil {
			c.refuse(at, "expected an object%s, not %s.", n.keysHint(), shown(value))
		}
		return given, Redacted
	case n.Properties == nil && at.in == nil:
		return members, at.enter().noteMembers(members)
	case n.Properties == nil:
		return members, noteUnchecked(members, at)
	}
	p := at.enter()
	p.members = Object{}
	for _, member := range members {
		c.member(member, n, p)
	}
	for _, key := range n.Required {
		if p.members.Get(key) == nil {
			c.refuse(at, "%s", strings.TrimSpace("`"+key+"` is required. "+n.requiredHint(key)))
		}
	}
	return p.members, p
}

func (c *cleaner) member(given Member, n *Schema, p *place) {
	key := c.key(given.Key, n, p.field)
	property := n.Properties[key]
	switch {
	case property == nil:
		p.unknown++
	case isLeftOut(given.Value, property), isBlank(given.Value, property, p):
	case p.members.Get(key) != nil:
		c.refuse(p.field, "%s is given twice, by its key and by its id.", call.Quote(key))
	default:
		clean, note := c.value(given.Value, property, field{p, key})
		if key == "cohort_def" {
			clean = unquoteCohort(clean)
		}
		p.members = append(p.members, Member{Key: key, Value: clean})
		p.notes[key] = note
	}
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

// key returns the schema's own name for a key. After an error it looks nothing up,
// since hints are costly and only the first is shown.
func (c *cleaner) key(given string, n *Schema, at field) string {
	key := given
	if c.err == nil && c.resolve != nil {
		resolved, err := c.resolve(at.path(), given)
		c.fail(at, err)
		key = cmp.Or(resolved, given)
	}
	if c.err == nil && n.Properties[key] == nil {
		what := "field"
		if at.in == nil {
			what = "argument"
		}
		c.refuse(at, "Unknown %s %s.%s", what, call.Quote(given), call.Hint(given, slices.Collect(maps.Keys(n.Properties))))
	}
	return key
}
