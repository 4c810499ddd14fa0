package memory

import (
	"math"
	"math/bits"
	"slices"

	"chiron-mcp/internal/query"
)

// A focus stands for a group while a loop tries its records in turn. That is how the index does
// `per`, `first_qualifying`, `keep_if` and `end`. What is compiled inside the loop finds the focus in
// [run.scope], and reads it in place of the group.
type focus struct {
	*stage
	group *query.Records
}

// foci has a bit for each focus. That of an inner loop is higher than that of an outer one.
type foci uint64

// depth numbers the innermost of the foci from 1. With none it is 0.
func (f foci) depth() int { return bits.Len64(uint64(f)) & maxFoci }

// maxFoci leaves [cursor.visits] one entry for the subject.
const maxFoci = 63

func (r *run) newFocus(group *query.Records) *focus {
	if r.foci == maxFoci {
		r.decline()
	}
	r.foci = min(r.foci+1, maxFoci)
	return &focus{r.newStage(1<<(r.foci-1), func(*cursor, *kept) {}), group}
}

// visit changes whenever the subject does, or the innermost of some foci moves.
func (c *cursor) visit(reads foci) int { return c.visits[reads.depth()] }

// move outdates all that was worked out from a focus or, with none, from the subject.
func (c *cursor) move(reads foci) {
	c.moves++
	c.visits[reads.depth()] = c.moves
}

// focusOn has a focus keep one record of a list.
func (c *cursor) focusOn(f *focus, records []record, place int, holds bool) {
	c.move(f.reads)
	k := &c.kept[f.number]
	k.visit, k.listed, k.holds = c.moves, records[place:place+1], holds
}

// enter adds foci to the scope, in place of any others on the same groups, until leave is called.
func (r *run) enter(added ...*focus) (leave func()) {
	outer := r.scope
	r.scope = append(slices.DeleteFunc(slices.Clone(outer), func(f *focus) bool {
		return slices.ContainsFunc(added, func(other *focus) bool { return other.group == f.group })
	}), added...)
	return func() { r.scope = outer }
}

func (r *run) focusOf(group *query.Records) *focus {
	if i := slices.IndexFunc(r.scope, func(f *focus) bool { return f.group == group }); i >= 0 {
		return r.scope[i]
	}
	return nil
}

// readsOf gives the foci on which an expression or a predicate depends.
func (r *run) readsOf(node query.Node) (reads foci) {
	if len(r.scope) == 0 {
		return 0
	}
	for _, group := range query.GroupsIn(node) {
		reads |= r.group(group).reads
	}
	return reads
}

// ended gives each record the end that its group's End works out.
func (r *run) ended(records *query.Records, from *stage) *stage {
	self := r.newFocus(records)
	defer r.enter(self)()
	earliest := r.earliest(records.End, query.Source{})
	return r.newStage(from.reads|r.readsOf(records.End)&^self.reads, func(c *cursor, k *kept) {
		all := from.of(c).all(c)
		k.holds = true
		for i := 0; i < len(all) && c.spend(1); i++ {
			c.focusOn(self, all, i, true)
			k.add(all[i].endingOn(earliest(c, record{})))
		}
	})
}

// recordTest is a compiled KeepIf.
type recordTest struct {
	self *focus
	// anchor is nil unless the test reads the target of its group's window.
	anchor *focus
	holds  filter
	// reads has the foci outside the test.
	reads foci
}

func (r *run) recordTest(records *query.Records) *recordTest {
	t := &recordTest{}
	if records.Window != nil {
		t.anchor = r.newFocus(records.Window.Target)
		defer r.enter(t.anchor)()
	}
	t.self = r.newFocus(records)
	defer r.enter(t.self)()
	t.holds, t.reads = r.holds(records.KeepIf), r.readsOf(records.KeepIf)&^t.self.reads
	if t.anchor != nil && t.reads&t.anchor.reads != 0 {
		t.reads &^= t.anchor.reads
	} else {
		t.anchor = nil
	}
	return t
}

func (t *recordTest) passes(c *cursor, records []record, place int) bool {
	c.focusOn(t.self, records, place, true)
	return t.holds.meets(c, c.subject)
}

