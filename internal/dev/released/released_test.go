// Package released holds today's code to two promises: a program that follows the
// user docs of the last release still works, and what any release stored still opens.
//
// testdata/facts tells what the last release did. Each numbered directory holds the
// files that one release wrote, and a generator configuration that it read. To record
// a new release, add it to [releases], give it a chiron-gen.yaml, and run these tests
// against its programs:
//
//	git worktree add ../release COMMIT && make -C ../release build
//	go test ./internal/dev/released -release "$PWD/../release"
//
// `make golden` leaves these files alone, because a failure here is a broken promise.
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

// releases names the directories of stored files, the last release last.
var releases = []string{"0.1.0", "0.2.0"}

// eachRelease runs a test on the directory of each release, or of the one being recorded.
func eachRelease(t *testing.T, test func(t *testing.T, stored string)) {
	t.Parallel()
	versions := releases
	if recording() {
		versions = releases[len(releases)-1:]
	}
	for _, version := range versions {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			test(t, filepath.Join("testdata", version))
		})
	}
}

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
