package call

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

func begin(t *testing.T, budget *Budget) (context.Context, *Hold) {
	hold := budget.Hold()
	return WithCaller(t.Context(), Caller{Memory: hold}), hold
}

func TestGrowingCallsAllFinishWithinTheBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const limit = 16 << 20
		budget := NewBudget(limit, time.Hour)
		var running sync.WaitGroup
		for seed := range uint64(16) {
			running.Go(func() {
				random := rand.New(rand.NewPCG(seed, 0))
				for range 5 {
					ctx, hold := begin(t, budget)
					scratch, answer := NewRoom(ctx), NewRoom(ctx)
					for size, end := int64(0), random.Int64N(budget.most()/2); size < end; size += 300 << 10 {
						err := errors.Join(scratch.Fit(size), answer.Fit(size))
						if err != nil || budget.Held() > limit {
							t.Errorf("%v, with %d bytes held", err, budget.Held())
						}
						time.Sleep(time.Millisecond)
					}
					scratch.Free()
					hold.Finish(random.Int64N(limit))
					time.Sleep(time.Second)
					hold.Release()
				}
			})
		}
		running.Wait()
		if budget.held != 0 || budget.shared != 0 || budget.leader != nil {
			t.Errorf("%d bytes are still held, and %d shared", budget.held, budget.shared)
		}
	})
}

func TestWhatPassesAFullBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		budget := NewBudget(64<<20, time.Second)
		for i, step := range []struct {
			bytes int64
			want  string
			waits time.Duration
		}{
			{49 << 20, "more than 48 MiB", 0},
			{48 << 20, "", 0},
			{12 << 20, "", 0},
			{2 << 20, "Try again shortly", time.Second},
			{1 << 20, "", 0},
			{uncounted, "", 0},
		} {
			ctx, _ := begin(t, budget)
			began := time.Now()
			err := Reserve(ctx, step.bytes)
			if (err == nil) != (step.want == "") || err != nil && !strings.Contains(err.Error(), step.want) || time.Since(began) != step.waits {
				t.Errorf("step %d: got %v after %v", i, err, time.Since(began))
			}
		}

		ctx, hold := begin(t, budget)
		cancelled, cancel := context.WithCancel(ctx)
		cancel()
		if err := Reserve(cancelled, 9<<20); !errors.Is(err, context.Canceled) {
			t.Errorf("a cancelled call got %v", err)
		}
		held := budget.Held()
		hold.Release()
		if err := Reserve(ctx, 9<<20); err != nil || budget.Held() != held {
			t.Errorf("a call that had ended got %v, and took %d bytes", err, budget.Held()-held)
		}
	})
}
