package dictionary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
)

// aspect is one thing about a T that can change. Describe must tell apart any
// two values that differ in it.
type aspect[T any] struct {
	id       string
	grade    Grade
	describe func(old, now T) string // "" if unchanged
}

var datasetAspects = []aspect[kit.Catalog]{
	{"dataset-id-changed", Breaking, text("id", func(c kit.Catalog) string { return c.ID })},
	{"dataset-schema-changed", Breaking, text("warehouse schema", func(c kit.Catalog) string { return c.Schema })},
	{"dataset-root-changed", Breaking, text("root collection", rootID)},
	{"dataset-tools-renamed", Breaking, text("tools", func(c kit.Catalog) string {
		return list(c.Tools.Describe, c.Tools.Filter, c.Tools.Count)
	})},
	{"dataset-event-mode-changed", Breaking, flag("events are dated by age", "events are dated by date",
		func(c kit.Catalog) bool { return c.Overrides.EventAges })},
	{"dataset-renamed", Cosmetic, text("name", func(c kit.Catalog) string { return c.Name })},
	{"dataset-description-changed", Cosmetic, prose("description", func(c kit.Catalog) string { return c.Description })},
	{"dataset-default-columns-changed", Cosmetic, text("default columns", func(c kit.Catalog) string { return list(c.DefaultColumns...) })},
	// What the configuration does to a concept is a change of its own.
	{"dataset-configuration-changed", Cosmetic, prose("configuration", func(c kit.Catalog) string {
		return fmt.Sprintf("%q %q %q %q %q", c.Overrides.Kinds, c.Overrides.PHI, c.Overrides.Omit, c.Overrides.NotIdentifiers, c.Overrides.Synonyms)
	})},
}

var collectionAspects = []aspect[kit.Collection]{
	{"collection-key-changed", Breaking, text("key", func(k kit.Collection) string { return k.Key })},
	{"collection-many-to-many-changed", Breaking, flag("is now many-to-many with subjects", "is no longer many-to-many with subjects",
		func(k kit.Collection) bool { return k.ManyToMany })},
	{"collection-event-start-changed", Breaking, text("event date field", func(k kit.Collection) string { return k.EventStart })},
	{"collection-event-end-changed", Breaking, text("event end date field", func(k kit.Collection) string { return k.EventEnd })},
	{"collection-renamed", Cosmetic, text("name", func(k kit.Collection) string { return k.Name })},
	{"collection-plural-changed", Cosmetic, text("plural name", func(k kit.Collection) string { return k.Plural })},
}

// placed is a concept and the id of its collection.
type placed struct {
	*kit.Concept
	collection string
}

var conceptAspects = []aspect[placed]{
	{"concept-phi-changed", Security, flag("is now flagged PHI", "is no longer flagged PHI", func(c placed) bool { return c.PHI })},
	{"concept-aggregation-changed", Security, flag("is now excluded from aggregated access", "is no longer excluded from aggregated access",
		func(c placed) bool { return c.NoAggregate })},
	{"concept-category-changed", Security, text("category", func(c placed) string { return c.Category })},
	{"concept-top-category-changed", Security, text("top-level category", func(c placed) string { return c.TopCategory })},
	{"concept-moved", Breaking, text("collection", func(c placed) string { return c.collection })},
	{"concept-retyped", Breaking, text("kind", func(c placed) string { return string(c.Kind) })},
	{"concept-handler-changed", Breaking, flag("now has a site's own handler", "now has a built-in handler",
		func(c placed) bool { return c.SiteHandler })},
	{"concept-multivalue-changed", Breaking, flag("is now multi-valued", "is now single-valued", func(c placed) bool { return c.Multi })},
	{"concept-prefilter-changed", Breaking, text("prefilter", func(c placed) string { return c.Prefilter })},
	{"concept-prefilter-mode-changed", Breaking, flag("now requires a prefilter value", "no longer requires a prefilter value",
		func(c placed) bool { return c.PrefilterRequired })},
	{"concept-key-changed", Breaking, text("key", func(c placed) string { return c.Key })},
	{"concept-unflagged-changed", Cosmetic, flag("is now PHI only because it looks like an identifier", "is no longer taken for an unflagged identifier",
		func(c placed) bool { return c.Unflagged })},
	{"concept-renamed", Cosmetic, text("name", func(c placed) string { return c.Name })},
	{"concept-description-changed", Cosmetic, prose("description", func(c placed) string { return c.Description })},
	{"concept-year-changed", Cosmetic, flag("is now binned as years", "is no longer binned as years", func(c placed) bool { return c.NumberIsYear })},
	{"concept-label-changed", Cosmetic, flag("now shows its code before its label", "no longer shows its code before its label",
		func(c placed) bool { return c.PrependCode })},
}

func text[T any](name string, get func(T) string) func(T, T) string {
	return func(old, now T) string { return changedFrom(name, get(old), get(now)) }
}

func changedFrom(name, old, now string) string {
	switch {
	case old == now:
		return ""
	case old == "":
		return fmt.Sprintf("%s set to %q", name, now)
	case now == "":
		return fmt.Sprintf("%s %q removed", name, old)
	}
	return fmt.Sprintf("%s changed from %q to %q", name, old, now)
}

// prose is for text that is too long to quote.
func prose[T any](name string, get func(T) string) func(T, T) string {
	return func(old, now T) string {
		if get(old) == get(now) {
			return ""
		}
		return name + " changed"
	}
}

