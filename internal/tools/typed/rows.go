package typed

import (
	"context"
	"fmt"
	"slices"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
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
	return &mcp.ResourceLink{URI: r.CSVURI, Name: "cohort.csv", MIMEType: csvType, Description: fmt.Sprintf("%d rows, one for each subject.", r.Count)}
}

// listing is a call of cohort_rows, read.
type listing struct {
	*question
	reply rowsReply
	lists []query.Expr
}

func readListing(ctx context.Context, r *tools.Request, args rowsArgs) (*listing, error) {
	q, err := args.open(ctx, r)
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
		l.lists, l.reply.Columns, l.reply.Titles = append(l.lists, expr), append(l.reply.Columns, c.text), append(l.reply.Titles, c.title)
	}
	return l, nil
}

// read gives a page of rows, and the number of all. With a limit of 0 it gives only that number.
func (l *listing) read(ctx context.Context, offset, limit int) (rows []access.Cell, total int, err error) {
	breakdowns := []query.Breakdown{{Subjects: true}}
	if limit > 0 {
		breakdowns = append(breakdowns, query.Breakdown{Lists: l.lists, Offset: offset, Limit: limit})
	} else if _, err := l.Bind(l.members.With(query.Breakdown{Lists: l.lists})); err != nil {
		return nil, 0, err
	}
	frames, err := l.ask(ctx, breakdowns...)
	if err != nil {
		return nil, 0, err
	}
	members, _ := frames[0].Cells[0].Subjects.Number()
	if limit > 0 {
		rows = frames[1].Cells
	}
	l.Request.Trace.Rows = len(rows)
	return rows, int(members), nil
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
	_, asked := tools.Page([]struct{}{}, paging)
	limit := min(asked.Limit, l.Request.Config.MaxExportRows)
	rows, total, err := l.read(ctx, paging.Offset, limit)
	for _, row := range rows {
		l.reply.Rows = append(l.reply.Rows, l.cells(row))
	}
	l.reply.Page = pageOf(total, paging.Offset, limit)
	return err
}

func pageOf(total, offset, limit int) *kit.Page {
	_, page := tools.Page(make([]struct{}, total), kit.Paging{Offset: offset, Limit: &limit})
	return page
}

// cells gives each column's value as JSON: null, one value, or a list of several.
func (l *listing) cells(row access.Cell) []any {
	cells := make([]any, len(row.Lists))
	for i, values := range row.Lists {
		_, binned := query.BinOf(l.lists[i])
		var items []any
		for _, value := range values {
			switch notNumber := binned && slices.Contains([]string{"NaN", "Infinity", "-Infinity"}, value.Text); {
			case !value.IsFinite() || notNumber: // outside by, these are no value
			case binned:
				items = append(items, query.Label(l.lists[i], value))
			default:
				items = append(items, value.JSON())
			}
		}
		if len(items) == 1 {
			cells[i] = items[0]
		} else if items != nil {
			cells[i] = items
		}
	}
	return cells
}
