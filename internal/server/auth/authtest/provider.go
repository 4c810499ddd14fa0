// Package authtest is an OAuth identity provider for tests, on loopback.
package authtest

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync"
	"testing"
	"time"

	jose "github.com/go-jose/go-jose/v4"
)

// What the provider's good tokens hold.
const (
	Audience  = "https://chiron.example.org/mcp"
	Scope     = "chiron:read"
	UserClaim = "username"
)

const (
	clientID     = "chiron-mcp"
	clientSecret = "a secret: with/odd+characters"
)

// Key is the audit key and the count key that [Provider.Environ] sets, since authentication needs both.
const Key = "a-key-for-tests-only-0123456789abcdef"

// Claims change a good token's claims. A nil value removes one.
type Claims map[string]any

// Provider issues JWTs and opaque tokens, and serves discovery, keys and
// introspection.
type Provider struct {
	// URL is the issuer.
	URL string

	t      testing.TB
	mu     sync.Mutex
	key    jose.JSONWebKey
	opaque map[string]Claims
	down   bool
}

// Start returns a provider that stops with the test.
func Start(t testing.TB) *Provider {
	p := &Provider{t: t, opaque: map[string]Claims{}}
	p.key = p.newKey()
	server := httptest.NewServer(http.HandlerFunc(p.serve))
	t.Cleanup(server.Close)
	p.URL = server.URL
	return p
}

// Environ configures a server to trust the provider.
func (p *Provider) Environ() []string {
	return []string{
		"CHIRON_MCP_TRANSPORT=streamable-http",
		"CHIRON_MCP_AUTH_MODE=oauth",
		"CHIRON_MCP_OAUTH_ISSUER=" + p.URL,
		"CHIRON_MCP_OAUTH_AUDIENCE=" + Audience,
		"CHIRON_MCP_AUDIT_KEY=" + Key,
		"CHIRON_MCP_COUNT_KEY=" + Key,
		"CHIRON_MCP_OAUTH_USER_CLAIM=" + UserClaim,
		"CHIRON_MCP_OAUTH_INTROSPECTION_URL=" + p.URL + "/introspect",
		"CHIRON_MCP_OAUTH_CLIENT_ID=" + clientID,
		"CHIRON_MCP_OAUTH_CLIENT_SECRET=" + clientSecret,
	}
}

// JWT returns a token signed with the provider's current key.
func (p *Provider) JWT(user string, changes Claims) string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.sign(jose.ES256, p.key, p.payload(user, changes))
}

// Opaque returns a token that only introspection can read.
func (p *Provider) Opaque(user string, changes Claims) string {
	p.mu.Lock()
	defer p.mu.Unlock()
	token := rand.Text()
	p.opaque[token] = p.claims(user, changes)
	return token
}

// Revoke makes an opaque token inactive.
func (p *Provider) Revoke(token string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	delete(p.opaque, token)
}

// RotateKey withdraws the signing key and publishes a new one.
func (p *Provider) RotateKey() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.key = p.newKey()
}

// SetDown makes every endpoint fail, or work again.
func (p *Provider) SetDown(down bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.down = down
}

func (p *Provider) serve(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	id, secret, _ := r.BasicAuth()
	var answer any
	switch {
	case p.down:
		http.Error(w, "cannot look up "+r.PostFormValue("token"), http.StatusInternalServerError)
		return
	case r.URL.Path == "/.well-known/openid-configuration":
		answer = Claims{"issuer": p.URL, "jwks_uri": p.URL + "/keys"}
	case r.URL.Path == "/keys":
		answer = Claims{"keys": []any{Claims{"kty": "of the future"}, p.key.Public()}}
	case r.URL.Path == "/introspect" && id == clientID && secret == url.QueryEscape(clientSecret):
		answer = Claims{"active": false}
		if claims, issued := p.opaque[r.PostFormValue("token")]; issued {
			answer = claims
		}
	default:
		w.WriteHeader(http.StatusUnauthorized)
		return
	}
	_ = json.NewEncoder(w).Encode(answer)
}

func (p *Provider) claims(user string, changes Claims) Claims {
	claims := Claims{
		"active": true, "iss": p.URL, "aud": Audience, "sub": "0f3a", UserClaim: user, "scope": "openid " + Scope,
		"iat": time.Now().Unix(), "exp": time.Now().Add(time.Hour).Unix(),
	}
	maps.Copy(claims, changes)
	maps.DeleteFunc(claims, func(_ string, value any) bool { return value == nil })
	return claims
}

func (p *Provider) payload(user string, changes Claims) []byte {
	payload, err := json.Marshal(p.claims(user, changes))
	p.check(err)
	return payload
}

func (p *Provider) newKey() jose.JSONWebKey {
	private, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	p.check(err)
	return jose.JSONWebKey{Key: private, KeyID: rand.Text(), Algorithm: string(jose.ES256), Use: "sig"}
}

func (p *Provider) sign(algorithm jose.SignatureAlgorithm, key jose.JSONWebKey, payload []byte) string {
	// A key with no id travels in the token's own header.
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: algorithm, Key: key}, &jose.SignerOptions{EmbedJWK: key.KeyID == ""})
	p.check(err)
	signed, err := signer.Sign(payload)
	p.check(err)
	token, err := signed.CompactSerialize()
	p.check(err)
	return token
}

func (p *Provider) check(err error) {
	if err != nil {
		p.t.Fatal(err)
	}
}
