package server_test

import (
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/dev/testbed"
)

// peakResident reads the most memory that a process has had, in MiB.
func peakResident(t *testing.T, p *process) int {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid))
	must(t, err)
	kib, err := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))
	must(t, err)
	return kib >> 10
}

// largestCalls gives requests by name. Each differs with n, so that no two share an answer.
func largestCalls() map[string]func(n int) string {
	where := func(n int) string {
		return fmt.Sprintf(`"where":{"subject":[{"match":{"income":{"gte":%d}}}]}`, n)
	}
	breakdown := func(by string) func(int) string {
		return func(n int) string {
			return callLine(1, "demo_count", `{`+where(n)+`,"by":[`+by+`],"stats":{"concept":"encounter.pain_scores"}}`)
		}
	}
	return map[string]func(int) string{
		"many groups": breakdown(`"encounter.cost","lab.value"`),
		"CSV": func(n int) string {
			columns := strings.Repeat(`,"lab.repeats","lab.date","encounter.copays","note.text"`, 25)[1:]
			arguments := `{"dataset_id":"demo","format":"csv",` + where(n) + `,"columns":[` + columns + `]}`
			return `{"jsonrpc":"2.0","id":1,"method":"resources/read","params":{"uri":"chiron://demo/rows?q=` + base64.RawURLEncoding.EncodeToString([]byte(arguments)) + `"}}`
		},
		"export": func(n int) string {
			return callLine(1, "chiron_export_table", `{"dataset_id":"demo","cohort_def":[],"acknowledged_record_count":`+strconv.Itoa(10_000_000+n)+`,"columns":[`+
				`{"concept_id":"demo__lab__value"},{"concept_id":"demo__lab__date"}`+strings.Repeat(`,{"concept_id":"demo__note__text"}`, 3)+`]}`)
		},
	}
}

func TestSixteenOfTheLargestCallsFitInTheMemoryLimit(t *testing.T) {
	testbed.Slow(t)
	if runtime.GOOS != "linux" {
		t.Skip("the peak is read from /proc")
	}
	const calls, limitMiB = 16, 512
	site := testbed.Install(t, demo.Deployment(2000))
	indexes := []string{"preload"}
	if os.Getenv("CHIRON_TEST_FULL") == "1" {
		indexes = append(indexes, "off") // which takes PostgreSQL a minute
	}
	for name, line := range largestCalls() {
		for _, index := range indexes {
			t.Run(name+", index "+index, func(t *testing.T) {
				environ := site.Environ("admin", "MAX_ACCESS_LEVEL=phi", "INDEX="+index, "AUDIT_LOG="+t.TempDir()+"/audit.jsonl")
				p, url := spawnHTTP(t, append(environ, fmt.Sprintf("GOMEMLIMIT=%dMiB", limitMiB)))
				eventually(t, "a ready index", func() bool {
					return !strings.Contains(request(t, "POST", url, callLine(1, "chiron_server_info", `{}`)).body, `"loading"`)
				})
				sizes := make([]int64, calls)
				var running sync.WaitGroup
				for n := range calls {
					running.Go(func() { sizes[n] = answeredOrLimited(t, url, line(n)) })
				}
				running.Wait()
				peak := peakResident(t, p)
				t.Logf("peak %d MiB; bytes of each answer, or 0 for a refusal: %d", peak, sizes)
				if peak > limitMiB || slices.Max(sizes) == 0 {
					t.Errorf("want some answer within %d MiB", limitMiB)
				}
				if got := request(t, "POST", url, callLine(1, "demo_count", `{}`)); !strings.Contains(got.body, `"subject_count":2000`) {
					t.Errorf("afterwards a count gave %+v", got)
				}
			})
		}
	}
}

var pastALimit = regexp.MustCompile(`CHIRON_MCP_CALL_MEMORY|CHIRON_MCP_CALL_TIMEOUT|queries at once|more than \d+ (groups|MiB)|rows are too long`)

// answeredOrLimited returns the size of an answer, or 0 for a refusal that names a limit.
func answeredOrLimited(t *testing.T, url, line string) int64 {
	response, err := post(t.Context(), url, line)
	if err != nil {
		t.Error(err)
		return 0
	}
	defer response.Body.Close()
	opening, err := io.ReadAll(io.LimitReader(response.Body, 2000))
	if err == nil && pastALimit.Match(opening) {
		return 0
	}
	rest, err := io.Copy(io.Discard, response.Body)
	if err != nil || rest == 0 {
		t.Errorf("neither an answer nor a limit: %s (%v)", opening, err)
	}
	return int64(len(opening)) + rest
}
