// Package demo is a synthetic Chiron deployment: one dataset, "demo", of an
// imaginary clinic with two sites. Every person and value in it is made up, and
// the same number of subjects always gives the same data.
package demo

import (
	"time"

	"chiron-mcp/internal/demo/synthetic"
)

const (
	// ID is the dataset's id, and the name of its schema.
	ID = "demo"
	// DefaultSubjects is the usual size of the dataset.
	DefaultSubjects = 300
	// DefaultUser sees every subject, de-identified.
	DefaultUser = "demouser"
)

// ConceptID returns the permanent id of a collection's concept.
func ConceptID(collection, key string) string { return ID + "__" + collection + "__" + key }

// Deployment returns a new description of the demo, which the caller may change.
// A larger one begins with the subjects of a smaller.
func Deployment(subjects int) synthetic.Deployment {
	dataset := synthetic.Dataset{
		ID: ID, Name: "Demo clinic", Description: "Synthetic visits, diagnoses, labs and prescriptions from a clinic with two sites.",
		Collections: collections(), Categories: categories(), Reports: reports(), Subjects: generate(subjects),
		Relationships:  []synthetic.Relationship{{Primary: ConceptID("encounter", "id"), Foreign: ConceptID("procedure", "encounter_id")}},
		DefaultColumns: []string{ConceptID("subject", "id"), ConceptID("subject", "gender"), ConceptID("condition", "description")},
		Groups:         groups(),
	}
	addETL(&dataset)
	return synthetic.Deployment{Datasets: []synthetic.Dataset{dataset}, Users: users()}
}

func groups() []synthetic.Group {
	group := func(name, site string, labs bool) synthetic.Group {
		g := synthetic.Group{
			Name: name, AllSubjects: site == "",
			Categories:  []string{"demographics", "clinical", "research"},
			Collections: []string{"condition", "encounter", "medication", "procedure", "note", "study"},
			Concepts:    []string{ConceptID("subject", "enrollment_year")},
		}
		if site != "" {
			g.SubjectConcept = ConceptID("subject", site)
		}
		if labs {
			g.Categories, g.Collections = append(g.Categories, "labs"), append(g.Collections, "lab")
		}
		return g
	}
	return []synthetic.Group{
		group("all", "", true), group("site_a", "site_a", true), group("site_b", "site_b", true), group("no_labs", "", false),
	}
}

func users() []synthetic.User {
	grant := func(level string, groups ...string) []synthetic.Grant {
		return []synthetic.Grant{{Dataset: ID, Level: level, Groups: groups}}
	}
	noWorkspace, noDetails := grant("deid", "all"), grant("deid", "all")
	noWorkspace[0].NoWorkspace, noDetails[0].NoDetails = true, true
	return []synthetic.User{
		{Name: "admin", Staff: true, Grants: grant("phi", "all")},
		{Name: DefaultUser, Grants: grant("deid", "all")},
		{Name: "agguser", Grants: grant("agg", "all")},
		{Name: "sitea", Grants: grant("deid", "site_a")},
		{Name: "nolabs", Grants: grant("deid", "no_labs")},
		{Name: "nogroup", Grants: grant("deid")},
		{Name: "noworkspace", Grants: noWorkspace},
		{Name: "nodetails", Grants: noDetails},
		{Name: "retired", Inactive: true, Grants: grant("deid", "all")},
		{Name: "root", Staff: true, Superuser: true, Grants: grant("phi", "all")},
		{Name: "stranger"},
	}
}

// addETL gives each collection a source, and logs a load that crashed and then one that completed.
func addETL(dataset *synthetic.Dataset) {
	var names []string
	for _, collection := range dataset.Collections {
		source := synthetic.ETLInput{Name: ID + "_" + collection.ID, Collection: collection.ID}
		if len(names) > 0 {
			source.DependsOn = []string{names[0]}
		}
		for i := range collection.Concepts {
			collection.Concepts[i].Source = source.Name
		}
		dataset.Sources, names = append(dataset.Sources, source), append(names, source.Name)
	}
	dataset.Loads = []synthetic.Load{
		{Start: loadDay.Add(time.Hour), Sources: names[:2]},
		{Start: loadDay.Add(2 * time.Hour), End: loadDay.Add(2*time.Hour + 95*time.Second), Sources: names, Comment: "Loaded every source."},
	}
}
