//go:build linux

package manual_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
)

func write(t *testing.T, path, content string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(content), 0o644))
}

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)
}

// host is a reader's one shell, on a machine whose files lie under root.
type host struct {
	t      *testing.T
	root   string
	input  io.Writer
	output *bufio.Scanner
}

func newHost(t *testing.T, root string, environ ...string) *host {
	shell := exec.Command("bash")
	shell.Dir, shell.SysProcAttr = root, &syscall.SysProcAttr{Setpgid: true}
	foreign := regexp.MustCompile(`^(?i:CHIRON_MCP_|PG|OTEL_|GIT_|(https?|all)_proxy=)`)
	shell.Env = append(slices.DeleteFunc(os.Environ(), foreign.MatchString), append(environ, "ROOT="+root)...)
	input, err := shell.StdinPipe()
	must(t, err)
	output, err := shell.StdoutPipe()
	must(t, err)
	shell.Stderr = shell.Stdout
	must(t, shell.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-shell.Process.Pid, syscall.SIGKILL) // the shell's own group, which holds its services
		_ = shell.Wait()
		if log, _ := os.ReadFile(filepath.Join(root, "services.log")); t.Failed() {
			t.Logf("the services said:\n%s", log)
		}
	})
	h := &host{t: t, root: root, input: input, output: bufio.NewScanner(output)}
	h.run(read(t, "testdata/host.sh"))
	return h
}

// run returns what the commands printed, and ends the test if one fails.
func (h *host) run(commands string) string {
	h.t.Helper()
	const done = "-- done --"
	script := filepath.Join(h.root, "commands.sh")
	write(h.t, script, commands)
	_, err := fmt.Fprintf(h.input, "source '%s' </dev/null; echo; echo '%s'\n", script, done)
	must(h.t, err)
	var printed strings.Builder
	for h.output.Scan() {
		if h.output.Text() == done {
			return printed.String()
		}
		printed.WriteString(h.output.Text() + "\n")
	}
	h.t.Fatalf("these commands failed:\n%s\n%s", commands, &printed)
	return ""
}

var (
	fenced   = regexp.MustCompile("(?s)```(\\w+)\n(.*?)```")
	fileName = regexp.MustCompile(`^(?:#|--) (/\S+)\n`)
)

// follow runs the commands of a page's numbered step and saves its files, in order.
func (h *host) follow(page string, step int) (printed string) {
	h.t.Helper()
	_, text, found := strings.Cut(page, fmt.Sprintf("\n## %d. ", step))
	if text, _, _ = strings.Cut(text, "\n## "); !found {
		h.t.Fatalf("the page has no step %d", step)
	}
	for _, block := range fenced.FindAllStringSubmatch(text, -1) {
		switch language, content, file := block[1], block[2], fileName.FindStringSubmatch(block[2]); {
		case strings.Contains(content, "example.org"):
			h.t.Fatalf("this block names a host that the test has not replaced:\n%s", content)
		case file != nil && strings.HasPrefix(file[1], h.root):
			write(h.t, file[1], content)
		case language == "sh":
			printed += h.run(content)
		default:
			h.t.Fatalf("this block is neither commands nor a file of the host:\n%s", content)
		}
	}
	return printed
}
