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
	x, meter := c.exchange, c.server.strictCalls
	c.strict.Do(func() {
		if wait := meter.Take(x.user, x.tool, 1); wait > 0 {
			x.strictRefusal = call.Limitedf("Over the limit of %d calls a minute for approximate counts (CHIRON_MCP_STRICT_CALLS_PER_MINUTE). %s",
				meter.Limit(x.tool), retryAdvice(wait))
		}
	})
	return x.strictRefusal
}
