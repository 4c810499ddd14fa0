package postgres

import (
	"fmt"
	"slices"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// passes is true where a record meets a direct group's Where, and lies in its window.
func (b *builder) passes(group *query.Records, r record) string {
	window := group.Window
	if window == nil {
		return b.where(group.Where, r)
	}
	return b.withValues(append(testedTwice(group.Where), dateConcept(window.Date)), r, func(r record) string {
		target := window.Partners()
		from, partner := b.records(target.Collection)
		from += b.joinValues(&partner, partnerValues(window)...)
		conditions := []string{partner.subject + " = " + r.subject, b.nearPartner(window, r, partner), b.where(target.Where, partner)}
		if !window.Pair && partner.collection == r.collection {
			conditions = append(conditions, partner.id+" <> "+r.id)
		}
		return and(b.where(group.Where, r), exists(from, conditions...))
	})
}

// partnerValues lists the concepts of which one value is chosen on a partner.
func partnerValues(window *query.Window) []*catalog.Concept {
	return append(testedTwice(window.Target.Where), dateConcept(window.Opens), dateConcept(window.Closes))
}

// nearPartner is true where the record lies in the window around its partner.
// Both must have their dates joined.
func (b *builder) nearPartner(window *query.Window, r, partner record) string {
	return b.inWindow(window, instant(window.Date, r), instant(window.Opens, partner), instant(window.Closes, partner))
}

func (b *builder) inWindow(window *query.Window, date, opens, closes string) string {
	from, to := date+" - "+opens+" IS NOT NULL", closes+" IS NOT NULL"
	if window.From != nil {
		from = date + " >= " + opens + " + " + b.bind(*window.From, "bigint")
	}
	if window.To != nil {
		to = date + " <= " + closes + " + " + b.bind(*window.To, "bigint")
	}
	return and(from, to)
}

// overlapsWindow is true where some day of a staged record lies in the window.
func (b *builder) overlapsWindow(window *query.Window, r record, opens, closes string) string {
	first, last := opens+" - 'Infinity'::float8", closes+" + 'Infinity'::float8"
	if window.From != nil {
		first = opens + " + " + b.bind(*window.From, "bigint")
	}
	if window.To != nil {
		last = closes + " + " + b.bind(*window.To, "bigint")
	}
	return and(r.start+" <= "+last, "COALESCE("+r.end+", 'Infinity') >= "+first, first+" <= "+last)
}

// dateConcept returns the concept that a group's start, or a date of its window, reads.
// It is nil for an edge, the only other expression that access.Bind lets stand there.
func dateConcept(date query.Expr) *catalog.Concept {
	field, _ := date.(query.Field)
	return field.Concept
}

// instant is a record's date as days since 1970, or its age in days. It is NULL unless finite.
func instant(date query.Expr, r record) string {
	edge, isEdge := date.(query.Edge)
	switch {
	case isEdge && edge.End:
		return r.end
	case isEdge:
		return r.start
	}
	field := date.(query.Field)
	days := inDays(field.Kind(), finite(field.Kind(), field.Concept.ValueSQL(r.rowOf(field.Concept))))
	if field.Cap != 0 {
		return fmt.Sprintf(capFormula(field.Cap), days)
	}
	return days
}

// paired is true where the record is one side of a pair.
func (b *builder) paired(pred query.Paired, r record, beside []record) string {
	group, window := pred.Group, pred.Group.Window
	holds := func(other record) string {
		own, partner := r, other
		if pred.AsTarget {
			own, partner = other, r
		}
		return b.withValues(append(testedTwice(group.Where), dateConcept(window.Date)), own, func(own record) string {
			return b.withValues(partnerValues(window), partner, func(partner record) string {
				return and(b.where(group.Where, own), b.where(window.Target.Where, partner), b.nearPartner(window, own, partner))
			})
		})
	}
	collection := window.Target.Collection
	if pred.AsTarget {
		collection = group.Collection
	}
	if pred.Beside {
		return holds(recordOf(collection, beside).whole())
	}
	from, other := b.records(collection)
	return exists(from, other.subject+" = "+r.subject, holds(other))
}

func recordOf(collection *catalog.Collection, records []record) record {
	return records[slices.IndexFunc(records, func(r record) bool { return r.collection == collection })]
}
