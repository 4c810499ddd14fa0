package postgres

import (
	"fmt"
	"maps"
	"slices"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// record is a row of a collection within a statement.
type record struct {
	collection *catalog.Collection
	row        string // the alias of its table; empty for a subject that is known only by id
	id         string
	subject    string
	// values holds the alias of each lookup row that is joined to the record.
	values map[*catalog.Concept]string
	// same lists the concepts whose tests read the joined row: see [query.SameValue].
	same []*catalog.Concept
	// start and end are its edges as day numbers, if it comes from a stage.
	start, end string
	// among, unless empty, is a query of ids that has the record's, less the word SELECT.
	among string
}

// records returns a FROM item with one row for each record and subject. A link
// of a many-to-many record may repeat.
func (b *builder) records(collection *catalog.Collection) (string, record) {
	return b.linkedRecords(collection, "%s")
}

// recordsOnce is [builder.records] with no link repeated.
func (b *builder) recordsOnce(collection *catalog.Collection) (string, record) {
	return b.linkedRecords(collection, "(SELECT DISTINCT _subject_id, _collection_id FROM %s)")
}

// linkedRecords takes a format that reads a table of links.
func (b *builder) linkedRecords(collection *catalog.Collection, links string) (string, record) {
	row := b.alias("r")
	from := catalog.Quote(collection.Table()) + " " + row
	r := record{collection: collection, row: row, id: row + "._id", subject: row + "._subject_id"}
	switch {
	case collection.IsRoot():
		r.subject = r.id
	case collection.ManyToMany:
		link := b.alias("k")
		r.subject = link + "._subject_id"
		from = fmt.Sprintf("(%s %s JOIN %s ON %s = %s._collection_id)", fmt.Sprintf(links, catalog.Quote(collection.LinkTable())), link, from, r.id, link)
	}
	return from, r
}

// rejoin finds a record again by its id. PostgreSQL drops the join if none of
// the record's own columns is read. A record of no collection needs none.
func (b *builder) rejoin(collection *catalog.Collection, id, subject string) (string, record) {
	if collection == nil {
		return "", record{id: id, subject: subject}
	}
	row := b.alias("r")
	return fmt.Sprintf(" LEFT JOIN %s %s ON %[2]s._id = %s", catalog.Quote(collection.Table()), row, id),
		record{collection: collection, row: row, id: id, subject: subject}
}

// joinValues left-joins the values of each multi-valued concept that the record has none joined for.
func (b *builder) joinValues(r *record, concepts ...*catalog.Concept) (joins string) {
	for _, concept := range concepts {
		if concept == nil || !concept.Multi || r.rowOf(concept) != "" {
			continue
		}
		row := b.alias("v")
		values := map[*catalog.Concept]string{concept: row}
		maps.Copy(values, r.values)
		r.values = values
		joins += fmt.Sprintf(" LEFT JOIN %s %s ON %[2]s._collection_id = %s", b.valuesAmong(*r, concept), row, r.id)
	}
	return joins
}

// joinFields joins what reading the fields needs.
func (b *builder) joinFields(r *record, fields ...query.Field) (joins string) {
	for i, field := range fields {
		joins += b.joinValues(r, field.Concept)
		if field.Part == query.Hierarchy && slices.Index(fields, field) == i {
			joins += joinHierarchy(field.Concept, r.rowOf(field.Concept))
		}
	}
	return joins
}

func joinHierarchy(concept *catalog.Concept, row string) string {
	return " LEFT JOIN " + unnestHierarchy(concept, row, row+"h") + " ON TRUE"
}

// rowOf returns the alias of the row that holds the concept's column, or "" if
// it is multi-valued and not joined.
func (r record) rowOf(concept *catalog.Concept) string {
	if concept.Multi {
		return r.values[concept]
	}
	return r.row
}

// occurrence tells a joined value from every other of its concept, equal ones too.
func (r record) occurrence(concept *catalog.Concept) string {
	if concept.Multi {
		return r.values[concept] + "._id"
	}
	return inBytes(r.id)
}

// testedRow is [record.rowOf] for a test, which reads a joined value only if it must.
func (r record) testedRow(concept *catalog.Concept) string {
	if concept.Multi && !slices.Contains(r.same, concept) {
		return ""
	}
	return r.rowOf(concept)
}

// whole forgets the joined values, so that any of the record's may pass a test.
func (r record) whole() record {
	r.values, r.same = nil, nil
	return r
}

// withValues is true where some choice of one value for each concept makes the condition true.
func (b *builder) withValues(concepts []*catalog.Concept, r record, condition func(record) string) string {
	if !slices.ContainsFunc(concepts, func(concept *catalog.Concept) bool { return concept.Multi && r.rowOf(concept) == "" }) {
		return condition(r)
	}
	// Joining to a second copy of the record keeps the correlation out of the
	// outer joins, so that PostgreSQL can turn the whole into a semi-join.
	inner := r
	inner.row, inner.among = b.alias("r"), "" // a stage has no index to look a record up by
	inner.id = inner.row + "._id"
	from := catalog.Quote(r.collection.Table()) + " " + inner.row + b.joinValues(&inner, concepts...)
	return exists(from, inner.id+" = "+r.id, condition(inner))
}

// someValue applies a condition to the value that a test must read or, failing
// that, to any of the record's.
func (b *builder) someValue(concept *catalog.Concept, r record, condition func(row string) string) string {
	if row := r.testedRow(concept); row != "" {
		return condition(row)
	}
	row := b.alias("v")
	return exists(catalog.Quote(concept.Table())+" "+row, row+"._collection_id = "+r.id, condition(row))
}
