package config

import (
	"net/url"
	"slices"
	"strings"
)

// AuthMode is how an HTTP request proves who sent it.
type AuthMode string

// The modes of authentication.
const (
	AuthNone   AuthMode = "none"
	AuthAPIKey AuthMode = "api-key"
	AuthOAuth  AuthMode = "oauth"
)

// Auth configures authentication over HTTP.
type Auth struct {
	Mode   AuthMode
	APIKey string
	OAuth  OAuth
	// FailuresPerMinute is how often one address may fail before it is told to wait.
	FailuresPerMinute int
}

// defaultScope keeps out the tokens that were not issued for this server's data, such as ID tokens.
const defaultScope = "chiron:read"

// OAuth configures the server as an OAuth resource server.
type OAuth struct {
	Issuer string
	// Audience is empty when it is the server's own URL.
	Audience string
	// Scopes are as a client asks for them. A token must have them all.
	Scopes []string
	// UserClaim holds the Django user's name.
	UserClaim string
	// JWKSURL is empty when the issuer's metadata gives it.
	JWKSURL string
	// IntrospectionURL is empty when opaque tokens are refused.
	IntrospectionURL       string
	ClientID, ClientSecret string
}

func readAuth(vars *variables, transport Transport, h HTTP) Auth {
	a := Auth{
		Mode:   choice(vars, "AUTH_MODE", AuthNone, AuthAPIKey, AuthOAuth),
		APIKey: vars.key("API_KEY"),
		OAuth:  readOAuth(vars),

		FailuresPerMinute: vars.integer("AUTH_FAILURES_PER_MINUTE", 120, 1),
	}
	switch {
	case transport == Stdio:
		if a.Mode != AuthNone {
			vars.failf("AUTH_MODE", "is %s, which stdio cannot check: set %sTRANSPORT=%s, or unset it", a.Mode, prefix, StreamableHTTP)
		}
	case a.Mode == AuthNone:
		a.checkOpen(vars, h)
	case a.Mode == AuthAPIKey:
		vars.demand("API_KEY", "for api-key")
	default:
		checkOAuth(vars, h)
	}
	if transport != Stdio && a.Mode != AuthNone {
		vars.demand("AUDIT_KEY", "with authentication: make one with `openssl rand -hex 32`. An audit log that has no key yet goes on under it")
	}
	return a
}

// checkOpen refuses an endpoint without authentication that others could reach,
// or that was evidently meant to have some.
func (a Auth) checkOpen(vars *variables, h HTTP) {
	remote := func(host string) bool { return !IsLoopback(host) }
	switch {
	case remote(h.Host) || slices.ContainsFunc(h.AllowedHosts, remote):
		vars.failf("AUTH_MODE", "is none, which is allowed only when the host, the public URL and the allowed hosts are all loopback: set it to api-key or oauth")
	case a.APIKey != "" || a.OAuth.Issuer != "":
		vars.failf("AUTH_MODE", "is none, so the API key or issuer that is set would not be checked: set it to api-key or oauth")
	case h.TrustedProxies != nil:
		vars.warnf("TRUSTED_PROXIES", "has no effect: with %sAUTH_MODE=none, every request through a proxy is refused", prefix)
	}
}

func checkOAuth(vars *variables, h HTTP) {
	vars.demand("OAUTH_ISSUER", "for oauth")
	if !IsLoopback(h.Host) {
		vars.demand("PUBLIC_URL", "for oauth off loopback, as the https:// URL that clients use")
	}
	if public, err := url.Parse(h.PublicURL); err == nil && h.PublicURL != "" && !IsProtected(public) {
		vars.reject("PUBLIC_URL", "an https:// URL for oauth, unless it is on loopback")
	}
	if vars.text("USERNAME", "") != "" {
		vars.warnf("USERNAME", "is not used for calls: with oauth each token names its user")
	}
}

func readOAuth(vars *variables) OAuth {
	o := OAuth{
		Issuer:       vars.protectedURL("OAUTH_ISSUER", ""),
		Audience:     vars.text("OAUTH_AUDIENCE", ""),
		Scopes:       strings.Fields(strings.ReplaceAll(vars.text("OAUTH_SCOPES", ""), ",", " ")),
		UserClaim:    vars.text("OAUTH_USER_CLAIM", "sub"),
		JWKSURL:      vars.protectedURL("OAUTH_JWKS_URL", ""),
		ClientID:     vars.text("OAUTH_CLIENT_ID", ""),
		ClientSecret: vars.secret("OAUTH_CLIENT_SECRET"),

		IntrospectionURL: vars.protectedURL("OAUTH_INTROSPECTION_URL", "OAUTH_INTROSPECTION_ALLOW_HTTP"),
	}
	if len(o.Scopes) == 0 {
		o.Scopes = []string{defaultScope}
	}
	if o.IntrospectionURL != "" {
		vars.demand("OAUTH_CLIENT_ID", "for introspection")
		vars.demand("OAUTH_CLIENT_SECRET", "for introspection")
	}
	return o
}

// protectedURL reads a URL that must be HTTPS off loopback, unless the switch
// named by waiver is on. It keeps the text as written: issuers compare exactly.
func (v *variables) protectedURL(name, waiver string) string {
	want := "an https:// URL, unless it is on loopback"
	waived := false
	if waiver != "" {
		want += " or " + prefix + waiver + " is on"
		waived = v.boolean(waiver, false)
	}
	if u := v.webURL(name); u != nil && !IsProtected(u) && !waived {
		v.reject(name, want)
	}
	return v.text(name, "")
}

// demand reports a setting that is given neither plainly nor as a file.
func (v *variables) demand(name, purpose string) {
	if v.text(name, "") == "" && !v.fromFile(name) {
		v.failf(name, "is required %s", purpose)
	}
}
