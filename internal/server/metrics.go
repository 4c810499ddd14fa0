package server

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	prometheus "github.com/VictoriaMetrics/metrics"
)

var durationBuckets = []float64{0.001, 0.005, 0.025, 0.1, 0.25, 1, 2.5, 10, 30, 60}

// metrics are labelled by tool and outcome, never by identity. A nil *metrics
// counts nothing.
type metrics struct {
	set      *prometheus.Set
	inFlight *prometheus.Gauge
}

// serveMetrics starts the metrics listener, if one is configured.
func (s *server) serveMetrics() (stop func(), err error) {
	if s.cfg.MetricsAddress == "" {
		return func() {}, nil
	}
	listener, err := net.Listen("tcp", s.cfg.MetricsAddress)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on CHIRON_MCP_METRICS_ADDRESS: %w", err)
	}
	prometheus.ExposeMetadata(true)
	set := prometheus.NewSet()
	s.metrics = &metrics{set: set, inFlight: set.NewGauge("chiron_mcp_calls_in_flight", nil)}

	routes := http.NewServeMux()
	routes.HandleFunc("GET /metrics", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
		set.WritePrometheus(w)
		prometheus.WriteProcessMetrics(w)
	})
	web := s.newWebServer()
	web.Handler = routes
	go func() {
		if err := web.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			s.logger.Error("metrics stopped", "cause", err)
		}
	}()
	s.logger.Info("serving metrics", "url", "http://"+listener.Addr().String()+"/metrics")
	return func() { web.Close() }, nil
}

func (m *metrics) begin() {
	if m != nil {
		m.inFlight.Inc()
	}
}

func (m *metrics) end(x *exchange, outcome string, replyBytes int) {
	if m == nil {
		return
	}
	m.inFlight.Dec()
	labels := fmt.Sprintf("method=%q,tool=%q", x.method, x.tool)
	m.set.GetOrCreateCounter(fmt.Sprintf("chiron_mcp_calls_total{%s,outcome=%q}", labels, outcome)).Inc()
	m.set.GetOrCreateCounter("chiron_mcp_reply_bytes_total{" + labels + "}").Add(replyBytes)
	m.set.GetOrCreatePrometheusHistogramExt("chiron_mcp_call_duration_seconds{"+labels+"}", durationBuckets).Update(time.Since(x.started).Seconds())
}

func (m *metrics) countRejection(status int) {
	if m != nil {
		m.set.GetOrCreateCounter(fmt.Sprintf(`chiron_mcp_http_rejections_total{status="%d"}`, status)).Inc()
	}
}
