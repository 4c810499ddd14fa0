package typed

import (
	"context"
	"slices"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/study"
	"chiron-mcp/internal/tools"
)

// maxCompared bounds the rows that one column gives Table 1.
const maxCompared = 500

type compareArgs struct {
	studyArgs
	By      string   `json:"by,omitempty" jsonschema_description:"One column, whose values are the arms."`
	Columns []string `json:"columns"`
}

type compareReply struct {
	Description string        `json:"description"`
	By          *titledColumn `json:"by,omitempty"`
	Arms        []armSize     `json:"arms"`
	LeftOut     leftOut       `json:"left_out"`
	Rows        []comparedRow `json:"rows"`
	Note        string        `json:"note"`
	Warnings    []string      `json:"warnings,omitempty"`
}

type armSize struct {
	Value        string `json:"value"`
	SubjectCount int64  `json:"subject_count"`
}

// comparedRow is a number, or one value of any other column.
type comparedRow struct {
	titledColumn
	Value *string        `json:"value,omitempty"`
	Cells []comparedCell `json:"cells"`
	SMD   *float64       `json:"smd,omitempty"`
}

// comparedCell has the first two fields for a value, and the rest for a number.
type comparedCell struct {
	SubjectCount *int64   `json:"subject_count,omitempty"`
	Percent      *float64 `json:"percent,omitempty"`

	Count  *int64   `json:"count,omitempty"`
	Mean   *float64 `json:"mean,omitempty"`
	SD     *float64 `json:"sd,omitempty"`
	Min    *float64 `json:"min,omitempty"`
	Q1     *float64 `json:"q1,omitempty"`
	Median *float64 `json:"median,omitempty"`
	Q3     *float64 `json:"q3,omitempty"`
	Max    *float64 `json:"max,omitempty"`

	// moments are unrounded, and nil where they do not exist.
	moments *study.Moments
}

func compare(ctx context.Context, r *tools.Request, args compareArgs) (reply compareReply, err error) {
	q, err := args.open(ctx, r)
	if err != nil {
		return reply, err
	}
	arms, err := q.readArms(ctx, args.By)
	if err != nil {
		return reply, err
	}
	columns, err := q.readColumns(args.Columns)
	if err != nil {
		return reply, err
	}
	breakdowns := []query.Breakdown{arms.sized()}
	for _, c := range columns {
		breakdown := arms.sized()
		if isNumber(c.expr) {
			q.computesWith(c)
			mean := query.Mean.Of(inYears(c.expr))
			breakdown.Subjects, breakdown.Summary = false, &query.Summarize{Of: mean, Count: true, Range: true, Mean: true, Spread: true}
		} else if labelled, err := q.labelled(ctx, c); err == nil {
			breakdown.By, breakdown.Labelled = append(breakdown.By, labelled), true
		} else {
			return reply, err
		}
		breakdowns = append(breakdowns, breakdown)
	}
	frames, err := q.ask(ctx, breakdowns...)
	if err == nil {
		err = arms.fill(q, frames[0])
	}
	if err != nil {
		return reply, err
	}

	reply = compareReply{By: arms.titled(), Arms: []armSize{}, LeftOut: arms.leftOut, Rows: []comparedRow{}, Note: unadjusted}
	for i, size := range arms.sizes {
		reply.Arms = append(reply.Arms, armSize{arms.label(i), size})
	}
	for i, c := range columns {
		rows := []comparedRow{numberRow(arms, frames[i+1])}
		if !isNumber(c.expr) {
			if rows, err = q.valueRows(arms, c, breakdowns[i+1].By[1], frames[i+1]); err != nil {
				return reply, err
			}
		}
		for _, row := range rows {
			row.titledColumn, row.SMD = titledColumn{c.text, c.title}, difference(row.Cells)
			reply.Rows = append(reply.Rows, row)
		}
	}
	reply.Description = q.describe(arms.english(), "A number is summarised by each subject's mean. Any other column counts the subjects that have each value.")
	reply.Warnings, r.Trace.Rows = q.allWarnings(), len(reply.Rows)
	return reply, nil
}

func numberRow(arms *arms, frame access.Frame) comparedRow {
	row := comparedRow{Cells: slices.Repeat([]comparedCell{{Count: new(int64(0))}}, len(arms.values))}
	for _, found := range frame.Cells {
		arm, s := arms.of(found), found.Summary
		if arm < 0 || s == nil || s.Mean == nil {
			continue
		}
		cell := &row.Cells[arm]
		cell.Count, cell.Mean, cell.Min, cell.Max = s.Values.Tally().SubjectCount, rounded(*s.Mean), rounded(s.Min.Number()), rounded(s.Max.Number())
		cell.Q1, cell.Median, cell.Q3 = rounded(s.Quartiles[0]), rounded(s.Quartiles[1]), rounded(s.Quartiles[2])
		if s.SD != nil {
			cell.SD, cell.moments = rounded(*s.SD), &study.Moments{Mean: *s.Mean, SD: *s.SD}
		}
	}
	return row
}

func (q *question) valueRows(arms *arms, c column, labelled query.Expr, frame access.Frame) ([]comparedRow, error) {
	var values []query.Value
	counts := map[string][]int64{}
	for _, found := range frame.Cells {
		if arm, label := arms.of(found), query.Label(labelled, found.Labels[1]); arm >= 0 {
			if counts[label] == nil {
				values, counts[label] = append(values, found.Labels[1]), make([]int64, len(arms.values))
			}
			counts[label][arm], _ = found.Subjects.Number()
		}
	}
	if frame.Truncated || len(values) > maxCompared {
		return nil, call.Limitedf("%s has more than %d values, and each would be a row. Name a group for each that matters, and give its name as a column.", c.text, maxCompared)
	}
	slices.SortFunc(values, query.Compare)
	q.warnOfSpellings(c, values)
	rows := make([]comparedRow, len(values))
	for i, value := range values {
		rows[i].Value = new(query.Label(labelled, value))
		for arm, count := range counts[*rows[i].Value] {
			share := float64(count) / float64(arms.sizes[arm])
			rows[i].Cells = append(rows[i].Cells, comparedCell{SubjectCount: &count, Percent: rounded(100 * share), moments: new(study.Share(share))})
		}
	}
	return rows, nil
}

// difference is the standardized difference of exactly two arms.
func difference(cells []comparedCell) *float64 {
	if len(cells) == 2 && cells[0].moments != nil && cells[1].moments != nil {
		if smd, ok := study.StandardizedDifference(*cells[0].moments, *cells[1].moments); ok {
			return rounded(smd)
		}
	}
	return nil
}
