package server_test

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"
)

const initialize = `{"jsonrpc":"2.0","id":0,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"test","version":"1"}}}`

func callLine(id int, tool, arguments string) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":%d,"method":"tools/call","params":{"name":%q,"arguments":%s}}`, id, tool, arguments)
}

// wire speaks to a server a line at a time.
type wire struct {
	*running
	t       testing.TB
	replies *bufio.Reader
}

func runWire(t testing.TB, settings ...string) *wire {
	r := run(t, settings...)
	w := &wire{running: r, t: t, replies: bufio.NewReader(r.stdout)}
	w.send(initialize)
	w.expect(`"protocolVersion"`)
	return w
}

func (w *wire) send(line string) {
	w.t.Helper()
	_, err := io.WriteString(w.stdin, line+"\n")
	must(w.t, err)
}

func (w *wire) expect(parts ...string) string {
	w.t.Helper()
	reply, err := w.replies.ReadString('\n')
	must(w.t, err)
	for _, part := range parts {
		if !strings.Contains(reply, part) {
			w.t.Fatalf("want %s in %.300s", part, reply)
		}
	}
	return reply
}

func TestBadLinesDoNotEndTheSession(t *testing.T) {
	w := runWire(t)
	for line, want := range map[string]string{
		secret:                       `"id":null,"error":{"code":-32700`,
		`{"jsonrpc":"2.0","id":1,`:   `"id":null,"error":{"code":-32700`,
		"\xff\x00":                   `"id":null,"error":{"code":-32700`,
		strings.Repeat("[", 100_000): `"id":null,"error":{"code":-32700`,
		`42`:                         `"id":null,"error":{"code":-32600`,
		`null`:                       `"id":null,"error":{"code":-32600`,
		`[` + initialize + `]`:       `"id":null,"error":{"code":-32600`,
		`{"id":"a","method":"ping"}`: `"id":"a","error":{"code":-32600`,
		strings.Repeat("a", 20<<20):  `"id":null,"error":{"code":-32600`,
		`{"jsonrpc":"2.0","id":{},"method":"ping"}`:                              `"id":null,"error":{"code":-32600`,
		`{"jsonrpc":"2.0","id":6,"method":""}`:                                   `"id":6,"error"`,
		`{"jsonrpc":"2.0","id":7,"method":"Zelda","error":5}`:                    `"id":7,"error"`,
		callLine(8, "echo", strings.Repeat("[", 1001)+strings.Repeat("]", 1001)): `"id":8,"error":{"code":-32600`,
		`{"jsonrpc":"2.0","id":2,"method":"Zelda"}`:                              `"id":2,"error":{"code":-32601`,
		`{"jsonrpc":"2.0","id":3,"method":"tools/call"}`:                         `"id":3,"error":{"code":-32600`,
		`{"jsonrpc":"2.0","id":3,"method":"resources/read","params":null}`:       `"id":3,"error":{"code":-32600`,
		`{"jsonrpc":"2.0","id":4,"method":"tools/call","params":{"name":7}}`:     `"id":4,"error":{"code":-32602`,
		callLine(5, "echo", `"`+strings.Repeat("a", 5<<20)+`"`):                  `"id":5,"error":{"code":-32600`,
	} {
		w.send(line)
		if id := requestID.FindString(w.expect(want)); id == "" || !strings.Contains(w.log.String(), id) {
			t.Errorf("%.40q: request id %q is not in the log", line, id)
		}
		w.send("\r\n\uFEFF" + callLine(9, "echo", `null`) + " \r")
		w.expect(`"id":9,"result"`, `"structuredContent":{"user":"ann","value":"\u003cZelda\u003e"}`)
	}
}

func TestCallsInFlightAreAnsweredAtTheEndOfInput(t *testing.T) {
	w := runWire(t)
	w.send(callLine(1, "wait", `{}`))
	<-w.waiting
	w.send(callLine(1, "echo", `{}`))
	w.expect("still running")

	_, err := io.WriteString(w.stdin, callLine(2, "echo", `{}`)) // with no newline
	must(t, err)
	must(t, w.stdin.Close())
	w.expect(`"id":2,"result"`)
	close(w.release)
	w.expect(`"id":1,"result"`, "structuredContent")
	must(t, w.wait())
}

func TestStoppingCancelsAndRecordsCalls(t *testing.T) {
	w := runWire(t)
	w.send(callLine(1, "wait", `{}`))
	<-w.waiting
	w.stop()
	w.expect(`"id":1`, "cancelled")
	must(t, w.wait())
	if got := records(t, w.auditLog); len(got) != 1 {
		t.Errorf("got %+v", got)
	}
}

// BenchmarkCall times all but the backend: framing, the SDK, limits and audit.
func BenchmarkCall(b *testing.B) {
	w := runWire(b, "CALLS_PER_MINUTE=100000000")
	line := callLine(1, "echo", `{"where":{"lab":[{"match":{"value":{"for":"HbA1c","gt":6.5}},"count":{"min":2}}]},"limit":10}`)
	b.ReportAllocs()
	for b.Loop() {
		w.send(line)
		w.expect("structuredContent")
	}
}

func TestEveryResultHasATypeFromProtocol20260728(t *testing.T) {
	const meta = `"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientCapabilities":{}}`
	r := run(t)
	current, earlier := &wire{running: r, t: t, replies: bufio.NewReader(r.stdout)}, runWire(t)
	for _, request := range []struct{ method, params string }{
		{"tools/call", `"name":"echo"`},
		{"tools/call", `"name":"refuse"`},
		{"tools/list", `"cursor":""`},
		{"resources/read", `"uri":"chiron://datasets"`},
		{"resources/list", `"cursor":""`},
		{"resources/templates/list", `"cursor":""`},
		{"prompts/list", `"cursor":""`},
		{"tools/call", `"name":"no such tool"`},
		{"tools/call", `"name":"panic"`},
		{"tools/call", `"name":"linked","arguments":{"link":{}}`},
		{"resources/read", `"uri":"` + rowsURI + `"`},
	} {
		opening := `{"jsonrpc":"2.0","id":1,"method":"` + request.method + `","params":{` + request.params
		current.send(opening + "," + meta + "}}")
		current.expect(`"resultType":"complete"`)
		earlier.send(opening + "}}")
		if reply := earlier.expect(`"result"`); strings.Contains(reply, "resultType") {
			t.Errorf("an earlier protocol got %s", reply)
		}
	}
	for _, method := range []string{`"server/discover","params":{`, `"subscriptions/listen","params":{"notifications":{},`} {
		current.send(`{"jsonrpc":"2.0","id":1,"method":` + method + meta + "}}")
		if strings.Contains(method, "listen") {
			current.expect("acknowledged")
		}
		current.expect(`"resultType":"complete"`)
	}
}
