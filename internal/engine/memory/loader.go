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
	return x.align(j.load.ctx, j.load, j.load.reader, x.sourcesOf(j))
}

// sourcesOf lists the tables that a job's parts were read from. A job with no extracts is about all the parts.
func (x *Index) sourcesOf(j *job) (sources []*version) {
	x.mu.Lock()
	defer x.mu.Unlock()
	for n, p := range j.load.parts {
		if j.extracts == nil || slices.ContainsFunc(j.extracts, func(e postgres.Extract) bool { return nameOf(e) == n }) {
			sources = append(sources, p.sources...)
		}
	}
	return sources
}

// fetch loads one of a job's extracts, unless it is there or cannot be had.
func (x *Index) fetch(j *job, e postgres.Extract) error {
	l, base := j.load, recordsOf(e.Collection)
	if e.Use == postgres.Records {
		base = recordsOf(l.reader.Catalog.Root)
	}
	x.mu.Lock()
	p := &part{parent: l.parts[nameOf(base)]}
	needless := l.parts[nameOf(e)] != nil || p.parent == nil && base != e || l.ctx.Err() != nil || x.isHopeless(l, j.extracts)
	x.mu.Unlock()
	if needless {
		return nil
	}
	var peak int64
	err := l.reader.Copy(l.ctx, func(c *postgres.Copier) (err error) {
		f := &fetcher{Copier: c, reserve: func(bytes int64) error {
			peak = bytes
			return x.reserve(j, nameOf(e), bytes)
		}}
		for _, table := range e.Tables() {
			v, err := x.versionIn(l, c, table)
			if err != nil {
				return err
			}
			p.sources = append(p.sources, v)
			f.rows = append(f.rows, v.Rows)
		}
		return f.fill(p, e)
	})
	if errors.Is(err, errNoRecord) {
		// The record may be newer than the parent, which is then dropped.
		_ = x.align(l.ctx, l, l.reader, slices.Concat(p.sources, p.parent.sources))
	}
	x.finish(j, &e, p, err)
	if peak > largeLoad {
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
	case err != nil && p != nil && p.parent != nil && !l.holds(p.parent): // its rows no longer matched those of the parent
	case err != nil:
		l.retryAt[nameOf(*e)] = time.Now().Add(rest)
	case l.isCurrent(p) && (p.parent == nil || l.holds(p.parent)):
		l.parts[nameOf(*e)], l.sizes[nameOf(*e)] = p, p.bytes
		if j.asked {
			p.used = x.uses
		}
	}
}

// isCurrent reports whether a part's tables are not known to have changed.
func (l *load) isCurrent(p *part) bool {
	return !slices.ContainsFunc(p.sources, func(v *version) bool { return l.versions[v.table] != v })
}

func (l *load) holds(wanted *part) bool {
	for _, p := range l.parts {
		if p == wanted {
			return true
		}
	}
	return false
}
