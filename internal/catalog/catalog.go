// Package catalog links a generated [kit.Catalog] into a graph that code can
// walk, and knows where each part of it is stored in the warehouse.
package catalog

import (
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/dictionary"
)

// Dataset is a linked catalog. It never changes once it is made.
type Dataset struct {
	kit.Catalog
	Root        *Collection
	Collections []*Collection // the root first
	Links       []Link

	collections map[string]*Collection
	concepts    map[string]*Concept
}

// Collection is a linked collection. Its concept fields are nil where not set.
type Collection struct {
	ID, Key, Name string
	Plural        string
	ManyToMany    bool
	Dataset       *Dataset
	Concepts      []*Concept
	RecordID      *Concept
	Start, End    *Concept

	byKey map[string]*Concept
}

// Concept is a linked concept.
type Concept struct {
	*kit.Concept
	Traits     *dictionary.Traits
	Collection *Collection
	Prefilter  *Concept
	// Hierarchy says that the warehouse stores this ontology concept with its
	// code, label and ancestors, not as plain text.
	Hierarchy bool
}

// Link is a relationship between two subcollections.
type Link struct {
	Primary, Foreign *Concept
}

// New links a catalog. Hierarchies are the ids of the ontology concepts that
// the warehouse stores with a hierarchy.
func New(source kit.Catalog, hierarchies ...string) *Dataset {
	d := &Dataset{Catalog: source, collections: map[string]*Collection{}, concepts: map[string]*Concept{}}
	for _, plain := range source.Collections {
		d.add(plain, hierarchies)
	}
	d.Root = d.Collections[0]
	for _, relationship := range source.Relationships {
		d.Links = append(d.Links, Link{d.concepts[relationship.Primary], d.concepts[relationship.Foreign]})
	}
	return d
}

func (d *Dataset) add(plain kit.Collection, hierarchies []string) {
	k := &Collection{
		ID: plain.ID, Key: plain.Key, Name: plain.Name, Plural: plain.Plural, ManyToMany: plain.ManyToMany,
		Dataset: d, byKey: map[string]*Concept{},
	}
	if k.Plural == "" {
		k.Plural = k.Name + "s"
	}
	for i := range plain.Concepts {
		c := &Concept{Concept: &plain.Concepts[i], Collection: k}
		c.Traits, c.Hierarchy = dictionary.TraitsOf(c.Kind), slices.Contains(hierarchies, c.ID)
		k.Concepts = append(k.Concepts, c)
		k.byKey[c.Key], d.concepts[c.ID] = c, c
	}
	for _, c := range k.Concepts {
		c.Prefilter = d.concepts[c.Concept.Prefilter]
	}
	k.RecordID, k.Start, k.End = d.concepts[plain.RecordID], d.concepts[plain.EventStart], d.concepts[plain.EventEnd]
	d.Collections = append(d.Collections, k)
	d.collections[k.ID], d.collections[k.Key] = k, k
}

// Collection returns the collection with that id or key, or nil.
func (d *Dataset) Collection(idOrKey string) *Collection { return d.collections[idOrKey] }

// Concept returns the concept with that id or [Concept.Path], or nil.
func (d *Dataset) Concept(idOrPath string) *Concept {
	if c := d.concepts[idOrPath]; c != nil {
		return c
	}
	collection, key, _ := strings.Cut(idOrPath, ".")
	if k := d.collections[collection]; k != nil {
		return k.byKey[key]
	}
	return nil
}

// IsRoot reports whether the collection's records are the subjects. Nil is not the root.
func (k *Collection) IsRoot() bool { return k != nil && k == k.Dataset.Root }

// DefaultStart returns the concept by which a record starts, or nil: the event date or,
// outside the root, the only date concept, or else the one keyed start or start_date.
func (k *Collection) DefaultStart() *Concept {
	if k.Start != nil || k.IsRoot() {
		return k.Start
	}
	dates := slices.DeleteFunc(slices.Clone(k.Concepts), func(c *Concept) bool { return !c.Is(dictionary.Dates) })
	for _, date := range dates {
		if len(dates) == 1 || date.Key == "start" || date.Key == "start_date" {
			return date
		}
	}
	return nil
}

// DefaultEnd returns the concept by which a record with the default start ends, or nil: the
// end date or else the concept, of the start's kind, that is keyed end, stop, end_date or stop_date.
func (k *Collection) DefaultEnd() *Concept {
	start := k.DefaultStart()
	if k.End != nil || start == nil {
		return k.End
	}
	for _, key := range []string{"end", "stop", "end_date", "stop_date"} {
		if end := k.byKey[key]; end != nil && end.Is(start.Traits.Domain) {
			return end
		}
	}
	return nil
}

// Concept returns the collection's concept with that key, id or path, or nil.
func (k *Collection) Concept(keyOrID string) *Concept {
	if c := k.byKey[keyOrID]; c != nil {
		return c
	}
	if c := k.Dataset.Concept(keyOrID); c != nil && c.Collection == k {
		return c
	}
	return nil
}

// Path is the concept's name in the typed tools: collection.concept.
func (c *Concept) Path() string { return c.Collection.Key + "." + c.Key }

// Is reports whether the concept's values are of one of the domains.
func (c *Concept) Is(domains ...dictionary.Domain) bool {
	return slices.Contains(domains, c.Traits.Domain)
}

// HasValueList reports whether the concept is described by its commonest values.
func (c *Concept) HasValueList() bool {
	return c.Is(dictionary.Strings, dictionary.Booleans, dictionary.NumbersOrStrings)
}

// HasRange reports whether the concept is described by its least and greatest value.
func (c *Concept) HasRange() bool {
	return c.Is(dictionary.Numbers, dictionary.NumbersOrStrings, dictionary.Dates, dictionary.Ages)
}

// IsNumeric reports whether the concept has numbers to bin or average.
func (c *Concept) IsNumeric() bool {
	return c.Is(dictionary.Numbers, dictionary.NumbersOrStrings, dictionary.Ages)
}
