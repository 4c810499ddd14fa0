package compat

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/figure"
)

const exportTool = "chiron_export_table"

// pageFigure draws a page of a table. Its download is that page or, if the call
// chose none, an export of the whole table.
func (t *tableCall) pageFigure(reply pageReply, asked pageArgs) (*figure.Figure, error) {
	extent := figure.Extent{First: int(reply.Paginator.FirstIndex), Held: len(reply.rows), Total: int(reply.RecordCount)}
	// A saved report has no cohort_def to export.
	exports := asked.Page == 0 && asked.RecordsPerPage == 0 && extent.Held < extent.Total &&
		t.Request.Arguments.Get("cohort_def") != nil && t.Request.Offers(exportTool)
	var whole *figure.Export
	if exports {
		whole, extent.Held = t.export(reply.RecordCount), min(extent.Total, t.Request.Config.MaxExportRows)
	}
	f, err := t.rowsFigure(reply.rowsReply, extent, whole)
	if err != nil {
		return nil, err
	}
	f.Count = &figure.Tally{Value: &reply.SubjectCount}
	return f, nil
}

// exportFigure draws the start of an export. Its download is made again, so that the result holds the rows only once.
func (t *tableCall) exportFigure(reply exportReply, total int64) (*figure.Figure, error) {
	return t.rowsFigure(reply.rowsReply, figure.Extent{First: 1, Held: reply.RowCount, Total: int(total)}, t.export(max(total, 1)))
}

// export is the call that gives this table as CSV.
func (t *tableCall) export(rows int64) *figure.Export {
	arguments := map[string]string{"dataset_id": t.Dataset.ID, "format": "csv", "acknowledged_record_count": fmt.Sprint(rows)}
	for _, key := range []string{"cohort_def", "columns", "sort"} {
		if value := t.Request.Arguments.Get(key); value != nil {
			arguments[key] = string(args.Encode(value))
		}
	}
	return &figure.Export{Tool: exportTool, Arguments: arguments}
}

func (t *tableCall) rowsFigure(reply rowsReply, extent figure.Extent, whole *figure.Export) (*figure.Figure, error) {
	shown := reply.rows[:min(len(reply.rows), figure.MaxRows)]
	records := make([][]any, len(shown))
	for i, row := range shown {
		decoder := json.NewDecoder(bytes.NewReader(row))
		decoder.UseNumber()
		if err := decoder.Decode(&records[i]); err != nil {
			return nil, err
		}
	}
	extent.Noun, extent.Shown = "Rows", len(shown)
	part := figure.Part{Kind: figure.Rows, Title: "Rows", Note: extent.String(), Table: figure.RowsOf(t.headings(), records), Export: whole}
	if whole == nil {
		text, err := csvText(reply.Header, reply.rows, figure.Escapes{})
		if err != nil {
			return nil, err
		}
		part.CSV = text
	}
	f := figure.New(t.cohort.English(), reply.Warnings)
	f.Add(part)
	return f, nil
}

// headings adds to Chiron's header the values that a column is limited to.
func (t *tableCall) headings() []string {
	header := t.table.Header()
	for i, column := range t.table.Columns {
		if column.Where == nil {
			continue
		}
		var values []string
		for _, item := range column.Where.Items {
			entry := item.Entries[0]
			if len(item.Entries) == 1 && !entry.Exclude {
				values = append(append(values, entry.Prefilter), entry.Values...)
			}
		}
		values = slices.DeleteFunc(values, func(value string) bool { return strings.Contains(header[i], value) })
		if len(values) > 0 {
			header[i] += ": " + strings.Join(slices.Compact(values), ", ")
		}
	}
	return header
}
