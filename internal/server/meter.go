package server

import (
	"maps"
	"math"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"chiron-mcp/internal/config"
)

// Meter gives each identity an allowance that refills evenly over a period.
// It is safe for concurrent use.
type Meter struct {
	allowance config.Allowance
	period    time.Duration

	mu      sync.Mutex
	buckets map[account]*rate.Limiter
	swept   time.Time
}

// account names one allowance of a user. Its tool is empty for the allowance
// that is shared by all tools without their own.
type account struct{ user, tool string }

// NewMeter returns a meter on which everybody has their whole allowance.
func NewMeter(allowance config.Allowance, period time.Duration) *Meter {
	return &Meter{allowance: allowance, period: period, buckets: map[account]*rate.Limiter{}}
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

// Wait returns what [Meter.Take] would for an amount of one, and spends nothing.
func (m *Meter) Wait(user, tool string) time.Duration { return m.spend(user, tool, 1, 0) }

// Overdraw is [Meter.Take] for an amount that is known only once the work is
// done: it succeeds unless the account is already overdrawn. An amount of zero
// only asks. The amount must not be over [Meter.Limit].
func (m *Meter) Overdraw(user, tool string, amount int64) time.Duration {
	return m.spend(user, tool, 0, amount)
}

// spend takes amount from an account that holds at least needed.
func (m *Meter) spend(user, tool string, needed, amount int64) time.Duration {
	m.mu.Lock()
	defer m.mu.Unlock()
	now := time.Now()
	m.forgetIdle(now)
	bucket := m.bucket(user, tool)
	lacking := float64(needed) - bucket.TokensAt(now)
	if wait := time.Duration(lacking / float64(bucket.Limit()) * float64(time.Second)); lacking > 0 && wait > 0 {
		return wait
	}
	bucket.ReserveN(now, int(amount))
	return 0
}

func (m *Meter) bucket(user, tool string) *rate.Limiter {
	key := account{user: user}
	if _, own := m.allowance.ByTool[tool]; own {
		key.tool = tool
	}
	if m.buckets[key] == nil {
		limit := m.Limit(tool)
		m.buckets[key] = rate.NewLimiter(rate.Limit(float64(limit)/m.period.Seconds()), int(min(limit, math.MaxInt)))
	}
	return m.buckets[key]
}

// forgetIdle drops the full buckets once a period, so that only active
// identities take memory.
func (m *Meter) forgetIdle(now time.Time) {
	if now.Sub(m.swept) < m.period {
		return
	}
	m.swept = now
	maps.DeleteFunc(m.buckets, func(_ account, bucket *rate.Limiter) bool {
		return bucket.TokensAt(now) >= float64(bucket.Burst())
	})
}
