package postgres

import (
	"fmt"

	"chiron-mcp/internal/chiron/tabledef"
	"chiron-mcp/internal/query"
)

// tableBuilder is a [builder] for a statement about one table.
type tableBuilder struct {
	*builder
	table *tabledef.Table
}

// stackedRows is a table's rows before they are grouped: each member with each
// combination of the records and values that the table stacks.
func (b *tableBuilder) stackedRows() *rows {
	var fields []query.Field
	for _, column := range b.table.Columns {
		// Any other value is joined later, where it multiplies no rows.
		if column.Stacked() || column.InRow {
			fields = append(fields, query.Field{Concept: column.Concept})
		}
	}
	return b.joinRows(b.table.Joins, fields)
}

// keysOf gives the expressions by which a column's value is grouped and ordered.
func (b *tableBuilder) keysOf(expr query.Expr, row string) []string {
	return b.valueIn(expr, row).keys()
}

// jsonOf gives the value that has those keys as json, or NULL.
func jsonOf(expr query.Expr, keys []string) string {
	if query.HasCategories(expr) && len(keys) == 2 {
		return fmt.Sprintf("COALESCE(to_json(%s), to_json(%s))", keys[0], keys[1])
	}
	return "to_json(" + keys[len(keys)-1] + ")"
}
