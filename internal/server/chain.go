package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"time"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/limits"
)

// exchange is one request on its way through the chain.
type exchange struct {
	id, user, remote, method string
	started                  time.Time
	// tool and resource are set only to names that exist, because they are
	// logged, and a caller can put anything in a name.
	tool, resource string
	arguments      json.RawMessage
	trace          call.Trace
}

func newExchange(ctx context.Context, method string) *exchange {
	from := originOf(ctx)
	return &exchange{id: from.nextID(), user: from.user, remote: from.remote, method: method, started: time.Now()}
}

// answer is the chain that every call and read passes. It returns the reply as
// JSON, or a failure.
func (s *server) answer(ctx context.Context, x *exchange, work func(context.Context) (any, error)) (json.RawMessage, *failure) {
	var reply json.RawMessage
	err := s.attempt(ctx, func(ctx context.Context) error {
		if err := s.admit(x); err != nil {
			return err
		}
		value, err := work(ctx)
		if err != nil {
			return err
		}
		if reply, err = marshal(value); err != nil {
			return err
		}
		return s.chargeReply(x, int64(len(reply)))
	})
	if err != nil {
		return nil, s.fail(x, err)
	}
	return reply, nil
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
	defer func() {
		if value := recover(); value != nil {
			err = newPanicError(value)
		}
	}()

	switch err := work(ctx); {
	case err == nil:
		return nil
	case !time.Now().Before(deadline): // a socket's deadline can fire before the context's
		return errTimedOut
	case ctx.Err() != nil:
		return errCancelled
	default:
		return err
	}
}

// admit makes the checks that need no work.
func (s *server) admit(x *exchange) error {
	if wait := s.calls.Take(x.user, x.tool, 1); wait > 0 {
		return call.Limitedf("Over the limit of %d calls a minute. %s", s.calls.Limit(x.tool), retryAdvice(wait))
	}
	if err := s.chargeReply(x, 0); err != nil {
		return err
	}
	return limits.CheckArguments(x.arguments, s.cfg.Limits)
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

// marshal leaves <, > and & as they are: a model reads the text.
func marshal(value any) (json.RawMessage, error) {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	return bytes.TrimSuffix(buffer.Bytes(), []byte("\n")), nil
}
