package engine

import (
	"container/list"
	"context"
	"fmt"
	"reflect"
	"sync"
)

// CacheKey is the digest of a question.
type CacheKey = [32]byte

// Cache drops the answers that were used longest ago. It never keeps an error.
//
// It is not built on otter, which when full admits by frequency: a large new
// answer is turned away in favour of old ones that a reload has made useless.
type Cache struct {
	limit int64

	mu      sync.Mutex
	used    int64
	recency list.List // of *entry, the latest first
	entries map[CacheKey]*list.Element
	flights map[CacheKey]*flight
}

type entry struct {
	key   CacheKey
	value any
	size  int64
}

// flight is a computation under way. It is cancelled when its last waiter
// leaves, which is why singleflight will not do.
type flight struct {
	done    chan struct{}
	cancel  context.CancelFunc
	waiters int
	value   any
	err     error
}

// NewCache returns a cache of at most limit bytes. With 0 it keeps nothing, but
// identical questions in flight still share one computation.
func NewCache(limit int64) *Cache {
	return &Cache{limit: limit, entries: map[CacheKey]*list.Element{}, flights: map[CacheKey]*flight{}}
}

// Cached returns the answer under key, computing it if no one has. All who use one
// key must use one T, and must not change the answer.
func Cached[T any](ctx context.Context, c *Cache, key CacheKey, compute func(context.Context) (T, error)) (answer T, err error) {
	c.mu.Lock()
	if known, ok := c.find(key).(T); ok {
		c.mu.Unlock()
		return known, nil
	}
	f := c.flights[key]
	if f == nil {
		f = c.start(ctx, key, func(ctx context.Context) (any, error) { return compute(ctx) })
	}
	f.waiters++
	c.mu.Unlock()

	select {
	case <-f.done:
		answer, _ = f.value.(T)
		return answer, f.err
	case <-ctx.Done():
		c.leave(key, f)
		return answer, ctx.Err()
	}
}

// CachedAlone is [Cached] for a caller that must not wait for another's computation, nor have its own outlive it.
func CachedAlone[T any](ctx context.Context, c *Cache, key CacheKey, compute func(context.Context) (T, error)) (T, error) {
	c.mu.Lock()
	answer, ok := c.find(key).(T)
	c.mu.Unlock()
	if ok {
		return answer, nil
	}
	answer, err := compute(ctx)
	if err == nil {
		c.keep(key, answer)
	}
	return answer, err
}

// find returns nil if there is no answer. The caller holds c.mu.
func (c *Cache) find(key CacheKey) any {
	element := c.entries[key]
	if element == nil {
		return nil
	}
	c.recency.MoveToFront(element)
	return element.Value.(*entry).value
}

// start begins a flight. The caller holds c.mu.
func (c *Cache) start(ctx context.Context, key CacheKey, compute func(context.Context) (any, error)) *flight {
	ctx, cancel := context.WithCancel(context.WithoutCancel(ctx))
	f := &flight{done: make(chan struct{}), cancel: cancel}
	c.flights[key] = f
	go func() {
		defer func() {
			// The callers' own recovery does not reach this goroutine.
			if panicked := recover(); panicked != nil {
				f.err = fmt.Errorf("cache: computation panicked: %T", panicked)
			}
			c.finish(key, f)
		}()
		f.value, f.err = compute(ctx)
	}()
	return f
}

// leave removes a waiter from a flight.
func (c *Cache) leave(key CacheKey, f *flight) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if f.waiters--; f.waiters == 0 && c.flights[key] == f {
		delete(c.flights, key)
		f.cancel()
	}
}

// finish wakes a flight's waiters, and keeps its answer unless they have all left.
func (c *Cache) finish(key CacheKey, f *flight) {
	defer close(f.done)
	defer f.cancel()
	c.mu.Lock()
	wanted := c.flights[key] == f
	c.mu.Unlock()
	if wanted && f.err == nil {
		c.keep(key, f.value)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.flights[key] == f {
		delete(c.flights, key)
	}
}

func (c *Cache) keep(key CacheKey, value any) {
	size := entryOverhead + indirectSize(reflect.ValueOf(&value).Elem())
	c.mu.Lock()
	defer c.mu.Unlock()
	// One large answer must not push out all the small ones.
	if size > c.limit/4 || c.entries[key] != nil {
		return
	}
	c.entries[key] = c.recency.PushFront(&entry{key, value, size})
	for c.used += size; c.used > c.limit; {
		oldest := c.recency.Remove(c.recency.Back()).(*entry)
		delete(c.entries, oldest.key)
		c.used -= oldest.size
	}
}
