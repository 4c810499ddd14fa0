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
	codeUntranslatable   = "22P05"
	codeRecoveryConflict = "40001"
	codeDeadlock         = "40P01"
	codeNoPrivilege      = "42501"
	codeUndefinedColumn  = "42703"
	codeUndefinedTable   = "42P01"
	codeDiskFull         = "53100"
	codeOutOfMemory      = "53200"
	codeTempFileLimit    = "53400"
	codeCancelled        = "57014"
)

// codeOf returns the SQLSTATE of an error from the server, or else "none".
func codeOf(err error) string {
	if failure, fromServer := errors.AsType[*pgconn.PgError](err); fromServer {
		return failure.Code
	}
	return "none"
}

// connectionLost counts a standby's conflict with recovery too: it may end the
// session, and another try reads the new state.
func connectionLost(err error) bool {
	return pgurl.Failure(err) != "" && pgurl.Wait(err) == "" || codeOf(err) == codeRecoveryConflict
}

// explain turns a failure into a refusal that shows no SQL, value or credential.
func explain(ctx context.Context, err error) error {
	if _, isRefusal := errors.AsType[*call.Refusal](err); err == nil || isRefusal {
		return err
	}
	if ctx.Err() != nil && !errors.Is(err, pgurl.ErrSilent) {
		return ctx.Err()
	}
	code := codeOf(err)
	failure, _ := errors.AsType[*pgconn.PgError](err)
	refuse := func(reason call.Reason, message string) error {
		// The server's own message may quote a value, so only its code is logged.
		return &call.Refusal{Reason: reason, Message: message, Cause: fmt.Errorf("warehouse: SQLSTATE %s", code)}
	}
	switch {
	case pgurl.Wait(err) != "":
		return refuse(call.Unavailable, "The warehouse is busy: "+pgurl.Wait(err)+". Try again shortly.")
	case pgurl.Failure(err) != "":
		return refuse(call.Unavailable, "The warehouse database cannot be reached: "+pgurl.Failure(err)+
			". Try again shortly; if it lasts, check CHIRON_MCP_WAREHOUSE_URL.")
	case code == codeCancelled:
		return refuse(call.Limited, "The query ran past its time limit and was stopped. Narrow the cohort, or ask for less.")
	case code == codeDiskFull || code == codeTempFileLimit:
		return refuse(call.Limited, "The warehouse has no room for this query's temporary files. Ask for less, or have its operator free disk space or raise temp_file_limit.")
	case code == codeOutOfMemory:
		return refuse(call.Limited, "The warehouse ran out of memory for this query. Ask for less, or have its operator lower CHIRON_MCP_WORK_MEM.")
	case code == codeInvalidRegex:
		return refuse(call.Invalid, "Regex error: "+failure.Message+". Patterns are PostgreSQL's.")
	case code == codeUntranslatable:
		return refuse(call.Invalid, "A value holds a character that the warehouse's encoding lacks, so no record has it. Look the value up, and give it as it is stored.")
	case code == codeOutOfRange:
		return refuse(call.Invalid, "A number is too large or too small to compute with. Leave that statistic out, or filter out the extreme values.")
	case code == codeNoPrivilege:
		return refuse(call.Unavailable, "The server's database role may not read this data. Grant it USAGE on the schema and SELECT on its tables.")
	case code == codeUndefinedTable || code == codeUndefinedColumn || code == codeRecoveryConflict:
		return refuse(call.Unavailable, ErrChanged.Error())
	}
	return err
}

// ErrChanged says that the data changed in mid-call, so that what was read cannot be put together.
var ErrChanged = call.Unavailablef("The warehouse was reloaded during this call. Try again.")
