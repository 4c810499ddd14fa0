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
	"strings"
	"sync"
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

// plainID admits a state, or a place in the page to return to.
var plainID = regexp.MustCompile(`^[A-Za-z0-9-]{1,64}$`)

// Gate holds the sessions of those who have signed in.
type Gate struct {
	page       *url.URL
	oauth      oauth2.Config
	parameters []oauth2.AuthCodeOption
	verifier   *oidc.IDTokenVerifier
	// lifetime ends with the program, and carries the client for the provider.
	lifetime context.Context

	mu       sync.Mutex
	sessions map[string]*Session
}

// NewGate reads the provider's discovery document. Every session ends with ctx.
func NewGate(ctx context.Context, settings config.SignIn) (*Gate, error) {
	ctx = oidc.ClientContext(ctx, &http.Client{Timeout: providerTimeout})
	provider, err := oidc.NewProvider(ctx, settings.Issuer)
	if err != nil {
		return nil, fmt.Errorf("cannot use the identity provider that CHIRON_ASK_OIDC_ISSUER names: %.500w", err)
	}
	g := &Gate{
		page: settings.URL, lifetime: ctx, sessions: map[string]*Session{},
		verifier: provider.VerifierContext(ctx, &oidc.Config{ClientID: settings.ClientID}),
		oauth: oauth2.Config{
			ClientID: settings.ClientID, ClientSecret: settings.ClientSecret, Endpoint: provider.Endpoint(),
			RedirectURL: settings.URL.JoinPath(CallbackPath).String(), Scopes: settings.Scopes,
		},
	}
	if settings.ClientSecret == "" {
		g.oauth.Endpoint.AuthStyle = oauth2.AuthStyleInParams
	}
	for name := range settings.Parameters {
		g.parameters = append(g.parameters, oauth2.SetAuthURLParam(name, settings.Parameters.Get(name)))
	}
	return g, nil
}

// Begin sends the browser to the provider. The attempt is kept in a cookie, so
// it belongs to that browser, and a stranger's attempts take no memory here.
func (g *Gate) Begin(w http.ResponseWriter, r *http.Request) {
	state, nonce, verifier := rand.Text(), rand.Text(), oauth2.GenerateVerifier()
	place := plainID.FindString(r.URL.Query().Get("to"))
	http.SetCookie(w, g.cookie("attempt-"+state, nonce+"."+verifier+"."+place, attemptLife))
	options := append([]oauth2.AuthCodeOption{oidc.Nonce(nonce), oauth2.S256ChallengeOption(verifier)}, g.parameters...)
	http.Redirect(w, r, g.oauth.AuthCodeURL(state, options...), http.StatusSeeOther)
}

// Finish takes the browser back from the provider and sends it to the page. An error is fit to show.
func (g *Gate) Finish(w http.ResponseWriter, r *http.Request) error {
	query := r.URL.Query()
	name := "attempt-" + plainID.FindString(query.Get("state"))
	attempt := strings.Split(g.read(r, name), ".")
	if len(attempt) != 3 {
		return errors.New("This sign-in took too long, or did not begin in this browser.")
	}
	http.SetCookie(w, g.cookie(name, "", -time.Second))
	if code := query.Get("error"); code != "" {
		return fmt.Errorf("The identity provider refused: %.300s", cmp.Or(query.Get("error_description"), code))
	}
	session, err := g.redeem(query.Get("code"), attempt[0], attempt[1])
	if err != nil {
		return err
	}
	g.End(w, r)
	g.add(session)
	http.SetCookie(w, g.cookie(sessionCookie, session.id, 0))
	back := *g.page
	back.Fragment = plainID.FindString(attempt[2])
	http.Redirect(w, r, back.String(), http.StatusSeeOther)
	return nil
}

func (g *Gate) redeem(code, nonce, verifier string) (*Session, error) {
	token, err := g.oauth.Exchange(g.lifetime, code, append([]oauth2.AuthCodeOption{oauth2.VerifierOption(verifier)}, g.parameters...)...)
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
	var names struct {
		Name, Email string
		Username    string `json:"preferred_username"`
	}
	_ = identity.Claims(&names) // a name is only for show
	return g.newSession(identity.Subject, cmp.Or(names.Username, names.Email, names.Name, identity.Subject), token), nil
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
