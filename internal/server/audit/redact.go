package audit

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
)

const (
	// Redacted stands in for a value that the log may not keep.
	Redacted = "[redacted]"
	// unknownKeys counts an object's other keys, which may themselves be PHI.
	unknownKeys = "[unknown keys]"
)

// Redact returns what the log may keep of a call's arguments. It works by
// allow-list: a value stays only where a rule knows it to be structural, or to
// be given for a concept that is not PHI. It prefers the trace's clean
// arguments to those that were sent.
func Redact(sent args.Document, trace *call.Trace) any {
	arguments := sent.Root
	if trace.Arguments != nil {
		arguments = trace.Arguments
	} else if arguments == nil && sent.Err != nil {
		return Redacted
	}
	return keep(argumentsRule, scope{
		dataset:  trace.Dataset,
		concepts: trace.Concepts,
		labels:   map[string]string{},
		sets:     collectionsOfSets(arguments),
		named:    namesOf(arguments),
	}, arguments)
}

// scope is what a rule knows of the place that it is applied to.
type scope struct {
	dataset string
	// concepts is nil when the call did not get as far as a dataset.
	concepts call.Concepts
	// labels holds the stand-in for each name or entry id met so far.
	labels map[string]string
	// sets gives the collection of each criteria set of the call's cohort_def.
	sets map[string]string
	// named holds the names that a column may use: see namesOf.
	named map[string]string

	collection, concept string
}

// A rule returns what may be kept of a value of the tree, which is not null.
type rule func(s scope, value any) any

func keep(r rule, s scope, value any) any {
	if value == nil {
		return nil
	}
	return r(s, value)
}

// unquote returns the object or list inside a string, and any other value as it is.
func unquote(value any) any {
	if quoted, ok := value.(*args.Quoted); ok && quoted.Root != nil {
		return quoted.Root
	}
	return value
}

// isText reports whether a value is a string with no object or list inside.
func isText(value any) bool {
	_, ok := args.Text(unquote(value))
	return ok
}

// fields are the rules for an object's known keys.
type fields map[string]rule

func (f fields) with(more ...fields) fields {
	all := maps.Clone(f)
	for _, other := range more {
		maps.Copy(all, other)
	}
	return all
}

func each(r rule, keys ...string) fields {
	f := fields{}
	for _, key := range keys {
		f[key] = r
	}
	return f
}

func (f fields) object(s scope, value any) any {
	return members(value, func(key string, member any) (string, any, bool) {
		r, known := f[key]
		if !known {
			return "", nil, false
		}
		return key, keep(r, s, member), true
	})
}

// members keeps what visit knows of an object. It goes in key order, so that
// equal calls get equal labels.
func members(value any, visit func(key string, member any) (keptKey string, kept any, known bool)) any {
	object, ok := unquote(value).(args.Object)
	if !ok {
		return Redacted
	}
	byKey := slices.SortedStableFunc(slices.Values(object), func(a, b args.Member) int { return strings.Compare(a.Key, b.Key) })
	result, unknown := make(map[string]any, len(object)), 0
	for i, member := range byKey {
		if i+1 < len(byKey) && byKey[i+1].Key == member.Key {
			continue // of a repeated key, only the last value counts, as in textOf
		}
		if keptKey, kept, known := visit(member.Key, member.Value); known {
			result[keptKey] = kept
		} else {
			unknown++
		}
	}
	if unknown > 0 {
		result[unknownKeys] = unknown
	}
	return result
}

// textOf returns an object's string member, or "".
func textOf(value any, key string) string {
	object, _ := unquote(value).(args.Object)
	text, _ := args.Text(object.Get(key))
	return text
}

// listOf also takes one item in place of a list.
func listOf(item rule) rule {
	return func(s scope, value any) any {
		items, ok := unquote(value).([]any)
		if !ok {
			return item(s, value)
		}
		kept := make([]any, len(items))
		for i := range items {
			kept[i] = keep(item, s, items[i])
		}
		return kept
	}
}

func hidden(scope, any) any { return Redacted }

func boolean(s scope, value any) any {
	if _, ok := value.(bool); ok {
		return value
	}
	return oneOf("true", "false", "True", "False")(s, value)
}

// number keeps a count, a page or a span of days. None is as long as a record
// number or a date that was put in the wrong place.
func number(_ scope, value any) any {
	const longest = 6
	text, _ := value.(string)
	if n, ok := value.(json.Number); ok {
		text = n.String()
	}
	if _, err := strconv.Atoi(text); err != nil || len(text) > longest {
		return Redacted
	}
	return value
}

func oneOf(words ...string) rule {
	return textIf(func(_ scope, text string) bool { return slices.Contains(words, text) })
}

func textIf(safe func(s scope, text string) bool) rule {
	return func(s scope, value any) any {
		if text, ok := args.Text(value); ok && (text == "" || safe(s, text)) {
			return text
		}
		return Redacted
	}
}

// label replaces a name that the caller chose with a number, so that the record
// still shows what refers to what.
func label(s scope, value any) any {
	name, ok := args.Text(value)
	if !ok {
		return Redacted
	}
	return s.standIn(name)
}

func (s scope) standIn(name string) string {
	if _, seen := s.labels[name]; !seen {
		s.labels[name] = "#" + strconv.Itoa(len(s.labels)+1)
	}
	return s.labels[name]
}

// dataIf keeps a scalar, or a list of scalars, where safe allows.
func dataIf(safe func(scope) bool) rule {
	scalars := listOf(func(_ scope, value any) any {
		switch unquote(value).(type) {
		case args.Object, []any:
			return Redacted
		}
		return args.Plain(value)
	})
	return func(s scope, value any) any {
		if s.concepts == nil || !safe(s) {
			return Redacted
		}
		return scalars(s, value)
	}
}

var (
	conceptData   = dataIf(func(s scope) bool { return s.concept != "" && s.concepts.NotPHI(s.collection, s.concept) })
	prefilterData = dataIf(func(s scope) bool { return s.concept != "" && s.concepts.PrefilterNotPHI(s.collection, s.concept) })
	eventData     = dataIf(func(s scope) bool { return s.collection != "" && s.concepts.EventsNotPHI(s.collection) })

	datasetName    = textIf(func(s scope, id string) bool { return id == s.dataset })
	collectionName = textIf(func(s scope, name string) bool { return s.exists(name, "") })
	conceptID      = textIf(func(s scope, id string) bool { return s.exists("", id) })
	conceptKey     = textIf(func(s scope, key string) bool { return s.exists(s.collection, key) })
)

func (s scope) exists(collection, concept string) bool {
	return s.concepts != nil && collection+concept != "" && s.concepts.Exists(collection, concept)
}

func (s scope) at(collection, concept string) scope {
	s.collection, s.concept = collection, concept
	return s
}
