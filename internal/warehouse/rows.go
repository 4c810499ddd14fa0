package warehouse

import (
	"fmt"
	"slices"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/cohort"
	"chiron-mcp/internal/table"
)

// tableBuilder is a [builder] for a statement about one table of one cohort.
type tableBuilder struct {
	*builder
	cohort access.Cohort
	model  *cohort.Cohort
	table  *table.Table
	spine  []*catalog.Collection
	bins   map[*table.Column]table.Bins
}

func (r *Reader) buildTable(c access.Cohort, t *table.Table, bins map[*table.Column]table.Bins) *tableBuilder {
	return &tableBuilder{builder: r.build(), cohort: c, model: c.Model(), table: t, spine: t.Spine(), bins: bins}
}

// joined is a table's rows before they are grouped: each member with each
// combination of the records and values that the table stacks.
type joined struct {
	// from holds the WHERE clause too.
	from    string
	records []record // one for each collection of the spine
}

func (j joined) subject() string { return j.records[0].id }

func (j joined) record(collection *catalog.Collection) record {
	return j.records[slices.IndexFunc(j.records, func(r record) bool { return r.collection == collection })]
}

func (j joined) rowOf(concept *catalog.Concept) string {
	return j.record(concept.Collection).rowOf(concept)
}

func (b *tableBuilder) joinRows() joined {
	members := b.alias("m")
	joins, root := b.joinRecords(b.spine[0], members+".id")
	j := joined{from: "(" + b.members(b.cohort) + ") " + members + joins, records: []record{root}}
	for _, collection := range b.spine[1:] {
		from, on, r := b.reach(collection, root.id, j.records)
		if where := b.table.Where(collection); where != nil {
			on = and(on, b.matches(where, r))
		}
		j.from += " LEFT JOIN " + from + " ON " + on
		j.records = append(j.records, r)
	}
	var restricted []record
	for i := range j.records {
		r := &j.records[i]
		j.from += b.joinValues(r, b.picked(r.collection)...)
		if b.table.Where(r.collection) == nil {
			restricted = append(restricted, *r)
		}
	}
	var conditions []string
	for _, r := range restricted {
		conditions = append(conditions, b.shows(b.model, r, restricted...))
	}
	j.from += " WHERE " + and(conditions...)
	return j
}

// picked lists the concepts of which a row holds one value. Any other that is
// aggregated is joined later, where it multiplies no rows.
func (b *tableBuilder) picked(collection *catalog.Collection) []*catalog.Concept {
	var concepts []*catalog.Concept
	for _, column := range b.table.Columns {
		if concept := column.Concept(); concept.Collection == collection && (column.Stacked() || rootSetsPick(b.model, concept)) {
			concepts = append(concepts, concept)
		}
	}
	return concepts
}

// MayLoseSubjects reports whether a member of the cohort could have no row in the table.
func MayLoseSubjects(c access.Cohort, t *table.Table) bool {
	return slices.ContainsFunc(t.Spine(), func(k *catalog.Collection) bool { return t.Where(k) == nil && len(restricting(c.Model(), k)) > 0 })
}

// JoinKeys lists the concepts by which the table's collections are joined.
func JoinKeys(c access.Cohort, t *table.Table) []*catalog.Concept {
	var keys []*catalog.Concept
	for _, column := range t.Columns {
		earlier, collection := t.Spine(), column.Concept().Collection
		if i := slices.Index(earlier, collection); i >= 0 {
			earlier = earlier[:i]
		}
		if own, other := relationship(c.Model(), collection, earlier); own != nil {
			keys = append(keys, own, other)
		}
	}
	return keys
}

// relationship finds the keys that tie a collection to the first of the others
// that it is related to. A collection in a pair goes by subject instead.
func relationship(model *cohort.Cohort, collection *catalog.Collection, others []*catalog.Collection) (own, other *catalog.Concept) {
	if slices.ContainsFunc(model.Sets, func(set *cohort.Set) bool { return set.Collection == collection && inPair(model, set) }) {
		return nil, nil
	}
	for _, candidate := range others {
		for _, link := range collection.Dataset.Links {
			switch {
			case candidate.IsRoot():
			case link.Primary.Collection == collection && link.Foreign.Collection == candidate:
				return link.Primary, link.Foreign
			case link.Foreign.Collection == collection && link.Primary.Collection == candidate:
				return link.Foreign, link.Primary
			}
		}
	}
	return nil, nil
}

// reach gives the records of a collection that go with a row: those related to
// one of its records or, failing a relationship, all of its subject's.
func (b *tableBuilder) reach(collection *catalog.Collection, subject string, beside []record) (from, on string, r record) {
	var collections []*catalog.Collection
	for _, other := range beside {
		collections = append(collections, other.collection)
	}
	ownKey, otherKey := relationship(b.model, collection, collections)
	if ownKey == nil {
		from, r = b.records(collection)
		return from, r.subject + " = " + subject, r
	}
	other := beside[slices.Index(collections, otherKey.Collection)]
	from, r = b.visibleRecords(collection)
	// A key's values are joined inside the FROM item, so that one that leads nowhere makes no row.
	ownRow := r.row
	if ownKey.Multi {
		ownRow = b.alias("v")
		from = fmt.Sprintf("(%s JOIN %s %s ON %[3]s._collection_id = %s)", from, catalog.Quote(ownKey.Table()), ownRow, r.id)
	}
	if !otherKey.Multi {
		return from, sameKey(ownKey, ownRow, otherKey, other.row), r
	}
	otherRow := b.alias("v")
	from = fmt.Sprintf("(%s JOIN %s %s ON %s)", from, catalog.Quote(otherKey.Table()), otherRow, sameKey(ownKey, ownRow, otherKey, otherRow))
	return from, otherRow + "._collection_id = " + other.id, r
}

func sameKey(a *catalog.Concept, rowA string, b *catalog.Concept, rowB string) string {
	if a.Is(b.Traits.Domain) && !a.Is(dictionary.NumbersOrStrings) {
		return a.ValueSQL(rowA) + " = " + b.ValueSQL(rowB)
	}
	return a.TextSQL(rowA) + " = " + b.TextSQL(rowB)
}

// visibleRecords gives each record that belongs to a visible subject, once. A
// relationship may lead to anybody's. The record's subject is not known.
func (b *tableBuilder) visibleRecords(collection *catalog.Collection) (string, record) {
	row, inner := b.alias("r"), b.alias("r")
	var visible string
	if everybody := b.cohort.Everybody(); collection.ManyToMany {
		link := b.alias("k")
		visible = exists(catalog.Quote(collection.LinkTable())+" "+link, link+"._collection_id = "+inner+"._id", b.includes(everybody, link+"._subject_id"))
	} else {
		visible = b.includes(everybody, inner+"._subject_id")
	}
	from := fmt.Sprintf("(SELECT * FROM %s %s WHERE %s) %s", catalog.Quote(collection.Table()), inner, visible, row)
	return from, record{collection: collection, row: row, id: row + "._id"}
}

// stackedKeys is [keysOf] for a stacked column, whose value may be its bin.
func (b *tableBuilder) stackedKeys(column *table.Column, j joined) []string {
	row := j.rowOf(column.Concept())
	if column.Binned() {
		return []string{b.binIndex(column, row)}
	}
	return keysOf(column.Field, row)
}
