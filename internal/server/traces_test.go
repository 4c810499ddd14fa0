package server_test

import (
	"encoding/hex"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	otlptrace "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"chiron-mcp/internal/config"
	"chiron-mcp/internal/dev/testbed"
)

const (
	traceID  = "4bf92f3577b34da6a3ce929d0e0e4736"
	parentID = "00f067aa0ba902b7"
	parent   = "00-" + traceID + "-" + parentID + "-01"
)

var hexID = regexp.MustCompile(`Id":"[0-9a-fA-F]+"`)

// collector reads what it is sent with OTLP's own generated types.
func collector(t *testing.T) (url string, received <-chan *otlptrace.ResourceSpans) {
	batches := make(chan *otlptrace.ResourceSpans, 100)
	web := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		decode, data := proto.Unmarshal, &otlptrace.TracesData{}
		if r.Header.Get("Content-Type") == "application/json" {
			// OTLP departs from protobuf's JSON in writing ids in hexadecimal.
			decode, body = protojson.Unmarshal, hexID.ReplaceAllFunc(body, func(member []byte) []byte {
				id, _ := hex.DecodeString(string(member[len(`Id":"`) : len(member)-1]))
				encoded, _ := json.Marshal(id)
				return append([]byte(`Id":`), encoded...)
			})
		}
		if err := decode(body, data); err != nil || r.URL.Path != "/v1/traces" || r.Header.Get("Api-Key") != "a b" {
			t.Errorf("%v, for %s with %v", err, r.URL, r.Header)
			return
		}
		if text := strings.ToLower(string(body)); strings.Contains(text, "asthma") || strings.Contains(text, "zelda") || strings.Contains(text, "demouser") {
			t.Errorf("a span holds a value: %q", body)
		}
		batches <- data.GetResourceSpans()[0]
	}))
	t.Cleanup(web.Close)
	return web.URL, batches
}

func TestTracesReachACollector(t *testing.T) {
	t.Parallel()
	site := testbed.Demo(t)
	for _, protocol := range []string{"http/protobuf", "http/json"} {
		endpoint, received := collector(t)
		_, url := spawnHTTP(t, append(site.Environ("demouser"), "OTEL_EXPORTER_OTLP_ENDPOINT="+endpoint+"/", "OTEL_EXPORTER_OTLP_PROTOCOL="+protocol,
			"OTEL_EXPORTER_OTLP_HEADERS=api-key=a%20b", "OTEL_SERVICE_NAME=cohorts", "OTEL_BSP_SCHEDULE_DELAY=10"))
		const question = `{"where":{"condition":[{"match":{"description":{"in":["Asthma"]}}}]}}`
		id := request(t, "POST", url, callLine(1, "demo_count", question), "traceparent", parent, "tracestate", "a=zelda").header.Get("X-Request-ID")
		_, err := connect(t, httpTransport(url, ""), "").CallTool(t.Context(), &mcp.CallToolParams{Name: secret, Meta: mcp.Meta{"traceparent": parent}})
		must(t, err)

		spans := map[string]*otlptrace.Span{}
		eventually(t, "the spans", func() bool {
			for len(received) > 0 {
				batch := <-received
				if !strings.Contains(batch.GetResource().String(), "cohorts") {
					t.Errorf("the service is %v", batch.GetResource())
				}
				for _, span := range batch.GetScopeSpans()[0].GetSpans() {
					spans[span.GetName()] = span
				}
			}
			return spans["tools/call"] != nil
		})
		answered, refused := spans["tools/call demo_count"], spans["tools/call"]
		for _, span := range []*otlptrace.Span{answered, refused} {
			if hex.EncodeToString(span.GetTraceId()) != traceID || hex.EncodeToString(span.GetParentSpanId()) != parentID ||
				span.GetKind() != otlptrace.Span_SPAN_KIND_SERVER || span.GetEndTimeUnixNano() <= span.GetStartTimeUnixNano() ||
				(span.GetStatus().GetCode() == otlptrace.Status_STATUS_CODE_ERROR) != (span == refused) {
				t.Errorf("%s: got %v", protocol, span)
			}
		}
		if query := spans["warehouse"]; query == nil || !cmp.Equal(query.GetParentSpanId(), answered.GetSpanId()) {
			t.Errorf("%s: the query's span is %v", protocol, query)
		}
		got := map[string]string{}
		for _, pair := range answered.GetAttributes() {
			got[pair.GetKey()] = pair.GetValue().GetStringValue()
		}
		if diff := cmp.Diff(map[string]string{
			"mcp.method.name": "tools/call", "gen_ai.tool.name": "demo_count", "chiron.dataset": "demo", "chiron.request_id": id, "chiron.outcome": "ok",
		}, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestTheLastSpansAreSentAtTheEnd(t *testing.T) {
	t.Parallel()
	endpoint, received := collector(t)
	_, session := spawnStdio(t, append(testbed.Demo(t).Environ("demouser"),
		"OTEL_EXPORTER_OTLP_TRACES_ENDPOINT="+endpoint+"/v1/traces", "OTEL_EXPORTER_OTLP_TRACES_HEADERS=api-key=a b", "OTEL_BSP_SCHEDULE_DELAY=600000"))
	expectAnswer(t, session, "chiron_server_info", `{}`)
	must(t, session.Close())
	if len(received) != 1 {
		t.Errorf("%d batches arrived", len(received))
	}
}

func TestWhenTracesAreOff(t *testing.T) {
	const endpoint = "OTEL_EXPORTER_OTLP_ENDPOINT=http://127.0.0.1:4318 "
	for environ, warning := range map[string]string{
		"OTEL_SERVICE_NAME=a":                          "",
		endpoint + "OTEL_SDK_DISABLED=true":            "",
		endpoint + "OTEL_TRACES_EXPORTER=none":         "",
		endpoint + "OTEL_TRACES_EXPORTER=zipkin":       "must be otlp",
		endpoint + "OTEL_EXPORTER_OTLP_PROTOCOL=grpc":  "http/protobuf",
		endpoint + "OTEL_EXPORTER_OTLP_HEADERS=Zelda":  "name=value",
		"OTEL_EXPORTER_OTLP_ENDPOINT=127.0.0.1:4318/x": "http://",
	} {
		cfg, err := config.Load(strings.Fields(environ), "")
		must(t, err)
		if said := strings.Join(cfg.Warnings, ""); cfg.Traces.Endpoint != "" || !strings.Contains(said, warning) || (said == "") != (warning == "") || strings.Contains(said, secret) {
			t.Errorf("%s: got %+v and %q", environ, cfg.Traces, said)
		}
	}
}
