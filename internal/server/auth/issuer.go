package auth

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	jose "github.com/go-jose/go-jose/v4"

	"chiron-mcp/internal/config"
)

const (
	issuerTimeout = 10 * time.Second
	largestAnswer = 1 << 20
)

// issuer talks to the identity provider, only at URLs that the configuration or
// the provider's own metadata gives.
type issuer struct {
	settings config.OAuth
	client   *http.Client
}

func newIssuer(settings config.OAuth) *issuer {
	return &issuer{settings: settings, client: &http.Client{
		Timeout:   issuerTimeout,
		Transport: &http.Transport{Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: 32, IdleConnTimeout: time.Minute},
		// A redirect could carry a token elsewhere, or leave HTTPS.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

func (i *issuer) introspect(ctx context.Context, token string) (json.RawMessage, error) {
	form := url.Values{"token": {token}, "token_type_hint": {"access_token"}}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, i.settings.IntrospectionURL, strings.NewReader(form.Encode()))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	request.SetBasicAuth(url.QueryEscape(i.settings.ClientID), url.QueryEscape(i.settings.ClientSecret))
	var answer json.RawMessage
	err = i.do(request, &answer)
	return answer, err
}

// fetchKeys returns the issuer's public signing keys. It skips those that it
// cannot read, so that a new kind of key does not lock everybody out.
func (i *issuer) fetchKeys(ctx context.Context) ([]jose.JSONWebKey, error) {
	address, err := i.keysURL(ctx)
	if err != nil {
		return nil, err
	}
	var set struct{ Keys []json.RawMessage }
	if err := i.get(ctx, address, &set); err != nil {
		return nil, err
	}
	var keys []jose.JSONWebKey
	for _, raw := range set.Keys {
		var key jose.JSONWebKey
		if key.UnmarshalJSON(raw) == nil && key.IsPublic() && key.Use != "enc" {
			keys = append(keys, key)
		}
	}
	return keys, nil
}

// keysURL tries OpenID Connect discovery, then RFC 8414's, which go-oidc lacks.
func (i *issuer) keysURL(ctx context.Context) (string, error) {
	if i.settings.JWKSURL != "" {
		return i.settings.JWKSURL, nil
	}
	base, err := url.Parse(i.settings.Issuer)
	if err != nil {
		return "", err
	}
	var metadata struct {
		Issuer  string `json:"issuer"`
		JWKSURI string `json:"jwks_uri"`
	}
	if first := i.get(ctx, base.JoinPath(".well-known/openid-configuration").String(), &metadata); first != nil {
		if second := i.get(ctx, wellKnown(base, "/.well-known/oauth-authorization-server").String(), &metadata); second != nil {
			return "", errors.Join(first, second)
		}
	}
	if metadata.Issuer != i.settings.Issuer {
		return "", fmt.Errorf("the issuer calls itself %q: CHIRON_MCP_OAUTH_ISSUER must match exactly", metadata.Issuer)
	}
	if keys, err := url.Parse(metadata.JWKSURI); err != nil || !config.IsProtected(keys) {
		return "", errors.New("the issuer's metadata has no https:// jwks_uri: set CHIRON_MCP_OAUTH_JWKS_URL")
	}
	return metadata.JWKSURI, nil
}

func (i *issuer) get(ctx context.Context, address string, into any) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	return i.do(request, into)
}

// do leaves the answer's body out of its errors, as it may repeat the token.
func (i *issuer) do(request *http.Request, into any) error {
	request.Header.Set("Accept", "application/json")
	response, err := i.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered with status %d", request.URL, response.StatusCode)
	}
	body, err := io.ReadAll(io.LimitReader(response.Body, largestAnswer))
	if err != nil || json.Unmarshal(body, into) != nil {
		return fmt.Errorf("%s did not answer with the JSON expected", request.URL)
	}
	return nil
}
