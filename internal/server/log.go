package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"path"
	"runtime"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"golang.org/x/time/rate"

	"chiron-mcp/internal/config"
)

// NewLogger returns a logger that writes one JSON object a line.
func NewLogger(cfg *config.Config, stderr io.Writer) *slog.Logger {
	return slog.New(slog.NewJSONHandler(stderr, &slog.HandlerOptions{
		Level: cfg.LogLevel,
		ReplaceAttr: func(_ []string, attr slog.Attr) slog.Attr {
			if attr.Value.Kind() == slog.KindString && attr.Value.String() == "" {
				return slog.Attr{}
			}
			return attr
		},
	}))
}

// rationed returns a logger that a flood cannot make fill a disk.
func rationed(logger *slog.Logger) *slog.Logger {
	const linesPerHour = 600
	return slog.New(&rationedHandler{Handler: logger.Handler(), ration: rate.NewLimiter(rate.Every(time.Hour/linesPerHour), linesPerHour)})
}

// rationedHandler drops the lines over its ration, and counts them in the next that it writes.
type rationedHandler struct {
	slog.Handler
	ration  *rate.Limiter
	dropped atomic.Int64
}

func (h *rationedHandler) Handle(ctx context.Context, line slog.Record) error {
	if !h.ration.Allow() {
		h.dropped.Add(1)
		return nil
	}
	if dropped := h.dropped.Swap(0); dropped > 0 {
		line = line.Clone()
		line.Add("lines_dropped", dropped)
	}
	return h.Handler.Handle(ctx, line)
}

// describeCause gives the text of a refusal's cause, which holds no values,
// unless PostgreSQL wrote it: PostgreSQL quotes what it was given.
func describeCause(cause error) string {
	if cause == nil {
		return ""
	}
	if _, fromPostgres := errors.AsType[*pgconn.PgError](cause); fromPostgres {
		return describeError(cause)
	}
	return cause.Error()
}

// describeError says what it can of an error whose text may hold a filter's or
// a patient's values: its types, and the text of those known to hold none.
func describeError(err error) string {
	if postgres, ok := errors.AsType[*pgconn.PgError](err); ok {
		return "PostgreSQL error " + postgres.Code
	}
	var parts []string
	for ; err != nil; err = errors.Unwrap(err) {
		switch err.(type) { //nolint:errorlint // each link of the chain is judged alone
		case *panicError, *net.OpError, *fs.PathError:
			return strings.Join(append(parts, err.Error()), ": ")
		}
		parts = append(parts, fmt.Sprintf("%T", err))
	}
	return strings.Join(parts, ": ")
}

// panicError holds where a panic arose. It keeps neither the panic's value nor
// the stack's arguments, which may be data.
type panicError struct{ what, where string }

func (p *panicError) Error() string { return "panic (" + p.what + ") at " + p.where }

// recoverInto, when deferred, turns a panic into an error.
func recoverInto(err *error) {
	value := recover()
	if value == nil {
		return
	}
	what := fmt.Sprintf("%T", value)
	if fault, ok := value.(runtime.Error); ok {
		what = fault.Error()
	}
	const ownFrames = 3
	counters := make([]uintptr, 24)
	frames := runtime.CallersFrames(counters[:runtime.Callers(ownFrames, counters)])
	var places []string
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		places = append(places, fmt.Sprintf("%s %s:%d", path.Base(frame.Function), path.Base(frame.File), frame.Line))
	}
	*err = &panicError{what: what, where: strings.Join(places, " < ")}
}
