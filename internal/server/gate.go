package server

import (
	"math"
	"net/http"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/config"
	"chiron-mcp/internal/server/audit"
	"chiron-mcp/internal/server/auth"
)

// So many failures an hour get an audit record of their own. The rest are counted,
// in one record a minute, so strangers can add at most about 2 MB a day.
const (
	failureRecordsPerHour        = 120
	failureRecordsPerNetworkHour = 20
	failureCountInterval         = time.Minute
)

const methodAuthFailed = "auth/failed"

// gate authenticates HTTP requests, and throttles and records those that fail.
type gate struct {
	server *server
	guard  *auth.Guard
	// failures and networkRecords count by the peer's network.
	failures, networkRecords *Meter
	records                  *rate.Limiter

	mu sync.Mutex
	// unrecorded counts the failures that the timer will record together.
	unrecorded int64
	timer      *time.Timer
	closed     bool
}

func newGate(s *server, guard *auth.Guard) *gate {
	return &gate{
		server: s, guard: guard,
		failures:       NewMeter(config.Allowance{Default: int64(s.cfg.Auth.FailuresPerMinute)}, time.Minute),
		networkRecords: NewMeter(config.Allowance{Default: failureRecordsPerNetworkHour}, time.Hour),
		records:        rate.NewLimiter(rate.Every(time.Hour/failureRecordsPerHour), failureRecordsPerHour),
	}
}

// admit returns a request's user, or answers it. Good credentials pass even from a
// throttled address, or a stranger could lock out all who share it.
func (g *gate) admit(w *httpReply, r *http.Request) (user string, admitted bool) {
	if g.guard.IsUntried(r) {
		if wait := g.failures.Wait(w.peer.network(), ""); wait > 0 {
			g.throttle(w, wait)
			return "", false
		}
	}
	user, rejection := g.guard.Identify(r)
	if rejection == nil {
		return user, true
	}
	if challenge := g.guard.Challenge(rejection); challenge != "" {
		w.Header().Set("WWW-Authenticate", challenge)
	}
	// A request with no credentials is how a sign-in begins, and guesses nothing.
	guessed := rejection.Code != ""
	if guessed {
		if wait := g.failures.Take(w.peer.network(), "", 1); wait > 0 {
			g.throttle(w, wait)
			return "", false
		}
	}
	reason := call.Denied
	w.cause = rejection.Cause
	if w.cause != nil {
		reason = call.Unavailable
	}
	g.record(w, reason, rejection.Message)
	w.reject(rejection.Status, rejection.Message)
	return "", false
}

func (g *gate) throttle(w *httpReply, wait time.Duration) {
	const message = "Authentication has failed too often from this address. Try again later."
	g.record(w, call.Limited, message)
	w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(wait.Seconds()))))
	w.reject(http.StatusTooManyRequests, message)
}

// record names nobody: what a refused token claims is a stranger's text.
func (g *gate) record(w *httpReply, outcome call.Reason, message string) {
	// The limit on all records is checked first, so that it also bounds how many networks are remembered.
	rationed := g.records.Tokens() >= 1 && g.networkRecords.Take(w.peer.network(), "", 1) == 0 && g.records.Allow()
	if rationed && g.append(&audit.Record{
		RequestID: w.id, Remote: w.peer.address, ProxyRequestID: w.peer.requestID, Outcome: string(outcome), Reason: message,
	}) {
		return
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.unrecorded++
	if g.timer == nil {
		g.timer = time.AfterFunc(failureCountInterval, func() { g.recordCount(false) })
	}
}

// recordCount records how many failures had no record of their own.
func (g *gate) recordCount(closing bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.timer != nil {
		g.timer.Stop()
	}
	if !g.closed && g.unrecorded > 0 &&
		g.append(&audit.Record{RequestID: audit.NewRequestID(), Outcome: string(call.Denied), Unrecorded: g.unrecorded}) {
		g.unrecorded = 0
	}
	g.timer, g.closed = nil, g.closed || closing
}

func (g *gate) close() { g.recordCount(true) }

func (g *gate) append(record *audit.Record) bool {
	record.Time, record.Method = time.Now().UTC(), methodAuthFailed
	err := g.server.audit.Append(record)
	if err != nil {
		g.server.strangersLog.Warn("a failed authentication was not recorded", "cause", describeCause(err))
	}
	return err == nil
}
