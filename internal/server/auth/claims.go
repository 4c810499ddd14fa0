package auth

import (
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/go-jose/go-jose/v4/json"
	"github.com/go-jose/go-jose/v4/jwt"

	"chiron-mcp/internal/config"
)

const (
	// clockSkew lets the issuer's clock run ahead of ours. Expiry gets none.
	clockSkew = time.Minute
	// longestUsername is well over Django's default of 150 characters.
	longestUsername = 1000
)

// claims are a JWT's payload, or an introspection's answer. They are checked
// here because go-oidc's verifier is for ID tokens, and takes only JWTs.
type claims struct {
	jwt.Claims
	all map[string]any
}

// parseClaims uses jose's JSON, which matches keys exactly and refuses repeats.
func parseClaims(data []byte) (*claims, *Rejection) {
	var c claims
	if json.Unmarshal(data, &c.Claims) != nil || json.Unmarshal(data, &c.all) != nil {
		return nil, invalidToken("The token's claims are malformed.")
	}
	return &c, nil
}

// user returns the username in the claims, if they are valid now for this server.
func (c *claims) user(settings config.OAuth) (string, *Rejection) {
	if fault := c.fault(settings, time.Now()); fault != "" {
		return "", invalidToken(fault)
	}
	name, _ := c.all[settings.UserClaim].(string)
	if name == "" || len(name) > longestUsername || strings.ContainsFunc(name, unicode.IsControl) {
		return "", invalidToken("The token lacks the claim that names its user.")
	}
	if verified, stated := c.all["email_verified"]; settings.UserClaim == "email" && stated && verified != true && verified != "true" {
		return "", invalidToken("The token's email address is not verified.")
	}
	granted := c.scopes()
	for _, scope := range settings.Scopes {
		if !slices.Contains(granted, scope) {
			return "", &Rejection{Status: http.StatusForbidden, Code: "insufficient_scope", Message: "The token lacks a required scope."}
		}
	}
	return name, nil
}

func (c *claims) fault(settings config.OAuth, now time.Time) string {
	future := func(date *jwt.NumericDate) bool { return date != nil && date.Time().After(now.Add(clockSkew)) }
	switch {
	case c.Issuer != settings.Issuer:
		return "The token is from another issuer."
	case !c.Audience.Contains(settings.Audience):
		return "The token is for another audience."
	case c.Expiry == nil:
		return "The token has no expiry."
	case !now.Before(c.Expiry.Time()):
		return "The token has expired."
	case future(c.NotBefore) || future(c.IssuedAt):
		return "The token is not valid yet."
	case c.all["cnf"] != nil:
		return "The token is bound to a key, which this server cannot check."
	case !c.isAccessToken():
		return "The token is not an access token."
	}
	return ""
}

// isAccessToken is false if a claim marks the token as a refresh or ID token.
func (c *claims) isAccessToken() bool {
	for _, claim := range []string{"token_type", "token_use", "typ"} {
		kind, _ := c.all[claim].(string)
		switch strings.TrimSuffix(strings.ToLower(kind), "_token") {
		case "refresh", "offline", "id":
			return false
		}
	}
	return true
}

// scopes reads "scope", and the "scp" that some issuers write instead.
func (c *claims) scopes() []string {
	var scopes []string
	for _, claim := range []string{"scope", "scp"} {
		switch value := c.all[claim].(type) {
		case string:
			scopes = append(scopes, strings.Fields(value)...)
		case []any:
			for _, item := range value {
				if scope, ok := item.(string); ok {
					scopes = append(scopes, scope)
				}
			}
		}
	}
	return scopes
}
