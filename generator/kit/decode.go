package kit

import (
	"maps"
	"reflect"
	"slices"
	"strings"
)

// Code from the first release has no [Reader]. Its structs are read by reflection.

// A Decoder is a [Reader] that gives the groups in maps.
type Decoder func(arguments []byte) (CountArgs[AnyWhere], error)

// DecoderFor returns the decoder for W, a generated Where struct. Whatever W
// cannot hold is an error.
func DecoderFor[W any]() Decoder {
	return func(arguments []byte) (CountArgs[AnyWhere], error) {
		typed, err := decode[W](arguments)
		if err != nil {
			return CountArgs[AnyWhere]{}, err
		}
		where := AnyWhere{}
		for key, groups := range setFields(reflect.ValueOf(typed.Where)) {
			where[key] = make([]AnyGroup, groups.Len())
			for i := range where[key] {
				where[key][i] = groups.Index(i).Interface().(reflected).anyGroup()
			}
		}
		return withWhere(typed, where), nil
	}
}

// ReaderFor returns the dataset's reader, or else one made from its decoder.
func ReaderFor(dataset Dataset) Reader {
	if dataset.Read != nil {
		return dataset.Read
	}
	return func(arguments []byte) (CountArgs[[]Clause], error) {
		args, err := dataset.Decode(arguments)
		var clauses []Clause
		for _, collection := range slices.Sorted(maps.Keys(args.Where)) {
			for _, group := range args.Where[collection] {
				var tests []KeyedTest
				for key, test := range group.Match {
					tests = append(tests, KeyedTest{key, &test})
				}
				clauses = append(clauses, Clause{collection, withMatch(group.Group, tests), group.When})
			}
		}
		return withWhere(args, clauses), err
	}
}

type reflected interface{ anyGroup() AnyGroup }

func (g RootGroup[M]) anyGroup() AnyGroup         { return reflectGroup(g.parts()) }
func (g Group[M]) anyGroup() AnyGroup             { return reflectGroup(g.parts()) }
func (g EventGroup[M, W]) anyGroup() AnyGroup     { return reflectGroup(g.parts()) }
func (g RootEventGroup[M, W]) anyGroup() AnyGroup { return reflectGroup(g.parts()) }

func reflectGroup[M any](group Group[M], when *AnyWhen) AnyGroup {
	match := map[string]Test{}
	for key, typed := range setFields(reflect.ValueOf(group.Match)) {
		match[key] = *Keyed(key, new(typed.Interface().(AnyTest))).Test
	}
	return AnyGroup{withMatch(group, match), when}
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
