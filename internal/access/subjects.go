package access

import (
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/chiron/metadata"
	"chiron-mcp/internal/query"
)

// visible is met by the subjects that the identity may see.
func (v *View) visible() (query.Pred, error) {
	if v.anyGroup(func(group metadata.Group) bool { return group.AllSubjects }) {
		return query.And{}, nil
	}
	admitted := query.Or{}
	for _, group := range v.Grant.Groups {
		if group.SubjectConcept == "" {
			continue
		}
		concept := v.subjectConcept(group.SubjectConcept)
		if concept == nil {
			return query.Or{}, call.Unavailablef("The permission group '%s' is misconfigured: its concept for allowed subjects must be "+
				"a published, single-valued concept of the root collection. Ask a Chiron administrator to correct it.", group.Name)
		}
		admitted = append(admitted, query.Admits{Concept: concept})
	}
	return admitted, nil
}

// SeesNobody reports whether none of the identity's groups admits any subject.
func (v *View) SeesNobody() bool {
	visible, _ := v.visible()
	admitted, restricted := visible.(query.Or)
	return restricted && len(admitted) == 0
}

// subjectConcept reads the live dictionary, not the catalog: groups are live,
// and may rest on a concept that is new or is left out of the server.
func (v *View) subjectConcept(id string) *catalog.Concept {
	if v.live == nil {
		return nil
	}
	root := slices.IndexFunc(v.live.Collections, func(k dictionary.Collection) bool { return k.ID == v.Catalog.Root.ID })
	if root < 0 {
		return nil
	}
	for _, concept := range v.live.Collections[root].Concepts {
		if concept.ID != id || !concept.Published || concept.Multi {
			continue
		}
		kind, builtIn := dictionary.BuiltInKind(concept.Handler)
		if !builtIn {
			kind = v.Catalog.Overrides.Kinds[id]
		}
		if kind == "" {
			kind = kit.Text
		}
		return &catalog.Concept{Concept: &kit.Concept{ID: id, Kind: kind}, Traits: dictionary.TraitsOf(kind), Collection: v.Catalog.Root}
	}
	return nil
}
