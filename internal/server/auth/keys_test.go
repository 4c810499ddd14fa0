package auth

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	jose "github.com/go-jose/go-jose/v4"
)

// publishing returns a cache of the one key that id names. "" is an outage.
func publishing(id *atomic.Value, fetches *atomic.Int32) *keyCache {
	return &keyCache{fetch: func(context.Context) ([]jose.JSONWebKey, error) {
		fetches.Add(1)
		if id.Load() == "" {
			return nil, errors.New("down")
		}
		return []jose.JSONWebKey{{KeyID: id.Load().(string)}}, nil
	}}
}

func TestKeysAge(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var id atomic.Value
		cache := publishing(&id, new(atomic.Int32))
		for _, step := range []struct {
			name, published string
			after           time.Duration
			asked           string
			found, fails    bool
		}{
			{"first use", "a", 0, "a", true, false},
			{"withdrawn but fresh", "b", keysFreshFor / 2, "a", true, false},
			{"withdrawn", "b", keysFreshFor, "a", false, false},
			{"short outage", "", 2 * keysFreshFor, "b", true, false},
			{"long outage", "", keysUsableFor, "b", false, true},
			{"recovered", "b", 0, "b", true, false},
		} {
			id.Store(step.published)
			time.Sleep(step.after)
			keys, err := cache.find(t.Context(), step.asked)
			if (len(keys) == 1) != step.found || (err != nil) != step.fails {
				t.Errorf("%s: got %d keys and error %v", step.name, len(keys), err)
			}
		}
	})
}

func TestUnknownKeysDoNotFloodTheIssuer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var id atomic.Value
		var fetches atomic.Int32
		id.Store("a")
		cache := publishing(&id, &fetches)
		var requests sync.WaitGroup
		for range 1000 {
			requests.Go(func() { _, _ = cache.find(t.Context(), "made up") })
			time.Sleep(3 * fetchPause / 1000)
		}
		requests.Wait()
		if n := fetches.Load(); n > 5 {
			t.Errorf("1000 tokens in three pauses caused %d fetches", n)
		}
	})
}
