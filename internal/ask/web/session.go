package web

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"time"

	"golang.org/x/oauth2"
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
	if s.token.Valid() && (s.token.AccessToken != refused || s.token.RefreshToken == "") {
		return s.token.AccessToken, nil
	}
	if s.token.RefreshToken == "" {
		s.end()
		return "", ErrSignedOut
	}
	fresh, err := s.gate.oauth.TokenSource(s.ctx, &oauth2.Token{RefreshToken: s.token.RefreshToken}).Token()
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

func (g *Gate) lookUp(r *http.Request) *Session {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.sessions[g.read(r, sessionCookie)]
}

// Session returns a request's session, if its token is still good. So a person
// whom the provider has disabled loses their conversations with their token.
func (g *Gate) Session(r *http.Request) (*Session, error) {
	session := g.lookUp(r)
	if session == nil {
		return nil, ErrSignedOut
	}
	if _, err := session.Token(""); err != nil {
		return nil, err
	}
	return session, nil
}

// End signs a browser out of this page, though not out of the provider.
func (g *Gate) End(w http.ResponseWriter, r *http.Request) {
	if session := g.lookUp(r); session != nil {
		session.end()
		http.SetCookie(w, g.cookie(sessionCookie, "", -time.Second))
	}
}
