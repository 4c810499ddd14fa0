package tools

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"

	"chiron-mcp/internal/call"
)

// This file reads only what [EncodeReply] wrote, so nothing in it can fail.

// object is one level of a JSON object, with its keys in order.
type object struct {
	keys   []string
	values []json.RawMessage
}

func parseObject(data json.RawMessage) *object {
	o, decoder := &object{}, json.NewDecoder(bytes.NewReader(data))
	for _, _ = decoder.Token(); decoder.More(); {
		var value json.RawMessage
		key, _ := decoder.Token()
		_ = decoder.Decode(&value)
		o.keys, o.values = append(o.keys, key.(string)), append(o.values, value)
	}
	return o
}

func (o *object) get(key string) json.RawMessage {
	if i := slices.Index(o.keys, key); i >= 0 {
		return o.values[i]
	}
	return nil
}

func (o *object) integer(key string) (int, bool) {
	n, err := strconv.Atoi(string(o.get(key)))
	return n, err == nil
}

func (o *object) set(key string, value any) {
	data, _ := call.Marshal(value)
	if i := slices.Index(o.keys, key); i >= 0 {
		o.values[i] = data
	} else {
		o.keys, o.values = append(o.keys, key), append(o.values, data)
	}
}

func (o *object) delete(key string) {
	i := slices.Index(o.keys, key)
	o.keys, o.values = slices.Delete(o.keys, i, i+1), slices.Delete(o.values, i, i+1)
}

// frameSize is the size of all but the values.
func (o *object) frameSize() int {
	return len((&object{o.keys, make([]json.RawMessage, len(o.keys))}).json())
}

func (o *object) json() json.RawMessage {
	out := []byte{'{'}
	for i, key := range o.keys {
		if i > 0 {
			out = append(out, ',')
		}
		quoted, _ := call.Marshal(key)
		out = append(append(append(out, quoted...), ':'), o.values[i]...)
	}
	return append(out, '}')
}

func parseList(data json.RawMessage) (items []json.RawMessage) {
	_ = json.Unmarshal(data, &items)
	return items
}

func joinList(items []json.RawMessage) json.RawMessage {
	data, _ := call.Marshal(items)
	return data
}
