package compat

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/tabledef"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

func init() {
	define(tools.Spec{
		Name: "chiron_run_table", Title: "Run a table", Draws: true, Rest: exportHasAll,
		Description: "Gives one page of a cohort's rows. A row is one distinct combination of the stacked columns, so include the subject's id " +
			"for a row each. The cohort's criteria also narrow the records shown, unless a column has its own where. " +
			"As in Chiron, latest may be a record with no value, and sum is rounded: cohort_rows has neither fault.",
	}, tools.SubjectLevel, runTable)
	define(tools.Spec{
		Name: exportTool, Title: "Export a table", Draws: true, Familiar: []string{"columns", "sort"},
		Description: "Gives all rows of a table, up to a cap. First get its record_count from chiron_run_table, and confirm it with the user.",
	}, tools.SubjectLevel, exportTable)
	define(tools.Spec{
		Name: "chiron_run_saved_report", Title: "Run a saved report", Draws: true, Rest: exportHasAll,
		Description: "Gives one page of a report from chiron_saved_reports, with this user's rights.",
	}, tools.SubjectLevel, runSavedReport)
}

const (
	defaultRecordsPerPage = 10
	exportHasAll          = "chiron_export_table cuts nothing."
)

type tableArgs struct {
	cohortArgs
	Columns []tabledef.ColumnArg `json:"columns" jsonschema_description:"[] gives the dataset's default columns."`
	Sort    []tabledef.SortArg   `json:"sort,omitempty"`
}

func (a tableArgs) read(r *tabledef.Reader) (*tabledef.Table, error) {
	return r.Columns(a.Columns, a.Sort)
}

type pageArgs struct {
	Page           int64 `json:"page,omitempty" jsonschema:"minimum=1,default=1"`
	RecordsPerPage int64 `json:"records_per_page,omitempty" jsonschema:"minimum=1,default=10"`
	formatArg
}

type pageReply struct {
	rowsReply
	RecordCount  int64     `json:"record_count"`
	SubjectCount int64     `json:"subject_count"`
	Paginator    paginator `json:"paginator"`
	Truncated    bool      `json:"truncated,omitempty"`
	Cut          string    `json:"cut,omitempty"`
}

type paginator struct {
	FirstIndex   int64  `json:"first_index"`
	LastIndex    int64  `json:"last_index"`
	CurrentPage  int64  `json:"current_page"`
	PreviousPage *int64 `json:"previous_page"`
	NextPage     *int64 `json:"next_page"`
	LastPage     int64  `json:"last_page"`
	TotalRecords int64  `json:"total_records"`
}

type runTableArgs struct {
	tableArgs
	pageArgs
}

type runTableReply struct {
	pageReply
	TableDef kit.Object `json:"table_def"`
}

func runTable(ctx context.Context, r *tools.Request, args runTableArgs) (reply runTableReply, err error) {
	t, err := openTable(ctx, r, args.tableArgs)
	if err != nil {
		return reply, err
	}
	reply.TableDef = kit.Object(t.table.Definition())
	reply.pageReply, err = t.page(ctx, args.pageArgs)
	return reply, err
}

func openTable(ctx context.Context, r *tools.Request, args tableArgs) (*tableCall, error) {
	s, err := r.Open(ctx, args.DatasetID)
	if err != nil {
		return nil, err
	}
	return readTableArgument(ctx, s, args.read)
}

func (t *tableCall) page(ctx context.Context, args pageArgs) (reply pageReply, err error) {
	number, size := cmp.Or(args.Page, 1), min(cmp.Or(args.RecordsPerPage, defaultRecordsPerPage), int64(t.Request.Config.MaxExportRows))
	if number > math.MaxInt64/size {
		return reply, call.Invalidf("page: no table has so many. The paginator of page 1 gives last_page.")
	}
	page, err := t.read(ctx, postgres.Paging{Offset: (number - 1) * size, Limit: size})
	if err != nil {
		return reply, err
	}
	reply = pageReply{RecordCount: page.Records, SubjectCount: page.Subjects, Paginator: paginate(number, size, page.Records)}
	reply.rowsReply, err = newRowsReply(t.table.Header(), t.fit(&reply, page.Rows, args.formatArg), t.warnings, args.formatArg)
	if err != nil {
		return reply, err
	}
	t.Request.Figure, err = t.pageFigure(reply, args)
	return reply, err
}

// fit keeps the rows of a page that fit in a reply. Chiron pages by number, so the
// count that it keeps divides the rows before: pages of that size then go on from here.
func (t *tableCall) fit(page *pageReply, rows []json.RawMessage, format formatArg) []json.RawMessage {
	skipped := page.Paginator.FirstIndex - 1
	rest := []any{page, kit.Object(t.table.Definition())}
	kept := int64(t.Request.ItemsThatFit(len(rows), func(kept int) any {
		shown, _ := newRowsReply(t.table.Header(), rows[:kept], t.warnings, format) // the caller meets any error
		return []any{rest, shown}
	}))
	if kept == int64(len(rows)) {
		return rows
	}
	for skipped%kept != 0 {
		kept--
	}
	// The next page of the size asked for would skip the rows that are cut.
	page.Truncated, page.Paginator.LastIndex, page.Paginator.NextPage = true, skipped+kept, nil
	page.Cut = t.Request.CutNotice(fmt.Sprintf("it has only the first %d of the page's %d rows", kept, len(rows)),
		fmt.Sprintf("Go on with page %d and records_per_page %d, or get all rows from chiron_export_table.", skipped/kept+2, kept))
	t.Request.Trace.Rows = int(kept)
	return rows[:kept]
}

func paginate(number, size, records int64) paginator {
	p := paginator{FirstIndex: (number-1)*size + 1, LastIndex: min(number*size, records), CurrentPage: number, TotalRecords: records}
	if records > 0 {
		p.LastPage = (records-1)/size + 1
	}
	if number > 1 {
		p.PreviousPage = new(number - 1)
	}
	if number < p.LastPage {
		p.NextPage = new(number + 1)
	}
	return p
}

type exportArgs struct {
	tableArgs
	Acknowledged int64 `json:"acknowledged_record_count" jsonschema:"minimum=1" jsonschema_description:"The record_count from chiron_run_table. A larger table is refused."`
	formatArg
}

type exportReply struct {
	rowsReply
	tools.Provenance
	RowCount  int  `json:"row_count"`
	Truncated bool `json:"truncated"`
	Cap       int  `json:"cap"`
}

// IsExport implements [tools.Export].
func (exportReply) IsExport() bool { return true }

// SplitRecords implements [tools.Records].
func (r exportReply) SplitRecords() (any, []json.RawMessage) {
	rows := r.Records
	r.Records = encodedRows{}
	return r, rows
}

func exportTable(ctx context.Context, r *tools.Request, args exportArgs) (reply exportReply, err error) {
	t, err := openTable(ctx, r, args.tableArgs)
	if err != nil {
		return reply, err
	}
	page, err := t.read(ctx, postgres.Paging{Limit: int64(r.Config.MaxExportRows), AtMost: args.Acknowledged})
	if err != nil {
		return reply, err
	}
	if page.Records > args.Acknowledged {
		return reply, call.Invalidf("The table has %d rows, but acknowledged_record_count is %d. It counts rows, not subjects. "+
			"Confirm that number with the user, or narrow the table.", page.Records, args.Acknowledged)
	}
	if err := reserveEncoding(ctx, page.Rows); err != nil {
		return reply, err
	}
	reply = exportReply{RowCount: len(page.Rows), Truncated: page.Records > int64(len(page.Rows)), Cap: r.Config.MaxExportRows}
	var shown []query.Expr
	for _, column := range t.table.Columns {
		shown = append(shown, column.Of, column.Event)
	}
	reply.Provenance = t.ProvenanceOf(shown)
	reply.rowsReply, err = newRowsReply(t.table.Header(), page.Rows, t.warnings, args.formatArg)
	if err != nil {
		return reply, err
	}
	r.Figure, err = t.exportFigure(reply, page.Records)
	return reply, err
}

type runReportArgs struct {
	datasetArg
	ReportID int64 `json:"report_id"`
	pageArgs
}

type runReportReply struct {
	ReportID int64  `json:"report_id"`
	Name     string `json:"name"`
	pageReply
}

func runSavedReport(ctx context.Context, r *tools.Request, args runReportArgs) (reply runReportReply, err error) {
	s, err := r.Open(ctx, args.DatasetID)
	if err != nil {
		return reply, err
	}
	report, definition, err := r.Metadata.Report(ctx, s.Grant.RowID, args.ReportID)
	if err != nil {
		return reply, err
	}
	if definition.Cohort != nil && json.Unmarshal(definition.Cohort, new([]kit.Object)) != nil {
		return reply, call.Invalidf("Malformed cohort_def in report %d. Save the report again in Chiron.", report.ID)
	}
	cohort, err := s.StoredCohort(definition.Cohort)
	if err != nil {
		return reply, err
	}
	t, err := readTable(ctx, s, cohort, func(reader *tabledef.Reader) (*tabledef.Table, error) { return reader.Stored(definition.Table) })
	if err != nil {
		return reply, err
	}
	reply = runReportReply{ReportID: report.ID, Name: report.Name}
	reply.pageReply, err = t.page(ctx, args.pageArgs)
	if err != nil {
		return reply, err
	}
	// The reply does not give the report's criteria, so neither does the figure.
	r.Figure.Description = "The saved report “" + report.Name + "”."
	return reply, nil
}
