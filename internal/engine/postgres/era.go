package postgres

import (
	"context"
	"sync"
	"time"
)

// Trust is how long something that was read may be used again after a commit that could have changed it.
const Trust = 55 * time.Second

// positionSQL gives a text that changes with every commit in the cluster. A standby's
// snapshot does not always, but its replay position does. PostgreSQL's write counters are
// never used: they can be late for any length of time, reset, or turned off.
const positionSQL = `concat_ws('/', pg_current_snapshot(), pg_last_wal_replay_lsn(), extract(epoch FROM pg_postmaster_start_time()))`

// Era is a stretch of time in which nothing was committed in the warehouse's cluster.
// All that is read in one era comes from one state of the data.
type Era struct {
	// Number is greater for a later era.
	Number int64

	position string
	// seen is the last time at which the era was known to last. [timeline.mu] guards it.
	seen time.Time
}

// timeline numbers the eras that a warehouse's connections meet.
type timeline struct {
	now func() time.Time
	// order lets one position be read at a time, so that eras are numbered as they happened.
	order chan struct{}

	mu      sync.Mutex
	current *Era
	// position is the last that was read, and moved is when that last differed from the one before.
	position string
	moved    time.Time
	// lagging is an era that ended less than [Trust] ago, or has not ended.
	lagging *Era
}

func newTimeline(now func() time.Time) *timeline {
	if now == nil {
		now = time.Now
	}
	return &timeline{now: now, order: make(chan struct{}, 1), current: &Era{}, lagging: &Era{}}
}

// lasts returns the current era if it has a position that was read at some time, or else nil.
func (t *timeline) lasts(position string, at time.Time) *Era {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.current.position != position {
		return nil
	}
	t.current.seen = at
	return t.current
}

// observe returns the era of the position that read gives. A position is ahead if it may be later than the
// snapshot that it stands for, as a standby's is. It then names the era only if it was also read before the snapshot.
func (t *timeline) observe(ctx context.Context, read func() (position string, ahead bool, err error)) (*Era, error) {
	select {
	case t.order <- struct{}{}:
		defer func() { <-t.order }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	at := t.now()
	position, ahead, err := read()
	if err != nil {
		return nil, err
	}
	if era := t.lasts(position, at); era != nil {
		return era, nil
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.position != "" {
		t.moved = at
	}
	t.current = &Era{Number: t.current.Number + 1, seen: at}
	if !ahead || position == t.position {
		t.current.position = position
	}
	t.position = position
	return t.current, nil
}

// since also reads the wall clock, because the other stops while a laptop sleeps.
func (t *timeline) since(then time.Time) time.Duration {
	now := t.now()
	return max(now.Sub(then), now.Round(0).Sub(then.Round(0)))
}

// isBusy reports whether a commit was noticed a moment ago, so that another is likely soon.
func (t *timeline) isBusy() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.since(t.moved) < 2*time.Second
}

// era returns the present era. Unless something was committed, that takes one trivial statement.
func (w *Warehouse) era(ctx context.Context) (era *Era, err error) {
	read := func() (position string, ahead bool, err error) {
		err = w.pool.QueryRow(ctx, "SELECT "+positionSQL).Scan(&position)
		return position, false, err
	}
	err = w.attempt(ctx, func() error {
		at := w.timeline.now()
		position, _, err := read()
		if err != nil {
			return err
		}
		era = w.timeline.lasts(position, at)
		if era == nil {
			era, err = w.timeline.observe(ctx, read)
		}
		return err
	})
	return era, err
}

// Opened is the era in which the reader was opened.
func (r *Reader) Opened() *Era { return r.opened }

// Present is the era that lasts now.
func (r *Reader) Present(ctx context.Context) (*Era, error) { return r.warehouse.era(ctx) }

// Age is the longest that an era can have been over.
func (r *Reader) Age(era *Era) time.Duration {
	t := r.warehouse.timeline
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.since(era.seen)
}

// Lately is a key for what is too costly to read again after every commit. It changes with
// [Reader.Load], and within [Trust] of any commit.
func (r *Reader) Lately() any {
	t := r.warehouse.timeline
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.since(t.lagging.seen) > Trust {
		t.lagging = r.opened
	}
	return [2]any{r.load, t.lagging.Number}
}
