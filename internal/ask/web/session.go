package web

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"time"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/clientcredentials"
)

const (
	sessionCookie = "session"
	sessionLife   = 12 * time.Hour
	// maxSessions is for each person. The oldest ends first.
	maxSessions = 10
)

// ErrSignedOut is for a request with no session, or one that has ended.
var ErrSignedOut = errors.New("You are not signed in, or your sign-in has ended. Sign in to go on.")

// Session is one person, signed in on one browser.
type Session struct {
	// Subject is the provider's lasting id for the person. Name is only for show.
	Subject, Name string

	// providerSession is the provider's own id for the sign-in, if it gave one.
	providerSession string

	id    string
	gate  *Gate
	began time.Time
	ctx   context.Context
	end   context.CancelFunc

	// mu is held during a refresh, since a refresh token may be good only once.
	mu    sync.Mutex
	token *oauth2.Token
}

func (g *Gate) newSession(subject, name string, token *oauth2.Token) *Session {
	s := &Session{Subject: subject, Name: name, id: rand.Text(), gate: g, began: time.Now(), token: token}
	s.ctx, s.end = context.WithTimeout(g.lifetime, sessionLife)
	return s
}

// Context ends with the session.
func (s *Session) Context() context.Context { return s.ctx }

// Token returns the person's access token, refreshed if it is about to expire
// or is the one that was refused. A refresh that is denied ends the session.
func (s *Session) Token(refused string) (string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx.Err() != nil {
		return "", ErrSignedOut
	}
	if s.token.Valid() && s.token.AccessToken != refused {
		return s.token.AccessToken, nil
	}
	if s.token.RefreshToken == "" {
		s.end()
		return "", ErrSignedOut
	}
	fresh, err := s.gate.refresh(s.ctx, s.token.RefreshToken)
	if denial, ok := errors.AsType[*oauth2.RetrieveError](err); ok && denial.ErrorCode != "" && denial.ErrorCode != "temporarily_unavailable" &&
		denial.Response.StatusCode < http.StatusTooManyRequests {
		s.end()
		return "", ErrSignedOut
	}
	if err != nil {
		return "", fmt.Errorf("The identity provider did not renew your sign-in; try again shortly. It said: %s", providerReason(err))
	}
	s.token = fresh
	return fresh.AccessToken, nil
}

// refresh sends the sign-in's parameters again, such as its resource. An
// [oauth2.Config] cannot, but a [clientcredentials.Config] takes any grant.
func (g *Gate) refresh(ctx context.Context, refreshToken string) (*oauth2.Token, error) {
	form := url.Values{"grant_type": {"refresh_token"}, "refresh_token": {refreshToken}}
	maps.Copy(form, g.parameters)
	client := clientcredentials.Config{
		ClientID: g.oauth.ClientID, ClientSecret: g.oauth.ClientSecret,
		TokenURL: g.oauth.Endpoint.TokenURL, AuthStyle: g.oauth.Endpoint.AuthStyle, EndpointParams: form,
	}
	return client.Token(ctx)
}

func (g *Gate) add(session *Session) {
	g.mu.Lock()
	defer g.mu.Unlock()
	var own []*Session
	for _, other := range g.sessions {
		if other.Subject == session.Subject && other.ctx.Err() == nil {
			own = append(own, other)
		}
	}
	if len(own) >= maxSessions {
		slices.MinFunc(own, func(a, b *Session) int { return a.began.Compare(b.began) }).end()
	}
	g.sessions[session.id] = session
	context.AfterFunc(session.ctx, func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		delete(g.sessions, session.id)
	})
}

// lookUp returns a request's session, or nil if it has none that lasts.
func (g *Gate) lookUp(r *http.Request) *Session {
	g.mu.Lock()
	defer g.mu.Unlock()
	session := g.sessions[g.read(r, sessionCookie)]
	if session == nil || session.ctx.Err() != nil {
		return nil
	}
	return session
}
