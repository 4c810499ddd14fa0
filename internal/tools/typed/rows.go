package typed

import (
	"context"
	"fmt"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// A CSV is given in the reply only if it is this small. Any other is a link, so
// that it need not pass through a model.
const (
	inlineRows  = 200
	inlineBytes = 20_000
)

type rowsArgs struct {
	studyArgs
	Columns []string `json:"columns"`
	Format  string   `json:"format,omitempty" jsonschema:"enum=json,enum=csv" jsonschema_description:"csv gives every row, unless limit is given. A large file comes as a resource link."`
	kit.Paging
}

type rowsReply struct {
	Description string   `json:"description"`
	Columns     []string `json:"columns"`
	Titles      []string `json:"titles"`
	Rows        [][]any  `json:"rows"`
	*kit.Page
	CSV    string `json:"csv,omitempty"`
	CSVURI string `json:"csv_uri,omitempty"`
	// Classes are for read.csv's colClasses, which keep an id such as 007 text.
	Classes  []any    `json:"r_col_classes,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
}

// IsExport implements [tools.Export].
func (r rowsReply) IsExport() bool { return r.CSV != "" || r.CSVURI != "" }

// ResourceLink implements [call.Linked].
func (r rowsReply) ResourceLink() *mcp.ResourceLink {
	if r.CSVURI == "" {
		return nil
	}
	return &mcp.ResourceLink{URI: r.CSVURI, Name: "cohort.csv", MIMEType: csvType, Description: fmt.Sprintf("%d rows.", r.Count)}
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
	l := &listing{question: q, reply: rowsReply{Description: q.describe(), Rows: [][]any{}}}
	for _, c := range columns {
		expr, err := q.merged(ctx, inYears(c.expr))
		if err != nil {
			return nil, err
		}
		l.exprs = append(l.exprs, expr)
		l.reply.Columns = append(l.reply.Columns, c.text)
		l.reply.Titles = append(l.reply.Titles, c.title)
	}
	return l, nil
}

// count gives the number of rows, and reads none. It refuses a column as reading would.
func (l *listing) count(ctx context.Context) (int, error) {
	bound, err := l.Bind(l.members.WithTable(query.Tabulation{Values: l.exprs, Listed: true}))
	if err != nil {
		return 0, err
	}
	bound.NoteTable(nil)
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
	l.reply.Warnings = l.allWarnings()
	return l.reply, err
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
		l.reply.Rows = append(l.reply.Rows, l.cells(table, row))
	}
	l.reply.Page = tools.PageOf(table.Total, paging.Offset, limit)
	return nil
}

// cells gives a row as JSON.
func (l *listing) cells(table *query.Table, row int) []any {
	cells := make([]any, len(l.exprs))
	for i, expr := range l.exprs {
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
