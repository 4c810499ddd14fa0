package auth

import (
	"context"
	"sync"
	"time"

	jose "github.com/go-jose/go-jose/v4"
)

const (
	// keysFreshFor bounds how long a withdrawn key is still trusted.
	keysFreshFor = 5 * time.Minute
	// keysUsableFor bounds that while the issuer cannot be reached.
	keysUsableFor = time.Hour
	// fetchPause stops tokens with made-up key ids from flooding the issuer.
	fetchPause = time.Second
)

// keyCache holds the issuer's keys. It fetches them when they are old, or when
// a token names one that it lacks.
//
// go-oidc's RemoteKeySet will not do: its keys never expire, so a withdrawn key
// can stay trusted, and every badly signed token makes it ask the issuer again.
type keyCache struct {
	fetch func(context.Context) ([]jose.JSONWebKey, error)

	mu             sync.Mutex
	keys           []jose.JSONWebKey
	fetched, tried time.Time
	lastErr        error
	// fetching is closed when the fetch in progress ends. It is nil if there is none.
	fetching chan struct{}
}

// find returns the keys with an id, or all of them for an empty id.
func (c *keyCache) find(ctx context.Context, id string) ([]jose.JSONWebKey, error) {
	c.mu.Lock()
	keys := c.usable(id)
	if len(keys) == 0 || time.Since(c.fetched) > keysFreshFor {
		c.startFetch()
	}
	// Once the issuer is known to be down, known keys do not wait for it again.
	ready := len(keys) > 0 && (time.Since(c.fetched) <= keysFreshFor || c.lastErr != nil)
	fetching := c.fetching
	c.mu.Unlock()
	if ready {
		return keys, nil
	}

	select {
	case <-fetching:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if keys := c.usable(id); len(keys) > 0 {
		return keys, nil
	}
	return nil, c.lastErr
}

func (c *keyCache) usable(id string) []jose.JSONWebKey {
	if time.Since(c.fetched) > keysUsableFor {
		return nil
	}
	if id == "" {
		return c.keys
	}
	return (&jose.JSONWebKeySet{Keys: c.keys}).Key(id)
}

// startFetch fetches in the background. Within fetchPause of the last fetch it
// waits, and does not give up, because the issuer may have just added the key.
func (c *keyCache) startFetch() {
	if c.fetching != nil {
		return
	}
	c.fetching = make(chan struct{})
	time.AfterFunc(time.Until(c.tried.Add(fetchPause)), func() {
		keys, err := c.fetch(context.Background())
		c.mu.Lock()
		defer c.mu.Unlock()
		c.tried, c.lastErr = time.Now(), err
		if err == nil {
			c.keys, c.fetched = keys, c.tried
		}
		close(c.fetching)
		c.fetching = nil
	})
}
