package memory

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"chiron-mcp/internal/query"
)

// instants reads a column of dates, as days since 1970, or of ages in days. It gives NaN unless they are finite.
type instants struct {
	*codedColumn
	byCode []float64
	// chosen, unless nil, has the only positions that count.
	chosen set
}

// instants is nil unless the expression is a field's.
func (r *run) instants(date query.Expr) *instants {
	field, ok := query.FieldOf(date)
	if !ok {
		return nil
	}
	if field.Cap != 0 {
		date = query.Limited.Of(date, query.Const{Value: query.IntegerValue(-field.Cap)}, query.Const{Value: query.IntegerValue(field.Cap)})
	}
	v := r.view(date)
	return &instants{codedColumn: v.column, byCode: v.storedNumbers()}
}

func (in *instants) at(position uint32) float64 {
	if in.chosen != nil && !in.chosen.has(int(position)) {
		return math.NaN()
	}
	return in.byCode[in.code(position)]
}

// dayOf gives the day of a row's earliest instant. With no column it is NaN.
func (in *instants) dayOf(row uint32) float64 {
	if in == nil {
		return math.NaN()
	}
	if in.starts == nil {
		return math.Floor(in.byCode[in.code(row)])
	}
	earliest, _ := in.limits(row)
	return math.Floor(earliest)
}

// limits gives a row's earliest instant and its latest. A row's codes ascend.
func (in *instants) limits(row uint32) (earliest, latest float64) {
	earliest, latest = math.NaN(), math.NaN()
	for at, end := in.positions(row); at < end; at++ {
		if instant := in.at(at); !math.IsNaN(instant) {
			latest = instant
			if math.IsNaN(earliest) {
				earliest = instant
			}
		}
	}
	return earliest, latest
}

func isEdge(expr query.Expr) bool {
	_, ok := expr.(query.Edge)
	return ok
}

// window is a compiled [query.Window].
type window struct {
	*query.Window
	target *stage
	// Where these are nil, the window reads a record's start or its end.
	date, opens, closes             *instants
	opensAtEnd, closesAtEnd, onSpan bool
	from, to                        float64
}

func (r *run) window(records *query.Records) *window {
	asked, partners := records.Window, records.Window.Partners()
	if asked.Pair {
		r.passing[partners] = r.rowsPassing(asked.Target)
	}
	opens, _ := asked.Opens.(query.Edge)
	closes, _ := asked.Closes.(query.Edge)
	w := &window{
		Window: asked, target: r.group(partners),
		date: r.instants(asked.Date), opens: r.instants(asked.Opens), closes: r.instants(asked.Closes),
		opensAtEnd: opens.End, closesAtEnd: closes.End, onSpan: asked.OverSpan(), from: math.Inf(-1), to: math.Inf(1),
	}
	if asked.From != nil {
		w.from = float64(*asked.From)
	}
	if asked.To != nil {
		w.to = float64(*asked.To)
	}
	r.keepChosen(w.date, records, asked.Date)
	if asked.Pair {
		r.keepChosen(w.opens, partners, asked.Opens)
		r.keepChosen(w.closes, partners, asked.Closes)
		if w.opens != nil && w.closes != nil && w.opens.chosen != nil && w.closes.chosen != nil && w.opens.codedColumn != w.closes.codedColumn {
			r.decline() // which of two dates pass a test together is not known
		}
	}
	return w
}

// span is the time that one partner opens, both ends included.
type span struct {
	from, to float64
	partner  uint64
	// Once spans are [spans.sorted], these are about all up to this one: the latest that any
	// closes, whose that is, and the latest that one of another partner closes.
	latest, latestOther float64
	latestPartner       uint64
}

type spans []span

// spansOf lists the windows that some partners open. A missing date is NaN, and opens none.
func (w *window) spansOf(partners []record, all spans) spans {
	add := func(opens, closes float64, partner record) {
		if w.Pair {
			partner.id = uint64(partner.row()) // which is no record's id, so a record may be its own partner
		}
		if opens+w.from <= closes+w.to {
			all = append(all, span{from: opens + w.from, to: closes + w.to, partner: partner.id})
		}
	}
	for _, partner := range partners {
		if w.opens != nil && w.closes != nil && w.opens.codedColumn == w.closes.codedColumn {
			for at, end := w.opens.positions(partner.row()); at < end; at++ {
				instant := w.opens.at(at)
				add(instant, instant, partner)
			}
			continue
		}
		// Of several dates, the window from the earliest to the latest holds all the others.
		opens, closes := partner.start, partner.start
		switch {
		case w.opens != nil:
			opens, _ = w.opens.limits(partner.row())
		case w.opensAtEnd:
			opens = partner.end
		}
		switch {
		case w.closes != nil:
			_, closes = w.closes.limits(partner.row())
		case w.onSpan:
			closes = partner.lastDay()
		case w.closesAtEnd:
			closes = partner.end
		}
		add(opens, closes, partner)
	}
	return all
}

