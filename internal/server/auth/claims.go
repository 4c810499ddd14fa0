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
	for _, scope := range settings.Scopes {
		if !c.grants(scope) {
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

// isAccessToken is false if its claims mark the token as a refresh or ID token.
func (c *claims) isAccessToken() bool {
	for _, claim := range []string{"token_type", "token_use", "typ"} {
		kind, _ := c.all[claim].(string)
		switch strings.TrimSuffix(strings.ToLower(kind), "_token") {
		case "refresh", "offline", "id":
			return false
		}
	}
	if len(c.words("scope", "scp")) > 0 {
		return true
	}
	// Entra ID, whose tokens name a tenant, gives both kinds one audience and no
	// type. Only its access tokens name their client.
	return !c.has("nonce", "at_hash", "c_hash") && (!c.has("tid") || c.has("azp", "appid", "client_id"))
}

// has reports whether the token has any of the claims.
func (c *claims) has(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return c.all[name] != nil })
}

// grants reads "scope", and the "scp" that some issuers write instead. Entra ID is
// asked for api://APP/name and writes only name there: APP is the token's audience.
func (c *claims) grants(scope string) bool {
	if slices.Contains(c.words("scope", "scp"), scope) {
		return true
	}
	if !strings.Contains(scope, "://") {
		return false
	}
	name, granted := scope[strings.LastIndex(scope, "/")+1:], c.words("scp")
	// .default asks for whatever was consented to, and is never written.
	return slices.Contains(granted, name) || name == ".default" && len(granted) > 0
}

// words reads claims that are each a list, or a text with spaces between its items.
func (c *claims) words(names ...string) []string {
	var words []string
	for _, claim := range names {
		switch value := c.all[claim].(type) {
		case string:
			words = append(words, strings.Fields(value)...)
		case []any:
			for _, item := range value {
				if word, ok := item.(string); ok {
					words = append(words, word)
				}
			}
		}
	}
	return words
}
