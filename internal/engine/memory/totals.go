package memory

import (
	"fmt"
	"math"

	"chiron-mcp/internal/query"
)

// totals is what aggregates need to know of some finite numbers. The zero totals is of none.
type totals struct {
	n               int
	least, greatest float64
	sum             sum
}

// totalsOf is the totals of one number, or of none if that is NaN.
func totalsOf(x float64) totals {
	if math.IsNaN(x) {
		return totals{}
	}
	return totals{1, x, x, sum{total: x}}
}

// add passes over NaN.
func (t *totals) add(x float64) {
	switch {
	case math.IsNaN(x):
		return
	case t.n == 0:
		t.least, t.greatest = x, x
	case x < t.least:
		t.least = x
	case x > t.greatest:
		t.greatest = x
	}
	t.n++
	t.sum.add(x)
}

func (t *totals) merge(other totals) {
	switch {
	case other.n == 0:
	case t.n == 0:
		*t = other
	default:
		t.n, t.least, t.greatest = t.n+other.n, min(t.least, other.least), max(t.greatest, other.greatest)
		t.sum.add(other.sum.total)
		t.sum.lost += other.sum.lost
	}
}

// orNone is a figure of the numbers, or NaN if there are none.
func (t *totals) orNone(figure float64) float64 {
	if t.n == 0 {
		return math.NaN()
	}
	return figure
}

// share is the sum, divided by so many and rounded as [query.Sum] and [query.Mean] are.
func (t *totals) share(among int) float64 {
	return t.orNone(query.Round(t.sum.value()/float64(among), max(-t.least, t.greatest)))
}

// totalsTree has the totals of a timeline, of each half, of each quarter and so on.
// So those of any stretch take logarithmic time.
type totalsTree struct {
	records []record
	each    totaler
	nodes   []totals
}

// node is a stretch whose totals a tree has.
type node struct{ number, low, high int }

// leafRecords is the most records under a node that has no halves.
var leafRecords = 16

func (n node) isLeaf() bool { return n.high-n.low <= leafRecords }

func (n node) halves() (left, right node) {
	middle := (n.low + n.high) / 2
	return node{2 * n.number, n.low, middle}, node{2*n.number + 1, middle, n.high}
}

func (t *totalsTree) root() node { return node{1, 0, len(t.records)} }

func (t *totalsTree) of(n node) *totals { return &t.nodes[n.number] }

func (t *totalsTree) fill(c *cursor, records []record, each totaler) {
	t.records, t.each = records, each
	if size := 4*len(records)/leafRecords + 4; size > len(t.nodes) {
		c.run.take((size - len(t.nodes)) * 40)
		t.nodes = make([]totals, size)
	}
	t.fillNode(c, t.root())
}

func (t *totalsTree) fillNode(c *cursor, n node) (all totals) {
	if n.isLeaf() {
		all = t.each.over(c, t.records[n.low:n.high])
	} else {
		left, right := n.halves()
		all = t.fillNode(c, left)
		all.merge(t.fillNode(c, right))
	}
	*t.of(n) = all
	return all
}

// within gives the totals of the records that are both under a node and in a stretch.
func (t *totalsTree) within(c *cursor, n node, s stretch) (all totals) {
	switch low, high := max(n.low, s.low), min(n.high, s.high); {
	case low >= high:
		return totals{}
	case low == n.low && high == n.high:
		return *t.of(n)
	case n.isLeaf():
		return t.each.over(c, t.records[low:high])
	}
	left, right := n.halves()
	all = t.within(c, left, s)
	all.merge(t.within(c, right, s))
	return all
}

// A totaler is a compiled expression that gives the totals of its numbers. Like the other
// compiled expressions, it is handed the record at hand, if it was compiled with one.
type totaler func(c *cursor, hand record) totals

func (each totaler) over(c *cursor, records []record) (all totals) {
	for i := 0; i < len(records) && c.spend(1); i++ {
		all.merge(each(c, records[i]))
	}
	return all
}

// memo is what an aggregate last gave, so that a loop over records does not work it out for each.
type memo struct {
	visit  int
	number float64
	totals totals
	values []query.Value

	tree totalsTree
	// These are the visits of the timeline, and of what else the tree was made from.
	lineVisit, treeVisit int
}

func (r *run) newMemo() int {
	r.memos++
	return r.memos - 1
}

// remembered works a totaler with no record at hand out only when a focus that it reads has moved.
func (r *run) remembered(reads foci, work totaler) totaler {
	number := r.newMemo()
	return func(c *cursor, _ record) totals {
		m := &c.memos[number]
		if visit := c.visit(reads); m.visit != visit {
			m.visit, m.totals = visit, work(c, record{})
		}
		return m.totals
	}
}

