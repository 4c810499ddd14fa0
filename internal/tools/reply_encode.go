package tools

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strconv"
	"strings"

	"chiron-mcp/internal/call"
)

// maxSafeInteger is JavaScript's Number.MAX_SAFE_INTEGER.
const maxSafeInteger = "9007199254740991"

// EncodeReply writes a reply. An integer past 2^53 - 1 becomes a string of its digits.
func EncodeReply(value any) (json.RawMessage, error) {
	data, err := marshalReply(value)
	if err != nil {
		return nil, err
	}
	return quoteBigIntegers(data, reflect.TypeOf(value)), nil
}

// Records is a reply with a long list, under the key "records", whose items are already encoded.
type Records interface {
	// SplitRecords gives the reply with that list empty, and the list's items.
	SplitRecords() (rest any, items []json.RawMessage)
}

// marshalReply copies the items of [Records] once, where encoding/json would take four times their size.
func marshalReply(value any) (json.RawMessage, error) {
	long, isLong := value.(Records)
	if !isLong {
		return call.Marshal(value)
	}
	rest, items := long.SplitRecords()
	frame, err := call.Marshal(rest)
	if err != nil {
		return nil, err
	}
	const opening = `"records":[`
	at := bytes.Index(frame, []byte(opening)) + len(opening)
	size := len(frame) + len(items)
	for _, item := range items {
		size += len(item)
	}
	data := append(make([]byte, 0, size), frame[:at]...)
	for i, item := range items {
		if i > 0 {
			data = append(data, ',')
		}
		data = append(data, item...)
	}
	return append(data, frame[at:]...), nil
}

// quoteBigIntegers reads compact JSON, and copies it only if it has to.
func quoteBigIntegers(data []byte, of reflect.Type) []byte {
	var out, lastText []byte
	copied := 0
	for at := 0; at < len(data); {
		start := at
		at++
		switch data[start] {
		case '"':
			for ; data[at] != '"'; at++ {
				if data[at] == '\\' {
					at++
				}
			}
			lastText, at = data[start+1:at], at+1
		case '-', '0', '1', '2', '3', '4', '5', '6', '7', '8', '9':
			for at < len(data) && data[at] != ',' && data[at] != ']' && data[at] != '}' {
				at++
			}
			number := data[start:at]
			// Go writes a large float without a point too, and the output schema promises a number for it.
			if isBigInteger(number) && (start == 0 || data[start-1] != ':' || !isFloat(number) || !hasFloatField(of, string(lastText), map[reflect.Type]bool{})) {
				out = append(append(append(append(out, data[copied:start]...), '"'), number...), '"')
				copied = at
			}
		}
	}
	if out == nil {
		return data
	}
	return append(out, data[copied:]...)
}

func isBigInteger(number []byte) bool {
	digits := bytes.TrimPrefix(number, []byte("-"))
	return len(digits) >= len(maxSafeInteger) && !bytes.ContainsAny(digits, ".eE") &&
		(len(digits) > len(maxSafeInteger) || string(digits) > maxSafeInteger)
}

// isFloat reports whether a float would be written with these very digits.
func isFloat(number []byte) bool {
	x, err := strconv.ParseFloat(string(number), 64)
	return err == nil && strconv.FormatFloat(x, 'f', -1, 64) == string(number)
}

func hasFloatField(t reflect.Type, key string, seen map[reflect.Type]bool) bool {
	t = innermost(t)
	if t.Kind() != reflect.Struct || seen[t] {
		return false
	}
	seen[t] = true
	for field := range t.Fields() {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == key && innermost(field.Type).Kind() == reflect.Float64 || hasFloatField(field.Type, key, seen) {
			return true
		}
	}
	return false
}

func innermost(t reflect.Type) reflect.Type {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Map {
		t = t.Elem()
	}
	return t
}
