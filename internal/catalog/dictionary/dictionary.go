// Package dictionary holds Chiron's data dictionary as plain values, turns it
// into the catalogs that servers are generated from, and compares two of them.
// It does no I/O.
package dictionary

// Dictionary is what the metadata database says about every dataset. Rows refer
// to each other by slug, because restoring a dictionary changes every row id.
type Dictionary struct {
	Datasets []Dataset // by ID
}

// Dataset is one Chiron dataset, unchecked.
type Dataset struct {
	ID             string
	Name           string
	Description    string
	DatabaseName   string
	Root           string // collection id; empty if there is none
	Collections    []Collection
	Categories     []Category
	Relationships  []Relationship
	DefaultColumns []string // concept ids, in order
}

// Collection is one collection, with its concepts, published or not.
type Collection struct {
	ID         string
	Name       string
	Plural     string
	ManyToMany bool
	RecordID   string // concept ids; empty if not set
	EventStart string
	EventEnd   string
	Concepts   []Concept
}

// Concept is one concept.
type Concept struct {
	ID                string
	Name              string
	Description       string // may hold HTML
	Category          string
	Handler           string // its Python path; empty if there is none
	HandlerArgs       []HandlerArg
	Multi             bool
	Published         bool
	PHI               bool
	NoAggregate       bool
	Prefilter         string
	PrefilterRequired bool
}

// HandlerArg is one argument of a concept's handler, as stored.
type HandlerArg struct {
	Name, Type, Value string
}

// Category is a node of a dataset's category tree.
type Category struct {
	ID     string
	Parent string // empty at the top
}

// Relationship links two subcollections by the values of two concepts.
type Relationship struct {
	Primary, Foreign string
}

// Dataset returns the dataset with that id, or nil.
func (d *Dictionary) Dataset(id string) *Dataset {
	for i := range d.Datasets {
		if d.Datasets[i].ID == id {
			return &d.Datasets[i]
		}
	}
	return nil
}
