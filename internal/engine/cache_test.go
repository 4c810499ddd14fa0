package engine

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
)

// counter computes answers of a fixed size, and counts how often it is asked.
type counter struct{ runs int }

func (c *counter) get(t *testing.T, cache *Cache, key byte, size int) {
	t.Helper()
	got, err := Cached(t.Context(), cache, CacheKey{key}, func(context.Context) ([]string, error) {
		c.runs++
		return []string{strings.Repeat("x", size)}, nil
	})
	if err != nil || len(got[0]) != size {
		t.Fatal(got, err)
	}
}

func TestCacheStaysWithinItsBytesAndDropsTheLeastRecent(t *testing.T) {
	cache, c := NewCache(10_000), &counter{}
	for key := range byte(20) {
		c.get(t, cache, 100, 1000)
		c.get(t, cache, key, 1000)
	}
	if c.runs != 21 || cache.used > 10_000 || len(cache.entries) < 5 {
		t.Fatalf("%d runs; %d entries in %d bytes", c.runs, len(cache.entries), cache.used)
	}
	if c.get(t, cache, 0, 1000); c.runs != 22 {
		t.Error("the oldest answer was kept")
	}
}

func TestCacheKeepsNeitherALargeAnswerNorAFailure(t *testing.T) {
	cache, c := NewCache(10_000), &counter{}
	for _, compute := range []func(context.Context) (int, error){
		func(context.Context) (int, error) { return 0, errors.New("failed") },
		func(context.Context) (int, error) { panic("failed") },
	} {
		if _, err := Cached(t.Context(), cache, CacheKey{1}, compute); err == nil {
			t.Error("no error")
		}
	}
	c.get(t, cache, 1, 5000)
	if c.get(t, cache, 1, 5000); c.runs != 2 {
		t.Errorf("%d runs, want 2", c.runs)
	}
}

func TestAFlightIsSharedAndOutlivesAllButItsLastWaiter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		cache, runs, cancelled := NewCache(0), 0, false
		ask := func() context.CancelFunc {
			ctx, cancel := context.WithCancel(t.Context())
			go func() {
				_, _ = Cached(ctx, cache, CacheKey{}, func(ctx context.Context) (int, error) {
					runs++
					<-ctx.Done()
					cancelled = true
					return 0, ctx.Err()
				})
			}()
			synctest.Wait()
			return cancel
		}
		first, second := ask(), ask()
		first()
		if synctest.Wait(); runs != 1 || cancelled {
			t.Errorf("with one waiter left: %d runs, cancelled %v", runs, cancelled)
		}
		second()
		if synctest.Wait(); !cancelled {
			t.Error("the flight goes on with no waiter")
		}
	})
}
