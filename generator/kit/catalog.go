package kit

// Catalog is a dataset's dictionary as plain values. It holds slugs, never row
// ids, so that the same dictionary gives the same catalog from any database.
type Catalog struct {
	ID          string    `json:"id"`
	Name        string    `json:"name"`
	Description string    `json:"description,omitempty"`
	Schema      string    `json:"schema"` // without the site's prefix
	Tools       ToolNames `json:"tools"`
	// Collections holds the root first, then the rest by id.
	Collections    []Collection   `json:"collections"`
	Relationships  []Relationship `json:"relationships,omitempty"`
	DefaultColumns []string       `json:"default_columns,omitempty"`
	// Overrides is the configuration that shaped this catalog. The server
	// applies it to the live dictionary before it looks for drift.
	Overrides Overrides `json:"overrides,omitzero"`
}

// ToolNames are the names under which a dataset's typed tools are registered.
type ToolNames struct {
	Describe string `json:"describe"`
	Filter   string `json:"filter"`
	Count    string `json:"count"`
}

// Collection is one table of records. Its fields name concepts by id.
type Collection struct {
	ID         string `json:"id"`
	Key        string `json:"key"`
	Name       string `json:"name"`
	Plural     string `json:"plural,omitempty"`
	ManyToMany bool   `json:"many_to_many,omitempty"`
	RecordID   string `json:"record_id,omitempty"`
	EventStart string `json:"event_start,omitempty"`
	EventEnd   string `json:"event_end,omitempty"`
	// Concepts holds the published concepts, by id.
	Concepts []Concept `json:"concepts"`
}

// Concept is one published field of a collection.
type Concept struct {
	ID          string `json:"id"`
	Key         string `json:"key"`
	Name        string `json:"name"`
	Description string `json:"description,omitempty"` // plain text
	Kind        Kind   `json:"kind"`
	// SiteHandler marks a handler that is not Chiron's own. Nothing says how to
	// de-identify its values, so with PHI it is closed below the level phi.
	SiteHandler bool `json:"site_handler,omitempty"`
	Multi       bool `json:"multi,omitempty"`
	PHI         bool `json:"phi,omitempty"`
	NoAggregate bool `json:"no_aggregate,omitempty"`
	// Unflagged says that it is PHI only because it looks like an identifier.
	Unflagged bool `json:"unflagged,omitempty"`
	// TopCategory is the top-level ancestor of Category: groups permit by it.
	Category          string `json:"category,omitempty"`
	TopCategory       string `json:"top_category,omitempty"`
	Prefilter         string `json:"prefilter,omitempty"`
	PrefilterRequired bool   `json:"prefilter_required,omitempty"`
	NumberIsYear      bool   `json:"number_is_year,omitempty"`
	PrependCode       bool   `json:"prepend_code,omitempty"`
}

// Relationship links two subcollections by equal values of two concepts.
type Relationship struct {
	Primary string `json:"primary"`
	Foreign string `json:"foreign"`
}

// Overrides is what a deployment's configuration adds to its dictionary.
// Concepts go by id.
type Overrides struct {
	// EventAges says that event fields are ages in days, not dates.
	EventAges bool `json:"event_ages,omitempty"`
	// Kinds gives the kind of concepts that have a site's own handler.
	Kinds map[string]Kind `json:"kinds,omitempty"`
	PHI   []string        `json:"phi,omitempty"`
	Omit  []string        `json:"omit,omitempty"`
	// NotIdentifiers lists the concepts that only look like identifiers, and so are not made PHI.
	NotIdentifiers []string `json:"not_identifiers,omitempty"`
	// Synonyms help searches to find concepts and values.
	Synonyms map[string]Synonyms `json:"synonyms,omitempty"`
}

// Synonyms are other words for a concept, and for some of its values.
type Synonyms struct {
	Names  []string            `json:"names,omitempty"`
	Values map[string][]string `json:"values,omitempty"`
}

// Kind says how a concept is stored and tested.
type Kind string

// The kinds of concept.
const (
	Category              Kind = "category"
	Text                  Kind = "text"
	Hyperlink             Kind = "hyperlink"
	CustomSort            Kind = "custom_sort"
	Ontology              Kind = "ontology"
	Boolean               Kind = "boolean"
	Integer               Kind = "integer"
	Float                 Kind = "float"
	IntegerWithCategories Kind = "integer_with_categories"
	FloatWithCategories   Kind = "float_with_categories"
	CurrentAge            Kind = "current_age"
	Date                  Kind = "date"
	Age                   Kind = "age"
)
