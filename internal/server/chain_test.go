package server_test

import (
	"context"
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/server/audit"
)

func TestSuccess(t *testing.T) {
	onEachTransport(t, []string{"LOG_LEVEL=debug"}, func(t *testing.T, r *running, session *mcp.ClientSession) {
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "echo", Arguments: map[string]any{"search": secret, "limit": 5}})
		must(t, err)
		if diff := cmp.Diff([]any{
			map[string]any{"user": "ann", "value": "<Zelda>"},
			[]mcp.Content{&mcp.TextContent{Text: `{"user":"ann","value":"<Zelda>"}`}},
		}, []any{result.StructuredContent, result.Content}); diff != "" {
			t.Error(diff)
		}
		want := []audit.Record{{
			Identity: "ann", Level: "deid", Method: "tools/call", Tool: "echo", Dataset: "clinic", Outcome: "ok", Rows: 3,
			Parameters: map[string]any{"search": "[redacted]", "limit": 5.0},
		}}
		if diff := cmp.Diff(want, records(t, r.auditLog), cmpopts.IgnoreFields(audit.Record{}, "Time", "RequestID", "Remote", "DurationMS")); diff != "" {
			t.Error(diff)
		}
	})
}

func TestTextIsTheStructuredContent(t *testing.T) {
	onEachTransport(t, nil, func(t *testing.T, _ *running, session *mcp.ClientSession) {
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "large"})
		must(t, err)
		var fromText any
		must(t, json.Unmarshal([]byte(result.Content[0].(*mcp.TextContent).Text), &fromText))
		if want := (map[string]any{"text": awkwardText, "raw": []any{1.0}}); !cmp.Equal(fromText, any(want)) || !cmp.Equal(result.StructuredContent, any(want)) {
			t.Error("the reply changed on its way")
		}
	})
}

func TestListsArePrivate(t *testing.T) {
	onEachTransport(t, nil, func(t *testing.T, _ *running, session *mcp.ClientSession) {
		tools, err := session.ListTools(t.Context(), nil)
		must(t, err)
		resources, err := session.ListResources(t.Context(), nil)
		must(t, err)
		if len(tools.Tools) != 1 || tools.Tools[0].Name != "ann_tool" || tools.CacheScope != "private" || resources.CacheScope != "private" || resources.Resources == nil {
			t.Errorf("got %+v and %+v", tools, resources)
		}
		if hello := session.InitializeResult(); hello.ServerInfo.Name != "chiron" || hello.Instructions != "Ask." {
			t.Errorf("got %+v", hello)
		}
	})
}

func TestRefusedList(t *testing.T) {
	onEachTransport(t, []string{"USERNAME=nobody"}, func(t *testing.T, _ *running, session *mcp.ClientSession) {
		if _, err := session.ListTools(t.Context(), nil); err == nil || !strings.Contains(err.Error(), "No such user. (req_") {
			t.Errorf("got %v", err)
		}
	})
}

func TestFailures(t *testing.T) {
	onEachTransport(t, nil, func(t *testing.T, r *running, session *mcp.ClientSession) {
		for i, test := range []struct{ tool, shown, outcome, logged string }{
			{"refuse", "You may not see Zelda.", "denied", ""},
			{secret, "Unknown tool", "invalid", ""},
			{"fail", "unexpected error", "error", "wrapError"},
			{"postgres", "unexpected error", "error", "22P02"},
			{"panic", "unexpected error", "error", "harness_test.go"},
			{"unencodable", "unexpected error", "error", "UnsupportedTypeError"},
		} {
			text := expectRefusal(t, session, test.tool, `{}`, test.shown)
			if test.outcome == "error" && strings.Contains(text, secret) {
				t.Errorf("%s showed its cause: %s", test.tool, text)
			}
			id := requestID.FindString(text)
			if record := records(t, r.auditLog)[i]; record.RequestID != id || record.Outcome != test.outcome || record.Rows != 0 {
				t.Errorf("%s: audited as %+v", test.tool, record)
			}
			if _, after, found := strings.Cut(r.log.String(), id); !found || !strings.Contains(after, test.logged) {
				t.Errorf("%s: want %s and %q in the log:\n%s", test.tool, id, test.logged, &r.log)
			}
		}
		expectAnswer(t, session, "echo", `{}`)
	})
}

func TestResourceReadsAreAudited(t *testing.T) {
	onEachTransport(t, nil, func(t *testing.T, r *running, session *mcp.ClientSession) {
		result, err := session.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: "chiron://datasets"})
		must(t, err)
		if result.Contents[0].Text != `{"user":"ann"}` || result.CacheScope != "private" {
			t.Errorf("got %+v", result)
		}
		_, err = session.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: "chiron://" + secret})
		all := records(t, r.auditLog)
		if err == nil || len(all) != 2 || all[0].Resource != "chiron://datasets" || !strings.Contains(err.Error(), all[1].RequestID) {
			t.Errorf("got %v and %+v", err, all)
		}
	})
}

