package call

import (
	"context"
	"math"
	"sync"
	"sync/atomic"
)

// Reserve counts so many more bytes against the call's memory, until the call ends. Ask
// before allocating. It may wait for room, and its error ends the call.
func Reserve(ctx context.Context, bytes int64) error {
	hold := CallerOf(ctx).Memory
	if hold == nil {
		return nil
	}
	return hold.grow(ctx, bytes)
}

// MostMemory is the most that the call could ever reserve.
func MostMemory(ctx context.Context) int64 {
	hold := CallerOf(ctx).Memory
	if hold == nil {
		return math.MaxInt64
	}
	return hold.budget.most() + uncounted
}

// roomStep is the least that a [Room] grows by, so that it seldom takes a lock.
const roomStep = 32 << 10

// Room is the memory of one thing that grows, or that ends before its call does.
// It is safe for concurrent use.
type Room struct {
	ctx  context.Context
	mu   sync.Mutex
	size atomic.Int64
}

// NewRoom returns a room of no bytes.
func NewRoom(ctx context.Context) *Room { return &Room{ctx: ctx} }

// Fit is [Reserve] for a thing that now takes so many bytes in all. It is quick enough to call for each row.
func (r *Room) Fit(bytes int64) error {
	if bytes <= r.size.Load() {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	missing := bytes - r.size.Load()
	if missing <= 0 {
		return nil
	}
	more := max(missing, roomStep)
	if err := Reserve(r.ctx, more); err != nil {
		return err
	}
	r.size.Add(more)
	return nil
}

// Free gives the room back. One that is not freed lasts until its call ends.
func (r *Room) Free() {
	r.mu.Lock()
	defer r.mu.Unlock()
	size, hold := r.size.Swap(0), CallerOf(r.ctx).Memory
	if size > 0 && hold != nil {
		hold.shrink(size)
	}
}
