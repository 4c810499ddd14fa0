package released_test

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
)

// tiny has one concept for each kind, and one for each setting of the stored configurations.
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

const lockFile = "gen/chiron-gen.lock"

func generator(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	return command(t, nil, "chiron-gen", args...)
}

func TestALockFileAndAConfigurationStillMatch(t *testing.T) {
	eachRelease(t, func(t *testing.T, stored string) {
		metadata, config := testbed.SQLiteMetadata(t, tiny()), filepath.Join(stored, "chiron-gen.yaml")
		if recording() {
			tree := t.TempDir()
			run(t, generator(t, "generate", "--metadata", metadata, "--out", tree, "--config", config, "--dataset", "tiny", "--runtime", *release), 0)
			write(t, filepath.Join(stored, lockFile), read(t, filepath.Join(tree, lockFile)))
		}
		// Only the lock file is kept, so check always finds that the code is missing.
		driftedConcepts := func(metadata string, flags ...string) (concepts string) {
			stdout, _ := run(t, generator(t, append([]string{"check", "--metadata", metadata, "--out", stored, "--format", "json"}, flags...)...), 1)
			for _, change := range decode[struct{ Changes []struct{ Concept string } }](t, stdout).Changes {
				concepts += change.Concept
			}
			return concepts
		}
		if got := driftedConcepts(metadata) + driftedConcepts(metadata, "--config", config); got != "" {
			t.Errorf("the same dictionary has drifted in %s", got)
		}
		changed := tiny()
		changed.Datasets[0].Concept("sex").PHI = true
		wantIn(t, driftedConcepts(testbed.SQLiteMetadata(t, changed)), "sex")
	})
}

func TestTheGeneratorsJSONKeepsItsKeys(t *testing.T) {
	t.Parallel()
	changed := tiny()
	changed.Datasets[0].Concept("sex").PHI = true
	metadata := testbed.SQLiteMetadata(t, changed)
	drift, _ := run(t, generator(t, "check", "--metadata", metadata, "--out", filepath.Join("testdata", releases[0]), "--format", "json"), 1)
	mistakes, _ := run(t, generator(t, "lint", "--metadata", metadata, "--format", "json"), 1)
	facts{"check": shape(t, drift), "lint": shape(t, mistakes)}.keep(t, "chiron-gen")
}

func TestAServerBuildsFromTheConfiguration(t *testing.T) {
	testbed.Slow(t)
	if recording() {
		t.Skip("it records nothing")
	}
	t.Parallel()
	server, config := filepath.Join(t.TempDir(), "server"), filepath.Join("testdata", releases[len(releases)-1], "chiron-gen.yaml")
	run(t, generator(t, "build", "--metadata", testbed.SQLiteMetadata(t, tiny()), "--config", config, "--runtime", checkout(t), "-o", server), 0)
	cmd := exec.CommandContext(t.Context(), server)
	cmd.Env = testbed.Install(t, tiny()).Environ("ann")
	askTiny(t, overStdio(t, cmd))
}

// askTiny checks the answers of a server that was generated from [tiny] and a stored configuration.
func askTiny(t *testing.T, client session) {
	t.Helper()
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
