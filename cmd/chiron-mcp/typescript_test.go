package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"chiron-mcp/internal/testbed"
)

// toolCall is a call that must succeed for every identity to which its tool is listed.
type toolCall struct {
	Name      string          `json:"name"`
	Arguments json.RawMessage `json:"arguments"`
}

func use(tool, arguments string) toolCall { return toolCall{tool, json.RawMessage(arguments)} }

// toolCalls needs a line for each tool, and is better with one for each shape of its reply.
var toolCalls = []toolCall{
	use("demo_describe", `{}`),
	use("demo_describe", `{"search": "asthma"}`),
	use("demo_describe", `{"search": "nothing matches this"}`),
	use("demo_describe", `{"collection": "subject", "concept": "language", "limit": 4}`),
	use("demo_describe", `{"collection": "lab", "concept": "value", "for": "HbA1c"}`),
	use("demo_describe", `{"collection": "lab", "concept": "date"}`),
	use("demo_filter", `{"where": {"condition": [{"match": {"description": {"in": ["Asthma"]}}}]}}`),
	use("demo_filter", `{"where": {"subject": [{"match": {"language": {"in": ["Icelandic"]}}}]}}`),
	use("demo_filter", `{"where": {"lab": [{"name": "a"}], "note": [{"name": "b"}]}, "either": [["a", "b"]]}`),
	use("demo_count", `{}`),
	use("demo_count", `{"by": ["subject.gender", "subject.language"]}`),
	use("demo_count", `{"by": ["subject.age"], "bins": [{"width": 10}], "stats": {"concept": "lab.value", "for": "HbA1c"}}`),

	use("chiron_count_cohort", `{"dataset_id": "demo", "cohort_def": []}`),
	use("chiron_count_cohort", `{"dataset_id": "demo", "cohort_def": `+rareCohort+`}`),
}

// rareCohort is small enough to be masked.
const rareCohort = `[{"entry_type": "criteria_set", "entry_id": "s", "collection_id": "subject",
	"list": [{"entry_id": "e", "concept_id": "demo__subject__language", "categories": ["Icelandic"]}]}]`

// mistake must be refused in a form that the client does not hold against the output schema.
var mistake = use("demo_count", `{"where": {"no_such_collection": [{}]}}`)

// clientReport is what testdata/typescript/client.js prints.
type clientReport struct {
	Listed  []string
	Results []struct{ Outcome, Detail string }
}

func TestTheTypeScriptClientCallsEveryTool(t *testing.T) {
	client := installTypeScriptClient(t)
	site, everListed := testbed.Demo(t), map[string]bool{}
	for name, environ := range map[string][]string{
		"deid":     site.Environ("demouser", "ALLOW_SAVE=1"),
		"agg":      site.Environ("agguser", "ALLOW_SAVE=1"),
		"operator": site.Environ("admin", "ALLOW_SAVE=1", "OPERATOR=1", "MAX_ACCESS_LEVEL=phi"),
	} {
		t.Run(name, func(t *testing.T) {
			report := runTypeScriptClient(t, client, environ, append(slices.Clone(toolCalls), mistake))
			answered := map[string]bool{}
			for i, c := range toolCalls {
				if result := report.Results[i]; result.Outcome == "answered" {
					answered[c.Name] = true
				} else if result.Outcome != "unlisted" {
					t.Errorf("%s %s %s: %s", c.Name, c.Arguments, result.Outcome, result.Detail)
				}
			}
			if result := report.Results[len(toolCalls)]; result.Outcome != "refused" {
				t.Errorf("a mistake %s: %s", result.Outcome, result.Detail)
			}
			for _, tool := range report.Listed {
				everListed[tool] = true
				if !answered[tool] {
					t.Errorf("%s is listed, but no line of toolCalls got an answer from it", tool)
				}
			}
		})
	}
	for _, c := range toolCalls {
		if !everListed[c.Name] && !t.Failed() {
			t.Errorf("%s is listed to nobody", c.Name)
		}
	}
}

// installTypeScriptClient returns the path of the client's script, beside its packages.
func installTypeScriptClient(t *testing.T) string {
	testbed.Need(t, "node")
	install := exec.CommandContext(t.Context(), testbed.Need(t, "npm"),
		"ci", "--omit=dev", "--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund", "--fetch-retries=1")
	install.Dir = t.TempDir()
	for _, name := range []string{"package.json", "package-lock.json", "client.js"} {
		content, err := os.ReadFile(filepath.Join("testdata", "typescript", name))
		must(t, err)
		must(t, os.WriteFile(filepath.Join(install.Dir, name), content, 0o600))
	}
	if output, err := install.CombinedOutput(); err != nil {
		testbed.Unavailable(t, "npm could not install the TypeScript client: "+string(output))
	}
	return filepath.Join(install.Dir, "client.js")
}

func runTypeScriptClient(t *testing.T, script string, environ []string, calls []toolCall) (report clientReport) {
	input, err := json.Marshal(calls)
	must(t, err)
	var stderr bytes.Buffer
	client := exec.CommandContext(t.Context(), "node", script, testbed.Binary(t, "chiron-mcp"))
	client.Env, client.Stdin, client.Stderr = environ, bytes.NewReader(input), &stderr
	output, err := client.Output()
	if err != nil {
		t.Fatalf("the client failed: %v\n%s", err, &stderr)
	}
	must(t, json.Unmarshal(output, &report))
	return report
}
