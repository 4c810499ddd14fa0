package typed

import (
	"fmt"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/figure"
)

// figure draws a page of rows, or offers a CSV. A page's download is read only
// when it is asked for, and has every row unless the call set a limit.
func (l *listing) figure(paging kit.Paging) *figure.Figure {
	reply := l.reply
	f := figure.New(reply.Description, reply.Warnings)
	if l.cohort.Per == nil {
		f.Count = &figure.Tally{Value: new(int64(reply.Total))}
	}
	if reply.IsExport() {
		f.Add(reply.download("Rows"))
		return f
	}
	var header []string
	for _, title := range reply.Titles {
		header = append(header, figure.Heading(title))
	}
	part := figure.Part{Kind: figure.Rows, Title: "Rows", Table: figure.RowsOf(header, reply.Rows)}
	held, err := l.exported(reply.Total, paging)
	if err == nil {
		part.Export = &figure.Export{URI: rowsLink.uri(l.Dataset.ID, l.Request.Arguments)}
	} else { // the table is past the export limit
		held, part.CSV = len(reply.Rows), figure.CSV(reply.Columns, reply.Rows)
	}
	part.Note = figure.Extent{Noun: "Rows", First: reply.Offset + 1, Shown: len(part.Table.Rows), Held: held, Total: reply.Total}.String()
	f.Add(part)
	return f
}

// download offers the reply's CSV.
func (r csvReply) download(title string) figure.Part {
	part := figure.Part{Kind: figure.Download, Title: title, Note: fmt.Sprintf("The download has %s rows.", figure.Grouped(int64(r.rows))), CSV: r.CSV}
	if r.CSVURI != "" {
		part.Export = &figure.Export{URI: r.CSVURI}
	}
	return part
}
