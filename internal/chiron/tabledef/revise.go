package tabledef

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"chiron-mcp/internal/call"
)

// Revision changes a saved table_def. Its parts apply in this order, and a nil one changes nothing.
type Revision struct {
	// Columns replaces them all. None stands for the dataset's default ones.
	Columns []ColumnArg
	// Remove names columns by entry_id, header or concept.
	Remove []string
	Add    []ColumnArg
	Sort   []SortArg
}

// Revised is a table_def after a [Revision].
type Revised struct {
	Definition                  json.RawMessage
	ColumnsChanged, SortChanged bool
}

// savedField is a field as it is stored, with the keys that only Chiron knows.
type savedField struct {
	field
	raw json.RawMessage
	// column is nil if the identity may not see it. Such a field is kept.
	column *Column
}

// Revise applies a revision. A column that stays keeps its id, and so its place in the sort.
func (r *Reader) Revise(stored json.RawMessage, revision Revision) (revised Revised, err error) {
	var parts map[string]json.RawMessage
	var before definition
	var raw struct{ Fields []json.RawMessage }
	if len(stored) > 0 && cmp.Or(json.Unmarshal(stored, &parts), json.Unmarshal(stored, &before), json.Unmarshal(stored, &raw)) != nil {
		if revision.Columns == nil {
			return revised, call.Invalidf("Malformed table_def. Give columns to replace it.")
		}
		parts, before, revised.ColumnsChanged = nil, definition{}, true
	}
	var old []savedField
	for i, f := range before.Fields {
		column, _ := r.fromField(f) // what it refuses is kept as it is
		old = append(old, savedField{f, raw.Fields[i], column})
	}
	fields, err := r.reviseFields(old, revision)
	if err != nil {
		return revised, err
	}
	sort, err := reviseSort(before.Sort, fields, revision.Sort)
	if err != nil {
		return revised, call.At("sort", err)
	}
	revised.ColumnsChanged = revised.ColumnsChanged || !slices.EqualFunc(old, fields, func(a, b savedField) bool { return a.EntryID == b.EntryID })
	revised.SortChanged = !slices.Equal(before.Sort, sort)
	if parts == nil {
		parts = map[string]json.RawMessage{}
	}
	written := []json.RawMessage{}
	for _, f := range fields {
		written = append(written, f.raw)
	}
	parts["fields"] = marshal(written)
	if revised.SortChanged {
		parts["sort"] = marshal(sort)
	}
	revised.Definition = marshal(parts)
	return revised, nil
}

func (r *Reader) reviseFields(old []savedField, revision Revision) (fields []savedField, err error) {
	fields = slices.Clone(old)
	if revision.Columns != nil {
		if fields, err = r.newFields(revision.Columns, old); err != nil {
			return nil, err
		}
	}
	if len(revision.Remove)+len(revision.Add)+len(revision.Sort) == 0 {
		return fields, nil
	}
	if len(fields) == 0 {
		if defaults, err := r.defaults(); err == nil { // with none, there is nothing to keep
			fields = fieldsOf(defaults.Columns, nil)
		}
	}
	if fields, err = r.remove(fields, revision.Remove); err != nil {
		return nil, call.At("remove_columns", err)
	}
	added, err := r.newFields(revision.Add, nil)
	if err != nil {
		return nil, call.At("add_columns", err)
	}
	for _, f := range added {
		if !slices.ContainsFunc(fields, f.isLike) {
			fields = append(fields, f)
		}
	}
	if len(fields) == 0 {
		return nil, call.Invalidf("The report would have no column. Add one as well, or give columns.")
	}
	return fields, checkWidth(len(fields))
}

func (r *Reader) newFields(args []ColumnArg, old []savedField) ([]savedField, error) {
	if len(args) == 0 {
		return nil, nil
	}
	t, err := r.Columns(args, nil)
	if err != nil {
		return nil, err
	}
	return fieldsOf(t.Columns, slices.Clone(old)), nil
}

// fieldsOf writes columns as fields. Where one of the old fields says the same, it is taken instead.
func fieldsOf(columns []*Column, old []savedField) (fields []savedField) {
	for _, column := range columns {
		f := savedField{column.field(), marshal(column.field()), column}
		if i := slices.IndexFunc(old, f.isLike); i >= 0 {
			f = old[i]
			old = slices.Delete(old, i, i+1)
		}
		fields = append(fields, f)
	}
	return fields
}

// isLike reports whether two columns differ only in their ids.
func (f savedField) isLike(other savedField) bool {
	if f.column == nil || other.column == nil {
		return false
	}
	a, b := f.column.field(), other.column.field()
	a.EntryID = b.EntryID
	return bytes.Equal(marshal(a), marshal(b))
}

func (r *Reader) remove(fields []savedField, names []string) ([]savedField, error) {
	kept := slices.Clone(fields)
	for _, name := range names {
		concept := r.known(name)
		isNamed := func(f savedField) bool {
			return f.EntryID == name || f.ConceptID == name || f.column != nil && (f.column.header() == name || f.column.Concept == concept)
		}
		if !slices.ContainsFunc(fields, isNamed) {
			var shown []string
			for _, f := range fields {
				if f.column != nil && !slices.Contains(shown, f.ConceptID) {
					shown = append(shown, f.ConceptID)
				}
			}
			return nil, call.Invalidf("the report has no column %s.%s", call.Quote(name), call.Hint(name, shown))
		}
		kept = slices.DeleteFunc(kept, isNamed)
	}
	return kept, nil
}

// reviseSort keeps, without a new sort, that part of the old one whose columns remain.
func reviseSort(old []sortEntry, fields []savedField, args []SortArg) ([]sortEntry, error) {
	sort := []sortEntry{}
	if args == nil {
		return slices.DeleteFunc(append(sort, old...), func(entry sortEntry) bool {
			return !slices.ContainsFunc(fields, func(f savedField) bool { return f.EntryID == entry.EntryID })
		}), nil
	}
	shown := &Table{}
	for _, f := range fields {
		if f.column != nil {
			shown.Columns = append(shown.Columns, f.column)
		}
	}
	for _, arg := range args {
		column, err := shown.find(arg)
		if err != nil {
			return nil, err
		}
		sort = append(sort, Order{column, arg.Direction == "desc"}.entry())
	}
	return sort, nil
}
