package config

import (
	"net/netip"
	"net/url"
	"path"
	"regexp"
	"strings"
)

// Transport is how clients reach the server.
type Transport string

// The transports.
const (
	Stdio          Transport = "stdio"
	StreamableHTTP Transport = "streamable-http"
)

// HealthPath is public, so the MCP endpoint cannot be there.
const HealthPath = "/health"

// HTTP configures the Streamable HTTP transport.
type HTTP struct {
	Host string
	Port int
	Path string
	// PublicURL is the endpoint as clients name it. It may be empty.
	PublicURL string
	// AllowedHosts are the lower-case names, beside loopback's, that a request's
	// Host may hold.
	AllowedHosts []string
	// AllowedOrigins are the lower-case origins of pages that may call.
	AllowedOrigins []string

	// TrustedProxies are the peers whose X-Forwarded-For and X-Request-ID are believed.
	TrustedProxies []netip.Prefix

	TLSCertFile, TLSKeyFile string
}

// IsLoopback reports whether a host name or address can only be this machine.
func IsLoopback(host string) bool {
	address, err := netip.ParseAddr(host)
	return strings.EqualFold(host, "localhost") || err == nil && address.IsLoopback()
}

// Hostname returns the host of a Host header, in lower case and without its port.
func Hostname(hostPort string) string {
	return strings.ToLower((&url.URL{Host: hostPort}).Hostname())
}

// IsProtected reports whether what is sent to u is safe from the network.
func IsProtected(u *url.URL) bool {
	return u.Scheme == "https" || u.Scheme == "http" && IsLoopback(u.Hostname())
}

var plainPath = regexp.MustCompile(`^/[A-Za-z0-9._~/-]*$`)

func readHTTP(vars *variables, transport Transport) HTTP {
	h := HTTP{
		Host:        strings.Trim(vars.text("HOST", "127.0.0.1"), "[]"),
		Path:        path.Clean(vars.text("PATH", "/mcp")),
		TLSCertFile: vars.text("TLS_CERT_FILE", ""),
		TLSKeyFile:  vars.text("TLS_KEY_FILE", ""),
	}
	h.Port = vars.integer("PORT", 8000, 0)
	if h.Port > 65535 {
		vars.reject("PORT", "at most 65535")
	}
	if !plainPath.MatchString(h.Path) || h.Path == HealthPath || strings.HasPrefix(h.Path, "/.well-known") {
		vars.reject("PATH", "a path such as /mcp, other than "+HealthPath+" and /.well-known")
	}
	if (h.TLSCertFile == "") != (h.TLSKeyFile == "") {
		vars.failf("TLS_CERT_FILE", "and %sTLS_KEY_FILE go together: set both or neither", prefix)
	}
	h.readNames(vars)
	h.TrustedProxies = readTrustedProxies(vars)
	if transport == StreamableHTTP && !IsLoopback(h.Host) && h.TLSCertFile == "" && !strings.HasPrefix(h.PublicURL, "https:") {
		vars.warnf("HOST", "is not loopback and nothing says that TLS is in use: keys and patient data may cross the network in clear")
	}
	return h
}

func (h *HTTP) readNames(vars *variables) {
	for _, host := range vars.list("ALLOWED_HOSTS") {
		if strings.ContainsAny(host, "/* ") {
			vars.reject("ALLOWED_HOSTS", "a comma-separated list of host names, without schemes or wildcards")
			break
		}
		h.AllowedHosts = append(h.AllowedHosts, Hostname(host))
	}
	for _, origin := range vars.list("ALLOWED_ORIGINS") {
		u, ok := parseWebURL(strings.TrimSuffix(origin, "/"))
		if !ok || u.Path != "" || strings.Contains(origin, "*") {
			vars.reject("ALLOWED_ORIGINS", "a comma-separated list of origins such as https://chat.example.org")
			break
		}
		h.AllowedOrigins = append(h.AllowedOrigins, strings.ToLower(u.Scheme+"://"+u.Host))
	}
	if public := vars.webURL("PUBLIC_URL"); public != nil {
		if public.Path == "" {
			public.Path = h.Path
		}
		h.PublicURL = public.String()
		h.AllowedHosts = append(h.AllowedHosts, Hostname(public.Host))
	}
	if address, err := netip.ParseAddr(h.Host); err != nil || !address.IsUnspecified() {
		h.AllowedHosts = append(h.AllowedHosts, strings.ToLower(h.Host))
	}
}

func readTrustedProxies(vars *variables) (proxies []netip.Prefix) {
	for _, item := range vars.list("TRUSTED_PROXIES") {
		network, err := netip.ParsePrefix(item)
		if address, notAddress := netip.ParseAddr(strings.Trim(item, "[]")); notAddress == nil {
			network, err = address.Unmap().Prefix(address.Unmap().BitLen())
		}
		if err != nil || network.Bits() == 0 {
			vars.reject("TRUSTED_PROXIES", "a comma-separated list of the proxies' own addresses or networks, such as 127.0.0.1,10.0.4.0/24")
			return nil
		}
		proxies = append(proxies, network)
	}
	return proxies
}

// webURL is nil if the setting is unset or wrong.
func (v *variables) webURL(name string) *url.URL {
	text := v.text(name, "")
	if text == "" {
		return nil
	}
	u, ok := parseWebURL(text)
	if !ok {
		v.failf(name, "must be an http:// or https:// URL with no password or fragment")
		return nil
	}
	return u
}

func parseWebURL(text string) (*url.URL, bool) {
	u, err := url.Parse(text)
	return u, err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Hostname() != "" && u.User == nil && u.Fragment == ""
}
