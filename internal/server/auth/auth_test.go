package auth_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/internal/config"
	"chiron-mcp/internal/server/auth"
	"chiron-mcp/internal/server/auth/authtest"
)

const resource = "https://mcp.example.org/chiron/mcp"

func newGuard(t *testing.T, environ []string, more ...string) *auth.Guard {
	t.Helper()
	cfg, err := config.Load(append(environ, more...), "")
	if err != nil {
		t.Fatal(err)
	}
	guard, err := auth.New(cfg, resource)
	if err != nil {
		t.Fatal(err)
	}
	return guard
}

// verdict is the user that the headers are let in as, or the status of their rejection.
func verdict(guard *auth.Guard, authorization ...string) string {
	user, rejection := identify(guard, authorization...)
	if rejection != nil {
		return fmt.Sprint(rejection.Status)
	}
	return user
}

func identify(guard *auth.Guard, authorization ...string) (string, *auth.Rejection) {
	request := httptest.NewRequest(http.MethodPost, resource, nil)
	request.Header["Authorization"] = authorization
	return guard.Identify(request)
}

func expect(t *testing.T, guard *auth.Guard, what, token, want string) {
	t.Helper()
	if got := verdict(guard, "Bearer "+token); got != want {
		t.Errorf("%s: got %s, want %s", what, got, want)
	}
}

func TestAPIKey(t *testing.T) {
	key := strings.Repeat("k", 32)
	guard := newGuard(t, []string{"CHIRON_MCP_TRANSPORT=streamable-http", "CHIRON_MCP_AUTH_MODE=api-key", "CHIRON_MCP_AUDIT_KEY=" + key, "CHIRON_MCP_COUNT_KEY=" + key, "CHIRON_MCP_API_KEY=" + key, "CHIRON_MCP_USERNAME=ann"})
	for _, c := range []struct {
		headers []string
		want    string
	}{
		{[]string{"Bearer " + key}, "ann"},
		{[]string{"bearer  " + key}, "ann"},
		{nil, "401"},
		{[]string{"Bearer "}, "401"},
		{[]string{key}, "401"},
		{[]string{"Basic " + key}, "401"},
		{[]string{"Bearer " + key[1:]}, "401"},
		{[]string{"Bearer " + key + "k"}, "401"},
		{[]string{"Bearer " + key, "Bearer other"}, "400"},
	} {
		if got := verdict(guard, c.headers...); got != c.want {
			t.Errorf("%q: got %s, want %s", c.headers, got, c.want)
		}
	}
}

func TestGoodTokens(t *testing.T) {
	provider := authtest.Start(t)
	guard := newGuard(t, provider.Environ())
	for name, changes := range map[string]authtest.Claims{
		"plain":             nil,
		"several audiences": {"aud": []string{"other", authtest.Audience}},
		"scp list":          {"scope": nil, "scp": []string{authtest.Scope}},
		"scp text":          {"scope": nil, "scp": authtest.Scope},
		"bearer type":       {"token_type": "Bearer", "typ": "Bearer", "token_use": "access"},
	} {
		expect(t, guard, "JWT "+name, provider.JWT("ann", changes), "ann")
		expect(t, guard, "opaque "+name, provider.Opaque("bob", changes), "bob")
	}
	expect(t, guard, "opaque without issuer", provider.Opaque("bob", authtest.Claims{"iss": nil}), "bob")
}

func TestWrongTokens(t *testing.T) {
	provider := authtest.Start(t)
	for name, setting := range map[string]string{"with introspection": "", "without": "CHIRON_MCP_OAUTH_INTROSPECTION_URL="} {
		environ := slices.DeleteFunc(provider.Environ(), func(pair string) bool { return setting != "" && strings.HasPrefix(pair, setting) })
		guard := newGuard(t, environ)
		for _, wrong := range provider.WrongTokens("ann") {
			if setting != "" && strings.HasPrefix(wrong.Name, "opaque") {
				wrong.Status, wrong.Code = http.StatusUnauthorized, "invalid_token"
			}
			user, rejection := identify(guard, "Bearer "+wrong.Token)
			if user != "" || rejection == nil || rejection.Status != wrong.Status || rejection.Code != wrong.Code {
				t.Errorf("%s, %s: got user %q and %+v, want %d %s", name, wrong.Name, user, rejection, wrong.Status, wrong.Code)
			}
		}
	}
}

