package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func TestArchiveHoldsExecutablesAndTheManual(t *testing.T) {
	repository := fstest.MapFS{"LICENSE": {}, "README.md": {}, "docs/deploying.md": {}, ".env": {}}
	archive, err := pack("top", fstest.MapFS{"chiron-gen": {Data: []byte("binary")}}, repository)
	if err != nil {
		t.Fatal(err)
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		t.Fatal(err)
	}
	modes, files := map[string]int64{}, tar.NewReader(unzipped)
	for header, err := files.Next(); err == nil; header, err = files.Next() {
		modes[header.Name] = header.Mode
	}
	want := map[string]int64{"top/chiron-gen": 0o755, "top/LICENSE": 0o644, "top/README.md": 0o644, "top/docs/deploying.md": 0o644}
	if diff := cmp.Diff(want, modes); diff != "" {
		t.Error(diff)
	}
}

func TestBadNamesAreRefused(t *testing.T) {
	for bad, err := range map[string]error{
		"../v1": run("../v1", t.TempDir(), []string{"linux/amd64"}),
		"linux": run("v1", t.TempDir(), []string{"linux"}),
	} {
		if err == nil || !strings.Contains(err.Error(), bad) {
			t.Errorf("%s: got %v", bad, err)
		}
	}
}
