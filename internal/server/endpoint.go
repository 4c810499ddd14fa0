package server

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"chiron-mcp/internal/config"
	"chiron-mcp/internal/server/audit"
)

// endpoint is all that an HTTP request passes before it reaches the protocol.
type endpoint struct {
	*server
	gate          *gate
	metadata      map[string]http.Handler
	sdk           http.Handler
	cancellations cancellations
}

func (e *endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// Always our own id: one that a caller chose could hold anything.
	reply := &httpReply{ResponseWriter: w, id: audit.NewRequestID(), peer: peerOf(r, e.cfg.HTTP.TrustedProxies)}
	w.Header().Set("X-Request-ID", reply.id)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cache-Control", "no-store")

	e.dispatch(reply, r)

	if reply.status >= http.StatusBadRequest {
		level := slog.LevelInfo
		if reply.cause != nil {
			level = slog.LevelWarn
		}
		e.metrics.countRejection(reply.status)
		e.strangersLog.Log(r.Context(), level, "request rejected", "request_id", reply.id, "proxy_request_id", reply.peer.requestID,
			"status", reply.status, "remote", reply.peer.address, "reason", reply.reason, "cause", describeCause(reply.cause))
	}
}

func (e *endpoint) dispatch(w *httpReply, r *http.Request) {
	switch path := r.URL.Path; {
	case path == config.HealthPath: // before the Host check, as probes call by address
		serveHealth(w, r)
	case path == readyPath && e.cfg.HTTP.Path != readyPath:
		e.serveReady(w, r)
	case e.cfg.Auth.Mode == config.AuthNone && cameThroughProxy(r):
		w.reject(http.StatusForbidden, "This request came through a proxy, but the server has no authentication. "+
			"The operator must set CHIRON_MCP_AUTH_MODE to api-key or oauth.")
	case !e.allowsHost(r.Host):
		w.reject(http.StatusForbidden, "This Host is not allowed. The operator can add it to CHIRON_MCP_ALLOWED_HOSTS.")
	case e.metadata[path] != nil:
		e.metadata[path].ServeHTTP(w, r)
	case strings.TrimSuffix(path, "/") != strings.TrimSuffix(e.cfg.HTTP.Path, "/"):
		w.reject(http.StatusNotFound, "Nothing is served at this path.")
	case !e.allowsOrigin(r):
		w.reject(http.StatusForbidden, "This Origin is not allowed. The operator can add it to CHIRON_MCP_ALLOWED_ORIGINS.")
	default:
		if preflight := shareWithOrigin(w, r); !preflight {
			e.serveProtocol(w, r)
		}
	}
}

func (e *endpoint) serveProtocol(w *httpReply, r *http.Request) {
	user, admitted := e.gate.admit(w, r)
	if !admitted {
		return
	}
	alive, cancel := context.WithCancel(r.Context())
	defer cancel()
	from := &origin{user: user, alive: alive, peer: w.peer, firstID: w.id, traceparent: r.Header.Get("Traceparent")}
	inner := r.Clone(withOrigin(alive, from))
	inner.Header.Del("Authorization")
	defer e.cancellations.watch(inner, from, e.largestMessage(), cancel)()
	impatient := &impatientWriter{ResponseWriter: w, stall: e.cfg.Limits.StallTimeout, deadline: time.Now().Add(e.requestTime())}
	e.sdk.ServeHTTP(&redeemingWriter{ResponseWriter: impatient, tickets: &from.tickets}, inner)
}

// allowsHost stops DNS rebinding, where a hostile page's own name resolves here.
func (e *endpoint) allowsHost(host string) bool {
	name := config.Hostname(host)
	return config.IsLoopback(name) || slices.Contains(e.cfg.HTTP.AllowedHosts, name)
}

// allowsOrigin passes programs, which send none, and pages of this very host.
func (e *endpoint) allowsOrigin(r *http.Request) bool {
	page := strings.ToLower(r.Header.Get("Origin"))
	if page == "" || slices.Contains(e.cfg.HTTP.AllowedOrigins, page) {
		return true
	}
	u, err := url.Parse(page)
	return err == nil && strings.EqualFold(u.Host, r.Host)
}

// shareWithOrigin sets the CORS headers for an allowed page, and answers its
// preflight, which carries no credentials.
func shareWithOrigin(w http.ResponseWriter, r *http.Request) (preflight bool) {
	page := r.Header.Get("Origin")
	if page == "" {
		return false
	}
	header := w.Header()
	header.Set("Vary", "Origin")
	header.Set("Access-Control-Allow-Origin", page)
	header.Set("Access-Control-Expose-Headers", "WWW-Authenticate, X-Request-ID")
	if r.Method != http.MethodOptions {
		return false
	}
	header.Set("Access-Control-Allow-Methods", http.MethodPost)
	header.Set("Access-Control-Allow-Headers", cmp.Or(r.Header.Get("Access-Control-Request-Headers"), "Authorization, Content-Type"))
	w.WriteHeader(http.StatusNoContent)
	return true
}

// httpReply notes what the log needs of a reply.
type httpReply struct {
	http.ResponseWriter
	id     string
	peer   peer
	status int
	reason string
	cause  error
}

func (w *httpReply) WriteHeader(status int) {
	w.status = status
	w.ResponseWriter.WriteHeader(status)
}

// Unwrap lets an [http.ResponseController] flush events.
func (w *httpReply) Unwrap() http.ResponseWriter { return w.ResponseWriter }

// reject takes fixed text, because it is also logged.
func (w *httpReply) reject(status int, message string) {
	w.reason = message
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write((&failure{Message: message, RequestID: w.id}).json())
}
