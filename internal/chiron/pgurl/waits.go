package pgurl

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
)

// ErrSilent is what [Promptly] makes of a database that does not answer.
var ErrSilent = errors.New("it did not answer within the time limit")

// Promptly runs an exchange that a healthy database ends at once. If ctx's
// deadline ends it instead, then the database is at fault and not the question.
func Promptly(ctx context.Context, exchange func() error) error {
	const longEnough = 500 * time.Millisecond // else the call had used up its time before
	started := time.Now()
	err := exchange()
	if deadline, has := ctx.Deadline(); err != nil && has && !time.Now().Before(deadline) && deadline.Sub(started) >= longEnough {
		return ErrSilent
	}
	return err
}

// Wait says what a statement gave up waiting for, or returns "".
func Wait(err error) string {
	failure, ok := errors.AsType[*pgconn.PgError](err)
	switch {
	case !ok:
		return ""
	case failure.Code == "55P03":
		return "another session, such as an ETL, kept a table locked for too long (lock_timeout)"
	case failure.Code == "40P01":
		return "it kept deadlocking with another session, such as an ETL"
	case failure.Code != "08P01": // PgBouncer's code for all its own errors
		return ""
	case strings.Contains(failure.Message, "query_wait_timeout"):
		return "its connection pooler had no free connection in time (query_wait_timeout)"
	case strings.Contains(failure.Message, "timeout"):
		return "its connection pooler stopped the statement at a time limit of its own"
	}
	return ""
}
