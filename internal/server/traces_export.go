package server

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"os"
	"strings"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/exporters/otlp/otlptrace/otlptracehttp"
	"go.opentelemetry.io/otel/sdk/resource"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"

	"chiron-mcp/internal/config"
	"chiron-mcp/internal/version"
)

// newTracerProvider returns a provider that sends its spans in batches, apart from the
// calls. A batch that cannot be sent is dropped, with a warning.
func newTracerProvider(settings config.Traces, logger *slog.Logger) (*sdktrace.TracerProvider, error) {
	exporter, err := newExporter(settings)
	if err != nil {
		return nil, err
	}
	// The SDK looks only at the process's environment, and these may come from an env file.
	for name, value := range settings.SDKVariables {
		if err := os.Setenv(name, value); err != nil {
			return nil, fmt.Errorf("cannot use %s: %w", name, err)
		}
	}
	service, err := resource.New(context.Background(), resource.WithTelemetrySDK(),
		resource.WithAttributes(attribute.String("service.name", "chiron-mcp"), attribute.String("service.version", version.Version)), resource.WithFromEnv())
	if err != nil {
		logger.Warn("part of OTEL_RESOURCE_ATTRIBUTES is ignored", "cause", err)
	}
	batched := sdktrace.WithBatcher(&quietExporter{SpanExporter: exporter, endpoint: settings.Endpoint, logger: logger})
	return sdktrace.NewTracerProvider(sdktrace.WithResource(service), batched), nil
}

func newExporter(settings config.Traces) (sdktrace.SpanExporter, error) {
	security, err := collectorTLS(settings)
	if err != nil {
		return nil, err
	}
	headers := map[string]string{}
	for name, values := range settings.Headers {
		headers[name] = strings.Join(values, ",")
	}
	encoding := otlptracehttp.EncodingProtobuf
	if settings.JSON {
		encoding = otlptracehttp.EncodingJSON
	}
	return otlptracehttp.New(context.Background(),
		otlptracehttp.WithEndpointURL(settings.Endpoint),
		otlptracehttp.WithHeaders(headers),
		otlptracehttp.WithEncoding(encoding),
		otlptracehttp.WithHTTPClient(&http.Client{
			Timeout:   settings.Timeout,
			Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, TLSClientConfig: security},
			// The headers may hold a key, which is for this collector alone.
			CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		}),
		// The client has the certificates. The exporter would refuse its own copy beside an http:// endpoint.
		otlptracehttp.WithTLSClientConfig(nil),
	)
}

func collectorTLS(settings config.Traces) (*tls.Config, error) {
	security := &tls.Config{MinVersion: tls.VersionTLS12}
	if settings.CertificateFile != "" {
		pem, err := os.ReadFile(settings.CertificateFile)
		security.RootCAs = x509.NewCertPool()
		if err != nil || !security.RootCAs.AppendCertsFromPEM(pem) {
			return nil, errors.Join(errors.New("OTEL_EXPORTER_OTLP_CERTIFICATE must name a file of PEM certificates"), err)
		}
	}
	if settings.ClientCertificateFile != "" {
		own, err := tls.LoadX509KeyPair(settings.ClientCertificateFile, settings.ClientKeyFile)
		if err != nil {
			return nil, fmt.Errorf("cannot load OTEL_EXPORTER_OTLP_CLIENT_CERTIFICATE and OTEL_EXPORTER_OTLP_CLIENT_KEY: %w", err)
		}
		security.Certificates = []tls.Certificate{own}
	}
	return security, nil
}

// quietExporter logs each outage once. The SDK would print every failure, and not as
// JSON. It is called by one goroutine at a time.
type quietExporter struct {
	sdktrace.SpanExporter
	endpoint string
	logger   *slog.Logger
	failing  bool
}

func (e *quietExporter) ExportSpans(ctx context.Context, spans []sdktrace.ReadOnlySpan) error {
	err := e.SpanExporter.ExportSpans(ctx, spans)
	if err != nil && !e.failing {
		cause := strings.ReplaceAll(err.Error(), e.endpoint, "the collector") // the URL may hold a key
		e.logger.Warn("traces cannot be sent, and are dropped until they can", "cause", cause)
	}
	e.failing = err != nil
	return nil
}
