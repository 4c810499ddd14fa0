package compat

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/figure"
)

type formatArg struct {
	Format string `json:"format,omitempty" jsonschema:"enum=json,enum=csv" jsonschema_description:"csv gives the rows in csv, not in records."`
}

// rowsReply is embedded in each reply that holds a table's rows.
type rowsReply struct {
	Header   []string    `json:"header"`
	Records  encodedRows `json:"records"`
	CSV      string      `json:"csv,omitempty"`
	Warnings []string    `json:"warnings"`

	// rows are those of Records or CSV.
	rows []json.RawMessage
}

// encodedRows holds each row as a JSON array, which takes far less memory than its cells would.
type encodedRows []json.RawMessage

// JSONSchemaAlias gives the type that the output schema describes.
func (encodedRows) JSONSchemaAlias() any { return [][]any{} }

func newRowsReply(header []string, rows []json.RawMessage, warnings []string, format formatArg) (reply rowsReply, err error) {
	reply = rowsReply{Header: header, Records: encodedRows{}, Warnings: warnings, rows: rows}
	switch {
	case format.Format == "csv":
		escapes := figure.Escapes{}
		reply.CSV, err = csvText(header, rows, escapes)
		reply.Warnings = append(slices.Clip(warnings), escapes.Warnings(header)...)
	case len(rows) > 0:
		reply.Records = rows
	}
	return reply, err
}

func csvText(header []string, rows []json.RawMessage, escapes figure.Escapes) (string, error) {
	var text strings.Builder
	line := figure.AppendCSVRow(nil, header)
	text.Write(line)

	var input bytes.Buffer
	decoder := json.NewDecoder(&input)
	decoder.UseNumber()
	for _, row := range rows {
		input.Write(row)
		var cells []any
		if err := decoder.Decode(&cells); err != nil {
			return "", err
		}
		escapes.Note(cells)
		line = figure.AppendCSVRow(line[:0], cells)
		text.Write(line)
	}
	return text.String(), nil
}

// reserveEncoding makes room for the copies that are made of rows on their way into a reply.
func reserveEncoding(ctx context.Context, rows []json.RawMessage) error {
	const copies = 3
	var size int64
	for _, row := range rows {
		size += int64(len(row))
	}
	return call.Reserve(ctx, copies*size)
}
