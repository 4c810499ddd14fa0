package access

import (
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// At returns the cell that has these labels, or nil. The frame must not be collated.
func (f Frame) At(labels []query.Value) *Cell {
	at, found := slices.BinarySearchFunc(f.Cells, labels, func(cell Cell, labels []query.Value) int { return query.CompareLabels(cell.Labels, labels) })
	if !found {
		return nil
	}
	return &f.Cells[at]
}

// Share gives how many of a cell's subjects, or its units, meet a condition, and of how many. Yes and no
// are its parts, or nil where they were not released. The count is masked if either part is, since
// one is the whole less the other.
func (id *Identity) Share(whole Cell, yes, no *Cell, ofUnits bool) (count, of Count) {
	size := func(cell *Cell) Count {
		switch {
		case cell == nil:
			return Count{}
		case ofUnits:
			return cell.Units
		}
		return cell.Subjects
	}
	count, of, rest := size(yes), size(&whole), size(no)
	// Without noise, the parts fall short of the whole only if one was too small to be released.
	hidden := count.number+rest.number != of.number
	if id.IsStrict() {
		count.number, hidden = min(count.number, of.number), yes == nil || no == nil
	}
	if count.masked || rest.masked || of.masked || id.IsMasked() && hidden {
		return Count{masked: true}, of
	}
	return count, of
}

// checkStatistics keeps the level agg to the statistics of stored values. A mean of anything
// computed, or weighted by a number of units, could be made to be one subject's own.
func (b *binder) checkStatistics(plan query.Plan) {
	for _, breakdown := range plan.Breakdowns {
		if b.err != nil || !b.IsMasked() || breakdown.Summary == nil {
			continue
		}
		of := breakdown.Summary.Of
		for query.IsCall(of, query.InYears, query.Year) {
			of = query.Unwrap(of)
		}
		switch field, isStored := of.(query.Field); {
		case !isStored:
			b.check(call.Deniedf("At the level '%s', statistics are only of a stored concept, and %s is computed. Put it in by, inside bins(…).", b.Level, nameOf(of)))
		case plan.Per != nil && field.Group != plan.Per && !plan.Per.IsPeriods():
			b.check(call.Deniedf("At the level '%s', statistics over units are only of a concept of %s itself.", b.Level, plan.Per.Name))
		}
	}
}
