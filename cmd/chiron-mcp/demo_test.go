package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/app"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/testbed"
)

func TestMain(m *testing.M) { testbed.Main(m) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// sandbox is a directory for every file that the demo might write.
type sandbox string

func newSandbox(t *testing.T) sandbox {
	dir, err := os.MkdirTemp("", "chiron-sandbox-")
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(dir)) })
	must(t, os.Chmod(dir, 0o777)) // under root, PostgreSQL runs as another user
	return sandbox(dir)
}

// command runs a program amid the settings of some real deployment.
func (s sandbox) command(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = string(s)
	cmd.Env = append(os.Environ(), "TMPDIR="+cmd.Dir, "XDG_STATE_HOME="+cmd.Dir,
		"CHIRON_MCP_AUDIT_LOG="+filepath.Join(cmd.Dir, "real.jsonl"), "CHIRON_MCP_DATASETS=real", "CHIRON_MCP_SCHEMA_PREFIX=real")
	return cmd
}

func (s sandbox) files(t *testing.T, pattern string) []string {
	files, err := filepath.Glob(filepath.Join(string(s), pattern))
	must(t, err)
	return files
}

func (s sandbox) await(t *testing.T, pattern string, present bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); (len(s.files(t, pattern)) > 0) != present; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("%s matches %v", pattern, s.files(t, pattern))
		}
	}
}

func connect(t *testing.T, server *exec.Cmd) *mcp.ClientSession {
	client := mcp.NewClient(&mcp.Implementation{Name: "test", Version: "1"}, nil)
	session, err := client.Connect(t.Context(), &mcp.CommandTransport{Command: server, TerminateDuration: shutdownGrace}, nil)
	must(t, err)
	t.Cleanup(func() { _ = session.Close() })
	return session
}

func womenWithAsthmaButNoCOPD(subjects int) (count int) {
	for s := range demo.Deployment(subjects).Datasets[0].Subjects {
		has := func(condition string) bool {
			return slices.ContainsFunc(s.Records["condition"], func(r synthetic.Record) bool {
				return strings.EqualFold(r["demo__condition__description"].(string), condition)
			})
		}
		if s.Values["demo__subject__gender"] == "F" && has("Asthma") && !has("COPD") {
			count++
		}
	}
	return count
}

func TestTheTourAnswersAndPrintsAConfigurationThatWorks(t *testing.T) {
	testbed.Slow(t)
	box := newSandbox(t)
	output, err := box.command(testbed.Binary(t, "chiron-mcp"), "demo", "--tour", "--subjects", "200").CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	answers, block, _ := strings.Cut(string(output), "configuration:")
	for _, want := range []string{"Subjects: 200\n", fmt.Sprintf("Subjects: %d\n", womenWithAsthmaButNoCOPD(200)), "condition.description", "contains PHI", "in 1,000 person-years"} {
		if !strings.Contains(answers, want) {
			t.Errorf("no %q in:\n%s", want, output)
		}
	}

	var configuration struct{ MCPServers map[string]clientEntry }
	must(t, json.Unmarshal([]byte(block), &configuration))
	entry := configuration.MCPServers["chiron-demo"]
	session := connect(t, box.command(entry.Command, entry.Args...))
	if a, err := ask(t.Context(), session, questions[0]); err != nil || count(a.Tally) != "200" {
		t.Errorf("got %v, %v", a.lines(), err)
	}
	must(t, session.Close())
	if left := box.files(t, "*"); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestAdminSeesPHIAndAKilledDemoLeavesNothing(t *testing.T) {
	testbed.Slow(t)
	box := newSandbox(t)
	server := box.command(testbed.Binary(t, "chiron-mcp"), "demo", "--user", "admin")
	byName := questions[slices.IndexFunc(questions, func(q question) bool { return q.mayBeRefused })]
	if a, err := ask(t.Context(), connect(t, server), byName); err != nil || count(a.Tally) != "1" {
		t.Errorf("got %v, %v", a.lines(), err)
	}
	box.await(t, "*/audit.jsonl", true)
	must(t, server.Process.Kill())
	box.await(t, "*", false)
}

func TestADemoStoppedWhileLoadingLeavesNothing(t *testing.T) {
	testbed.Slow(t)
	for _, mode := range []string{"--tour=false", "--tour"} {
		box := newSandbox(t)
		server := box.command(testbed.Binary(t, "chiron-mcp"), "demo", "--subjects", "1000000", mode)
		must(t, server.Start())
		box.await(t, "*/metadata.sqlite3", true)
		must(t, server.Process.Signal(syscall.SIGTERM))
		must(t, server.Wait())
		if left := box.files(t, "*"); len(left) > 0 {
			t.Errorf("%s left %v", mode, left)
		}
	}
}

func TestCommandLine(t *testing.T) {
	for line, want := range map[string]struct {
		status int
		text   string
	}{
		"help":                    {0, "Serve a synthetic clinic"},
		"demo --help":             {0, "--subjects N"},
		"demo --user nobody":      {2, `no user "nobody"; it has admin, agguser`},
		"demo --subjects 0":       {2, "from 1 to 1000000"},
		"demo --subjects 1000001": {2, "from 1 to 1000000"},
		"demo tour":               {2, `unexpected argument "tour"`},
		"demo --user retired":     {1, "is inactive"},
		"":                        {1, "CHIRON_MCP_USERNAME is required"},
	} {
		var output bytes.Buffer
		status := run(t.Context(), app.Process{Args: strings.Fields(line), Stdin: &bytes.Buffer{}, Stdout: &output, Stderr: &output})
		if status != want.status || !strings.Contains(output.String(), want.text) {
			t.Errorf("%q exited with %d: %s", line, status, &output)
		}
	}
}
