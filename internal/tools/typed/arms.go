package typed

import (
	"context"
	"slices"
	"strings"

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
	by column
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
	return &arms{by: by, expr: labelled}, err
}

// tabulate reads a table of the question's members, and divides its rows into the
// arms. Their column comes after those that were asked for.
func (a *arms) tabulate(ctx context.Context, q *question, asked query.Tabulation) (*query.Table, error) {
	if a.expr != nil {
		asked.Values = append(slices.Clip(asked.Values), a.expr)
	}
	table, err := q.tabulate(ctx, asked)
	if err != nil {
		return nil, err
	}
	if a.expr == nil {
		a.Arms = study.OneArm(table.Rows)
		return table, nil
	}
	divided, ok := study.Divide(&table.Values[len(table.Values)-1], maxArms)
	if !ok {
		return nil, call.Limitedf("by makes more than %d arms. Use a coarser column, such as bins(column, 18, 65), or narrow the cohort.", maxArms)
	}
	a.Arms = divided
	q.warnOfSpellings(a.by, a.Values)
	if a.SeveralArms > 0 {
		q.warn("%d subjects have several values of %s, so they are in no arm. A group with a pick often leaves one.", a.SeveralArms, a.by.text)
	}
	return table, nil
}

func (a *arms) leftOut() leftOut { return leftOut{a.NoArm, a.SeveralArms} }

func (a *arms) label(i int) string {
	if a.expr == nil {
		return "all"
	}
	return query.Label(a.expr, a.Values[i])
}

func (a *arms) english() string {
	if a.expr == nil {
		return ""
	}
	return "Arms are by " + a.by.title + "; a subject with no value, or several, is left out."
}

// titled names the column of the arms, if there is one.
func (a *arms) titled() *titledColumn {
	if a.expr == nil {
		return nil
	}
	return &titledColumn{a.by.text, a.by.title}
}
