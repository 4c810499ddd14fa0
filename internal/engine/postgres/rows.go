package postgres

import (
	"fmt"
	"slices"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
)

// rows is members joined to their records and values.
type rows struct {
	from, where string
	subject     *subject
	// sources and records have an entry for each join.
	sources []query.Source
	records []record
	// item is the alias of the last list whose values multiplied the rows.
	item string
}

func (r *rows) record(source query.Source) record { return r.records[slices.Index(r.sources, source)] }

func (r *rows) rowOf(field query.Field) string { return r.record(field.Source()).rowOf(field.Concept) }

// clauses writes FROM, less that word, and WHERE. Nothing may be joined afterwards.
func (r *rows) clauses() string { return r.from + r.subject.joins + " WHERE " + r.where }

// keys selects the keys of a stage that is made from the rows.
func (r *rows) keys() string {
	s := r.subject
	if l := s.scope.level(); l != nil {
		return l.keys(s.keyed + ".")
	}
	return s.id + " AS s"
}

// keyNumbers gives the places of [rows.keys] in a select list.
func (r *rows) keyNumbers() string {
	numbers := "1"
	for i := range r.subject.scope.level().depth() {
		numbers += fmt.Sprint(", ", i+2)
	}
	return numbers
}

// value writes an expression of a row. One that gives several values multiplies the rows.
func (b *builder) value(expr query.Expr, r *rows) value {
	if field, ok := query.FieldOf(expr); ok {
		return b.valueIn(expr, r.rowOf(field))
	}
	s, inner := r.subject, core(expr)
	var at *record
	if source, ok := query.SourceOf(expr); ok {
		at = new(r.record(source))
	}
	ofRecord := func(sql string) string {
		if at == nil {
			return sql
		}
		return "CASE WHEN " + at.id + " IS NOT NULL THEN " + sql + " END"
	}
	if !s.scope.givesSeveral(inner, at != nil) {
		return b.valueOf(expr, computed(inner.Kind(), ofRecord(b.only(inner, s, at))))
	}
	list, item := ofRecord(b.choice(inner.(query.Call), s, at, b.list)), b.alias("u")
	s.joins += fmt.Sprintf(" LEFT JOIN unnest(%s) WITH ORDINALITY %s (v, place) ON TRUE", list, item)
	r.item = item
	return b.valueOf(expr, computed(inner.Kind(), item+".v"))
}

// sourceRows gives each record of a source, once for each choice of the subject's scope. It gives the subject its id.
func (b *builder) sourceRows(source query.Source, s *subject) *rows {
	r, in := &rows{where: always, sources: []query.Source{source}, subject: s}, s.scope
	var own record
	switch {
	case s.among != "":
		r.from, own = b.recordsAmong(source.Collection, s.among)
	case source.Group != nil:
		kept := b.kept(source.Group, in)
		var row, join string
		r.from, row, r.subject.keyed = b.atLevel(kept, in.level())
		join, own = b.keptRecord(source.Group, kept, row)
		r.from += join
	default:
		r.from, own = b.recordsOnce(source.Collection)
		if l := in.level(); l != nil {
			r.subject.keyed = b.alias("l")
			r.from += fmt.Sprintf(" JOIN %s %s ON %[2]s.s = %s", b.rowsOf(l).name, r.subject.keyed, own.subject)
		}
	}
	r.subject.id, r.records = own.subject, []record{own}
	if s.isMember && s.among == "" {
		r.where = b.isMember(own.subject)
	}
	return r
}

// joinRows gives each member a row for each combination of the joins' records
// and the fields' values.
func (b *builder) joinRows(joins []query.Join, fields []query.Field) *rows {
	r := &rows{where: always}
	r.from, r.subject = b.members()
	for _, join := range joins {
		var own record
		if r.subject.scope.hasOneRecord(join.Source) && (join.Group == nil || join.On == nil) {
			var sql string
			sql, own = b.onlyRecord(join.Source, r.subject)
			r.from += sql
		} else {
			var from, on string
			from, on, own = b.reach(join, r.subject, r.records)
			r.from += " LEFT JOIN " + from + " ON " + and(on, b.where(join.On, own))
		}
		r.sources, r.records = append(r.sources, join.Source), append(r.records, own)
	}
	b.finishRows(r, joins, fields)
	return r
}

