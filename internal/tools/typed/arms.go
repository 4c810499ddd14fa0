package typed

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/study"
)

const (
	maxArms    = 20
	unadjusted = "The comparison is unadjusted: the arms may differ in other ways, so a difference between them need not be an effect."
)

// arms is the argument `by` of a study, read. The zero arms puts everybody in one arm.
type arms struct {
	by      column
	heading titledColumn
	// expr labels a subject's arm.
	expr query.Expr
	// Arms is set by [arms.tabulate].
	*study.Arms
}

// leftOut counts the members that are in no arm.
type leftOut struct {
	NoArm       int64 `json:"no_arm"`
	SeveralArms int64 `json:"several_arms"`
}

// armLeftOut counts the members that have an arm's value, but are not in it.
type armLeftOut struct {
	SeveralArms int64 `json:"several_arms"`
}

func (q *question) readArms(ctx context.Context, text string) (*arms, error) {
	if strings.TrimSpace(text) == "" {
		return &arms{}, nil
	}
	by, err := q.readAs(text, q.groupedColumn)
	if err != nil {
		return nil, call.At("by", err)
	}
	q.warnOfAllRecords("by", by)
	q.warnOfMixedTests(dimensions{{column: by}})
	labelled, err := q.labelled(ctx, by)
	return &arms{by: by, heading: q.titled(by), expr: labelled}, err
}

// tabulate reads a table of the question's members, and divides its rows into the
// arms. Their column comes after those that were asked for. It answers any breakdowns in the same pass.
func (a *arms) tabulate(ctx context.Context, q *question, asked query.Tabulation, beside ...query.Breakdown) (*query.Table, []access.Frame, error) {
	if a.expr != nil {
		asked.Values = append(slices.Clip(asked.Values), a.expr)
	}
	table, frames, err := q.answer(ctx, q.members.With(beside...).WithTable(asked))
	if err != nil {
		return nil, nil, err
	}
	if a.expr == nil {
		a.Arms = study.OneArm(table.Rows)
		return table, frames, nil
	}
	divided, ok := study.Divide(&table.Values[len(table.Values)-1], maxArms)
	if !ok {
		return nil, nil, call.Limitedf("by makes more than %d arms. Use a coarser column, such as bins(column, 18, 65), or narrow the cohort.", maxArms)
	}
	a.Arms = divided
	q.warnOfSpellings(a.by, a.Values)
	if a.SeveralArms > 0 {
		q.warn("%s had several values of %s, and so no arm.\n"+
			`For one value each, read it from a group with "pick": "first".`, subjectCount(a.SeveralArms), a.heading.Title)
	}
	return table, frames, nil
}

// warnOfLeftOut finds figures that describe less than half of the cohort.
func (q *question) warnOfLeftOut(kept, cohort int) {
	if 2*kept < cohort {
		q.warn("The figures leave out %d of the cohort's %s, so they may not describe it.\n"+
			"left_out gives the reasons. Narrow the cohort to those who are meant, or use columns that the others have too.", cohort-kept, subjectCount(int64(cohort)))
	}
}

func subjectCount(n int64) string {
	if n == 1 {
		return "1 subject"
	}
	return fmt.Sprintf("%d subjects", n)
}

func (a *arms) leftOut() leftOut { return leftOut{a.NoArm, a.SeveralArms} }

func (a *arms) label(i int) string {
	if a.expr == nil {
		return "all"
	}
	return query.Label(a.expr, a.Values[i])
}

// titled names the column of the arms, if there is one.
func (a *arms) titled() *titledColumn {
	if a.expr == nil {
		return nil
	}
	return &a.heading
}
