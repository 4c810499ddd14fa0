package memory

import (
	"math"
	"slices"

	"chiron-mcp/internal/query"
)

// groupKey names one compiled form of a group: it has one for each set of foci that it sees.
type groupKey struct {
	records *query.Records
	seen    foci
}

// group compiles a group to a chain of stages, and returns the last. Its Where is tested on
// the whole table at once, and all else on one subject at a time.
func (r *run) group(records *query.Records) *stage {
	if f := r.focusOf(records); f != nil {
		return f.stage
	}
	outer, key := r.scope, groupKey{records: records}
	defer func() { r.scope = outer }()
	r.scope = nil
	for _, f := range outer {
		if r.sees(records, f.group) {
			r.scope, key.seen = append(r.scope, f), key.seen|f.reads
		}
	}
	if g := r.groups[key]; g != nil {
		return g
	}
	if records.Pick == query.FirstQualifying {
		r.decline() // it is read by a group on which it depends
	}
	if r.ctx.Err() != nil {
		return r.newStage(0, func(*cursor, *kept) {})
	}
	g := r.passed(records)
	if records.Pick != "" {
		g = r.picked(records, g)
	}
	r.groups[key] = g
	return g
}

// sees remembers [query.Records.Sees], which is slow.
func (r *run) sees(group, inFocus *query.Records) bool {
	pair := [2]*query.Records{group, inFocus}
	sees, known := r.seen[pair]
	if !known {
		sees = group.Sees(inFocus)
		r.seen[pair] = sees
	}
	return sees
}

// passed compiles all of a group but its pick.
func (r *run) passed(records *query.Records) *stage {
	s := r.matched(records)
	if records.End != nil {
		s = r.ended(records, s)
	}
	s = r.narrowed(records, s)
	if records.MergeDays != nil {
		s = r.episodes(records, r.inOrder(s))
	}
	s.count = records.Count
	return s
}

// narrowed applies a group's window and its KeepIf.
func (r *run) narrowed(records *query.Records, s *stage) *stage {
	var w *window
	if records.Window != nil {
		w = r.window(records)
	}
	if records.KeepIf == nil && w == nil {
		return s
	}
	if records.KeepIf == nil {
		return r.windowed(w, s, w.target)
	}
	switch test := r.recordTest(records); {
	case w == nil:
		return r.tested(test, s)
	case test.anchor != nil:
		return r.testedInPairs(test, w, s)
	case w.target.reads.depth() > (test.reads | s.reads).depth(): // the window moves more often than the test changes
		return r.windowed(w, r.tested(test, s), w.target)
	default:
		return r.tested(test, r.windowed(w, s, w.target))
	}
}

// matched gives the records with which a group begins, in the order of their ids.
func (r *run) matched(records *query.Records) *stage {
	switch {
	case records.Of != nil:
		return r.combined(records.Of)
	case records.Collection == nil:
		var fixed []record
		for i, span := range records.Fixed {
			fixed = append(fixed, record{r.firstID(records) + uint64(i), float64(span.Start), float64(span.End)})
		}
		return r.newStage(0, func(_ *cursor, k *kept) { k.listed, k.holds = fixed, true })
	}
	t, rows := r.table(records.Collection), r.rowsPassing(records)
	firstID, start, stop := r.firstID(t), r.instants(records.Start), r.instants(records.Stop)
	if records.Stop != nil && records.Stop.Kind() == query.Date {
		stop = r.instants(query.Real.Of(records.Stop))
	}
	return r.newStage(0, func(c *cursor, k *kept) {
		low, high := t.rowsOf(c.subject)
		c.rows, k.holds = rows.appendRange(c.rows[:0], low, high), true
		c.spend(len(c.rows))
		for _, row := range c.rows {
			day := start.dayOf(row)
			next := record{firstID + uint64(row), day, day}
			if stop != nil {
				next = next.endingOn(stop.dayOf(row))
			}
			k.add(next)
		}
	})
}

// firstID sets aside ids for the rows of a table, or for the episodes or periods of a group.
func (r *run) firstID(owner any) uint64 {
	if r.ids[owner] == 0 {
		r.ids[owner] = uint64(len(r.ids)+1) << 32
	}
	return r.ids[owner]
}

func (r *run) rowsPassing(records *query.Records) set {
	rows, known := r.passing[records]
	if !known {
		rows = r.rowsWhere(r.table(records.Collection), records.Where)
		r.passing[records] = rows
	}
	return rows
}

