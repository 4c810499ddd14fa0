// Package locktest is the golden test of a generated tree. chiron-gen writes
// the test that calls it, as gen/gen_test.go.
package locktest

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/lockfile"
)

// Check fails the test unless the tree in dir is as its lock file records it:
// every generated file unchanged, and datasets the ones that it describes.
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
	}
	if diff := cmp.Diff(lock.Datasets, compiled); diff != "" {
		t.Errorf("the compiled datasets are not those of %s; regenerate (-lock +compiled):\n%s", lockfile.Path, diff)
	}
}