// tested keeps the records that pass a test with no anchor.
func (r *run) tested(t *recordTest, from *stage) *stage {
	return r.newStage(from.reads|t.reads, func(c *cursor, k *kept) {
		given := from.of(c)
		all := given.all(c)
		k.holds = given.holds
		for i := 0; i < len(all) && c.spend(1); i++ {
			if t.passes(c, all, i) {
				k.add(all[i])
			}
		}
	})
}

// testedInPairs keeps the records that pass a test with some partner in whose window they lie.
// It tries only such pairs, and no record that has already passed.
func (r *run) testedInPairs(t *recordTest, w *window, from *stage) *stage {
	near := r.windowed(w, from, t.anchor.stage)
	return r.newStage(from.reads|w.target.reads|t.reads, func(c *cursor, k *kept) {
		target := w.target.of(c)
		if !target.holds {
			return
		}
		partners, all := target.all(c), from.of(c).all(c)
		k.holds = true
		// A record that has passed is marked by its start, in a list with the same ids.
		k.spare = append(k.spare[:0], all...)
		marks := k.spare
		for i := 0; i < len(partners) && len(k.buffer) < len(all) && c.spend(1); i++ {
			c.focusOn(t.anchor, partners, i, true)
			inside := near.of(c).all(c)
			for j := 0; j < len(inside) && c.spend(1); j++ {
				place, _ := slices.BinarySearchFunc(marks, inside[j], byID)
				if !math.IsInf(marks[place].start, 1) && t.passes(c, inside, j) {
					marks[place].start = math.Inf(1)
					k.add(inside[j])
				}
			}
		}
	})
}

// question is the loop that a plan's Per, or its index group, puts around the whole question.
type question struct {
	*focus
	// tries has the records of Per, or those whose days the index group could keep, in order of start.
	tries *stage
	// steps, for Per, are those of the plan that [run.chosen] has not tested.
	steps filter
}

// focusQuestion puts the plan's Per or its index group in focus for all that is compiled later.
func (r *run) focusQuestion() {
	switch per, index := r.plan.Per, r.plan.Index(); {
	case per != nil:
		r.per = &question{tries: r.group(per)}
		if r.plan.Table != nil {
			r.per.tries = r.inOrder(r.per.tries)
		}
		r.per.focus = r.newFocus(per)
		r.enter(r.per.focus)
		_, slow := splitSteps(r.plan.Steps)
		r.per.steps = r.holds(slow)
	case index != nil:
		tries := r.inOrder(r.passed(index))
		r.index = &question{focus: r.newFocus(index), tries: tries}
		// The day's records are found only if something reads them.
		r.index.work = func(c *cursor, k *kept) {
			given := tries.of(c)
			k.listed = given.listed[startingAfter(given.listed, c.day-1):startingAfter(given.listed, c.day)]
			k.holds = given.holds && len(k.listed) > 0
		}
		r.enter(r.index.focus)
	}
}

// tryDay has the plan's index group, if it has one, keep a day.
func (c *cursor) tryDay(day float64) {
	if index := c.run.index; index != nil {
		c.day = day
		c.move(index.reads)
	}
}

// eachTry asks the question of the cursor's subject until visit returns false: for each record
// of Per, for each day that the index group could keep, or else once.
func (r *run) eachTry(c *cursor, visit func() bool) {
	switch {
	case r.per != nil:
		tries := r.per.tries.of(c)
		all := tries.all(c)
		for i := 0; i < len(all) && c.spend(1); i++ {
			c.focusOn(r.per.focus, all, i, tries.holds)
			if !visit() {
				return
			}
		}
	case r.index != nil && r.index.tries.of(c).holds && startingAfter(r.index.tries.of(c).listed, math.Inf(1)) > 0:
		for left := r.index.tries.of(c).listed; len(left) > 0 && !math.IsNaN(left[0].start) && c.spend(1); {
			c.tryDay(left[0].start)
			if !visit() {
				return
			}
			left = left[startingAfter(left, c.day):]
		}
	default:
		visit()
	}
}
