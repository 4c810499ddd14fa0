// Package otlp sends OpenTelemetry spans to a collector over HTTP.
//
// It stands in for the official otlptracehttp, which links gRPC and the protobuf
// runtime: a hundred packages that every server would load, with traces on or off.
package otlp

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"os"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/sdk/resource"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"

	"chiron-mcp/internal/config"
	"chiron-mcp/internal/version"
)

// NewProvider returns a provider that sends its spans in batches, apart from the
// calls. A batch that cannot be sent is dropped, with a warning.
func NewProvider(settings config.Traces, logger *slog.Logger) (*sdktrace.TracerProvider, error) {
	security, err := tlsConfig(settings)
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
	client := &http.Client{
		Timeout:   settings.Timeout,
		Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, TLSClientConfig: security},
		// The headers may hold a key, which is for this collector alone.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	return sdktrace.NewTracerProvider(sdktrace.WithResource(service), sdktrace.WithBatcher(&exporter{settings: settings, client: client, logger: logger})), nil
}

func tlsConfig(settings config.Traces) (*tls.Config, error) {
	security := &tls.Config{MinVersion: tls.VersionTLS12}
	if settings.CertificateFile != "" {
		pem, err := os.ReadFile(settings.CertificateFile)
		if security.RootCAs = x509.NewCertPool(); err != nil || !security.RootCAs.AppendCertsFromPEM(pem) {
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

// exporter is called by one goroutine at a time.
type exporter struct {
	settings config.Traces
	client   *http.Client
	logger   *slog.Logger
	failing  bool
}

// ExportSpans logs a failure itself, once for each outage. The SDK would print each, and not as JSON.
func (e *exporter) ExportSpans(ctx context.Context, spans []sdktrace.ReadOnlySpan) error {
	if len(spans) == 0 {
		return nil
	}
	err := e.post(ctx, exportRequest(spans))
	if err != nil && !e.failing {
		e.logger.Warn("traces cannot be sent, and are dropped until they can", "cause", err)
	}
	e.failing = err != nil
	return nil
}

func (e *exporter) post(ctx context.Context, spans message) (err error) {
	body, contentType := spans.protobuf(), "application/x-protobuf"
	if e.settings.JSON {
		contentType = "application/json"
		if body, err = json.Marshal(spans); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, e.settings.Endpoint, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header = e.settings.Headers.Clone()
	request.Header.Set("Content-Type", contentType)
	response, err := e.client.Do(request)
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		return withURL.Err // the URL may hold a key
	} else if err != nil {
		return err
	}
	defer response.Body.Close()
	_, _ = io.Copy(io.Discard, io.LimitReader(response.Body, 64<<10))
	if response.StatusCode >= http.StatusMultipleChoices {
		return fmt.Errorf("the collector answered with status %d", response.StatusCode)
	}
	return nil
}

func (e *exporter) Shutdown(context.Context) error {
	e.client.CloseIdleConnections()
	return nil
}
