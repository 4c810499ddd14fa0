package server_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/server"
	"chiron-mcp/internal/server/audit"
	"chiron-mcp/internal/server/auth/authtest"
)

// secret stands for a patient's value. No log may hold it.
const secret = "Zelda"

var awkwardText = strings.Repeat("\"key\":\"a\\\n\x00\u2028é😀", 20_000)

var requestID = regexp.MustCompile(`req_[0-9a-f]{32}`)

// backend has a tool for each way in which a call can end.
type backend struct {
	// calls counts those that began, and done those that got past their checks.
	calls, done atomic.Int32
	// waiting gets a value when the tool "wait" starts. It ends on release.
	waiting, release chan struct{}
	// granted adds a tool and a resource to the lists.
	granted atomic.Bool
}

func (*backend) Prompts() []server.Prompt { return nil }

func (*backend) Instructions() string { return "Ask." }

func (*backend) Health(context.Context) call.Health { return call.Health{} }

func (*backend) ToolOf(string) string { return "" }

var anyObject = json.RawMessage(`{"type":"object"}`)

func (b *backend) Tools() (tools []server.Tool) {
	for name := range strings.FieldsSeq("echo other refuse fail postgres panic unencodable wait large write strict linked export") {
		tools = append(tools, server.Tool{
			Name:       name,
			Definition: func() *mcp.Tool { return &mcp.Tool{Name: name, InputSchema: anyObject} },
			Call: func(ctx context.Context, user string, arguments args.Document, trace *call.Trace) (reply call.Reply, err error) {
				answer, err := b.call(ctx, user, name, arguments, trace)
				if err != nil {
					return reply, err
				}
				if linked, ok := answer.(linkedReply); ok {
					reply.Link, reply.Figure = linked.ResourceLink(), []byte(`"bars"`)
				}
				reply.Body, err = call.Marshal(answer)
				return reply, err
			},
		})
	}
	return tools
}

func (*backend) Resources() ([]*mcp.Resource, []*mcp.ResourceTemplate) {
	return []*mcp.Resource{{Name: "datasets", URI: "chiron://datasets"}}, []*mcp.ResourceTemplate{{Name: "rows", URITemplate: "chiron://{dataset}/rows{?q}"}}
}

func (b *backend) Lists(_ context.Context, user string) (lists server.Lists, err error) {
	if user == "nobody" {
		return lists, call.Deniedf("No such user.")
	}
	lists.Tools = []*mcp.Tool{{Name: user + "_tool", InputSchema: anyObject}}
	if b.granted.Load() {
		lists.Tools = append(lists.Tools, &mcp.Tool{Name: "granted", InputSchema: anyObject})
		lists.Resources = []*mcp.Resource{{Name: "granted", URI: "chiron://granted"}}
	}
	return lists, nil
}

func (*backend) Read(_ context.Context, user, uri string, _ *call.Trace) (call.Reply, error) {
	if uri == rowsURI {
		return call.Reply{MIMEType: "text/csv", Body: []byte(rowsText)}, nil
	}
	return call.Reply{MIMEType: call.JSONType, Body: fmt.Appendf(nil, `{"user":%q}`, user)}, nil
}

func (b *backend) call(ctx context.Context, user, tool string, arguments args.Document, trace *call.Trace) (any, error) {
	b.calls.Add(1)
	trace.Dataset, trace.Level, trace.Rows = "clinic", "deid", 3
	switch tool {
	case "refuse":
		return nil, call.Deniedf("You may not see %s.", secret)
	case "fail":
		return nil, fmt.Errorf("scanning %s: %w", secret, errors.New(secret))
	case "postgres":
		return nil, fmt.Errorf("SELECT: %w", &pgconn.PgError{Code: "22P02", Message: secret})
	case "panic":
		panic(secret)
	case "unencodable":
		return map[string]any{secret: func() {}}, nil
	case "write", "strict":
		check := map[string]func() error{"write": trace.RecordWrite, "strict": trace.AdmitStrict}[tool]
		if err := errors.Join(check(), check()); err != nil {
			return nil, err
		}
		if b.done.Add(1); arguments.Depth > 1 {
			return nil, call.Unavailablef("The commit failed.")
		}
	case "export":
		if err := call.Reserve(ctx, exportBytes); err != nil {
			return nil, err
		}
		b.done.Add(1)
		return map[string]string{"rows": strings.Repeat("a", exportBytes)}, nil
	case "linked":
		return linkedReply{Linked: arguments.Depth > 1}, nil
	case "large":
		return map[string]any{"text": awkwardText, "raw": json.RawMessage("[\n1\t]")}, nil
	case "wait":
		b.waiting <- struct{}{}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-b.release:
		}
	}
	return map[string]string{"user": user, "value": "<" + secret + ">"}, nil
}

// exportBytes is more than a socket's buffers take.
const exportBytes = 6 << 20

const (
	rowsURI  = "chiron://clinic/rows?q=" + secret
	rowsText = "name\r\n\"<" + secret + ">\"\r\n"
)

type linkedReply struct{ Linked bool }

func (l linkedReply) ResourceLink() *mcp.ResourceLink {
	if !l.Linked {
		return nil
	}
	return &mcp.ResourceLink{URI: rowsURI, Name: "rows.csv", MIMEType: "text/csv"}
}

// logBuffer collects a server's log.
type logBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (l *logBuffer) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.buffer.Write(p)
}

func (l *logBuffer) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.buffer.String()
}

