package released_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
)

const (
	// storedTree was generated from [tiny] and storedConfig. It has no go.sum.
	storedTree   = "testdata/tree"
	storedConfig = "testdata/chiron-gen.yaml"
)

// tiny has one concept for each type and adapter that generated code takes from kit.
func tiny() synthetic.Deployment {
	return synthetic.Deployment{
		SchemaPrefix: "site",
		Users:        []synthetic.User{{Name: "ann", Grants: []synthetic.Grant{{Dataset: "tiny", Level: "deid", Groups: []string{"all"}}}}},
		Datasets: []synthetic.Dataset{{
			ID: "tiny",
			Collections: []synthetic.Collection{
				{ID: "subject", Concepts: []synthetic.Concept{
					{ID: "sex", Handler: synthetic.Category},
					{ID: "smoker", Handler: synthetic.Boolean},
					{ID: "nickname", Handler: synthetic.Text},
					{ID: "ssn", Handler: synthetic.Text},
				}},
				{ID: "lab", EventStart: "day", Concepts: []synthetic.Concept{
					{ID: "test", Handler: synthetic.Category},
					{ID: "day", Handler: synthetic.Date, PHI: true},
					{ID: "value", Handler: synthetic.Float, Prefilter: "test"},
					{ID: "result", Handler: synthetic.FloatWithCategories, Multi: true, Prefilter: "test", PrefilterOptional: true},
				}},
				{ID: "study", ManyToMany: true, Concepts: []synthetic.Concept{
					{ID: "cost", Handler: "site.handlers.CostHandler", StoredAs: synthetic.Float},
				}},
			},
			Groups: []synthetic.Group{{Name: "all", AllSubjects: true, Collections: []string{"subject", "lab", "study"},
				Concepts: []string{"sex", "smoker", "nickname", "ssn", "test", "day", "value", "result", "cost"}}},
			Subjects: synthetic.List(
				synthetic.Subject{Values: synthetic.Record{"sex": "F", "smoker": true, "nickname": "Bee", "ssn": "1"}, Records: synthetic.Records{
					"lab":   {{"test": "HbA1c", "day": "2020-03-04", "value": 7.5, "result": []any{7.5, "hemolyzed"}}, {"test": "LDL", "day": "2020-03-09", "value": 130.0}},
					"study": {{synthetic.IDKey: "s", "cost": 12.5}},
				}},
				synthetic.Subject{Values: synthetic.Record{"sex": "F", "smoker": false}, Records: synthetic.Records{
					"lab": {{"test": "HbA1c", "day": "2018-05-06", "value": 5.25}},
				}},
				synthetic.Subject{Values: synthetic.Record{"sex": "M"}},
			),
		}},
	}
}

var recordTree sync.Once

// releasedTree returns a copy of the module that the release generated, as its
// owner has it after updating their checkout of the runtime.
func releasedTree(t *testing.T) string {
	t.Helper()
	if recording() {
		recordTree.Do(func() {
			dir := t.TempDir()
			run(t, generator(t, "generate", "--metadata", testbed.SQLiteMetadata(t, tiny()), "--out", dir,
				"--config", storedConfig, "--dataset", "tiny", "--runtime", *release), 0)
			run(t, goIn(t, dir, "mod", "edit", "-replace=chiron-mcp=../chiron-mcp"), 0)
			must(t, os.Remove(filepath.Join(dir, "go.sum")))
			must(t, os.RemoveAll(storedTree))
			must(t, os.CopyFS(storedTree, os.DirFS(dir)))
		})
	}
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS(storedTree)))
	write(t, filepath.Join(dir, "go.sum"), read(t, filepath.Join(checkout(t), "go.sum")))
	run(t, goIn(t, dir, "mod", "edit", "-replace=chiron-mcp="+checkout(t)), 0)
	return dir
}

func generator(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	return command(t, nil, "chiron-gen", args...)
}

func goIn(t *testing.T, dir string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir, cmd.Env = dir, cleanEnviron("CGO_ENABLED=0", "GOWORK=off")
	return cmd
}

func TestTheLockFileAndConfigurationStillMatch(t *testing.T) {
	t.Parallel()
	tree, site := releasedTree(t), testbed.Install(t, tiny())
	check := []string{"check", "--metadata", site.Metadata, "--out", tree, "--warehouse", site.Warehouse}
	run(t, generator(t, append(check, "--config", storedConfig, "--dataset", "tiny", "--schema-prefix", "site")...), 0)
	// Without those flags, the lock file and the environment give the same.
	for _, variable := range []string{"CHIRON_MCP_SCHEMA_PREFIX", "CHIRON_POSTGRES_SCHEMA_NAME_PREPEND"} {
		stdout, _ := run(t, command(t, cleanEnviron(variable+"=site"), "chiron-gen", "indexes", "--metadata", site.Metadata), 0)
		wantIn(t, stdout, "site_tiny")
		run(t, command(t, cleanEnviron(variable+"=site"), "chiron-gen", check...), 0)
	}
	run(t, generator(t, "diff", storedTree, tree), 0)

	// The checks above would pass as well if nothing were compared.
	changed := tiny()
	changed.Datasets[0].Concept("sex").PHI = true
	drifted := []string{"check", "--metadata", testbed.SQLiteMetadata(t, changed), "--out", tree, "--fail-on", "security", "--format"}
	for _, format := range []string{"text", "markdown", "github"} {
		stdout, _ := run(t, generator(t, append(drifted, format)...), 1)
		wantIn(t, stdout, "sex")
	}
	drift, _ := run(t, generator(t, append(drifted, "json")...), 1)
	mistakes, _ := run(t, generator(t, "lint", "--metadata", site.Metadata, "--format", "json"), 1)
	facts{"check": shape(t, drift), "lint": shape(t, mistakes)}.keep(t, "chiron-gen")
}

