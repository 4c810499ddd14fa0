package app_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"chiron-mcp/internal/dev/testbed"
)

func TestAStudyRunsWithTheCallersRightsAndWritesNothing(t *testing.T) {
	site := testbed.Demo(t)
	file := filepath.Join(t.TempDir(), "a.study.json")
	must(t, os.WriteFile(file, []byte(`{"format": "chiron-study", "version": 1, "questions": [{"question": "Who?", "calls": [
		{"tool": "chiron_open_in_ui", "arguments": {"dataset_id": "demo", "cohort_def": []}},
		{"tool": "demo_count", "arguments": {"by": ["subject.last_name"]}},
		{"tool": "demo_count", "arguments": {}}]}]}`), 0o600))
	environ := site.Environ("demouser", "ALLOW_SAVE=1")
	expect(t, environ, "call --study "+file, 1, "was not run", "PHI", `{"question":"Who?","tool":"demo_count","reply":{`, `"subject_count":300`)
	expect(t, environ, "call demo_count --study "+file, 2, "not both")
	log, err := os.ReadFile(site.AuditLog)
	if err != nil || strings.Contains(string(log), "chiron_open_in_ui") || strings.Count(string(log), `"tool":"demo_count"`) != 2 {
		t.Errorf("%v:\n%s", err, log)
	}
}
