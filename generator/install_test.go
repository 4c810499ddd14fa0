package generator

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/generator/internal/emit"
	"chiron-mcp/internal/dev/testbed"
)

func TestAFailedRunLeavesThePreviousOutputWhole(t *testing.T) {
	testbed.Slow(t)
	dir, scratch := t.TempDir(), t.TempDir()
	write(t, scratch, "tight.yaml", "version: 1\nphi: [one_sex]\n")
	write(t, scratch, "wrong.yaml", "version: 1\nphi: [nothing]\n")
	write(t, scratch, "sqlc", "#!/bin/sh\necho "+sqlcVersion+"\ntest $1 = version\n")
	must(t, os.Chmod(filepath.Join(scratch, "sqlc"), 0o755))
	good := Options{Metadata: testbed.SQLiteMetadata(t, tiny("one")), Config: filepath.Join(scratch, "tight.yaml"), Runtime: ".."}
	must(t, Generate(t.Context(), good, dir))
	before := tree(t, dir)

	rootless := tiny("one")
	rootless.Datasets[0].NoRoot = true
	good.Metadata = testbed.SQLiteMetadata(t, tiny("one", "two"))
	for want, spoil := range map[string]func(*testing.T, *Options){
		"no dataset that can be served": func(t *testing.T, o *Options) { o.Metadata = testbed.SQLiteMetadata(t, rootless) },
		"absent.sqlite3":                func(_ *testing.T, o *Options) { o.Metadata = filepath.Join(scratch, "absent.sqlite3") },
		"the datasets are: one, two":    func(_ *testing.T, o *Options) { o.Datasets = []string{"three"} },
		"line 2":                        func(_ *testing.T, o *Options) { o.Config = filepath.Join(scratch, "wrong.yaml") },
		"pass --config again":           func(_ *testing.T, o *Options) { o.Config = "" },
		"is not a checkout":             func(_ *testing.T, o *Options) { o.Runtime = scratch },
		"sqlc failed":                   func(t *testing.T, _ *Options) { t.Setenv(sqlcVariable, filepath.Join(scratch, "sqlc")) },
		"must name sqlc":                func(t *testing.T, _ *Options) { t.Setenv(sqlcVariable, "go") },
	} {
		t.Run(want, func(t *testing.T) {
			options := good
			spoil(t, &options)
			if err := Generate(t.Context(), options, dir); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v", err)
			}
		})
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Generate(cancelled, good, dir); err == nil {
		t.Error("a cancelled run succeeded")
	}
	if diff := cmp.Diff(before, tree(t, dir)); diff != "" {
		t.Error(diff)
	}
}

func TestInstallUndoesItsMovesIfOneFails(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "gen/changed", "old")
	write(t, dir, "gen/gone", "old")
	// Nothing is found under a link to nowhere, and nothing can be made there.
	link := filepath.Join(dir, "sql")
	must(t, os.Symlink(filepath.Join(dir, "nowhere"), link))
	files := emit.Files{"gen/changed": []byte("new"), "gen/new/file": []byte("new"), "sql/last": []byte("new")}
	if _, err := install(dir, files, map[string]string{"gen/changed": "x", "gen/gone": "x"}); !errors.Is(err, os.ErrExist) {
		t.Errorf("got %v", err)
	}
	must(t, os.Remove(link))
	if diff := cmp.Diff(map[string]string{"gen/changed": "old", "gen/gone": "old"}, tree(t, dir)); diff != "" {
		t.Error(diff)
	}
}

func TestInstallKeepsWhatItDidNotWrite(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "sqlc.yaml", "theirs")
	_, err := install(dir, emit.Files{"sqlc.yaml": []byte("# " + emit.Header)}, nil)
	if err == nil || !strings.Contains(err.Error(), "is in the way") || tree(t, dir)["sqlc.yaml"] != "theirs" {
		t.Errorf("got %v", err)
	}
}
