package server_test

import (
	"bufio"
	"io"
	"regexp"
	"strings"
	"testing"

	"chiron-mcp/internal/dev/testbed"
)

func TestUnreadRepliesAreBoundedOnStdio(t *testing.T) {
	t.Parallel()
	w := runWire(t, "MAX_REPLY_BYTES_IN_FLIGHT=8MiB", "STALL_TIMEOUT=20ms")
	for id := range 4 {
		w.send(callLine(id+1, "export", `{}`))
	}
	eventually(t, "four records", func() bool { return len(records(t, w.auditLog)) == 4 })
	refused := 0
	for range 4 {
		refused += strings.Count(w.expect(`"result"`), "MAX_REPLY_BYTES_IN_FLIGHT")
	}
	if refused != 3 || w.done.Load() != 1 {
		t.Errorf("%d were refused and %d were made, want 3 and 1", refused, w.done.Load())
	}
	eventually(t, "room again", func() bool {
		w.send(callLine(9, "export", `{}`))
		return len(w.expect(`"result"`)) > exportBytes
	})
}

func TestAStalledReaderIsCutOffAndItsRoomFreed(t *testing.T) {
	t.Parallel()
	r := run(t, overHTTP, "MAX_REPLY_BYTES_IN_FLIGHT=8MiB", "STALL_TIMEOUT=500ms")
	url := r.log.url(t, "listening")
	stalled, err := post(t.Context(), url, callLine(1, "export", `{}`))
	must(t, err)
	defer stalled.Body.Close()
	if got := request(t, "POST", url, callLine(2, "echo", `{}`)); !strings.Contains(got.body, "structuredContent") {
		t.Errorf("a small reply: %+v", got)
	}
	eventually(t, "room again", func() bool { return len(request(t, "POST", url, callLine(3, "export", `{}`)).body) > 2*exportBytes })
	if n, err := io.Copy(io.Discard, stalled.Body); err == nil {
		t.Errorf("the stalled reader still got all its %d bytes", n)
	}
}

func TestEveryKindOfExportWaitsForRoom(t *testing.T) {
	t.Parallel()
	site := testbed.Demo(t)
	p := newProcess(t, site.Environ("demouser", "MAX_REPLY_BYTES_IN_FLIGHT=1KiB", "STALL_TIMEOUT=1ms"))
	stdin, err := p.StdinPipe()
	must(t, err)
	stdout, err := p.StdoutPipe()
	must(t, err)
	must(t, p.Start())
	t.Cleanup(func() {
		_ = p.Process.Kill()
		_ = p.Wait()
	})
	w := &wire{running: &running{stdin: stdin}, t: t, replies: bufio.NewReader(stdout)}
	w.send(initialize)
	w.expect(`"protocolVersion"`)
	w.send(callLine(1, "cohort_rows", `{"dataset_id":"demo","format":"csv",`+
		`"columns":["subject.id","subject.gender","subject.language","subject.income","subject.smoker"]}`))
	link := regexp.MustCompile(`chiron://[^"\\]+`).FindString(w.expect("resource_link"))
	export := callLine(2, "chiron_export_table", `{"dataset_id":"demo","cohort_def":[],"acknowledged_record_count":50000,"columns":[`+
		`{"concept_id":"demo__subject__id"},{"concept_id":"demo__lab__test"},{"concept_id":"demo__lab__value"}]}`)
	// The first reply is more than the pipe takes, and is never read.
	for i, line := range []string{export, strings.Replace(export, `"id":2`, `"id":3`, 1), `{"jsonrpc":"2.0","id":4,"method":"resources/read","params":{"uri":"` + link + `"}}`} {
		w.send(line)
		eventually(t, "the record", func() bool { return len(records(t, site.AuditLog)) == i+2 })
		if got := records(t, site.AuditLog)[i+1]; (got.Outcome == "ok") != (i == 0) || (got.Outcome == "limited") != (i > 0) {
			t.Fatalf("request %d was audited as %+v", i, got)
		}
	}
}
