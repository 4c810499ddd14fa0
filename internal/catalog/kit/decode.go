package kit

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strings"
)

// A Decoder reads the arguments of a filter or count call. Those of a filter
// are a subset of a count's.
type Decoder func(arguments []byte) (CountArgs[AnyWhere], error)

// DecoderFor returns the decoder for W, a generated Where struct. Whatever W
// cannot hold is an error.
func DecoderFor[W any]() Decoder {
	return func(arguments []byte) (CountArgs[AnyWhere], error) {
		var typed CountArgs[W]
		decoder := json.NewDecoder(bytes.NewReader(arguments))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&typed); err != nil {
			return CountArgs[AnyWhere]{}, err
		}
		where := AnyWhere{}
		for key, groups := range setFields(reflect.ValueOf(typed.Where)) {
			where[key] = make([]AnyGroup, groups.Len())
			for i := range where[key] {
				where[key][i] = groups.Index(i).Interface().(generalizer).general()
			}
		}
		return CountArgs[AnyWhere]{
			FilterArgs: FilterArgs[AnyWhere]{Where: where, Either: typed.Either, CohortDef: typed.CohortDef},
			Breakdown:  typed.Breakdown,
		}, nil
	}
}

type generalizer interface{ general() AnyGroup }

func (g RootGroup[M]) general() AnyGroup {
	var general AnyGroup
	general.AnyOf, general.Name, general.Match = g.AnyOf, g.Name, map[string]Test{}
	for key, typed := range setFields(reflect.ValueOf(g.Match)) {
		var test Test
		test.absorb(typed.Elem())
		general.Match[key] = test
	}
	return general
}

func (g Group[M]) general() AnyGroup {
	general := g.RootGroup.general()
	general.Count = g.Count
	return general
}

func (g EventGroup[M, W]) general() AnyGroup { return timed(g.Group.general(), g.When) }

func (g RootEventGroup[M, W]) general() AnyGroup { return timed(g.RootGroup.general(), g.When) }

func timed[W Timing](general AnyGroup, when *W) AnyGroup {
	if when != nil {
		general.When = (*when).general()
	}
	return general
}

func (w When) general() *AnyWhen { return &AnyWhen{Period: w.Period, Window: w.Window} }

func (w AgeWhen) general() *AnyWhen { return &AnyWhen{AgeSpan: w.AgeSpan, Window: w.Window} }

// absorb copies in the parts that a typed test embeds, at any depth.
func (t *Test) absorb(typed reflect.Value) {
	switch part := typed.Interface().(type) {
	case Values:
		t.Values = part
	case Truth:
		t.Truth = part
	case Bounds:
		t.Bounds = part
	case Period:
		t.Period = part
	case Presence:
		t.Presence = part
	case OptionalFor:
		t.OptionalFor = part
	case RequiredFor:
		t.For = &part.For
	default:
		for i := range typed.NumField() {
			t.absorb(typed.Field(i))
		}
	}
}

// setFields returns the fields of a struct that are not zero, by JSON key.
func setFields(value reflect.Value) map[string]reflect.Value {
	fields := map[string]reflect.Value{}
	for i := range value.NumField() {
		if field := value.Field(i); !field.IsZero() {
			key, _, _ := strings.Cut(value.Type().Field(i).Tag.Get("json"), ",")
			fields[key] = field
		}
	}
	return fields
}
