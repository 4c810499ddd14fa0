package config

import (
	"cmp"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

// Traces says where OpenTelemetry spans go. It comes from the standard OTEL_* variables.
type Traces struct {
	// Endpoint is the whole URL. It is empty when traces are off.
	Endpoint string
	// JSON is set for the protocol http/json, in place of http/protobuf.
	JSON    bool
	Headers http.Header
	Timeout time.Duration

	CertificateFile, ClientCertificateFile, ClientKeyFile string
	// SDKVariables are those that the OpenTelemetry SDK reads for itself.
	SDKVariables map[string]string
}

var sdkVariables = []string{
	"OTEL_SERVICE_NAME", "OTEL_RESOURCE_ATTRIBUTES", "OTEL_TRACES_SAMPLER", "OTEL_TRACES_SAMPLER_ARG",
	"OTEL_BSP_SCHEDULE_DELAY", "OTEL_BSP_EXPORT_TIMEOUT", "OTEL_BSP_MAX_QUEUE_SIZE", "OTEL_BSP_MAX_EXPORT_BATCH_SIZE",
}

// otel reads a variable that has no prefix of ours.
func (v *variables) otel(name string) string {
	v.known[name] = true
	return strings.TrimSpace(v.values[name])
}

// otlp reads one of the exporter's variables. That for traces wins over the general one.
func (v *variables) otlp(name string) string {
	return cmp.Or(v.otel("OTEL_EXPORTER_OTLP_TRACES_"+name), v.otel("OTEL_EXPORTER_OTLP_"+name))
}

// readTraces only warns of what it cannot use. A platform may set these variables
// for every program that it runs, and that must not stop this one.
func readTraces(vars *variables) Traces {
	t := Traces{
		Timeout: 10 * time.Second, SDKVariables: map[string]string{}, CertificateFile: vars.otlp("CERTIFICATE"),
		ClientCertificateFile: vars.otlp("CLIENT_CERTIFICATE"), ClientKeyFile: vars.otlp("CLIENT_KEY"),
	}
	for _, name := range sdkVariables {
		if value := vars.otel(name); value != "" {
			t.SDKVariables[name] = value
		}
	}
	if milliseconds, err := strconv.ParseUint(vars.otlp("TIMEOUT"), 10, 31); err == nil && milliseconds > 0 {
		t.Timeout = time.Duration(milliseconds) * time.Millisecond
	}
	exporters, protocol := strings.ToLower(vars.otel("OTEL_TRACES_EXPORTER")), strings.ToLower(cmp.Or(vars.otlp("PROTOCOL"), "http/protobuf"))
	disabled, _ := parseBoolean(vars.otel("OTEL_SDK_DISABLED"))
	headers, soundHeaders := parseHeaders(vars.otlp("HEADERS"))
	base := strings.TrimRight(cmp.Or(vars.otel("OTEL_EXPORTER_OTLP_ENDPOINT"), "http://localhost:4318"), "/")
	t.Endpoint, t.JSON, t.Headers = cmp.Or(vars.otel("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"), base+"/v1/traces"), protocol == "http/json", headers

	var fault string
	switch _, isURL := parseWebURL(t.Endpoint); {
	case vars.otlp("ENDPOINT") == "" && exporters == "" || disabled || exporters == "none":
		return Traces{}
	case exporters != "" && !strings.Contains(exporters, "otlp"):
		fault = "OTEL_TRACES_EXPORTER must be otlp or none"
	case protocol != "http/protobuf" && !t.JSON:
		fault = "OTEL_EXPORTER_OTLP_PROTOCOL must be http/protobuf or http/json, which collectors take on port 4318"
	case !isURL:
		fault = "OTEL_EXPORTER_OTLP_ENDPOINT must be an http:// or https:// URL with no password"
	case !soundHeaders:
		fault = "OTEL_EXPORTER_OTLP_HEADERS must be name=value pairs between commas, with the values percent-encoded"
	default:
		return t
	}
	vars.warnings = append(vars.warnings, "Traces are off: "+fault)
	return Traces{}
}

func parseHeaders(text string) (headers http.Header, ok bool) {
	headers = http.Header{}
	for _, pair := range strings.FieldsFunc(text, func(char rune) bool { return char == ',' }) {
		name, encoded, found := strings.Cut(pair, "=")
		value, err := url.PathUnescape(strings.TrimSpace(encoded))
		if !found || err != nil {
			return nil, false
		}
		headers.Add(strings.TrimSpace(name), value)
	}
	return headers, true
}
