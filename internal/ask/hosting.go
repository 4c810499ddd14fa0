package ask

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strings"

	"chiron-mcp/internal/ask/web"
	"chiron-mcp/internal/config"
)

const defaultScopes = "profile offline_access"

// ownParameters belong to the code flow, whose checks a setting must not undo.
var ownParameters = strings.Fields("client_id client_secret redirect_uri response_type response_mode scope state nonce code code_challenge code_challenge_method code_verifier grant_type")

// readHosting decides between one person on loopback and a team that signs in.
func (s *Settings) readHosting(env environment) error {
	host, _, err := net.SplitHostPort(s.listen)
	if err != nil {
		return fmt.Errorf("--listen or CHIRON_ASK_LISTEN must be a host and port such as %s, not %q", DefaultListen, s.listen)
	}
	hosted := slices.ContainsFunc(env, func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return (strings.HasPrefix(name, "CHIRON_ASK_OIDC_") || name == "CHIRON_ASK_URL") && env.get(name) != ""
	})
	switch {
	case hosted:
		return s.readSignIn(env)
	case !config.IsLoopback(host):
		return fmt.Errorf("--listen or CHIRON_ASK_LISTEN must be a loopback address such as %s, not %q, unless people sign in: see CHIRON_ASK_OIDC_ISSUER in --help", DefaultListen, s.listen)
	}
	return nil
}

func (s *Settings) readSignIn(env environment) error {
	c := &web.SignInConfig{Issuer: env.get("CHIRON_ASK_OIDC_ISSUER"), ClientID: env.get("CHIRON_ASK_OIDC_CLIENT_ID")}
	switch {
	case c.Issuer == "" || c.ClientID == "" || env.get("CHIRON_ASK_URL") == "":
		return errors.New("sign-in needs all of CHIRON_ASK_URL, CHIRON_ASK_OIDC_ISSUER and CHIRON_ASK_OIDC_CLIENT_ID")
	case len(s.command) > 0 || env.get("CHIRON_ASK_SERVER_TOKEN")+env.get("CHIRON_ASK_SERVER_TOKEN_FILE") != "":
		return errors.New("with sign-in, each person's own token goes to the server: give --server-url, and no server command or CHIRON_ASK_SERVER_TOKEN")
	}
	var problems [4]error
	_, problems[0] = secureURL("CHIRON_ASK_OIDC_ISSUER", c.Issuer)
	c.ClientSecret, problems[1] = env.secret("CHIRON_ASK_OIDC_CLIENT_SECRET")
	c.Parameters, problems[2] = readParameters(env.get("CHIRON_ASK_OIDC_PARAMETERS"))
	if c.URL, problems[3] = secureURL("CHIRON_ASK_URL", env.get("CHIRON_ASK_URL")); c.URL != nil {
		c.URL.Path, c.URL.Fragment = strings.TrimSuffix(c.URL.Path, "/")+"/", ""
	}
	if c.Scopes = words(cmp.Or(env.get("CHIRON_ASK_OIDC_SCOPES"), defaultScopes)); !slices.Contains(c.Scopes, "openid") {
		c.Scopes = slices.Insert(c.Scopes, 0, "openid")
	}
	s.signIn = c
	return errors.Join(problems[:]...)
}

func readParameters(text string) (url.Values, error) {
	parameters, err := url.ParseQuery(text)
	for name := range parameters {
		if slices.Contains(ownParameters, name) {
			return nil, fmt.Errorf("CHIRON_ASK_OIDC_PARAMETERS may not set %s", name)
		}
		if parameters.Get(name) == "" {
			err = errors.New("no value")
		}
	}
	if err != nil {
		return nil, errors.New("CHIRON_ASK_OIDC_PARAMETERS must be a query such as resource=https://mcp.example.org/mcp")
	}
	return parameters, nil
}