// url waits for the log line with this message, and returns its URL.
func (l *logBuffer) url(t testing.TB, message string) string {
	t.Helper()
	pattern := regexp.MustCompile(`"msg":"` + message + `","url":"([^"]+)"`)
	eventually(t, message, func() bool { return pattern.MatchString(l.String()) })
	return pattern.FindStringSubmatch(l.String())[1]
}

// running is a server in this process.
type running struct {
	*backend
	log      logBuffer
	auditLog string
	stdin    io.WriteCloser
	stdout   io.ReadCloser
	stop     context.CancelFunc
	// wait returns what Run did.
	wait func() error
}

// run takes settings without their prefix, or with it.
func run(t testing.TB, settings ...string) *running {
	t.Helper()
	r := &running{
		backend:  &backend{waiting: make(chan struct{}, 8), release: make(chan struct{})},
		auditLog: filepath.Join(t.TempDir(), "audit.jsonl"),
	}
	var environ []string
	for _, setting := range append([]string{"USERNAME=ann", "PORT=0", "AUDIT_LOG=" + r.auditLog}, settings...) {
		environ = append(environ, "CHIRON_MCP_"+strings.TrimPrefix(setting, "CHIRON_MCP_"))
	}
	cfg, err := config.Load(environ, "")
	must(t, err)

	in, stdin := io.Pipe()
	stdout, out := io.Pipe()
	ctx, stop := context.WithCancel(context.Background())
	result := make(chan error, 1)
	go func() {
		result <- server.Run(ctx, cfg, r.backend, server.Streams{In: in, Out: out}, server.NewLogger(cfg, &r.log))
		out.Close()
	}()
	r.stdin, r.stdout, r.stop, r.wait = stdin, stdout, stop, sync.OnceValue(func() error { return <-result })
	t.Cleanup(func() {
		stop()
		stdin.Close()
		stdout.Close()
		_ = r.wait()
		if audited, _ := os.ReadFile(r.auditLog); strings.Contains(r.log.String()+string(audited), secret) {
			t.Errorf("a value was logged:\n%s\n%s", &r.log, audited)
		}
	})
	return r
}

// onEachTransport runs test with a client on stdio, and on HTTP in the newest
// protocol and the one before.
func onEachTransport(t *testing.T, settings []string, test func(*testing.T, *running, *mcp.ClientSession)) {
	t.Parallel()
	t.Run("stdio", func(t *testing.T) {
		r := run(t, settings...)
		test(t, r, connect(t, &mcp.IOTransport{Reader: r.stdout, Writer: r.stdin}, ""))
	})
	for _, protocol := range []string{"2026-07-28", "2025-11-25"} {
		t.Run("http "+protocol, func(t *testing.T) {
			r := run(t, append(settings, overHTTP)...)
			test(t, r, connect(t, httpTransport(r.log.url(t, "listening"), ""), protocol))
		})
	}
}

const overHTTP = "TRANSPORT=streamable-http"

// progressed holds the progress tokens that any client has been told of.
var progressed sync.Map

func connect(t testing.TB, transport mcp.Transport, protocol string) *mcp.ClientSession {
	t.Helper()
	client := mcp.NewClient(&mcp.Implementation{Name: "test"}, &mcp.ClientOptions{
		ProgressNotificationHandler: func(_ context.Context, request *mcp.ProgressNotificationClientRequest) {
			progressed.Store(request.Params.ProgressToken, true)
		},
	})
	session, err := client.Connect(context.Background(), transport, &mcp.ClientSessionOptions{ProtocolVersion: protocol})
	must(t, err)
	t.Cleanup(func() { session.Close() })
	return session
}

// bearer sends a token with every request, on connections of its own.
type bearer struct {
	token string
	http.Transport
}

func (b *bearer) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("Authorization", "Bearer "+b.token)
	return b.Transport.RoundTrip(request)
}

func httpTransport(url, token string) mcp.Transport {
	return &mcp.StreamableClientTransport{Endpoint: url, HTTPClient: &http.Client{Transport: &bearer{token: token}}, MaxRetries: -1}
}

// ask returns a call's text, and whether it is an error.
func ask(t testing.TB, session *mcp.ClientSession, tool, arguments string) (string, bool) {
	t.Helper()
	result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
	must(t, err)
	if len(result.Content) != 1 || result.IsError == (result.StructuredContent != nil) {
		t.Fatalf("%s: want one block, with structured content unless it is an error; got %+v", tool, result)
	}
	return result.Content[0].(*mcp.TextContent).Text, result.IsError
}

func expectAnswer(t testing.TB, session *mcp.ClientSession, tool, arguments string) string {
	t.Helper()
	text, failed := ask(t, session, tool, arguments)
	if failed {
		t.Fatalf("%s failed: %s", tool, text)
	}
	return text
}

func expectRefusal(t testing.TB, session *mcp.ClientSession, tool, arguments, want string) string {
	t.Helper()
	text, failed := ask(t, session, tool, arguments)
	if !failed || !strings.Contains(text, want) || !requestID.MatchString(text) {
		t.Fatalf("%s: got %s, want an error with %q and a request id", tool, text, want)
	}
	return text
}

// records verifies an audit log's chain, and returns its records.
func records(t testing.TB, path string) []audit.Record {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	key := ""
	if bytes.Contains(data, []byte(`"key_id"`)) {
		key = authtest.Key
	}
	_, err = audit.Verify(bytes.NewReader(data), key, "")
	must(t, err)
	var all []audit.Record
	for line := range bytes.Lines(data) {
		if record := (audit.Record{}); json.Unmarshal(line, &record) == nil {
			all = append(all, record)
		}
	}
	return all
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for: %s", what)
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
