// Package auth decides who sent an HTTP request: by an API key, or as an OAuth
// resource server. A token goes to nobody but its issuer, and no error holds one.
package auth

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"net/http"
	"strings"

	"chiron-mcp/internal/config"
)

const longestToken = 16 << 10

// Guard checks requests in the configured mode. It is safe for concurrent use.
type Guard struct {
	mode config.AuthMode
	// user is whom every request is for, unless tokens say.
	user    string
	keyHash [sha256.Size]byte
	oauth   *resourceServer
}

// Rejection is the answer to a request that is not let in.
type Rejection struct {
	Status int
	// Code is RFC 6750's, or empty when no credentials were sent.
	Code string
	// Message is fixed text, safe to show and to log.
	Message string
	// Cause is for the log.
	Cause error
}

func invalidToken(message string) *Rejection {
	return &Rejection{Status: http.StatusUnauthorized, Code: "invalid_token", Message: message}
}

// issuerDown is not a 401, which would make a client throw away a good token.
func issuerDown(cause error) *Rejection {
	return &Rejection{Status: http.StatusServiceUnavailable, Message: "The identity provider cannot be reached. Try again shortly.", Cause: cause}
}

// New returns a guard for the endpoint that clients know as resourceURL. It
// does not contact the issuer.
func New(cfg *config.Config, resourceURL string) (*Guard, error) {
	g := &Guard{mode: cfg.Auth.Mode, user: cfg.Username, keyHash: sha256.Sum256([]byte(cfg.Auth.APIKey))}
	if g.mode != config.AuthOAuth {
		return g, nil
	}
	var err error
	g.oauth, err = newResourceServer(cfg.Auth.OAuth, resourceURL)
	return g, err
}

// Identify returns the Django user that a request is for.
func (g *Guard) Identify(r *http.Request) (string, *Rejection) {
	if g.mode == config.AuthNone {
		return g.user, nil
	}
	token, rejection := bearerToken(r)
	if rejection != nil {
		return "", rejection
	}
	if g.oauth != nil {
		return g.oauth.identify(r.Context(), token)
	}
	// Hashes have one length, so the time taken does not tell the key's.
	if given := sha256.Sum256([]byte(token)); subtle.ConstantTimeCompare(given[:], g.keyHash[:]) != 1 {
		return "", invalidToken("The API key is wrong.")
	}
	return g.user, nil
}

// IsUntried reports whether a request has an opaque token that was not seen to be
// good before, so that [Guard.Identify] would trouble the issuer for a stranger.
func (g *Guard) IsUntried(r *http.Request) bool {
	token, rejection := bearerToken(r)
	return rejection == nil && g.oauth != nil && g.oauth.isUntried(token)
}

// Challenge returns a rejection's WWW-Authenticate header, or "" if it has none.
func (g *Guard) Challenge(rejection *Rejection) string {
	if rejection.Status >= http.StatusInternalServerError {
		return ""
	}
	challenge := `Bearer realm="chiron"`
	add := func(name, value string) {
		if value != "" {
			challenge += fmt.Sprintf(", %s=%q", name, value)
		}
	}
	if rejection.Code != "" {
		add("error", rejection.Code)
		add("error_description", rejection.Message)
	}
	if g.oauth != nil {
		add("scope", strings.Join(g.oauth.settings.Scopes, " "))
		add("resource_metadata", g.oauth.metadataURL.String())
	}
	return challenge
}

// Metadata returns the public handlers of RFC 9728 metadata, by path. There are
// none without OAuth.
func (g *Guard) Metadata() map[string]http.Handler {
	if g.oauth == nil {
		return nil
	}
	handler := g.oauth.metadataHandler()
	return map[string]http.Handler{resourceMetadataPath: handler, g.oauth.metadataURL.Path: handler}
}

func bearerToken(r *http.Request) (string, *Rejection) {
	headers := r.Header.Values("Authorization")
	if len(headers) > 1 {
		return "", &Rejection{Status: http.StatusBadRequest, Code: "invalid_request", Message: "Send one Authorization header."}
	}
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	token = strings.TrimSpace(token)
	if token == "" || !strings.EqualFold(scheme, "Bearer") {
		return "", &Rejection{Status: http.StatusUnauthorized, Message: "Send the header Authorization: Bearer, with your token or key."}
	}
	if len(token) > longestToken {
		return "", invalidToken("The token is too long.")
	}
	return token, nil
}
