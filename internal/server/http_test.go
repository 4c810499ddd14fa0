package server_test

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/server/auth/authtest"
)

const apiKey = "0123456789abcdef0123456789abcdef"

// reply is an HTTP response, read to its end.
type reply struct {
	status int
	header http.Header
	body   string
}

// request takes headers as names and values in turn.
func request(t testing.TB, method, url, body string, headers ...string) reply {
	t.Helper()
	r, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	must(t, err)
	r.Header.Set("Content-Type", "application/json")
	r.Header.Set("Accept", "application/json, text/event-stream")
	for i := 0; i < len(headers); i += 2 {
		r.Header.Set(headers[i], headers[i+1])
	}
	r.Host, r.Close = r.Header.Get("Host"), true
	response, err := http.DefaultClient.Do(r)
	must(t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	must(t, err)
	return reply{response.StatusCode, response.Header, string(data)}
}

func TestGates(t *testing.T) {
	r := run(t, overHTTP, "AUDIT_KEY="+authtest.Key, "COUNT_KEY="+authtest.Key, "AUTH_MODE=api-key", "API_KEY="+apiKey, "PATH=/chiron/mcp", "PUBLIC_URL=https://mcp.example.org",
		"ALLOWED_ORIGINS=https://chat.example.org")
	url := r.log.url(t, "listening")
	base := strings.TrimSuffix(url, "/chiron/mcp")
	keyed := func(headers ...string) []string { return append(headers, "Authorization", "Bearer "+apiKey) }

	for name, test := range map[string]struct {
		method, url string
		headers     []string
		want        int
	}{
		"keyed":             {"POST", url, keyed(), 200},
		"trailing slash":    {"POST", url + "/", keyed(), 200},
		"public host":       {"POST", url, keyed("Host", "MCP.example.org:443"), 200},
		"own origin":        {"POST", url, keyed("Origin", base), 200},
		"allowed origin":    {"POST", url, keyed("Origin", "https://chat.example.org"), 200},
		"preflight":         {"OPTIONS", url, []string{"Origin", "https://chat.example.org"}, 204},
		"health, any host":  {"GET", base + "/health", []string{"Host", "probe.example.org"}, 200},
		"no key":            {"POST", url, nil, 401},
		"wrong key":         {"POST", url, []string{"Authorization", "Bearer " + secret}, 401},
		"key in the query":  {"POST", url + "?access_token=" + apiKey, nil, 401},
		"other host":        {"POST", url, keyed("Host", "localhost.example.org"), 403},
		"other origin":      {"POST", url, keyed("Origin", "https://other.example.org"), 403},
		"other local port":  {"POST", url, keyed("Origin", "http://127.0.0.1:1"), 403},
		"null origin":       {"POST", url, keyed("Origin", "null"), 403},
		"foreign preflight": {"OPTIONS", url, []string{"Origin", "https://other.example.org"}, 403},
		"other path":        {"POST", base + "/" + secret, keyed(), 404},
		"no metrics here":   {"GET", base + "/metrics", keyed(), 404},
		"no stream":         {"GET", url, keyed(), 405},
	} {
		got := request(t, test.method, test.url, callLine(1, "echo", `{}`), test.headers...)
		id := got.header.Get("X-Request-ID")
		if got.status != test.want || !requestID.MatchString(id) || (got.status == 401) != (got.header.Get("WWW-Authenticate") != "") {
			t.Errorf("%s: got %+v, want status %d", name, got, test.want)
		}
		if got.status >= 400 {
			eventually(t, name+" in the log", func() bool { return strings.Contains(r.log.String(), id) })
		}
	}
	if r.calls.Load() != 5 || strings.Contains(r.log.String(), apiKey) {
		t.Errorf("%d calls ran, want 5; log:\n%s", r.calls.Load(), &r.log)
	}
	if got := request(t, "GET", base+"/health", "").body; got != `{"status":"ok"}`+"\n" {
		t.Errorf("health says %s", got)
	}
}

func TestRequestIDs(t *testing.T) {
	r := run(t, overHTTP)
	url := r.log.url(t, "listening")
	got := request(t, "POST", url, callLine(1, "refuse", `{}`), "X-Request-ID", secret)
	if id := got.header.Get("X-Request-ID"); id != requestID.FindString(got.body) || id != records(t, r.auditLog)[0].RequestID {
		t.Errorf("the header, the error and the record differ: %+v", got)
	}
	request(t, "POST", url, "["+callLine(1, "echo", `{}`)+","+callLine(2, "echo", `{}`)+"]")
	if all := records(t, r.auditLog); len(all) != 3 || all[1].RequestID == all[2].RequestID {
		t.Errorf("a batch of two left %+v", all[1:])
	}
}

func TestBadBodies(t *testing.T) {
	url := run(t, overHTTP).log.url(t, "listening")
	for body, want := range map[string]int{secret: 400, "": 400, strings.Repeat(" ", 4<<20+1): 413} {
		if got := request(t, "POST", url, body); got.status != want {
			t.Errorf("%.20q: got %d, want %d", body, got.status, want)
		}
	}
}

func TestEachTokenHasItsOwnLimits(t *testing.T) {
	provider := authtest.Start(t)
	url := run(t, append(provider.Environ(), "CALLS_PER_MINUTE=1")...).log.url(t, "listening")
	for _, user := range []string{"bob", "eve"} {
		if got := expectAnswer(t, connect(t, httpTransport(url, provider.JWT(user, nil)), ""), "echo", `{}`); !strings.Contains(got, user) {
			t.Errorf("%s got %s", user, got)
		}
		expectRefusal(t, connect(t, httpTransport(url, provider.Opaque(user, nil)), ""), "echo", `{}`, "calls a minute")
	}
}

func TestShutdownDrainsCalls(t *testing.T) {
	r := run(t, overHTTP)
	url := r.log.url(t, "listening")
	go func() {
		<-r.waiting
		r.stop()
		for !strings.Contains(r.log.String(), "draining") {
			time.Sleep(time.Millisecond)
		}
		close(r.release)
	}()
	if got := request(t, "POST", url, callLine(1, "wait", `{}`)); !strings.Contains(got.body, "structuredContent") {
		t.Errorf("got %+v", got)
	}
	must(t, r.wait())
}

func TestMetrics(t *testing.T) {
	onEachTransport(t, []string{"METRICS_ADDRESS=127.0.0.1:0"}, func(t *testing.T, r *running, session *mcp.ClientSession) {
		ask(t, session, "echo", `{}`)
		ask(t, session, secret, `{}`)
		got := request(t, "GET", r.log.url(t, "serving metrics"), "").body
		for _, want := range []string{
			`chiron_mcp_calls_total{method="tools/call",tool="echo",outcome="ok"} 1`,
			`chiron_mcp_calls_total{method="tools/call",tool="",outcome="invalid"} 1`,
			`chiron_mcp_call_duration_seconds_count{method="tools/call",tool="echo"} 1`,
			`chiron_mcp_reply_bytes_total{method="tools/call",tool="echo"} 32`,
			"chiron_mcp_calls_in_flight 0",
		} {
			if !strings.Contains(got, want) {
				t.Errorf("want %s in:\n%s", want, got)
			}
		}
		if strings.Contains(got, "ann") {
			t.Errorf("metrics name the identity:\n%s", got)
		}
	})
}

func TestTLS(t *testing.T) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	must(t, err)
	template := &x509.Certificate{IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, NotAfter: time.Now().Add(time.Hour)}
	certificate, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	must(t, err)
	private, err := x509.MarshalPKCS8PrivateKey(key)
	must(t, err)
	both := append(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate}), pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: private})...)
	path := filepath.Join(t.TempDir(), "server.pem")
	must(t, os.WriteFile(path, both, 0o600))

	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(both)
	url := run(t, overHTTP, "TLS_CERT_FILE="+path, "TLS_KEY_FILE="+path).log.url(t, "listening")
	if !strings.HasPrefix(url, "https://") {
		t.Fatalf("listening on %s", url)
	}
	client := &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}}
	expectAnswer(t, connect(t, &mcp.StreamableClientTransport{Endpoint: url, HTTPClient: client}, ""), "echo", `{}`)
}
