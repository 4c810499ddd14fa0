package memory

import (
	"context"
	"fmt"
	"maps"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/engine"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

// run is the evaluation of one plan. One goroutine compiles the plan to closures,
// which [run.scan] then calls on all cores.
type run struct {
	ctx context.Context
	// fail stops the run. Compiling goes on harmlessly, and scans do nothing.
	fail   context.CancelCauseFunc
	plan   *query.Plan
	reader *postgres.Reader
	parts  map[name]*part
	root   *table
	cores  int

	// scratch holds the memory that the run gives back when it ends: scratchBytes in all.
	scratch      *call.Room
	scratchBytes atomic.Int64
	// steps counts what the cursors have spent.
	steps atomic.Int64

	// These keep what has been compiled.
	groups      map[groupKey]*stage
	everyRecord map[*catalog.Collection]*stage
	passing     map[*query.Records]set
	seen        map[[2]*query.Records]bool
	totalers    map[string]totaler
	views       map[string]*view
	ids         map[any]uint64
	// scope has the foci of the loops that surround what is being compiled.
	scope               []*focus
	stages, memos, foci int
	// At most one of these is set.
	per, index *question

	members set
	// days holds the day that the plan's index group keeps for each member.
	days []float64
}

func newRun(ctx context.Context, plan *query.Plan, reader *postgres.Reader, parts map[name]*part) *run {
	r := &run{
		plan: plan, reader: reader, parts: parts, cores: runtime.GOMAXPROCS(0),
		groups: map[groupKey]*stage{}, everyRecord: map[*catalog.Collection]*stage{}, passing: map[*query.Records]set{},
		seen: map[[2]*query.Records]bool{}, views: map[string]*view{}, totalers: map[string]totaler{}, ids: map[any]uint64{},
	}
	r.ctx, r.fail = context.WithCancelCause(ctx)
	r.scratch = call.NewRoom(r.ctx)
	r.root = r.table(reader.Catalog.Root)
	r.focusQuestion()
	return r
}

func (r *run) end() {
	r.fail(nil)
	r.scratch.Free()
}

// take counts more scratch memory against the call's budget, and stops the run if there is no room.
func (r *run) take(bytes int) { r.stopOn(r.scratch.Fit(r.scratchBytes.Add(int64(bytes)))) }

// takeUpTo is [run.take] for a thing that grows, and of which so many bytes have been taken.
func (r *run) takeUpTo(taken *int, bytes int) {
	if bytes > *taken {
		r.take(bytes - *taken)
		*taken = bytes
	}
}

// takeOrDecline is [run.takeUpTo] for what SQL would not have to hold. SQL takes
// the plan once the run has half of the memory that its call may have.
func (r *run) takeOrDecline(taken *int, bytes int) {
	if r.scratchBytes.Load()+int64(bytes-*taken) > min(call.MostMemory(r.ctx)/2, 1<<30) {
		r.decline()
		return
	}
	r.takeUpTo(taken, bytes)
}

func (r *run) stopOn(err error) {
	if err != nil {
		r.fail(err)
	}
}

// decline leaves the plan to the next evaluator.
func (r *run) decline() { r.fail(engine.ErrDeclined) }

func (r *run) table(collection *catalog.Collection) *table {
	return r.parts[nameOf(recordsOf(collection))].table
}

func (r *run) column(of postgres.Extract) *codedColumn { return r.parts[nameOf(of)].column }

// whole returns the column of a concept's whole values.
func (r *run) whole(concept *catalog.Concept) *codedColumn {
	return r.column(valuesOf(query.Field{Concept: concept}))
}

func (r *run) answer() query.Answer {
	answer := query.Answer{Frames: r.frames()}
	if r.plan.Table != nil && r.ctx.Err() == nil {
		answer.Table = r.tabulate(r.plan.Table)
	}
	return answer
}

func (r *run) frames() []query.Frame {
	frames := make([]query.Frame, len(r.plan.Breakdowns))
	groupings := map[int]*grouping{}
	var counts []int
	for i := 0; i < len(frames) && r.ctx.Err() == nil; i++ {
		switch breakdown := &r.plan.Breakdowns[i]; {
		case breakdown.Funnel:
			for _, left := range r.funnel(r.plan.Steps, nil)[1:] {
				frames[i].Cells = append(frames[i].Cells, r.countOf(left, breakdown.Digest))
			}
		case len(breakdown.Joins)+len(breakdown.Exprs()) == 0 && breakdown.Records == nil && r.per == nil:
			counts = append(counts, i)
		default:
			groupings[i] = r.grouping(breakdown)
		}
	}
	r.tally(slices.Collect(maps.Values(groupings)))
	for _, i := range counts {
		frames[i].Cells = []query.Cell{r.countOf(r.chosen(), r.plan.Breakdowns[i].Digest)}
	}
	for i, g := range groupings {
		if r.ctx.Err() == nil {
			frames[i] = g.frame(g.merge())
		}
	}
	return frames
}

// cursor is one core's place in a scan, and its scratch space.
type cursor struct {
	run     *run
	core    int
	subject int
	// day is the one that the plan's index group keeps, or NaN.
	day float64
	// moves counts the changes of subject and of focus. Visits has the count at the last change of each.
	moves  int
	visits [maxFoci + 1]int
	// steps is the work that has been done since the cursor last looked whether the run has stopped.
	steps   int
	stopped bool

	kept  []kept // by stage
	memos []memo
	// chosen holds the code that each column of a [choice] has.
	chosen [maxChoices]uint32
	// values is the stack to which a [reading] appends.
	values              []query.Value
	codes, rows, seated []uint32
	numbers             []float64
	places              []int
	marked              set
	_                   [64]byte // keeps two cores' cursors off one cache line
}

func (r *run) newCursor(core int) *cursor {
	return &cursor{run: r, core: core, kept: make([]kept, r.stages), memos: make([]memo, r.memos)}
}

// stepsBetweenChecks is well under a millisecond's work.
const stepsBetweenChecks = 1 << 13

// spend notes some steps of work, and reports whether the run goes on. Every loop that
// could take long on one subject or one word calls it.
func (c *cursor) spend(steps int) bool {
	c.steps += steps
	if c.steps >= stepsBetweenChecks {
		c.check()
	}
	return !c.stopped
}

func (c *cursor) check() {
	c.run.steps.Add(int64(c.steps))
	c.steps, c.stopped = 0, c.run.ctx.Err() != nil
}

func (c *cursor) moveTo(subject int, day float64) {
	c.subject = subject
	c.move(0)
	c.tryDay(day)
}

func (r *run) moveToMember(c *cursor, member int) {
	day := math.NaN()
	if r.days != nil {
		day = r.days[member]
	}
	c.moveTo(member, day)
}

// A core takes so many words at a time. Less work than that is not worth waking it for.
const (
	rowWords     = 2048
	subjectWords = 64
)

// scan visits each word of a set of that size once, on all cores, until the run is stopped.
func (r *run) scan(size, batch int, visit func(c *cursor, word int)) {
	words := wordsFor(size)
	var taken atomic.Int64
	work := func(core int) {
		defer func() {
			// The server's own recovery does not reach other goroutines.
			if panicked := recover(); panicked != nil {
				r.fail(panicError(panicked))
			}
		}()
		c := r.newCursor(core)
		for {
			end := int(taken.Add(int64(batch)))
			for word := end - batch; word < end; word++ {
				if word >= words || c.stopped || (batch == subjectWords || word%batch == 0) && r.ctx.Err() != nil {
					return
				}
				visit(c, word)
			}
		}
	}
	// A core can take longer to wake than a short scan takes. Only those that have begun are waited for.
	var helping sync.RWMutex
	for core := 1; core < min(r.cores, words/batch); core++ {
		go func() {
			if helping.TryRLock() {
				defer helping.RUnlock()
				work(core)
			}
		}()
	}
	work(0)
	helping.Lock()
}

// panicError names a fault of the runtime. Any other panic might hold a subject's value.
func panicError(panicked any) error {
	if fault, ok := panicked.(runtime.Error); ok {
		return fmt.Errorf("memory: %w", fault)
	}
	return fmt.Errorf("memory: panicked with a %T", panicked)
}

// eachMember puts a cursor on each of the plan's members or, with Per, its units.
func (r *run) eachMember(visit func(*cursor)) {
	if r.members == nil && r.per == nil {
		r.choose(visit)
		return
	}
	r.eachOf(r.chosen(), visit)
}

// eachOf is [run.eachMember] for some of [run.chosen].
func (r *run) eachOf(members set, visit func(*cursor)) {
	r.scan(r.root.rows, subjectWords, func(c *cursor, word int) {
		for among := members[word]; among != 0; among &= among - 1 {
			r.eachUnit(c, lowest(word, among), visit)
		}
	})
}

// eachUnit puts a cursor on each unit of one of [run.chosen]. Without Per, that is the subject.
func (r *run) eachUnit(c *cursor, member int, visit func(*cursor)) {
	r.moveToMember(c, member)
	if r.per == nil {
		visit(c)
		return
	}
	r.eachTry(c, func() bool {
		if r.per.steps.meets(c, member) {
			visit(c)
		}
		return true
	})
}
