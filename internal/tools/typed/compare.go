package typed

import (
	"context"
	"slices"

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
	Criteria    []string      `json:"criteria"`
	By          *titledColumn `json:"by,omitempty"`
	Arms        []comparedArm `json:"arms"`
	LeftOut     leftOut       `json:"left_out"`
	Rows        []comparedRow `json:"rows"`
	Note        string        `json:"note"`
	Loaded      string        `json:"loaded,omitempty"`
	Warnings    []string      `json:"warnings,omitempty"`
}

type armSize struct {
	Value        string `json:"value"`
	SubjectCount int64  `json:"subject_count"`
}

type comparedArm struct {
	armSize
	LeftOut armLeftOut `json:"left_out"`
}

// comparedRow is a number, or one value of any other column, or the lack of one.
type comparedRow struct {
	titledColumn
	Value   *string        `json:"value,omitempty"`
	Missing bool           `json:"missing,omitempty"`
	Cells   []comparedCell `json:"cells"`
	SMD     *float64       `json:"smd,omitempty"`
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
	var asked query.Tabulation
	var compared dimensions
	places := make([]int, len(columns)) // among the table's numbers, or among its values
	for i, c := range columns {
		if isNumber(c.expr) {
			q.computesWith(c)
			places[i] = len(asked.Numbers)
			asked.Numbers = append(asked.Numbers, query.Mean.Of(inYears(c.expr)))
			continue
		}
		labelled, err := q.labelled(ctx, c)
		if err != nil {
			return reply, err
		}
		places[i] = len(asked.Values)
		asked.Values, compared = append(asked.Values, labelled), append(compared, dimension{c, labelled})
	}
	if err := q.checkRequired(ctx, compared); err != nil {
		return reply, err
	}
	table, _, err := arms.tabulate(ctx, q, asked)
	if err != nil {
		return reply, err
	}

	reply = compareReply{By: arms.titled(), Arms: []comparedArm{}, LeftOut: arms.leftOut(), Rows: []comparedRow{}, Note: unadjusted}
	for i, size := range arms.Sizes {
		reply.Arms = append(reply.Arms, comparedArm{armSize{arms.label(i), size}, armLeftOut{arms.Shared[i]}})
	}
	q.warnOfLeftOut(table.Rows-int(arms.NoArm+arms.SeveralArms), table.Rows)
	for i, c := range columns {
		var rows []comparedRow
		if isNumber(c.expr) {
			rows, err = q.numberRows(arms, c, table.Numbers[places[i]])
		} else {
			rows, err = q.valueRows(arms, c, asked.Values[places[i]], &table.Values[places[i]])
		}
		if err != nil {
			return reply, err
		}
		reply.Rows = append(reply.Rows, rows...)
	}
	reply.Description, reply.Criteria, err = q.describeComparison(arms, columns).finish()
	if err != nil {
		return reply, err
	}
	reply.Loaded = q.Loaded()
	reply.Warnings = q.allWarnings()
	r.Trace.Rows = len(reply.Rows)
	r.Figure = q.compareFigure(reply, arms, columns)
	return reply, nil
}

// numberRows gives the one row of a number.
func (q *question) numberRows(arms *arms, c column, numbers []float64) ([]comparedRow, error) {
	row := comparedRow{titledColumn: q.titled(c), Cells: []comparedCell{}}
	var moments []study.Moments
	for _, s := range arms.Summarize(numbers) {
		if s.Overflowed() {
			return nil, call.Invalidf("A number of %s is too large to compute with. Leave that column out, or filter out the extreme values.", c.text)
		}
		moments = append(moments, s.Moments)
		row.Cells = append(row.Cells, comparedCell{
			Count: &s.Count, Mean: rounded(s.Mean), SD: rounded(s.SD),
			Min: rounded(s.Min), Q1: rounded(s.Q1), Median: rounded(s.Median), Q3: rounded(s.Q3), Max: rounded(s.Max),
		})
	}
	row.SMD = difference(moments)
	return []comparedRow{row}, nil
}

// valueRows gives a row for each value of a column that is not a number.
func (q *question) valueRows(arms *arms, c column, labelled query.Expr, values *query.Column) ([]comparedRow, error) {
	frequencies, ok := arms.Frequencies(values, maxCompared)
	if !ok {
		return nil, call.Limitedf("%s has more than %d values, and each would be a row. Name a group for each that matters, and give its name as a column.", c.text, maxCompared)
	}
	var rows []comparedRow
	var labels []query.Value
	for _, frequency := range frequencies {
		row := q.countedRow(arms, c, frequency.Rows)
		row.Value = new(query.Label(labelled, frequency.Value))
		rows = append(rows, row)
		labels = append(labels, frequency.Value)
	}
	q.warnOfSpellings(c, labels)

	// Where a column runs over records, no value means no record, which is not an unknown.
	columnType, err := query.TypeOf(labelled)
	missing := arms.Missing(values)
	if columnType.Over == (query.Source{}) && slices.ContainsFunc(missing, func(count int64) bool { return count > 0 }) {
		row := q.countedRow(arms, c, missing)
		row.Missing = true
		rows = append(rows, row)
	}
	return rows, err
}

// countedRow gives so many subjects of each arm as a share of it.
func (q *question) countedRow(arms *arms, c column, counts []int64) comparedRow {
	row := comparedRow{titledColumn: q.titled(c)}
	var moments []study.Moments
	for arm, count := range counts {
		share := float64(count) / float64(arms.Sizes[arm])
		moments = append(moments, study.Share(share))
		row.Cells = append(row.Cells, comparedCell{SubjectCount: &count, Percent: rounded(100 * share)})
	}
	row.SMD = difference(moments)
	return row
}

// difference is the standardized difference of exactly two arms.
func difference(arms []study.Moments) *float64 {
	if len(arms) != 2 {
		return nil
	}
	return rounded(study.StandardizedDifference(arms[0], arms[1]))
}
