package chat

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/ask/model"
)

// Arguments are kept as an [args.Object], never as a map: the order in which a
// question's groups are written is the order of its funnel. A reply is a map.

type object = map[string]any

// readArguments takes only a whole object. Some servers send no text for no
// arguments, but that also is how a lost call looks, and {} counts everybody:
// so it is accepted only for the tools that look things up.
func readArguments(call model.Call) (args.Object, error) {
	document := args.Parse(call.Arguments)
	arguments, isObject := document.Root.(args.Object)
	isBlank := strings.TrimSpace(string(call.Arguments)) == ""
	looksUp := call.Tool == "chiron_datasets" || strings.HasSuffix(call.Tool, "_describe")
	switch {
	case !isObject || isBlank && !looksUp:
		return nil, errors.New("The arguments are not a whole JSON object, so the call was not run. For no arguments, send {}.")
	case document.Err != nil:
		return nil, fmt.Errorf("The call was not run: in its arguments, %w.", document.Err)
	}
	return arguments, nil
}

// pick copies the members that have one of the keys, and a value.
func pick(from args.Object, keys ...string) args.Object {
	return slices.DeleteFunc(slices.Clone(from), func(m args.Member) bool { return m.Value == nil || !slices.Contains(keys, m.Key) })
}

// without copies the members that have none of the keys.
func without(from args.Object, keys ...string) args.Object {
	return slices.DeleteFunc(slices.Clone(from), func(m args.Member) bool { return slices.Contains(keys, m.Key) })
}

// with copies an object, and sets one key.
func with(from args.Object, key string, value any) args.Object {
	return append(without(from, key), args.Member{Key: key, Value: value})
}

// listOf reads a list, even one that was sent as a JSON string.
func listOf(value any) []any {
	if quoted, is := value.(*args.Quoted); is {
		value = quoted.Root
	}
	list, _ := value.([]any)
	return list
}

func stringOf(value any) string {
	text, _ := args.Text(value)
	return strings.TrimSpace(text)
}

// integerOf is 0 for anything but a whole number.
func integerOf(value any) int64 {
	number, _ := value.(json.Number)
	integer, _ := number.Int64()
	return integer
}

// decodeObject keeps numbers as they were written. It is nil for anything but an object.
func decodeObject(text string) (decoded object) {
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if !json.Valid([]byte(text)) || decoder.Decode(&decoded) != nil {
		return nil
	}
	return decoded
}