// combined gives the records of the members that hold, each as the first of those has it.
func (r *run) combined(of []*query.Records) *stage {
	var members []*stage
	var reads foci
	for i, member := range of {
		members = append(members, r.group(member))
		reads |= members[i].reads
	}
	return r.newStage(reads, func(c *cursor, k *kept) {
		for _, member := range members {
			if given := member.of(c); given.holds {
				k.buffer = append(k.buffer, given.all(c)...)
			}
		}
		slices.SortStableFunc(k.buffer, byID)
		k.buffer, k.holds = slices.CompactFunc(k.buffer, func(a, b record) bool { return a.id == b.id }), true
	})
}

// episodes joins records that come in order of start.
func (r *run) episodes(records *query.Records, from *stage) *stage {
	firstID, gap := r.firstID(records), float64(*records.MergeDays)
	return r.newStage(from.reads, func(c *cursor, k *kept) {
		given := from.of(c)
		k.holds = given.holds
		for _, next := range given.all(c) {
			switch last := len(k.buffer) - 1; {
			case math.IsNaN(next.start):
				return
			case last >= 0 && next.start <= k.buffer[last].lastDay()+gap:
				k.buffer[last].end = max(k.buffer[last].end, next.end) // NaN, if either is ongoing
			default:
				k.add(record{firstID + uint64(uint32(int64(next.start))), next.start, next.end})
			}
		}
	})
}

// picked keeps the records of the nth day from either end.
func (r *run) picked(records *query.Records, from *stage) *stage {
	nth, fromLast := max(records.Nth, 1), records.Pick == query.Last
	// A window's timeline is in the order of its date, which need not be the start.
	w := records.Window
	lineInOrder := w != nil && (isEdge(w.Date) || w.Date == records.Start && !r.choosesFor(records.Where, query.ConceptOf(w.Date)))
	return r.newStage(from.reads, func(c *cursor, k *kept) {
		given := from.of(c)
		if given.line != nil && lineInOrder {
			k.line = given.line
			day := nthDay(c, k.line.records, given.stretches, nth, fromLast)
			low, high := startingAfter(k.line.records, day-1), startingAfter(k.line.records, day)
			for _, s := range given.stretches {
				k.addStretch(max(s.low, low), min(s.high, high))
			}
			k.holds = given.holds && len(k.stretches) > 0
			return
		}
		all := given.all(c)
		var day float64
		if nth == 1 {
			day = outermostDay(all, fromLast)
		} else {
			k.spare = append(k.spare[:0], all...)
			slices.SortFunc(k.spare, byStart)
			day = nthDay(c, k.spare, []stretch{{0, startingAfter(k.spare, math.Inf(1))}}, nth, fromLast)
		}
		for _, candidate := range all {
			if candidate.start == day {
				k.add(candidate)
			}
		}
		k.holds = given.holds && len(k.buffer) > 0
	})
}

// outermostDay is the first start or the last. If there is none, it is an infinity.
func outermostDay(records []record, last bool) float64 {
	day := math.Inf(1)
	if last {
		day = math.Inf(-1)
	}
	for _, r := range records {
		if last && r.start > day || !last && r.start < day {
			day = r.start
		}
	}
	return day
}

// nthDay is the nth distinct start in some stretches of records that are in order of start, or NaN.
func nthDay(c *cursor, records []record, stretches []stretch, nth int, fromLast bool) float64 {
	day := math.NaN()
	for i := range stretches {
		if fromLast {
			i = len(stretches) - 1 - i
		}
		for left := records[stretches[i].low:stretches[i].high]; len(left) > 0 && c.spend(1); {
			before := day
			if fromLast {
				day = left[len(left)-1].start
				left = left[:startingAfter(left, day-1)]
			} else {
				day = left[0].start
				left = left[startingAfter(left, day):]
			}
			if day != before {
				nth--
			}
			if nth == 0 {
				return day
			}
		}
	}
	return math.NaN()
}

// recordsIn gives the stage that has a source's records.
func (r *run) recordsIn(source query.Source) *stage {
	if source.Group != nil {
		return r.group(source.Group)
	}
	if r.everyRecord[source.Collection] == nil {
		r.everyRecord[source.Collection] = r.matched(&query.Records{Collection: source.Collection})
	}
	return r.everyRecord[source.Collection]
}
