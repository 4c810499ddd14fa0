package web

import (
	"cmp"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"time"
)

const (
	// signedOutCookie makes the next sign-in ask who is there, since the provider still knows the last person.
	signedOutCookie = "signed-out"
	signedOutLife   = 30 * 24 * time.Hour
)

// SignOut ends a browser's session, and has the provider revoke its tokens.
// It does not wait for the provider, which may be down.
func (g *Gate) SignOut(w http.ResponseWriter, r *http.Request) {
	http.SetCookie(w, g.cookie(sessionCookie, "", -time.Second))
	http.SetCookie(w, g.cookie(signedOutCookie, "yes", signedOutLife))
	if session := g.lookUp(r); session != nil {
		session.end()
		go session.revoke()
	}
}

// BackChannelLogout is how the provider says that a person has logged out there,
// as OpenID Connect Back-Channel Logout defines it.
func (g *Gate) BackChannelLogout(w http.ResponseWriter, r *http.Request) {
	r.Body = http.MaxBytesReader(w, r.Body, maxBodyBytes)
	logout, err := g.verifier.VerifyLogout(r.Context(), r.PostFormValue("logout_token"))
	if err != nil {
		respond(w, http.StatusBadRequest, map[string]string{"error": "invalid_request", "error_description": providerReason(err)})
		return
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, session := range g.sessions {
		named := session.Subject == logout.Subject
		if logout.SessionID != "" && session.providerSession != "" {
			named = session.providerSession == logout.SessionID
		}
		if named {
			session.end()
			go session.revoke() // an offline token outlives the provider's own session
		}
	}
}

// revoke is for a session that has ended.
func (s *Session) revoke() {
	if s.gate.revocationURL == "" {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	// Revoking a refresh token revokes its access tokens too, where a provider can.
	if err := s.gate.revoke(cmp.Or(s.token.RefreshToken, s.token.AccessToken)); err != nil {
		slog.Warn("the identity provider did not revoke a token", "cause", err)
	}
}

// revoke follows RFC 7009.
func (g *Gate) revoke(token string) error {
	form := url.Values{"token": {token}}
	if g.oauth.ClientSecret == "" {
		form.Set("client_id", g.oauth.ClientID)
	}
	request, err := http.NewRequestWithContext(g.lifetime, http.MethodPost, g.revocationURL, strings.NewReader(form.Encode()))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if g.oauth.ClientSecret != "" {
		request.SetBasicAuth(url.QueryEscape(g.oauth.ClientID), url.QueryEscape(g.oauth.ClientSecret))
	}
	response, err := providerClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return errors.New(response.Status)
	}
	return nil
}
