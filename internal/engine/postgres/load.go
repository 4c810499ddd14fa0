package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/metadata"
)

// loadMark tells one state of a schema from another. The ETL's log alone would
// not, because an ETL can run without logging.
type loadMark struct {
	schema   uint32 // the oid, new at every full load
	shape    string // changes with a table's columns, and when it is truncated
	contents string // changes with writes: on a standby, with any commit
	logRow   int64
}

// contentsSQL aggregates the write counters of the tables c.
const contentsSQL = `concat(sum(pg_stat_get_tuples_inserted(c.oid) + pg_stat_get_tuples_updated(c.oid) + pg_stat_get_tuples_deleted(c.oid)),
	'/', pg_last_xact_replay_timestamp())`

const loadMarkSQL = `
SELECT n.oid, concat(count(c.oid), '/', sum(c.relnatts), '/', sum(c.relfilenode::bigint)), ` + contentsSQL + `, array_agg(c.oid)::text
FROM pg_namespace n LEFT JOIN pg_class c ON c.relnamespace = n.oid AND c.relkind = 'r'
WHERE n.nspname = $1::name GROUP BY n.oid`

// countersLag is how long after a commit PostgreSQL may publish its write counters.
const countersLag = 70 * time.Second

// knownMark is a schema's mark under one snapshot of the cluster. Any commit
// changes the snapshot, which costs far less to read than the mark.
type knownMark struct {
	snapshot string
	mark     loadMark
	tables   string // their oids, as an array
	// settles is when the counters will show every commit in the snapshot.
	settles time.Time
	settled bool
}

// Load is equal for two readers of a dataset for as long as a cached answer would serve both.
func (r *Reader) Load() any { return r.load }

// markOf returns a schema's mark, which is zero if there is no such schema.
func (w *Warehouse) markOf(ctx context.Context, schema string) (loadMark, error) {
	stored, ok := w.marks.Load(schema)
	known, _ := stored.(knownMark)
	// The first mark is settled at once: no answer is cached that it could make stale.
	now := knownMark{settled: !ok}
	contents, settled := known.mark.contents, time.Now().After(known.settles)
	err := w.attempt(ctx, func() error {
		if known.settled || known.tables == "" {
			return w.pool.QueryRow(ctx, "SELECT pg_current_snapshot()::text").Scan(&now.snapshot)
		}
		// While the snapshot stays the same, only the counters can change, and they need no search of the catalog.
		return w.pool.QueryRow(ctx, "SELECT pg_current_snapshot()::text, "+contentsSQL+" FROM unnest($1::text::oid[]) c (oid)", known.tables).Scan(&now.snapshot, &contents)
	})
	switch {
	case err != nil:
		return loadMark{}, err
	case now.snapshot == known.snapshot && known.settled:
		return known.mark, nil
	case now.snapshot == known.snapshot:
		now = known
		now.mark.contents, now.settled = contents, settled
	default:
		now.settles = time.Now().Add(countersLag)
		err = w.attempt(ctx, func() error {
			rows, _ := w.pool.Query(ctx, loadMarkSQL, schema)
			_, err := pgx.ForEachRow(rows, []any{&now.mark.schema, &now.mark.shape, &now.mark.contents, &now.tables}, func() error { return nil })
			return err
		})
	}
	if err == nil {
		w.marks.Store(schema, now)
	}
	return now.mark, err
}

// CheckUndisturbed refuses what was read if an ETL without staging ran, or
// began, between two looks at its log.
func CheckUndisturbed(dataset string, before, after *metadata.Load) error {
	if err := checkLoad(dataset, after); err != nil {
		return err
	}
	if after != nil && !after.Staging && (before == nil || before.RowID != after.RowID) {
		return errReloaded
	}
	return nil
}

func checkLoad(dataset string, last *metadata.Load) error {
	if last != nil && !last.Completed && !last.Staging {
		return call.Unavailablef("Dataset '%s' is half loaded: an ETL without staging is under way or has crashed. "+
			"Wait for it to complete, or run it again.", dataset)
	}
	return nil
}
