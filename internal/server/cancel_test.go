package server_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/server/auth/authtest"
)

func cancelLine(id any) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":%#v}}`, id)
}

// post sends a request whose reply is left for the caller to read, or not.
func post(ctx context.Context, url, body string, headers ...string) (*http.Response, error) {
	r, err := http.NewRequestWithContext(ctx, http.MethodPost, url, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	headers = append(headers, "Content-Type", "application/json", "Accept", "application/json, text/event-stream", "Mcp-Protocol-Version", "2025-11-25")
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Close = true
	return http.DefaultClient.Do(r)
}

func TestANotificationCancelsOnlyItsSendersCall(t *testing.T) {
	t.Parallel()
	provider := authtest.Start(t)
	r := run(t, provider.Environ()...)
	url := r.log.url(t, "listening")
	as := func(user, agent string) []string {
		return []string{"Authorization", "Bearer " + provider.JWT(user, nil), "User-Agent", agent}
	}
	wait := func(headers []string) <-chan string {
		answer := make(chan string, 1)
		go func() {
			defer close(answer)
			if response, err := post(t.Context(), url, callLine(7, "wait", `{}`), headers...); err == nil {
				defer response.Body.Close()
				body, _ := io.ReadAll(response.Body)
				answer <- string(body)
			}
		}()
		<-r.waiting
		return answer
	}
	cancel := func(id any, headers []string) {
		if got := request(t, "POST", url, cancelLine(id), headers...); got.status != http.StatusAccepted {
			t.Errorf("got %+v", got)
		}
	}
	cancelled := wait(as("bob", "a"))
	spared := []<-chan string{wait(as("ann", "a")), wait(as("bob", "b")), wait(as("cy", "a")), wait(as("cy", "a"))}
	cancel(7, as("eve", "a"))
	cancel("7", as("ann", "a"))
	cancel(7, as("cy", "a"))
	cancel(7, as("bob", "a"))
	if got := <-cancelled; got != "" {
		t.Errorf("the cancelled call got %s", got)
	}
	eventually(t, "the record", func() bool { return len(records(t, r.auditLog)) > 0 })
	if got := records(t, r.auditLog); len(got) != 1 || got[0].Identity != "bob" || got[0].Outcome != "cancelled" {
		t.Errorf("got %+v", got)
	}
	close(r.release)
	for i, answer := range spared {
		if got := <-answer; !strings.Contains(got, "structuredContent") {
			t.Errorf("call %d got %q", i, got)
		}
	}
}

func TestACancelledRequestGetsNoReplyOnStdio(t *testing.T) {
	w := runWire(t)
	w.send(callLine(1, "wait", `{}`))
	<-w.waiting
	w.send(cancelLine(1))
	w.send(cancelLine(2)) // too early to count
	w.send(callLine(2, "echo", `{}`))
	w.expect(`"id":2,"result"`)
	must(t, w.stdin.Close())
	if rest, _ := io.ReadAll(w.replies); len(rest) > 0 || len(records(t, w.auditLog)) != 2 {
		t.Errorf("got %s, and the records %+v", rest, records(t, w.auditLog))
	}
}

func TestBatchesWorkOnStdioInTheRevisionThatHasThem(t *testing.T) {
	r := run(t)
	w := &wire{running: r, t: t, replies: bufio.NewReader(r.stdout)}
	w.send(strings.Replace(initialize, "2025-06-18", "2025-03-26", 1))
	w.expect(`"protocolVersion":"2025-03-26"`)
	w.send(`[` + cancelLine(9) + `]`)
	w.send(`[]`)
	w.expect(`{"jsonrpc":"2.0","id":null,"error"`)
	w.send(`[` + strings.Join([]string{callLine(1, "echo", `{}`), callLine(2, "wait", `{}`), `5`, callLine(3, "refuse", `{}`), cancelLine(8)}, ",") + `]`)
	<-w.waiting
	w.send(cancelLine(2))
	var replies []struct{ ID any }
	must(t, json.Unmarshal([]byte(w.expect(`"id":1,"result"`, `"id":3,"result"`, `"id":null,"error"`)), &replies))
	if len(replies) != 3 {
		t.Errorf("got %+v", replies)
	}
}

func TestAChangedListIsAnnouncedOnStdio(t *testing.T) {
	for _, protocol := range []string{"2026-07-28", "2025-11-25"} {
		t.Run(protocol, func(t *testing.T) {
			t.Parallel()
			r, heard := run(t), make(chan string, 8)
			client := mcp.NewClient(&mcp.Implementation{Name: "test"}, &mcp.ClientOptions{
				ToolListChangedHandler:     func(context.Context, *mcp.ToolListChangedRequest) { heard <- "tools" },
				ResourceListChangedHandler: func(context.Context, *mcp.ResourceListChangedRequest) { heard <- "resources" },
			})
			session, err := client.Connect(t.Context(), &mcp.IOTransport{Reader: r.stdout, Writer: r.stdin}, &mcp.ClientSessionOptions{ProtocolVersion: protocol})
			must(t, err)
			_, err = session.ListTools(t.Context(), nil)
			must(t, err)
			_, err = session.ListResources(t.Context(), nil)
			must(t, err)

			r.granted.Store(true)
			eventually(t, "both notifications", func() bool { return len(heard) == 2 })
			tools, err := session.ListTools(t.Context(), nil)
			must(t, err)
			if first, second := <-heard, <-heard; first == second || len(tools.Tools) != 2 || tools.Tools[1].Name != "granted" {
				t.Errorf("got %+v", tools.Tools)
			}
			// An open subscription does not keep the server from ending.
			must(t, r.stdin.Close())
			must(t, r.wait())
		})
	}
}

func TestRegisteringAToolAnnouncesNothing(t *testing.T) {
	w := runWire(t)
	w.send(`{"jsonrpc":"2.0","id":1,"method":"tools/list"}`)
	w.expect(`"id":1,"result"`)
	w.send(callLine(2, "wait", `{}`))
	<-w.waiting
	time.Sleep(50 * time.Millisecond) // the SDK sends list_changed 10 ms after a registration
	close(w.release)
	w.expect(`"id":2,"result"`)
}
