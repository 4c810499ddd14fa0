package server

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"
)

// startTraces leaves s.tracer nil unless a collector is configured.
func (s *server) startTraces() (stop func(), err error) {
	if s.cfg.Traces.Endpoint == "" {
		return func() {}, nil
	}
	provider, err := newTracerProvider(s.cfg.Traces, s.logger)
	if err != nil {
		return nil, err
	}
	s.tracer = provider.Tracer("chiron-mcp")
	return func() {
		ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
		defer cancel()
		_ = provider.Shutdown(ctx) // the last spans are not worth a longer wait
	}, nil
}

// continueTrace joins the trace that a request names, in its _meta or else in a
// header. It takes only the ids: tracestate and baggage are a caller's own text.
func (s *server) continueTrace(ctx context.Context, meta mcp.Meta) context.Context {
	if s.tracer == nil {
		return ctx
	}
	inMeta, _ := meta["traceparent"].(string)
	return propagation.TraceContext{}.Extract(ctx, propagation.MapCarrier{"traceparent": cmp.Or(inMeta, originOf(ctx).traceparent)})
}

// startSpan traces a call. The span holds names that exist, and no identity,
// argument or message: its request id leads to the audit record.
func (s *server) startSpan(ctx context.Context, x *exchange) (_ context.Context, end func(outcome string)) {
	if s.tracer == nil {
		return ctx, func(string) {}
	}
	ctx, span := s.tracer.Start(ctx, strings.TrimSpace(x.method+" "+x.tool), trace.WithSpanKind(trace.SpanKindServer))
	return ctx, func(outcome string) {
		set := func(key, value string) {
			if value != "" {
				span.SetAttributes(attribute.String(key, value))
			}
		}
		set("mcp.method.name", x.method)
		set("gen_ai.tool.name", x.tool)
		set("chiron.dataset", x.trace.Dataset)
		set("chiron.request_id", x.id)
		set("chiron.outcome", outcome)
		if outcome != outcomeOK {
			set("error.type", outcome)
			span.SetStatus(codes.Error, "")
		}
		span.End()
	}
}
