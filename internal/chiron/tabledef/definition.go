package tabledef

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
)

// definition is Chiron's table_def.
type definition struct {
	Fields []field     `json:"fields,omitempty"`
	Sort   []sortEntry `json:"sort,omitempty"`
}

type field struct {
	EntryID     string          `json:"entry_id"`
	ConceptID   string          `json:"concept_id"`
	Aggregate   bool            `json:"aggregate"`
	Method      *Method         `json:"aggregation_method"`
	Settings    json.RawMessage `json:"aggregation_settings,omitempty"`
	CriteriaSet string          `json:"aggregation_criteria_set,omitempty"`
	Alias       string          `json:"alias,omitempty"`
	Categorize  bool            `json:"categorize,omitempty"`
	// Where is ours alone. It is in replies, and is never stored.
	Where kit.Object `json:"where,omitempty"`
}

type sortEntry struct {
	EntryID   string      `json:"entry_id"`
	Direction json.Number `json:"direction"`
}

// Definition writes the table as a table_def. Chiron runs it as we do only if
// no column has a where, and [Table.NotInChiron] finds nothing.
func (t *Table) Definition() json.RawMessage {
	var d definition
	for _, c := range t.Columns {
		d.Fields = append(d.Fields, c.field())
	}
	for _, order := range t.Sort {
		d.Sort = append(d.Sort, order.entry())
	}
	return marshal(d)
}

func (c *Column) field() field {
	f := field{EntryID: c.ID, ConceptID: c.Concept.ID, CriteriaSet: c.setID, Alias: c.alias, Categorize: c.Categorize, Where: c.where}
	if !c.Stacked() {
		f.Aggregate, f.Method = true, &c.Method
	}
	if settings := c.settings(); len(settings) > 0 {
		f.Settings = marshal(settings)
	}
	return f
}

func (o Order) entry() sortEntry {
	if o.Descending {
		return sortEntry{o.Column.ID, "-1"}
	}
	return sortEntry{o.Column.ID, "1"}
}

func marshal(value any) json.RawMessage {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // it holds only what JSON gave it
	}
	return data
}

// Stored reads a saved table_def, which may be absent. As in Chiron, a column
// that cannot be shown is dropped with a warning.
func (r *Reader) Stored(stored json.RawMessage) (*Table, error) {
	var d definition
	if len(stored) > 0 && json.Unmarshal(stored, &d) != nil {
		return nil, call.Invalidf("Malformed table_def. Save the report again in Chiron.")
	}
	if len(d.Fields) == 0 {
		return r.defaults()
	}
	if err := checkWidth(len(d.Fields)); err != nil {
		return nil, err
	}
	t := &Table{}
	for _, f := range d.Fields {
		if column, err := r.fromField(f); err == nil {
			t.Columns = append(t.Columns, column)
		} else {
			r.Warnings = append(r.Warnings, err.Error())
		}
	}
	if t.Columns == nil {
		return nil, call.Deniedf("None of the report's columns can be shown to this user. %s", strings.Join(r.Warnings, " "))
	}
	for _, entry := range d.Sort {
		if i := slices.IndexFunc(t.Columns, func(c *Column) bool { return c.ID == entry.EntryID }); i >= 0 {
			direction, err := entry.Direction.Float64()
			t.Sort = append(t.Sort, Order{t.Columns[i], err == nil && direction != 1})
		}
	}
	return t, nil
}

func (r *Reader) fromField(f field) (*Column, error) {
	concept := r.known(f.ConceptID)
	if concept == nil {
		return nil, call.Invalidf(`The concept "%.200s" was not found in the database.`, f.ConceptID)
	}
	arg := ColumnArg{EntryID: f.EntryID, Alias: f.Alias, Settings: kit.Object(f.Settings), CriteriaSet: f.CriteriaSet}
	if f.Aggregate {
		if f.Method == nil || *f.Method == "" {
			return nil, call.Invalidf("%s: it is aggregated, but has no aggregation_method.", concept.Name)
		}
		arg.Method = string(*f.Method)
	}
	column, err := r.column(concept, arg, true)
	if err != nil {
		return nil, err
	}
	column.Categorize = f.Categorize && column.Stacked()
	return column, nil
}

// NotInChiron says why Chiron would fail on the table, or show too much. It is
// empty otherwise. YearOnly tells the dates of which the user may see only the year.
func (t *Table) NotInChiron(yearOnly func(*catalog.Concept) bool) string {
	for _, c := range t.Columns {
		if reason := c.notInChiron(yearOnly); reason != "" {
			return c.header() + ": " + reason
		}
	}
	return ""
}

func (c *Column) notInChiron(yearOnly func(*catalog.Concept) bool) string {
	switch concept := c.Concept; {
	case c.Unrestricted:
		return fmt.Sprintf("Chiron would ignore the aggregation_criteria_set %s, and aggregate every record.", call.Quote(c.setID))
	case concept.Kind == kit.CustomSort:
		return "Chiron fails on a column with a custom sort."
	case c.Is(StdDev) && concept.Is(dictionary.Ages):
		return "Chiron fails on the standard deviation of an age."
	case strings.Contains(strings.Join(c.Values, ""), `"`):
		return "Chiron fails on a value that holds a double quote."
	case c.ReturnsDates() && yearOnly(concept.Collection.Start):
		return "Chiron would show these dates in full, and they are PHI."
	}
	return ""
}
