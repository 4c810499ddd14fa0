package released_test

import (
	"bufio"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/ask/model/modeltest"
	"chiron-mcp/internal/dev/testbed"
	"chiron-mcp/internal/server/auth/authtest"
)

// listen starts a program, and returns the first group of each pattern in its
// log: that is how it tells which ports it was given.
func listen(t *testing.T, cmd *exec.Cmd, patterns ...string) []string {
	t.Helper()
	stderr, err := cmd.StderrPipe()
	must(t, err)
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	must(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // it reports the cancellation
	var log strings.Builder
	for scanner := bufio.NewScanner(stderr); scanner.Scan(); {
		fmt.Fprintln(&log, scanner.Text())
		var found []string
		for _, pattern := range patterns {
			if match := regexp.MustCompile(pattern).FindStringSubmatch(log.String()); match != nil {
				found = append(found, match[1])
			}
		}
		if len(found) == len(patterns) {
			go func() { _, _ = io.Copy(io.Discard, stderr) }()
			return found
		}
	}
	t.Fatalf("%s ended before it listened:\n%s", cmd, &log)
	return nil
}

const listening = `"listening","url":"(https?://[^/]+)`

// visitor makes requests of one server, and notes what they show.
type visitor struct {
	t      *testing.T
	client *http.Client
	origin string
	found  facts
}

var (
	relevantHeaders = []string{"Access-Control-Allow-Origin", "Access-Control-Expose-Headers", "WWW-Authenticate", "X-Request-ID"}
	variablePart    = regexp.MustCompile(`/conversations/[^/]+`)
)

// visit sends a request such as "GET /health", with headers as names and values, and returns the body.
func (v visitor) visit(route, body string, headers ...string) string {
	v.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(v.t.Context(), method, v.origin+path, strings.NewReader(body))
	must(v.t, err)
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json, text/event-stream")
	heading := variablePart.ReplaceAllString(route, "/conversations/ID")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
		heading += ", with " + headers[i]
	}
	request.Host = request.Header.Get("Host")
	response, err := v.client.Do(request)
	must(v.t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	must(v.t, err)

	v.found.add(heading, fmt.Sprint("(status ", response.StatusCode, ")"))
	for _, name := range relevantHeaders {
		if response.Header.Get(name) != "" {
			v.found.add(heading, "(header "+name+")")
		}
	}
	switch kind, _, _ := strings.Cut(response.Header.Get("Content-Type"), ";"); kind {
	case "application/json":
		v.found.add(heading, shape(v.t, string(data))...)
	case "application/x-ndjson":
		for _, line := range lines(string(data)) {
			v.found.add(heading, shape(v.t, line)...)
		}
	}
	return string(data)
}

type bearer struct {
	token string
	next  http.RoundTripper
}

func (b bearer) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("Authorization", "Bearer "+b.token)
	return b.next.RoundTrip(request)
}

func overHTTP(t *testing.T, transport http.RoundTripper, endpoint, token string) session {
	t.Helper()
	return connect(t, &mcp.StreamableClientTransport{Endpoint: endpoint, HTTPClient: &http.Client{Transport: bearer{token, transport}}})
}

// certificate returns the PEM files of a certificate for loopback, and a client that trusts it.
func certificate(t *testing.T) (certFile, keyFile string, client *http.Client) {
	t.Helper()
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	pair := lender.TLS.Certificates[0]
	key, err := x509.MarshalPKCS8PrivateKey(pair.PrivateKey)
	must(t, err)
	file := func(kind string, der []byte) string {
		return tempFile(t, string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der})))
	}
	return file("CERTIFICATE", pair.Certificate[0]), file("PRIVATE KEY", key), lender.Client()
}

const listTools = `{"jsonrpc": "2.0", "id": 1, "method": "tools/list"}`

func TestRoutesWithAnAPIKey(t *testing.T) {
	t.Parallel()
	certFile, keyFile, client := certificate(t)
	origins := listen(t, command(t, testbed.Demo(t).Environ("demouser",
		"TRANSPORT=streamable-http", "HOST=127.0.0.1", "PORT=0", "PATH=/chiron", "TLS_CERT_FILE="+certFile, "TLS_KEY_FILE="+keyFile,
		"ALLOWED_HOSTS=mcp.example.org", "ALLOWED_ORIGINS=https://chat.example.org", "METRICS_ADDRESS=127.0.0.1:0",
		"AUDIT_KEY="+exampleKey, "COUNT_KEY="+exampleKey, "AUTH_MODE=api-key", "API_KEY_FILE="+tempFile(t, exampleKey)), "chiron-mcp"),
		listening, `"url":"(http://[^/]+)/metrics"`)
	found := facts{}
	server, metrics := visitor{t, client, origins[0], found}, visitor{t, client, origins[1], found}
	server.visit("GET /health", "")
	server.visit("GET /absent", "")
	server.visit("POST /chiron", listTools)
	server.visit("OPTIONS /chiron", "", "Origin", "https://chat.example.org")
	wantIn(t, server.visit("POST /chiron/", listTools, "Authorization", "Bearer "+exampleKey, "Host", "mcp.example.org"), "demo_count")
	wantIn(t, overHTTP(t, client.Transport, server.origin+"/chiron", exampleKey).call("demo_count", `{}`), `"subject_count":300`)

	sample, label := regexp.MustCompile(`(?m)^(chiron_mcp_\w+)(\{.*\})? `), regexp.MustCompile(`(\w+)="`)
	for _, match := range sample.FindAllStringSubmatch(metrics.visit("GET /metrics", ""), -1) {
		found.add("GET /metrics", match[1])
		for _, name := range label.FindAllStringSubmatch(match[2], -1) {
			found.add("GET /metrics", match[1]+" by "+name[1])
		}
	}
	found.keep(t, "routes-api-key")
}

