package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"sync"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
)

// exchange is what the server knows of one request while it answers it.
type exchange struct {
	id, user, method string
	peer             peer
	started          time.Time
	// tool and resource are set only to names that exist, because they are
	// logged, and a caller can put anything in a name.
	tool, resource string
	// arguments parses on first use, so that a call refused for its size or rate
	// need not be parsed at all.
	arguments     func() args.Document
	argumentBytes int
	// These are set by the handler. Fill puts the reply into its result, once the call has been recorded.
	replyBytes int
	fill       func(*tickets)
	// admitted is set once the limits have let the call through.
	admitted bool
	// recorded is set once the call has been recorded as a success, ahead of its write.
	recorded bool
	// strictRefusal is the answer of the rate limit for strict counts, if it said no.
	strictRefusal error
	trace         call.Trace
}

func newExchange(ctx context.Context, method string, arguments json.RawMessage) *exchange {
	from := originOf(ctx)
	return &exchange{
		id: from.nextID(), user: from.user, peer: from.peer, method: method, started: time.Now(),
		arguments:     sync.OnceValue(func() args.Document { return args.Parse(arguments) }),
		argumentBytes: len(arguments),
	}
}

// replyMemory allows for the spare room at the end of the reply's buffer.
func (x *exchange) replyMemory() int64 { return int64(x.replyBytes) * 5 / 4 }

type exchangeKey struct{}

// exchangeOf gives a handler the exchange that the middleware began.
func exchangeOf(ctx context.Context) *exchange { return ctx.Value(exchangeKey{}).(*exchange) }

// handler runs the tool, or reads the resource, that a request names.
type handler func(context.Context) (mcp.Result, error)

// answer takes every tool call and resource read through the limits, its
// handler and the audit log. It returns the result, or a failure.
func (s *server) answer(ctx context.Context, x *exchange, handle handler) (result mcp.Result, failed *failure) {
	paceCollector()
	s.metrics.begin()
	ctx, endSpan := s.startSpan(ctx, x)
	hold := s.memory.Hold()
	// The SDK ends a request's context once it has written the response.
	defer context.AfterFunc(ctx, hold.Release)
	ctx = context.WithValue(call.WithCaller(ctx, s.callerOf(x, hold)), exchangeKey{}, x)
	err := s.attempt(ctx, func(ctx context.Context) (err error) {
		result, err = s.withinLimits(ctx, x, handle)
		return err
	})
	hold.Finish(x.replyMemory())
	if err != nil {
		failed = s.fail(x, err)
	}
	// Without an audit record not even a refusal is sent, since its text can
	// reveal what the warehouse holds.
	if err := s.record(x, outcomeOf(failed)); err != nil {
		s.unrecorded.Add(1)
		failed = s.fail(x, err)
	}
	endSpan(outcomeOf(failed))
	if failed != nil {
		s.metrics.end(x, failed.outcome, 0)
		return nil, failed
	}
	x.fill(&originOf(ctx).tickets)
	s.metrics.end(x, outcomeOK, x.replyBytes)
	if s.logger.Enabled(ctx, slog.LevelDebug) {
		s.logger.Debug("request answered", append(x.logFields(), "bytes", x.replyBytes)...)
	}
	return result, nil
}

func (s *server) callerOf(x *exchange, hold *call.Hold) call.Caller {
	caller := call.Caller{Memory: hold}
	if s.cfg.IdentityFromToken() {
		caller.Account = x.user
	}
	return caller
}

// withinLimits runs a handler if the limits allow, and charges for its reply.
func (s *server) withinLimits(ctx context.Context, x *exchange, handle handler) (mcp.Result, error) {
	if err := s.admit(ctx, x); err != nil {
		return nil, err
	}
	x.admitted = true
	x.trace.Checks = &checks{server: s, exchange: x}
	x.trace.Answered = s.metrics.countAnswer
	result, err := handle(ctx)
	// A tool that looks at every dataset may have ignored the strict limit's refusal.
	if err = cmp.Or(x.strictRefusal, err); err != nil {
		return nil, err
	}
	if err := call.CallerOf(ctx).Memory.Raise(ctx, x.replyMemory()); err != nil {
		return nil, err
	}
	return result, s.chargeReply(x, int64(x.replyBytes))
}

var (
	errTimedOut  = errors.New("timed out")
	errCancelled = errors.New("cancelled")
)

// attempt runs work within the time limit, for as long as its caller waits, and
// turns a panic into an error.
func (s *server) attempt(ctx context.Context, work func(context.Context) error) (err error) {
	deadline := time.Now().Add(s.cfg.Limits.CallTimeout)
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	defer context.AfterFunc(originOf(ctx).alive, cancel)()
	defer recoverInto(&err)

	switch err := work(ctx); {
	case err == nil:
		return nil
	case call.IsUnavailable(err): // a database that used up the time is not the question's fault
		return err
	case !time.Now().Before(deadline): // a socket's deadline can fire before the context's
		return errTimedOut
	case ctx.Err() != nil:
		return errCancelled
	default:
		return err
	}
}

// admit makes the checks that come before the backend is asked.
func (s *server) admit(ctx context.Context, x *exchange) error {
	if err := s.recordGap(); err != nil {
		return err
	}
	if wait := s.calls.Take(x.user, x.tool, 1); wait > 0 {
		return call.Limitedf("Over the limit of %d calls a minute. %s", s.calls.Limit(x.tool), retryAdvice(wait))
	}
	if err := s.chargeReply(x, 0); err != nil {
		return err
	}
	return checkArguments(ctx, x.argumentBytes, x.arguments, s.cfg.Limits)
}

func (s *server) chargeReply(x *exchange, size int64) error {
	limit := s.replyBytes.Limit(x.tool)
	if size > limit {
		return call.Limitedf("The reply is %d bytes, over the limit of %d reply bytes an hour. Ask for fewer rows or columns.", size, limit)
	}
	if wait := s.replyBytes.Overdraw(x.user, x.tool, size); wait > 0 {
		return call.Limitedf("Over the limit of %d reply bytes an hour. %s", limit, retryAdvice(wait))
	}
	return nil
}

func retryAdvice(wait time.Duration) string {
	return fmt.Sprintf("Try again in %.0f s.", math.Ceil(wait.Seconds()))
}
