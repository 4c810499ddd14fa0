// Package limits meters what each identity uses, and measures arguments before
// anything parses them.
package limits

import (
	"maps"
	"sync"
	"time"

	"chiron-mcp/internal/config"
)

// Meter gives each identity an allowance that refills evenly over a period.
// It is safe for concurrent use.
type Meter struct {
	allowance config.Allowance
	period    time.Duration

	mu sync.Mutex
	// repaid is when each account's allowance will be whole again.
	repaid map[account]time.Time
	swept  time.Time
}

// account has no tool when it holds the shared allowance.
type account struct{ user, tool string }

// NewMeter returns a meter on which everybody has their whole allowance.
func NewMeter(allowance config.Allowance, period time.Duration) *Meter {
	return &Meter{allowance: allowance, period: period, repaid: map[account]time.Time{}}
}

// Limit returns the allowance that a tool draws on.
func (m *Meter) Limit(tool string) int64 {
	if limit, own := m.allowance.ByTool[tool]; own {
		return limit
	}
	return m.allowance.Default
}

// Take spends amount and returns zero if that much is left. Otherwise it spends
// nothing and returns the time until that much will be.
func (m *Meter) Take(user, tool string, amount int64) time.Duration {
	return m.spend(user, tool, amount, amount)
}

// Overdraw is [Meter.Take] for an amount that is known only once the work is
// done: it succeeds unless the account is already overdrawn. An amount of zero
// only asks.
func (m *Meter) Overdraw(user, tool string, amount int64) time.Duration {
	return m.spend(user, tool, 0, amount)
}

func (m *Meter) spend(user, tool string, needed, amount int64) time.Duration {
	key := account{user: user}
	if _, own := m.allowance.ByTool[tool]; own {
		key.tool = tool
	}
	refillTime := func(amount int64) time.Duration {
		return time.Duration(float64(m.period) * float64(amount) / float64(m.Limit(tool)))
	}

	m.mu.Lock()
	defer m.mu.Unlock()
	now := time.Now()
	m.forgetIdle(now)
	owed := max(m.repaid[key].Sub(now), 0)
	if wait := owed + refillTime(needed) - m.period; wait > 0 {
		return wait
	}
	m.repaid[key] = now.Add(owed + refillTime(amount))
	return 0
}

// forgetIdle keeps memory in step with the identities that are active.
func (m *Meter) forgetIdle(now time.Time) {
	if now.Sub(m.swept) < m.period {
		return
	}
	m.swept = now
	maps.DeleteFunc(m.repaid, func(_ account, repaid time.Time) bool { return repaid.Before(now) })
}
