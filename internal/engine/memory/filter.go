package memory

import "chiron-mcp/internal/query"

// A filter is a compiled predicate. Of the subjects or rows among the bits of one
// word of a [set], it returns those that meet it.
type filter func(c *cursor, word int, among uint64) uint64

func nothing(*cursor, int, uint64) uint64 { return 0 }

// meets tests one subject or row.
func (f filter) meets(c *cursor, member int) bool {
	word, bit := place(member)
	return f(c, word, bit) != 0
}

// connective compiles an And, an Or, an AtLeast or a Not, given how to compile its parts.
func connective(pred query.Pred, compile func(query.Pred) filter) filter {
	var parts []filter
	for _, part := range query.Parts(pred) {
		parts = append(parts, compile(part))
	}
	switch pred := pred.(type) {
	case query.Or:
		return anyOf(parts...)
	case query.Not:
		return not(parts[0])
	case query.AtLeast:
		return atLeast(pred.N, parts)
	}
	return allOf(parts...)
}

func allOf(parts ...filter) filter {
	if len(parts) == 1 {
		return parts[0]
	}
	return func(c *cursor, word int, among uint64) uint64 {
		for i := 0; i < len(parts) && among != 0; i++ {
			among = parts[i](c, word, among)
		}
		return among
	}
}

func anyOf(parts ...filter) filter {
	if len(parts) == 1 {
		return parts[0]
	}
	return func(c *cursor, word int, among uint64) (passed uint64) {
		for i := 0; i < len(parts) && passed != among; i++ {
			passed |= parts[i](c, word, among&^passed)
		}
		return passed
	}
}

func not(part filter) filter {
	return func(c *cursor, word int, among uint64) uint64 { return among &^ part(c, word, among) }
}

func atLeast(n int, parts []filter) filter {
	if n > len(parts) {
		return nothing
	}
	return func(c *cursor, word int, among uint64) uint64 {
		// reached[i] holds those that have met i parts or more.
		var room [8]uint64
		reached := append(room[:0], among)
		for range n {
			reached = append(reached, 0)
		}
		for _, part := range parts {
			passed := part(c, word, among)
			for i := n; i > 0; i-- {
				reached[i] |= reached[i-1] & passed
			}
		}
		return reached[len(reached)-1]
	}
}

// rowsMeeting applies a filter to a whole table.
func (r *run) rowsMeeting(t *table, f filter) set {
	r.take(t.rows / 8)
	rows := newSet(t.rows)
	r.scan(t.rows, rowWords, func(c *cursor, word int) { rows[word] = f(c, word, fullWord(word, t.rows)) })
	return rows
}

// rowsWhere gives the rows that meet all the predicates. With none it is nil, for all rows.
func (r *run) rowsWhere(t *table, preds ...query.Pred) set {
	all := query.Conjuncts(preds...)
	if all == nil {
		return nil
	}
	return r.rowsMeeting(t, r.where(query.And(all), choice{}))
}
