package memory

import (
	"math"
	"slices"

	"chiron-mcp/internal/query"
)

// window is a compiled [query.Window].
type window struct {
	target              *group
	date, opens, closes instants
	from, to            float64
	// excludesSelf says that the partners are of the group's own collection, and a record is not its own.
	excludesSelf bool
}

// span is the time that one partner opens, both ends included.
type span struct {
	from, to float64
	partner  uint32
}

func (r *run) window(records *query.Records) *window {
	asked, partners := records.Window, records.Window.Partners()
	if r.choosesFor(records.Where, query.ConceptOf(asked.Date)) || r.choosesFor(partners.Where, query.ConceptOf(asked.Opens)) || r.choosesFor(partners.Where, query.ConceptOf(asked.Closes)) {
		r.decline() // the date that passed a test would have to be the one in the window
	}
	r.passing[partners] = r.rowsPassing(asked.Target)
	w := &window{
		target: r.group(partners), date: r.instants(asked.Date), opens: r.instants(asked.Opens), closes: r.instants(asked.Closes),
		from: math.Inf(-1), to: math.Inf(1), excludesSelf: !asked.Pair && partners.Collection == records.Collection,
	}
	if asked.From != nil {
		w.from = float64(*asked.From)
	}
	if asked.To != nil {
		w.to = float64(*asked.To)
	}
	return w
}

// narrow drops the rows that lie in no partner's span. No comparison with NaN holds,
// so a missing date opens nothing and lies in nothing.
func (w *window) narrow(c *cursor, k *kept) {
	k.spans = k.spans[:0]
	for _, partner := range w.target.keep(c).rows {
		for at, end := w.opens.positions(partner); at < end; at++ {
			opens := w.opens.byCode[w.opens.code(at)]
			if w.closes.codedColumn == w.opens.codedColumn {
				k.spans = append(k.spans, span{opens + w.from, opens + w.to, partner})
				continue
			}
			for at, end := w.closes.positions(partner); at < end; at++ {
				k.spans = append(k.spans, span{opens + w.from, w.closes.byCode[w.closes.code(at)] + w.to, partner})
			}
		}
	}
	k.passed = slices.DeleteFunc(k.passed, func(row uint32) bool { return !w.holds(row, k.spans) })
}

func (w *window) holds(row uint32, spans []span) bool {
	for at, end := w.date.positions(row); at < end; at++ {
		date := w.date.byCode[w.date.code(at)]
		for _, s := range spans {
			if s.from <= date && date <= s.to && (s.partner != row || !w.excludesSelf) {
				return true
			}
		}
	}
	return false
}

// paired is met by the members' records that are one side of a pair, whichever record is the other.
func (r *run) paired(pred query.Paired) filter {
	members, g := r.chosen(), r.group(pred.Group)
	rows, c := newSet(g.table.rows), r.newCursor(0)
	if pred.AsTarget {
		rows = newSet(g.window.target.table.rows)
	}
	for member := range members.all {
		if r.ctx.Err() != nil {
			break
		}
		c.moveTo(member, r.dayOf(member))
		k := g.pass(c)
		for _, row := range k.passed {
			if !pred.AsTarget {
				rows.add(int(row))
				continue
			}
			for i, s := range k.spans {
				if g.window.holds(row, k.spans[i:i+1]) {
					rows.add(int(s.partner))
				}
			}
		}
	}
	return func(_ *cursor, word int, among uint64) uint64 { return among & rows[word] }
}
