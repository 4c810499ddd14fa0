// Package locktest is the golden test of a generated tree. chiron-gen writes
// the test that calls it, as gen/gen_test.go.
package locktest

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/lockfile"
)

// Check fails the test unless the tree in dir is as its lock file records it:
// every generated file unchanged, datasets the ones that it describes, and
// their Go types able to hold a test of every concept.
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
		checkTypes(t, datasets[i])
	}
	if diff := cmp.Diff(lock.Datasets, compiled); diff != "" {
		t.Errorf("the compiled datasets are not those of %s; regenerate (-lock +compiled):\n%s", lockfile.Path, diff)
	}
}

func checkTypes(t testing.TB, dataset kit.Dataset) {
	t.Helper()
	sent := kit.AnyWhere{}
	for _, collection := range dataset.Catalog.Collections {
		var group kit.AnyGroup
		group.Match = map[string]kit.Test{}
		for _, concept := range collection.Concepts {
			test := kit.Test{Presence: kit.Presence{Missing: new(true)}}
			if concept.Prefilter != "" {
				test.For = &concept.ID
			}
			group.Match[concept.Key] = test
		}
		sent[collection.Key] = []kit.AnyGroup{group}
	}
	arguments, err := json.Marshal(kit.FilterArgs[kit.AnyWhere]{Where: sent})
	if err != nil {
		t.Fatal(err)
	}
	received, err := dataset.Decode(arguments)
	if diff := cmp.Diff(sent, received.Where); err != nil || diff != "" {
		t.Errorf("the types of dataset %s do not fit its catalog: %v (-sent +received):\n%s", dataset.Catalog.ID, err, diff)
	}
}
