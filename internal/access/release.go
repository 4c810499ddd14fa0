package access

import (
	"cmp"
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// Frame is a [query.Frame] as an identity may know it. Its cells are in the order of their labels.
type Frame struct {
	Cells []Cell
	// Truncated says that the breakdown's Limit left cells out.
	Truncated bool
	// TooFew says that the subjects are too few to be described. There are then
	// no cells, but for those whose label the caller gave.
	TooFew bool
}

// Cell is a [query.Cell] as an identity may know it.
type Cell struct {
	Labels            []query.Value
	Subjects, Records Count
	Summary           *Summary
	Lists             [][]query.Value
}

// Summary is a [query.Summary] as an identity may know it. A figure that is
// withheld is absent, as is one that does not exist.
type Summary struct {
	Values, NotFinite Count
	// Masked says that too few subjects have a value for any figure to be given.
	Masked        bool
	Min, Max      query.Value
	Sum, Mean, SD *float64
	Quartiles     []float64
}

// asked is a breakdown as it was asked for, and the places in the plan of those that size it.
type asked struct {
	query.Breakdown
	sizes []int
}

// describes reports whether a breakdown tells more of its subjects than their number.
func describes(breakdown *query.Breakdown) bool { return len(breakdown.Exprs()) > 0 }

// prepareMasking has the plan measure all that [Plan.Release] must know.
func (p *Plan) prepareMasking() {
	members := -1
	size := func(joins []query.Join) int {
		p.plan.Breakdowns = append(p.plan.Breakdowns, query.Breakdown{Joins: joins, Subjects: true})
		return len(p.plan.Breakdowns) - 1
	}
	for i, breakdown := range p.plan.Breakdowns {
		own := asked{Breakdown: breakdown}
		if p.view.IsMasked() && describes(&breakdown) {
			if members < 0 {
				members = size(nil)
			}
			own.sizes = []int{members}
			if breakdown.Given == nil && slices.ContainsFunc(breakdown.Joins, func(join query.Join) bool { return join.Keep != nil }) {
				own.sizes = append(own.sizes, size(breakdown.Joins))
			}
			if breakdown.Subjects || breakdown.Summary != nil || !alwaysListed(breakdown.By) {
				// Which cells a limit keeps must not depend on a masked count, so Release does the cutting.
				breakdown.Subjects, breakdown.Limit, breakdown.KeepFirst = true, query.MaxCells, false
			}
		}
		p.plan.Breakdowns[i], p.asked = breakdown, append(p.asked, own)
	}
}

// Release is the only way out. Given an evaluator's answer to the plan, it returns
// what the identity may know of each breakdown that was asked for.
func (p Plan) Release(frames []query.Frame) []Frame {
	released := make([]Frame, len(p.asked))
	for i, asked := range p.asked {
		tooFew := slices.ContainsFunc(asked.sizes, func(at int) bool { return p.view.count(frames[at].Cells[0].Subjects).masked })
		released[i] = p.release(&asked.Breakdown, frames[i], tooFew)
	}
	return released
}

func (p Plan) release(breakdown *query.Breakdown, frame query.Frame, tooFew bool) Frame {
	released := Frame{Cells: make([]Cell, 0, len(frame.Cells)), Truncated: frame.Truncated, TooFew: tooFew}
	for _, found := range frame.Cells {
		cell := Cell{Labels: found.Labels, Subjects: p.view.count(found.Subjects), Lists: found.Lists}
		given := len(cell.Labels) > 0 && slices.Contains(breakdown.Given, cell.Labels[0].String())
		if !given && (tooFew || cell.Subjects.masked && !listsMasked(breakdown.By, cell.Labels)) {
			continue
		}
		cell.Records = p.view.countOf(found.Records, cell.Subjects)
		if found.Summary != nil {
			cell.Summary = p.summary(breakdown.Summary, *found.Summary, cell.Subjects)
		}
		released.Cells = append(released.Cells, cell)
	}
	if !breakdown.Collated && breakdown.By != nil {
		slices.SortFunc(released.Cells, func(a, b Cell) int { return query.CompareLabels(a.Labels, b.Labels) })
	}
	released.cut(breakdown)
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

// Commonest orders cells by their records or, if those are not counted, their subjects.
func Commonest(a, b Cell) int {
	return cmp.Compare(cmp.Or(b.Records.Rank(), b.Subjects.Rank()), cmp.Or(a.Records.Rank(), a.Subjects.Rank()))
}

func (p Plan) summary(asked *query.Summarize, found query.Summary, subjects Count) *Summary {
	summary := &Summary{Values: p.view.countOf(found.Values, subjects), NotFinite: p.view.count(found.NotFinite)}
	if summary.Masked = subjects.masked || summary.Values.masked; summary.Masked {
		return summary
	}
	summary.Mean = found.Mean
	if p.view.Level >= Deidentified {
		summary.Sum, summary.SD, summary.Quartiles = found.Sum, found.SD, found.Quartiles
	}
	// Each quartile, the least and the greatest among them, is some subject's own value or lies between two.
	if p.view.Level >= Deidentified || !asked.Spread {
		summary.Min, summary.Max = found.Min, found.Max
	}
	return summary
}

// TooFew refuses to describe a cohort whose size is masked: its labels would
// spell out a few people's values.
func (id *Identity) TooFew() error {
	return call.Deniedf("The cohort is too small to break down at the level '%s': it needs more than %d subjects. Widen it.", id.Level, id.policy.MaskLimit)
}
