package access

import (
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/chiron/metadata"
)

// Chiron's reasons for refusing a concept, word for word.
const (
	reasonHidden      = "The user doesn't have permission to view this concept."
	reasonNoAggregate = "This concept contains data that can't be aggregated."
	reasonPHI         = "This concept contains PHI."
)

// View is a dataset as one identity may see it.
type View struct {
	*Identity
	Catalog *catalog.Dataset

	unserved []catalog.Unserved
	// data is nil, and dataEnd too, in a view that does not read the warehouse.
	data    *Data
	dataEnd func() (DataEnd, error)
	// questions is nil unless the view is from [View.OneReply].
	questions questions
}

// View lays the identity's rights over a catalog. Unserved names the parts of
// it that cannot be answered rightly at present.
func (id *Identity) View(dataset *catalog.Dataset, unserved ...catalog.Unserved) *View {
	return &View{Identity: id, Catalog: dataset, unserved: unserved}
}

func (v *View) anyGroup(permits func(metadata.Group) bool) bool {
	return !v.Dataset.UsesGroups || slices.ContainsFunc(v.Grant.Groups, permits)
}

// Knows reports whether the identity's groups permit the concept. One that they
// do not must read as absent.
func (v *View) Knows(concept *catalog.Concept) bool {
	return v.anyGroup(func(group metadata.Group) bool {
		if concept.TopCategory != "" {
			return slices.Contains(group.Categories, concept.TopCategory)
		}
		return slices.Contains(group.Concepts, concept.ID)
	})
}

// Reason says why the identity may not use the concept. It is empty if it may.
func (v *View) Reason(concept *catalog.Concept) string {
	switch {
	case !v.Knows(concept):
		return reasonHidden
	case v.Level == PHI:
	case v.Level == Aggregate && concept.NoAggregate:
		return reasonNoAggregate
	case concept.PHI && (concept.Kind != kit.Date || concept.SiteHandler):
		return reasonPHI
	}
	return ""
}

// Check refuses a concept that the identity may not use, or that is not served.
func (v *View) Check(concept *catalog.Concept) error {
	if !v.Knows(concept) {
		return call.Deniedf("No published concept '%s' in dataset '%s'.", concept.ID, v.Dataset.ID)
	}
	if reason := v.Reason(concept); reason != "" {
		return call.Deniedf("%s: %s", concept.Name, reason)
	}
	return v.Served(concept)
}

// Served refuses a concept that has drifted or is not stored. It is for
// concepts that a query joins by but does not show.
func (v *View) Served(concept *catalog.Concept) error {
	for _, unserved := range v.unserved {
		if reason := unserved.Concept(concept); reason != "" {
			return call.Unavailablef("%s: %s", concept.Name, reason)
		}
	}
	return nil
}

// Allows reports whether [View.Check] passes.
func (v *View) Allows(concept *catalog.Concept) bool {
	return v.Reason(concept) == "" && v.Served(concept) == nil
}

// YearOnly reports whether the identity may know only the year of the concept's dates.
func (v *View) YearOnly(concept *catalog.Concept) bool { return concept.PHI && v.Level < PHI }

// Concepts lists the concepts of a collection that the identity may use.
func (v *View) Concepts(collection *catalog.Collection) []*catalog.Concept {
	return slices.DeleteFunc(slices.Clone(collection.Concepts), func(c *catalog.Concept) bool { return !v.Allows(c) })
}

// Collections lists the collections that the identity may use.
func (v *View) Collections() []*catalog.Collection {
	return slices.DeleteFunc(slices.Clone(v.Catalog.Collections), func(k *catalog.Collection) bool { return v.CheckCollection(k) != nil })
}

// knowsCollection keeps an identity from counting records of which nothing was granted.
func (v *View) knowsCollection(collection *catalog.Collection) bool {
	return collection.IsRoot() ||
		v.anyGroup(func(group metadata.Group) bool { return slices.Contains(group.Collections, collection.ID) }) ||
		slices.ContainsFunc(collection.Concepts, func(c *catalog.Concept) bool { return v.Reason(c) == "" })
}

// CheckCollection refuses a collection that is hidden or is not served.
func (v *View) CheckCollection(collection *catalog.Collection) error {
	if !v.knowsCollection(collection) {
		return call.Deniedf("Couldn't find data definition for collection ID %q", collection.ID)
	}
	for _, unserved := range v.unserved {
		if reason := unserved.Collections[collection.ID]; reason != "" {
			return call.Unavailablef("%s: %s", collection.Name, reason)
		}
	}
	return nil
}

// Concept implements [cohortdef.Names].
func (v *View) Concept(id string) (*catalog.Concept, error) {
	concept := v.Catalog.Concept(id)
	if concept == nil || !v.Knows(concept) {
		return nil, nil
	}
	if err := v.Check(concept); err != nil {
		return nil, err
	}
	return concept, nil
}

// Collection implements [cohortdef.Names].
func (v *View) Collection(idOrKey string) (*catalog.Collection, error) {
	collection := v.Catalog.Collection(idOrKey)
	if collection == nil || !v.knowsCollection(collection) {
		return nil, nil
	}
	if err := v.CheckCollection(collection); err != nil {
		return nil, err
	}
	return collection, nil
}

// CheckPrefilter refuses to narrow a concept by a prefilter that the identity
// may not read in full.
func (v *View) CheckPrefilter(concept *catalog.Concept) error {
	switch prefilter := concept.Prefilter; {
	case prefilter == nil:
		return call.Invalidf("%s has no prefilter. Leave the prefilter value out.", concept.Name)
	case !v.Knows(prefilter):
		return call.Deniedf("%s: its prefilter is not available to this user.", concept.Name)
	case v.YearOnly(prefilter), v.groupsOldest() && prefilter.Is(dictionary.Ages):
		return call.Deniedf("%s: its prefilter, %s: %s", concept.Name, prefilter.Name, reasonPHI)
	default:
		return call.At(concept.Name+": its prefilter", v.Check(prefilter))
	}
}

// CheckEvents refuses event rules on a collection unless the identity may use
// both its start and its end. The name is that of the criteria set. YearOnly
// says that ranges must be whole years.
func (v *View) CheckEvents(collection *catalog.Collection, name string) (yearOnly bool, err error) {
	for _, concept := range []*catalog.Concept{collection.Start, collection.End} {
		switch {
		case concept == nil:
		case !v.Knows(concept):
			return false, call.Deniedf("You are not allowed to access events on the criteria set '%s'.", name)
		case v.Reason(concept) != "":
			return false, eventPHI(name, "")
		default:
			if err := v.Served(concept); err != nil {
				return false, err
			}
			yearOnly = yearOnly || v.YearOnly(concept)
		}
	}
	return yearOnly, nil
}

func eventPHI(name, advice string) error {
	return call.Deniedf("The event rule on criteria set '%s' includes PHI.%s", name, advice)
}

// TakesFor reports whether the concept has a prefilter that the identity may use.
func (v *View) TakesFor(concept *catalog.Concept) bool {
	return concept.Prefilter != nil && v.CheckPrefilter(concept) == nil
}
