package web

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"chiron-mcp/internal/config"
)

// People sign in by OpenID Connect, with the code flow and PKCE. Their tokens stay in
// memory here: a browser holds only a random cookie.

// CallbackPath is where the provider sends a person back to, under the page's URL.
const CallbackPath = "auth/callback"

const (
	providerTimeout = 15 * time.Second
	// attemptLife is how long a person has to finish signing in.
	attemptLife = 10 * time.Minute
)

var providerClient = &http.Client{Timeout: providerTimeout}

// refreshNeed is what a sign-in must ask for, to get a refresh token. The least is tried first,
// because an offline token outlives a logout, and some people may not give consent.
type refreshNeed int32

const (
	needsNothing refreshNeed = iota // enough for Keycloak
	needsOffline                    // with the scope offline_access, for Entra ID
	needsConsent                    // with prompt=consent too, for a provider that follows OpenID Connect strictly
)

// plainID admits a state, or a place in the page to return to.
var plainID = regexp.MustCompile(`^[A-Za-z0-9-]{1,64}$`)

// Gate holds the sessions of those who have signed in.
type Gate struct {
	page       *url.URL
	oauth      oauth2.Config
	parameters url.Values
	verifier   *oidc.IDTokenVerifier
	// revocationURL is empty if the provider has none.
	revocationURL string
	offersOffline bool
	// need is the refreshNeed that last got a refresh token.
	need atomic.Int32
	// lifetime ends with the program, and carries the client for the provider.
	lifetime context.Context

	mu       sync.Mutex
	sessions map[string]*Session
}

// NewGate reads the provider's discovery document. Every session ends with ctx.
func NewGate(ctx context.Context, settings config.SignIn) (*Gate, error) {
	ctx = oidc.ClientContext(ctx, providerClient)
	provider, err := oidc.NewProvider(ctx, settings.Issuer)
	if err != nil {
		return nil, fmt.Errorf("cannot use the identity provider that CHIRON_ASK_OIDC_ISSUER names: %.500w", err)
	}
	var discovered struct {
		RevocationURL string   `json:"revocation_endpoint"`
		Scopes        []string `json:"scopes_supported"`
	}
	if err := provider.Claims(&discovered); err != nil {
		return nil, fmt.Errorf("cannot read the identity provider's discovery document: %w", err)
	}
	scopes := slices.DeleteFunc(slices.Clone(settings.Scopes), func(scope string) bool { return scope == oidc.ScopeOfflineAccess })
	g := &Gate{
		parameters: settings.Parameters, revocationURL: discovered.RevocationURL,
		offersOffline: slices.Contains(slices.Concat(discovered.Scopes, settings.Scopes), oidc.ScopeOfflineAccess),
		page:          settings.URL, lifetime: ctx, sessions: map[string]*Session{},
		verifier: provider.VerifierContext(ctx, &oidc.Config{ClientID: settings.ClientID}),
		oauth: oauth2.Config{
			ClientID: settings.ClientID, ClientSecret: settings.ClientSecret, Endpoint: provider.Endpoint(),
			RedirectURL: settings.URL.JoinPath(CallbackPath).String(), Scopes: scopes,
		},
	}
	if settings.ClientSecret == "" {
		g.oauth.Endpoint.AuthStyle = oauth2.AuthStyleInParams
	}
	return g, nil
}

// attempt is a sign-in that has begun. It is kept in a cookie, so it belongs to
// that browser, and a stranger's attempts take no memory here.
type attempt struct {
	nonce, verifier string
	// place is where in the page to return to.
	place string
	need  refreshNeed
}

func (a attempt) String() string {
	return fmt.Sprintf("%s.%s.%s.%d", a.nonce, a.verifier, a.place, a.need)
}

func parseAttempt(text string) (a attempt, ok bool) {
	parts := strings.Split(text, ".")
	if len(parts) != 4 {
		return a, false
	}
	need, err := strconv.ParseUint(parts[3], 10, 8)
	return attempt{parts[0], parts[1], plainID.FindString(parts[2]), min(refreshNeed(need), needsConsent)}, err == nil
}

// Begin sends the browser to the provider.
func (g *Gate) Begin(w http.ResponseWriter, r *http.Request) {
	prompts := strings.Fields(g.parameters.Get("prompt"))
	if g.read(r, signedOutCookie) != "" {
		prompts = append(prompts, "login")
	}
	g.begin(w, r, plainID.FindString(r.URL.Query().Get("to")), refreshNeed(g.need.Load()), prompts)
}

