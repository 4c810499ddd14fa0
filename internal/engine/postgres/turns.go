package postgres

import (
	"context"
	"sync"
	"time"

	"go.opentelemetry.io/otel/trace"

	"chiron-mcp/internal/call"
)

// queueTime is how long a query waits for its turn before it is refused.
const queueTime = 5 * time.Second

// turns are the slots for queries. One account gets at most half of them. Its other
// queries queue apart, so that nobody else has to wait behind them.
type turns struct {
	all chan struct{}

	mu     sync.Mutex
	shares map[string]*share
}

// share is an account's slots, for as long as any query holds or wants one.
type share struct {
	slots   chan struct{}
	queries int
}

func newTurns(count int) *turns {
	return &turns{all: make(chan struct{}, count), shares: map[string]*share{}}
}

// run calls query when its turn comes.
func (t *turns) run(ctx context.Context, query func() error) error {
	end, err := t.take(ctx)
	if err != nil {
		return err
	}
	defer end()
	return query()
}

// take waits for a turn, which lasts until end is called.
func (t *turns) take(ctx context.Context) (end func(), err error) {
	_, span := trace.SpanFromContext(ctx).TracerProvider().Tracer("chiron-mcp").Start(ctx, "warehouse", trace.WithSpanKind(trace.SpanKindClient))
	account := call.CallerOf(ctx).Account
	var taken []chan struct{}
	end = func() {
		for _, slots := range taken {
			<-slots
		}
		if account != "" {
			t.leave(account)
		}
		span.End()
	}
	patience := time.NewTimer(queueTime)
	defer patience.Stop()
	take := func(slots chan struct{}, refusal string) error {
		select {
		case slots <- struct{}{}:
			taken = append(taken, slots)
			return nil
		case <-ctx.Done():
			return ctx.Err()
		case <-patience.C:
			return call.Limitedf(refusal, cap(slots))
		}
	}
	if account != "" {
		err = take(t.join(account), "You are already running your limit of %d queries at once. Try again when they end.")
	}
	if err == nil {
		err = take(t.all, "The server is already running its limit of %d queries at once. Try again shortly.")
	}
	if err != nil {
		end()
		return nil, err
	}
	return end, nil
}

func (t *turns) join(account string) chan struct{} {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.shares[account] == nil {
		t.shares[account] = &share{slots: make(chan struct{}, max(cap(t.all)/2, 1))}
	}
	t.shares[account].queries++
	return t.shares[account].slots
}

func (t *turns) leave(account string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.shares[account].queries--; t.shares[account].queries == 0 {
		delete(t.shares, account)
	}
}
