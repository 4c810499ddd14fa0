package tools

import (
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
)

// auditedConcepts implements [call.Concepts].
type auditedConcepts struct {
	dataset *catalog.Dataset
	drifted catalog.Unserved
}

func (a auditedConcepts) find(collection, concept string) *catalog.Concept {
	if collection == "" {
		return a.dataset.Concept(concept)
	}
	if found := a.dataset.Collection(collection); found != nil {
		return found.Concept(concept)
	}
	return nil
}

func (a auditedConcepts) notPHI(concept *catalog.Concept) bool {
	return access.MayLog(concept, a.drifted)
}

func (a auditedConcepts) Exists(collection, concept string) bool {
	if concept == "" {
		return a.dataset.Collection(collection) != nil
	}
	return a.find(collection, concept) != nil
}

func (a auditedConcepts) CollectionOf(conceptID string) string {
	if concept := a.dataset.Concept(conceptID); concept != nil {
		return concept.Collection.ID
	}
	return ""
}

func (a auditedConcepts) NotPHI(collection, concept string) bool {
	return a.notPHI(a.find(collection, concept))
}

func (a auditedConcepts) PrefilterNotPHI(collection, concept string) bool {
	found := a.find(collection, concept)
	return found != nil && a.drifted.Concept(found) == "" && a.notPHI(found.Prefilter)
}

func (a auditedConcepts) EventsNotPHI(collection string) bool {
	found := a.dataset.Collection(collection)
	return found != nil && a.notPHI(found.Start) && (found.End == nil || a.notPHI(found.End))
}