func (g *Gate) begin(w http.ResponseWriter, r *http.Request, place string, need refreshNeed, prompts []string) {
	state, a := rand.Text(), attempt{rand.Text(), oauth2.GenerateVerifier(), place, need}
	http.SetCookie(w, g.cookie("attempt-"+state, a.String(), attemptLife))
	client := g.oauth
	if need >= needsOffline {
		client.Scopes = append(slices.Clip(client.Scopes), oidc.ScopeOfflineAccess)
	}
	if need == needsConsent {
		prompts = append(prompts, "consent")
	}
	options := append(g.options(), oidc.Nonce(a.nonce), oauth2.S256ChallengeOption(a.verifier))
	if len(prompts) > 0 {
		slices.Sort(prompts)
		options = append(options, oauth2.SetAuthURLParam("prompt", strings.Join(slices.Compact(prompts), " ")))
	}
	http.Redirect(w, r, client.AuthCodeURL(state, options...), http.StatusSeeOther)
}

func (g *Gate) options() (options []oauth2.AuthCodeOption) {
	for name := range g.parameters {
		options = append(options, oauth2.SetAuthURLParam(name, g.parameters.Get(name)))
	}
	return options
}

// Finish takes the browser back from the provider and sends it to the page. An error is fit to show.
func (g *Gate) Finish(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	name := "attempt-" + plainID.FindString(query.Get("state"))
	a, ok := parseAttempt(g.read(r, name))
	if !ok {
		return errors.New("This sign-in took too long, or did not begin in this browser.")
	}
	http.SetCookie(w, g.cookie(name, "", -time.Second))
	back := *g.page
	back.Fragment = a.place
	earlier := g.lookUp(r)
	if code := query.Get("error"); code != "" {
		if earlier == nil || a.need == needsNothing {
			return fmt.Errorf("The identity provider refused: %.300s", cmp.Or(query.Get("error_description"), code))
		}
		// Only the refresh token was refused. The session lasts as long as its access token.
		http.Redirect(w, r, back.String(), http.StatusSeeOther)
		return nil
	}
	session, err := g.redeem(query.Get("code"), a.nonce, a.verifier)
	if err != nil {
		return err
	}
	canRefresh := session.token.RefreshToken != ""
	if earlier != nil {
		earlier.end() // but not revoked: a provider may keep both under one grant
	}
	g.add(session)
	http.SetCookie(w, g.cookie(sessionCookie, session.id, 0))
	http.SetCookie(w, g.cookie(signedOutCookie, "", -time.Second))
	switch {
	case canRefresh:
		g.need.Store(int32(a.need))
	case g.offersOffline && a.need < needsConsent:
		g.begin(w, r, a.place, a.need+1, nil)
		return nil
	}
	http.Redirect(w, r, back.String(), http.StatusSeeOther)
	return nil
}

func (g *Gate) redeem(code, nonce, verifier string) (*Session, error) {
	token, err := g.oauth.Exchange(g.lifetime, code, append(g.options(), oauth2.VerifierOption(verifier))...)
	if err != nil {
		return nil, fmt.Errorf("The identity provider gave no token: %s", providerReason(err))
	}
	signed, _ := token.Extra("id_token").(string)
	identity, err := g.verifier.Verify(g.lifetime, signed)
	if err != nil {
		return nil, fmt.Errorf("The identity provider's ID token is not valid: %.300w", err)
	}
	if subtle.ConstantTimeCompare([]byte(identity.Nonce), []byte(nonce)) != 1 || identity.Subject == "" {
		return nil, errors.New("The identity provider's ID token is not for this sign-in.")
	}
	var claims struct {
		Name, Email, SID string
		Username         string `json:"preferred_username"`
	}
	_ = identity.Claims(&claims) // each is optional
	session := g.newSession(identity.Subject, cmp.Or(claims.Username, claims.Email, claims.Name, identity.Subject), token)
	session.providerSession = claims.SID
	return session, nil
}

// providerReason leaves out the response's body, which may hold a token.
func providerReason(err error) string {
	if refusal, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		return fmt.Sprintf("%.300s", cmp.Or(refusal.ErrorDescription, refusal.ErrorCode, refusal.Response.Status))
	}
	return fmt.Sprintf("%.300s", err)
}

// cookie lasts until the browser closes if life is zero. Its prefix keeps
// other hosts of the same site from setting it.
func (g *Gate) cookie(name, value string, life time.Duration) *http.Cookie {
	secure := g.page.Scheme == "https"
	name = "chiron-ask-" + name
	if secure && g.page.Path == "/" {
		name = "__Host-" + name
	} else if secure {
		name = "__Secure-" + name
	}
	return &http.Cookie{Name: name, Value: value, Path: g.page.Path, MaxAge: int(life.Seconds()), Secure: secure, HttpOnly: true, SameSite: http.SameSiteLaxMode}
}

// read is empty if a cookie was sent twice, as when another host has planted one.
func (g *Gate) read(r *http.Request, name string) string {
	if cookies := r.CookiesNamed(g.cookie(name, "", 0).Name); len(cookies) == 1 {
		return cookies[0].Value
	}
	return ""
}
