package call

import (
	"context"
	"sync"
	"time"
)

// uncounted is what any call may hold whatever the others do, so that counts and refusals always get through.
const uncounted = 256 << 10

// Budget bounds the working memory of all calls together.
//
// Calls that each held some and waited for more could wait for ever. So they share only
// a part of the budget, and the rest is for one call at a time, the leader. No call may
// have more than that rest, so the leader waits only for replies that are being sent.
type Budget struct {
	limit    int64
	patience time.Duration

	mu sync.Mutex
	// held counts all calls, and shared those that are still at work, other than the leader.
	held, shared int64
	leader       *Hold
	// changed is closed when a waiting call should try again. It is nil if none waits.
	changed chan struct{}
}

// NewBudget returns a budget at which a call waits for at most patience in all.
func NewBudget(limit int64, patience time.Duration) *Budget {
	return &Budget{limit: limit, patience: patience}
}

// Held returns the bytes that are counted now.
func (b *Budget) Held() int64 {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.held
}

// most is what one call may hold.
func (b *Budget) most() int64 { return b.limit / 4 * 3 }

// mayShare reports whether a call that is not the leader may grow by so much. Large
// calls leave a quarter of the shared part, so that they do not block the small ones.
func (b *Budget) mayShare(h *Hold, more int64) bool {
	part := b.limit - b.most()
	if h.held+more > part/16 {
		part -= part / 4
	}
	return b.shared+more <= part && b.held+more <= b.limit
}

func (b *Budget) wake() {
	if b.changed != nil {
		close(b.changed)
		b.changed = nil
	}
}

// Hold is one call's part of a [Budget]. It is safe for concurrent use.
type Hold struct {
	budget *Budget
	// These are guarded by budget.mu. Held is used, less what is uncounted.
	used, held int64
	waited     time.Duration
	finished   bool
}

// Hold returns a hold of no bytes.
func (b *Budget) Hold() *Hold { return &Hold{budget: b} }

var errNoRoom = Limitedf("Other calls are using the server's memory for calls (CHIRON_MCP_CALL_MEMORY). Try again shortly, or ask for less.")

func (b *Budget) tooLarge() error {
	return Limitedf("This call needs more than %d MiB of memory, which is the most that one may have (CHIRON_MCP_CALL_MEMORY). "+
		"Ask for fewer columns, rows or groups at a time, or narrow the cohort. A column with many values for each subject takes the most: "+
		"read it from a group with a pick, or use min, max or mean.", b.most()>>20)
}

// grow waits until the call may use so many more bytes.
func (h *Hold) grow(ctx context.Context, bytes int64) error {
	var waited time.Duration
	for {
		changed, patience, err := h.try(bytes, waited)
		if changed == nil {
			return err
		}
		began := time.Now()
		select {
		case <-changed:
		case <-time.After(patience):
		case <-ctx.Done():
			return ctx.Err()
		}
		waited = time.Since(began)
	}
}

// try takes the bytes or refuses them. If it can do neither yet, it says what to wait for, and how long.
func (h *Hold) try(bytes int64, waited time.Duration) (changed <-chan struct{}, patience time.Duration, err error) {
	b := h.budget
	b.mu.Lock()
	defer b.mu.Unlock()
	h.waited += waited
	// A query that others share may outlive its first caller.
	if h.finished {
		return nil, 0, nil
	}
	more := max(h.used+bytes-uncounted, 0) - h.held
	if h.held+more > b.most() {
		return nil, 0, b.tooLarge()
	}
	shares := b.leader != h && (more == 0 || b.mayShare(h, more))
	if !shares && b.leader == nil {
		b.leader = h
		b.shared -= h.held
		b.wake()
	}
	if shares || b.leader == h && b.held+more <= b.limit {
		h.add(bytes)
		return nil, 0, nil
	}
	if h.waited >= b.patience {
		return nil, 0, errNoRoom
	}
	if b.changed == nil {
		b.changed = make(chan struct{})
	}
	return b.changed, b.patience - h.waited, nil
}

// add counts so many more bytes, or fewer. The caller holds budget.mu.
func (h *Hold) add(bytes int64) {
	b := h.budget
	h.used += bytes
	more := max(h.used-uncounted, 0) - h.held
	h.held += more
	b.held += more
	if b.leader != h && !h.finished {
		b.shared += more
	}
	if more < 0 {
		b.wake()
	}
}

func (h *Hold) shrink(bytes int64) {
	h.budget.mu.Lock()
	defer h.budget.mu.Unlock()
	if !h.finished {
		h.add(-bytes)
	}
}

// Raise waits until the call holds at least so many bytes. It is for a reply, which
// takes over the memory of the work that made it.
func (h *Hold) Raise(ctx context.Context, bytes int64) error {
	h.budget.mu.Lock()
	missing := bytes - h.used
	h.budget.mu.Unlock()
	return h.grow(ctx, max(missing, 0))
}

// Finish says that the call will ask for no more, so that another may lead. It
// keeps so many bytes, at most, for the reply that is still to be sent.
func (h *Hold) Finish(keep int64) {
	b := h.budget
	b.mu.Lock()
	defer b.mu.Unlock()
	switch {
	case b.leader == h:
		b.leader = nil
		b.wake()
	case !h.finished:
		b.shared -= h.held
	}
	h.finished = true
	h.add(min(keep-h.used, 0))
}

// Release gives all back, once the reply is sent or dropped.
func (h *Hold) Release() { h.Finish(0) }