// sort readies the spans for [spans.search].
func (all spans) sort() {
	slices.SortFunc(all, func(a, b span) int { return cmp.Compare(a.from, b.from) })
	before := span{latest: math.Inf(-1), latestOther: math.Inf(-1)}
	for i := range all {
		s := &all[i]
		s.latest, s.latestOther, s.latestPartner = before.latest, before.latestOther, before.latestPartner
		switch {
		case s.partner == s.latestPartner:
			s.latest = max(s.latest, s.to)
		case s.to > s.latest:
			s.latest, s.latestOther, s.latestPartner = s.to, s.latest, s.partner
		default:
			s.latestOther = max(s.latestOther, s.to)
		}
		before = *s
	}
}

// meet reports whether a span that is not a record's own has some instant from first to last.
func (all spans) meet(id uint64, first, last float64, sorted bool) bool {
	if sorted {
		return all.search(id, first, last)
	}
	for i := range all {
		if s := &all[i]; s.from <= last && first <= s.to && s.partner != id {
			return true
		}
	}
	return false
}

func (all spans) search(id uint64, first, last float64) bool {
	opened := sort.Search(len(all), func(i int) bool { return !(all[i].from <= last) })
	if opened == 0 {
		return false
	}
	s := &all[opened-1]
	return first <= s.latestOther || first <= s.latest && s.latestPartner != id
}

// holds reports whether a record lies in one of the spans. No comparison with NaN holds, so one with no date does not.
func (w *window) holds(r record, all spans, sorted bool) bool {
	switch {
	case w.Overlaps:
		return all.meet(r.id, r.start, r.lastDay(), sorted)
	case w.date == nil:
		return all.meet(r.id, r.start, r.start, sorted)
	}
	for at, end := w.date.positions(r.row()); at < end; at++ {
		if instant := w.date.at(at); all.meet(r.id, instant, instant, sorted) {
			return true
		}
	}
	return false
}

// pairsBeforeSorting is how many pairs a window tries for each record before it is quicker to put them on a [timeline].
var pairsBeforeSorting = 32

// windowed keeps the records that lie in the window of some record of target.
func (r *run) windowed(w *window, from, target *stage) *stage {
	return r.newStage(from.reads|target.reads, func(c *cursor, k *kept) {
		partners := target.of(c)
		if !partners.holds {
			return
		}
		k.holds = true
		given := from.of(c)
		switch {
		case len(given.listed) == 0:
			return
		case partners.line != nil:
			given = w.relayed(c, k, partners, given)
		default:
			k.spans = w.spansOf(partners.all(c), k.spans[:0])
		}
		candidates := given.listed
		if k.comparedVisit != given.visit {
			k.compared, k.comparedVisit = 0, given.visit
		}
		k.compared += len(k.spans)
		if k.compared > pairsBeforeSorting {
			w.search(c, k, given)
			return
		}
		c.spend(len(candidates) * len(k.spans))
		w.compare(k, candidates)
	})
}

// compare tries each candidate against each of k's spans.
func (w *window) compare(k *kept, candidates []record) {
	switch {
	case len(k.spans) == 0:
	case len(k.spans) == 1 && !w.Overlaps && (w.date == nil || w.date.starts == nil): // the usual window under a focus
		s := &k.spans[0]
		for _, candidate := range candidates {
			instant := candidate.start
			if w.date != nil {
				instant = w.date.byCode[w.date.code(candidate.row())]
			}
			if s.from <= instant && instant <= s.to && candidate.id != s.partner {
				k.add(candidate)
			}
		}
	default:
		for _, candidate := range candidates {
			if w.holds(candidate, k.spans, false) {
				k.add(candidate)
			}
		}
	}
}

// paired is met by the members' records that are one side of a pair, whichever record is the other.
func (r *run) paired(pred query.Paired) filter {
	if r.per != nil {
		r.decline() // only Chiron's tables have pairs, and they have no units
	}
	members, w := r.chosen(), r.window(pred.Group)
	near, side := r.windowed(w, r.matched(pred.Group), w.target), pred.Group
	if pred.AsTarget {
		side = w.Target
	}
	rows, c := newSet(r.table(side.Collection).rows), r.newCursor(0)
	var dates []float64
	for member := range members.all {
		if !c.spend(1) {
			break
		}
		r.moveToMember(c, member)
		k := near.of(c)
		dates = dates[:0]
		for _, own := range k.all(c) {
			if !pred.AsTarget {
				rows.add(int(own.row()))
				continue
			}
			for at, end := w.date.positions(own.row()); at < end; at++ {
				dates = append(dates, w.date.at(at))
			}
		}
		slices.Sort(dates)
		for i := 0; i < len(k.spans) && len(dates) > 0; i++ {
			next, _ := slices.BinarySearch(dates, k.spans[i].from)
			if next < len(dates) && dates[next] <= k.spans[i].to {
				rows.add(int(k.spans[i].partner))
			}
		}
	}
	return func(_ *cursor, word int, among uint64) uint64 { return among & rows[word] }
}
