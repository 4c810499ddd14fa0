package warehouse

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chiron-mcp/internal/catalog"
)

// builder collects the parameters and aliases of one statement. Each parameter
// that it hands out must be used: PostgreSQL rejects a spare one.
type builder struct {
	reader  *Reader
	args    []any
	aliases int
	err     error
}

// record is a row of a collection within a statement.
type record struct {
	collection *catalog.Collection
	row        string // the alias of its table; empty for a subject that is known only by id
	id         string
	subject    string
	// picks holds the aliases of lookup rows that are already joined.
	picks map[*catalog.Concept]string
}

func (r *Reader) build() *builder { return &builder{reader: r} }

// bind adds a parameter, which must be a plain value or a slice of them.
func (b *builder) bind(value any, sqlType string) string {
	b.args = append(b.args, value)
	return "$" + strconv.Itoa(len(b.args)) + "::" + sqlType
}

func (b *builder) alias(prefix string) string {
	b.aliases++
	return prefix + strconv.Itoa(b.aliases)
}

// records returns a FROM item with one row for each record and subject. A link
// of a many-to-many record may repeat.
func (b *builder) records(collection *catalog.Collection) (string, record) {
	row := b.alias("r")
	from := catalog.Quote(collection.Table()) + " " + row
	r := record{collection: collection, row: row, id: row + "._id", subject: row + "._subject_id"}
	switch {
	case collection.IsRoot():
		r.subject = r.id
	case collection.ManyToMany:
		link := b.alias("k")
		r.subject = link + "._subject_id"
		from = fmt.Sprintf("(%s %s JOIN %s ON %s = %s._collection_id)", catalog.Quote(collection.LinkTable()), link, from, r.id, link)
	}
	return from, r
}

// joinRecords left-joins a subject's records.
func (b *builder) joinRecords(collection *catalog.Collection, subject string) (string, record) {
	from, r := b.records(collection)
	join := fmt.Sprintf(" LEFT JOIN %s ON %s = %s", from, r.subject, subject)
	if collection.IsRoot() {
		// Then PostgreSQL drops the join if only lookup tables are read.
		r.id, r.subject = subject, subject
	}
	return join, r
}

// joinValues left-joins the values of each multi-valued concept that the record
// has no pick for yet, and makes them its picks.
func (b *builder) joinValues(r *record, concepts ...*catalog.Concept) string {
	var joins strings.Builder
	for _, concept := range concepts {
		if !concept.Multi || r.picks[concept] != "" {
			continue
		}
		row := b.alias("v")
		picks := map[*catalog.Concept]string{concept: row}
		for picked, alias := range r.picks {
			picks[picked] = alias
		}
		r.picks = picks
		fmt.Fprintf(&joins, " LEFT JOIN %s %s ON %s._collection_id = %s", catalog.Quote(concept.Table()), row, row, r.id)
	}
	return joins.String()
}

// rowOf returns the alias of the row that holds the concept's column, or "" if
// it is multi-valued and not picked.
func (r record) rowOf(concept *catalog.Concept) string {
	if concept.Multi {
		return r.picks[concept]
	}
	return r.row
}

const (
	always = "TRUE"
	never  = "FALSE"
)

func and(conditions ...string) string { return combine(" AND ", always, conditions) }

func or(conditions ...string) string { return combine(" OR ", never, conditions) }

func combine(operator, neutral string, conditions []string) string {
	conditions = slices.DeleteFunc(slices.Clone(conditions), func(condition string) bool { return condition == neutral })
	switch len(conditions) {
	case 0:
		return neutral
	case 1:
		return conditions[0]
	}
	return "(" + strings.Join(conditions, operator) + ")"
}

func exists(from string, conditions ...string) string {
	return "EXISTS (SELECT FROM " + from + " WHERE " + and(conditions...) + ")"
}
