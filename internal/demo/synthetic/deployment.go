// Package synthetic describes a Chiron deployment as Go values, and writes its
// two databases as Chiron lays them out.
//
//	d := synthetic.Deployment{
//		Datasets: []synthetic.Dataset{{
//			ID: "tiny",
//			Collections: []synthetic.Collection{
//				{ID: "subject", Concepts: []synthetic.Concept{{ID: "sex", Handler: synthetic.Category}}},
//				{ID: "lab", Concepts: []synthetic.Concept{{ID: "value", Handler: synthetic.Float, Multi: true}}},
//			},
//			Subjects: synthetic.List(synthetic.Subject{
//				Values:  synthetic.Record{"sex": "F"},
//				Records: synthetic.Records{"lab": {{"value": []float64{1, 1, math.NaN()}}}},
//			}),
//		}},
//		Users: []synthetic.User{{Name: "ann", Grants: []synthetic.Grant{{Dataset: "tiny", Level: "deid"}}}},
//	}
//	err := d.WriteMetadata(ctx, "metadata.sqlite3")
//	err = d.WriteWarehouse(ctx, url)
//
// Things refer to each other by slug or name, and zero values give the common
// case. It shares no code with what reads these databases, so that tests of
// those readers check them against a second opinion.
package synthetic

import (
	"cmp"
	"iter"
	"strings"
	"time"
)

// Deployment is one Chiron site.
type Deployment struct {
	Datasets     []Dataset
	Users        []User
	SchemaPrefix string
	// Shuffle, unless 0, seeds other row ids, as restoring a dictionary does.
	Shuffle uint64
}

// Dataset is a dictionary and its data.
type Dataset struct {
	ID          string
	Name        string // default: ID
	Description string
	Schema      string // database_name; default: ID in lower case
	Unlisted    bool
	NoRoot      bool // the metadata names no root collection
	NeverLoaded bool // the warehouse has no schema for it

	Collections    []Collection // the root first
	Categories     []CategoryNode
	Relationships  []Relationship
	DefaultColumns []string
	Groups         []Group
	Reports        []Report   // numbered from 1, across datasets
	Sources        []ETLInput // in order of execution
	Loads          []Load     // oldest first

	// Subjects may be nil, and may be ranged over more than once.
	Subjects iter.Seq[Subject]
	// Unlinked holds many-to-many records that no subject has.
	Unlinked Records
}

// Collection is a kind of record. Its event fields are dates, or ages where a
// site keeps events by age.
type Collection struct {
	ID         string
	Name       string // default: ID
	Plural     string
	ManyToMany bool
	RecordID   string // this and the next three are concept ids
	EventName  string
	EventStart string
	EventEnd   string
	Concepts   []Concept
}

// Concept is one variable.
type Concept struct {
	ID          string
	Name        string // default: ID
	Description string
	Category    string
	Handler     Handler // one of Chiron's, or the Python path of a site's own
	// StoredAs names the built-in handler whose columns a site's own writes. Default: [Text].
	StoredAs Handler
	Args     []Arg
	// Terms, by code, makes an [Ontology] concept be stored with its hierarchy, not as text.
	Terms map[string]Term

	Multi       bool
	Unpublished bool
	PHI         bool
	NoAggregate bool

	Prefilter         string
	PrefilterOptional bool

	Source            string
	DependsOnConcepts []string
	DependsOnSources  []string
}

// Arg is an argument of a concept's handler, as stored.
type Arg struct{ Name, Type, Value string }

// Term is a node of an ontology.
type Term struct{ Label, Parent string }

// CategoryNode is a node of the tree that concepts are filed under.
type CategoryNode struct {
	ID     string
	Name   string // default: ID
	Parent string
}

// Relationship links two subcollections by the values of two concepts.
type Relationship struct{ Primary, Foreign string }

// Group is a permission group.
type Group struct {
	Name           string
	AllSubjects    bool
	SubjectConcept string
	Concepts       []string
	Categories     []string
	Collections    []string
}

// User is a Django user.
type User struct {
	Name      string
	Inactive  bool
	Staff     bool
	Superuser bool
	Grants    []Grant
}

// Grant is a user's access to a dataset.
type Grant struct {
	Dataset     string
	Level       string
	Groups      []string
	NoWorkspace bool
	NoDetails   bool
}

// Report is saved content. Users are named, and need a grant on the dataset.
type Report struct {
	Name        string
	Description string
	Type        string // default: "table"
	Creator     string
	Public      bool
	SharedWith  []string
	Definition  string // JSON
}

// ETLInput is what Chiron calls a source: an input of the ETL.
type ETLInput struct {
	Name       string
	Collection string
	Excluded   bool
	DependsOn  []string
}

// Load is a run of the ETL.
type Load struct {
	Start       time.Time
	End         time.Time // zero if it is running or has crashed
	Staging     bool
	Abbreviated bool
	Comment     string
	Sources     []string // those begun
}

// Schema names a dataset's schema in the warehouse.
func (d Deployment) Schema(dataset Dataset) string {
	if d.SchemaPrefix == "" {
		return dataset.databaseName()
	}
	return d.SchemaPrefix + "_" + dataset.databaseName()
}

func (d Dataset) databaseName() string { return cmp.Or(d.Schema, strings.ToLower(d.ID)) }

// Collection returns the collection with that id, to read or change, or nil.
func (d Dataset) Collection(id string) *Collection {
	for i := range d.Collections {
		if d.Collections[i].ID == id {
			return &d.Collections[i]
		}
	}
	return nil
}

// Concept returns the concept with that id, to read or change, or nil.
func (d Dataset) Concept(id string) *Concept {
	for _, collection := range d.Collections {
		for i := range collection.Concepts {
			if collection.Concepts[i].ID == id {
				return &collection.Concepts[i]
			}
		}
	}
	return nil
}
