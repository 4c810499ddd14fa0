package typed

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"net/url"
	"strconv"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/figure"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

const (
	csvType = "text/csv"
	// rowsPath follows a dataset's id in the URI of a CSV. The query holds the whole
	// call, so the server keeps no state, and the reader's own rights apply.
	rowsPath = "/rows?q="
	scheme   = "chiron://"
)

// exported returns how many rows a CSV of so many members holds. It is never cut short in silence.
func (l *listing) exported(total int, paging kit.Paging) (int, error) {
	rows, most := max(total-paging.Offset, 0), l.Request.Config.MaxExportRows
	if paging.Limit != nil && *paging.Limit > 0 {
		rows = min(rows, *paging.Limit)
	}
	if rows > most {
		return 0, call.Limitedf("The CSV would have %d rows; the limit is %d (CHIRON_MCP_MAX_EXPORT_ROWS). Narrow the cohort, or export it in parts with limit and offset.", rows, most)
	}
	return rows, nil
}

// size checks a CSV against the export limit before any row is read.
func (l *listing) size(ctx context.Context, paging kit.Paging) (rows int, err error) {
	if paging.Offset < 0 || paging.Limit != nil && *paging.Limit < 0 {
		return 0, call.Invalidf("limit and offset cannot be negative.")
	}
	total, err := l.count(ctx)
	if err != nil {
		return 0, err
	}
	rows, err = l.exported(total, paging)
	l.reply.Page = tools.PageOf(total, paging.Offset, max(rows, 1))
	return rows, err
}

// export gives a small CSV in the reply, and a link to any other.
func (l *listing) export(ctx context.Context, paging kit.Paging) error {
	rows, err := l.size(ctx, paging)
	if err != nil {
		return err
	}
	for _, expr := range l.exprs {
		l.reply.Classes = append(l.reply.Classes, l.class(expr))
	}
	if rows <= inlineRows {
		text, err := l.csv(ctx, paging.Offset, rows)
		if err != nil {
			return err
		}
		if len(text) <= inlineBytes {
			l.reply.CSV = string(text)
			return nil
		}
	}
	arguments := base64.RawURLEncoding.EncodeToString(args.Encode(l.Request.Arguments))
	l.reply.CSVURI = scheme + url.PathEscape(l.Dataset.ID) + rowsPath + arguments
	l.Request.Trace.Rows = 0 // none has left the server yet
	return nil
}

// class is a column's type in R. A number that may be a list or a category is nil, which R reads as NA and then guesses.
func (l *listing) class(expr query.Expr) any {
	field, isField := query.FieldOf(expr)
	single := !isField || field.Concept.Collection.IsRoot() && !field.Concept.Multi && !query.HasCategories(field)
	switch concept := query.ConceptOf(expr); {
	case expr.Kind() == query.Text || expr.Kind() == query.BinIndex:
		return "character"
	case !single:
		return nil
	case expr.Kind() == query.Boolean:
		return "logical"
	case expr.Kind() == query.Date && !l.YearOnly(concept):
		return "Date"
	}
	return "numeric"
}

// csv writes what R's read.csv types rightly: NA for no value, and TRUE and FALSE.
func (l *listing) csv(ctx context.Context, offset, limit int) ([]byte, error) {
	line := figure.AppendCSVRow(nil, l.reply.Columns)
	if limit == 0 {
		return line, nil
	}
	table, err := l.read(ctx, offset, limit)
	if err != nil {
		return nil, err
	}
	// The text is counted twice, because its lines are joined at the end.
	room, size := call.NewRoom(ctx), 0
	lines := append(make([][]byte, 0, table.Rows+1), bytes.Clone(line))
	for row := range table.Rows {
		cells := l.cells(table, row)
		for i, cell := range cells {
			switch cell := cell.(type) {
			case nil:
				cells[i] = "NA"
			case bool:
				cells[i] = strings.ToUpper(strconv.FormatBool(cell))
			case []any:
				l.warn(`%s has several values for some subjects, joined by "; ", so R reads it as text. min, max or mean gives one number.`, l.reply.Columns[i])
			}
		}
		line = figure.AppendCSVRow(line[:0], cells)
		size += len(line)
		if err := cmp.Or(ctx.Err(), room.Fit(2*int64(size))); err != nil {
			return nil, err
		}
		lines = append(lines, bytes.Clone(line))
	}
	return bytes.Join(lines, nil), nil
}

// RowsTool returns the name of the tool whose link a URI is, or "". A server that
// does not offer that tool must not serve the URI either.
func RowsTool(uri string) string {
	if strings.HasPrefix(uri, scheme) && strings.Contains(uri, rowsPath) {
		return rowsTool
	}
	return ""
}

// ReadRows reads the link that cohort_rows gave, as that tool would answer the user now.
func ReadRows(ctx context.Context, r *tools.Request, uri string) (call.Reply, error) {
	location, encoded, _ := strings.Cut(uri, rowsPath)
	arguments, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil || int64(len(arguments)) > r.Config.Limits.ArgumentBytes {
		return call.Reply{}, errDamagedLink
	}
	return tools.Define(tools.Spec{Name: rowsTool}, tools.SubjectLevel, func(ctx context.Context, r *tools.Request, given rowsArgs) (file call.Text, err error) {
		if location != scheme+url.PathEscape(given.DatasetID) {
			return file, errDamagedLink
		}
		l, err := readListing(ctx, r, given)
		if err != nil {
			return file, err
		}
		rows, err := l.size(ctx, given.Paging)
		if err != nil {
			return file, err
		}
		text, err := l.csv(ctx, given.Offset, rows)
		return call.Text{MIMEType: csvType, Text: text}, err
	}).Run(ctx, r, args.Parse(arguments))
}

var errDamagedLink = call.Invalidf("This link is damaged. Call %s again with the format csv, and read its link exactly as given.", rowsTool)
