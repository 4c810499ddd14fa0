package memory

import (
	"math"
	"slices"

	"chiron-mcp/internal/query"
)

// group is a compiled [query.Records]. Its Where is tested on the whole table at once.
// Its window and its pick are applied to one subject at a time, and once for each
// visit of a cursor, so a chain of windows costs in proportion to its length.
type group struct {
	*query.Records
	number int
	table  *table
	// rows meet the Where. Nil is all.
	rows   set
	dates  instants
	window *window
	// These say whether the records that pass, and those that are kept, depend on the index day.
	passesByDay, keepsByDay bool
}

// kept is what a group makes of the cursor's subject.
type kept struct {
	rows  []uint32
	holds bool

	passedVisit, keptVisit int
	passed                 []uint32
	// counted says that the window's target holds, and the number that passed is within bounds.
	counted bool
	// days has the day of each row that passed, and distinct the days in order.
	days, distinct []float64
	picked         []uint32
	spans          []span
}

// instants reads a date, as days since 1970, or an age in days. It is NaN unless finite.
type instants struct {
	*codedColumn
	byCode []float64
}

func (r *run) instants(date query.Expr) instants {
	v := r.view(date)
	return instants{v.column, v.numbers()}
}

// dayOf gives the day of a row's earliest finite instant. A row's codes ascend.
func (in instants) dayOf(row uint32) float64 {
	for at, end := in.positions(row); at < end; at++ {
		if instant := in.byCode[in.code(at)]; !math.IsNaN(instant) {
			return math.Floor(instant)
		}
	}
	return math.NaN()
}

func (r *run) group(records *query.Records) *group {
	if g := r.groups[records]; g != nil {
		return g
	}
	g := &group{Records: records, number: len(r.groups), table: r.table(records.Collection), rows: r.rowsPassing(records), keepsByDay: records.DependsOnIndex()}
	r.groups[records] = g
	if records.Pick != "" {
		g.dates = r.instants(records.Start)
	}
	if records.Window != nil {
		g.window = r.window(records)
		g.passesByDay = g.window.target.keepsByDay
	}
	return g
}

func (r *run) rowsPassing(records *query.Records) set {
	rows, known := r.passing[records]
	if !known {
		rows = r.rowsWhere(r.table(records.Collection), records.Where)
		r.passing[records] = rows
	}
	return rows
}

func (c *cursor) visit(byDay bool) int {
	if byDay {
		return c.dayVisit
	}
	return c.subjectVisit
}

// pass finds the subject's records that pass, before any pick.
func (g *group) pass(c *cursor) *kept {
	k := &c.kept[g.number]
	if k.passedVisit == c.visit(g.passesByDay) {
		return k
	}
	k.passedVisit, k.passed, k.counted = c.visit(g.passesByDay), k.passed[:0], false
	if g.window == nil || g.window.target.keep(c).holds {
		low, high := g.table.rowsOf(c.subject)
		k.passed = g.rows.appendRange(k.passed, low, high)
		if g.window != nil && len(k.passed) > 0 {
			g.window.narrow(c, k)
		}
		k.counted = within(g.Count, len(k.passed))
	}
	if g.Pick != "" {
		k.days, k.distinct = k.days[:0], k.distinct[:0]
		for _, row := range k.passed {
			day := g.dates.dayOf(row)
			k.days = append(k.days, day)
			if !math.IsNaN(day) {
				k.distinct = append(k.distinct, day)
			}
		}
		slices.Sort(k.distinct)
		k.distinct = slices.Compact(k.distinct)
	}
	return k
}

func (g *group) keep(c *cursor) *kept {
	k := &c.kept[g.number]
	if k.keptVisit == c.visit(g.keepsByDay) {
		return k
	}
	g.pass(c)
	k.keptVisit, k.rows, k.holds = c.visit(g.keepsByDay), k.passed, k.counted
	if g.Pick == "" {
		return k
	}
	day, nth := math.NaN(), max(g.Nth, 1)
	switch {
	case g.Pick == query.FirstQualifying:
		day = c.day
	case nth > len(k.distinct):
	case g.Pick == query.First:
		day = k.distinct[nth-1]
	default:
		day = k.distinct[len(k.distinct)-nth]
	}
	k.picked = k.picked[:0]
	for i, row := range k.passed {
		if k.days[i] == day {
			k.picked = append(k.picked, row)
		}
	}
	k.rows, k.holds = k.picked, k.counted && len(k.picked) > 0
	return k
}

// candidates lists the days that an index group could keep and hold, in order.
func (g *group) candidates(c *cursor) []float64 {
	if k := g.pass(c); k.counted {
		return k.distinct
	}
	return nil
}

// rowsIn compiles the reading of a subject's rows in a source. They are valid until the next.
func (r *run) rowsIn(source query.Source) func(*cursor) []uint32 {
	if source.Group != nil {
		g := r.group(source.Group)
		return func(c *cursor) []uint32 { return g.keep(c).rows }
	}
	t := r.table(source.Collection)
	return func(c *cursor) []uint32 {
		low, high := t.rowsOf(c.subject)
		c.rows = set(nil).appendRange(c.rows[:0], low, high)
		return c.rows
	}
}
