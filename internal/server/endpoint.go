package server

import (
	"cmp"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"chiron-mcp/internal/config"
	"chiron-mcp/internal/server/audit"
	"chiron-mcp/internal/server/auth"
)

// endpoint is all that an HTTP request passes before it reaches the protocol.
type endpoint struct {
	*server
	guard    *auth.Guard
	metadata map[string]http.Handler
	protocol http.Handler
}

func (e *endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// Always our own id: one that a caller chose could hold anything.
	reply := &httpReply{ResponseWriter: w, id: audit.NewRequestID()}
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
		e.logger.Log(r.Context(), level, "request rejected",
			"request_id", reply.id, "status", reply.status, "remote", r.RemoteAddr, "reason", reply.reason, "cause", describeCause(reply.cause))
	}
}

func (e *endpoint) dispatch(w *httpReply, r *http.Request) {
	switch path := r.URL.Path; {
	case path == config.HealthPath: // before the Host check, as probes call by address
		serveHealth(w, r)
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
	user, rejection := e.guard.Identify(r)
	if rejection != nil {
		if challenge := e.guard.Challenge(rejection); challenge != "" {
			w.Header().Set("WWW-Authenticate", challenge)
		}
		w.cause = rejection.Cause
		w.reject(rejection.Status, rejection.Message)
		return
	}
	from := &origin{user: user, alive: r.Context(), remote: r.RemoteAddr, firstID: w.id}
	inner := r.Clone(withOrigin(r.Context(), from))
	inner.Header.Del("Authorization")
	e.protocol.ServeHTTP(w, inner)
}

func serveHealth(w *httpReply, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		w.reject(http.StatusMethodNotAllowed, "Use GET.")
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_, _ = io.WriteString(w, `{"status":"ok"}`+"\n")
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
