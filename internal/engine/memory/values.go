package memory

import (
	"math"
	"slices"

	"chiron-mcp/internal/query"
)

// A reading is a compiled expression of any kind. It appends its values, repeats too, to [cursor.values].
type reading func(c *cursor, hand record)

// of gives the values, which are valid until another expression is worked out.
func (read reading) of(c *cursor, hand record) []query.Value {
	before := len(c.values)
	read(c, hand)
	values := c.values[before:]
	c.values = c.values[:before]
	return values
}

func (c *cursor) push(value query.Value) {
	if value.Kind != query.None {
		c.values = append(c.values, value)
	}
}

// values compiles an expression. If hand is not zero, one record of that source will be at hand.
func (r *run) values(expr query.Expr, hand query.Source) reading {
	if source, runs := runsOver(expr, hand); runs {
		from, each := r.recordsIn(source), r.values(expr, source)
		return func(c *cursor, _ record) {
			all := from.of(c).all(c)
			for i := 0; i < len(all) && c.spend(1); i++ {
				each(c, all[i])
				if len(c.values) > maxRows {
					r.decline()
					return
				}
			}
		}
	}
	if _, isField := query.FieldOf(expr); isField {
		v := r.view(expr)
		return func(c *cursor, hand record) {
			for at, end := v.column.positions(hand.row()); at < end; at++ {
				c.push(v.values.value(int(v.recode(v.column.code(at)))))
			}
		}
	}
	switch expr := expr.(type) {
	case query.Const:
		return func(c *cursor, _ record) { c.push(expr.Value) }
	case query.Holds:
		holds := r.condition(expr)
		return func(c *cursor, _ record) { c.push(query.BooleanValue(holds(c))) }
	case query.Call:
		if expr.Func.PerValue {
			return changed(r.values(expr.Args[0], hand), changeOf(expr))
		}
		if expr.Func == query.Coalesce || expr.Func == query.If {
			return r.chosenValues(expr)
		}
	}
	one, kind := r.number(expr, hand), expr.Kind()
	return func(c *cursor, hand record) { c.push(r.valueOf(kind, one(c, hand))) }
}

// valueOf makes a value of a [number].
func (r *run) valueOf(kind query.Kind, x float64) query.Value {
	switch {
	case math.IsNaN(x):
		return query.Value{}
	case kind == query.Date:
		return query.DateValue(x + 0) // which turns -0 into 0
	case kind == query.Float:
		return query.FloatValue(x)
	}
	return query.IntegerValue(r.integer(x))
}

func (r *run) integer(x float64) int64 {
	if math.Abs(x) >= exactlyHeld {
		r.decline() // SQL keeps such an integer exact
	}
	return int64(x)
}

func changed(read reading, change change) reading {
	return func(c *cursor, hand record) {
		// Each value is read before its place is written.
		for _, value := range read.of(c, hand) {
			c.push(change(value))
		}
	}
}

// plain compiles an expression's values as functions and comparisons take them: as values of
// one kind, with no NaN, infinity or category of a number.
func (r *run) plain(expr query.Expr, hand query.Source, kind query.Kind) reading {
	if !isNumberOrDate(kind) {
		return r.values(expr, hand)
	}
	return changed(r.values(expr, hand), func(value query.Value) query.Value {
		if value.Kind == query.Integer && kind == query.Integer {
			return value
		}
		return r.valueOf(kind, finiteNumber(value))
	})
}

func (r *run) condition(holds query.Holds) func(*cursor) bool {
	test := r.holds(holds.Pred)
	return func(c *cursor) bool { return test.meets(c, c.subject) }
}

// tried compiles which of its [query.Call.Values] a [query.Coalesce] or a [query.If] tries, until one has a value.
func (r *run) tried(call query.Call) func(*cursor) stretch {
	options := len(call.Values())
	if call.Func == query.Coalesce {
		return func(*cursor) stretch { return stretch{0, options} }
	}
	holds := r.condition(call.Args[0].(query.Holds))
	return func(c *cursor) stretch {
		if holds(c) {
			return stretch{0, 1}
		}
		return stretch{1, options}
	}
}

