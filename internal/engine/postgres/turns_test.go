package postgres

import (
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"chiron-mcp/internal/call"
)

func TestOneAccountCannotHoldEveryTurn(t *testing.T) {
	for account, want := range map[string]int32{"greedy": 4, "": 8} {
		synctest.Test(t, func(t *testing.T) {
			turns := newTurns(8)
			run := func(account string, takes time.Duration) error {
				return turns.run(call.WithCaller(t.Context(), call.Caller{Account: account}), func() error {
					time.Sleep(takes)
					return nil
				})
			}
			var flood sync.WaitGroup
			var answered atomic.Int32
			for range 20 {
				flood.Go(func() {
					if run(account, time.Minute) == nil {
						answered.Add(1)
					}
				})
			}
			synctest.Wait()
			if start := time.Now(); account != "" && (run("modest", 0) != nil || time.Since(start) > 0) {
				t.Error("another account had to wait")
			}
			flood.Wait()
			if answered.Load() != want || len(turns.shares) > 0 {
				t.Errorf("%q ran %d at once, want %d; %d shares are left", account, answered.Load(), want, len(turns.shares))
			}
		})
	}
}
