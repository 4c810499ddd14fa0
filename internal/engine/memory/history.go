package memory

import (
	"errors"
	"slices"

	"chiron-mcp/internal/engine/postgres"
)

// Columns are loaded at different times, and an edit in place may come between two
// of them before PostgreSQL's counters tell of it. So the index notes over which
// stretch of time each table is known not to have changed, and answers only from
// tables whose stretches overlap.

// history counts time in eras. A new one begins whenever a copy finds that anything has been committed.
type history struct {
	era    int
	state  string           // the era's [postgres.Copier.State]
	stamps map[string]stamp // by table
}

// stamp says that a table had one fingerprint from one era to another.
type stamp struct {
	postgres.Fingerprint
	since, until int
}

// behind lists the tables that were last checked before the most recently loaded of them was
// read. They may have changed in between.
func (h *history) behind(tables []string) (behind []string) {
	newest := 0
	for _, table := range tables {
		newest = max(newest, h.stamps[table].since)
	}
	for _, table := range tables {
		if h.stamps[table].until < newest && !slices.Contains(behind, table) {
			behind = append(behind, table)
		}
	}
	return behind
}

var errEdited = errors.New("the warehouse was edited in place")

// confirm makes sure that a table, as a copier sees it, is what it was. If not, it
// drops all of the load. It returns the table's number of rows.
func (x *Index) confirm(l *load, c *postgres.Copier, table string) (rows int, err error) {
	x.mu.Lock()
	if l.state != c.State {
		l.state, l.era = c.State, l.era+1
	}
	era, known := l.era, l.stamps[table]
	x.mu.Unlock()
	if known.until == era {
		return known.Rows, nil
	}
	found, err := c.Fingerprint(table)
	if err != nil {
		return 0, err
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	if known.since == 0 {
		known = stamp{Fingerprint: found, since: era}
	}
	if known.Fingerprint != found {
		l.clear()
		return 0, errEdited
	}
	known.until = era
	l.stamps[table] = known
	return found.Rows, nil
}
