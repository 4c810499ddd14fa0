package postgres

import (
	"context"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5/pgconn"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/pgurl"
)

// PostgreSQL's codes for the failures that a caller can act on.
const (
	codeOutOfRange       = "22003"
	codeInvalidRegex     = "2201B"
	codeRecoveryConflict = "40001"
	codeNoPrivilege      = "42501"
	codeUndefinedColumn  = "42703"
	codeUndefinedTable   = "42P01"
	codeCancelled        = "57014"
)

// connectionLost counts a standby's conflict with recovery too: it may end the
// session, and another try reads the new state.
func connectionLost(err error) bool {
	failure, fromServer := errors.AsType[*pgconn.PgError](err)
	return pgurl.Failure(err) != "" || fromServer && failure.Code == codeRecoveryConflict
}

// explain turns a failure into a refusal that shows no SQL, value or credential.
func explain(ctx context.Context, err error) error {
	if _, isRefusal := errors.AsType[*call.Refusal](err); err == nil || isRefusal {
		return err
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	code := "none"
	failure, fromServer := errors.AsType[*pgconn.PgError](err)
	if fromServer {
		code = failure.Code
	}
	refuse := func(reason call.Reason, message string) error {
		// The server's own message may quote a value, so only its code is logged.
		return &call.Refusal{Reason: reason, Message: message, Cause: fmt.Errorf("warehouse: SQLSTATE %s", code)}
	}
	switch {
	case pgurl.Failure(err) != "":
		return refuse(call.Unavailable, "The warehouse database cannot be reached: "+pgurl.Failure(err)+
			". Try again shortly; if it lasts, check CHIRON_MCP_WAREHOUSE_URL.")
	case code == codeCancelled:
		return refuse(call.Limited, "The query ran past its time limit and was stopped. Narrow the cohort, or ask for less.")
	case code == codeInvalidRegex:
		return refuse(call.Invalid, "Regex error: "+failure.Message+". Patterns are PostgreSQL's.")
	case code == codeOutOfRange:
		return refuse(call.Invalid, "A number is too large or too small to compute with. Leave that statistic out, or filter out the extreme values.")
	case code == codeNoPrivilege:
		return refuse(call.Unavailable, "The server's database role may not read this data. Grant it USAGE on the schema and SELECT on its tables.")
	case code == codeUndefinedTable || code == codeUndefinedColumn || code == codeRecoveryConflict:
		return refuse(call.Unavailable, errReloaded.Error())
	}
	return err
}

var errReloaded = call.Unavailablef("The warehouse was reloaded during this call. Try again.")
