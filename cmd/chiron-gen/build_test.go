package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/version"
)

func wideSite(t testing.TB, dataset synthetic.Dataset) *testbed.Site {
	user := synthetic.User{Name: "ann", Grants: []synthetic.Grant{{Dataset: dataset.ID, Level: "deid"}}}
	return testbed.Install(t, synthetic.Deployment{Datasets: []synthetic.Dataset{dataset}, Users: []synthetic.User{user}})
}

func connect(t testing.TB, cmd *exec.Cmd, site *testbed.Site) *mcp.ClientSession {
	cmd.Env = site.Environ("ann", "LOG_LEVEL=error")
	session, err := kit.Start(t.Context(), cmd)
	must(t, err)
	t.Cleanup(func() { _ = session.Close() })
	return session
}

func TestBuildGivesAServerThatCounts(t *testing.T) {
	testbed.Slow(t)
	dataset := synthetic.Wide("small", 12)
	dataset.Subjects = synthetic.List(
		synthetic.Subject{Values: synthetic.Record{"small__subject__item_0": "yes"}},
		synthetic.Subject{Values: synthetic.Record{"small__subject__item_0": "no"}},
	)
	site, server := wideSite(t, dataset), filepath.Join(t.TempDir(), "new", "server")
	expect(t, exitOK, []string{"build", "--metadata", site.Metadata, "-o", server}, "Running sqlc", "Compiling", "Built")

	arguments := json.RawMessage(`{"where": {"subject": [{"match": {"item_0": {"in": ["yes"]}}}]}}`)
	result, err := connect(t, exec.Command(server), site).CallTool(t.Context(), &mcp.CallToolParams{Name: "small_count", Arguments: arguments})
	must(t, err)
	if reply, _ := result.StructuredContent.(map[string]any); reply["subject_count"] != 1.0 {
		t.Errorf("got %v", result.Content[0])
	}
}

// BenchmarkScale times each step from a dictionary to a tool list. Run it with
// -benchtime 1x. The libraries and the runtime come from Go's build cache.
func BenchmarkScale(b *testing.B) {
	for _, concepts := range []int{500, 5000} {
		b.Run(fmt.Sprint(concepts), func(b *testing.B) {
			site, chironGen := wideSite(b, synthetic.Wide("wide", concepts)), testbed.Binary(b, "chiron-gen")
			for b.Loop() {
				dir := b.TempDir()
				timeCommand(b, "generate", exec.Command(chironGen, "generate", "--metadata", site.Metadata, "--out", dir, "--runtime", repository))
				timeCommand(b, "check", exec.Command(chironGen, "check", "--metadata", site.Metadata, "--out", dir))
				timeCommand(b, "compile", exec.Command("go", append([]string{"-C", dir}, version.BuildArgs(version.Version, "-o", "server")...)...))
				timeToolList(b, filepath.Join(dir, "server"), site)
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}

func timeCommand(b *testing.B, step string, cmd *exec.Cmd) {
	started := time.Now()
	if output, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%s: %v\n%s", step, err, output)
	}
	b.ReportMetric(time.Since(started).Seconds(), step+"-s")
	b.ReportMetric(cpuTime(cmd).Seconds(), step+"-cpu-s")
}

func cpuTime(cmd *exec.Cmd) time.Duration {
	return cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
}

func timeToolList(b *testing.B, server string, site *testbed.Site) {
	var times, cpuTimes []time.Duration
	var largest int
	for range 9 {
		started, cmd := time.Now(), exec.Command(server)
		session := connect(b, cmd, site)
		list, err := session.ListTools(b.Context(), nil)
		must(b, err)
		times = append(times, time.Since(started))
		must(b, session.Close())
		cpuTimes = append(cpuTimes, cpuTime(cmd))
		if !slices.ContainsFunc(list.Tools, func(tool *mcp.Tool) bool { return tool.Name == "wide_count" }) {
			b.Fatal("wide_count is not listed")
		}
		for _, tool := range list.Tools {
			encoded, err := json.Marshal(tool)
			must(b, err)
			largest = max(largest, len(encoded))
		}
	}
	median := func(all []time.Duration) float64 {
		return slices.Sorted(slices.Values(all))[len(all)/2].Seconds() * 1000
	}
	b.ReportMetric(median(times), "list-ms")
	b.ReportMetric(median(cpuTimes), "list-cpu-ms")
	b.ReportMetric(float64(largest), "largest-tool-B")
}

func TestFollowingTheDriftAdviceKeepsAConceptClosed(t *testing.T) {
	testbed.Slow(t)
	dataset := synthetic.Wide("small", 2)
	const closed = "small__subject__item_0"
	site, dir := wideSite(t, dataset), filepath.Join(t.TempDir(), "ann's server")
	must(t, os.Mkdir(dir, 0o755))
	server, config := filepath.Join(dir, "server"), writeFile(t, dir, "site.yaml", "version: 1\nomit: ["+closed+"]")
	build := []string{"build", "--metadata", site.Metadata, "-o", server}
	expect(t, exitOK, append(build, "--config", config, "--dataset", "small"))
	check := []string{"check", "--metadata", site.Metadata, "--server", server}
	expect(t, exitOK, check, "No drift")
	expect(t, exitOK, []string{"diff", server, server})

	site.ExecMetadata(t, `UPDATE chiron_concept SET multivalue = NOT multivalue WHERE permanent_id = 'small__subject__item_1'`)
	expect(t, exitFound, check, "concept-multivalue-changed", "site.yaml")
	loose := writeFile(t, dir, "loose.yaml", "version: 1\nphi: ["+closed+"]")
	expect(t, exitError, build, "without --config", "without --dataset", closed, "site.yaml", "--force")
	expect(t, exitError, append(build, "--dataset", "small", "--config", loose), closed)

	ask := func(args ...string) string {
		cmd := exec.Command(server, args...)
		cmd.Env = site.Environ("ann", "MAX_ACCESS_LEVEL=phi")
		output, _ := cmd.CombinedOutput() // a refusal exits 1
		return string(output)
	}
	command := regexp.MustCompile("`(chiron-gen build .*?)`")
	advised, refusal := command.FindStringSubmatch(ask("doctor")), ask("call", "small_count", `{"by": ["subject.item_1"]}`)
	if advised == nil {
		t.Fatalf("doctor gives no command:\n%s", ask("doctor"))
	}
	if !strings.Contains(refusal, "site.yaml") {
		t.Errorf("the refusal does not give the command: %s", refusal)
	}
	shell := exec.Command("sh", "-c", advised[1])
	shell.Dir, shell.Env = t.TempDir(), append(os.Environ(), "PATH="+filepath.Dir(testbed.Binary(t, "chiron-gen"))+":"+os.Getenv("PATH"))
	if output, err := shell.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", advised[1], err, output)
	}
	expect(t, exitOK, check, "No drift")
	const byClosed = `{"by": ["subject.item_0"]}`
	if reply := ask("call", "small_count", byClosed); !strings.Contains(reply, `"error"`) {
		t.Errorf("the concept is open again: %s", reply)
	}

	expect(t, exitOK, append(build, "--force"), "warning: the new server opens "+closed)
	if reply := ask("call", "small_count", byClosed); strings.Contains(reply, `"error"`) {
		t.Errorf("--force did not open the concept: %s", reply)
	}
}
