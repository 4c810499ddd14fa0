package chat

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/figure"
)

const (
	rowsTool   = "cohort_rows"
	pageTool   = "chiron_run_table"
	exportTool = "chiron_export_table"
)

// chironTables give their rows either as records or as CSV. The page draws records, and writes the CSV itself.
var chironTables = []string{pageTool, exportTool, "chiron_run_saved_report"}

// export is a call that gives a whole table, of which a card shows the start. It is made when the person downloads.
type export struct {
	// file is the name of the part that it stands behind.
	file      string
	tool      string
	arguments args.Object
}

func (f finished) isCSV() bool { return f.reply["csv"] != nil || f.reply["csv_uri"] != nil }

// drawable is the result to draw for a call. A CSV of subjects has no rows to draw, so its first page is asked for.
func (a *answer) drawable(ctx context.Context, call finished, text string) []byte {
	if call.tool == rowsTool && call.isCSV() {
		page := a.lookUp(ctx, rowsTool, without(call.arguments, "format"))
		if page != nil {
			return page
		}
	}
	return []byte(text)
}

// addExport makes a card's download the whole table, unless the call itself asked for a part.
func (a *answer) addExport(card *Card, call finished) {
	var whole export
	var rows int64
	switch isPart := len(pick(call.arguments, "limit", "offset", "page", "records_per_page")) > 0; {
	case call.isCSV():
		whole, rows = export{tool: call.tool, arguments: call.arguments}, integerOf(call.reply["count"])
	case call.tool == rowsTool && !isPart && call.reply["has_more"] == true:
		whole, rows = export{tool: rowsTool, arguments: with(call.arguments, "format", "csv")}, integerOf(call.reply["total"])
	case call.tool == pageTool && !isPart && a.hasTool(exportTool):
		rows = integerOf(call.reply["record_count"])
		if rows <= int64(len(listOf(call.reply["records"]))) {
			return
		}
		whole = export{tool: exportTool, arguments: with(call.arguments, "acknowledged_record_count", rows)}
	default:
		return
	}
	if call.tool != rowsTool && call.tool != pageTool || len(card.Tables) == 0 {
		whole.file = a.fileName("Rows")
		card.export, card.ExportFile = &whole, whole.file
		return
	}
	table := &card.Tables[len(card.Tables)-1]
	whole.file, card.export = table.File, &whole
	if int64(len(table.Rows)) < rows {
		table.Note = fmt.Sprintf("The first %d rows are shown. The download has all %d.", len(table.Rows), rows)
	}
}

// File is a CSV that is ready to be written.
type File struct {
	// Name has no extension.
	Name  string
	Write func(io.Writer) error
}

// Download gives the chart or table of a card that has this file name or, with none, its first.
// A whole export is read from the server now, with the person's present rights.
func (c *Conversation) Download(ctx context.Context, tools *Toolbox, cardID, name string) (File, error) {
	card := c.card(cardID)
	if card == nil {
		return File{}, ErrGone
	}
	parts := card.Parts()
	if name == "" && len(parts) > 0 {
		name = parts[0].File
	}
	if card.export != nil && name == card.export.file {
		return card.export.read(ctx, tools)
	}
	for _, part := range parts {
		if name == part.File {
			return fileOf(name, part.Export), nil
		}
	}
	return File{}, ErrGone
}

func fileOf(name string, rows *figure.Rows) File {
	return File{name, func(w io.Writer) error { return figure.WriteCSV(w, rows.Header, rows.Records) }}
}

func (e *export) read(ctx context.Context, tools *Toolbox) (File, error) {
	result := tools.Call(ctx, e.tool, e.arguments)
	if result.Failed {
		return File{}, result.err()
	}
	var reply struct {
		figure.Rows
		CSV       string
		Link      string `json:"csv_uri"`
		Truncated bool
	}
	decoder := json.NewDecoder(strings.NewReader(result.Text))
	decoder.UseNumber()
	if err := decoder.Decode(&reply); err != nil {
		return File{}, fmt.Errorf("The Chiron server's export cannot be read: %w", err)
	}
	switch {
	case reply.Truncated:
		return File{}, errors.New("The table has more rows than the server exports at once (CHIRON_MCP_MAX_EXPORT_ROWS). Narrow the cohort.")
	case reply.Link != "":
		linked := tools.Read(ctx, reply.Link)
		if linked.Failed {
			return File{}, linked.err()
		}
		reply.CSV = linked.Text
	case reply.CSV == "":
		return fileOf(e.file, &reply.Rows), nil
	}
	return File{e.file, func(w io.Writer) error {
		_, err := io.WriteString(w, reply.CSV)
		return err
	}}, nil
}
