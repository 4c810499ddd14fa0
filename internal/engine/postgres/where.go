package postgres

import (
	"fmt"
	"slices"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// maxJoinedLookups bounds the combinations of one record's values that are tried.
const maxJoinedLookups = 3

// where is true where a record meets a predicate. Otherwise it may be false or
// NULL. For [query.Paired], beside holds the records that are shown in the same row.
func (b *builder) where(pred query.Pred, r record, beside ...record) string {
	switch pred := pred.(type) {
	case query.And:
		return b.conjunctionOf(pred, r, beside).sql(r)
	case query.SameValue:
		r.same = pred.Concepts
		return b.withValues(testedTwice(pred), r, func(r record) string { return b.where(pred.Of, r) })
	case query.Not:
		r.same = nil
		if test, ok := pred.Of.(query.Test); ok && query.ConceptOf(test.Of).Multi {
			return "NOT " + b.where(test, r) // never NULL, and so an anti-join
		}
	case query.For:
		return b.someValue(pred.Concept.Prefilter, r, b.isPrefilter(pred))
	case query.Test:
		return b.passesAny(r, pred)
	case query.Or:
		if tests := testsOfOneConcept(pred); tests != nil {
			return b.passesAny(r, tests...)
		}
	case query.Paired:
		return b.paired(pred, r, beside)
	}
	return connective(pred, func(part query.Pred) string { return b.where(part, r, beside...) })
}

// passesAny is true where a record passes one of some tests of a concept. It writes one
// EXISTS, which PostgreSQL can join. Between two, an OR would have it probe for each record.
func (b *builder) passesAny(r record, tests ...query.Test) string {
	concept := query.ConceptOf(tests[0].Of)
	passes := func(row string) string {
		var options []string
		for _, test := range tests {
			options = append(options, b.passesTest(test)(row))
		}
		return or(options...)
	}
	if r.testedRow(concept) != "" || !slices.ContainsFunc(tests, func(test query.Test) bool { return test.Missing }) {
		return b.someValue(concept, r, passes)
	}
	// The outer join gives a missing value to a record that has no row in the lookup table.
	return b.withValues([]*catalog.Concept{concept}, r.whole(), func(r record) string { return passes(r.rowOf(concept)) })
}

// testsOfOneConcept is nil unless all the options are tests, and of the same concept.
func testsOfOneConcept(options query.Or) (tests []query.Test) {
	for _, option := range options {
		test, ok := option.(query.Test)
		if !ok || testedConcept(test) != testedConcept(options[0]) {
			return nil
		}
		tests = append(tests, test)
	}
	return tests
}

func (b *builder) isPrefilter(pred query.For) func(row string) string {
	return func(row string) string {
		return pred.Concept.Prefilter.TextSQL(row) + " = " + b.bind(pred.Value, "text")
	}
}

func (b *builder) passesTest(test query.Test) func(row string) string {
	return func(row string) string { return b.matchField(test.Of.(query.Field), &test.Match, row) }
}

// testedTwice lists the concepts of which one value must serve several tests. Any
// other is tested by itself, which is cheaper.
func testedTwice(pred query.Pred) (shared []*catalog.Concept) {
	same, _ := pred.(query.SameValue)
	for _, concept := range same.Concepts {
		if timesTested(same.Of, concept) > 1 {
			shared = append(shared, concept)
		}
	}
	return shared
}

func timesTested(pred query.Pred, concept *catalog.Concept) (times int) {
	if _, seesAll := pred.(query.Not); seesAll {
		return 0
	}
	if testedConcept(pred) == concept {
		return 1
	}
	for _, part := range query.Parts(pred) {
		times += timesTested(part, concept)
	}
	return times
}

// testedConcept returns the concept that a Test or a For reads, and otherwise nil.
func testedConcept(pred query.Pred) *catalog.Concept {
	switch pred := pred.(type) {
	case query.Test:
		return query.ConceptOf(pred.Of)
	case query.For:
		return pred.Concept.Prefilter
	}
	return nil
}

// unshared drops a [query.SameValue] that changes nothing on a record with no
// value joined. Ok is false if it does change something.
func unshared(pred query.Pred) (plain query.Pred, ok bool) {
	if same, isSame := pred.(query.SameValue); isSame {
		return same.Of, testedTwice(same) == nil
	}
	return pred, true
}

// conjunction gathers the tests that one record must all pass.
//
// Tests that need a row in a lookup table go into one EXISTS, joined to each
// other. PostgreSQL may then intersect those narrow tables first, and read only
// the records that survive. With an EXISTS for each, it must start from the records.
type conjunction struct {
	conditions   []string
	lookups      string   // the FROM clause
	rows, tested []string // each lookup's alias and condition
}

func (b *builder) conjunctionOf(pred query.Pred, r record, beside []record) *conjunction {
	c := &conjunction{}
	for _, part := range query.Conjuncts(pred) {
		concept, condition := b.neededValue(part)
		if concept == nil || r.testedRow(concept) != "" || len(c.rows) == maxJoinedLookups {
			c.conditions = append(c.conditions, b.where(part, r, beside...))
			continue
		}
		row := b.alias("v")
		if table := catalog.Quote(concept.Table()) + " " + row; c.rows == nil {
			c.lookups = table
		} else {
			c.lookups += fmt.Sprintf(" JOIN %s ON %s._collection_id = %s._collection_id", table, row, c.rows[0])
		}
		c.rows, c.tested = append(c.rows, row), append(c.tested, condition(row))
	}
	return c
}

// neededValue returns the multi-valued concept of which a predicate needs a value
// that meets a condition. For any other predicate it is nil.
func (b *builder) neededValue(pred query.Pred) (*catalog.Concept, func(row string) string) {
	if concept := testedConcept(pred); concept != nil && concept.Multi {
		if test, isTest := pred.(query.Test); !isTest {
			return concept, b.isPrefilter(pred.(query.For))
		} else if !test.Missing {
			return concept, b.passesTest(test)
		}
	}
	return nil, nil
}

// sql is true where the record passes.
func (c *conjunction) sql(r record) string {
	if c.rows == nil {
		return and(c.conditions...)
	}
	return and(append(c.conditions, exists(c.lookups, c.rows[0]+"._collection_id = "+r.id, and(c.tested...)))...)
}

// recordsWhere gives the records that meet a predicate, each maybe several times.
// An inner join leaves the planner every order and method; a semi-join does not.
func (b *builder) recordsWhere(collection *catalog.Collection, pred query.Pred) (from, where string, r record) {
	from, r = b.records(collection)
	plain, ok := unshared(pred)
	if !ok {
		return from, b.where(pred, r), r
	}
	c := b.conjunctionOf(plain, r, nil)
	if c.rows != nil {
		from = c.lookups + " JOIN " + from + " ON " + r.id + " = " + c.rows[0] + "._collection_id"
	}
	return from, and(slices.Concat(c.conditions, c.tested)...), r
}
