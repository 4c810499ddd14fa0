package catalog

// Unserved gives, by id, the reason why a part of a catalog cannot be answered
// rightly at present: the dictionary has changed, or the warehouse lacks it.
type Unserved struct {
	Collections map[string]string
	Concepts    map[string]string
}

// Concept returns the reason that applies to the concept or its collection, or "".
func (u Unserved) Concept(concept *Concept) string {
	if reason := u.Concepts[concept.ID]; reason != "" {
		return reason
	}
	return u.Collections[concept.Collection.ID]
}

// Add records a reason for a concept or, with none, for a collection. The first
// reason for each stands.
func (u *Unserved) Add(collectionID, conceptID, reason string) {
	if u.Concepts == nil {
		u.Collections, u.Concepts = map[string]string{}, map[string]string{}
	}
	reasons, id := u.Concepts, conceptID
	if conceptID == "" {
		reasons, id = u.Collections, collectionID
	}
	if reasons[id] == "" {
		reasons[id] = reason
	}
}
