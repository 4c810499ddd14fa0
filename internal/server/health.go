package server

import (
	"context"
	"io"
	"net/http"
	"sync"
	"time"

	"chiron-mcp/internal/call"
)

const readyPath = "/ready"

const (
	// healthLife is how long a finding is repeated. Anybody may ask, and must not load the databases by it.
	healthLife = time.Second
	// healthPatience is how long a database may take to answer.
	healthPatience = 3 * time.Second
)

// lastHealth is the backend's latest finding.
type lastHealth struct {
	mu    sync.Mutex
	found call.Health
	at    time.Time
}

func (s *server) health() call.Health {
	last := &s.lastHealth
	last.mu.Lock()
	defer last.mu.Unlock()
	if time.Since(last.at) < healthLife {
		return last.found
	}
	ctx, cancel := context.WithTimeout(context.Background(), healthPatience)
	defer cancel()
	found := s.backend.Health(ctx)
	s.logHealth("metadata", last.found.Metadata, found.Metadata)
	s.logHealth("warehouse", last.found.Warehouse, found.Warehouse)
	last.found, last.at = found, time.Now()
	return found
}

func (s *server) logHealth(database string, was, is error) {
	switch {
	case was == nil && is != nil:
		s.logger.Warn("a database does not answer", "database", database, "cause", describeCause(is))
	case was != nil && is == nil:
		s.logger.Info("a database answers again", "database", database)
	}
}

// lastLogCheck is what the readiness probe last found of the audit log.
type lastLogCheck struct {
	mu  sync.Mutex
	err error
	at  time.Time
}

// checkLog also writes any record of a gap, because no call comes to a server that is not ready.
func (s *server) checkLog() error {
	last := &s.lastLogCheck
	last.mu.Lock()
	defer last.mu.Unlock()
	if time.Since(last.at) < healthLife {
		return last.err
	}
	last.err = s.audit.Check()
	if last.err == nil {
		last.err = s.recordGap()
	}
	last.at = time.Now()
	return last.err
}

// serveHealth says that the process is up.
func serveHealth(w *httpReply, r *http.Request) {
	if isProbe(w, r) {
		_, _ = io.WriteString(w, `{"status":"ok"}`+"\n")
	}
}

// serveReady says whether calls can be answered. It is public, so it gives no cause.
func (s *server) serveReady(w *httpReply, r *http.Request) {
	if !isProbe(w, r) {
		return
	}
	w.cause = s.checkLog()
	switch health := s.health(); {
	case w.cause != nil:
		w.reject(http.StatusServiceUnavailable, "The audit log cannot be written.")
	case health.Metadata != nil:
		w.reject(http.StatusServiceUnavailable, "The metadata database does not answer.")
	case health.Warehouse != nil:
		w.reject(http.StatusServiceUnavailable, "The warehouse database does not answer.")
	default:
		_, _ = io.WriteString(w, `{"status":"ready"}`+"\n")
	}
}

// isProbe rejects a request that does more than read.
func isProbe(w *httpReply, r *http.Request) bool {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		w.reject(http.StatusMethodNotAllowed, "Use GET.")
		return false
	}
	w.Header().Set("Content-Type", "application/json")
	return true
}
