package typed

import (
	"context"
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

type rowsArgs struct {
	studyArgs
	Columns []string `json:"columns"`
	Format  string   `json:"format,omitempty" jsonschema:"enum=json,enum=csv" jsonschema_description:"csv gives every row, unless limit is given. A large file comes as a resource link."`
	kit.Paging
}

type rowsReply struct {
	Description string   `json:"description"`
	Criteria    []string `json:"criteria"`
	Columns     []string `json:"columns"`
	Titles      []string `json:"titles"`
	Rows        [][]any  `json:"rows"`
	*kit.Page
	csvReply
	Warnings []string `json:"warnings,omitempty"`
}

// listing is a call of cohort_rows, read.
type listing struct {
	*question
	reply rowsReply
	// exprs has an entry for each column.
	exprs []query.Expr
}

func readListing(ctx context.Context, r *tools.Request, args rowsArgs) (*listing, error) {
	q, err := args.openWithUnits(ctx, r)
	if err != nil {
		return nil, err
	}
	columns, err := q.readColumns(args.Columns)
	if err != nil {
		return nil, err
	}
	l := &listing{question: q, reply: rowsReply{Rows: [][]any{}}}
	for _, c := range columns {
		l.reply.Columns = append(l.reply.Columns, c.text)
		l.reply.Titles = append(l.reply.Titles, q.titleOf(c))
	}
	described := q.describe()
	described.addListed(columns)
	l.reply.Description, l.reply.Criteria, err = described.finish()
	if err != nil {
		return nil, err
	}
	l.exprs, err = q.listed(ctx, columns)
	return l, err
}

// listed gives columns as a row shows them: an age in years, and text in its merged spelling.
func (q *question) listed(ctx context.Context, columns []column) (exprs []query.Expr, err error) {
	for _, c := range columns {
		expr, err := q.merged(ctx, inYears(c.expr))
		if err != nil {
			return nil, err
		}
		exprs = append(exprs, expr)
	}
	return exprs, nil
}

// count gives the number of rows, and reads none. It refuses a column as reading would.
func (l *listing) count(ctx context.Context) (int, error) {
	if _, err := l.Bind(l.members.WithTable(query.Tabulation{Values: l.exprs, Listed: true})); err != nil {
		return 0, err
	}
	frames, err := l.ask(ctx, l.breakdown(nil))
	if err != nil {
		return 0, err
	}
	rows := frames[0].Cells[0].Subjects
	if l.cohort.Per != nil {
		rows = frames[0].Cells[0].Units
	}
	number, _ := rows.Number()
	return int(number), nil
}

// read gives at most limit rows. That must not be 0.
func (l *listing) read(ctx context.Context, offset, limit int) (*query.Table, error) {
	table, err := l.tabulate(ctx, query.Tabulation{Values: l.exprs, Listed: true, Offset: offset, Limit: limit})
	if err != nil {
		return nil, err
	}
	l.Request.Trace.Rows = table.Rows
	return table, nil
}

func listRows(ctx context.Context, r *tools.Request, args rowsArgs) (rowsReply, error) {
	l, err := readListing(ctx, r, args)
	if err != nil {
		return rowsReply{}, err
	}
	if args.Format == "csv" {
		err = l.export(ctx, args.Paging)
	} else {
		err = l.page(ctx, args.Paging)
	}
	if err != nil {
		return rowsReply{}, err
	}
	l.reply.Loaded = l.Loaded()
	l.reply.Warnings = l.allWarnings()
	r.Figure = l.figure(args.Paging)
	return l.reply, nil
}

func (l *listing) page(ctx context.Context, paging kit.Paging) error {
	if err := tools.CheckPaging(paging); err != nil {
		return err
	}
	limit := min(tools.PageSize(paging), l.Request.Config.MaxExportRows)
	table, err := l.read(ctx, paging.Offset, limit)
	if err != nil {
		return err
	}
	for row := range table.Rows {
		l.reply.Rows = append(l.reply.Rows, listedCells(l.exprs, table, row))
	}
	l.reply.Page = tools.PageOf(table.Total, paging.Offset, limit)
	return nil
}

// listedCells gives, as JSON, a row of a table whose first columns are those of the expressions.
func listedCells(exprs []query.Expr, table *query.Table, row int) []any {
	cells := make([]any, len(exprs))
	for i, expr := range exprs {
		cells[i] = listedCell(expr, &table.Values[i], row)
	}
	return cells
}

// listedCell is null, one value, or a list of several. NaN and the infinities are no
// value here, nor are the texts that bins make of them.
func listedCell(expr query.Expr, column *query.Column, row int) any {
	binned := expr.Kind() == query.BinIndex
	var items []any
	for _, code := range column.Row(row) {
		switch value := column.Values[code]; {
		case !value.IsFinite():
		case !binned:
			items = append(items, value.JSON())
		case !slices.Contains([]string{"NaN", "Infinity", "-Infinity"}, value.Text):
			items = append(items, query.Label(expr, value))
		}
	}
	switch len(items) {
	case 0:
		return nil
	case 1:
		return items[0]
	}
	return items
}
