package server

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"strings"
	"time"

	prometheus "github.com/VictoriaMetrics/metrics"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/version"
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
	set.NewGauge("chiron_mcp_reply_bytes_in_flight", func() float64 { return float64(s.memory.Held()) })
	set.NewGauge(fmt.Sprintf(`chiron_mcp_build_info{version="%s"}`, labelText.Replace(version.Version)), nil).Set(1)

	routes := http.NewServeMux()
	routes.HandleFunc("GET /metrics", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4; charset=utf-8")
		set.WritePrometheus(w)
		healthMetrics(s.health()).WritePrometheus(w)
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

// labelText escapes a label's value as Prometheus reads it.
var labelText = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`)

// healthMetrics are made anew for each scrape, so that drift that cannot be told now is absent.
func healthMetrics(health call.Health) *prometheus.Set {
	set := prometheus.NewSet()
	for database, err := range map[string]error{"metadata": health.Metadata, "warehouse": health.Warehouse} {
		if up := set.NewGauge(fmt.Sprintf("chiron_mcp_database_up{database=%q}", database), nil); err == nil {
			up.Set(1)
		}
	}
	for _, drift := range health.Drift {
		for refused, count := range map[bool]int{true: drift.Refused, false: drift.Changes - drift.Refused} {
			set.NewGauge(fmt.Sprintf(`chiron_mcp_drift_changes{dataset="%s",refused="%t"}`, labelText.Replace(drift.Dataset), refused), nil).Set(float64(count))
		}
	}
	return set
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

func (m *metrics) countAnswer(evaluator string) {
	if m != nil {
		m.set.GetOrCreateCounter(fmt.Sprintf("chiron_mcp_answers_total{evaluator=%q}", evaluator)).Inc()
	}
}

func (m *metrics) countRejection(status int) {
	if m != nil {
		m.set.GetOrCreateCounter(fmt.Sprintf(`chiron_mcp_http_rejections_total{status="%d"}`, status)).Inc()
	}
}
