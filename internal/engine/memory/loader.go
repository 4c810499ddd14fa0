package memory

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"chiron-mcp/internal/catalog"
	domains "chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

const (
	// courtesy is how long, in all, a task that no call waits for stands aside for the queries of calls.
	courtesy = 3 * time.Second
	// rest is how long a part that failed to load is left alone.
	rest = time.Minute
	// largeLoad is the size of load after which [Options.Settled] is called.
	largeLoad = 4 << 20
)

// errGaveWay puts a task back in the queue.
var errGaveWay = errors.New("it gave way to another column")

// Preload starts to load as many of some concepts as fit, the likeliest first, unless it has done so
// for that user and those data. It leaves out free text, which is large and is seldom counted.
func (e *Evaluator) Preload(user string, concepts func() []*catalog.Concept) {
	x, l := e.index, e.load
	x.mu.Lock()
	defer x.mu.Unlock()
	if l.preloaded[user] {
		return
	}
	l.preloaded[user] = true
	all := slices.DeleteFunc(concepts(), func(c *catalog.Concept) bool { return c.Traits.FreeText })
	slices.SortStableFunc(all, func(a, b *catalog.Concept) int { return cmp.Compare(rank(a), rank(b)) })
	for _, concept := range all {
		n := newNeeds(e.reader)
		n.field(query.Field{Concept: concept})
		if !n.unsupported {
			x.request(l, n.extracts, false)
		}
	}
	x.dispatch()
}

// rank is lower for a concept that a question is likelier to read.
func rank(concept *catalog.Concept) int {
	switch {
	case concept.Collection.IsRoot():
		return 0
	case concept.Is(domains.Strings) || concept.Is(domains.Booleans):
		return 1
	case concept.Is(domains.Dates) || concept.Is(domains.Ages):
		return 2
	}
	return 3
}

// do runs a task, and then starts the next.
func (x *Index) do(t *task) {
	p := &part{}
	err := x.fetch(t, p)

	x.mu.Lock()
	l := t.load
	x.running = slices.DeleteFunc(x.running, func(other *task) bool { return other == t })
	x.scratch += t.reserved
	t.reserved = 0
	worthTelling := false
	if errors.Is(err, errGaveWay) {
		t.state = queued
	} else {
		worthTelling = l.ctx.Err() == nil && x.finish(t, p, err)
		t.end()
	}
	x.dispatch()
	var settled int64
	if !x.isLoading() && x.scratch > largeLoad {
		settled = x.held()
		x.scratch = 0
	}
	x.mu.Unlock()

	if worthTelling {
		x.options.Logger.Info("the index did not load a column, so SQL answers in its place",
			"dataset", l.reader.Catalog.ID, "table", t.extract.Tables()[0], "cause", err)
	}
	if settled > 0 && x.options.Settled != nil {
		x.options.Settled(settled)
	}
}

// fetch reads a task's extract into a part.
func (x *Index) fetch(t *task, p *part) (err error) {
	defer func() {
		if panicked := recover(); panicked != nil {
			err = panicError(panicked)
		}
	}()
	l, e := t.load, t.extract
	if parent, has := l.parentOf(e); has {
		x.mu.Lock()
		p.parent = l.current(parent)
		x.mu.Unlock()
		if p.parent == nil {
			return errEdited
		}
	}
	var era *postgres.Era
	err = l.reader.Copy(l.ctx, x.pacer(t), func(c *postgres.Copier) error {
		era = c.Era
		f := &fetcher{Copier: c, reserve: func(bytes int64) error { return x.reserve(t, bytes) }}
		if err := f.fill(p, e); err != nil {
			return err
		}
		for _, table := range e.Tables() {
			v, err := x.versionIn(l, c, table)
			if err != nil {
				return err
			}
			p.sources = append(p.sources, v)
		}
		return nil
	})
	if errors.Is(err, errNoRecord) {
		// The record may be newer than the parent.
		for _, v := range x.sourcesOf(p.parent) {
			err = cmp.Or(x.check(l.ctx, l, l.reader, v, era.Number), err)
		}
	}
	return err
}

func (x *Index) sourcesOf(p *part) []*version {
	x.mu.Lock()
	defer x.mu.Unlock()
	return p.sources
}

// pacer returns what a task does before each chunk. Unless a call waits for the task, it stands
// aside while calls run their own SQL, and gives its place to a task that a call does wait for.
func (x *Index) pacer(t *task) func() error {
	const pause = 5 * time.Millisecond
	left := courtesy
	return func() error {
		for ; ; left -= pause {
			x.mu.Lock()
			awaited := t.waiters > 0
			inTheWay := !awaited && x.firstReady(&x.asked, isAwaited) != nil
			x.mu.Unlock()
			if inTheWay {
				return errGaveWay
			}
			if awaited || left <= 0 || !t.load.reader.IsQuerying() || t.load.ctx.Err() != nil {
				return t.load.ctx.Err()
			}
			time.Sleep(pause)
		}
	}
}

// finish keeps a part that has been loaded, or notes a failure. It reports whether that is worth a line in the log.
func (x *Index) finish(t *task, p *part, err error) bool {
	l, n := t.load, nameOf(t.extract)
	switch {
	case errors.Is(err, errEdited):
		return false
	case errors.Is(err, errNoRoom):
		return t.asked
	case err != nil:
		l.retryAt[n] = time.Now().Add(rest)
		return true
	}
	if t.asked {
		p.used = x.uses
	}
	l.keep(n, p)
	return false
}
