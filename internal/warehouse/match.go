package warehouse

import (
	"slices"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/cohort"
)

// matches is true where the record matches the set, its window included.
// Chiron's sets use the record's picks, and make their own for the rest.
func (b *builder) matches(set *cohort.Set, r record) string {
	return b.withPicks(sharedPicks(set), r, func(r record) string {
		return and(b.passes(set, r), b.hasPartner(set, r))
	})
}

// matchesTogether is [builder.matches] for root sets, which share their picks.
func (b *builder) matchesTogether(sets []*cohort.Set, r record) string {
	return b.withPicks(sharedPicks(sets...), r, func(r record) string {
		var conditions []string
		for _, set := range sets {
			conditions = append(conditions, b.passes(set, r), b.hasPartner(set, r))
		}
		return and(conditions...)
	})
}

// passes tests the set's entries and its own event limits, but not its window.
// The caller must have made the picks that the set shares.
func (b *builder) passes(set *cohort.Set, r record) string {
	return b.conjunctionOf(set, r).sql(r)
}

// sharedPicks lists the multi-valued concepts of which one value must serve
// several tests. Any other is tested by itself, which is cheaper.
func sharedPicks(sets ...*cohort.Set) []*catalog.Concept {
	var seen, shared []*catalog.Concept
	for _, set := range sets {
		for _, pick := range set.Picks() {
			switch {
			case set.Typed:
			case !slices.Contains(seen, pick.Concept):
				seen = append(seen, pick.Concept)
			case !slices.Contains(shared, pick.Concept):
				shared = append(shared, pick.Concept)
			}
		}
		if window := set.Window(); window != nil && window.Reference.Multi {
			shared = append(shared, window.Reference)
		}
	}
	return shared
}

// withPicks is true where some choice of one value for each concept makes the
// condition true.
func (b *builder) withPicks(concepts []*catalog.Concept, r record, condition func(record) string) string {
	if !slices.ContainsFunc(concepts, func(concept *catalog.Concept) bool { return r.rowOf(concept) == "" }) {
		return condition(r)
	}
	// Joining to a second copy of the record keeps the correlation out of the
	// outer joins, so that PostgreSQL can turn the whole into a semi-join.
	inner := r
	inner.row = b.alias("r")
	inner.id = inner.row + "._id"
	from := catalog.Quote(r.collection.Table()) + " " + inner.row + b.joinValues(&inner, concepts...)
	return exists(from, inner.id+" = "+r.id, condition(inner))
}

// hasPartner is true where the subject has a record of the window's target that
// puts this record in the window.
func (b *builder) hasPartner(set *cohort.Set, r record) string {
	window := set.Window()
	if window == nil {
		return always
	}
	from, partner := b.records(window.Target.Collection)
	from += b.joinValues(&partner, slices.Concat(window.Anchors(), sharedPicks(window.Target))...)
	conditions := []string{partner.subject + " = " + r.subject, b.inWindow(window, r, partner), b.passes(window.Target, partner)}
	if set.Typed {
		conditions = append(conditions, b.hasPartner(window.Target, partner))
		if partner.collection == r.collection {
			conditions = append(conditions, partner.id+" <> "+r.id)
		}
	}
	return exists(from, conditions...)
}

// inWindow is true where the record lies in the window around its partner. Both
// must have picks for the event concepts that are multi-valued.
func (b *builder) inWindow(window *cohort.Window, r, partner record) string {
	value := func(concept *catalog.Concept, of record) string { return concept.ValueSQL(of.rowOf(concept)) }
	reference := value(window.Reference, r)
	conditions := []string{window.Reference.FiniteSQL(r.rowOf(window.Reference))}
	for _, anchor := range window.Anchors() {
		conditions = append(conditions, anchor.FiniteSQL(partner.rowOf(anchor)))
	}
	if from := window.From; from != nil {
		conditions = append(conditions, reference+" >= "+value(from.Anchor, partner)+" + "+b.bind(from.Days, "integer"))
	}
	if to := window.To; to != nil {
		conditions = append(conditions, reference+" <= "+value(to.Anchor, partner)+" + "+b.bind(to.Days, "integer"))
	}
	return and(conditions...)
}
