package access

import (
	"fmt"
	"math"
	"slices"

	"chiron-mcp/internal/query"
)

const agesNote = "Ages of 90 years and over read as 90, here and in any figure made from them."

// CapNotes tells of the ages and years that were capped in the call's answers so far.
func (v *View) CapNotes() []string {
	if v.data == nil {
		return nil
	}
	return v.data.capNotes
}

// noteCaps notes each cap in an expression that one of its values has reached. At the
// level agg the values must be released ones, so that the note tells nothing more.
func (v *View) noteCaps(expr query.Expr, values []query.Value) {
	bin, isBin := query.BinOf(expr)
	if isBin {
		expr = bin.Of
	}
	edge, isYear := oldest(expr), isCappedYear(expr)
	if isYear {
		edge = expr.(query.Call).Args[1].(query.Const).Value.Number()
	}
	reached := func(value query.Value) bool {
		if value.Kind != query.BinIndex {
			return math.Abs(value.Number()) == edge
		}
		low, high := bin.Bounds(value)
		if low == nil || high == nil { // an open bin is right whatever was capped
			return false
		}
		from, _ := low.Float64()
		to, _ := high.Float64()
		return from <= edge && edge < to
	}
	// A figure that is computed from capped values does not show whether one was reached.
	if edge == 0 || slices.ContainsFunc(values, reached) {
		v.noteAnyCap(expr)
	}
}

// noteAnyCap notes each cap in an expression, reached or not.
func (v *View) noteAnyCap(expr query.Expr) {
	applied, _ := expr.(query.Call)
	note := agesNote
	switch {
	case applied.Func == nil || v.data == nil:
		return
	case oldest(expr) > 0, applied.Func == query.Limited && !isCappedYear(expr):
	case isCappedYear(expr):
		note = fmt.Sprintf("Years before %[1]d read as %[1]d, so that no age over 89 shows.", applied.Args[1].(query.Const).Value.Int)
	default:
		for _, arg := range applied.Args {
			v.noteAnyCap(arg)
		}
		return
	}
	v.note(note)
}

func (v *View) note(note string) {
	if v.data != nil && !slices.Contains(v.data.capNotes, note) {
		v.data.capNotes = append(v.data.capNotes, note)
	}
}

func isCappedYear(expr query.Expr) bool {
	return query.IsCall(expr, query.Limited) && query.IsCall(query.Unwrap(expr), query.Year)
}

// noteTested notes a cap in what a condition computes with, if somebody may be past it.
// Whether the condition would have told such subjects apart cannot be seen from its bounds.
func (b *binder) noteTested(expr query.Expr) {
	applied, isCall := expr.(query.Call)
	if !isCall || b.err != nil {
		return
	}
	var capped []query.Expr
	switch {
	case applied.Func == query.Capped:
		span, _ := applied.Args[0].(query.Call)
		capped = span.Args
	case applied.Func == query.Limited && query.IsAge(expr):
		capped = applied.Args[:1]
	}
	if slices.ContainsFunc(movementOf(capped...).stored, b.mayBeOldest) {
		b.note(agesNote)
	}
	for _, arg := range applied.Args {
		b.noteTested(arg)
	}
}

// noteFrame notes the caps that a released frame shows.
func (v *View) noteFrame(bound *query.Breakdown, frame Frame) {
	for i, expr := range bound.By {
		if _, isCall := expr.(query.Call); !isCall {
			continue
		}
		labels := make([]query.Value, len(frame.Cells))
		for nth, cell := range frame.Cells {
			labels[nth] = cell.Labels[i]
		}
		v.noteCaps(expr, labels)
	}
	for _, cell := range frame.Cells {
		if cell.Summary != nil && bound.Summary.Range && !v.IsStrict() {
			v.noteCaps(bound.Summary.Of, []query.Value{cell.Summary.Low, cell.Summary.High})
		}
	}
}

// NoteTable notes the caps that the plan's table shows.
func (p Plan) NoteTable(table *query.Table) {
	if p.plan.Table == nil {
		return
	}
	for i, expr := range p.plan.Table.Values {
		p.view.noteCaps(expr, table.Values[i].Values)
	}
	for i, expr := range p.plan.Table.Numbers {
		edge := oldest(expr)
		if edge == 0 || slices.Contains(table.Numbers[i], edge) {
			p.view.noteAnyCap(expr)
		}
	}
}

// noteColumn notes the cap of a column of one of Chiron's tables, if some visible subject
// is past it. SQL writes such a table's rows whole, so its cells cannot be looked at.
func (b *binder) noteColumn(expr query.Expr) {
	field, isField := query.FieldOf(expr)
	_, isCall := expr.(query.Call)
	if isField && isCall && b.err == nil && b.groupsOldest() && (!query.IsAge(field) || b.mayBeOldest(field)) {
		b.noteAnyCap(expr)
	}
}
