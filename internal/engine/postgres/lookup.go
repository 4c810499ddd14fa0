package postgres

import (
	"context"
	"fmt"
	"slices"

	"github.com/jackc/pgx/v5"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// Joining a lookup table to its collection is most of the cost of reading it. When
// everybody's values are summarised, the join can often be left out.

// holding says how records hold a multi-valued concept. The schema promises little.
type holding struct {
	// AtMostOne says that no record has two rows in the lookup table.
	AtMostOne bool
	// OneEach says that every record has exactly one, and that it is finite.
	OneEach bool
}

// probes remembers each concept's holding for the length of one plan.
type probes map[*catalog.Concept]holding

// wholeLookup returns the concept of a breakdown that reads all of one lookup
// table, and nothing else. With missing, it reads the records that have no row there.
func wholeLookup(plan *query.Plan, breakdown *query.Breakdown) (concept *catalog.Concept, missing bool) {
	join, ok := onlyJoin(breakdown)
	if !ok || !isEverybody(plan) || join.Collection.ManyToMany {
		return nil, false
	}
	fields := fieldsOf(breakdown.Exprs())
	if not, isNot := join.Keep.(query.Not); isNot && fields == nil {
		if test, isTest := not.Of.(query.Test); isTest && test.Present && !test.Missing {
			concept, missing = query.ConceptOf(test.Of), true
		}
	} else if join.Keep == nil && breakdown.Summary != nil && !slices.ContainsFunc(fields, func(field query.Field) bool { return field.Concept != fields[0].Concept }) {
		concept = fields[0].Concept
	}
	if concept == nil || !concept.Multi {
		return nil, false
	}
	return concept, missing
}

// holding probes a lookup table only where all of it is read anyway. Then the
// probe, which follows an index, costs less than it saves.
func (p probes) holding(ctx context.Context, r *Reader, plan *query.Plan, breakdown *query.Breakdown) (held holding, err error) {
	concept, _ := wholeLookup(plan, breakdown)
	// A range is the same however often a value is read.
	if summary := breakdown.Summary; concept == nil || summary != nil && !breakdown.Subjects && !summary.Count && !summary.Mean && !summary.Spread {
		return holding{AtMostOne: concept != nil}, nil
	}
	if _, known := p[concept]; !known {
		sql := fmt.Sprintf(`WITH "#probe" AS MATERIALIZED (SELECT NOT EXISTS (SELECT FROM %[1]s GROUP BY _collection_id HAVING count(*) > 1) AS single)
	SELECT single, single AND (SELECT count(*) FROM %[1]s v WHERE %s) = (SELECT count(*) FROM %s) FROM "#probe"`,
			catalog.Quote(concept.Table()), isFinite(query.Field{Concept: concept}.Kind(), concept.ValueSQL("v")), catalog.Quote(concept.Collection.Table()))
		p[concept], err = collectOne(ctx, r.build(nil), sql, pgx.RowToStructByPos[holding])
	}
	return p[concept], err
}

// readLookup is [builder.read] without the join, if the breakdown allows that.
func (b *builder) readLookup(breakdown *query.Breakdown, held holding) (read reading, ok bool) {
	concept, missing := wholeLookup(b.plan, breakdown)
	if concept == nil {
		return read, false
	}
	collection, row := concept.Collection, b.alias("v")
	own := record{collection: collection, id: row + "._collection_id", values: map[*catalog.Concept]string{concept: row}}
	r := &rows{
		from: catalog.Quote(concept.Table()) + " " + row, where: always, subject: &subject{id: own.id},
		sources: []query.Source{{Collection: collection}}, records: []record{own},
	}
	switch {
	case missing && held.OneEach:
		r.where = never
	case missing:
		return read, false
	case collection.IsRoot() || !breakdown.Subjects: // the subject is the record, or is not counted
	case held.OneEach && breakdown.By == nil && breakdown.Digest == nil:
		from, all := b.records(collection)
		read.subjects = fmt.Sprintf("(SELECT count(*) FROM (SELECT DISTINCT %s FROM %s) subjects)", all.subject, from)
	default:
		return read, false
	}
	read.labels, read.distinct = make([]value, len(breakdown.By)), held.AtMostOne
	read.selected = b.selectRows(breakdown, r, true, read.labels)
	return read, true
}
