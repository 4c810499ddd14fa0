package dictionary

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chiron-mcp/generator/kit"
)

// Resolve turns one dataset into the catalog that a server is generated from.
// The catalog holds only concepts that can be served, and only references that
// lead to one. A concept that looks like an identifier is made PHI, unless the
// overrides say that it is none. The warnings say what was left out or assumed.
// The error says why the dataset cannot be served at all.
func Resolve(d *Dictionary, datasetID string, o kit.Overrides) (kit.Catalog, []string, error) {
	return resolve(d, datasetID, o, nil)
}

func resolve(d *Dictionary, datasetID string, o kit.Overrides, known guesses) (kit.Catalog, []string, error) {
	dataset := d.Dataset(datasetID)
	if dataset == nil {
		return kit.Catalog{}, nil, errors.New("it is not in the dictionary")
	}
	if !isStorable(dataset.DatabaseName) {
		return kit.Catalog{}, nil, fmt.Errorf("its database_name %q cannot name a schema", dataset.DatabaseName)
	}
	collections, err := rootFirst(dataset)
	if err != nil {
		return kit.Catalog{}, nil, err
	}
	claimed, err := claimTables(collections)
	if err != nil {
		return kit.Catalog{}, nil, err
	}
	r := &resolver{overrides: overridesFor(dataset, o), tops: topCategories(dataset.Categories)}
	catalog := kit.Catalog{
		ID: dataset.ID, Name: oneLine(dataset.Name), Description: PlainText(dataset.Description),
		Schema: dataset.DatabaseName, Tools: toolNames(d, dataset.ID), Overrides: r.overrides,
	}
	for _, collection := range collections {
		catalog.Collections = append(catalog.Collections, r.collection(collection, claimed))
	}
	for i := range catalog.Collections {
		r.keepServable(&catalog.Collections[i], claimed)
	}
	closeIdentifiers(&catalog, known)
	r.link(&catalog, dataset)
	assignKeys(&catalog)
	return catalog, r.warnings, nil
}

type resolver struct {
	overrides kit.Overrides // its lists are sorted
	tops      map[string]string
	warnings  []string
}

func (r *resolver) warn(format string, args ...any) {
	r.warnings = append(r.warnings, fmt.Sprintf(format, args...))
}

func rootFirst(dataset *Dataset) ([]Collection, error) {
	if dataset.Root == "" {
		return nil, errors.New("it has no root collection")
	}
	at := slices.IndexFunc(dataset.Collections, func(k Collection) bool { return k.ID == dataset.Root })
	if at < 0 {
		return nil, fmt.Errorf("its root collection %s is not one of its collections", dataset.Root)
	}
	root, rest := dataset.Collections[at], slices.Delete(slices.Clone(dataset.Collections), at, at+1)
	root.ManyToMany = false
	slices.SortFunc(rest, func(a, b Collection) int { return cmp.Compare(a.ID, b.ID) })
	return append([]Collection{root}, rest...), nil
}

// overridesFor keeps the overrides that name the dataset's concepts.
func overridesFor(dataset *Dataset, o kit.Overrides) kit.Overrides {
	kept := kit.Overrides{EventAges: o.EventAges}
	phi, omit := slices.Sorted(slices.Values(o.PHI)), slices.Sorted(slices.Values(o.Omit))
	harmless := slices.Sorted(slices.Values(o.NotIdentifiers))
	for _, collection := range dataset.Collections {
		for i := range collection.Concepts {
			id := collection.Concepts[i].ID
			if inSorted(phi, id) {
				kept.PHI = append(kept.PHI, id)
			}
			if inSorted(omit, id) {
				kept.Omit = append(kept.Omit, id)
			}
			if inSorted(harmless, id) {
				kept.NotIdentifiers = append(kept.NotIdentifiers, id)
			}
			if synonyms, ok := o.Synonyms[id]; ok {
				if kept.Synonyms == nil {
					kept.Synonyms = map[string]kit.Synonyms{}
				}
				kept.Synonyms[id] = synonyms
			}
			if kind := o.Kinds[id]; kind != "" && TraitsOf(kind) != nil {
				if kept.Kinds == nil {
					kept.Kinds = map[string]kit.Kind{}
				}
				kept.Kinds[id] = kind
			}
		}
	}
	slices.Sort(kept.PHI)
	slices.Sort(kept.Omit)
	slices.Sort(kept.NotIdentifiers)
	return kept
}

