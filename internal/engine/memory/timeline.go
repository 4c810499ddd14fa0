package memory

import (
	"cmp"
	"math"
	"slices"
	"sort"
)

// timeline has one subject's candidates for a window, in the order of the window's date.
// So those in a span lie together, and are found in logarithmic time however many they are.
type timeline struct {
	// visit is that of the candidates.
	visit   int
	records []record
	// firsts has each record's first instant, and lasts the totals of their last ones.
	firsts []float64
	lasts  totalsTree
	// places has the place of each of the candidates, or -1 if it has no date.
	places []int32
	// lasting says that some record's last instant is not its first.
	lasting bool
}

// timelineBytes is about what a timeline takes for each record.
const timelineBytes = 64

// limits gives the first and the last instant at which a record may meet the window.
func (w *window) limits(r record) (first, last float64) {
	switch {
	case w.Overlaps:
		return r.start, r.lastDay()
	case w.date == nil:
		return r.start, r.start
	}
	return w.date.limits(r.row())
}

func (t *timeline) fill(c *cursor, w *window, candidates *kept) {
	type dated struct {
		first float64
		place int
	}
	all := candidates.all(c)
	c.run.take(max(len(all)-cap(t.places), 0) * timelineBytes)
	order := make([]dated, 0, len(all))
	t.visit, t.records, t.firsts, t.places, t.lasting = candidates.visit, t.records[:0], t.firsts[:0], t.places[:0], false
	for i, candidate := range all {
		t.places = append(t.places, -1)
		if first, last := w.limits(candidate); !math.IsNaN(first) {
			order, t.lasting = append(order, dated{first, i}), t.lasting || last > first
		}
	}
	slices.SortFunc(order, func(a, b dated) int { return cmp.Compare(a.first, b.first) })
	for i, next := range order {
		t.records, t.firsts, t.places[next.place] = append(t.records, all[next.place]), append(t.firsts, next.first), int32(i)
	}
	if t.lasting {
		t.lasts.fill(c, t.records, func(_ *cursor, r record) totals {
			_, last := w.limits(r)
			return totals{n: 1, least: last, greatest: last}
		})
	}
}

// search finds the stretches of the candidates' timeline that lie in k's spans.
func (w *window) search(c *cursor, k *kept, candidates *kept) {
	if k.ownLine == nil {
		k.ownLine = &timeline{}
	}
	t := k.ownLine
	if t.visit != candidates.visit {
		t.fill(c, w, candidates)
	}
	k.line = t
	k.spans.sort()
	c.spend(len(k.spans))

	done := 0
	for i := 0; i < len(k.spans); i++ {
		from := k.spans[i].from
		for i+1 < len(k.spans) && k.spans[i+1].from <= k.spans[i].latest {
			i++ // spans that overlap are searched as one
		}
		low, _ := slices.BinarySearch(t.firsts, from)
		high := sort.Search(len(t.firsts), func(j int) bool { return t.firsts[j] > k.spans[i].latest })
		if t.lasting {
			w.addLasting(c, k, t.lasts.root(), stretch{done, low}, from)
		}
		k.addStretch(low, high)
		done = high
	}

	// A record that is also a partner may lie in no span but its own.
	holes := c.places[:0]
	for _, s := range k.spans {
		i, found := slices.BinarySearchFunc(candidates.listed, record{id: s.partner}, byID)
		if found && t.places[i] >= 0 && !w.holds(candidates.listed[i], k.spans, true) {
			holes = append(holes, int(t.places[i]))
		}
	}
	slices.Sort(holes)
	c.places = holes
	k.cut(holes)
}

// addLasting adds those records under a node, and within a stretch, that began before a span and last into it.
func (w *window) addLasting(c *cursor, k *kept, at node, within stretch, from float64) {
	t := k.line
	low, high := max(at.low, within.low), min(at.high, within.high)
	switch {
	case low >= high || !c.spend(1) || t.lasts.of(at).greatest < from:
	case w.Overlaps && t.lasts.of(at).least >= from:
		k.addStretch(low, high)
	case at.isLeaf():
		for i := low; i < high; i++ {
			if w.holds(t.records[i], k.spans, true) {
				k.addStretch(i, i+1)
			}
		}
	default:
		left, right := at.halves()
		w.addLasting(c, k, left, within, from)
		w.addLasting(c, k, right, within, from)
	}
}

// cut takes some places, in order, out of the stretches.
func (k *kept) cut(holes []int) {
	if len(holes) == 0 {
		return
	}
	whole := len(k.stretches)
	for _, s := range k.stretches[:whole] {
		for ; len(holes) > 0 && holes[0] < s.high; holes = holes[1:] {
			k.addStretch(s.low, holes[0])
			s.low = max(s.low, holes[0]+1)
		}
		k.addStretch(s.low, s.high)
	}
	k.stretches = slices.Delete(k.stretches, 0, whole)
}
