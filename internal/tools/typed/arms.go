package typed

import (
	"context"
	"slices"
	"strings"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

const (
	maxArms    = 20
	unadjusted = "The comparison is unadjusted: the arms may differ in other ways, so a difference between them need not be an effect."
)

// arms divides a cohort by the one value that each subject has of a column.
type arms struct {
	by column
	// expr labels a subject's arm.
	expr query.Expr
	// values and sizes have an entry for each arm, in natural order.
	values []query.Value
	sizes  []int64
	leftOut
}

// leftOut counts the members that are in no arm.
type leftOut struct {
	NoArm       int64 `json:"no_arm"`
	SeveralArms int64 `json:"several_arms"`
}

// readArms reads `by`. Without it, everybody is in one arm.
func (q *question) readArms(ctx context.Context, by string) (a *arms, err error) {
	if a = (&arms{expr: query.Holds{Pred: query.And{}}}); strings.TrimSpace(by) == "" {
		return a, nil
	}
	if a.by, err = q.readAs(by, q.groupedColumn); err != nil {
		return nil, call.At("by", err)
	}
	q.warnOfAllRecords("by", a.by)
	q.warnOfMixedTests(dimensions{{column: a.by}})
	labelled, err := q.labelled(ctx, a.by)
	a.expr = query.Sole.Of(labelled)
	return a, err
}

// sized asks for the number of members under each label.
func (a *arms) sized() query.Breakdown {
	return query.Breakdown{By: []query.Expr{a.expr}, Subjects: true, Limit: query.MaxCells}
}

// fill reads the answer to [arms.sized].
func (a *arms) fill(q *question, frame access.Frame) error {
	for _, cell := range frame.Cells {
		switch size, _ := cell.Subjects.Number(); cell.Labels[0].Kind {
		case query.None:
			a.NoArm = size
		case query.Several:
			a.SeveralArms = size
		default:
			a.values, a.sizes = append(a.values, cell.Labels[0]), append(a.sizes, size)
		}
	}
	if len(a.values) > maxArms {
		return call.Limitedf("by makes more than %d arms. Use a coarser column, such as bins(column, 18, 65), or narrow the cohort.", maxArms)
	}
	if q.warnOfSpellings(a.by, a.values); a.SeveralArms > 0 {
		q.warn("%d subjects have several values of %s, so they are in no arm. A group with a pick often leaves one.", a.SeveralArms, a.by.text)
	}
	return nil
}

// of returns the index of the arm that a cell is in, or -1.
func (a *arms) of(cell access.Cell) int {
	return slices.IndexFunc(a.values, func(value query.Value) bool { return query.Compare(value, cell.Labels[0]) == 0 })
}

func (a *arms) label(i int) string {
	if a.by.expr == nil {
		return "all"
	}
	return query.Label(a.expr, a.values[i])
}

func (a *arms) english() string {
	if a.by.expr == nil {
		return ""
	}
	return "Arms are by " + a.by.title + "; a subject with no value, or several, is left out."
}

// titled names the column of the arms, if there is one.
func (a *arms) titled() *titledColumn {
	if a.by.expr == nil {
		return nil
	}
	return &titledColumn{a.by.text, a.by.title}
}
