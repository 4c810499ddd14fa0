package access

import (
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/chiron/tabledef"
	"chiron-mcp/internal/query"
)

// Tables and text search give rows, not frames, so there is nothing to mask: they
// are refused below the level deid.

// Table is a table of a plan's members that an identity may read.
type Table struct {
	Plan
	table *tabledef.Table
}

// Table returns the columns as they must be read. They must not be changed.
func (t Table) Table() *tabledef.Table { return t.table }

// BindTable is [View.Bind] for a table, which must have been lowered.
func (v *View) BindTable(plan query.Plan, table *tabledef.Table) (Table, error) {
	b := v.binder()
	b.check(SubjectLevel(v.Identity))
	members, bound := b.members(plan), &tabledef.Table{Joins: b.joins(table.Joins)}
	for _, column := range table.Columns {
		bound.Columns = append(bound.Columns, b.capColumn(b.column(*column)))
	}
	for _, order := range table.Sort {
		order.Column = bound.Columns[slices.Index(table.Columns, order.Column)]
		bound.Sort = append(bound.Sort, order)
	}
	if b.err != nil {
		return Table{}, b.err
	}
	return Table{members, bound}, nil
}

// CheckColumn implements [tabledef.Rights].
func (v *View) CheckColumn(column *tabledef.Column) error {
	b := v.binder()
	b.column(*column)
	return b.err
}

func (b *binder) column(column tabledef.Column) *tabledef.Column {
	concept := column.Concept
	// The subject's id may be counted even where it may not be read.
	if column.Is(tabledef.CountAll, tabledef.CountDistinct) && concept == b.Catalog.Root.RecordID && b.Knows(concept) {
		b.check(b.Served(concept))
	} else {
		column.Of = b.shown(column.Of)
	}
	if start := concept.Collection.Start; column.Event != nil {
		if !b.Knows(start) {
			b.check(call.Deniedf("%s: You are not allowed to access the event dates of %s. Choose a method or setting that needs no date.",
				concept.Name, concept.Collection.Name))
		}
		b.check(call.At(concept.Name+": its event date", b.Check(start)))
		column.Event = b.shown(column.Event)
	}
	column.Only = b.pred(column.Only)
	if column.Reach != nil {
		column.Reach = new(b.join(*column.Reach))
	}
	return &column
}

// capColumn applies the rules on ages to a bound column.
func (b *binder) capColumn(column *tabledef.Column) *tabledef.Column {
	column.Of = b.output(column.Of)
	b.noteColumn(column.Of)
	if column.ReturnsDates() {
		column.Event = b.output(column.Event)
		b.noteColumn(column.Event)
	}
	return column
}

// Search is a search of the members' texts that an identity may make.
type Search struct {
	Plan
	search query.TextSearch
}

// Search returns what is looked for, and where.
func (s Search) Search() query.TextSearch { return s.search }

// BindSearch is [View.Bind] for a text search. It cites the subject's id if that may be read.
func (v *View) BindSearch(plan query.Plan, search query.TextSearch) (Search, error) {
	b := v.binder()
	b.check(SubjectLevel(v.Identity))
	members := b.members(plan)
	for _, concept := range search.Concepts {
		if _, whole := b.shown(query.Field{Concept: concept}).(query.Field); !whole {
			b.check(call.Deniedf("%s: %s", concept.Name, reasonPHI))
		}
	}
	search.SubjectID = v.SubjectID()
	if b.err != nil {
		return Search{}, b.err
	}
	return Search{members, search}, nil
}

// SubjectID returns the concept by which a subject may be named: the dataset's
// own id, if it has one that is not PHI and that the identity may read. Otherwise it is nil.
func (v *View) SubjectID() *catalog.Concept {
	if concept := v.Catalog.Root.RecordID; concept != nil && !concept.PHI && v.Allows(concept) {
		return concept
	}
	return nil
}

// CheckJoins refuses a lowered table whose collections cannot be joined rightly at present.
func (v *View) CheckJoins(table *tabledef.Table) error {
	b := v.binder()
	b.joins(table.Joins)
	for _, column := range table.Columns {
		b.column(*column)
	}
	return b.err
}
