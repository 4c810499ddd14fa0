package tools

import (
	"strings"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
)

// CollectionByKey finds a collection that the identity may use, or names the nearest.
func CollectionByKey(view *access.View, key string) (*catalog.Collection, error) {
	collection, err := view.Collection(key)
	if err != nil || collection != nil {
		return collection, err
	}
	var keys []string
	for _, known := range view.Collections() {
		keys = append(keys, known.Key)
	}
	return nil, call.Unknownf(key, "Unknown collection %s.%s", call.Quote(key), call.Hint(key, keys))
}

// ConceptByKey finds a concept that the identity may use, or names the nearest.
func ConceptByKey(view *access.View, collection *catalog.Collection, key string) (*catalog.Concept, error) {
	if concept := collection.Concept(key); concept != nil && view.Knows(concept) {
		return concept, view.Check(concept)
	}
	var keys []string
	for _, known := range view.Concepts(collection) {
		keys = append(keys, known.Key)
	}
	hint := call.Hint(key, keys)
	for _, other := range view.Collections() {
		if concept := other.Concept(key); concept != nil && view.Allows(concept) {
			hint += " It is a concept of " + other.Key + "."
			break
		}
	}
	return nil, call.Unknownf(key, "Unknown concept %s in %s.%s", call.Quote(key), collection.Key, hint)
}

// ConceptByPath finds "collection.concept", or a concept's full id.
func ConceptByPath(view *access.View, path string) (*catalog.Concept, error) {
	if concept, err := view.Concept(path); err != nil || concept != nil {
		return concept, err
	}
	if collectionKey, key, ok := strings.Cut(path, "."); ok {
		collection, err := CollectionByKey(view, collectionKey)
		if err != nil {
			return nil, err
		}
		return ConceptByKey(view, collection, key)
	}
	var paths []string
	for _, collection := range view.Collections() {
		for _, concept := range view.Concepts(collection) {
			paths = append(paths, concept.Path())
		}
	}
	return nil, call.Unknownf(path, "%s is not of the form collection.concept.%s To find a concept by a word, give %s a search.",
		call.Quote(path), call.Hint(path, paths), view.Catalog.Tools.Describe)
}

// CollectionsAsked returns all that the identity may use, or the one with that key.
func CollectionsAsked(view *access.View, key string) ([]*catalog.Collection, error) {
	if key == "" {
		return view.Collections(), nil
	}
	collection, err := CollectionByKey(view, key)
	return []*catalog.Collection{collection}, err
}

// FindConcept finds a concept that the identity may use, by id or path. One that its
// groups hide reads as absent.
func FindConcept(view *access.View, id string) (*catalog.Concept, error) {
	concept, err := view.Concept(id)
	if err == nil && concept == nil {
		err = call.Unknownf(id, "No published concept '%.200s' in dataset '%s'. chiron_find_concepts lists them.", id, view.Dataset.ID)
	}
	return concept, err
}
