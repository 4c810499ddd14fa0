package warehouse

import (
	"slices"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/cohort"
)

// A cohort chooses subjects, but it also narrows the records and values that
// are shown of them: the conditions of an asthma cohort are just asthma.

// restricting lists the sets that narrow a subcollection's records: all of its
// own but those that ask for no record.
func restricting(model *cohort.Cohort, collection *catalog.Collection) []*cohort.Set {
	return slices.DeleteFunc(slices.Clone(model.Sets), func(set *cohort.Set) bool {
		return set.Collection != collection || collection.IsRoot() || set.Bounds().IsNone()
	})
}

// aimedAt lists the sets whose window has this target.
func aimedAt(model *cohort.Cohort, target *cohort.Set) []*cohort.Set {
	return slices.DeleteFunc(slices.Clone(model.Sets), func(set *cohort.Set) bool {
		return set.Window() == nil || set.Window().Target != target
	})
}

func inPair(model *cohort.Cohort, set *cohort.Set) bool {
	return set.Window() != nil || len(aimedAt(model, set)) > 0
}

// shows is true where the cohort lets a member's record be shown. A record of a
// subcollection is judged whole, and fails if it is absent and any set restricts
// it. The root is judged by its picks. Beside is as for [builder.matchesAny].
func (b *builder) shows(model *cohort.Cohort, r record, beside ...record) string {
	if r.collection.IsRoot() {
		return b.picksPass(model, r)
	}
	sets := restricting(model, r.collection)
	if len(sets) == 0 {
		return always
	}
	return and(r.id+" IS NOT NULL", b.matchesAny(model, sets, r.whole(), beside...))
}

// whole forgets the record's picks, so that any of its values may pass a test.
func (r record) whole() record {
	r.picks = nil
	return r
}

// picksPass is true where a member's root sets hold for the values already picked.
func (b *builder) picksPass(model *cohort.Cohort, root record) string {
	for concept := range root.picks {
		if rootSetsPick(model, concept) {
			return b.matchesTogether(rootSets(model), root)
		}
	}
	return always
}

func rootSets(model *cohort.Cohort) []*cohort.Set {
	return slices.DeleteFunc(slices.Clone(model.Sets), func(set *cohort.Set) bool { return !set.Collection.IsRoot() || model.Optional(set) })
}

// rootSetsPick reports whether a root set tests one value of a multi-valued concept.
func rootSetsPick(model *cohort.Cohort, concept *catalog.Concept) bool {
	return slices.ContainsFunc(rootSets(model), func(set *cohort.Set) bool {
		return slices.ContainsFunc(set.Picks(), func(pick cohort.Pick) bool { return pick.Concept == concept })
	})
}

// matchesAny is true where the record, with its picks, matches at least one of
// the sets. A set in a pair needs a partner: the record beside it, if there is
// one of the partner's collection, and otherwise any of the subject's.
func (b *builder) matchesAny(model *cohort.Cohort, sets []*cohort.Set, r record, beside ...record) string {
	withPartner := func(collection *catalog.Collection, condition func(partner record) string) string {
		for _, partner := range beside {
			if partner.collection == collection && collection != r.collection {
				return condition(partner.whole())
			}
		}
		from, partner := b.records(collection)
		return exists(from, partner.subject+" = "+r.subject, condition(partner))
	}
	var options []string
	for _, set := range sets {
		if !inPair(model, set) {
			options = append(options, b.matches(set, r))
		}
		if window := set.Window(); window != nil {
			options = append(options, withPartner(window.Target.Collection, func(target record) string { return b.paired(set, r, target) }))
		}
		for _, source := range aimedAt(model, set) {
			options = append(options, withPartner(source.Collection, func(partner record) string { return b.paired(source, partner, r) }))
		}
	}
	return or(options...)
}

// paired is true where two records satisfy the pair of a set and its target.
func (b *builder) paired(set *cohort.Set, r, target record) string {
	window := set.Window()
	return b.withPicks(sharedPicks(set), r, func(r record) string {
		return b.withPicks(slices.Concat(window.Anchors(), sharedPicks(window.Target)), target, func(target record) string {
			return and(b.passes(set, r), b.passes(window.Target, target), b.inWindow(window, r, target))
		})
	})
}