func inSorted(ids []string, id string) bool {
	_, found := slices.BinarySearch(ids, id)
	return found
}

// topCategories maps each category to its top-level ancestor. One that has
// none, because its ancestors form a circle, stands for itself.
func topCategories(categories []Category) map[string]string {
	children, tops := map[string][]string{}, make(map[string]string, len(categories))
	for _, category := range categories {
		children[category.Parent] = append(children[category.Parent], category.ID)
	}
	for _, top := range children[""] {
		for pending := []string{top}; len(pending) > 0; pending = pending[1:] {
			if id := pending[0]; id != "" && tops[id] == "" {
				tops[id] = top
				pending = append(pending, children[id]...)
			}
		}
	}
	return tops
}

// collection converts every concept that Chiron stores, and claims its places.
func (r *resolver) collection(source Collection, claimed claims) kit.Collection {
	collection := kit.Collection{
		ID: source.ID, Name: oneLine(source.Name), Plural: oneLine(source.Plural), ManyToMany: source.ManyToMany,
		RecordID: source.RecordID, EventStart: source.EventStart, EventEnd: source.EventEnd,
	}
	byID := func(a, b Concept) int { return cmp.Compare(a.ID, b.ID) }
	for _, plain := range slices.SortedFunc(slices.Values(source.Concepts), byID) {
		switch {
		case !plain.Published:
		case !isStorable(plain.ID):
			r.warn("concept %q is left out: its id cannot name a column", plain.ID)
		case plain.Handler == "":
			r.warn("concept %s is left out: it has no handler", plain.ID)
		default:
			concept := r.concept(plain)
			for _, at := range placesOf(&concept, source.ID) {
				claimed[at]++
			}
			collection.Concepts = append(collection.Concepts, concept)
		}
	}
	return collection
}

func (r *resolver) concept(source Concept) kit.Concept {
	kind, builtIn := BuiltInKind(source.Handler)
	if !builtIn {
		kind = r.overrides.Kinds[source.ID]
	}
	if kind == "" {
		kind = kit.CustomSort
		if !inSorted(r.overrides.Omit, source.ID) {
			r.warn("concept %s has the site's own handler %s and is served as custom-sort text; "+
				"if it is something else, give its kind in the configuration file", source.ID, source.Handler)
		}
	}
	return kit.Concept{
		ID: source.ID, Name: oneLine(source.Name), Description: PlainText(source.Description),
		Kind: kind, SiteHandler: !builtIn, Multi: source.Multi,
		PHI: source.PHI || inSorted(r.overrides.PHI, source.ID), NoAggregate: source.NoAggregate,
		Category: source.Category, TopCategory: cmp.Or(r.tops[source.Category], source.Category),
		Prefilter: source.Prefilter, PrefilterRequired: source.PrefilterRequired && source.Prefilter != "",
		NumberIsYear: kind == kit.Integer && source.flag("number_is_year"),
		PrependCode:  kind == kit.Ontology && source.flag("prepend_code"),
	}
}

// keepServable drops omitted concepts, and those whose storage is not their own.
func (r *resolver) keepServable(collection *kit.Collection, claimed claims) {
	collection.Concepts = slices.DeleteFunc(collection.Concepts, func(concept kit.Concept) bool {
		if inSorted(r.overrides.Omit, concept.ID) {
			return true
		}
		at, clashes := claimed.clash(placesOf(&concept, collection.ID))
		if clashes {
			r.warn("concept %s is left out: it needs the %s, which has another use; give it another id", concept.ID, at)
		}
		return clashes
	})
	if len(collection.Concepts) == 0 {
		collection.Concepts = nil
	}
}

// flag reads a handler's argument as Chiron does: by Python's idea of truth.
func (c Concept) flag(name string) bool {
	at := slices.IndexFunc(c.HandlerArgs, func(arg HandlerArg) bool { return arg.Name == name })
	if at < 0 {
		return false
	}
	switch arg := c.HandlerArgs[at]; arg.Type {
	case "string":
		return arg.Value != ""
	case "boolean":
		return strings.EqualFold(arg.Value, "true") || strings.EqualFold(arg.Value, "t")
	case "integer", "float":
		number, err := strconv.ParseFloat(strings.TrimSpace(arg.Value), 64)
		return err == nil && number != 0
	default:
		return false
	}
}
