// Package kit holds the types that generated code is declared with. Generated
// code states shape and data; the logic that reads them lives in the runtime.
//
// For each dataset the generator writes a Where struct out of the groups and
// tests in this package:
//
//	type Where struct {
//		Subject []kit.RootGroup[SubjectMatch]        `json:"subject,omitempty"`
//		Lab     []kit.EventGroup[LabMatch, kit.When] `json:"lab,omitempty"`
//	}
//
//	type SubjectMatch struct {
//		Gender *kit.TextTest `json:"gender,omitempty"`
//	}
//
// and a function that hands it to the server as a [Dataset].
package kit

import "chiron-mcp/internal/catalog/kit"

// Dataset is everything that the generator emitted for one Chiron dataset.
type Dataset = kit.Dataset

// Schemas holds the dataset's three tools, each a [Tool] in JSON that names
// every concept. The server narrows them for each identity.
type Schemas = kit.Schemas

// Catalog is a dataset's dictionary as plain values. It holds slugs, never row
// ids, so that the same dictionary gives the same catalog from any database.
type Catalog = kit.Catalog

// ToolNames are the names under which a dataset's typed tools are registered.
type ToolNames = kit.ToolNames

// Collection is one table of records. Its fields name concepts by id.
type Collection = kit.Collection

// Concept is one published field of a collection.
type Concept = kit.Concept

// Relationship links two subcollections by equal values of two concepts.
type Relationship = kit.Relationship

// Overrides is what a deployment's configuration adds to its dictionary.
// Concepts go by id.
type Overrides = kit.Overrides

// Synonyms are other words for a concept, and for some of its values.
type Synonyms = kit.Synonyms

// Kind says how a concept is stored and tested.
type Kind = kit.Kind

// Tool is the JSON form of one generated tool.
type Tool = kit.Tool

// DescribeArgs are the arguments of <dataset>_describe.
type DescribeArgs = kit.DescribeArgs

// FilterArgs are the arguments of <dataset>_filter. W is the generated Where.
type FilterArgs[W any] = kit.FilterArgs[W]

// CountArgs are the arguments of <dataset>_count.
type CountArgs[W any] = kit.CountArgs[W]

// Breakdown is what a count may ask for beyond its total.
type Breakdown = kit.Breakdown

// Bins groups the numbers of one concept. A bin holds its lower edge.
type Bins = kit.Bins

// StatsOf names the concept to summarise.
type StatsOf = kit.StatsOf

// Paging selects part of a list.
type Paging = kit.Paging

// Object is a JSON object of any shape, kept as written.
type Object = kit.Object

// RootGroup tests the subject's own record. M is the collection's generated
// match struct.
type RootGroup[M any] = kit.RootGroup[M]

// Group tests the records of a subcollection.
type Group[M any] = kit.Group[M]

// EventGroup tests records that have an event field. W is [When], or [AgeWhen]
// where that field is the subject's age.
type EventGroup[M any, W Timing] = kit.EventGroup[M, W]

// RootEventGroup is [EventGroup] for a root that has an event field.
type RootEventGroup[M any, W Timing] = kit.RootEventGroup[M, W]

// Timing is a limit on an event field.
type Timing = kit.Timing

// Count bounds how many distinct records match.
type Count = kit.Count

// When limits the event date, by a period or by a window.
type When = kit.When

// AgeWhen limits the age at the event, in completed years or by a window.
type AgeWhen = kit.AgeWhen

// AgeSpan is an inclusive range of ages in completed years.
type AgeSpan = kit.AgeSpan

// Window is a span of days around another record that matches a named group.
type Window = kit.Window

// AnyGroup is a group of any collection, as the runtime reads it.
type AnyGroup = kit.AnyGroup

// AnyWhen is a [When] or an [AgeWhen].
type AnyWhen = kit.AnyWhen

// AnyWhere is a generated Where of any dataset: groups by collection key.
type AnyWhere = kit.AnyWhere

// TextTest tests a category, a text or an ontology code.
type TextTest = kit.TextTest

// BooleanTest tests a boolean.
type BooleanTest = kit.BooleanTest

// NumberTest tests a number, or an age in completed years.
type NumberTest = kit.NumberTest

// NumberOrTextTest tests a number with categories. Either half passing is enough.
type NumberOrTextTest = kit.NumberOrTextTest

// DateTest tests a date.
type DateTest = kit.DateTest

// Test is a test of any kind, as the runtime reads it.
type Test = kit.Test

// Values lists whole, case-sensitive values.
type Values = kit.Values

// Truth is the boolean asked for.
type Truth = kit.Truth

// Bounds limits a number. An empty bound is open.
type Bounds = kit.Bounds

// Period limits a date. From and To are YYYY, YYYY-MM or YYYY-MM-DD.
type Period = kit.Period

