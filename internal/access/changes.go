package access

import "chiron-mcp/internal/catalog/dictionary"

// KnowsChange reports whether the identity may learn what a change to the
// dictionary is about. What is new to the catalog has no known permissions.
func (v *View) KnowsChange(change dictionary.Change) bool {
	switch {
	case change.Collection == "" && change.Concept == "":
		return true
	case Workspace(v.Identity) != nil:
		return false
	case change.Concept != "":
		concept := v.Catalog.Concept(change.Concept)
		return concept != nil && v.Knows(concept)
	}
	collection := v.Catalog.Collection(change.Collection)
	return collection != nil && v.knowsCollection(collection)
}
