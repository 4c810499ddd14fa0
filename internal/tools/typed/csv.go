package typed

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/figure"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

const csvType = "text/csv"

// A CSV is given in the reply only if it is this small. Any other is a link, so
// that it need not pass through a model.
const (
	inlineRows  = 200
	inlineBytes = 20_000
)

// csvReply is embedded in a reply that may hold a CSV.
type csvReply struct {
	CSV    string `json:"csv,omitempty"`
	CSVURI string `json:"csv_uri,omitempty"`
	// CSVNote goes with a link, which many clients cannot follow.
	CSVNote string `json:"csv_note,omitempty"`
	// Classes are for read.csv's colClasses, which keep an id such as 007 text.
	Classes []any `json:"r_col_classes,omitempty"`
	tools.Provenance

	rows int
}

// IsExport implements [tools.Export].
func (r csvReply) IsExport() bool { return r.CSV != "" || r.CSVURI != "" }

// ResourceLink implements [call.Linked].
func (r csvReply) ResourceLink() *mcp.ResourceLink {
	if r.CSVURI == "" {
		return nil
	}
	return &mcp.ResourceLink{URI: r.CSVURI, Name: "cohort.csv", MIMEType: csvType, Description: fmt.Sprintf("%d rows.", r.rows)}
}

// sheet is what a CSV holds.
type sheet struct {
	header []string
	// shown are the expressions that the cells are made from.
	shown []query.Expr
	rows  int
	// cells gives a row as JSON, in which a date is a text. So isDate has an entry for each column, unless there are no rows.
	cells  func(row int) []any
	isDate []bool
}

// dateColumns finds the columns that hold whole dates, and not only their years.
func dateColumns(columns []query.Column) (isDate []bool) {
	for _, column := range columns {
		isDate = append(isDate, slices.ContainsFunc(column.Values, func(value query.Value) bool { return value.Kind == query.Date }))
	}
	return isDate
}

// exportSheet gives a small CSV in the reply, and a link to any other. It looks
// at every row either way, since a file has no place for warnings.
func (q *question) exportSheet(ctx context.Context, s sheet, link CSVLink) (csvReply, error) {
	reply := csvReply{Classes: q.inspect(s), Provenance: q.ProvenanceOf(s.shown), rows: s.rows}
	if s.rows <= inlineRows {
		file, err := s.file(ctx)
		if err != nil || len(file.Text) <= inlineBytes {
			reply.CSV = string(file.Text)
			q.Request.Trace.Rows = s.rows
			return reply, err
		}
	}
	reply.CSVURI = link.uri(q.Dataset.ID, q.Request.Arguments)
	reply.CSVNote = "A client that shows this result as a card offers the download there. If it does not, and cannot read csv_uri, " +
		"page through " + rowsTool + " with limit and offset, and no format."
	q.Request.Trace.Rows = 0 // none has left the server yet
	return reply, nil
}

// inspect gives each column's class in R, which is nil if it has no value. It warns of what R will not read as it is stored.
func (q *question) inspect(s sheet) (classes []any) {
	classes = make([]any, len(s.header))
	escapes, hasLists := figure.Escapes{}, make([]bool, len(s.header))
	for row := range s.rows {
		cells := s.cells(row)
		escapes.Note(cells)
		for i, cell := range cells {
			if _, isList := cell.([]any); isList {
				hasLists[i] = true
			}
			if cell != nil && classes[i] != "character" {
				classes[i] = classOf(cell, s.isDate[i])
			}
		}
	}
	for i, name := range s.header {
		if hasLists[i] {
			q.warn(`%s has several values for some subjects, joined by "; ", so R reads it as text.`+"\nmin, max or mean gives one number.", name)
		}
	}
	for _, warning := range escapes.Warnings(s.header) {
		q.warn("%s", warning)
	}
	return classes
}

func classOf(cell any, isDate bool) any {
	switch cell.(type) {
	case []any:
		return "character"
	case string:
		if isDate {
			return "Date"
		}
		return "character"
	case bool:
		return "logical"
	}
	return "numeric"
}

// file writes what R's read.csv types rightly: NA for no value, and TRUE and FALSE.
func (s sheet) file(ctx context.Context) (call.Text, error) {
	line := figure.AppendCSVRow(nil, s.header)
	// The text is counted twice, because its lines are joined at the end.
	room, size := call.NewRoom(ctx), 0
	lines := append(make([][]byte, 0, s.rows+1), bytes.Clone(line))
	for row := range s.rows {
		cells := s.cells(row)
		for i, cell := range cells {
			switch cell := cell.(type) {
			case nil:
				cells[i] = figure.NoValue
			case bool:
				cells[i] = strings.ToUpper(strconv.FormatBool(cell))
			}
		}
		line = figure.AppendCSVRow(line[:0], cells)
		size += len(line)
		if err := cmp.Or(ctx.Err(), room.Fit(2*int64(size))); err != nil {
			return call.Text{}, err
		}
		lines = append(lines, bytes.Clone(line))
	}
	return call.Text{MIMEType: csvType, Text: bytes.Join(lines, nil)}, nil
}
