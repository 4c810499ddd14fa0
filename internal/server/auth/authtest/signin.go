package authtest

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"html"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/oauth2"
)

// The one registered client.
const (
	ClientID     = "chiron-ask"
	ClientSecret = "the-pages-secret"
)

// SignInProvider signs in anyone who types a name.
type SignInProvider struct {
	// URL is the issuer of ID tokens.
	URL string
	// Tokens signs the access tokens.
	Tokens *Provider

	mu       sync.Mutex
	behavior Behavior
	codes    map[string]url.Values
	// refreshable maps each unused refresh token to the sign-in that it came from.
	refreshable map[string]url.Values
	refreshes   int
	revocations int
}

// Behavior changes what the provider does from now on.
type Behavior struct {
	// Life is an access token's, as the client is told. Zero is an hour.
	Life time.Duration
	// IDClaims change each ID token.
	IDClaims Claims
	// Disabled is a user whose tokens are not refreshed.
	Disabled string
	// Down fails the token endpoint.
	Down bool
	// Strict gives a refresh token only for offline_access with prompt=consent, and wants the resource again with it.
	Strict bool
}

// StartSignIn returns a provider that stops with the test.
func StartSignIn(t testing.TB) *SignInProvider {
	p := &SignInProvider{Tokens: Start(t), codes: map[string]url.Values{}, refreshable: map[string]url.Values{}}
	mux := http.NewServeMux()
	mux.HandleFunc("GET /.well-known/openid-configuration", func(w http.ResponseWriter, _ *http.Request) {
		respond(w, http.StatusOK, Claims{
			"issuer": p.URL, "jwks_uri": p.Tokens.URL + "/keys", "id_token_signing_alg_values_supported": []string{"ES256"},
			"authorization_endpoint": p.URL + "/authorize", "token_endpoint": p.URL + "/token",
			"revocation_endpoint": p.URL + "/revoke", "scopes_supported": []string{"openid", "offline_access"},
		})
	})
	mux.HandleFunc("/authorize", p.authorize)
	mux.HandleFunc("POST /token", p.token)
	mux.HandleFunc("POST /revoke", p.revoke)
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	p.URL = server.URL
	return p
}

// Behave replaces the provider's behavior.
func (p *SignInProvider) Behave(behavior Behavior) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.behavior = behavior
}

// Refreshes counts the refresh tokens that have been used.
func (p *SignInProvider) Refreshes() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.refreshes
}

// Revocations counts the refresh tokens that have been revoked.
func (p *SignInProvider) Revocations() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.revocations
}

// LogoutToken says that a user has logged out at the provider.
func (p *SignInProvider) LogoutToken(user string, changes Claims) string {
	claims := Claims{
		"iss": p.URL, "aud": ClientID, "sub": "id-of-" + user, "jti": rand.Text(),
		"events": Claims{"http://schemas.openid.net/event/backchannel-logout": Claims{}},
	}
	maps.Copy(claims, changes)
	return p.Tokens.JWT(user, claims)
}

func (p *SignInProvider) revoke(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if id, secret, _ := r.BasicAuth(); id != ClientID || secret != ClientSecret {
		respond(w, http.StatusUnauthorized, Claims{"error": "invalid_client"})
		return
	}
	if token := r.FormValue("token"); p.refreshable[token] != nil {
		delete(p.refreshable, token)
		p.revocations++
	}
}

// authorize shows a form, which like a real provider's cannot be framed, until it is given a user.
func (p *SignInProvider) authorize(w http.ResponseWriter, r *http.Request) {
	if r.FormValue("client_id") != ClientID || r.FormValue("response_type") != "code" || r.FormValue("code_challenge_method") != "S256" {
		http.Error(w, "not a code flow with PKCE", http.StatusBadRequest)
		return
	}
	if r.FormValue("user") == "" {
		w.Header().Set("X-Frame-Options", "DENY")
		fmt.Fprintf(w, `<!doctype html><form method="post" action="%s"><input id="user" name="user"><button id="go">Sign in</button></form>`, html.EscapeString(r.URL.String()))
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	code := rand.Text()
	p.codes[code] = r.Form
	http.Redirect(w, r, r.FormValue("redirect_uri")+"?"+url.Values{"code": {code}, "state": {r.FormValue("state")}}.Encode(), http.StatusSeeOther)
}

func (p *SignInProvider) token(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.behavior.Down {
		http.Error(w, "down", http.StatusBadGateway)
		return
	}
	if id, secret, _ := r.BasicAuth(); id != ClientID || secret != ClientSecret {
		respond(w, http.StatusUnauthorized, Claims{"error": "invalid_client"})
		return
	}
	asked, renewed := p.codes[r.FormValue("code")], p.refreshable[r.FormValue("refresh_token")]
	delete(p.codes, r.FormValue("code"))
	delete(p.refreshable, r.FormValue("refresh_token"))
	user := ""
	if renewed != nil && (!p.behavior.Strict || r.FormValue("resource") == renewed.Get("resource")) {
		asked, user = renewed, renewed.Get("user")
		p.refreshes++
	} else if asked.Get("code_challenge") == oauth2.S256ChallengeFromVerifier(r.FormValue("code_verifier")) && asked.Get("redirect_uri") == r.FormValue("redirect_uri") {
		user = asked.Get("user")
	}
	if user == "" || user == p.behavior.Disabled {
		respond(w, http.StatusBadRequest, Claims{"error": "invalid_grant"})
		return
	}
	identity := Claims{"iss": p.URL, "aud": ClientID, "sub": "id-of-" + user, "preferred_username": user, "nonce": asked.Get("nonce"), "scope": nil}
	maps.Copy(identity, p.behavior.IDClaims)
	refresh, life := rand.Text(), p.behavior.Life
	if life == 0 {
		life = time.Hour
	}
	p.refreshable[refresh] = asked
	if p.behavior.Strict && (!strings.Contains(asked.Get("scope"), "offline_access") || !strings.Contains(asked.Get("prompt"), "consent")) {
		refresh = ""
	}
	respond(w, http.StatusOK, Claims{
		"token_type": "Bearer", "expires_in": int(life.Seconds()), "refresh_token": refresh,
		"access_token": p.Tokens.JWT(user, Claims{"sub": "id-of-" + user}), "id_token": p.Tokens.JWT(user, identity),
	})
}

func respond(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body)
}
