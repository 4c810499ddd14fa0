package tabledef

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
)

const (
	nullsKey    = "list_all_include_nulls"
	orderingKey = "list_all_ordering"

	maxPosition = "1000000000" // an array subscript is 32 bits wide
)

func (m Method) positionKey() string { return string(m) + "_ordinal_position" }

// newAggregate gives a method its default settings.
func newAggregate(method Method) Aggregate {
	a := Aggregate{Method: method, Position: 1, Values: []string{}}
	if results := methods[method].results; results != nil {
		a.Result = results[0]
	}
	return a
}

// settings writes every setting that the method has.
func (a Aggregate) settings() map[string]any {
	settings, traits := map[string]any{}, methods[a.Method]
	if traits.nth != "" {
		settings[a.Method.positionKey()] = a.Position
	}
	if traits.resultKey != "" {
		settings[traits.resultKey] = a.Result
	}
	if traits.valuesKey != "" {
		settings[traits.valuesKey] = a.Values
	}
	if a.Is(ListAll) {
		settings[nullsKey], settings[orderingKey] = "no", "value"
		if a.WithNulls {
			settings[nullsKey] = "yes"
		}
		if a.ByDate {
			settings[orderingKey] = "event_date"
		}
	}
	return settings
}

// settingSchema says what one of the method's settings may be.
func (m Method) settingSchema(key string) *args.Schema {
	choice := &args.Schema{Type: "string"}
	switch key {
	case m.positionKey():
		return &args.Schema{Type: "integer", Minimum: "1", Maximum: maxPosition}
	case methods[m].valuesKey:
		return &args.Schema{Type: "array", Items: choice}
	case nullsKey:
		choice.Enum = []any{"no", "yes"}
	case orderingKey:
		choice.Enum = []any{"value", "event_date"}
	default:
		for _, result := range methods[m].results {
			choice.Enum = append(choice.Enum, string(result))
		}
	}
	return choice
}

// readAggregate reads a method's settings. Chiron keeps those of a column's
// earlier methods, so a stored column may have keys that mean nothing.
func readAggregate(method Method, given kit.Object, stored bool) (Aggregate, error) {
	a := newAggregate(method)
	var settings map[string]json.RawMessage
	if len(given) > 0 && json.Unmarshal(given, &settings) != nil {
		return a, call.Invalidf("they must be an object.")
	}
	known := slices.Sorted(maps.Keys(a.settings()))
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		var err error
		switch {
		case slices.Contains(known, key):
			err = a.set(key, settings[key])
		case stored:
		case len(known) == 0:
			err = call.Invalidf("%s has no settings, so leave out %s.", method, call.Quote(key))
		default:
			err = call.Invalidf("%s has no setting %s. It has %s.", method, call.Quote(key), strings.Join(known, ", "))
		}
		if err != nil {
			return a, err
		}
	}
	if key := methods[method].valuesKey; key != "" && len(a.Values) == 0 && !stored {
		return a, call.Invalidf(`%s needs the values to look for, as in {%q: ["x"]}.`, method, key)
	}
	if slices.ContainsFunc(a.Values, func(value string) bool { return strings.ContainsRune(value, 0) }) {
		return a, call.Invalidf("a value cannot hold a NUL character.")
	}
	return a, nil
}

func (a *Aggregate) set(key string, value json.RawMessage) error {
	object := &args.Schema{Type: "object", Properties: map[string]*args.Schema{key: a.Method.settingSchema(key)}}
	clean, err := object.Clean(args.Parse([]byte(`{"`+key+`":`+string(value)+`}`)), nil)
	if err != nil {
		return err
	}
	var setting map[string]json.RawMessage
	if err := json.Unmarshal(args.Encode(clean), &setting); err != nil || setting[key] == nil {
		return err
	}
	value = setting[key]
	switch key {
	case a.Method.positionKey():
		return json.Unmarshal(value, &a.Position)
	case methods[a.Method].valuesKey:
		return json.Unmarshal(value, &a.Values)
	case nullsKey:
		a.WithNulls = string(value) == `"yes"`
	case orderingKey:
		a.ByDate = string(value) == `"event_date"`
	default:
		return json.Unmarshal(value, &a.Result)
	}
	return nil
}