func TestLimits(t *testing.T) {
	for name, test := range map[string]struct {
		settings           []string
		answered           int
		arguments, refusal string
		otherToolGoesOn    bool
	}{
		"calls":          {[]string{"CALLS_PER_MINUTE=1"}, 1, `{}`, "1 calls a minute. Try again in", false},
		"a tool's calls": {[]string{"TOOL_CALLS_PER_MINUTE=echo=1"}, 1, `{}`, "1 calls a minute", true},
		"bytes":          {[]string{"REPLY_BYTES_PER_HOUR=80"}, 3, `{}`, "80 reply bytes an hour. Try again in", false},
		"a tool's bytes": {[]string{"TOOL_REPLY_BYTES_PER_HOUR=echo=40"}, 2, `{}`, "40 reply bytes an hour", true},
		"size":           {nil, 0, `{"where":"` + strings.Repeat("a", 1<<20) + `"}`, "MAX_ARGUMENT_BYTES", true},
		"depth":          {nil, 0, `{"where":` + strings.Repeat("[", 40) + strings.Repeat("]", 40) + `}`, "MAX_ARGUMENT_DEPTH", true},
	} {
		t.Run(name, func(t *testing.T) {
			onEachTransport(t, test.settings, func(t *testing.T, r *running, session *mcp.ClientSession) {
				for range test.answered {
					expectAnswer(t, session, "echo", test.arguments)
				}
				expectRefusal(t, session, "echo", test.arguments, test.refusal)
				if got := records(t, r.auditLog)[test.answered]; got.Outcome != "limited" || int(r.calls.Load()) != test.answered {
					t.Errorf("audited as %+v after %d backend calls", got, r.calls.Load())
				}
				if _, failed := ask(t, session, "other", `{}`); failed == test.otherToolGoesOn {
					t.Errorf("another tool failed: %v", failed)
				}
			})
		})
	}
}

func TestReplyOverTheWholeAllowance(t *testing.T) {
	onEachTransport(t, []string{"REPLY_BYTES_PER_HOUR=10"}, func(t *testing.T, _ *running, session *mcp.ClientSession) {
		expectRefusal(t, session, "echo", `{}`, "Ask for fewer rows")
	})
}

func TestOverrideOfAnUnknownToolStopsTheServer(t *testing.T) {
	if err := run(t, "TOOL_CALLS_PER_MINUTE=ecko=1").wait(); err == nil || !strings.Contains(err.Error(), `"ecko"`) {
		t.Errorf("got %v", err)
	}
}

func TestTimeLimit(t *testing.T) {
	onEachTransport(t, []string{"CALL_TIMEOUT=30ms"}, func(t *testing.T, r *running, session *mcp.ClientSession) {
		expectRefusal(t, session, "wait", `{}`, "time limit of 30ms")
		if got := records(t, r.auditLog)[0].Outcome; got != "timeout" {
			t.Errorf("audited as %s", got)
		}
	})
}

func TestCancellation(t *testing.T) {
	onEachTransport(t, nil, func(t *testing.T, r *running, session *mcp.ClientSession) {
		ctx, cancel := context.WithCancel(t.Context())
		go func() {
			<-r.waiting
			cancel()
		}()
		if _, err := session.CallTool(ctx, &mcp.CallToolParams{Name: "wait"}); err == nil {
			t.Fatal("the call was answered")
		}
		eventually(t, "the record", func() bool { return len(records(t, r.auditLog)) == 1 })
		if got := records(t, r.auditLog)[0].Outcome; got != "cancelled" {
			t.Errorf("audited as %s", got)
		}
	})
}

func TestProgress(t *testing.T) {
	onEachTransport(t, nil, func(t *testing.T, r *running, session *mcp.ClientSession) {
		params := &mcp.CallToolParams{Name: "wait"}
		params.SetProgressToken(r.auditLog)
		answered := make(chan error, 1)
		go func() {
			_, err := session.CallTool(t.Context(), params)
			answered <- err
		}()
		eventually(t, "progress", func() bool { _, told := progressed.Load(r.auditLog); return told })
		close(r.release)
		must(t, <-answered)
	})
}

func TestNoRecordNoData(t *testing.T) {
	onEachTransport(t, nil, func(t *testing.T, r *running, session *mcp.ClientSession) {
		must(t, os.Remove(r.auditLog))
		must(t, os.Mkdir(r.auditLog, 0o700))
		for _, tool := range []string{"refuse", "echo"} {
			if text := expectRefusal(t, session, tool, `{}`, "audit log cannot be written"); strings.Contains(text, secret) {
				t.Errorf("got data: %s", text)
			}
		}
		if got := r.calls.Load(); got != 1 {
			t.Errorf("%d calls ran, want none after the first failure", got)
		}

		must(t, os.Remove(r.auditLog))
		expectAnswer(t, session, "echo", `{}`)
		if all := records(t, r.auditLog); len(all) != 2 || all[0].Unrecorded != 2 || all[1].Outcome != "ok" {
			t.Errorf("got %+v, want a gap of two and the call", all)
		}
	})
}
