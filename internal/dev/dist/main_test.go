package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func TestArchiveHoldsExecutablesAndTheManual(t *testing.T) {
	repository := fstest.MapFS{"LICENSE": {}, "README.md": {}, ".env": {}, ".env.example": {},
		"docs/deploying.md": {Data: []byte("[a](../.env.example), [b](../README.md#try), [c](https://example.org), [d](#here)")}}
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
	want := map[string]int64{"top/chiron-gen": 0o755, "top/LICENSE": 0o644, "top/README.md": 0o644, "top/docs/deploying.md": 0o644, "top/.env.example": 0o644}
	if diff := cmp.Diff(want, modes); diff != "" {
		t.Error(diff)
	}
}

func TestTheManualHasNoDeadLink(t *testing.T) {
	names, err := manualFiles(os.DirFS("../../.."))
	if err != nil || !slices.Contains(names, "deploy/Dockerfile") {
		t.Errorf("got %v, %v", names, err)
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
