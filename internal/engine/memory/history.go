package memory

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"chiron-mcp/internal/engine/postgres"
)

// Rows may be edited in place at any time, and columns are loaded at different times. So the index
// notes over which eras each table is known not to have changed. It answers only from tables whose
// eras overlap, and end recently enough. While nothing is committed, the era goes on and nothing is checked.

const (
	// smallTable is the number of rows below which a table costs so little to check that every call does.
	smallTable = 5000
	// inUse is how long after a question its tables are still checked in the background.
	inUse = 5 * time.Minute
)

// pauseCheck is how often the index looks for commits between questions.
var pauseCheck = 10 * time.Second

// version says that a table had one fingerprint from one era to another. [Index.mu] guards it.
type version struct {
	table string
	postgres.Fingerprint
	since, until *postgres.Era
	// used is when a question last read the table.
	used time.Time
	// checking is held by whoever is reading the table through, so that others can use the result.
	checking chan struct{}
}

var errEdited = errors.New("the warehouse was edited in place")

// observe notes a table's fingerprint in an era. If the table has changed, it drops the columns that
// were read from it, and leaves any table for [load.keep] to compare. It returns nil if the index knows of a later version. The caller holds [Index.mu].
func (l *load) observe(table string, found postgres.Fingerprint, era *postgres.Era) *version {
	known := l.versions[table]
	switch {
	case known == nil:
	case known.Fingerprint == found && era.Number >= known.since.Number:
		if era.Number > known.until.Number {
			known.until = era
		}
		return known
	case era.Number < known.until.Number:
		return nil
	default:
		l.drop(func(_ name, p *part) bool { return p.table == nil && slices.Contains(p.sources, known) })
		clear(l.preloaded)
	}
	l.versions[table] = &version{table: table, Fingerprint: found, since: era, until: era, checking: make(chan struct{}, 1)}
	return l.versions[table]
}

// versionIn returns the version of a table that a copier sees.
func (x *Index) versionIn(l *load, c *postgres.Copier, table string) (*version, error) {
	found, err := c.Fingerprint(table)
	if err != nil {
		return nil, err
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	if v := l.observe(table, found, c.Era); v != nil {
		return v, nil
	}
	return nil, errEdited
}

// check makes sure that a version lasted until an era, or gives [errEdited].
func (x *Index) check(ctx context.Context, l *load, reader *postgres.Reader, v *version, era int64) error {
	lasted := func() bool {
		x.mu.Lock()
		defer x.mu.Unlock()
		return v.until.Number >= era
	}
	if lasted() {
		return nil
	}
	if !reader.InTransaction() {
		select {
		case v.checking <- struct{}{}:
			defer func() { <-v.checking }()
		case <-ctx.Done():
			return ctx.Err()
		}
		if lasted() {
			return nil
		}
	}
	found, at, err := reader.Fingerprint(ctx, v.table)
	if err != nil {
		return err
	}
	x.mu.Lock()
	l.observe(v.table, found, at)
	x.mu.Unlock()
	if !lasted() {
		return errEdited
	}
	return nil
}

// align makes sure that some versions, and any figures that the reader has from SQL, all held in one era.
func (x *Index) align(ctx context.Context, l *load, reader *postgres.Reader, versions []*version) error {
	var era int64
	for _, v := range versions {
		era = max(era, v.since.Number)
	}
	if ofSQL := reader.Era(); ofSQL != nil {
		if ofSQL.Number < era {
			return errEdited
		}
		era = ofSQL.Number
	}
	for _, v := range versions {
		if err := x.check(ctx, l, reader, v, era); err != nil {
			return err
		}
	}
	return nil
}

// admit makes sure that some parts may answer the call. The root table, which says who is a subject and who
// may see each, must be as it was when the call began. Other large ones may be up to [postgres.Trust] behind.
func (e *Evaluator) admit(ctx context.Context, parts map[name]*part) error {
	x, opened, now := e.index, e.reader.Opened(), time.Now()
	var all, due []*version
	x.mu.Lock()
	for _, p := range parts {
		for _, v := range p.sources {
			v.used = now
			all = append(all, v)
			if v.until.Number < opened.Number && (p.parent == nil || v.Rows < smallTable || e.reader.Age(v.until) > postgres.Trust) {
				due = append(due, v)
			}
		}
	}
	x.mu.Unlock()
	if err := e.checkAll(ctx, due); err != nil {
		return err
	}
	if err := x.align(ctx, e.load, e.reader, all); err != nil {
		return err
	}
	e.used = append(e.used, all...)
	x.checkAhead(e.load, opened)
	return nil
}

// checkAll makes sure that some versions lasted until the call began. It reads several tables at once, unless they must share the reply's transaction.
func (e *Evaluator) checkAll(ctx context.Context, versions []*version) error {
	var checks errgroup.Group
	checks.SetLimit(connections())
	if e.reader.InTransaction() {
		checks.SetLimit(1)
	}
	for _, v := range versions {
		checks.Go(func() error { return e.index.check(ctx, e.load, e.reader, v, e.reader.Opened().Number) })
	}
	return checks.Wait()
}

// Confirm gives [postgres.ErrChanged] unless all that the call has had, from the index and
// from SQL, comes from one state of the data.
func (e *Evaluator) Confirm(ctx context.Context) error {
	err := e.index.align(ctx, e.load, e.reader, e.used)
	if err != nil && ctx.Err() == nil {
		return postgres.ErrChanged
	}
	return err
}

// checkAhead starts to check the tables in use that are halfway to their limit, so that no question has to wait for that.
// While any is in use it comes round again, since a researcher often thinks for longer than the limit.
func (x *Index) checkAhead(l *load, present *postgres.Era) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if l.ctx.Err() != nil {
		return
	}
	var due []*version
	for v := range maps.Values(l.versions) {
		if time.Since(v.used) > inUse {
			continue
		}
		if !l.watching {
			l.watching = true
			x.loader.Go(func() { x.checkAfterPause(l) })
		}
		if v.until.Number < present.Number && l.reader.Age(v.until) > postgres.Trust/2 {
			due = append(due, v)
		}
	}
	if due == nil || l.checkingAhead {
		return
	}
	l.checkingAhead = true
	x.loader.Go(func() {
		for _, v := range due {
			_ = x.check(l.ctx, l, l.reader, v, present.Number) // the question that needs the table meets any failure again
		}
		x.mu.Lock()
		defer x.mu.Unlock()
		l.checkingAhead = false
	})
}

func (x *Index) checkAfterPause(l *load) {
	select {
	case <-time.After(pauseCheck):
	case <-l.ctx.Done():
		return
	}
	present, err := l.reader.Present(l.ctx)
	x.mu.Lock()
	l.watching = false
	x.mu.Unlock()
	if err == nil {
		x.checkAhead(l, present)
	}
}
