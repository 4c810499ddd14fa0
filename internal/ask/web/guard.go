package web

import (
	"cmp"
	"net/http"
	"strings"

	"chiron-mcp/internal/config"
)

// policy lets the page load only its own script and style, and no image at all:
// an image's URL is the usual way to carry data out of a chat. Trusted types
// turn any attempt to parse a string as HTML into an error.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'; frame-ancestors "

// guard keeps other sites out. The page has no login, so this is all that
// stands between the person's data and the other tabs of their browser.
func guard(next http.Handler, frameAncestors []string) http.Handler {
	fullPolicy := policy + cmp.Or(strings.Join(frameAncestors, " "), "'none'")
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", fullPolicy)
		header.Set("Cache-Control", "no-store")
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("X-Content-Type-Options", "nosniff")
		switch {
		case !config.IsLoopback(config.Hostname(r.Host)): // DNS rebinding
			refuse(w, http.StatusForbidden, "Open this page at 127.0.0.1 or localhost.")
		case r.URL.Path != "/" && crossOrigin(r):
			refuse(w, http.StatusForbidden, "Other sites may not call this page.")
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// crossOrigin is stricter than http.CrossOriginProtection, which lets GET through.
func crossOrigin(r *http.Request) bool {
	if site := r.Header.Get("Sec-Fetch-Site"); site != "" {
		return site != "same-origin" && site != "none"
	}
	origin := r.Header.Get("Origin")
	return origin != "" && origin != "http://"+r.Host
}
