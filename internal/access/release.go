package access

import (
	"cmp"
	"slices"
	"sync"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// Frame is a [query.Frame] as an identity may know it. Its cells are in the order of their labels.
type Frame struct {
	Cells []Cell
	// Truncated says that the breakdown's Limit left cells out.
	Truncated bool
	// Omitted says that masked cells may have been left out, so that the rest are not the whole.
	Omitted bool
	// TooFew says that the subjects are too few to be described. There are then
	// no cells, but for those whose label the caller gave.
	TooFew bool
}

// Cell is a [query.Cell] as an identity may know it.
type Cell struct {
	Labels            []query.Value
	Subjects, Records Count
	// Units is masked by the subjects behind it.
	Units   Count
	Summary *ReleasedSummary
}

// asked is a breakdown as the caller wrote it, with the places in the plan of those that size it.
type asked struct {
	query.Breakdown
	sizes []size
}

// size is a count of the subjects that a breakdown describes.
type size struct {
	place int
	joins []query.Join
}

// prepareMasking has the plan measure all that [Plan.Release] must know.
func (p *Plan) prepareMasking(breakdowns []query.Breakdown) {
	add := func(bound, written []query.Join) size {
		p.plan.Breakdowns = append(p.plan.Breakdowns, query.Breakdown{Joins: bound, Subjects: true})
		return size{len(p.plan.Breakdowns) - 1, written}
	}
	members := sync.OnceValue(func() size { return add(nil, nil) })
	for i, written := range breakdowns {
		own, bound := asked{Breakdown: written}, p.plan.Breakdowns[i]
		if p.view.IsMasked() && len(bound.Exprs()) > 0 {
			own.sizes = []size{members()}
			if bound.Given == nil && slices.ContainsFunc(bound.Joins, func(join query.Join) bool { return join.Keep != nil }) {
				own.sizes = append(own.sizes, add(bound.Joins, written.Joins))
			}
			if bound.Subjects || bound.Summary != nil || p.view.needsCounts(bound.By) {
				// Which cells a limit keeps must not depend on a masked count, so Release does the cutting.
				bound.Subjects, bound.Limit, bound.KeepFirst = true, query.MaxCells, false
			}
		}
		p.plan.Breakdowns[i], p.asked = bound, append(p.asked, own)
	}
}

// Release is the only way out. Given an evaluator's answer to the plan, it returns
// what the identity may know of each breakdown that was asked for.
func (p Plan) Release(frames []query.Frame) []Frame {
	released, seen := make([]Frame, len(p.asked)), questions{}
	if p.view != nil && p.view.questions != nil {
		seen = p.view.questions
	}
	for i, asked := range p.asked {
		tooFew := slices.ContainsFunc(asked.sizes, func(s size) bool {
			return p.counts(&query.Breakdown{Joins: s.joins}, frames[s.place].Cells, seen)[0].masked
		})
		released[i] = p.release(&asked.Breakdown, &p.plan.Breakdowns[i], frames[i], tooFew, seen)
		p.view.noteFrame(&p.plan.Breakdowns[i], released[i])
	}
	return released
}

// counts releases the subjects of each of a breakdown's cells.
func (p Plan) counts(written *query.Breakdown, cells []query.Cell, seen questions) []Count {
	if p.view.IsStrict() {
		return p.noisyCounts(written, cells, seen)
	}
	counts := make([]Count, len(cells))
	for i, cell := range cells {
		counts[i] = p.view.count(cell.Subjects)
	}
	return counts
}

func (p Plan) release(written, bound *query.Breakdown, frame query.Frame, tooFew bool, seen questions) Frame {
	strict := p.view.IsStrict()
	released := Frame{Cells: make([]Cell, 0, len(frame.Cells)), Truncated: frame.Truncated, Omitted: strict && bound.By != nil, TooFew: tooFew}
	counts, listed := p.counts(written, frame.Cells, seen), listing(bound.By, frame.Cells)
	for nth, found := range frame.Cells {
		cell := Cell{Labels: found.Labels, Subjects: counts[nth]}
		labelled := len(cell.Labels) > 0
		given := labelled && !strict && slices.Contains(bound.Given, cell.Labels[0].String())
		if !given && (tooFew || labelled && cell.Subjects.masked && (strict || !listed(cell.Labels))) {
			// Cells come commonest first, so under strict counts all that a limit cut were masked too.
			released.Omitted, released.Truncated = true, released.Truncated && !strict
			continue
		}
		if written.Records != nil {
			cell.Records = p.view.countOf(found.Records, cell.Subjects)
		}
		if written.Units {
			cell.Units = p.view.countOf(found.Units, cell.Subjects)
		}
		if found.Summary != nil {
			cell.Summary = p.view.summary(bound.Summary, *found.Summary, cell.Subjects)
		}
		released.Cells = append(released.Cells, cell)
	}
	if !bound.Collated && bound.By != nil {
		slices.SortFunc(released.Cells, func(a, b Cell) int { return query.CompareLabels(a.Labels, b.Labels) })
	}
	released.cut(written)
	return released
}

// cut applies a breakdown's limit by the released counts, and keeps the order.
func (f *Frame) cut(breakdown *query.Breakdown) {
	if breakdown.Limit == 0 || len(f.Cells) <= breakdown.Limit {
		return
	}
	places := make([]int, len(f.Cells))
	for i := range places {
		places[i] = i
	}
	if !breakdown.KeepFirst {
		slices.SortStableFunc(places, func(a, b int) int { return Commonest(f.Cells[a], f.Cells[b]) })
	}
	kept := make([]Cell, breakdown.Limit)
	for i, place := range slices.Sorted(slices.Values(places[:breakdown.Limit])) {
		kept[i] = f.Cells[place]
	}
	f.Cells, f.Truncated = kept, true
}

// Commonest orders cells by their records or, if those are not given, their subjects.
func Commonest(a, b Cell) int {
	rank := func(c Cell) int64 {
		if records, ok := c.Records.Number(); ok && records > 0 || c.Records.below > 0 {
			return c.Records.Rank()
		}
		return c.Subjects.Rank()
	}
	return cmp.Compare(rank(b), rank(a))
}

// TooFew refuses to describe a cohort whose size is masked: its labels would
// spell out a few people's values.
func (id *Identity) TooFew() error {
	return call.Deniedf("The cohort is too small to break down at the level '%s': it needs more than %d subjects. Widen it.", id.Level, id.small().below)
}
