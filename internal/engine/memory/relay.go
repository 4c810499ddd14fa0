package memory

import "slices"

// A relay serves a window whose partners are themselves long stretches of a timeline, as with
// "within a month of any later result". It finds once the candidates that lie in the window of
// some record of the whole timeline. Of those, the ones between a stretch's first window and its
// last are sure to lie in one of that stretch's own. So a stretch needs only three spans, however long it is.
type relay struct {
	// These are the visits of the timeline and of the candidates from which the relay was made.
	lineVisit, candidatesVisit int
	// reached lists the candidates that some record of the timeline reaches.
	reached kept
	// spans has the span of each record of the timeline. It is empty unless they open and close in its order.
	spans spans
}

func (y *relay) fill(c *cursor, w *window, line *timeline, candidates *kept) {
	c.run.take(max(len(line.records)-cap(y.spans), 0) * 2 * timelineBytes)
	y.lineVisit, y.candidatesVisit = line.visit, candidates.visit
	y.spans = y.spans[:0]
	// With several dates, a candidate might meet one span by one and another by another.
	inOrder := w.date == nil || w.date.starts == nil
	for i := range line.records {
		y.spans = w.spansOf(line.records[i:i+1], y.spans)
		inOrder = inOrder && len(y.spans) == i+1 && (i == 0 || y.spans[i-1].from <= y.spans[i].from && y.spans[i-1].to <= y.spans[i].to)
	}
	sorted := slices.Clone(y.spans)
	sorted.sort()
	if !inOrder {
		y.spans = y.spans[:0]
	}
	c.spend(len(sorted))
	c.moves++
	y.reached.visit, y.reached.listed = c.moves, y.reached.listed[:0]
	for _, candidate := range candidates.all(c) {
		if w.holds(candidate, sorted, true) {
			y.reached.listed = append(y.reached.listed, candidate)
		}
	}
}

// relayed lists, in k, spans that stand for those of the partners. It returns the candidates for which they do.
func (w *window) relayed(c *cursor, k, partners, candidates *kept) *kept {
	if k.relay == nil {
		k.relay = &relay{}
	}
	y := k.relay
	if y.lineVisit != partners.line.visit || y.candidatesVisit != candidates.visit {
		y.fill(c, w, partners.line, candidates)
	}
	if len(y.spans) == 0 {
		k.spans = w.spansOf(partners.all(c), k.spans[:0])
		return &y.reached
	}
	k.spans = k.spans[:0]
	for _, s := range partners.stretches {
		// The outermost spans keep their partners, since a record does not lie in its own.
		k.spans = append(k.spans, y.spans[s.low], y.spans[s.high-1])
		if s.high-s.low > 2 {
			k.spans = append(k.spans, span{from: y.spans[s.low+1].from, to: y.spans[s.high-2].to})
		}
	}
	return &y.reached
}
