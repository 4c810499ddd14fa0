// Package tabledef is the model of a table: its columns, their aggregation methods
// and headers, and its order. It is read from a tool's `columns` or from
// Chiron's `table_def`, and written as the latter. It knows no SQL.
//
// Stacked columns make the rows: one for each distinct combination of their
// values. Any other column aggregates the records that a row reaches.
package tabledef

import (
	"crypto/rand"
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// MaxColumns bounds a table, and so the statement that it becomes.
const MaxColumns = 200

// Table is columns that an identity may read, at least one, and their order.
type Table struct {
	Columns []*Column
	Sort    []Order
	// Joins make the rows. [Table.Lower] sets them.
	Joins []query.Join
}

// Order sorts by one column.
type Order struct {
	Column     *Column
	Descending bool
}

// Column shows one concept.
type Column struct {
	ID      string // the entry_id
	Concept *catalog.Concept
	// Of is what the column shows of its concept.
	Of query.Expr
	Aggregate
	// Event is the collection's start, where the aggregate needs it.
	Event query.Expr
	// Set, unless nil, is the only one of the cohort's sets that narrows the aggregate.
	Set *query.Set
	// Unrestricted says that none of them does, because the one named cannot.
	Unrestricted bool
	// Where, unless nil, narrows the records in place of the cohort's sets.
	Where *query.Set
	// Categorize puts a stacked number, age or date into bins.
	Categorize bool

	Lowered

	alias, setID, setName string
	where                 kit.Object
}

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
	header := c.Concept.Name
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

func newID() string { return rand.Text()[:12] }
