package warehouse

import (
	"fmt"
	"slices"

	"chiron-mcp/internal/cohort"
)

// meets is true where the subject meets one step.
func (b *builder) meets(model *cohort.Cohort, step cohort.Step, subject record) string {
	var conditions []string
	var roots []*cohort.Set
	for _, set := range step.Sets {
		// Only Chiron's root sets share their picks.
		if set.Collection.IsRoot() && !set.Typed {
			roots = append(roots, set)
		} else {
			conditions = append(conditions, b.holds(model, set, subject))
		}
	}
	if step.Either {
		return or(conditions...)
	}
	return and(append(conditions, b.rootHolds(roots, subject))...)
}

func (b *builder) rootHolds(sets []*cohort.Set, subject record) string {
	if subject.row != "" || !slices.ContainsFunc(sets, readsRootRow) {
		return b.matchesTogether(sets, subject)
	}
	from, root := b.records(subject.collection)
	return exists(from, root.id+" = "+subject.id, b.matchesTogether(sets, root))
}

// holds is true where the number of the subject's matching records meets the
// set's count rule.
func (b *builder) holds(model *cohort.Cohort, set *cohort.Set, subject record) string {
	condition := always
	switch count := set.Bounds(); {
	case set.Collection.IsRoot():
		condition = b.rootHolds([]*cohort.Set{set}, subject)
	case count.Min > 0:
		condition = b.hasRecords(set, count, subject)
	case count.Max != nil:
		condition = "NOT " + b.hasRecords(set, cohort.Count{Min: *count.Max + 1}, subject)
	}
	// A window's target must hold too, and nothing else demands an optional one.
	if window := set.Window(); window != nil && model.Optional(window.Target) {
		return and(condition, b.holds(model, window.Target, subject))
	}
	return condition
}

// hasRecords needs a count whose minimum is at least one.
func (b *builder) hasRecords(set *cohort.Set, count cohort.Count, subject record) string {
	if count.IsDefault() {
		from, where, r := b.someMatching(set)
		return exists(from, r.subject+" = "+subject.id, where)
	}
	alias := b.alias("m")
	return exists("("+b.subjectsWith(set, count, anybody)+") "+alias, alias+".id = "+subject.id)
}

// eachMatching gives each matching record once for each link to a subject.
func (b *builder) eachMatching(set *cohort.Set) (from, where string, r record) {
	from, r = b.records(set.Collection)
	return from, b.matches(set, r), r
}

// someMatching is [builder.eachMatching] for a query that may repeat a record.
func (b *builder) someMatching(set *cohort.Set) (from, where string, r record) {
	if sharedPicks(set) != nil || set.Window() != nil {
		return b.eachMatching(set)
	}
	from, r = b.records(set.Collection)
	from, where = b.conjunctionOf(set, r).joined(from, r)
	return from, where, r
}

func anybody(record) string { return always }

// subjectsWith counts in one pass the matching records of all subjects who meet
// a condition. It knows nothing of visibility, or of subjects with no such record.
func (b *builder) subjectsWith(set *cohort.Set, count cohort.Count, condition func(subject record) string) string {
	matching := b.eachMatching
	if count.IsDefault() {
		matching = b.someMatching
	}
	from, where, r := matching(set)
	sql := fmt.Sprintf("SELECT %s AS id FROM %s WHERE %s GROUP BY 1", r.subject, from, and(where, condition(b.subjectByID(r.subject))))
	if count.IsDefault() {
		return sql
	}
	records := "count(*)"
	if set.Collection.ManyToMany {
		records = "count(DISTINCT " + r.id + ")"
	}
	sql += " HAVING " + records + " >= " + b.bind(count.Min, "bigint")
	if count.Max != nil {
		sql += " AND " + records + " <= " + b.bind(*count.Max, "bigint")
	}
	return sql
}
