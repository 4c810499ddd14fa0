package postgres

import (
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// A study often has many groups of one collection, such as one for each lab test.
// To find their records' subjects and dates, each would read two whole tables.
// They share one reading instead.

// sharesScan reports whether a staged group can share: it reads one date, needs no record
// that lacks it, and tests only multi-valued concepts, which lie in lookup tables.
func (b *builder) sharesScan(group *query.Records) bool {
	if !isPlain(group) || slices.ContainsFunc(b.edgeConcepts(group), func(edge *catalog.Concept) bool { return edge != dateConcept(scannedDate(group)) }) {
		return false
	}
	onlyDated := group.Pick != "" && !isCounted(group)
	if group.Window != nil {
		onlyDated = !hasDirectWindow(group)
	}
	where, ok := unshared(group.Where)
	tests := query.Conjuncts(where)
	return onlyDated && ok && len(tests) > 0 && len(tests) <= maxJoinedLookups && !slices.ContainsFunc(tests, func(test query.Pred) bool {
		concept, _ := b.neededValue(test)
		return concept == nil
	})
}

// scannedDate is the one date that a group which shares a scan reads.
func scannedDate(group *query.Records) query.Expr {
	if group.Window != nil {
		return group.Window.Date
	}
	return group.Start
}

// sharedScan is [builder.recordsWhere] for a group that has others to share with. The record has its date joined.
func (b *builder) sharedScan(group *query.Records) (from, where string, r record, ok bool) {
	if !b.sharesScan(group) {
		return "", "", r, false
	}
	date := dateConcept(scannedDate(group))
	sharing := slices.DeleteFunc(slices.Clone(b.plan.Groups), func(other *query.Records) bool {
		return other.Collection != group.Collection || !b.sharesScan(other) || dateConcept(scannedDate(other)) != date
	})
	place := slices.Index(sharing, group)
	if place < 0 || len(sharing) == 1 {
		return "", "", r, false
	}
	stage := b.stage("shared", sharing[0], func() string {
		var found []string
		for i, group := range sharing {
			tests, _ := unshared(group.Where)
			c := b.conjunctionOf(tests, record{}, nil)
			found = append(found, fmt.Sprintf("SELECT %d, id FROM %s", i, probing(c.rows[0]+"._collection_id FROM "+c.lookups+" WHERE "+and(c.tested...))))
		}
		from, r := b.records(group.Collection)
		from += b.joinValues(&r, date)
		// The date keeps its column's name, so the others have names that no column has.
		return fmt.Sprintf(`SELECT found.place AS "#place", %s AS "#subject", %s AS "#id", %s FROM %s JOIN (%s) found (place, id) ON found.id = %[2]s WHERE %[6]s`,
			r.subject, r.id, date.ValueSQL(r.rowOf(date)), from, strings.Join(found, " UNION ALL "), isDated(scannedDate(group), r))
	})
	row := b.alias("r")
	r = record{collection: group.Collection, row: row, id: row + `."#id"`, subject: row + `."#subject"`, values: map[*catalog.Concept]string{date: row}}
	return stage + " " + row, fmt.Sprintf(`%s."#place" = %d`, row, place), r, true
}
