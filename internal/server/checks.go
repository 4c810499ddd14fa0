package server

import (
	"sync"

	"chiron-mcp/internal/call"
)

// checks are the [call.Checks] of one call.
type checks struct {
	server   *server
	exchange *exchange
	strict   sync.Once
}

// RecordWrite records the call as a success, just before its write commits. If the
// commit then fails, a second record says so.
func (c *checks) RecordWrite() error {
	x := c.exchange
	if x.recorded {
		return nil
	}
	record := x.auditRecord(outcomeOK)
	record.Commits = true
	err := c.server.append(record)
	x.recorded = err == nil
	return err
}

func (c *checks) AdmitStrict() error {
	c.strict.Do(func() { c.exchange.strictRefusal = c.spendStrictCall() })
	return c.exchange.strictRefusal
}

// spendStrictCall asks the minute's allowance first, so that a burst does not use up the day's.
func (c *checks) spendStrictCall() error {
	const over = "Over the limit of %d calls a %s for approximate counts (CHIRON_MCP_STRICT_CALLS_PER_%s). %s"
	x, minute, day := c.exchange, c.server.strictCalls, c.server.strictDaily
	if wait := minute.Take(x.user, x.tool, 1); wait > 0 {
		return call.Limitedf(over, minute.Limit(x.tool), "minute", "MINUTE", retryAdvice(wait))
	}
	if wait := day.Take(x.user, x.tool, 1); wait > 0 {
		return call.Limitedf(over, day.Limit(x.tool), "day", "DAY", retryAdvice(wait))
	}
	return nil
}
