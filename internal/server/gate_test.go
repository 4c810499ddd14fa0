package server_test

import (
	"bufio"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"

	"chiron-mcp/internal/server/auth/authtest"
)

var withAPIKey = []string{overHTTP, "AUDIT_KEY=" + authtest.Key, "COUNT_KEY=" + authtest.Key, "AUTH_MODE=api-key", "API_KEY=" + apiKey}

func echoWith(t *testing.T, url, token string, headers ...string) reply {
	t.Helper()
	return request(t, "POST", url, callLine(1, "echo", `{}`), append(headers, "Authorization", "Bearer "+token)...)
}

func TestAFloodOfWrongKeysIsCountedAndLocksNobodyOut(t *testing.T) {
	t.Parallel()
	r := run(t, append(withAPIKey, "AUTH_FAILURES_PER_MINUTE=3", "TRUSTED_PROXIES=127.0.0.1")...)
	url := r.log.url(t, "listening")
	const flood = 800
	first, last := echoWith(t, url, secret), reply{}
	for range 4 {
		last = echoWith(t, url, secret)
	}
	if first.status != 401 || last.status != 429 || last.header.Get("Retry-After") == "" {
		t.Errorf("got %+v, then %+v", first, last)
	}
	if good, bare := echoWith(t, url, apiKey), echoWith(t, url, ""); good.status != 200 || bare.status != 401 {
		t.Errorf("from the throttled address, the right key got %d and none got %d", good.status, bare.status)
	}
	for i := range flood - 6 {
		if got := echoWith(t, url, secret, "X-Forwarded-For", fmt.Sprintf("2001:db8:%x::1", i)); got.status != 401 {
			t.Fatalf("another address got %d", got.status)
		}
	}
	r.stop()
	must(t, r.wait())

	all, failures := records(t, r.auditLog), int64(0)
	for _, record := range all {
		if record.Method == "auth/failed" {
			failures += max(record.Unrecorded, 1)
		}
	}
	if got := all[0]; got.RequestID != first.header.Get("X-Request-ID") || got.Reason != "The API key is wrong." || got.Remote == "" || got.Identity != "" {
		t.Errorf("got %+v", got)
	}
	if lines := strings.Count(r.log.String(), "\n"); failures != flood || len(all) > 130 || lines > 650 {
		t.Errorf("%d failures left %d records, which count %d, and %d lines of log", flood, len(all), failures, lines)
	}
}

func TestAThrottledAddressCannotTroubleTheIssuer(t *testing.T) {
	t.Parallel()
	provider := authtest.Start(t)
	url := run(t, append(provider.Environ(), "AUTH_FAILURES_PER_MINUTE=1")...).log.url(t, "listening")
	known := provider.Opaque("bob", nil)
	for i, step := range []struct {
		token string
		want  int
	}{{known, 200}, {"guess", 401}, {known, 200}, {provider.JWT("eve", nil), 200}, {provider.Opaque("eve", nil), 429}} {
		if got := echoWith(t, url, step.token); got.status != step.want {
			t.Errorf("step %d: got %d, want %d", i, got.status, step.want)
		}
	}
}

func TestOnlyATrustedProxyNamesThePeer(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ proxies, forwarded, id, wantRemote, wantID string }{
		{"", "192.0.2.1", "abc", "127.0.0.1:", ""},
		{"10.0.0.0/8", "192.0.2.1", "abc", "127.0.0.1:", ""},
		{"127.0.0.1", "198.51.100.9, 192.0.2.1", "abc", "192.0.2.1", "abc"},
		{"127.0.0.1, 10.0.0.0/8", "198.51.100.9,[2001:db8::1]:443, 10.1.1.1", "Root=1-a", "2001:db8::1", "Root=1-a"},
		{"127.0.0.1", "192.0.2.1, " + secret, secret + " Smith", "127.0.0.1:", ""},
	} {
		r := run(t, append(withAPIKey, "TRUSTED_PROXIES="+test.proxies)...)
		echoWith(t, r.log.url(t, "listening"), apiKey, "X-Forwarded-For", test.forwarded, "X-Request-ID", test.id)
		if got := records(t, r.auditLog)[0]; !strings.HasPrefix(got.Remote, test.wantRemote) || got.ProxyRequestID != test.wantID {
			t.Errorf("%+v: got %q and %q", test, got.Remote, got.ProxyRequestID)
		}
	}
}

func TestAProxyCannotPublishAServerWithoutAuthentication(t *testing.T) {
	t.Parallel()
	r := run(t, overHTTP, "TRUSTED_PROXIES=127.0.0.1")
	endpoint := r.log.url(t, "listening")
	for _, header := range []string{"Forwarded", "X-Forwarded-For", "x-forwarded-proto", "X-Real-IP", "Via"} {
		if got := echoWith(t, endpoint, "", header, "192.0.2.1"); got.status != 403 || !strings.Contains(got.body, "CHIRON_MCP_AUTH_MODE") {
			t.Errorf("%s: got %+v", header, got)
		}
	}
	// This is all that a bare proxy_pass sends.
	address, err := url.Parse(endpoint)
	must(t, err)
	conn, err := net.Dial("tcp", address.Host)
	must(t, err)
	defer conn.Close()
	_, err = fmt.Fprintf(conn, "POST /mcp HTTP/1.0\r\nHost: %s\r\nConnection: close\r\nContent-Length: 0\r\n\r\n", address.Host)
	must(t, err)
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	must(t, err)
	defer response.Body.Close()
	if audited, _ := os.ReadFile(r.auditLog); response.StatusCode != http.StatusForbidden || len(audited) > 0 {
		t.Errorf("got %d, and the records %s", response.StatusCode, audited)
	}
}

func TestTokensAsEntraIDWritesThem(t *testing.T) {
	t.Parallel()
	provider := authtest.Start(t)
	const scope = "api://0a1b/Chiron.Read"
	for required, wants := range map[string][4]int{
		scope: {200, 403, 401, 401}, "api://0a1b/.default": {200, 200, 401, 401}, "Chiron.Read": {200, 403, 401, 401}, "": {403, 403, 401, 401},
	} {
		url := run(t, append(provider.Environ(), "OAUTH_SCOPES="+required)...).log.url(t, "listening")
		for i, claims := range []authtest.Claims{
			{"scope": nil, "tid": "t", "azp": "c", "scp": "User.Read Chiron.Read"},
			{"scope": nil, "tid": "t", "azp": "c", "scp": "User.Read"},
			{"scope": nil, "nonce": "n"},
			{"scope": nil, "tid": "t"},
		} {
			if got := echoWith(t, url, provider.JWT("bob", claims)); got.status != wants[i] {
				t.Errorf("requiring %q, %v got %d, want %d", required, claims, got.status, wants[i])
			}
		}
		if challenge := echoWith(t, url, "").header.Get("WWW-Authenticate"); !strings.Contains(challenge, required) {
			t.Errorf("clients are not told to ask for %s: %s", required, challenge)
		}
	}
}

func TestATokenNeedsAScopeByDefault(t *testing.T) {
	t.Parallel()
	provider := authtest.Start(t)
	url := run(t, provider.Environ()...).log.url(t, "listening")
	for scope, want := range map[any]int{nil: 403, "openid profile": 403, "openid chiron:read": 200} {
		if got := echoWith(t, url, provider.JWT("bob", authtest.Claims{"scope": scope})); got.status != want {
			t.Errorf("the scope %v got %d, want %d", scope, got.status, want)
		}
	}
}
