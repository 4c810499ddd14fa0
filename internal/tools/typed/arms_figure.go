package typed

import (
	"fmt"
	"strings"

	"chiron-mcp/internal/figure"
)

// studyFigure starts the figure of a study. Its count is of those who were studied, with the others beside it.
func studyFigure(description string, warnings []string, studied int64, left followUpLeftOut) *figure.Figure {
	f := figure.New(description, warnings)
	f.Count = &figure.Tally{Value: &studied}
	var reasons []string
	members := studied
	for _, reason := range []struct {
		count int64
		words string
	}{
		{left.NoArm, "in no arm"}, {left.SeveralArms, "in several arms"}, {left.NoStart, "with no start date"},
		{left.NoEnd, "with no end date"}, {left.EndsBeforeStart, "ending before the start"},
	} {
		if reason.count > 0 {
			members += reason.count
			reasons = append(reasons, figure.Grouped(reason.count)+" "+reason.words)
		}
	}
	if reasons != nil {
		f.Beside = fmt.Sprintf("of the %s in the cohort. Left out: %s.", figure.Grouped(members), strings.Join(reasons, ", "))
	}
	return f
}

// titledBy adds to a title what the arms are by.
func (q *question) titledBy(title string, a *arms) string {
	if a.expr == nil {
		return title
	}
	return title + ", by " + q.titleOf(a.by)
}

// armName says what a true or false arm is true of, if that can be said briefly.
func (q *question) armName(a *arms, value string) string {
	const brief = 24
	if a.expr == nil {
		return "All"
	}
	title := q.titleOf(a.by)
	if (value == "true" || value == "false") && len(title) <= brief {
		return title + ": " + value
	}
	return value
}
