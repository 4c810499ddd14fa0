package memory

import (
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// The combinations of one record's values are tried in turn, so their number is bounded.
const (
	maxChoices      = 12
	maxCombinations = 1 << maxChoices
)

// choice says which tests of a record see only one of its values: see [query.SameValue].
type choice struct {
	// columns have several values in some row. [cursor.chosen] holds one code of each.
	columns []*codedColumn
	// same lists the concepts whose tests read that code.
	same []*catalog.Concept
}

// where compiles a predicate on a record.
func (r *run) where(pred query.Pred, within choice) filter {
	switch pred := pred.(type) {
	case query.SameValue:
		return r.sameValue(pred, within)
	case query.Not:
		// A choice made inside must not disturb those made outside.
		return not(r.where(pred.Of, choice{columns: make([]*codedColumn, len(within.columns))}))
	case query.Paired:
		return r.paired(pred)
	case query.For:
		prefilter := r.whole(pred.Concept.Prefilter)
		return r.valuePasses(pred.Concept.Prefilter, prefilter, within, newVerdicts(prefilter.values.size(), func(code int) bool {
			return code != 0 && prefilter.values.value(code).String() == pred.Value
		}))
	case query.Test:
		var options []filter
		for _, test := range testsOfColumns(pred) {
			field := test.Of.(query.Field)
			stored := r.column(valuesOf(field))
			options = append(options, r.valuePasses(field.Concept, stored, within, r.verdicts(stored.values, field, &test.Match)))
		}
		return anyOf(options...)
	}
	return connective(pred, func(part query.Pred) filter { return r.where(part, within) })
}

// testsOfColumns splits a test into those of which one must pass, each of one column.
func testsOfColumns(test query.Test) []query.Test {
	field, ok := test.Of.(query.Field)
	if !ok || field.Part != query.WholeValue || len(test.Values)+len(test.Ranges) == 0 {
		return []query.Test{test}
	}
	listed := query.Match{Values: test.Values}
	switch {
	case field.Concept.Hierarchy:
		field.Part = query.Hierarchy
		if !test.OwnCode {
			test.Values = nil
		}
		if len(test.Ranges) > 0 {
			return []query.Test{{Of: field, Match: listed}, {Of: field, Match: query.AmongAncestors(test.Ranges)}, test}
		}
	case field.Concept.Kind == kit.CustomSort:
		field.Part = query.Stored
	default:
		return []query.Test{test}
	}
	return []query.Test{{Of: field, Match: listed}, test}
}

// valuePasses tests the chosen value of a concept or, if none is chosen, any of the record's.
func (r *run) valuePasses(concept *catalog.Concept, stored *codedColumn, within choice, v verdicts) filter {
	slot := -1
	if slices.Contains(within.same, concept) {
		slot = slices.Index(within.columns, r.whole(concept))
	}
	if slot < 0 {
		return stored.anyPasses(v)
	}
	if stored != within.columns[slot] {
		r.decline() // nothing says which value of one column goes with which of another
	}
	return func(c *cursor, _ int, among uint64) uint64 { return among * uint64(v[c.chosen[slot]]) }
}

func (r *run) sameValue(pred query.SameValue, within choice) filter {
	given := len(within.columns)
	within.columns, within.same = slices.Clip(within.columns), slices.Clip(within.same)
	for _, concept := range pred.Concepts {
		times := timesTested(pred.Of, concept)
		if times == 0 || !concept.Multi {
			continue
		}
		within.same = append(within.same, concept)
		if stored := r.whole(concept); times > 1 && stored.starts != nil && !slices.Contains(within.columns, stored) {
			within.columns = append(within.columns, stored)
		}
	}
	if !r.canCombine(within.columns) {
		return nothing
	}
	inner, columns := r.where(pred.Of, within), within.columns
	if len(columns) == given {
		return inner
	}
	var some func(c *cursor, row, slot int) bool
	some = func(c *cursor, row, slot int) bool {
		if slot == len(columns) {
			return inner.meets(c, row)
		}
		for at, end := columns[slot].positions(uint32(row)); at < end && c.spend(1); at++ {
			c.chosen[slot] = columns[slot].code(at)
			if some(c, row, slot+1) {
				return true
			}
		}
		return false
	}
	return func(c *cursor, word int, among uint64) (passed uint64) {
		for ; among != 0; among &= among - 1 {
			if some(c, lowest(word, among), given) {
				passed |= among & -among
			}
		}
		return passed
	}
}

// canCombine declines the plan if one record could have too many combinations of values.
func (r *run) canCombine(columns []*codedColumn) bool {
	combinations := 1
	for i, stored := range columns {
		if stored != nil {
			combinations *= stored.widest
		}
		if i == maxChoices || i > 0 && combinations > maxCombinations {
			r.decline()
			return false
		}
	}
	return true
}

// timesTested counts the tests that would see the value that a [query.SameValue] chooses.
func timesTested(pred query.Pred, concept *catalog.Concept) (times int) {
	switch pred := pred.(type) {
	case query.Not:
		return 0
	case query.Test:
		if query.ConceptOf(pred.Of) == concept {
			return 1
		}
	case query.For:
		if pred.Concept.Prefilter == concept {
			return 1
		}
	}
	for _, part := range query.Parts(pred) {
		times += timesTested(part, concept)
	}
	return times
}

// keepChosen narrows a group's dates to those with which a record meets a [query.SameValue] that chooses among them.
func (r *run) keepChosen(dates *instants, records *query.Records, date query.Expr) {
	concept := query.ConceptOf(date)
	if dates == nil || !r.choosesFor(records.Where, concept) {
		return
	}
	if _, whole := records.Where.(query.SameValue); !whole {
		return
	}
	meets := r.where(records.Where, choice{columns: []*codedColumn{dates.codedColumn}, same: []*catalog.Concept{concept}})
	dates.chosen = newSet(int(dates.starts[len(dates.starts)-1]))
	c := r.newCursor(0)
	for row := range r.rowsPassing(records).all {
		for at, end := dates.positions(uint32(row)); at < end && c.spend(1); at++ {
			c.chosen[0] = dates.code(at)
			if meets.meets(c, row) {
				dates.chosen.add(int(at))
			}
		}
	}
}

// choosesFor reports whether a [query.SameValue] in the predicate tests a concept of which
// some record has several values.
func (r *run) choosesFor(pred query.Pred, concept *catalog.Concept) bool {
	if same, ok := pred.(query.SameValue); ok && concept.Multi && slices.Contains(same.Concepts, concept) && timesTested(same.Of, concept) > 0 {
		return r.whole(concept).starts != nil
	}
	return slices.ContainsFunc(query.Parts(pred), func(part query.Pred) bool { return r.choosesFor(part, concept) })
}
