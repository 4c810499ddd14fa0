package postgres

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
)

// Inventory holds the type of each column of a schema, by table and column.
type Inventory map[string]map[string]string

// SchemaName is where a dataset is stored, given the site's prefix.
func SchemaName(prefix string, source kit.Catalog) string {
	if prefix == "" {
		return dictionary.Identifier(source.Schema)
	}
	return dictionary.Identifier(prefix + "_" + source.Schema)
}

const columnsSQL = `
SELECT t.relname::text, a.attname::text, replace(format_type(a.atttypid, NULL), 'character varying', 'text')
FROM pg_catalog.pg_namespace AS s
JOIN pg_catalog.pg_class AS t ON t.relnamespace = s.oid AND t.relkind IN ('r', 'p', 'v', 'm', 'f')
JOIN pg_catalog.pg_attribute AS a ON a.attrelid = t.oid AND a.attnum > 0 AND NOT a.attisdropped
WHERE s.nspname = $1`

// ReadInventory returns a schema's columns. It is empty if there is no such schema.
func ReadInventory(ctx context.Context, db kit.DB, name string) (Inventory, error) {
	rows, err := db.Query(ctx, columnsSQL, name)
	if err != nil {
		return nil, err
	}
	schema := Inventory{}
	var table, column, sqlType string
	_, err = pgx.ForEachRow(rows, []any{&table, &column, &sqlType}, func() error {
		if schema[table] == nil {
			schema[table] = map[string]string{}
		}
		schema[table][column] = sqlType
		return nil
	})
	return schema, err
}

// Link links a catalog, with each ontology concept in the form that the schema has.
func (s Inventory) Link(source kit.Catalog) *catalog.Dataset {
	var hierarchies []string
	for _, k := range catalog.New(source).Collections {
		for _, c := range k.Concepts {
			if c.Kind == kit.Ontology && s[c.Table()][c.ColumnName("hierarchy")] == "text[]" {
				hierarchies = append(hierarchies, c.ID)
			}
		}
	}
	return catalog.New(source, hierarchies...)
}

// Mismatches lists what the dataset's queries need and the schema lacks. More
// tables and columns than they need are no mismatch.
func (s Inventory) Mismatches(dataset *catalog.Dataset) []dictionary.Change {
	var changes []dictionary.Change
	for _, k := range dataset.Collections {
		for _, table := range k.Tables() {
			for _, change := range s.compare(table) {
				change.Grade, change.Dataset, change.Collection = dictionary.Breaking, dataset.ID, k.ID
				changes = append(changes, change)
			}
		}
	}
	return changes
}

func (s Inventory) compare(table catalog.Table) (changes []dictionary.Change) {
	// A lookup table starts with the key of its record, and serves one concept.
	owner := ""
	if table.Columns[0].Name == "_collection_id" {
		owner = table.Columns[1].Concept.ID
	}
	have := s[table.Name]
	if have == nil {
		message := fmt.Sprintf("the warehouse has no table %q; run a full ETL", table.Name)
		return []dictionary.Change{{ID: "warehouse-table-missing", Concept: owner, Message: message}}
	}
	for _, column := range table.Columns {
		change, advice := dictionary.Change{Concept: owner}, "run a full ETL"
		if c := column.Concept; c != nil {
			change.Concept = c.ID
			if c.SiteHandler {
				advice = "give the concept's kind in the configuration file, or " + advice
			}
		}
		switch found := have[column.Name]; found {
		case column.Type:
			continue
		case "":
			change.ID = "warehouse-column-missing"
			change.Message = fmt.Sprintf("table %q has no column %q; %s", table.Name, column.Name, advice)
		default:
			change.ID = "warehouse-type-differs"
			change.Message = fmt.Sprintf("column %q of table %q is %s, not %s; %s", column.Name, table.Name, found, column.Type, advice)
		}
		changes = append(changes, change)
	}
	return changes
}
