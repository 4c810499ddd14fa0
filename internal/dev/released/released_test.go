// Package released holds today's code to two promises about release 990cbcb: a
// program written against it still works, and what it stored still opens.
//
// Everything in testdata, except calls.txt and chiron-gen.yaml, was written by
// that release. These same tests made it, when run against the release's own
// programs in place of today's:
//
//	git worktree add ../release 990cbcb && make -C ../release build
//	go test ./internal/dev/released -release "$PWD/../release"
//
// Run that again only to record more of the release. `make golden` leaves these
// files alone, because a failure here is a broken promise, not a stale file.
package released_test

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"chiron-mcp/internal/dev/testbed"
)

var release = flag.String("release", "", "record testdata from the built checkout of the release at this absolute `path`")

func TestMain(m *testing.M) { testbed.Main(m) }

func recording() bool { return *release != "" }

// checkout is the root of the module under test.
func checkout(t *testing.T) string {
	t.Helper()
	if recording() {
		return *release
	}
	root, err := filepath.Abs("../../..")
	must(t, err)
	return root
}

// command prepares one of the three programs. A nil environ holds none of their variables.
func command(t *testing.T, environ []string, program string, args ...string) *exec.Cmd {
	t.Helper()
	path := filepath.Join(*release, "bin", program)
	if !recording() {
		path = testbed.Binary(t, program)
	}
	cmd := exec.CommandContext(t.Context(), path, args...)
	if cmd.Env = environ; environ == nil {
		cmd.Env = cleanEnviron()
	}
	return cmd
}

// cleanEnviron keeps the settings and keys of whoever runs the tests from the programs.
func cleanEnviron(variables ...string) []string {
	return append(slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "CHIRON_") && !strings.HasPrefix(variable, "CHIRON_GEN_SQLC=") ||
			strings.HasPrefix(variable, "ANTHROPIC_") || strings.HasPrefix(variable, "OPENAI_")
	}), variables...)
}

// run runs a command, and ends the test unless it exits with the status.
func run(t *testing.T, cmd *exec.Cmd, status int) (stdout, stderr string) {
	t.Helper()
	var out, log bytes.Buffer
	cmd.Stdout, cmd.Stderr = &out, &log
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	if got := cmd.ProcessState.ExitCode(); got != status {
		t.Fatalf("%s: the status is %d, want %d\n%s%s", cmd, got, status, &out, &log)
	}
	return out.String(), log.String()
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func write(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(text), 0o600))
}

// tempFile returns the path of a new file that holds the text.
func tempFile(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "file")
	write(t, path, text)
	return path
}

func lines(text string) []string { return strings.Split(strings.TrimSpace(text), "\n") }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
