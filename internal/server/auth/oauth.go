package auth

import (
	"cmp"
	"context"
	"crypto/sha256"
	"net/http"
	"net/url"
	"strings"
	"sync"

	jose "github.com/go-jose/go-jose/v4"
	sdkauth "github.com/modelcontextprotocol/go-sdk/auth"
	"github.com/modelcontextprotocol/go-sdk/oauthex"

	"chiron-mcp/internal/config"
)

const resourceMetadataPath = "/.well-known/oauth-protected-resource"

// signatureAlgorithms leaves out none and HMAC, with which anyone could sign.
var signatureAlgorithms = []jose.SignatureAlgorithm{
	jose.RS256, jose.RS384, jose.RS512, jose.PS256, jose.PS384, jose.PS512, jose.ES256, jose.ES384, jose.ES512, jose.EdDSA,
}

type resourceServer struct {
	settings    config.OAuth
	resource    string
	metadataURL *url.URL
	issuer      *issuer
	keys        *keyCache
	accepted    tokenSet
}

func newResourceServer(settings config.OAuth, resource string) (*resourceServer, error) {
	u, err := url.Parse(resource)
	if err != nil {
		return nil, err
	}
	settings.Audience = cmp.Or(settings.Audience, resource)
	provider := newIssuer(settings)
	return &resourceServer{
		settings:    settings,
		resource:    resource,
		metadataURL: wellKnown(u, resourceMetadataPath),
		issuer:      provider,
		keys:        &keyCache{fetch: provider.fetchKeys},
	}, nil
}

// wellKnown puts a well-known path between a URL's host and its own path.
func wellKnown(u *url.URL, path string) *url.URL {
	return &url.URL{Scheme: u.Scheme, Host: u.Host, Path: path + strings.TrimSuffix(u.Path, "/")}
}

func (s *resourceServer) metadataHandler() http.Handler {
	return sdkauth.ProtectedResourceMetadataHandler(&oauthex.ProtectedResourceMetadata{
		Resource:               s.resource,
		AuthorizationServers:   []string{s.settings.Issuer},
		ScopesSupported:        s.settings.Scopes,
		BearerMethodsSupported: []string{"header"},
	})
}

func (s *resourceServer) identify(ctx context.Context, token string) (string, *Rejection) {
	c, rejection := s.claimsOf(ctx, token)
	if rejection != nil {
		return "", rejection
	}
	return c.user(s.settings)
}

// claimsOf returns claims that the issuer vouches for.
func (s *resourceServer) claimsOf(ctx context.Context, token string) (*claims, *Rejection) {
	if signed, err := jose.ParseSignedCompact(token, signatureAlgorithms); err == nil {
		return s.verify(ctx, signed)
	}
	if s.settings.IntrospectionURL == "" {
		return nil, invalidToken("The token is not a JWT signed with a public-key algorithm.")
	}
	return s.introspect(ctx, token)
}

func (s *resourceServer) verify(ctx context.Context, signed *jose.JSONWebSignature) (*claims, *Rejection) {
	header := signed.Signatures[0].Header
	keys, err := s.keys.find(ctx, header.KeyID)
	if err != nil {
		return nil, issuerDown(err)
	}
	for _, key := range keys {
		if key.Algorithm != "" && key.Algorithm != header.Algorithm {
			continue
		}
		if payload, err := signed.Verify(key); err == nil {
			return parseClaims(payload)
		}
	}
	return nil, invalidToken("The token is not signed by a key of the issuer.")
}

// introspect asks on every request, so that a revocation holds at once.
func (s *resourceServer) introspect(ctx context.Context, token string) (*claims, *Rejection) {
	answer, err := s.issuer.introspect(ctx, token)
	if err != nil {
		return nil, issuerDown(err)
	}
	c, rejection := parseClaims(answer)
	if rejection != nil {
		return nil, rejection
	}
	if c.all["active"] != true {
		return nil, invalidToken("The token is not active.")
	}
	// RFC 7662 lets the issuer leave its own name out.
	c.Issuer = cmp.Or(c.Issuer, s.settings.Issuer)
	s.accepted.add(token)
	return c, nil
}

// isUntried reports whether only the issuer can judge a token, and has not lately found it active.
func (s *resourceServer) isUntried(token string) bool {
	if s.settings.IntrospectionURL == "" || s.accepted.has(token) {
		return false
	}
	_, err := jose.ParseSignedCompact(token, signatureAlgorithms)
	return err != nil
}

// tokenSet remembers recent tokens by their hashes. It lets nobody in.
type tokenSet struct {
	mu     sync.Mutex
	hashes map[[sha256.Size]byte]bool
}

func (s *tokenSet) add(token string) {
	const most = 10_000
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.hashes == nil || len(s.hashes) >= most {
		s.hashes = map[[sha256.Size]byte]bool{}
	}
	s.hashes[sha256.Sum256([]byte(token))] = true
}

func (s *tokenSet) has(token string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.hashes[sha256.Sum256([]byte(token))]
}
