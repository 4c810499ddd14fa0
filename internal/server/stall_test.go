package server_test

import (
	"io"
	"strings"
	"testing"
)

func TestUnreadRepliesAreBoundedOnStdio(t *testing.T) {
	t.Parallel()
	w := runWire(t, "CALL_MEMORY=10MiB", "STALL_TIMEOUT=20ms")
	for id := range 4 {
		w.send(callLine(id+1, "export", `{}`))
	}
	eventually(t, "four records", func() bool { return len(records(t, w.auditLog)) == 4 })
	refused := 0
	for range 4 {
		refused += strings.Count(w.expect(`"result"`), "CHIRON_MCP_CALL_MEMORY")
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
	r := run(t, overHTTP, "CALL_MEMORY=10MiB", "STALL_TIMEOUT=500ms")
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
