package server

import (
	"context"
	"sync"
	"time"

	"chiron-mcp/internal/call"
)

const (
	// tinyReply is the size up to which a reply is not counted, so that counts and
	// refusals always get through.
	tinyReply = 16 << 10
	// largeReply is the size from which a reply waits for room, rather than being refused.
	largeReply = 1 << 20
)

// Memory bounds the bytes of the replies that are being made or sent. Large replies
// may take the limit between them. Small ones may take half the limit besides, so that
// an export does not block them. A reply that is alone of its kind may be of any size.
//
// Only one large reply grows at a time. Two that each held half of the room, and
// waited for more, would never finish.
type Memory struct {
	limit    int64
	patience time.Duration
	growing  chan struct{}

	mu           sync.Mutex
	small, large int64
	// freed is closed, and replaced, whenever a large reply goes.
	freed chan struct{}
}

// NewMemory returns a bound at which a reply waits for at most patience.
func NewMemory(limit int64, patience time.Duration) *Memory {
	return &Memory{limit: limit, patience: patience, growing: make(chan struct{}, 1), freed: make(chan struct{})}
}

// Held returns the bytes that are counted now.
func (m *Memory) Held() int64 {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.small + m.large
}

// Hold is the room of one reply. It is safe for concurrent use.
type Hold struct {
	memory *Memory
	// These are guarded by memory.mu.
	small, large      int64
	growing, finished bool
}

// Hold returns a hold of no bytes.
func (m *Memory) Hold() *Hold { return &Hold{memory: m} }

var errNoRoom = call.Limitedf("The server is holding as much reply data as it may (CHIRON_MCP_MAX_REPLY_BYTES_IN_FLIGHT). " +
	"Try again shortly, or ask for fewer rows.")

// Reserve makes room for the reply at the size that it has reached. It does nothing
// after [Hold.Finish], since a query that others share may outlive its first caller.
func (h *Hold) Reserve(ctx context.Context, size int64) error {
	if size <= tinyReply {
		return nil
	}
	var expired <-chan time.Time
	for {
		turn, freed, err := h.try(size)
		if freed == nil {
			return err
		}
		if expired == nil {
			expired = time.After(h.memory.patience)
		}
		select {
		case turn <- struct{}{}:
			h.beginGrowing()
		case <-freed:
		case <-expired:
			return errNoRoom
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// try reserves the room, or refuses, and then freed is nil. Otherwise the reply must
// wait: for its turn to grow if turn is not nil, or for another reply to be freed.
func (h *Hold) try(size int64) (turn chan<- struct{}, freed <-chan struct{}, err error) {
	m := h.memory
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case h.finished || size <= max(h.small, h.large):
	case size < min(largeReply, m.limit/2):
		others := m.small - h.small
		if others > 0 && others+size > m.limit/2 {
			return nil, nil, errNoRoom
		}
		m.small, h.small = others+size, size
	default:
		// While it waits it does not stand in the way of small replies.
		m.small, h.small = m.small-h.small, 0
		others := m.large - h.large
		if !h.growing {
			return m.growing, m.freed, nil
		} else if others > 0 && others+size > m.limit {
			return nil, m.freed, nil
		}
		m.large, h.large = others+size, size
	}
	return nil, nil, nil
}

func (h *Hold) beginGrowing() {
	h.memory.mu.Lock()
	defer h.memory.mu.Unlock()
	h.growing = !h.finished
	if !h.growing {
		<-h.memory.growing
	}
}

// Finish says that the reply has its final size, so that another may grow.
func (h *Hold) Finish() {
	h.memory.mu.Lock()
	defer h.memory.mu.Unlock()
	if h.growing {
		<-h.memory.growing
	}
	h.growing, h.finished = false, true
}

// Release gives the room back, once the reply is sent or dropped.
func (h *Hold) Release() {
	h.Finish()
	m := h.memory
	m.mu.Lock()
	defer m.mu.Unlock()
	if h.large > 0 {
		close(m.freed)
		m.freed = make(chan struct{})
	}
	m.small, m.large = m.small-h.small, m.large-h.large
	h.small, h.large = 0, 0
}
