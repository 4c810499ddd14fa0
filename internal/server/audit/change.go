package audit

import (
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"os/user"
	"strconv"
	"time"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/config"
)

// NewRequestID returns an id for one request, and so for its record.
func NewRequestID() string {
	var random [16]byte
	rand.Read(random[:])
	return "req_" + hex.EncodeToString(random[:])
}

// Change is what an operator's command does to Chiron.
type Change struct {
	Method, Dataset string
	// Parameters are recorded as they are.
	Parameters any
}

// Make records a change and makes it. The function apply must call beforeCommit
// as its last step, and commit only if that succeeds.
func (c Change) Make(settings config.Audit, apply func(beforeCommit func() error) error) error {
	log, err := Open(settings)
	if err != nil {
		return fmt.Errorf("nothing was changed: %w", err)
	}
	defer log.Close()
	started := time.Now()
	record := &Record{
		Time: started.UTC(), RequestID: NewRequestID(), Identity: account(),
		Method: c.Method, Dataset: c.Dataset, Parameters: c.Parameters,
	}
	write := func(outcome string, commits bool) error {
		record.Outcome, record.Commits, record.DurationMS = outcome, commits, Milliseconds(time.Since(started))
		if err := log.Append(record); err != nil {
			return fmt.Errorf("cannot write the audit log %s (CHIRON_MCP_AUDIT_LOG): %w", settings.Path, err)
		}
		return nil
	}
	err = apply(func() error { return write("ok", true) })
	if err == nil {
		return nil
	}
	outcome := "error"
	if refusal, ok := errors.AsType[*call.Refusal](err); ok {
		outcome = string(refusal.Reason)
	}
	return errors.Join(err, write(outcome, false))
}

// account names the system's user who runs this process. The prefix keeps it apart
// from a Django user, whose name can hold no colon.
func account() string {
	name := strconv.Itoa(os.Getuid())
	if current, err := user.Current(); err == nil {
		name = current.Username
	}
	if invoker := os.Getenv("SUDO_USER"); invoker != "" {
		name += " (sudo by " + invoker + ")"
	}
	return "os:" + name
}

// Milliseconds gives a duration as a record holds it.
func Milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }
