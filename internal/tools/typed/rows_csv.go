package typed

import (
	"context"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/tools"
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

// sheet reads the rows of a CSV.
func (l *listing) sheet(ctx context.Context, paging kit.Paging) (s sheet, err error) {
	s = sheet{header: l.reply.Columns, shown: l.exprs}
	s.rows, err = l.size(ctx, paging)
	if err != nil || s.rows == 0 {
		return s, err
	}
	table, err := l.read(ctx, paging.Offset, s.rows)
	if err != nil {
		return s, err
	}
	s.rows = table.Rows
	s.cells = func(row int) []any { return listedCells(l.exprs, table, row) }
	s.isDate = dateColumns(table.Values)
	return s, nil
}

func (l *listing) export(ctx context.Context, paging kit.Paging) error {
	s, err := l.sheet(ctx, paging)
	if err == nil {
		l.reply.csvReply, err = l.exportSheet(ctx, s, rowsLink)
	}
	return err
}

func rowsFile(ctx context.Context, r *tools.Request, args rowsArgs) (call.Text, error) {
	l, err := readListing(ctx, r, args)
	if err != nil {
		return call.Text{}, err
	}
	s, err := l.sheet(ctx, args.Paging)
	if err != nil {
		return call.Text{}, err
	}
	return s.file(ctx)
}
