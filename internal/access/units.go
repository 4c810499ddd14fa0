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

// checkWeights refuses the level agg a mean that counts a value once for each of some other group's
// records. The caller could give one subject most of those, and so learn its value.
func (b *binder) checkWeights(plan query.Plan) {
	if b.err != nil || !b.IsMasked() || plan.Per == nil || plan.Per.IsPeriods() {
		return
	}
	for _, breakdown := range plan.Breakdowns {
		if breakdown.Summary == nil {
			continue
		}
		if source, _ := query.SourceOf(breakdown.Summary.Of); source.Group != plan.Per {
			b.check(call.Deniedf("At the level '%s', statistics over units are only of a concept of %s itself.", b.Level, plan.Per.Name))
		}
	}
}
