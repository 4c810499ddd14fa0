package generator

import (
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/engine/postgres"
)

// Chiron indexes each column alone, so a count must also read every matching row to
// find its subject. Covering indexes let PostgreSQL answer from the index.

// IndexPreamble tells a DBA how to use the statements.
const IndexPreamble = `-- Optional statements for a Chiron warehouse, written by chiron-gen indexes.
-- Run them as the tables' owner after each full ETL, which replaces the schema.
-- ANALYZE is cheap and matters most: Chiron never runs it. An index costs disk,
-- so keep those on the concepts that people filter by. It serves a query alone
-- only once its table has been vacuumed, by autovacuum or by hand.
`

type index struct {
	table          string
	keys, included []string
}

// IndexStatements returns the SQL for one dataset, stored in the schema called name.
// If actual is not nil, it leaves out the tables and columns that actual lacks.
func IndexStatements(source kit.Catalog, name string, actual postgres.Inventory) string {
	has := func(table string, columns ...string) bool {
		lacks := func(column string) bool { return actual[table][column] == "" }
		return actual == nil || actual[table] != nil && !slices.ContainsFunc(columns, lacks)
	}
	qualified := func(table string) string { return catalog.Quote(name) + "." + catalog.Quote(table) }
	var create, analyze strings.Builder
	for _, k := range actual.Link(source).Collections {
		for _, x := range indexesOf(k) {
			if has(x.table, slices.Concat(x.keys, x.included)...) {
				fmt.Fprintf(&create, "CREATE INDEX IF NOT EXISTS %s ON %s (%s) INCLUDE (%s);\n",
					x.name(), qualified(x.table), quoted(x.keys), quoted(x.included))
			}
		}
		for _, table := range k.Tables() {
			if has(table.Name) {
				fmt.Fprintf(&analyze, "ANALYZE %s;\n", qualified(table.Name))
			}
		}
	}
	return fmt.Sprintf("\n-- Dataset %q\n%s%s", source.ID, &analyze, &create)
}

func (x index) name() string {
	const maxIdentifier = 63
	return dictionary.HashedName("mcp_"+dictionary.SnakeCase(x.table+"_"+x.keys[len(x.keys)-1]), fmt.Sprintf("%q", x), maxIdentifier)
}

func quoted(columns []string) string {
	names := make([]string, len(columns))
	for i, column := range columns {
		names[i] = catalog.Quote(column)
	}
	return strings.Join(names, ", ")
}

// indexesOf chooses a collection's indexes. The root gets none, since its tables are small.
// None leads from a record's id to its subject, because with one the planner joins records before it tests them.
func indexesOf(k *catalog.Collection) []index {
	if k.IsRoot() {
		return nil
	}
	var all []index
	// owner is the column that leads from a record toward its subject.
	owner := "_subject_id"
	if k.ManyToMany {
		owner = "_id"
		all = append(all, index{k.LinkTable(), []string{"_collection_id"}, []string{"_subject_id"}})
	}
	for _, c := range k.Concepts {
		value := c.Columns()[0].Name
		coded := c.Kind == kit.Category || c.Kind == kit.Ontology
		switch {
		case c.Multi && coded:
			all = append(all, index{c.Table(), []string{value}, []string{"_collection_id"}})
		case c.Multi && c.IsNumeric():
			all = append(all, index{c.Table(), []string{"_collection_id"}, []string{value}})
		case c.IsNumeric() && c.Prefilter != nil && !c.Prefilter.Multi:
			all = append(all, index{c.Table(), []string{c.Prefilter.Columns()[0].Name, value}, []string{owner}})
		case !c.Multi && (coded || c == k.Start):
			all = append(all, index{c.Table(), []string{value}, []string{owner}})
		}
	}
	return all
}