func TestRoutesWithOAuth(t *testing.T) {
	t.Parallel()
	provider := authtest.Start(t)
	const publicURL = "https://mcp.example.org/mcp"
	settings := append(provider.Environ(), "PORT=0", "PUBLIC_URL="+publicURL)
	origin := listen(t, command(t, testbed.Demo(t).Environ("", settings...), "chiron-mcp"), listening)[0]
	server := visitor{t, http.DefaultClient, origin, facts{}}
	server.visit("POST /mcp", listTools)
	server.visit("GET /.well-known/oauth-protected-resource", "")
	wantIn(t, server.visit("GET /.well-known/oauth-protected-resource/mcp", ""), provider.URL, publicURL, authtest.Scope)
	server.found.keep(t, "routes-oauth")
	for _, token := range []string{provider.JWT("sitea", nil), provider.Opaque("sitea", nil)} {
		wantIn(t, overHTTP(t, http.DefaultTransport, origin+"/mcp", token).call("chiron_datasets", `{}`), "sitea")
	}
}

func TestRoutesOfAsk(t *testing.T) {
	t.Parallel()
	site := testbed.Demo(t)
	origin := listen(t, command(t, site.Environ("demouser", "TRANSPORT=streamable-http", "PORT=0", "AUDIT_KEY="+exampleKey, "COUNT_KEY="+exampleKey, "AUTH_MODE=api-key", "API_KEY="+exampleKey), "chiron-mcp"), listening)[0]
	found := facts{}
	for _, api := range modeltest.APIs {
		model, prefix := modeltest.New(t, api), strings.ToUpper(string(api))
		model.Script(modeltest.Use("demo_count", `{}`), modeltest.Say("There are 300."))
		variables := []string{prefix + "_BASE_URL=" + model.Endpoint.URL.String(), "CHIRON_ASK_MODEL=" + model.Endpoint.Name, "CHIRON_ASK_API=" + string(api)}
		// Each API is tried with one of the two ways to name a server, and to give a secret.
		var ask *exec.Cmd
		if api == modeltest.APIs[0] {
			variables = append(variables, prefix+"_API_KEY="+modeltest.Key, "CHIRON_ASK_LISTEN=127.0.0.1:0", "CHIRON_ASK_SERVER_TOKEN="+exampleKey)
			ask = command(t, variables, "chiron-ask", "--server-url", origin+"/mcp")
		} else {
			variables = append(variables, prefix+"_API_KEY_FILE="+tempFile(t, modeltest.Key), "CHIRON_MCP_USERNAME=demouser",
				"CHIRON_MCP_METADATA_DB="+site.Metadata, "CHIRON_MCP_WAREHOUSE_URL="+site.Warehouse, "CHIRON_MCP_AUDIT_LOG="+site.AuditLog+".unkeyed")
			ask = command(t, variables, "chiron-ask", "--listen", "127.0.0.1:0", "--", command(t, nil, "chiron-mcp").Path)
		}
		page := visitor{t, http.DefaultClient, listen(t, ask, `Ask is at (http://[^/]+)/`)[0], facts{}}
		page.visit("GET /", "")
		page.visit("GET /api/status", "")
		conversation := "/api/conversations/" + decode[struct{ ID string }](t, page.visit("POST /api/conversations", "")).ID
		page.visit("POST "+conversation+"/questions", `{"question": "How many subjects are there?"}`)
		wantIn(t, model.Last().LastResult(), "300")
		// These refuse an unknown id in JSON, where a route that had gone would not.
		page.visit("POST "+conversation+"/decisions/unknown", `{"approved": true}`)
		page.visit("POST "+conversation+"/reports/unknown", "")
		page.visit("GET "+conversation+"/rows/unknown", "")
		page.visit("DELETE "+conversation, "")
		maps.Copy(found, page.found)
	}
	found.keep(t, "routes-ask")
}
