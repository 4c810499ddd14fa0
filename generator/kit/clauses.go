package kit

import (
	"bytes"
	"encoding/json"
	"slices"
)

// A Reader reads the arguments of a filter or count call into the generated
// structs, which hand over their groups. Those of a filter are a subset of a count's.
type Reader func(arguments []byte) (CountArgs[[]Clause], error)

// Clause is one group of a call, of any collection.
type Clause struct {
	// Collection is its key.
	Collection string
	Group[[]KeyedTest]
	When *AnyWhen
}

// KeyedTest is a test, with the key of its concept. Test is nil if none was given.
type KeyedTest struct {
	Key  string
	Test *Test
}

// ReaderOf returns the reader for W, a generated Where struct, given the generated
// function that lists its groups. Whatever W cannot hold is an error.
func ReaderOf[W any](clauses func(W) []Clause) Reader {
	return func(arguments []byte) (CountArgs[[]Clause], error) {
		typed, err := decode[W](arguments)
		return withWhere(typed, clauses(typed.Where)), err
	}
}

// AnyGroupOf is any of the generic groups, with the match struct M.
type AnyGroupOf[M any] interface {
	parts() (Group[M], *AnyWhen)
}

func (g RootGroup[M]) parts() (Group[M], *AnyWhen) { return Group[M]{RootGroup: g}, g.When }

func (g Group[M]) parts() (Group[M], *AnyWhen) { return g, g.When }

func (g EventGroup[M, W]) parts() (Group[M], *AnyWhen) { return g.Group, anyWhen(g.When) }

func (g RootEventGroup[M, W]) parts() (Group[M], *AnyWhen) {
	return Group[M]{RootGroup: g.RootGroup}, anyWhen(g.When)
}

func anyWhen[W Timing](when *W) *AnyWhen {
	if when == nil {
		return nil
	}
	return (*when).general()
}

// AppendClauses adds a collection's groups, given the generated function that lists a match's tests.
func AppendClauses[M any, G AnyGroupOf[M]](clauses []Clause, collection string, groups []G, tests func(*M) []KeyedTest) []Clause {
	for _, typed := range groups {
		group, when := typed.parts()
		given := slices.DeleteFunc(tests(&group.Match), func(test KeyedTest) bool { return test.Test == nil })
		clauses = append(clauses, Clause{collection, withMatch(group, given), when})
	}
	return clauses
}

// AnyTest is any of the tests of one kind of concept, with or without a prefilter.
type AnyTest interface{ general() Test }

// Keyed pairs a field of a match struct with its key. It is not inlined, because
// a dataset may call it thousands of times.
//
//go:noinline
func Keyed[T AnyTest](key string, typed *T) KeyedTest {
	if typed == nil {
		return KeyedTest{Key: key}
	}
	test := (*typed).general()
	if prefiltered, ok := any(*typed).(interface{ prefilter() *string }); ok {
		test.For = prefiltered.prefilter()
	}
	return KeyedTest{key, &test}
}

func (t TextTest) general() Test {
	return Test{Values: t.Values, Presence: t.Presence, Search: t.Search}
}
func (t BooleanTest) general() Test { return Test{Truth: t.Truth, Presence: t.Presence} }
func (t NumberTest) general() Test  { return Test{Bounds: t.Bounds, Presence: t.Presence} }
func (t DateTest) general() Test    { return Test{Period: t.Period, Presence: t.Presence} }
func (t NumberOrTextTest) general() Test {
	return Test{Bounds: t.Bounds, Values: t.Values, Presence: t.Presence}
}

func (f OptionalFor) prefilter() *string { return f.For }
func (f RequiredFor) prefilter() *string { return &f.For }

func (w When) general() *AnyWhen    { return &AnyWhen{Period: w.Period, Window: w.Window} }
func (w AgeWhen) general() *AnyWhen { return &AnyWhen{AgeSpan: w.AgeSpan, Window: w.Window} }

func decode[W any](arguments []byte) (typed CountArgs[W], err error) {
	decoder := json.NewDecoder(bytes.NewReader(arguments))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&typed)
	return typed, err
}

func withWhere[W, V any](args CountArgs[W], where V) CountArgs[V] {
	return CountArgs[V]{FilterArgs[V]{Where: where, Either: args.Either, CohortDef: args.CohortDef, Refinement: args.Refinement}, args.Breakdown}
}

func withMatch[M, N any](group Group[M], match N) Group[N] {
	return Group[N]{RootGroup[N]{Match: match, AnyOf: group.AnyOf, Name: group.Name, Choice: group.Choice}, group.Count}
}
