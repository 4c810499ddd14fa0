package memory

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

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

	groups  map[*query.Records]*group
	passing map[*query.Records]set
	views   map[string]*view
	members set
	// days holds the day that the plan's index group keeps for each member.
	days []float64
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
	for i := 0; i < len(frames) && r.ctx.Err() == nil; i++ {
		switch breakdown := &r.plan.Breakdowns[i]; {
		case breakdown.Funnel:
			for _, left := range r.funnel(r.plan.Steps)[1:] {
				frames[i].Cells = append(frames[i].Cells, r.countOf(left, breakdown.Digest))
			}
		case len(breakdown.Joins)+len(breakdown.Exprs()) == 0 && breakdown.Records == nil:
			frames[i].Cells = []query.Cell{r.countOf(r.chosen(), breakdown.Digest)}
		default:
			frames[i] = r.breakdown(breakdown)
		}
	}
	return frames
}

// cursor is one core's place in a scan, and its scratch space.
type cursor struct {
	core    int
	subject int
	// day is the one that the plan's index group keeps, or NaN.
	day float64
	// subjectVisit changes with the subject, and dayVisit with the day too.
	subjectVisit, dayVisit int
	kept                   []kept // by group
	// chosen holds the code that each column of a [choice] has.
	chosen [maxChoices]uint32
	codes  []uint32
	rows   []uint32
	marked set
	_      [64]byte // keeps two cores' cursors off one cache line
}

func (r *run) newCursor(core int) *cursor {
	return &cursor{core: core, kept: make([]kept, len(r.groups))}
}

func (c *cursor) moveTo(subject int, day float64) {
	c.subject = subject
	c.subjectVisit++
	c.tryDay(day)
}

func (c *cursor) tryDay(day float64) {
	c.day = day
	c.dayVisit++
}

func (r *run) dayOf(member int) float64 {
	if r.days == nil {
		return math.NaN()
	}
	return r.days[member]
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
				if word >= words || (batch == subjectWords || word%batch == 0) && r.ctx.Err() != nil {
					return
				}
				visit(c, word)
			}
		}
	}
	var others sync.WaitGroup
	for core := 1; core < min(r.cores, words/batch); core++ {
		others.Go(func() { work(core) })
	}
	work(0)
	others.Wait()
}

// panicError names a fault of the runtime. Any other panic might hold a subject's value.
func panicError(panicked any) error {
	if fault, ok := panicked.(runtime.Error); ok {
		return fmt.Errorf("memory: %w", fault)
	}
	return fmt.Errorf("memory: panicked with a %T", panicked)
}

// eachMember puts a cursor on each of the plan's members.
func (r *run) eachMember(visit func(*cursor)) {
	members := r.chosen()
	r.scan(r.root.rows, subjectWords, func(c *cursor, word int) {
		for among := members[word]; among != 0; among &= among - 1 {
			member := lowest(word, among)
			c.moveTo(member, r.dayOf(member))
			visit(c)
		}
	})
}
