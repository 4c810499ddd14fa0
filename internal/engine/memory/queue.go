package memory

import (
	"runtime"
	"slices"

	"chiron-mcp/internal/engine/postgres"
)

// task is the loading of one extract. [Index.mu] guards it.
type task struct {
	load    *load
	extract postgres.Extract
	// company is what is wanted together with the extract, which is one of them.
	company []postgres.Extract
	// asked says that a question has wanted it. Waiters counts the calls that are waiting for it now.
	asked   bool
	waiters int
	// alone says that it found no room beside another task.
	alone    bool
	reserved int64
	state    taskState
	done     chan struct{}
}

type taskState int

const (
	queued taskState = iota
	running
	ended
)

// queue holds the tasks that have not ended. Those that a call waits for go first, then
// those that a question has wanted, and then those of preloading.
type queue struct {
	// A task may be in both lists, and stays in them for a while after it has ended.
	asked, spare []*task
	running      []*task
}

// connections is how many tasks run at once. Two keep both the warehouse and this process at work.
func connections() int { return min(runtime.GOMAXPROCS(0), 2) }

// request queues the extracts that are not held, and returns their tasks. The caller holds x.mu, and must then dispatch.
func (x *Index) request(l *load, extracts []postgres.Extract, asked bool) (tasks []*task) {
	for _, e := range extracts {
		if l.current(nameOf(e)) != nil {
			continue
		}
		t := l.tasks[nameOf(e)]
		if t == nil {
			t = &task{load: l, extract: e, company: extracts, done: make(chan struct{})}
			l.tasks[nameOf(e)] = t
			if !asked {
				x.spare = append(x.spare, t)
			}
		}
		if asked && !t.asked {
			x.asked = append(x.asked, t)
		}
		if asked {
			t.asked, t.company = true, extracts
		}
		tasks = append(tasks, t)
	}
	return tasks
}

// dispatch starts as many tasks as may run. The caller holds x.mu.
func (x *Index) dispatch() {
	for len(x.running) < connections() {
		t := x.next()
		if t == nil || len(x.running) > 0 && (t.alone || x.running[0].alone) {
			return
		}
		t.state = running
		x.running = append(x.running, t)
		x.loader.Go(func() { x.do(t) })
	}
}

// next returns the task that should start next, or nil. While a call waits, nothing starts that none waits for.
func (x *Index) next() *task {
	if slices.ContainsFunc(x.asked, isAwaited) {
		t := x.firstReady(&x.asked, isAwaited)
		if t != nil || slices.ContainsFunc(x.asked, isAwaited) {
			return t
		}
	}
	anyTask := func(*task) bool { return true }
	if t := x.firstReady(&x.asked, anyTask); t != nil {
		return t
	}
	return x.firstReady(&x.spare, anyTask)
}

func isAwaited(t *task) bool { return t.waiters > 0 && t.state != ended }

// firstReady returns the first wanted task of a list that can start. On the way, it ends those that never can.
func (x *Index) firstReady(list *[]*task, wanted func(*task) bool) *task {
	defer func() { *list = slices.DeleteFunc(*list, func(t *task) bool { return t.state == ended }) }()
	for _, t := range *list {
		if t.state != queued || !wanted(t) {
			continue
		}
		l := t.load
		parent, hasParent := l.parentOf(t.extract)
		switch {
		case l.ctx.Err() != nil || l.current(nameOf(t.extract)) != nil || x.isHopeless(l, t.company):
			t.end()
		case !hasParent || l.current(parent) != nil:
			return t
		case l.tasks[parent] == nil:
			t.end()
		case t.waiters > 0 && l.tasks[parent].waiters == 0: // the parent was dropped, and has been queued again for another
			t.end()
		}
	}
	return nil
}

func (t *task) end() {
	t.state = ended
	delete(t.load.tasks, nameOf(t.extract))
	close(t.done)
}

// isLoading reports whether any task is left. The caller holds x.mu.
func (x *Index) isLoading() bool { return len(x.running) > 0 }
