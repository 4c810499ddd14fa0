package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/version"
)

func TestMain(m *testing.M) { testbed.Main(m) }

// repository is a generated tree: the demo's.
const repository = "../.."

// expect runs chiron-gen, checks its status and that its output has each of
// want, and returns its standard output.
func expect(t *testing.T, status int, args []string, want ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	got := run(t.Context(), args, &stdout, &stderr)
	output := stdout.String() + stderr.String()
	if got != status {
		t.Errorf("%q exited with %d, want %d:\n%s", args, got, status, output)
	}
	for _, text := range want {
		if !strings.Contains(output, text) {
			t.Errorf("%q printed no %q:\n%s", args, text, output)
		}
	}
	if strings.Contains(output, "hunter2") {
		t.Errorf("%q printed a password:\n%s", args, output)
	}
	return stdout.String()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFile(t *testing.T, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	must(t, os.WriteFile(path, []byte(content), 0o644))
	return path
}

func demoMetadata(t *testing.T, change func(*synthetic.Deployment)) string {
	deployment := demo.Deployment(demo.DefaultSubjects)
	change(&deployment)
	return testbed.SQLiteMetadata(t, deployment)
}

func TestMisuseSaysWhatIsWrong(t *testing.T) {
	const url = "postgresql://ann:hunter2@/chiron?host=/nowhere"
	for want, args := range map[string][]string{
		"Commands:":                    nil,
		`no command "make"`:            {"make"},
		"--out is required":            {"generate", "--metadata", "m"},
		"-o is required":               {"build", "--metadata", "m"},
		"-o starts with ~":             {"build", "--metadata", "m", "-o=~/server"},
		"not both":                     {"check", "--metadata", "m", "--out", ".", "--server", "s"},
		"holds no record":              {"check", "--metadata", "m", "--server", "main.go"},
		"is a directory":               {"build", "--metadata", "m", "-o", "."},
		"--config is empty":            {"lint", "--metadata", "m", "--config", ""},
		"unknown flag: --color":        {"lint", "--color"},
		"unexpected argument":          {"lint", url},
		"nothing is listening":         {"lint", "--metadata", url},
		"it needs 2 arguments":         {"diff", repository},
		"is not a grade":               {"diff", repository, repository, "--fail-on", "high"},
		"is not a format":              {"diff", "--format", "xml"},
		"not a tree that `chiron-gen ": {"check", "--metadata", "m", "--out", "."},
	} {
		expect(t, exitError, args, want)
	}
}

func TestHelpAndVersion(t *testing.T) {
	for _, name := range []string{"generate", "build", "bundle", "check", "diff", "lint", "indexes", "version", "completion"} {
		expect(t, exitOK, []string{"--help"}, "\n  "+name+" ")
		expect(t, exitOK, []string{"help", name}, "Usage:\n  chiron-gen "+name)
	}
	expect(t, exitOK, []string{"--version"}, "chiron-gen "+version.Version)
}

func TestLintPassesOnceTheConfigurationClosesAnIdentifier(t *testing.T) {
	id := demo.ConceptID("subject", "last_name")
	lint := []string{"lint", "--metadata", demoMetadata(t, func(d *synthetic.Deployment) { d.Datasets[0].Concept(id).PHI = false })}
	expect(t, exitFound, lint, id)
	for _, key := range []string{"phi", "omit"} {
		expect(t, exitOK, append(lint, "--config", writeFile(t, t.TempDir(), "c.yaml", "version: 1\n"+key+": ["+id+"]")))
	}
}

func TestIndexesRunOnTheWarehouse(t *testing.T) {
	deployment := demo.Deployment(5)
	deployment.SchemaPrefix = "site"
	site := testbed.Install(t, deployment)
	indexes := []string{"indexes", "--metadata", site.Metadata, "--schema-prefix", "site"}
	script := expect(t, exitOK, indexes, `ANALYZE "site_demo"."subject";`,
		`ON "site_demo"."lab" ("demo__lab__test", "demo__lab__value") INCLUDE ("_subject_id");`)
	testbed.Exec(t, site.Warehouse, script)

	testbed.Exec(t, site.Warehouse, "DROP TABLE site_demo.note CASCADE; ALTER TABLE site_demo.lab DROP demo__lab__value")
	testbed.Exec(t, site.Warehouse, expect(t, exitOK, append(indexes, "--warehouse", site.Warehouse), "CREATE INDEX"))
	expect(t, exitError, []string{"indexes", "--metadata", site.Metadata, "--warehouse", site.Warehouse}, `schema "demo"`)
}

func TestAFalseFindingCanBeAcknowledged(t *testing.T) {
	id := demo.ConceptID("subject", "last_name")
	lint := []string{"lint", "--metadata", demoMetadata(t, func(d *synthetic.Deployment) { d.Datasets[0].Concept(id).PHI = false })}
	with := func(finding string) []string {
		return append(lint, "--config", writeFile(t, t.TempDir(), "c.yaml", "version: 1\nacknowledge:\n  "+finding))
	}
	if output := expect(t, exitOK, with("unflagged-identifier: ["+id+"]")); strings.Contains(output, id) {
		t.Errorf("the finding is still shown: %s", output)
	}
	expect(t, exitFound, with("duplicate-name: ["+id+"]"), id, "under acknowledge")
	expect(t, exitError, with("fails-etl: ["+id+"]"), "line 3", "those are unflagged-identifier")
	expect(t, exitError, with("unflagged-identifier: [nobody]"), "no concept has")
	// Where Chiron flags the concept anyway, the change is only cosmetic.
	unchanged := demoMetadata(t, func(*synthetic.Deployment) {})
	expect(t, exitOK, append([]string{"check", "--fail-on", "additive", "--out", repository, "--metadata", unchanged}, with("unflagged-identifier: [" + id + "]")[3:]...))
}
