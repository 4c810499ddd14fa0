package typed

import (
	"context"
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// followUpCSV is the columns that follow each subject's arm, days and status.
type followUpCSV struct {
	columns []column
	names   []string
	exprs   []query.Expr
}

func (q *question) readFollowUpCSV(ctx context.Context, args followUpArgs) (*followUpCSV, error) {
	switch {
	case args.Format != "csv" && len(args.Columns) > 0:
		return nil, call.Invalidf(`columns are only for the table of subjects, and adjust no figure. Add "format": "csv" to fit a model in R, or leave them out.`)
	case args.Format != "csv":
		return nil, nil
	case len(args.Columns) == 0:
		return &followUpCSV{}, nil
	}
	columns, err := q.readColumns(args.Columns)
	if err != nil {
		return nil, err
	}
	csv := &followUpCSV{columns: columns}
	for _, c := range columns {
		csv.names = append(csv.names, c.text)
	}
	csv.exprs, err = q.listed(ctx, columns)
	return csv, err
}

// sheet has a row for each subject who was followed.
func (f *following) sheet() (sheet, error) {
	outcomes, most := f.followed.Outcomes, f.Request.Config.MaxExportRows
	if len(outcomes) > most {
		return sheet{}, call.Limitedf("The CSV would have %d rows; the limit is %d (CHIRON_MCP_MAX_EXPORT_ROWS). Narrow the cohort.", len(outcomes), most)
	}
	shown := []query.Expr{f.arms.expr}
	for _, date := range slices.Concat([]column{f.start, f.event}, f.competing, f.ends) {
		shown = append(shown, date.expr)
	}
	s := sheet{header: append([]string{"arm", "days", "status"}, f.csv.names...), shown: append(shown, f.csv.exprs...), rows: len(outcomes)}
	s.isDate = append([]bool{false, false, false}, dateColumns(f.table.Values)...)
	s.cells = func(row int) []any {
		outcome := outcomes[row]
		return append([]any{f.arms.label(int(outcome.Arm)), outcome.Days, int(outcome.Status)}, listedCells(f.csv.exprs, f.table, outcome.Row)...)
	}
	return s, nil
}

func (f *following) export(ctx context.Context) (csvReply, error) {
	s, err := f.sheet()
	if err != nil {
		return csvReply{}, err
	}
	return f.exportSheet(ctx, s, followUpLink)
}

func followUpFile(ctx context.Context, r *tools.Request, args followUpArgs) (call.Text, error) {
	args.Format = "csv"
	f, err := readFollowing(ctx, r, args)
	if err != nil {
		return call.Text{}, err
	}
	if err := f.follow(ctx); err != nil {
		return call.Text{}, err
	}
	s, err := f.sheet()
	if err != nil {
		return call.Text{}, err
	}
	r.Trace.Rows = s.rows
	return s.file(ctx)
}