func (r *run) chosenValues(call query.Call) reading {
	var options []reading
	for _, option := range call.Values() {
		options = append(options, r.plain(option, call.Over, call.Kind()))
	}
	tried := r.tried(call)
	return func(c *cursor, hand record) {
		before := len(c.values)
		for s := tried(c); s.low < s.high && len(c.values) == before; s.low++ {
			options[s.low](c, hand)
		}
	}
}

func distinctValues(values []query.Value) []query.Value {
	if len(values) < 2 {
		return values
	}
	slices.SortFunc(values, query.Compare)
	return slices.CompactFunc(values, func(a, b query.Value) bool { return query.Compare(a, b) == 0 })
}

// distinctValues compiles a subject's distinct [run.plain] values, in order. All numbers are floats there.
func (r *run) distinctValues(expr query.Expr) func(*cursor) []query.Value {
	kind := expr.Kind()
	if kind == query.Integer {
		kind = query.Float
	}
	read, reads, number := r.plain(expr, query.Source{}, kind), r.readsOf(expr), r.newMemo()
	return func(c *cursor) []query.Value {
		m := &c.memos[number]
		if visit := c.visit(reads); m.visit != visit {
			m.visit, m.values = visit, append(m.values[:0], distinctValues(read.of(c, record{}))...)
		}
		return m.values
	}
}

func (r *run) comparison(pred query.Comparison) filter {
	if pred.Op == query.Less || pred.Op == query.AtMost {
		left, right := r.totaler(pred.Left, query.Source{}), r.totaler(pred.Right, query.Source{})
		return ofSubject(func(c *cursor) bool {
			a := left(c, record{})
			if a.n == 0 {
				return false
			}
			b := right(c, record{})
			return b.n > 0 && (a.least < b.greatest || pred.Op == query.AtMost && a.least == b.greatest)
		})
	}
	left, right := r.distinctValues(pred.Left), r.distinctValues(pred.Right)
	return ofSubject(func(c *cursor) bool {
		fewer, more := left(c), right(c)
		if len(fewer) > len(more) {
			fewer, more = more, fewer
		}
		c.spend(len(fewer))
		equal := slices.ContainsFunc(fewer, func(value query.Value) bool {
			_, found := slices.BinarySearchFunc(more, value, query.Compare)
			return found
		})
		return len(fewer) > 0 && equal == (pred.Op == query.Equal)
	})
}

// codesOf compiles the reading of a field's values for one subject, repeats included.
// The codes are valid until the next reading.
func (r *run) codesOf(expr query.Expr, v *view) func(*cursor) []uint32 {
	field, _ := query.FieldOf(expr)
	if field.Group == nil {
		t := r.table(field.Concept.Collection)
		return func(c *cursor) []uint32 {
			codes := c.codes[:0]
			low, high := t.rowsOf(c.subject)
			for row := low; row < high; row++ {
				codes = v.appendCodes(codes, uint32(row))
			}
			c.spend(high - low)
			c.codes = codes
			return codes
		}
	}
	g := r.group(field.Group)
	return func(c *cursor) []uint32 {
		all := g.of(c).all(c)
		codes := c.codes[:0]
		for _, own := range all {
			codes = v.appendCodes(codes, own.row())
		}
		c.codes = codes
		return codes
	}
}

// distinct sorts codes of a dictionary, and drops the repeats. Where the dictionary
// is small beside their number, marking them in a set is quicker than comparing them.
func (c *cursor) distinct(codes []uint32, of *dictionary) []uint32 {
	words := wordsFor(of.size())
	switch {
	case len(codes) < 2:
		return codes
	case words > 4*len(codes):
		slices.Sort(codes)
		return slices.Compact(codes)
	}
	c.marked = append(c.marked[:0], make(set, words)...)
	for _, code := range codes {
		c.marked.add(int(code))
	}
	return c.marked.appendRange(codes[:0], 0, of.size())
}
