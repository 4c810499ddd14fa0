package testbed

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// Tests of golden files have Golden in their name, so that `make golden` finds them.

var update = flag.Bool("update", false, "rewrite the golden files")

// UpdatingGolden reports whether the tests run with -update.
func UpdatingGolden() bool { return *update }

// CheckGolden fails the test if the file is missing or does not hold got.
func CheckGolden(t testing.TB, path string, got []byte) {
	t.Helper()
	if *update {
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, got, 0o644); err != nil {
			t.Fatal(err)
		}
		return
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Errorf("%v; run `make golden` to write it", err)
		return
	}
	if diff := cmp.Diff(strings.Split(string(want), "\n"), strings.Split(string(got), "\n")); diff != "" {
		t.Errorf("%s is out of date; if the change is meant, run `make golden` (-want +got):\n%s", path, diff)
	}
}
