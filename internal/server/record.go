package server

import (
	"time"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/server/audit"
)

// largestRefusedArguments keeps refused calls, which no limit can stop, from
// filling the disk quickly.
const largestRefusedArguments = 16 << 10

// record writes the audit record of a call that has ended. A successful write has
// one already, from [checks.RecordWrite].
func (s *server) record(x *exchange, outcome string) (err error) {
	if x.recorded && outcome == outcomeOK {
		return nil
	}
	defer recoverInto(&err)
	return s.append(x.auditRecord(outcome))
}

func (x *exchange) auditRecord(outcome string) *audit.Record {
	record := &audit.Record{
		Time:           x.started.UTC(),
		RequestID:      x.id,
		Identity:       x.user,
		Level:          x.trace.Level,
		Remote:         x.peer.address,
		ProxyRequestID: x.peer.requestID,
		Method:         x.method,
		Tool:           x.tool,
		Resource:       x.resource,
		Dataset:        x.trace.Dataset,
		Parameters:     args.Redacted,
		Outcome:        outcome,
		DurationMS:     audit.Milliseconds(time.Since(x.started)),
	}
	if outcome == outcomeOK {
		record.Rows = x.trace.Rows
	}
	if x.admitted || x.argumentBytes <= largestRefusedArguments {
		record.Parameters = args.Redact(x.arguments(), &x.trace)
	}
	return record
}

// recordGap records how many calls could not be recorded. Until that succeeds no
// call runs, since its answer could not be sent.
func (s *server) recordGap() error {
	if s.unrecorded.Load() == 0 {
		return nil
	}
	s.gapMu.Lock()
	defer s.gapMu.Unlock()
	missed := s.unrecorded.Load()
	if missed == 0 {
		return nil
	}
	gap := &audit.Record{Time: time.Now().UTC(), RequestID: audit.NewRequestID(), Method: "audit/gap", Outcome: outcomeError, Unrecorded: missed}
	if err := s.append(gap); err != nil {
		return err
	}
	s.unrecorded.Add(-missed)
	return nil
}

func (s *server) append(record *audit.Record) error {
	if err := s.audit.Append(record); err != nil {
		return &call.Refusal{
			Reason:  call.Unavailable,
			Message: "The audit log cannot be written, so no data is returned. The operator can find the cause in the server's log.",
			Cause:   err,
		}
	}
	return nil
}