func TestAudienceDefaultsToTheResource(t *testing.T) {
	provider := authtest.Start(t)
	guard := newGuard(t, slices.DeleteFunc(provider.Environ(), func(pair string) bool { return strings.Contains(pair, "AUDIENCE") }))
	expect(t, guard, "for the resource", provider.JWT("ann", authtest.Claims{"aud": resource}), "ann")
	expect(t, guard, "for another", provider.JWT("ann", nil), "401")
}

func TestEmailMustNotBeUnverified(t *testing.T) {
	provider := authtest.Start(t)
	guard := newGuard(t, provider.Environ(), "CHIRON_MCP_OAUTH_USER_CLAIM=email")
	expect(t, guard, "verified", provider.JWT("", authtest.Claims{"email": "a@example.org", "email_verified": true}), "a@example.org")
	expect(t, guard, "unverified", provider.JWT("", authtest.Claims{"email": "a@example.org", "email_verified": false}), "401")
}

func TestRevocationAndRotation(t *testing.T) {
	provider := authtest.Start(t)
	guard := newGuard(t, provider.Environ())
	opaque, old := provider.Opaque("ann", nil), provider.JWT("ann", nil)
	expect(t, guard, "before revocation", opaque, "ann")
	expect(t, guard, "before rotation", old, "ann")

	provider.Revoke(opaque)
	provider.RotateKey()
	expect(t, guard, "revoked", opaque, "401")
	expect(t, guard, "new key", provider.JWT("ann", nil), "ann")
	expect(t, guard, "withdrawn key", old, "401")
}

func TestIssuerDown(t *testing.T) {
	provider := authtest.Start(t)
	guard := newGuard(t, provider.Environ())
	signed, opaque := provider.JWT("ann", nil), provider.Opaque("ann", nil)

	provider.SetDown(true)
	for _, token := range []string{signed, opaque} {
		_, rejection := identify(guard, "Bearer "+token)
		if rejection == nil || rejection.Status != http.StatusServiceUnavailable || guard.Challenge(rejection) != "" || strings.Contains(rejection.Cause.Error(), token) {
			t.Errorf("got %+v, want 503 with no challenge and no token", rejection)
		}
	}
	provider.SetDown(false)
	expect(t, guard, "recovered", signed, "ann")
	provider.SetDown(true)
	expect(t, guard, "known key", signed, "ann")
}

func TestMisconfiguredIssuerLetsNobodyIn(t *testing.T) {
	provider := authtest.Start(t)
	slash := newGuard(t, provider.Environ(), "CHIRON_MCP_OAUTH_ISSUER="+provider.URL+"/")
	if _, rejection := identify(slash, "Bearer "+provider.JWT("ann", nil)); rejection == nil || !strings.Contains(fmt.Sprint(rejection.Cause), "must match exactly") {
		t.Errorf("got %+v, want the mismatch named", rejection)
	}
	expect(t, newGuard(t, provider.Environ(), "CHIRON_MCP_OAUTH_CLIENT_SECRET=wrong"), "wrong secret", provider.Opaque("ann", nil), "503")

	redirect := httptest.NewServer(http.RedirectHandler(provider.URL+"/introspect", http.StatusTemporaryRedirect))
	defer redirect.Close()
	expect(t, newGuard(t, provider.Environ(), "CHIRON_MCP_OAUTH_INTROSPECTION_URL="+redirect.URL), "redirect", provider.Opaque("ann", nil), "503")
}

func TestChallengeAndMetadata(t *testing.T) {
	const path = "/.well-known/oauth-protected-resource/chiron/mcp"
	provider := authtest.Start(t)
	guard := newGuard(t, provider.Environ())

	_, rejection := identify(guard)
	want := `Bearer realm="chiron", scope="chiron:read", resource_metadata="https://mcp.example.org` + path + `"`
	if got := guard.Challenge(rejection); got != want {
		t.Errorf("challenge:\n got %s\nwant %s", got, want)
	}

	recorder := httptest.NewRecorder()
	guard.Metadata()[path].ServeHTTP(recorder, httptest.NewRequest(http.MethodGet, path, nil))
	var got map[string]any
	if err := json.Unmarshal(recorder.Body.Bytes(), &got); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(map[string]any{
		"resource":                 resource,
		"authorization_servers":    []any{provider.URL},
		"scopes_supported":         []any{authtest.Scope},
		"bearer_methods_supported": []any{"header"},
	}, got); diff != "" {
		t.Error(diff)
	}
}
