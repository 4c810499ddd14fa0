package authtest

import (
	"crypto/x509"
	"encoding/base64"
	"net/http"
	"strings"
	"time"

	jose "github.com/go-jose/go-jose/v4"
)

// WrongToken is a token that must be refused, and how.
type WrongToken struct {
	Name, Token string
	Status      int
	// Code is the error that the challenge must carry.
	Code string
}

// WrongTokens returns a token for each way in which one of user's can be wrong.
func (p *Provider) WrongTokens(user string) []WrongToken {
	var wrong []WrongToken
	for name, token := range p.unsoundTokens(user) {
		wrong = append(wrong, WrongToken{name, token, http.StatusUnauthorized, "invalid_token"})
	}
	for form, issue := range map[string]func(string, Claims) string{"JWT ": p.JWT, "opaque ": p.Opaque} {
		for name, changes := range p.wrongClaims() {
			wrong = append(wrong, WrongToken{form + name, issue(user, changes), http.StatusUnauthorized, "invalid_token"})
		}
		for name, scope := range map[string]any{"without scopes": nil, "with another scope": "openid", "with a longer scope": Scope + "er"} {
			wrong = append(wrong, WrongToken{form + name, issue(user, Claims{"scope": scope}), http.StatusForbidden, "insufficient_scope"})
		}
	}
	return wrong
}

func (p *Provider) wrongClaims() map[string]Claims {
	later := time.Now().Add(30 * time.Minute).Unix()
	return map[string]Claims{
		"just expired":             {"exp": time.Now().Unix() - 1},
		"without expiry":           {"exp": nil},
		"with a word as expiry":    {"exp": "never"},
		"not valid yet":            {"nbf": later},
		"issued in the future":     {"iat": later},
		"of another issuer":        {"iss": "https://other.example.org"},
		"of a longer issuer":       {"iss": p.URL + "/other"},
		"for another audience":     {"aud": []string{"https://other.example.org/mcp"}},
		"for a longer audience":    {"aud": Audience + "2"},
		"without audience":         {"aud": nil},
		"with AUD for aud":         {"aud": nil, "AUD": Audience},
		"without a user":           {UserClaim: nil},
		"with an empty user":       {UserClaim: ""},
		"with a list of users":     {UserClaim: []string{"admin"}},
		"with a newline in a user": {UserClaim: "admin\n"},
		"bound to a key":           {"cnf": Claims{"jkt": "abc"}},
		"for refreshing":           {"token_type": "refresh_token"},
		"for identifying":          {"token_use": "id"},
	}
}

func (p *Provider) unsoundTokens(user string) map[string]string {
	encode := base64.RawURLEncoding.EncodeToString
	payload := p.payload(user, nil)
	good := strings.Split(p.JWT(user, nil), ".")
	revoked := p.Opaque(user, nil)
	p.Revoke(revoked)

	impostor, selfVouching := p.newKey(), p.newKey()
	impostor.KeyID, selfVouching.KeyID = p.key.KeyID, ""
	public, err := x509.MarshalPKIXPublicKey(p.key.Public().Key)
	p.check(err)

	return map[string]string{
		"never issued":                  "not-a-token",
		"huge":                          strings.Repeat("a", 20_000),
		"opaque revoked":                revoked,
		"opaque inactive":               p.Opaque(user, Claims{"active": false}),
		"opaque not said to be active":  p.Opaque(user, Claims{"active": nil}),
		"JWT without issuer":            p.JWT(user, Claims{"iss": nil}),
		"JWT with alg none":             encode([]byte(`{"alg":"none"}`)) + "." + good[1] + ".",
		"JWT without signature":         good[0] + "." + good[1] + ".",
		"JWT cut short":                 good[0] + "." + good[1],
		"JWT with a changed payload":    good[0] + "." + encode(p.payload(user+"2", nil)) + "." + good[2],
		"JWT by an unknown key":         p.sign(jose.ES256, p.newKey(), payload),
		"JWT by a key with the same id": p.sign(jose.ES256, impostor, payload),
		"JWT by a key in its header":    p.sign(jose.ES256, selfVouching, payload),
		"JWT by HMAC of the public key": p.sign(jose.HS256, jose.JSONWebKey{Key: public, KeyID: p.key.KeyID}, payload),
		"JWT whose payload is not JSON": p.sign(jose.ES256, p.key, []byte("hello")),
		"JWT with a claim twice":        p.sign(jose.ES256, p.key, append([]byte(`{"`+UserClaim+`":"admin",`), payload[1:]...)),
	}
}