func TestGeneratedCodeRunsOnTodaysRuntime(t *testing.T) {
	testbed.Slow(t)
	t.Parallel()
	tree := releasedTree(t)
	// -mod=mod adds what the runtime has come to require, as `go mod tidy` would.
	run(t, goIn(t, tree, "build", "-mod=mod", "-buildvcs=false", "-ldflags=-s -w", "-o", "server", "."), 0)
	run(t, goIn(t, tree, "test", "-mod=mod", "-vet=off", "./gen"), 0)
	askTiny(t, filepath.Join(tree, "server"))
}

func TestAGeneratedTreeCanBeGeneratedAgain(t *testing.T) {
	testbed.Slow(t)
	t.Parallel()
	tree, metadata := releasedTree(t), testbed.SQLiteMetadata(t, tiny())
	generate := []string{"generate", "--metadata", metadata, "--out", tree, "--runtime", checkout(t), "--dataset", "tiny"}
	_, stderr := run(t, generator(t, generate...), 2)
	wantIn(t, stderr, "--config") // the lock file remembers that there was one
	generate = append(generate, "--config", storedConfig)
	_, stderr = run(t, command(t, cleanEnviron("CHIRON_GEN_SQLC="+filepath.Join(tree, "absent")), "chiron-gen", generate...), 2)
	wantIn(t, stderr, "CHIRON_GEN_SQLC")

	run(t, generator(t, generate...), 0)
	run(t, generator(t, "diff", storedTree, tree), 0)
	run(t, goIn(t, tree, "build", "-buildvcs=false", "-ldflags=-s -w", "-o", "server", "."), 0)
	askTiny(t, filepath.Join(tree, "server"))
}

func TestAServerBuildsFromTheConfiguration(t *testing.T) {
	testbed.Slow(t)
	t.Parallel()
	server := filepath.Join(t.TempDir(), "server")
	run(t, generator(t, "build", "--metadata", testbed.SQLiteMetadata(t, tiny()), "--config", storedConfig, "--runtime", checkout(t), "-o", server), 0)
	askTiny(t, server)
}

// askTiny checks the answers of a server that was generated from [tiny] and storedConfig.
func askTiny(t *testing.T, program string) {
	t.Helper()
	server := exec.CommandContext(t.Context(), program)
	server.Env = testbed.Install(t, tiny()).Environ("ann")
	client := overStdio(t, server)
	for _, c := range []struct{ tool, arguments, want string }{
		{"tiny_count", `{}`, `"subject_count":3`},
		{"tiny_count", `{"where": {"subject": [{"match": {"sex": {"in": ["F"]}, "smoker": {"is": false}}}]}}`, `"subject_count":1`},
		{"tiny_count", `{"where": {"lab": [{"match": {"value": {"for": "HbA1c", "gt": 5}}, "when": {"from": "2018"}}]}}`, `"subject_count":2`},
		{"tiny_count", `{"where": {"lab": [{"match": {"result": {"in": ["hemolyzed"]}, "day": {"to": "2020"}}}]}}`, `"subject_count":1`},
		{"tiny_count", `{"where": {"lab": [{"name": "a"}, {"when": {"relative_to": "a", "from_days": 1, "to_days": 5}}]}}`, `"subject_count":1`},
		{"tiny_count", `{"where": {"study": [{"match": {"cost": {"gte": 10}}, "count": {"max": 0}}]}}`, `"subject_count":2`},
		{"tiny_count", `{"by": ["subject.sex"], "stats": {"concept": "lab.value", "for": "HbA1c"}}`, `"mean":6.375`},
		{"tiny_filter", `{"where": {"subject": [{"match": {"sex": {"in": ["M"]}}}]}}`, `"categories":["M"]`},
		{"tiny_describe", `{"collection": "subject", "concept": "sex"}`, `"subject_count":2`},
		{"tiny_describe", `{"collection": "lab", "concept": "result", "for": "HbA1c"}`, `"value":"hemolyzed"`},
		{"tiny_describe", `{"collection": "lab", "concept": "value", "for": "HbA1c"}`, `"max":7.5`},
		{"tiny_describe", `{"collection": "study", "concept": "cost"}`, `"min":12.5`},
	} {
		wantIn(t, client.call(c.tool, c.arguments), c.want)
	}
	// The configuration makes one PHI, and omits the other.
	for _, concept := range []string{"nickname", "ssn"} {
		result, text := client.try("tiny_count", `{"by": ["subject.`+concept+`"]}`)
		if !result.IsError || !strings.Contains(text, concept) {
			t.Errorf("%s is not refused by name: %s", concept, text)
		}
	}
}
