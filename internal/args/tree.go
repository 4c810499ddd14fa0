// Package args reads a call's arguments. It parses them once into a tree, and
// checks that against a [Schema], the subset of JSON Schema that every client accepts.
// The same walk notes in a [Log] what the audit log may keep of them.
//
// A value in a tree is an [Object], a []any, a string, a *[Quoted], a [json.Number],
// a bool or nil.
package args

import (
	"encoding/json"
	"slices"
)

// Object keeps its members in the caller's order, as a map would not.
type Object []Member

// Member is one key of an [Object], with its value.
type Member struct {
	Key   string
	Value any
}

// Quoted is a string that starts like a JSON object or list. Many clients send
// those as strings, but only a schema can tell whether the Text or the Document
// is meant.
type Quoted struct {
	Text string
	Document
}

// Get returns the last value given for a key, or nil.
func (o Object) Get(key string) any {
	for _, member := range slices.Backward(o) {
		if member.Key == key {
			return member.Value
		}
	}
	return nil
}

// Text returns the text of a value that was sent as a string.
func Text(value any) (text string, ok bool) {
	if quoted, ok := value.(*Quoted); ok {
		return quoted.Text, true
	}
	text, ok = value.(string)
	return text, ok
}

// Plain copies a value into the types that a [json.Decoder] gives after
// UseNumber: an [Object] becomes a map[string]any, and a [Quoted] its text.
func Plain(value any) any {
	switch value := value.(type) {
	case Object:
		members := make(map[string]any, len(value))
		for _, member := range value {
			members[member.Key] = Plain(member.Value)
		}
		return members
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = Plain(item)
		}
		return items
	case *Quoted:
		return value.Text
	}
	return value
}

// Encode returns a value as compact JSON.
func Encode(value any) []byte { return appendJSON(nil, value) }

func appendJSON(out []byte, value any) []byte {
	switch value := value.(type) {
	case Object:
		out = append(out, '{')
		for i, member := range value {
			if i > 0 {
				out = append(out, ',')
			}
			out = appendJSON(append(appendJSON(out, member.Key), ':'), member.Value)
		}
		return append(out, '}')
	case []any:
		out = append(out, '[')
		for i, item := range value {
			if i > 0 {
				out = append(out, ',')
			}
			out = appendJSON(out, item)
		}
		return append(out, ']')
	case *Quoted:
		return appendJSON(out, value.Text)
	}
	scalar, _ := json.Marshal(value) // it came from JSON
	return append(out, scalar...)
}
