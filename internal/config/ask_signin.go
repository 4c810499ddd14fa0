package config

import (
	"maps"
	"net/url"
	"slices"
	"strings"
)

// SignIn is the chat page's registration with an identity provider.
type SignIn struct {
	Issuer, ClientID, ClientSecret string
	// URL is the page's address as browsers see it, ending in a slash.
	URL    *url.URL
	Scopes []string
	// Parameters are added to requests for a token, such as a resource or an audience.
	Parameters url.Values
}

// ownParameters belong to the code flow, whose checks a setting must not undo.
var ownParameters = strings.Fields("client_id client_secret redirect_uri response_type response_mode scope state nonce code code_challenge code_challenge_method code_verifier grant_type refresh_token")

func (a *Ask) readSignIn(vars *variables) {
	asksForSignIn := func(name string) bool { return strings.HasPrefix(name, "CHIRON_ASK_OIDC_") || name == "CHIRON_ASK_URL" }
	if !slices.ContainsFunc(slices.Collect(maps.Keys(vars.values)), asksForSignIn) {
		return
	}
	s := &SignIn{
		Issuer:       vars.text("CHIRON_ASK_OIDC_ISSUER", ""),
		ClientID:     vars.text("CHIRON_ASK_OIDC_CLIENT_ID", ""),
		ClientSecret: vars.secret("CHIRON_ASK_OIDC_CLIENT_SECRET"),
		Scopes:       words(vars.text("CHIRON_ASK_OIDC_SCOPES", "profile chiron:read")),
		Parameters:   readTokenParameters(vars),
	}
	a.SignIn = s
	page := vars.text("CHIRON_ASK_URL", "")
	if s.Issuer == "" || s.ClientID == "" || page == "" {
		vars.failf("sign-in", "needs all of CHIRON_ASK_URL, CHIRON_ASK_OIDC_ISSUER and CHIRON_ASK_OIDC_CLIENT_ID")
		return
	}
	if len(a.Command) > 0 || a.ServerToken != "" {
		vars.failf("sign-in", "sends each person's own token to the server: give --server-url, and no server command or CHIRON_ASK_SERVER_TOKEN")
	}
	vars.secureURL("CHIRON_ASK_OIDC_ISSUER", s.Issuer)
	s.URL = vars.secureURL("CHIRON_ASK_URL", page)
	if s.URL != nil {
		s.URL.Path = strings.TrimSuffix(s.URL.Path, "/") + "/"
	}
	if !slices.Contains(s.Scopes, "openid") {
		s.Scopes = slices.Insert(s.Scopes, 0, "openid")
	}
}

func readTokenParameters(vars *variables) url.Values {
	const name = "CHIRON_ASK_OIDC_PARAMETERS"
	parameters, err := url.ParseQuery(vars.text(name, ""))
	wellFormed := err == nil
	for parameter := range parameters {
		if slices.Contains(ownParameters, parameter) {
			vars.failf(name, "may not set %s", parameter)
		}
		wellFormed = wellFormed && parameters.Get(parameter) != ""
	}
	if !wellFormed {
		vars.failf(name, "must be a query such as resource=https://mcp.example.org/mcp")
	}
	return parameters
}
