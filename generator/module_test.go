package generator

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/version"
)

// The steps follow one module through its life, since each costs a run of sqlc.
func TestAModuleStandsAloneAndStaysItsOwners(t *testing.T) {
	testbed.Slow(t)
	dir := filepath.Join(t.TempDir(), "their server")
	was := version.Version
	version.Version = "v1.2.3"
	defer func() { version.Version = was }()
	before := tiny("kept", "gone")
	root := &before.Datasets[0].Collections[0]
	root.Concepts = append(root.Concepts, synthetic.Concept{ID: "dropped", Handler: synthetic.Category})
	must(t, Generate(t.Context(), Options{Metadata: testbed.SQLiteMetadata(t, before)}, dir))
	first := tree(t, dir)
	for path := range first {
		needless := strings.Contains(path, "_test.go") || strings.Contains(path, "/testdata/") || strings.Contains(path, "/emit/")
		if strings.HasPrefix(path, "runtime/") && needless {
			t.Errorf("the server does not need %s", path)
		}
		if strings.HasPrefix(path, "runtime/") && strings.HasSuffix(path, ".go") && !strings.HasPrefix(first[path], "// Code generated ") {
			t.Errorf("%s is not marked as generated", path)
		}
	}

	unlinked := regexp.MustCompile(`anthropic|openai|chromedp|embedded-postgres|jennifer`)
	for _, path := range []string{"go.mod", "go.sum", "runtime/go.mod"} {
		if found := unlinked.FindString(first[path]); found != "" {
			t.Errorf("%s names %s, which a server does not link", path, found)
		}
	}
	if !strings.Contains(first[".gitignore"], "/bin/") {
		t.Errorf(".gitignore holds %q", first[".gitignore"])
	}

	edits := map[string]string{
		"main.go":           strings.Replace(first["main.go"], "chiron-server/", "example.org/cohorts/", 1) + "\n// Ours.\n",
		"go.mod":            strings.Replace(first["go.mod"], "module chiron-server", "// Ours.\nmodule example.org/cohorts", 1),
		".gitignore":        "ours\n",
		"sql/gone/notes.md": "Ours.",
	}
	for path, content := range edits {
		write(t, dir, path, content)
	}
	must(t, Generate(t.Context(), Options{Metadata: testbed.SQLiteMetadata(t, tiny("kept"))}, dir))
	second := tree(t, dir)
	for path, content := range edits {
		if diff := cmp.Diff(content, second[path]); diff != "" {
			t.Errorf("%s lost its edits:\n%s", path, diff)
		}
	}
	if _, err := os.Stat(filepath.Join(dir, "gen/gone")); err == nil || second["sql/gone/queries.sql"] != "" {
		t.Error("the files of a dataset that is gone are still there")
	}

	if output, err := goIn(t, dir, "test", "./gen"); err != nil {
		t.Error(output)
	}
	if output, err := goIn(t, dir, "run", "-buildvcs=false", ".", "version"); err != nil || !strings.Contains(output, "v1.2.3") {
		t.Errorf("the server's version: %s", output)
	}

	write(t, dir, "report/report.go", `package report
		import "example.org/cohorts/gen/kept"
		var _ = []any{kept.SubjectKeptSex, kept.SubjectMatch{KeptSex: nil}, kept.SubjectDropped, kept.SubjectMatch{Dropped: nil}}`)
	output, _ := goIn(t, dir, "build", "./report")
	if !strings.Contains(first["gen/kept/client.go"], "SubjectDropped") || strings.Count(output, "Dropped") != 2 || strings.Contains(output, "KeptSex") {
		t.Errorf("a program must stop compiling where, and only where, it uses a concept that is gone:\n%s", output)
	}

	write(t, dir, "gen/kept/count.json", "{}")
	if output, err := goIn(t, dir, "test", "./gen"); err == nil || !strings.Contains(output, "gen/kept/count.json was edited") {
		t.Errorf("the module's test missed an edit:\n%s", output)
	}

	write(t, dir, "format1/types.go", `package format1; import "chiron-mcp/generator/kit"; type Where struct{ Subject []kit.RootGroup[int] }`)
	if output, _ := goIn(t, dir, "build", "./format1"); !strings.Contains(output, "regenerate") {
		t.Errorf("code of format 1:\n%s", output)
	}
	const guarded = "runtime/generator/kit/dataset.go"
	for _, other := range []int{kit.Format - 1, kit.Format + 1} {
		write(t, dir, guarded, strings.Replace(second[guarded], fmt.Sprint("Format = ", kit.Format), fmt.Sprint("Format = ", other), 1))
		if output, err := goIn(t, dir, "build", "./gen"); err == nil || !strings.Contains(output, "regenerate") {
			t.Errorf("against a runtime of format %d:\n%s", other, output)
		}
	}
}

func TestGoModIsRaisedButNeverLowered(t *testing.T) {
	dir, checkout := t.TempDir(), t.TempDir()
	write(t, checkout, "go.mod", "module chiron-mcp\ngo 1.26.0\nrequire (\na.org/old v1.2.0\na.org/newer v1.2.0\na.org/absent v1.0.0\n)\n")
	write(t, dir, "go.mod", "module theirs\ngo 1.21\nrequire (\na.org/old v1.1.0\na.org/newer v1.10.0\n)\nreplace a.org/old => ../fork\n")
	target, err := openModule(dir, checkout)
	must(t, err)
	merged, err := target.mergeGoMod()
	must(t, err)
	for _, line := range []string{"go 1.26.0", "old v1.2.0", "newer v1.10.0", "absent v1.0.0", "old => ../fork", "chiron-mcp => " + checkout} {
		if !strings.Contains(string(merged), line) {
			t.Errorf("no %q in:\n%s", line, merged)
		}
	}
}
