package released_test

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/engine/enginetest"
)

const exampleKey = "a-key-for-tests-only-0123456789abcdef"

func TestAnAuditLogVerifiesAndGrows(t *testing.T) { eachRelease(t, verifyAndGrow) }

func verifyAndGrow(t *testing.T, dir string) {
	for name, key := range map[string]string{"plain": "", "keyed": exampleKey} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			site, fixture := testbed.Demo(t), filepath.Join(dir, "audit-"+name+".jsonl")
			environ := site.Environ("demouser", "AUDIT_KEY="+key)
			makeThreeCalls := func() {
				client := overStdio(t, command(t, environ, "chiron-mcp"))
				client.call("demo_count", `{"where": {"subject": [{"match": {"gender": {"in": ["F"]}}}]}}`)
				client.call("chiron_search_text", `{"dataset_id": "demo", "query": "wheezing"}`)
				client.try("demo_count", `{"by": ["subject.zip"]}`)
				must(t, client.Close())
			}
			verify := func(status int, args ...string) string {
				stdout, _ := run(t, command(t, environ, "chiron-mcp", append([]string{"audit", "verify"}, args...)...), status)
				return stdout
			}
			if recording() {
				// Half a record, as a kill would leave it, between two runs.
				makeThreeCalls()
				write(t, site.AuditLog, read(t, site.AuditLog)+`{"v":1,"seq":4,"ti`)
				makeThreeCalls()
				write(t, fixture, read(t, site.AuditLog))
			}
			stored := read(t, fixture)
			old := lines(stored)
			lastHash := decode[struct{ Hash string }](t, old[len(old)-1]).Hash
			write(t, site.AuditLog, stored)
			wantIn(t, verify(0, site.AuditLog), "6 records", lastHash)
			verify(1, tempFile(t, strings.Replace(stored, "demouser", "somebody", 1)))

			makeThreeCalls()
			wantIn(t, verify(0, site.AuditLog, "--anchor", lastHash), "9 records")
			added, kept := strings.CutPrefix(read(t, site.AuditLog), stored)
			if !kept {
				t.Fatal("the release's records were changed")
			}
			for i, record := range lines(added) {
				for _, lost := range (facts{"record": shape(t, old[i])}).without(facts{"record": shape(t, record)}) {
					t.Errorf("the release wrote %s, which is not in %s", lost, record)
				}
			}
			if key == "" {
				// A site that sets its first key keeps its log.
				write(t, site.AuditLog, stored)
				environ = site.Environ("demouser", "AUDIT_KEY="+exampleKey)
				makeThreeCalls()
				wantIn(t, verify(0, site.AuditLog, "--anchor", lastHash), "10 records", "the key begins after record 6")
			}
		})
	}
}

func TestASavedReportGivesTheSameRows(t *testing.T) { eachRelease(t, runSavedReport) }

func runSavedReport(t *testing.T, dir string) {
	fixture := filepath.Join(dir, "report.json")
	const table = `"dataset_id": "demo", "cohort_def": [{"entry_type": "criteria_set", "entry_id": "s", "collection_id": "lab",
		"list": [{"entry_id": "e", "concept_id": "demo__lab__value", "prefilter_value": "HbA1c", "min": 9}]}],
		"columns": [{"concept_id": "demo__subject__id"}, {"concept_id": "demo__lab__value", "aggregation_method": "max", "alias": "Peak"}],
		"sort": [{"column": 2, "direction": "desc"}]`
	if recording() {
		site := testbed.Demo(t)
		openTo(t, site, "demouser").call("chiron_open_in_ui", `{"name": "Saved", `+table+`}`)
		var definition string
		must(t, site.MetadataDB(t).QueryRow("SELECT definition FROM chiron_usercreatedcontent WHERE name = 'Saved'").Scan(&definition))
		write(t, fixture, definition+"\n")
	}
	client := openTo(t, testbed.DemoWith(t, func(d *synthetic.Deployment) {
		d.Datasets[0].Reports = []synthetic.Report{{Name: "Saved", Creator: "demouser", Definition: read(t, fixture)}}
	}), "demouser")
	type page struct {
		Header  []string
		Records [][]any
	}
	want := decode[page](t, client.call("chiron_run_table", "{"+table+"}"))
	got := decode[page](t, client.call("chiron_run_saved_report", `{"dataset_id": "demo", "report_id": 1}`))
	if diff := cmp.Diff(want, got); diff != "" || len(got.Records) == 0 {
		t.Errorf("%d rows (-asked +saved):\n%s", len(got.Records), diff)
	}
}

func TestAVectorStoreIsSearchedWithoutEmbeddingAgain(t *testing.T) { eachRelease(t, searchStore) }

func searchStore(t *testing.T, dir string) {
	if filepath.Base(dir) == "0.1.0" {
		return // it had no search by meaning
	}
	testbed.Slow(t)
	endpoint := enginetest.StartEmbedder(enginetest.BagOfWords(16, 1, nil))
	defer endpoint.Close()
	site, fixture := testbed.Install(t, demo.Deployment(5)), filepath.Join(dir, "vectors.sql")
	withStore := func(store string, args ...string) *exec.Cmd {
		environ := site.Environ("admin", "MAX_ACCESS_LEVEL=phi", "EMBEDDINGS_URL="+endpoint.Base(), "EMBEDDINGS_MODEL=bag", "VECTOR_URL="+store)
		return command(t, environ, "chiron-mcp", args...)
	}
	embed := []string{"embed", "--concept", "demo__note__summary"}
	if recording() {
		store := testbed.VectorDatabase(t)
		run(t, withStore(store, embed...), 0)
		dump, _ := run(t, exec.Command("pg_dump", "--inserts", "--no-owner", store), 0)
		commentsAndPsqlCommands := regexp.MustCompile(`(?m)^(--.*|\\.*)?\n`)
		write(t, fixture, commentsAndPsqlCommands.ReplaceAllString(dump, ""))
		endpoint.Sent()
	}
	store := testbed.VectorDatabase(t)
	testbed.Exec(t, store, read(t, fixture))

	reply := overStdio(t, withStore(store)).call("chiron_search_text", `{"dataset_id": "demo", "query": "wheezing", "mode": "meaning"}`)
	found := decode[struct {
		Count       int
		NotEmbedded int `json:"texts_not_embedded"`
	}](t, reply)
	if found.Count == 0 || found.NotEmbedded > 0 {
		t.Errorf("want hits, with every text embedded: %s", reply)
	}
	probeAndQuery := len(endpoint.Sent())
	run(t, withStore(store, embed...), 0)
	if sent := endpoint.Sent(); len(sent) >= probeAndQuery {
		t.Errorf("embed sent more than its probe: %q", sent)
	}
}