// Presence holds the fields that every test has.
type Presence = kit.Presence

// OptionalFor is embedded beside the test of a concept that has a prefilter.
type OptionalFor = kit.OptionalFor

// RequiredFor is [OptionalFor] where the dictionary demands the prefilter.
type RequiredFor = kit.RequiredFor

// Number is a JSON number kept as written, because a float64 would round a
// 64-bit integer.
type Number = kit.Number

// Tally is a count of subjects, or the mark that it is too small to give.
type Tally = kit.Tally

// Page says which part of a list a reply holds.
type Page = kit.Page

// FilterReply is the reply of <dataset>_filter.
type FilterReply = kit.FilterReply

// FunnelStep is what is left after one group or either list.
type FunnelStep = kit.FunnelStep

// CountReply is the reply of <dataset>_count.
type CountReply = kit.CountReply

// GroupCount counts the subjects that have one combination of values.
type GroupCount = kit.GroupCount

// Stats summarises a numeric concept. Count counts values, not subjects.
type Stats = kit.Stats

// DescribeReply is the reply of <dataset>_describe. The arguments decide which
// parts it has.
type DescribeReply = kit.DescribeReply

// CollectionSummary lists a collection's concepts.
type CollectionSummary = kit.CollectionSummary

// ConceptSummary names a concept. Lists leave out what their context gives.
type ConceptSummary = kit.ConceptSummary

// ValueTally counts the subjects that have a value.
type ValueTally = kit.ValueTally

// DB is what sqlc's queries run on. The server passes a read-only transaction
// whose search path is the dataset's schema.
type DB = kit.DB

// Subjects says whose records a query may read. The zero value selects nobody.
type Subjects = kit.Subjects

// Queries are a dataset's statements of fixed shape. The maps go by concept id.
type Queries = kit.Queries

// A ValuesQuery lists at most limit values of a concept, commonest first, ties
// by value. A prefilter that is not nil keeps only the records that have it.
type ValuesQuery = kit.ValuesQuery

// A RangeQuery gives the least and greatest finite value of a concept.
type RangeQuery = kit.RangeQuery

// ValueCount is a value as text, and the distinct subjects that have it.
type ValueCount = kit.ValueCount

// Range holds numbers as PostgreSQL prints them, or ISO dates. Both are empty
// where there is no value.
type Range = kit.Range

// A Decoder reads the arguments of a filter or count call. Those of a filter
// are a subset of a count's.
type Decoder = kit.Decoder

// The kinds of concept.
const (
	Category              = kit.Category
	Text                  = kit.Text
	Hyperlink             = kit.Hyperlink
	CustomSort            = kit.CustomSort
	Ontology              = kit.Ontology
	Boolean               = kit.Boolean
	Integer               = kit.Integer
	Float                 = kit.Float
	IntegerWithCategories = kit.IntegerWithCategories
	FloatWithCategories   = kit.FloatWithCategories
	CurrentAge            = kit.CurrentAge
	Date                  = kit.Date
	Age                   = kit.Age
)

// DecoderFor returns the decoder for W, a generated Where struct. Whatever W
// cannot hold is an error.
func DecoderFor[W any]() Decoder { return kit.DecoderFor[W]() }

// A Reader reads the arguments of a filter or count call into the generated
// structs, which hand over their groups.
type Reader = kit.Reader

// Clause is one group of a call, of any collection.
type Clause = kit.Clause

// KeyedTest is a test, with the key of its concept.
type KeyedTest = kit.KeyedTest

// ReaderOf returns the reader for W, a generated Where struct, given the generated
// function that lists its groups.
func ReaderOf[W any](clauses func(W) []Clause) Reader { return kit.ReaderOf(clauses) }

// AppendClauses adds a collection's groups, given the generated function that lists a match's tests.
func AppendClauses[M any, G kit.AnyGroupOf[M]](clauses []Clause, collection string, groups []G, tests func(*M) []KeyedTest) []Clause {
	return kit.AppendClauses(clauses, collection, groups, tests)
}

// Keyed pairs a field of a match struct with its key.
func Keyed[T kit.AnyTest](key string, test *T) KeyedTest { return kit.Keyed(key, test) }

// Disclosure says how a reply falls short of the whole truth, for an identity whose counts are masked.
type Disclosure = kit.Disclosure

// Choice says which of its matching records a group keeps, and whether it must hold.
type Choice = kit.Choice

// Search finds values by part of their text.
type Search = kit.Search

// ColumnTest is a test of a column, in `having`.
type ColumnTest = kit.ColumnTest

// Refinement is what a question may add to its groups.
type Refinement = kit.Refinement

// Dimension describes one column of a breakdown.
type Dimension = kit.Dimension