// overRecords adds up what each of a source's records gives. That reads some foci beside the record.
func (r *run) overRecords(source query.Source, each totaler, reads foci) totaler {
	return r.overRecordsBy(source, each, each.over, reads)
}

// overRecordsBy is [run.overRecords] with the function that adds up a list of records.
func (r *run) overRecordsBy(source query.Source, each totaler, over func(*cursor, []record) totals, reads foci) totaler {
	from, number := r.recordsIn(source), r.newMemo()
	// A tree pays only if it outlasts the stretches that are read from it.
	outlasts := from.reads.depth() > reads.depth()
	return r.remembered(from.reads|reads, func(c *cursor, _ record) (all totals) {
		k := from.of(c)
		if k.line == nil || !outlasts {
			return over(c, k.all(c))
		}
		m := &c.memos[number]
		if m.lineVisit != k.line.visit || m.treeVisit != c.visit(reads) {
			m.lineVisit, m.treeVisit = k.line.visit, c.visit(reads)
			m.tree.fill(c, k.line.records, each)
		}
		for _, s := range k.stretches {
			all.merge(m.tree.within(c, m.tree.root(), s))
		}
		return all
	})
}

// readsBeside gives the foci that an expression reads when a record of its source is at hand.
func (r *run) readsBeside(expr query.Expr, hand query.Source) (reads foci) {
	if source, _ := query.SourceOf(expr); source != hand {
		return r.readsOf(expr)
	}
	if call, ok := expr.(query.Call); ok {
		for _, arg := range call.Args {
			reads |= r.readsBeside(arg, hand)
		}
	}
	return reads
}

// runsOver gives the source whose records an expression reads in turn, unless one of those is at hand.
func runsOver(expr query.Expr, hand query.Source) (query.Source, bool) {
	source, ok := query.SourceOf(expr)
	return source, ok && source != hand
}

// totaler compiles the totals of an expression's finite numbers or dates.
func (r *run) totaler(expr query.Expr, hand query.Source) totaler {
	if one := r.number(expr, hand); one != nil {
		return one.totals
	}
	_, isField := query.FieldOf(expr)
	source, runs := runsOver(expr, hand)
	switch {
	case isField && runs && source.Group == nil:
		in, t := r.instants(expr), r.table(source.Collection)
		return r.remembered(0, func(c *cursor, _ record) totals {
			low, high := t.rowsOf(c.subject)
			c.spend(high - low)
			return in.totals(uint32(low), uint32(high))
		})
	case runs:
		return r.sourceTotals(expr, source)
	case isField:
		in := r.instants(expr)
		return func(_ *cursor, hand record) totals { return in.totals(hand.row(), hand.row()+1) }
	case query.IsCall(expr, query.Coalesce, query.If):
		return r.chosenTotals(expr.(query.Call))
	}
	read := r.values(expr, hand)
	return func(c *cursor, hand record) (all totals) {
		for _, value := range read.of(c, hand) {
			all.add(finiteNumber(value))
		}
		return all
	}
}

// sourceTotals is the totaler of an expression that runs over a source's records.
// It is compiled once, so that a minimum and a maximum of the same values share their pass.
func (r *run) sourceTotals(expr query.Expr, source query.Source) totaler {
	var inScope foci
	for _, f := range r.scope {
		inScope |= f.reads
	}
	key := fmt.Sprintf("%d %#v", inScope, expr) // groups and concepts are written as addresses
	if known := r.totalers[key]; known != nil {
		return known
	}
	reads := r.readsBeside(expr, source)
	if one := r.number(expr, source); one != nil {
		r.totalers[key] = r.overRecordsBy(source, one.totals, one.over, reads)
	} else {
		r.totalers[key] = r.overRecords(source, r.totaler(expr, source), reads)
	}
	return r.totalers[key]
}

func (one number) totals(c *cursor, hand record) totals { return totalsOf(one(c, hand)) }

// over is a quicker [totaler.over].
func (one number) over(c *cursor, records []record) (all totals) {
	for i := 0; i < len(records) && c.spend(1); i++ {
		all.add(one(c, records[i]))
	}
	return all
}

// totals is of the rows from low up to high.
func (in *instants) totals(low, high uint32) (all totals) {
	if in.starts != nil {
		low, high = in.starts[low], in.starts[high]
	}
	for at := low; at < high; at++ {
		all.add(in.byCode[in.code(at)])
	}
	return all
}

// chosenTotals is the totaler of a [query.Coalesce] or a [query.If]. It lists no values, of which there may be many.
func (r *run) chosenTotals(call query.Call) totaler {
	var options []totaler
	for _, option := range call.Values() {
		options = append(options, r.totaler(option, call.Over))
	}
	tried := r.tried(call)
	return func(c *cursor, hand record) (all totals) {
		for s := tried(c); s.low < s.high && all.n == 0; s.low++ {
			all = options[s.low](c, hand)
		}
		return all
	}
}
