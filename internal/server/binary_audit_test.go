package server_test

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/dev/testbed"
)

func verifyWithBinary(t *testing.T, site *testbed.Site) (string, error) {
	verify := exec.Command(testbed.Binary(t, "chiron-mcp"), "audit", "verify", site.AuditLog)
	verify.Env = site.Environ("")
	output, err := verify.CombinedOutput()
	return string(output), err
}

func TestBinariesShareALogAndAreKilled(t *testing.T) {
	testbed.Slow(t)
	t.Parallel()
	const processes, generations = 4, 3
	site := testbed.Demo(t)
	truth := takeCensus(site)

	var answered atomic.Int64
	for range generations {
		var clients sync.WaitGroup
		var running []*process
		for range processes {
			p, session := spawnStdio(t, site.Environ("demouser", "CALLS_PER_MINUTE=1000000"))
			running = append(running, p)
			clients.Go(func() {
				for truth.ask(t, session, "demouser", 1) == "" {
					answered.Add(1)
				}
			})
		}
		for _, p := range running {
			enough := answered.Load() + 25
			eventually(t, "more answers", func() bool { return answered.Load() > enough })
			must(t, p.Process.Kill())
		}
		clients.Wait()
		tearLog(t, site.AuditLog)
	}

	// A killed process may have recorded a call that it did not live to answer.
	if got := int64(len(records(t, site.AuditLog))); got < answered.Load() || got > answered.Load()+processes*generations {
		t.Errorf("%d records for %d answers", got, answered.Load())
	}
	if output, err := verifyWithBinary(t, site); err != nil || strings.Count(output, "interrupted write") < generations {
		t.Errorf("verify: %v: %s", err, output)
	}
}

// tearLog leaves what a kill in mid-write does. A real kill seldom lands there.
func tearLog(t *testing.T, path string) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path, append(data, data[:100]...), 0o600))
}

// A limit on file size makes the system itself cut a write short, as a full disk does.
func TestBinaryWithAFullDisk(t *testing.T) {
	t.Parallel()
	site := testbed.Demo(t)
	truth := takeCensus(site)
	cramped := exec.Command("sh", "-c", `ulimit -f 4 && exec "$0"`, testbed.Binary(t, "chiron-mcp"))
	cramped.Env = site.Environ("demouser")
	session := connect(t, &mcp.CommandTransport{Command: cramped}, "")
	answered := 0
	for answered < 100 && truth.ask(t, session, "demouser", 1) == "" {
		answered++
	}
	expectRefusal(t, session, "demo_count", `{}`, "audit log cannot be written")

	_, roomy := spawnStdio(t, site.Environ("demouser"))
	truth.expect(t, roomy, "demouser", 1)
	// One more if the cut took only a record's newline.
	if got := len(records(t, site.AuditLog)); answered == 0 || got < answered+1 || got > answered+2 {
		t.Errorf("%d records for %d answers", got, answered+1)
	}
}

func TestBinaryRedactsByTheDictionary(t *testing.T) {
	t.Parallel()
	site := testbed.Demo(t)
	p, session := spawnStdio(t, site.Environ("admin", "MAX_ACCESS_LEVEL=phi", "LOG_LEVEL=debug"))
	expectAnswer(t, session, "demo_count", `{"where":{"lab":[{"name":"Zelda","match":{"value":{"for":"HbA1c","gt":6.5}},"when":{"from":"1987-06-05"}}]}}`)
	for _, arguments := range []string{
		`{"where":{"subject":[{"match":{"last_name":{"in":["Zelda"]}}}]}}`,
		`{"where":{"subject":[{"match":{"id":{"in":["Zelda"]}}}]}}`,
		`{"where":{"subject":[{"match":{"lastname":{"in":["Zelda"]}}}]}}`,
		`{"cohort_def":[{"entry_type":"criteria_set","entry_id":"a","collection_id":"subject","list":[{"entry_id":"b","concept_id":"demo__subject__last_name","terms":["/Zelda(/"]}]}]}`,
	} {
		expectRefusal(t, session, "demo_count", arguments, "")
	}
	expectAnswer(t, session, "demo_describe", `{"search":"Zelda"}`)

	audited, err := os.ReadFile(site.AuditLog)
	must(t, err)
	if all := string(audited) + p.log.String(); strings.Contains(all, secret) || strings.Contains(all, "1987-06") || !bytes.Contains(audited, []byte(`{"for":"HbA1c","gt":6.5}`)) {
		t.Errorf("want the lab's test kept, and no name or date:\n%s", all)
	}

	must(t, os.WriteFile(site.AuditLog, bytes.Replace(audited, []byte(`"invalid"`), []byte(`"ok"`), 1), 0o600))
	if output, err := verifyWithBinary(t, site); err == nil || !strings.Contains(output, "record 2 (line 2) was changed") {
		t.Errorf("verify: %v: %s", err, output)
	}
}

func TestBinaryAuditKnowsEveryArgument(t *testing.T) {
	t.Parallel()
	_, session := spawnStdio(t, testbed.Demo(t).Environ("admin", "OPERATOR=1", "ALLOW_SAVE=1", "ALLOW_REPORT_CHANGES=1", "TOOL_LIST_BYTES=1MiB"))
	listed, err := session.ListTools(t.Context(), nil)
	must(t, err)
	for _, tool := range listed.Tools {
		var input args.Schema
		must(t, json.Unmarshal([]byte(asJSON(t, tool.InputSchema)), &input))
		for _, path := range input.Undecided() {
			t.Errorf("%s takes %s, which needs a mark in internal/args/marks.go", tool.Name, path)
		}
	}
}
