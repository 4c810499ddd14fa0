package emit

import (
	"bytes"
	"fmt"
	"strings"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
)

// The parameters of the generated queries. Those that a query has come in this
// order, which is the order of the arguments that kit's adapters pass.
const (
	PrefilterParameter = "sqlc.narg(prefilter)"
	LimitParameter     = "sqlc.arg(row_limit)"
)

// warehouseSchema declares for sqlc what the queries read. Tables have no
// schema name, because the server sets the search path.
func warehouseSchema(dataset *catalog.Dataset) []byte {
	out := bytes.NewBufferString("-- " + Header + "\n-- The columns that the server reads. Chiron's ETL makes the real tables.\n")
	for _, k := range dataset.Collections {
		for _, table := range k.Tables() {
			columns := make([]string, len(table.Columns))
			for i, column := range table.Columns {
				columns[i] = catalog.Quote(column.Name) + " " + column.Type
			}
			fmt.Fprintf(out, "\nCREATE TABLE %s (\n  %s\n);\n", catalog.Quote(table.Name), strings.Join(columns, ",\n  "))
		}
	}
	return out.Bytes()
}

const subjectCountName = "SubjectCount"

func (n identifiers) valuesQuery(c *catalog.Concept) string { return "ValuesOf" + n.concepts[c.ID] }
func (n identifiers) rangeQuery(c *catalog.Concept) string  { return "RangeOf" + n.concepts[c.ID] }

func queriesFile(dataset *catalog.Dataset, names identifiers) []byte {
	// A comment before a query's name would become the comment of its method.
	var out bytes.Buffer
	add := func(name, shape, sql string) { fmt.Fprintf(&out, "-- name: %s :%s\n%s;\n\n", name, shape, sql) }
	add(subjectCountName, "one", SubjectCountSQL(dataset))
	for _, k := range dataset.Collections {
		for _, c := range k.Concepts {
			if c.HasValueList() {
				add(names.valuesQuery(c), "many", ValuesSQL(c))
			}
			if c.HasRange() {
				add(names.rangeQuery(c), "one", RangeSQL(c))
			}
		}
	}
	out.WriteString("-- " + Header + "\n")
	return out.Bytes()
}

// SubjectCountSQL counts the subjects.
func SubjectCountSQL(dataset *catalog.Dataset) string {
	return "SELECT count(*)\nFROM " + catalog.Quote(dataset.Root.Table())
}

// ValuesSQL lists a concept's commonest values. Grouping twice lets PostgreSQL
// hash, where count(DISTINCT) would sort.
func ValuesSQL(c *catalog.Concept) string {
	s := sourceOf(c, true)
	value := c.ListedSQL(s.row)
	inner := fmt.Sprintf("SELECT %s AS value\n%s", value, s.clauses(value+" IS NOT NULL"))
	if c.Multi || !c.Collection.IsRoot() {
		inner += "\nGROUP BY 1, " + s.subject
	}
	return fmt.Sprintf(`SELECT held.value::text AS value, count(*) AS subject_count
FROM (
  %s
) AS held
GROUP BY held.value
ORDER BY count(*) DESC, held.value COLLATE "C"
LIMIT %s::integer`, strings.ReplaceAll(inner, "\n", "\n  "), LimitParameter)
}

// RangeSQL finds a concept's least and greatest finite value. Foreign keys tie each value to a
// subject, so it joins none, and PostgreSQL can read the two ends of the column's index.
func RangeSQL(c *catalog.Concept) string {
	s := sourceOf(c, false)
	bound := func(aggregate string) string {
		text := "%s(%s)::text"
		if c.Is(dictionary.Dates) {
			text = "(date_part('epoch', %s(%s)) / 86400)::text" // as days, since a date's text can lose its era
		}
		return fmt.Sprintf("COALESCE("+text+", '')::text AS %[1]s", aggregate, c.ValueSQL(s.row))
	}
	return fmt.Sprintf("SELECT %s,\n  %s\n%s", bound("min"), bound("max"), s.clauses(c.FiniteSQL(s.row)))
}

// source is where a concept's values are read from. The aliases are r for the
// record, v for a lookup table and m for the many-to-many link.
type source struct {
	tables     []string
	conditions []string
	row        string // the alias that has the concept's column
	subject    string
}

func sourceOf(c *catalog.Concept, withSubject bool) source {
	k := c.Collection
	s, record := source{row: "r"}, "r._id"
	if c.Multi {
		s.row, record = "v", "v._collection_id"
	}
	s.tables = []string{catalog.Quote(c.Table()) + " AS " + s.row}
	switch {
	case k.IsRoot():
		s.subject = record
	case k.ManyToMany:
		s.subject = "m._subject_id"
		s.tables = append(s.tables, fmt.Sprintf("%s AS m ON m._collection_id = %s", catalog.Quote(k.LinkTable()), record))
	case withSubject:
		s.subject = "r._subject_id"
	}
	if c.Multi && (s.subject == "r._subject_id" || c.Prefilter != nil && !c.Prefilter.Multi) {
		s.tables = append(s.tables, fmt.Sprintf("%s AS r ON r._id = %s", catalog.Quote(k.Table()), record))
	}
	if s.subject != "" && s.subject != "r._id" {
		s.conditions = append(s.conditions, s.subject+" IS NOT NULL")
	}
	if c.Prefilter != nil {
		s.conditions = append(s.conditions, prefiltered(c.Prefilter, record))
	}
	return s
}

func prefiltered(prefilter *catalog.Concept, record string) string {
	wanted := PrefilterParameter + "::text"
	test := prefilter.TextSQL("r") + " = " + wanted
	if prefilter.Multi {
		test = fmt.Sprintf("EXISTS (\n    SELECT 1 FROM %s AS p\n    WHERE p._collection_id = %s AND %s = %s)",
			catalog.Quote(prefilter.Table()), record, prefilter.TextSQL("p"), wanted)
	}
	return fmt.Sprintf("(%s IS NULL OR %s)", wanted, test)
}

// clauses writes FROM and WHERE, with one more condition.
func (s source) clauses(condition string) string {
	return fmt.Sprintf("FROM %s\nWHERE %s", strings.Join(s.tables, "\nJOIN "), strings.Join(append(s.conditions, condition), "\n  AND "))
}

func sqlcConfig(packages []string) []byte {
	out := bytes.NewBufferString("# " + Header + "\nversion: \"2\"\nsql:\n")
	for _, name := range packages {
		fmt.Fprintf(out, `  - engine: postgresql
    schema: sql/%[1]s/schema.sql
    queries: sql/%[1]s/queries.sql
    gen:
      go:
        package: queries
        out: gen/%[1]s/queries
        sql_package: pgx/v5
        emit_methods_with_db_argument: true
        emit_pointers_for_null_types: true
        omit_unused_structs: true
        query_parameter_limit: 2
`, name)
	}
	return out.Bytes()
}
