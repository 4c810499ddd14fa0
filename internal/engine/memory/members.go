package memory

import (
	"math"
	"math/bits"
	"slices"

	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

// holds compiles a predicate on a subject. If [needsCursor], the filter must be
// asked only about the subject that the cursor is on.
func (r *run) holds(pred query.Pred) filter {
	switch pred := pred.(type) {
	case query.Has:
		if !needsCursor(pred) && r.focusOf(pred.Group) == nil {
			return hasRows(r.table(pred.Group.Collection), r.rowsPassing(pred.Group), pred.Group.Count)
		}
		g := r.group(pred.Group)
		return ofSubject(func(c *cursor) bool { return g.of(c).holds })
	case query.Comparison:
		return r.comparison(pred)
	case query.Admits:
		admits := r.column(postgres.Extract{Use: postgres.Admits, Collection: pred.Concept.Collection, Concept: pred.Concept})
		return admits.anyPasses(newVerdicts(admits.values.size(), func(code int) bool { return admits.values.value(code).Int == 1 }))
	case query.Test:
		return r.testSubject(pred)
	}
	return connective(pred, r.holds)
}

// needsCursor reports whether a predicate is tested one subject at a time. Any other is tested 64 subjects at a time.
func needsCursor(pred query.Pred) bool {
	switch pred := pred.(type) {
	case query.Has:
		g := pred.Group
		return g.Pick != "" || g.Window != nil || g.KeepIf != nil || !g.HasConcepts()
	case query.Comparison:
		return true
	case query.Test:
		field, ok := query.FieldOf(pred.Of)
		return !ok || field.Group != nil
	}
	return slices.ContainsFunc(query.Parts(pred), needsCursor)
}

func ofSubject(holds func(*cursor) bool) filter {
	return func(c *cursor, _ int, among uint64) uint64 {
		if among != 0 && holds(c) {
			return among
		}
		return 0
	}
}

func within(count query.Count, n int) bool {
	return n >= count.Min && (count.Max == nil || n <= *count.Max)
}

// hasRows is met by the subjects that have so many of the rows. Nil is all.
func hasRows(t *table, rows set, count query.Count) filter {
	if rows == nil {
		rows = newSet(t.rows)
		for word := range rows {
			rows[word] = fullWord(word, t.rows)
		}
	}
	if t.starts == nil { // each subject is its one row
		with, without := allIf(within(count, 1)), allIf(within(count, 0))
		return func(_ *cursor, word int, among uint64) uint64 { return among & (rows[word]&with | ^rows[word]&without) }
	}
	switch few := rows.size() < 2*len(t.starts); {
	case few && count.IsDefault():
		return hasAnyRow(t, rows)
	case few && count.IsNone() && count.Min == 0:
		return not(hasAnyRow(t, rows))
	}
	least, most, ranks := count.Min, math.MaxInt, rows.ranked()
	if count.Max != nil {
		most = *count.Max
	}
	return func(_ *cursor, word int, among uint64) uint64 {
		if among == 0 {
			return 0
		}
		first, last := bits.TrailingZeros64(among), bits.Len64(among)
		starts := t.starts[word*wordBits+first : word*wordBits+last+1]
		before, failed := ranks.below(starts[0]), uint64(0)
		for _, start := range starts[1:] {
			n := ranks.below(start) - before
			// The sign says whether the number is out of bounds.
			before, failed = before+n, failed>>1|uint64((n-least)|(most-n))&signBit
		}
		return among &^ (failed >> (wordBits - last))
	}
}

// hasAnyRow takes time for each of the rows, and not for each subject.
func hasAnyRow(t *table, rows set) filter {
	return func(c *cursor, word int, among uint64) (passed uint64) {
		if among == 0 {
			return 0
		}
		theirs := t.rowsFrom(lowest(word, among), word*wordBits+bits.Len64(among))
		c.seated = rows.appendRange(c.seated[:0], theirs.low, theirs.high)
		for _, row := range c.seated {
			passed |= 1 << (t.seats[row] % wordBits)
		}
		return among & passed
	}
}

func allIf(truth bool) uint64 {
	if truth {
		return math.MaxUint64
	}
	return 0
}

func (r *run) testSubject(test query.Test) filter {
	field, ok := query.FieldOf(test.Of)
	if !ok {
		return r.testComputed(test)
	}
	var options []filter
	for _, test := range testsOfColumns(test) {
		v := r.view(test.Of)
		passes := r.verdicts(v.values, test.Of, &test.Match)
		options = append(options, v.column.anyPasses(newVerdicts(v.column.values.size(), func(code int) bool {
			return v.counts(code) && passes[v.recode(uint32(code))] == 1
		})))
	}
	passes := r.someRow(field.Source(), anyOf(options...))
	if !test.Missing {
		return passes
	}
	v := r.view(test.Of)
	return anyOf(passes, not(r.someRow(field.Source(), v.column.anyPasses(newVerdicts(v.column.values.size(), v.counts)))))
}

// someRow is met by the subjects that have, in a source, a row that meets a filter.
func (r *run) someRow(source query.Source, f filter) filter {
	if source.Group == nil {
		t := r.table(source.Collection)
		return hasRows(t, r.rowsMeeting(t, f), query.Count{Min: 1})
	}
	passing := r.overRecords(source, func(c *cursor, hand record) totals { return oneIf(f.meets(c, int(hand.row()))) }, 0)
	return ofSubject(func(c *cursor) bool { return passing(c, record{}).greatest > 0 })
}

// oneIf is the totals of a 1 or a 0.
func oneIf(truth bool) totals { return totalsOf(float64(allIf(truth) & 1)) }

// testComputed tests an expression that has no column.
func (r *run) testComputed(test query.Test) filter {
	source, runs := query.SourceOf(test.Of)
	if !runs && len(test.Values) == 0 && r.isOneNumber(test.Of, source) {
		one, passes := r.number(test.Of, source), r.numberMatcher(test.Of.Kind(), &test.Match)
		return ofSubject(func(c *cursor) bool { return passes(one(c, record{})) })
	}
	read, passes := r.values(test.Of, source), matcher(test.Of, &test.Match)
	passing := func(c *cursor, hand record) (all totals) {
		for _, value := range read.of(c, hand) {
			all.merge(oneIf(passes(value)))
		}
		return all
	}
	if runs {
		passing = r.overRecords(source, passing, r.readsBeside(test.Of, source))
	} else {
		passing = r.remembered(r.readsOf(test.Of), passing)
	}
	return ofSubject(func(c *cursor) bool {
		all := passing(c, record{})
		return all.greatest > 0 || all.n == 0 && test.Missing
	})
}

// splitSteps parts the steps that are tested 64 subjects at a time from the others.
func splitSteps(steps []query.Pred) (quick, slow query.And) {
	for _, pred := range query.Conjuncts(steps...) {
		if needsCursor(pred) {
			slow = append(slow, pred)
		} else {
			quick = append(quick, pred)
		}
	}
	return quick, slow
}

// chosen returns the plan's members. With Per it may have other subjects too, who have no unit.
func (r *run) chosen() set {
	if r.members != nil {
		return r.members
	}
	if r.per == nil {
		r.choose(nil)
		return r.members
	}
	quick, _ := splitSteps(r.plan.Steps)
	scope := r.scope
	r.scope = nil // the quick steps are the same for every unit
	r.members = r.rowsMeeting(r.root, r.holds(query.And{r.plan.Visible, quick}))
	r.scope = scope
	return r.members
}

// choose finds the members of a plan with no Per.
func (r *run) choose(visit func(*cursor)) {
	quick, slow := splitSteps(r.plan.Steps)
	r.funnel([]query.Pred{quick, slow}, visit)
}

// funnel returns the visible subjects, and then those who are left after each step.
// The steps must amount to the plan's, so that the last set is its members. Visit, unless nil,
// is given each member as soon as it is found, while its groups are still worked out.
func (r *run) funnel(steps []query.Pred, visit func(*cursor)) []set {
	steps = append([]query.Pred{r.plan.Visible}, steps...)
	filters, left := make([]filter, len(steps)), make([]set, len(steps))
	r.take(len(steps) * r.root.rows / 8)
	for i, step := range steps {
		filters[i], left[i] = r.holds(step), newSet(r.root.rows)
	}
	quick := slices.IndexFunc(steps, needsCursor)
	switch {
	case r.per != nil:
		quick = 1 // a subject with no record passes no step
	case quick < 0:
		quick = len(steps)
	}
	if r.index != nil {
		r.take(8 * r.root.rows)
		r.days = make([]float64, r.root.rows)
	}
	r.scan(r.root.rows, subjectWords, func(c *cursor, word int) {
		among := fullWord(word, r.root.rows)
		for i := 0; i < quick && among != 0; i++ {
			among = filters[i](c, word, among)
			left[i][word] = among
		}
		for ; among != 0 && (quick < len(steps) || r.index != nil || visit != nil); among &= among - 1 {
			c.moveTo(lowest(word, among), math.NaN())
			passed := r.furthest(c, filters[quick:])
			for i := range passed {
				left[quick+i].add(c.subject)
			}
			if r.index != nil {
				r.days[c.subject] = c.day
			}
			if visit != nil && quick+passed == len(steps) {
				visit(c)
			}
		}
	})
	r.members = left[len(left)-1]
	return left
}

// furthest counts the steps that the subject passes in a row, on the try that takes
// it furthest. If that is all of them, it leaves the cursor on the first such try.
func (r *run) furthest(c *cursor, steps []filter) (most int) {
	r.eachTry(c, func() bool {
		passed := 0
		for passed < len(steps) && steps[passed].meets(c, c.subject) {
			passed++
		}
		most = max(most, passed)
		return most < len(steps)
	})
	return most
}
