package web

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"chiron-mcp/internal/config"
)

// policy lets the page load only its own script and style, and no image at all:
// an image's URL is the usual way to carry data out of a chat. Trusted types
// turn any attempt to parse a string as HTML into an error.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'; frame-ancestors "

// guard keeps other sites out. Without sign-in, it is all that stands between
// the person's data and the other tabs of their browser.
func (s Site) guard(next http.Handler) http.Handler {
	fullPolicy := policy + cmp.Or(strings.Join(s.FrameAncestors, " "), "'none'")
	guarded := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", fullPolicy)
		header.Set("Cache-Control", "no-store")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("X-Content-Type-Options", "nosniff")
		host := config.Hostname(r.Host) // checked against DNS rebinding
		switch {
		case r.URL.Path == "/health":
			respond(w, http.StatusOK, map[string]string{"status": "ok"})
		case s.URL == nil && !config.IsLoopback(host):
			refuse(w, http.StatusForbidden, "Open this page at 127.0.0.1 or localhost.")
		case s.URL != nil && !strings.EqualFold(host, s.URL.Hostname()):
			refuse(w, http.StatusForbidden, "Open this page at "+s.URL.String()+". A proxy in front of it must pass on the Host header.")
		case !slices.Contains(entrances, r.URL.Path) && s.crossOrigin(r):
			refuse(w, http.StatusForbidden, "Other sites may not call this page.")
		default:
			next.ServeHTTP(w, r)
		}
	})
	if s.URL == nil || s.URL.Path == "/" {
		return guarded
	}
	// A proxy may or may not take off the page's path.
	mux := http.NewServeMux()
	mux.Handle("/", guarded)
	mux.Handle(s.URL.EscapedPath(), http.StripPrefix(strings.TrimSuffix(s.URL.Path, "/"), guarded))
	return mux
}

// entrances are where another site may send a browser.
var entrances = []string{"/", "/auth/login", "/" + CallbackPath}

// crossOrigin is stricter than http.CrossOriginProtection, which lets GET through.
func (s Site) crossOrigin(r *http.Request) bool {
	if site := r.Header.Get("Sec-Fetch-Site"); site != "" {
		return site != "same-origin" && site != "none"
	}
	own := "http://" + r.Host
	if s.URL != nil {
		own = s.URL.Scheme + "://" + s.URL.Host
	}
	origin := r.Header.Get("Origin")
	return origin != "" && origin != own
}
