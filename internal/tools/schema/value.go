package schema

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"chiron-mcp/internal/call/suggest"
)

// maxDepth also bounds JSON that arrives inside a string, which the server's
// own limit cannot see.
const maxDepth = 64

// object keeps its members in order, as a map would not.
type object []member

type member struct {
	key   string
	value any
}

// parse reads JSON into objects, []any, strings, json.Numbers, booleans and
// nils. A repeated key is an error: dropping either value could widen a filter.
func parse(data []byte) (any, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	value, err := parseValue(decoder, 0)
	if err != nil {
		return nil, err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, errors.New("there is more after the value")
	}
	return value, nil
}

func parseValue(decoder *json.Decoder, depth int) (any, error) {
	if depth > maxDepth {
		return nil, fmt.Errorf("it is nested more than %d deep", maxDepth)
	}
	token, err := decoder.Token()
	switch token {
	case json.Delim('['):
		return parseArray(decoder, depth)
	case json.Delim('{'):
		return parseObject(decoder, depth)
	}
	return token, err
}

func parseArray(decoder *json.Decoder, depth int) (any, error) {
	items := []any{}
	for decoder.More() {
		item, err := parseValue(decoder, depth+1)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	_, err := decoder.Token()
	return items, err
}

func parseObject(decoder *json.Decoder, depth int) (any, error) {
	members, seen := object{}, map[string]bool{}
	for decoder.More() {
		token, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		key, _ := token.(string)
		if seen[key] {
			return nil, fmt.Errorf("the key %s is given twice", suggest.Quote(key))
		}
		seen[key] = true
		value, err := parseValue(decoder, depth+1)
		if err != nil {
			return nil, err
		}
		members = append(members, member{key, value})
	}
	_, err := decoder.Token()
	return members, err
}

// appendJSON writes what parse reads.
func appendJSON(out []byte, value any) []byte {
	switch value := value.(type) {
	case object:
		out = append(out, '{')
		for i, member := range value {
			if i > 0 {
				out = append(out, ',')
			}
			out = appendJSON(append(appendJSON(out, member.key), ':'), member.value)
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
	}
	scalar, _ := json.Marshal(value) // it came from JSON
	return append(out, scalar...)
}

// Keys returns the keys of the object under one key of clean arguments, in the
// caller's order.
func Keys(arguments []byte, under string) []string {
	var keys []string
	value, _ := parse(arguments)
	top, _ := value.(object)
	for _, outer := range top {
		if inner, ok := outer.value.(object); ok && outer.key == under {
			for _, member := range inner {
				keys = append(keys, member.key)
			}
		}
	}
	return keys
}
