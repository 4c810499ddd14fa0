package enginetest

import (
	"testing"
	"time"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/chiron/metadata"
)

// Today is the date that a view takes it to be.
var Today = time.Date(2021, time.January, 2, 0, 0, 0, 0, time.UTC)

// View returns a dataset as a user of the policy's ceiling sees it. If admitting
// names root booleans, the user sees only the subjects that have one of them.
func View(t testing.TB, dataset *catalog.Dataset, policy access.Policy, admitting ...string) *access.View {
	t.Helper()
	policy.Now = func() time.Time { return Today }
	root := dictionary.Collection{ID: dataset.Root.ID}
	everything := metadata.Group{AllSubjects: admitting == nil}
	for _, collection := range dataset.Collections {
		for _, concept := range collection.Concepts {
			everything.Concepts, everything.Categories = append(everything.Concepts, concept.ID), append(everything.Categories, concept.TopCategory)
		}
	}
	grant := &metadata.Grant{Level: access.PHI.String(), Workspace: true, Groups: []metadata.Group{everything}}
	for _, id := range admitting {
		root.Concepts = append(root.Concepts, dictionary.Concept{ID: id, Published: true, Handler: "chiron.BooleanHandler"})
		grant.Groups = append(grant.Groups, metadata.Group{SubjectConcept: id})
	}
	identity, err := policy.Identify(&metadata.State{
		Dictionary: &dictionary.Dictionary{Datasets: []dictionary.Dataset{{ID: dataset.ID, Collections: []dictionary.Collection{root}}}},
		Datasets:   []metadata.Dataset{{ID: dataset.ID, UsesGroups: true}},
		User:       &metadata.User{Active: true, Grants: map[string]*metadata.Grant{dataset.ID: grant}},
	}, "user", dataset.ID)
	if err != nil {
		t.Fatal(err)
	}
	return identity.View(dataset)
}
