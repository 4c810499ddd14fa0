package memory

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

const (
	// headStart lets the SQL of the question that asked for a load begin first. The load then stands aside for it.
	headStart = 10 * time.Millisecond
	// rest is how long a part that failed to load is left alone.
	rest = time.Minute
	// maxAskedJobs bounds the questions that wait for their columns.
	maxAskedJobs = 256
	// largeLoad is the size of load after which its scratch memory is given back to the system at once.
	largeLoad = 4 << 20
)

// job is some extracts that are wanted together. Each comes after its [part.parent].
type job struct {
	load     *load
	extracts []postgres.Extract
	// asked says that a question wants them. confirms says that the job must check that all
	// were read from the same data.
	asked, confirms bool
	key             string
	done            chan struct{}
}

// enqueue returns the job, or a like one that is already waiting, or nil if it is not worth trying. The caller holds x.mu.
func (x *Index) enqueue(queue *[]*job, j *job) *job {
	l := j.load
	if l.ctx.Err() != nil || j.asked && (len(x.asked) >= maxAskedJobs || x.isHopeless(l, j.extracts)) {
		return nil
	}
	j.key, j.done = fmt.Sprint(j.asked, j.confirms), make(chan struct{})
	for _, e := range j.extracts {
		j.key += fmt.Sprintf("%#v", nameOf(e))
	}
	if waiting := l.jobs[j.key]; waiting != nil {
		return waiting
	}
	l.jobs[j.key] = j
	*queue = append(*queue, j)
	if !x.loading {
		x.loading = true
		x.loader.Go(x.work)
	}
	return j
}

// Preload starts to load as many of some concepts as fit, unless it has done so for that user and load.
// It leaves out free text, which is large and is seldom counted.
func (e *Evaluator) Preload(user string, concepts func() []*catalog.Concept) {
	x, l := e.index, e.load
	x.mu.Lock()
	defer x.mu.Unlock()
	if l.preloaded[user] {
		return
	}
	l.preloaded[user] = true
	for _, concept := range concepts() {
		if n := newNeeds(e.reader); !concept.Traits.FreeText && l.parts[nameOf(valuesOf(query.Field{Concept: concept}))] == nil {
			if n.field(query.Field{Concept: concept}); !n.unsupported {
				x.enqueue(&x.spare, &job{load: l, extracts: n.extracts})
			}
		}
	}
	if len(x.spare) > 0 {
		x.enqueue(&x.spare, &job{load: l, confirms: true})
	}
}

// work does the jobs one by one, and so on one connection. It ends when there are none.
func (x *Index) work() {
	if x.options.Patience == 0 {
		time.Sleep(headStart)
	}
	for j := x.next(nil); j != nil; j = x.next(j) {
		err := x.do(j)
		if err != nil && j.load.ctx.Err() == nil && (j.asked || !errors.Is(err, errNoRoom)) {
			x.options.Logger.Info("the index did not load a column, so SQL answers in its place", "dataset", j.load.reader.Catalog.ID, "cause", err)
		}
	}
}

func (x *Index) next(finished *job) (j *job) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if finished != nil {
		delete(finished.load.jobs, finished.key)
		close(finished.done)
	}
	for _, queue := range []*[]*job{&x.asked, &x.spare} {
		if len(*queue) > 0 {
			j = (*queue)[0]
			*queue = slices.Delete(*queue, 0, 1)
			return j
		}
	}
	x.loading = false
	return nil
}

func (x *Index) do(j *job) (err error) {
	defer func() {
		if panicked := recover(); panicked != nil {
			err = panicError(panicked)
			x.finish(j, nil, nil, err)
		}
	}()
	for _, e := range j.extracts {
		if err := x.fetch(j, e); err != nil {
			return fmt.Errorf("%s: %w", e.Tables()[0], err)
		}
	}
	if !j.confirms || j.load.ctx.Err() != nil {
		return nil
	}
	for _, table := range x.unconfirmed(j) {
		err := j.load.reader.Copy(j.load.ctx, func(c *postgres.Copier) error {
			_, err := x.confirm(j.load, c, table)
			return err
		})
		if err != nil {
			x.finish(j, nil, nil, err)
			return fmt.Errorf("%s: %w", table, err)
		}
	}
	return nil
}

// unconfirmed lists the tables that must be looked at again before a job's parts can
// serve together. A job with no extracts is about all the parts.
func (x *Index) unconfirmed(j *job) []string {
	x.mu.Lock()
	defer x.mu.Unlock()
	var sources []string
	for n, p := range j.load.parts {
		if j.extracts == nil || slices.ContainsFunc(j.extracts, func(e postgres.Extract) bool { return nameOf(e) == n }) {
			sources = append(sources, p.sources...)
		}
	}
	return j.load.behind(sources)
}

// fetch loads one of a job's extracts, unless it is there or cannot be had.
func (x *Index) fetch(j *job, e postgres.Extract) error {
	l, base := j.load, recordsOf(e.Collection)
	if e.Use == postgres.Records {
		base = recordsOf(l.reader.Catalog.Root)
	}
	x.mu.Lock()
	p := &part{parent: l.parts[nameOf(base)], sources: e.Tables()}
	needless := l.parts[nameOf(e)] != nil || p.parent == nil && base != e || l.ctx.Err() != nil || x.isHopeless(l, j.extracts)
	x.mu.Unlock()
	if needless {
		return nil
	}
	var peak int64
	err := l.reader.Copy(l.ctx, func(c *postgres.Copier) (err error) {
		f := &fetcher{Copier: c, rows: make([]int, len(p.sources)), reserve: func(bytes int64) error {
			peak = bytes
			return x.reserve(j, nameOf(e), bytes)
		}}
		for i, table := range p.sources {
			if f.rows[i], err = x.confirm(l, c, table); err != nil {
				return err
			}
		}
		return f.fill(p, e)
	})
	if x.finish(j, &e, p, err); peak > largeLoad {
		debug.FreeOSMemory()
	}
	return err
}

// finish keeps a part that has been loaded, or notes a failure. With no extract, the failure is
// noted against the job's last one.
func (x *Index) finish(j *job, e *postgres.Extract, p *part, err error) {
	x.mu.Lock()
	defer x.mu.Unlock()
	l := j.load
	x.reserved = 0
	if e == nil && j.extracts != nil {
		e = &j.extracts[len(j.extracts)-1]
	}
	switch {
	case e == nil || l.ctx.Err() != nil || errors.Is(err, errNoRoom) || errors.Is(err, errEdited):
	case err != nil:
		l.retryAt[nameOf(*e)] = time.Now().Add(rest)
	case p.parent == nil || l.holds(p.parent):
		l.parts[nameOf(*e)], l.sizes[nameOf(*e)] = p, p.bytes
		if j.asked {
			p.used = x.uses
		}
	}
}

func (l *load) holds(wanted *part) bool {
	for _, p := range l.parts {
		if p == wanted {
			return true
		}
	}
	return false
}
