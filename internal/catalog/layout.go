package catalog

import (
	"fmt"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/dictionary"
)

// Table is a warehouse table as Chiron's ETL lays it out.
type Table struct {
	Name    string
	Columns []Column
}

// Column is one column of a [Table]. Concept is nil for Chiron's own keys.
type Column struct {
	Name, Type string
	Concept    *Concept
}

// Quote writes a name as a SQL identifier.
func Quote(name string) string { return `"` + strings.ReplaceAll(name, `"`, `""`) + `"` }

// Table names the table of the collection's records.
func (k *Collection) Table() string { return dictionary.Identifier(k.ID) }

// LinkTable names the table that ties many-to-many records to subjects.
func (k *Collection) LinkTable() string { return dictionary.Identifier("m2m_subject_" + k.ID) }

// Table names the table that holds the concept's column: a lookup table if it
// is multi-valued, otherwise its collection's.
func (c *Concept) Table() string {
	if c.Multi {
		return dictionary.Identifier("lkp_" + c.ID)
	}
	return c.Collection.Table()
}

// ColumnName names the main column, or with sub, a sub-column.
func (c *Concept) ColumnName(sub string) string {
	if sub == "" {
		return dictionary.Identifier(c.ID)
	}
	return dictionary.Identifier(c.ID + "__" + sub)
}

// Columns lists those of the concept's columns that queries read.
func (c *Concept) Columns() []Column {
	column := func(sub, sqlType string) Column { return Column{c.ColumnName(sub), sqlType, c} }
	switch {
	case c.Is(dictionary.NumbersOrStrings):
		return []Column{column("num", c.NumberType()), column("txt", "text")}
	case c.Hierarchy:
		return []Column{column("code", "text"), column("label", "text"), column("hierarchy", "text[]")}
	}
	return []Column{column("", c.Traits.Column)}
}

// NumberType is the SQL type of a numeric concept's numbers.
func (c *Concept) NumberType() string {
	if c.Traits.Whole {
		return "bigint"
	}
	return "double precision"
}

// Tables lists the tables that hold the collection, its own first.
func (k *Collection) Tables() []Table {
	key := func(name string) Column { return Column{Name: name, Type: "text"} }
	tables := []Table{{k.Table(), []Column{key("_id")}}}
	if k.ManyToMany {
		tables = append(tables, Table{k.LinkTable(), []Column{key("_subject_id"), key("_collection_id")}})
	} else {
		tables[0].Columns = append(tables[0].Columns, key("_subject_id"))
	}
	for _, c := range k.Concepts {
		if c.Multi {
			tables = append(tables, Table{c.Table(), append([]Column{key("_collection_id")}, c.Columns()...)})
		} else {
			tables[0].Columns = append(tables[0].Columns, c.Columns()...)
		}
	}
	return tables
}

// The methods below write SQL expressions over row, the alias of [Concept.Table].

// ColumnSQL is the main column, or with sub, a sub-column.
func (c *Concept) ColumnSQL(row, sub string) string { return row + "." + Quote(c.ColumnName(sub)) }

// ValueSQL is the concept's value, NULL where there is none. For a number with
// categories it is only the number.
func (c *Concept) ValueSQL(row string) string {
	switch {
	case c.Is(dictionary.NumbersOrStrings):
		return c.ColumnSQL(row, "num")
	case c.Hierarchy:
		return c.OntologySQL(row, "code")
	case c.Kind == kit.CustomSort:
		// Not a cast of the whole to json: a site's handler may store plain text.
		return fmt.Sprintf(`COALESCE(substring(%[1]s, '%[2]s')::json #>> '{}', %[1]s)`, c.ColumnSQL(row, ""), customSortValue)
	}
	return c.ColumnSQL(row, "")
}

// OntologySQL is the code, label or hierarchy of a concept that is stored with
// its hierarchy. Chiron stores a missing code as the unrecognized code "None",
// and every part of that is NULL here.
func (c *Concept) OntologySQL(row, sub string) string {
	return fmt.Sprintf("(CASE WHEN %s = 'None' AND %s[1] = 'chiron_unrecognized_code' THEN NULL ELSE %s END)",
		c.ColumnSQL(row, "code"), c.ColumnSQL(row, "hierarchy"), c.ColumnSQL(row, sub))
}

// customSortValue captures the JSON string or number under "value".
const customSortValue = `^\{(?:.*, ?)?"value": ?("(?:[^"\\]|\\["\\/bfnrt]|\\u(?!0000)[0-9a-fA-F]{4})*"|-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?)(?:,.*)?\}$`

// ListedSQL is the text under which a value is listed and found by `in`. For a
// number with categories it is only the category.
func (c *Concept) ListedSQL(row string) string {
	if c.Is(dictionary.NumbersOrStrings) {
		return c.ColumnSQL(row, "txt")
	}
	return c.TextSQL(row)
}

// TextSQL is any value as text. A prefilter is compared with it.
func (c *Concept) TextSQL(row string) string {
	switch c.Traits.Domain {
	case dictionary.Strings:
		return c.ValueSQL(row)
	case dictionary.NumbersOrStrings:
		return fmt.Sprintf("COALESCE(%s::text, %s)", c.ValueSQL(row), c.ColumnSQL(row, "txt"))
	case dictionary.Dates:
		return fmt.Sprintf("to_char(%s, 'YYYY-MM-DD')", c.ValueSQL(row))
	default:
		return c.ValueSQL(row) + "::text"
	}
}

// MissingSQL is true where there is no value, and never NULL.
func (c *Concept) MissingSQL(row string) string {
	switch {
	case c.Is(dictionary.NumbersOrStrings):
		return fmt.Sprintf("(%s IS NULL AND %s IS NULL)", c.ColumnSQL(row, "num"), c.ColumnSQL(row, "txt"))
	case c.Hierarchy:
		return c.ValueSQL(row) + " IS NULL"
	}
	return c.ColumnSQL(row, "") + " IS NULL"
}

// FiniteSQL is true where the value is a date or a number that is neither NaN
// nor infinite.
func (c *Concept) FiniteSQL(row string) string {
	if c.Traits.Whole || !c.IsNumeric() && !c.Is(dictionary.Dates) {
		return c.ValueSQL(row) + " IS NOT NULL"
	}
	// PostgreSQL sorts NaN above infinity.
	return fmt.Sprintf("(%[1]s > '-Infinity' AND %[1]s < 'Infinity')", c.ValueSQL(row))
}
