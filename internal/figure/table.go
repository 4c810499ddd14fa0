package figure

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// maxRows keeps an export from freezing the page. The download has the rest.
const maxRows = 200

// Table holds its cells as text, which JavaScript cannot round.
type Table struct {
	Part
	Header []string   `json:"header"`
	Rows   [][]string `json:"rows"`
	// Summary marks a table of statistics, which is small enough to be a picture too.
	Summary bool `json:"summary,omitempty"`
}

func (f *Figure) addRows(r reply, arguments map[string]any) {
	rows, first, total := &Rows{r.Header, r.Records}, max(r.Paginator.FirstIndex, 1), r.RecordCount
	if r.Arms == nil && len(r.Columns) > 0 && decode(r.Rows, &rows.Records) {
		rows.Header, first, total = r.Columns, r.Offset+1, r.Total
		if len(r.Titles) == len(r.Columns) {
			rows.Header = r.Titles
		}
		if f.Count == nil {
			f.Count = &Tally{Value: new(int64(total))} // there is a row for each subject
		}
	}
	if len(rows.Header) == 0 || rows.Records == nil {
		return
	}
	asked, _ := arguments["columns"].([]any)
	rows.Header = distinguish(rows.Header, asked)
	table := Table{Part: Part{Title: "Rows", Export: rows}, Header: rows.Header, Rows: [][]string{}}
	for _, record := range rows.Records[:min(len(rows.Records), maxRows)] {
		table.Rows = append(table.Rows, texts(record, text))
	}
	held := len(rows.Records)
	table.Note = extent{"Rows", first, len(table.Rows), held, max(total, held), r.Truncated}.String()
	f.Tables = append(f.Tables, table)
}

// distinguish adds to a heading the values that its column is limited to, and
// numbers any headings that are still the same.
func distinguish(header []string, asked []any) []string {
	header = slices.Clone(header)
	seen := map[string]int{}
	for i := range header {
		if len(asked) == len(header) {
			if column, _ := asked[i].(map[string]any); column["alias"] == nil {
				if values := strings.Join(selected(column["where"], false), ", "); !strings.Contains(header[i], values) {
					header[i] += ": " + values
				}
			}
		}
		if seen[header[i]]++; seen[header[i]] > 1 {
			header[i] += fmt.Sprintf(" #%d", seen[header[i]])
		}
	}
	return header
}

// selected lists the values that a group selects by "in" or "for".
func selected(value any, wanted bool) (values []string) {
	fields, isObject := value.(map[string]any)
	switch {
	case !isObject && wanted:
		return []string{text(value)}
	case fields["not"] == true || fields["any_of"] != nil:
		return nil
	}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		values = append(values, selected(fields[key], key == "in" || key == "for")...)
	}
	return slices.Compact(values)
}