func flag[T any](set, cleared string, get func(T) bool) func(T, T) string {
	return func(old, now T) string {
		switch {
		case get(old) == get(now):
			return ""
		case get(now):
			return set
		}
		return cleared
	}
}

func list(items ...string) string { return strings.Join(items, ", ") }

func rootID(c kit.Catalog) string {
	if len(c.Collections) == 0 {
		return ""
	}
	return c.Collections[0].ID
}

// Diff lists what differs between two catalogs of a dataset, gravest first.
// Each change is about the narrowest thing that a server generated from old
// must stop serving.
func Diff(old, now kit.Catalog) []Change {
	d := differ{dataset: old.ID, oldConcepts: placedConcepts(old), concepts: placedConcepts(now)}
	compare(&d, datasetAspects, "", "", old, now)
	oldCollections, collections := collectionsByID(old), collectionsByID(now)
	d.diffCollections(oldCollections, collections)
	d.diffConcepts(oldCollections, collections)
	d.diffRelationships("relationship-removed", "no longer links", old.Relationships, now.Relationships)
	d.diffRelationships(RelationshipAdded, "now links", now.Relationships, old.Relationships)
	return sorted(d.changes)
}

// DiffAll is [Diff] over two sets of catalogs, which may differ in their datasets.
func DiffAll(old, now []kit.Catalog) []Change {
	added := map[string]kit.Catalog{}
	for _, c := range now {
		added[c.ID] = c
	}
	var changes []Change
	for _, was := range old {
		if is, kept := added[was.ID]; kept {
			changes = append(changes, Diff(was, is)...)
		} else {
			changes = append(changes, Change{ID: "dataset-removed", Grade: Breaking, Dataset: was.ID, Message: "was removed, or can no longer be served"})
		}
		delete(added, was.ID)
	}
	for id := range added {
		changes = append(changes, Change{ID: "dataset-added", Grade: Additive, Dataset: id, Message: "was added"})
	}
	return sorted(changes)
}

func sorted(changes []Change) []Change {
	slices.SortFunc(changes, func(a, b Change) int {
		return cmp.Or(cmp.Compare(b.Grade, a.Grade), cmp.Compare(a.Dataset, b.Dataset), cmp.Compare(a.Collection, b.Collection),
			cmp.Compare(a.Concept, b.Concept), cmp.Compare(a.ID, b.ID), cmp.Compare(a.Message, b.Message))
	})
	return slices.Compact(changes)
}

type differ struct {
	dataset               string
	oldConcepts, concepts map[string]placed
	changes               []Change
}

func (d *differ) add(id string, grade Grade, collection, concept, message string) {
	d.changes = append(d.changes, Change{id, grade, d.dataset, collection, concept, message})
}

func compare[T any](d *differ, aspects []aspect[T], collection, concept string, old, now T) {
	for _, a := range aspects {
		if message := a.describe(old, now); message != "" {
			d.add(a.id, a.grade, collection, concept, message)
		}
	}
}

func (d *differ) diffCollections(old, now map[string]kit.Collection) {
	for id, was := range old {
		is, kept := now[id]
		if !kept {
			d.add("collection-removed", Breaking, id, "", "was removed")
			continue
		}
		compare(d, collectionAspects, id, "", was, is)
		// Only calls that use the id field go wrong, and to block the root would block all.
		if message := changedFrom("the collection's id field", was.RecordID, is.RecordID); message != "" {
			d.add("collection-id-field-changed", Breaking, id, cmp.Or(was.RecordID, is.RecordID), message)
		}
	}
	for id := range now {
		if _, known := old[id]; !known {
			d.add("collection-added", Additive, id, "", "was added")
		}
	}
}

// diffConcepts does not list the concepts that came or went with their collection.
func (d *differ) diffConcepts(oldCollections, collections map[string]kit.Collection) {
	for id, was := range d.oldConcepts {
		if is, kept := d.concepts[id]; kept {
			compare(d, conceptAspects, was.collection, id, was, is)
		} else if _, stays := collections[was.collection]; stays {
			d.add("concept-removed", Breaking, was.collection, id, "was removed or unpublished")
		}
	}
	for id, is := range d.concepts {
		_, known := d.oldConcepts[id]
		if _, existed := oldCollections[is.collection]; existed && !known {
			d.add("concept-added", Additive, is.collection, id, "was added or published")
		}
	}
}

// RelationshipAdded is the id of the one change that also affects calls which
// name neither of its concepts: tables of both their collections.
const RelationshipAdded = "relationship-added"

// diffRelationships reports those of these that are not among those. Even a new
// one is breaking, because it changes which records a table joins.
func (d *differ) diffRelationships(id, verb string, these, those []kit.Relationship) {
	for _, r := range these {
		if slices.Contains(those, r) {
			continue
		}
		for _, concept := range []string{r.Primary, r.Foreign} {
			collection := cmp.Or(d.oldConcepts[concept].collection, d.concepts[concept].collection)
			d.add(id, Breaking, collection, concept, fmt.Sprintf("a relationship %s %q to the key %q", verb, r.Foreign, r.Primary))
		}
	}
}

func collectionsByID(c kit.Catalog) map[string]kit.Collection {
	byID := make(map[string]kit.Collection, len(c.Collections))
	for _, k := range c.Collections {
		byID[k.ID] = k
	}
	return byID
}

func placedConcepts(c kit.Catalog) map[string]placed {
	byID := map[string]placed{}
	for _, k := range c.Collections {
		for i := range k.Concepts {
			byID[k.Concepts[i].ID] = placed{&k.Concepts[i], k.ID}
		}
	}
	return byID
}
