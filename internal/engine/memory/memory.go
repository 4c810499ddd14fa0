// Package memory is the evaluator that answers from an index of columns in memory.
//
//	index := memory.New(memory.Options{Bytes: 512 << 20})
//	evaluator := index.Open(reader, drifted) // for each call
//	answer, err := evaluator.Run(ctx, bound) // engine.ErrDeclined leaves it to SQL
//
// Subjects and records are numbers, each subject's records lie together, and values
// are codes in a sorted dictionary. So a test is worked out once for each distinct
// value, and a scan reads a byte or two for each record. Nothing is written to disk.
//
// The index holds every subject and no policy. It loads only what a bound plan
// reads, or what it is told to preload.
package memory

import (
	"cmp"
	"context"
	"log/slog"
	"sync"
	"time"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/engine"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

// Options configures an [Index].
type Options struct {
	// Bytes bounds what is held, loads in progress included.
	Bytes int64
	// Patience is a time for which a question will wait for its columns, even if SQL would be quicker.
	Patience time.Duration
	// ConcurrentRuns bounds the plans that are evaluated at once, but for those that take long.
	ConcurrentRuns int
	// Settled, unless nil, is told what the index holds when a large load has ended, and left scratch memory behind.
	Settled func(bytes int64)
	Logger  *slog.Logger
}

// Index holds columns of each dataset's current load. It is safe for concurrent use.
type Index struct {
	options Options
	turns   chan struct{}
	ctx     context.Context
	stop    context.CancelFunc
	loader  sync.WaitGroup

	mu    sync.Mutex
	loads map[string]*load // by dataset id
	// scratch is the memory that tasks have used since the last [Options.Settled].
	scratch int64
	// uses counts the questions, to tell which part was used longest ago.
	uses int64
	queue
}

// New returns an empty index, which costs nothing until it is asked something.
func New(options Options) *Index {
	x := &Index{options: options, turns: make(chan struct{}, max(options.ConcurrentRuns, 1)), loads: map[string]*load{}}
	x.ctx, x.stop = context.WithCancel(context.Background())
	return x
}

// Close stops any loading, and waits until its connection is given back.
func (x *Index) Close() {
	x.mu.Lock()
	x.stop()
	x.mu.Unlock()
	x.loader.Wait()
}

// Status gives the memory that the index takes, and whether it has columns left to load.
func (x *Index) Status() (bytes int64, loading bool) {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.held(), x.isLoading()
}

// Evaluator answers one call from the index. It implements [engine.Evaluator].
type Evaluator struct {
	index  *Index
	load   *load
	reader *postgres.Reader
	// used holds the tables that the call has had answers from.
	used []*version
}

// Open drops all that is of another load than the reader's, or has drifted.
func (x *Index) Open(reader *postgres.Reader, drifted catalog.Unserved) *Evaluator {
	x.mu.Lock()
	defer x.mu.Unlock()
	l := x.loads[reader.Catalog.ID]
	if l == nil || l.reader.Load() != reader.Load() {
		if l != nil {
			l.abandon()
		}
		l = newLoad(x.ctx, reader)
		x.loads[reader.Catalog.ID] = l
	}
	l.dropDrifted(drifted)
	return &Evaluator{index: x, load: l, reader: reader}
}

// Drop forgets a dataset that can no longer be served.
func (x *Index) Drop(dataset string) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if l := x.loads[dataset]; l != nil {
		l.abandon()
		delete(x.loads, dataset)
	}
}

// Supports reports whether the index knows every form in the plan.
func (e *Evaluator) Supports(plan *query.Plan) bool { return !needsOf(e.reader, plan).unsupported }

// Run answers the plan, or gives [engine.ErrDeclined].
func (e *Evaluator) Run(ctx context.Context, bound access.Plan) (query.Answer, error) {
	n := needsOf(e.reader, bound.Query())
	if n.unsupported {
		return query.Answer{}, engine.ErrDeclined
	}
	parts := e.await(ctx, bound.Query(), n.extracts)
	var answer query.Answer
	if err := e.run(ctx, bound.Query(), parts, func(r *run) { answer = r.answer() }); err != nil {
		return query.Answer{}, err
	}
	return answer, nil
}

// HasColumns reports whether the index has all that a plan reads.
func (e *Evaluator) HasColumns(plan *query.Plan) bool {
	parts, _ := e.index.acquire(e.load, needsOf(e.reader, plan).extracts)
	return parts != nil
}

// Prepare loads a plan's columns as [Evaluator.Run] would, and answers nothing.
func (e *Evaluator) Prepare(ctx context.Context, bound access.Plan) {
	if n := needsOf(e.reader, bound.Query()); !n.unsupported {
		_, missing := e.index.acquire(e.load, n.extracts)
		e.fetch(ctx, bound.Query(), n.extracts, missing)
	}
}

// longestTurn is how long a run keeps others waiting. It then goes on beside them.
const longestTurn = 100 * time.Millisecond

func (e *Evaluator) run(ctx context.Context, plan *query.Plan, parts map[name]*part, evaluate func(*run)) error {
	if parts == nil {
		return cmp.Or(ctx.Err(), engine.ErrDeclined)
	}
	select {
	case e.index.turns <- struct{}{}:
		endTurn := sync.OnceFunc(func() { <-e.index.turns })
		defer endTurn()
		defer time.AfterFunc(longestTurn, endTurn).Stop()
	case <-ctx.Done():
		return ctx.Err()
	}
	r := newRun(ctx, plan, e.reader, parts)
	defer r.end()
	if evaluate(r); ctx.Err() != nil {
		return ctx.Err()
	}
	return context.Cause(r.ctx)
}
