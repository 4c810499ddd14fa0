package tools

import (
	"bytes"
	"context"
	"encoding/json"
	"io"

	"chiron-mcp/internal/tools/packed"
	"chiron-mcp/internal/tools/safecsv"
	"chiron-mcp/internal/warehouse"
)

type formatArg struct {
	Format string `json:"format,omitempty" jsonschema:"enum=json,enum=csv" jsonschema_description:"csv gives the rows in csv, not in records."`
}

// rowsReply is embedded in each reply that holds a table's rows. They may be
// many megabytes, so they stay packed until [defineRows] writes them in.
type rowsReply struct {
	Header   []string `json:"header"`
	Records  [][]any  `json:"records"`
	CSV      string   `json:"csv,omitempty"`
	Warnings []string `json:"warnings"`

	// rows is the JSON that takes the place of the blank, after the key.
	key, blank string
	rows       packed.Text
}

// defineRows is [define] for a tool whose reply embeds a [rowsReply].
func defineRows[Args any, Reply rowsEncoder](s spec, handle func(context.Context, *request, Args) (Reply, error)) {
	define(s, handle)
	run := chironTools[s.name].run
	chironTools[s.name].run = func(ctx context.Context, r *request, arguments json.RawMessage) (any, error) {
		reply, err := run(ctx, r, arguments)
		if err != nil {
			return nil, err
		}
		return reply.(Reply).encode(reply)
	}
}

type rowsEncoder interface {
	encode(whole any) (json.RawMessage, error)
}

// encode writes the reply that embeds r, in one allocation of the right size.
func (r rowsReply) encode(whole any) (json.RawMessage, error) {
	frame, err := compactJSON(whole)
	if err != nil {
		return nil, err
	}
	// Within a string, the key's quotes would be escaped.
	key := []byte(`"` + r.key + `":`)
	before, after, _ := bytes.Cut(frame, append(key, r.blank...))
	out := make([]byte, len(before)+len(key)+r.rows.Len()+len(after))
	_, err = io.ReadFull(io.MultiReader(bytes.NewReader(before), bytes.NewReader(key), r.rows.Reader(), bytes.NewReader(after)), out)
	return out, err
}

// compactJSON leaves <, > and & as they are: a model reads the text.
func compactJSON(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(out.Bytes()), err
}

func (t *tableCall) rows(page warehouse.Page, format formatArg) (reply rowsReply, err error) {
	reply = rowsReply{Header: t.table.Header(), Records: [][]any{}, Warnings: t.warnings, key: "records", blank: "[]", rows: page.JSON}
	if format.Format == "csv" {
		reply.CSV, reply.key, reply.blank = "-", "csv", `"-"`
		reply.rows, err = csvString(reply.Header, page.JSON)
	}
	return reply, err
}

// csvString turns a JSON array of rows into a JSON string of CSV, a row at a time.
func csvString(header []string, rows packed.Text) (packed.Text, error) {
	var out packed.Builder
	add := func(line []byte) {
		quoted, _ := compactJSON(string(line)) // a string always marshals
		out.Add(quoted[1 : len(quoted)-1])
	}
	out.Add([]byte(`"`))
	add(safecsv.AppendRow(nil, header))
	decoder := json.NewDecoder(rows.Reader())
	decoder.UseNumber()
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		var cells []any
		err = decoder.Decode(&cells)
		add(safecsv.AppendRow(nil, cells))
	}
	out.Add([]byte(`"`))
	return out.Text(), err
}