// recordRows is [builder.joinRows] for one collection, where a member with no
// record needs no row. It spares a join when everybody is a member.
func (b *builder) recordRows(join query.Join, fields []query.Field) *rows {
	from, own := b.records(join.Collection)
	r := &rows{from: from, where: b.isMemberDirectly(own.subject), subject: &subject{id: own.subject}, sources: []query.Source{join.Source}, records: []record{own}}
	b.finishRows(r, []query.Join{join}, fields)
	return r
}

func (b *builder) finishRows(r *rows, joins []query.Join, fields []query.Field) {
	for i, join := range joins {
		own := slices.DeleteFunc(slices.Clone(fields), func(field query.Field) bool { return field.Source() != join.Source })
		r.from += b.joinFields(&r.records[i], own...)
	}
	for i, join := range joins {
		if own := r.records[i]; join.Keep != nil {
			if !join.Collection.IsRoot() {
				own = own.whole()
			}
			r.where = and(r.where, own.id+" IS NOT NULL", b.where(join.Keep, own, r.records...))
		}
	}
}

// reach gives the records that a join adds to a row, and the condition that ties them to it.
func (b *builder) reach(join query.Join, s *subject, beside []record) (from, on string, r record) {
	if join.Group != nil {
		kept, alias := b.kept(join.Group, s.scope), b.alias("g")
		from, r = b.keptRecord(join.Group, kept, alias)
		if from == "" {
			from = kept.name + " " + alias
		} else {
			from = "(" + kept.name + " " + alias + from + ")"
		}
		return from, kept.level.matches(alias, s.keyed, s.id), r
	}
	if join.Link == nil {
		from, r = b.records(join.Collection)
		return from, r.subject + " = " + s.id, r
	}
	own, other := join.Link.Own, join.Link.Other
	related := recordOf(other.Collection, beside)
	from, r = b.visibleRecords(join.Collection)
	// A key's values are joined inside the FROM item, so that one that leads nowhere makes no row.
	ownRow := r.row
	if own.Multi {
		ownRow = b.alias("v")
		from = fmt.Sprintf("(%s JOIN %s %s ON %[3]s._collection_id = %s)", from, catalog.Quote(own.Table()), ownRow, r.id)
	}
	if !other.Multi {
		return from, sameKey(own, ownRow, other, related.row), r
	}
	otherRow := b.alias("v")
	from = fmt.Sprintf("(%s JOIN %s %s ON %s)", from, catalog.Quote(other.Table()), otherRow, sameKey(own, ownRow, other, otherRow))
	return from, otherRow + "._collection_id = " + related.id, r
}

func sameKey(a *catalog.Concept, rowA string, b *catalog.Concept, rowB string) string {
	if a.Is(b.Traits.Domain) && !a.Is(dictionary.NumbersOrStrings) {
		return a.ValueSQL(rowA) + " = " + b.ValueSQL(rowB)
	}
	return a.TextSQL(rowA) + " = " + b.TextSQL(rowB)
}

// visibleRecords gives each record that belongs to a visible subject, once. A
// relationship may lead to anybody's. The record's subject is not known.
func (b *builder) visibleRecords(collection *catalog.Collection) (string, record) {
	row, inner := b.alias("r"), b.alias("r")
	var visible string
	if collection.ManyToMany {
		link := b.alias("k")
		visible = exists(catalog.Quote(collection.LinkTable())+" "+link, link+"._collection_id = "+inner+"._id", b.isVisible(link+"._subject_id"))
	} else {
		visible = b.isVisible(inner + "._subject_id")
	}
	from := fmt.Sprintf("(SELECT * FROM %s %s WHERE %s) %s", catalog.Quote(collection.Table()), inner, visible, row)
	return from, record{collection: collection, row: row, id: row + "._id"}
}
