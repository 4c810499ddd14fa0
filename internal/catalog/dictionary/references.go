package dictionary

import (
	"cmp"
	"slices"

	"chiron-mcp/generator/kit"
)

// link keeps only the references that lead to a served concept.
func (r *resolver) link(catalog *kit.Catalog, dataset *Dataset) {
	served := map[string]bool{}
	for i := range catalog.Collections {
		collection := &catalog.Collections[i]
		kinds := make(map[string]kit.Kind, len(collection.Concepts))
		for j := range collection.Concepts {
			concept := &collection.Concepts[j]
			kinds[concept.ID], served[concept.ID] = concept.Kind, true
		}
		r.linkPrefilters(collection, kinds)
		r.linkEvents(collection, kinds)
		if id := collection.RecordID; id != "" && kinds[id] == "" {
			r.warn("collection %s has no record id: %s is not one of its served concepts", collection.ID, id)
			collection.RecordID = ""
		}
	}
	for _, link := range slices.Compact(slices.SortedFunc(slices.Values(dataset.Relationships), compareRelationships)) {
		if served[link.Primary] && served[link.Foreign] {
			catalog.Relationships = append(catalog.Relationships, kit.Relationship(link))
		} else {
			r.warn("the relationship of %s and %s is left out: one of them is not served", link.Primary, link.Foreign)
		}
	}
	for _, id := range dataset.DefaultColumns {
		if served[id] {
			catalog.DefaultColumns = append(catalog.DefaultColumns, id)
		}
	}
}

func compareRelationships(a, b Relationship) int {
	return cmp.Or(cmp.Compare(a.Primary, b.Primary), cmp.Compare(a.Foreign, b.Foreign))
}

func (r *resolver) linkPrefilters(collection *kit.Collection, kinds map[string]kit.Kind) {
	for i := range collection.Concepts {
		concept := &collection.Concepts[i]
		if id := concept.Prefilter; id != "" && (kinds[id] == "" || id == concept.ID) {
			r.warn("concept %s has no prefilter: %s is not another served concept of collection %s", concept.ID, id, collection.ID)
			concept.Prefilter, concept.PrefilterRequired = "", false
		}
	}
}

func (r *resolver) linkEvents(collection *kit.Collection, kinds map[string]kit.Kind) {
	want, other := kit.Date, kit.Age
	if r.overrides.EventAges {
		want, other = other, want
	}
	for _, id := range []string{collection.EventStart, collection.EventEnd} {
		switch kind := kinds[id]; {
		case id == "", kind == want && collection.EventStart != "":
			continue
		case collection.EventStart == "":
			r.warn("collection %s has no events: it has an end field but no start field", collection.ID)
		case kind == "":
			r.warn("collection %s has no events: %s is not one of its served concepts", collection.ID, id)
		case kind == other:
			r.warn("collection %s has no events: %s is of kind %s; if the site's events all are, set `events: %[3]s` in the configuration file",
				collection.ID, id, kind)
		default:
			r.warn("collection %s has no events: %s is of kind %s, not %s", collection.ID, id, kind, want)
		}
		collection.EventStart, collection.EventEnd = "", ""
		return
	}
}
