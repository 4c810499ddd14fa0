package query

import (
	"slices"

	"chiron-mcp/internal/catalog"
)

// In Chiron a cohort chooses subjects, and also narrows the records and values
// that are shown of them: the conditions of an asthma cohort are just asthma. The
// methods here lower that rule to joins. [Cohort.Plan] must be called first.

// Shown returns the joins by which Chiron shows concepts side by side: the root,
// then each of their collections in turn. Own may give a collection a test of its
// own, which takes the place of the cohort's and loses no subject.
func (c *Cohort) Shown(root *catalog.Collection, concepts []*catalog.Concept, own map[*catalog.Collection]Pred) []Join {
	spine := Spine(root, concepts)
	narrowed := slices.DeleteFunc(slices.Clone(spine), func(k *catalog.Collection) bool { return own[k] != nil })
	joins := make([]Join, len(spine))
	for i, collection := range spine {
		joins[i] = Join{Source: Source{Collection: collection}, Link: c.LinkTo(collection, spine[:i]), On: own[collection]}
		if own[collection] == nil {
			joins[i].Keep = c.MatchesAny(c.Restricting(collection), narrowed)
		}
	}
	if slices.ContainsFunc(concepts, c.RootMentions) {
		joins[0].Keep = sharingValues(c.rootSets()...)
	}
	return joins
}

// Spine lists the root, then the collection of each concept, once.
func Spine(root *catalog.Collection, concepts []*catalog.Concept) []*catalog.Collection {
	spine := []*catalog.Collection{root}
	for _, concept := range concepts {
		if !slices.Contains(spine, concept.Collection) {
			spine = append(spine, concept.Collection)
		}
	}
	return spine
}

// MayLoseMembers reports whether joins could leave a member with no row.
func MayLoseMembers(joins []Join) bool {
	return slices.ContainsFunc(joins, func(join Join) bool { return join.Keep != nil && !join.Collection.IsRoot() })
}

// Restricting lists the sets that narrow a subcollection's records: all of its
// own but those that ask for no record.
func (c *Cohort) Restricting(collection *catalog.Collection) []*Set {
	return c.setsThat(func(set *Set) bool {
		return set.Collection == collection && !collection.IsRoot() && !set.Count.IsNone()
	})
}

// InPair reports whether the set has a window, or is the target of one.
func (c *Cohort) InPair(set *Set) bool { return set.Window != nil || len(c.AimedAt(set)) > 0 }

func (c *Cohort) rootSets() []*Set {
	return c.setsThat(func(set *Set) bool { return set.Collection.IsRoot() })
}

// RootMentions reports whether a root set tests one value of a multi-valued concept.
func (c *Cohort) RootMentions(concept *catalog.Concept) bool {
	return slices.ContainsFunc(c.rootSets(), func(set *Set) bool {
		return slices.ContainsFunc(set.Mentions(), func(m Mention) bool { return m.Concept == concept })
	})
}

// MatchesAny is met by a record that matches one of the sets. With no set it is
// nil. A set in a pair needs a partner: the row's own record if the partner's
// collection is among those beside, and otherwise any of the subject's.
func (c *Cohort) MatchesAny(sets []*Set, beside []*catalog.Collection) Pred {
	if len(sets) == 0 {
		return nil
	}
	var options Or
	for _, set := range sets {
		isBeside := func(other *catalog.Collection) bool { return other != set.Collection && slices.Contains(beside, other) }
		if !c.InPair(set) {
			options = append(options, set.Where)
		}
		if set.Window != nil {
			options = append(options, Paired{Group: &set.Records, Beside: isBeside(set.Window.Target.Collection)})
		}
		for _, source := range c.AimedAt(set) {
			options = append(options, Paired{Group: &source.Records, AsTarget: true, Beside: isBeside(source.Collection)})
		}
	}
	if len(options) == 1 {
		return options[0]
	}
	return options
}

// LinkTo finds the relationship that ties a collection to the first of the others
// that it has one with, or nil. A collection in a pair goes by subject instead.
func (c *Cohort) LinkTo(collection *catalog.Collection, others []*catalog.Collection) *Link {
	if slices.ContainsFunc(c.Sets, func(set *Set) bool { return set.Collection == collection && c.InPair(set) }) {
		return nil
	}
	for _, other := range others {
		for _, link := range collection.Dataset.Links {
			switch {
			case other.IsRoot():
			case link.Primary.Collection == collection && link.Foreign.Collection == other:
				return &Link{Own: link.Primary, Other: link.Foreign}
			case link.Foreign.Collection == collection && link.Primary.Collection == other:
				return &Link{Own: link.Foreign, Other: link.Primary}
			}
		}
	}
	return nil
}
