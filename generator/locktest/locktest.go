// Package locktest is the golden test of a generated tree. chiron-gen writes
// the test that calls it, as gen/gen_test.go.
package locktest

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/lockfile"
)

// Check fails the test unless the tree in dir is as its lock file records it:
// every generated file unchanged, datasets the ones that it describes, and
// their readers able to read a test of every concept.
func Check(t testing.TB, dir string, datasets []kit.Dataset) {
	t.Helper()
	lock, err := lockfile.Read(dir)
	if err != nil {
		t.Fatal(err)
	}
	edits, err := lock.Edits(dir)
	if err != nil {
		t.Fatal(err)
	}
	for _, edit := range edits {
		t.Errorf("%s %s", edit.Path, edit.What)
	}
	compiled := make([]kit.Catalog, len(datasets))
	for i := range datasets {
		compiled[i] = datasets[i].Catalog
		checkReader(t, datasets[i])
	}
	if diff := cmp.Diff(lock.Datasets, compiled); diff != "" {
		t.Errorf("the compiled datasets are not those of %s; regenerate (-lock +compiled):\n%s", lockfile.Path, diff)
	}
}

// checkReader has the reader that the server uses read a test of every concept.
func checkReader(t testing.TB, dataset kit.Dataset) {
	t.Helper()
	sent := kit.Question{Where: kit.Where{}}
	for _, collection := range dataset.Catalog.Collections {
		match := kit.Match{}
		for i, concept := range collection.Concepts {
			// Neighbours differ, so that a test under the wrong key shows.
			test := kit.Test{Missing: new(true), Not: i%2 == 0}
			if concept.Prefilter != "" {
				test.For = concept.ID
			}
			match[concept.Key] = test
		}
		sent.Where[collection.Key] = []kit.Group{{Name: collection.ID, Match: match}}
	}
	sent.WhereOrder = slices.Sorted(maps.Keys(sent.Where)) // as JSON writes a map
	arguments, err := json.Marshal(sent)
	if err != nil {
		t.Fatal(err)
	}
	received, err := dataset.Read(arguments)
	if diff := cmp.Diff(sent, received.Question); err != nil || diff != "" {
		t.Errorf("the types of dataset %s do not fit its catalog: %v (-sent +received):\n%s", dataset.Catalog.ID, err, diff)
	}
}
