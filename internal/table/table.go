// Package table is the model of a table: its columns, their aggregation methods
// and headers, and its order. It is read from a tool's `columns` or from
// Chiron's `table_def`, and written as the latter. It knows no SQL.
//
// Stacked columns make the rows: one for each distinct combination of their
// values. Any other column aggregates the records that a row reaches.
package table

import (
	"crypto/rand"
	"slices"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/cohort"
)

// MaxColumns bounds a table, and so the statement that it becomes.
const MaxColumns = 200

// Table is columns that an identity may read, at least one, and their order.
type Table struct {
	Columns []*Column
	Sort    []Order
}

// Order sorts by one column.
type Order struct {
	Column     *Column
	Descending bool
}

// Column shows one concept.
type Column struct {
	ID    string // the entry_id
	Field access.Field
	Aggregate
	// Event is the collection's start, where the aggregate needs it.
	Event access.Field
	// Set, unless nil, is the only one of the cohort's sets that narrows the aggregate.
	Set *cohort.Set
	// Unrestricted says that none of them does, because the one named cannot.
	Unrestricted bool
	// Where, unless nil, narrows the records in place of the cohort's sets.
	Where *cohort.Set
	// Categorize puts a stacked number, age or date into bins.
	Categorize bool

	alias, setID, setName string
	where                 kit.Object
}

// Concept returns the concept that the column shows.
func (c *Column) Concept() *catalog.Concept { return c.Field.Concept() }

// Stacked reports whether the column's values make rows.
func (c *Column) Stacked() bool { return c.Method == "" }

// Header names each column.
func (t *Table) Header() []string {
	header := make([]string, len(t.Columns))
	for i, column := range t.Columns {
		header[i] = column.header()
	}
	return header
}

func (c *Column) header() string {
	if c.alias != "" {
		return c.alias
	}
	header := c.Concept().Name
	if !c.Stacked() {
		header += " " + c.Aggregate.header()
	}
	if c.setName != "" {
		return "[" + c.setName + "] " + header
	}
	return header
}

// Order returns the whole order of the rows. It ends with every stacked column,
// so that no two rows tie and pages never overlap.
func (t *Table) Order() []Order {
	var order []Order
	add := func(next Order) {
		if !slices.ContainsFunc(order, func(earlier Order) bool { return earlier.Column == next.Column }) {
			order = append(order, next)
		}
	}
	for _, given := range t.Sort {
		add(given)
	}
	for i, column := range t.Columns {
		if column.Stacked() || i == 0 && len(t.Sort) == 0 {
			add(Order{Column: column})
		}
	}
	return order
}

// Spine lists the root, then each collection that has a stacked column.
func (t *Table) Spine() []*catalog.Collection {
	spine := []*catalog.Collection{t.Columns[0].Concept().Collection.Dataset.Root}
	for _, column := range t.Columns {
		if collection := column.Concept().Collection; column.Stacked() && !slices.Contains(spine, collection) {
			spine = append(spine, collection)
		}
	}
	return spine
}

// Where returns the group that narrows a collection's stacked records, or nil.
func (t *Table) Where(collection *catalog.Collection) *cohort.Set {
	for _, column := range t.Columns {
		if column.Stacked() && column.Where != nil && column.Where.Collection == collection {
			return column.Where
		}
	}
	return nil
}

func newID() string { return rand.Text()[:12] }
