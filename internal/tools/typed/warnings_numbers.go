package typed

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// computesWith notes a column that is used in arithmetic, in which a category takes no part and a unit is not read.
// Only, unless nil, narrows its records.
func (q *question) computesWith(c column, only ...query.Join) {
	field, ok := c.expr.(query.Field)
	if !ok || !field.Concept.IsNumeric() {
		return
	}
	at := q.columnPlace(field)
	for _, join := range only {
		at = at.narrowed(join.Keep)
	}
	q.checkUnits(at)
	if !query.HasCategories(field) {
		return
	}
	example := `such as ">90" or a note`
	if field.Concept.Kind == kit.CurrentAge {
		example = strconv.Quote(query.OldestCategory)
	}
	category := query.Test{Of: query.Listed(field.Concept), Match: query.Match{Present: true}}
	counted := check{
		about: at, among: q.affected(), count: query.Breakdown{Joins: tools.Only(field.Concept, category), Subjects: true},
		words: fmt.Sprintf("a category for %s (%s), not a number. Figures that are computed from it leave those out.\n"+
			"To see the categories, put %s in by, inside bins(…).", nameOf(field.Concept), example, field.Concept.Path()),
	}
	if !q.choosing && field.Group != nil && field.Group.HasConcepts() { // only the records that the group keeps are read
		counted.about = place{}
		counted.count.Joins = []query.Join{{Source: field.Source(), Keep: append(slices.Clip(at.only), category)}}
	}
	q.add(counted)
}

// unitOf returns the concept that gives the unit of a collection's numbers, or nil.
func (q *question) unitOf(collection *catalog.Collection) *catalog.Concept {
	unit := cmp.Or(collection.Concept("unit"), collection.Concept("units"))
	if unit == nil || !unit.Is(dictionary.Strings) || !q.Allows(unit) {
		return nil
	}
	return unit
}

// checkUnits notes a number that is tested or computed with, unless its group chooses the unit.
func (q *question) checkUnits(at place) {
	unit := q.unitOf(at.concept.Collection)
	if unit == nil || at.concept.Is(dictionary.Ages) || at.concept.Kind == kit.CurrentAge {
		return
	}
	if at.set != nil && slices.ContainsFunc(slices.Collect(at.set.Entries()), func(entry *query.Entry) bool { return entry.Concept == unit }) {
		return
	}
	q.measured = append(q.measured, at)
}

// splitsByUnit reports whether a breakdown keeps the units of a place's records apart.
func (q *question) splitsByUnit(at place) bool {
	unit := q.unitOf(at.concept.Collection)
	return slices.ContainsFunc(q.args.By, func(text string) bool {
		return text == unit.Path() || at.set != nil && text == at.set.Alias+"."+unit.Key
	})
}

// unitsOf lists the units of those of a place's records that have a number.
func (q *question) unitsOf(at place) query.Breakdown {
	unit := q.unitOf(at.concept.Collection)
	return query.Breakdown{
		By: []query.Expr{query.Field{Concept: unit}}, Labelled: true, Subjects: true, Limit: tools.MaxListedValues,
		Joins: tools.Only(unit, append(slices.Clip(at.records()), present(query.Field{Concept: at.concept}))),
	}
}

// findMixedUnits adds a check for each number whose records have several units. It lists
// everybody's units, since that answer serves every question about the same lab test.
func (q *question) findMixedUnits(ctx context.Context) error {
	measured := q.measured[:min(len(q.measured), maxChecks)]
	q.measured = nil
	for _, at := range slices.DeleteFunc(measured, q.splitsByUnit) {
		unit, hasNumber := q.unitOf(at.concept.Collection), present(query.Field{Concept: at.concept})
		frame, err := q.Screen(ctx, q.unitsOf(at))
		if err != nil {
			return err
		}
		slices.SortStableFunc(frame.Cells, access.Commonest)
		units := tools.Labels(frame)
		if len(distinctFolds(units)) < 2 {
			continue
		}
		usual := units[0]
		others := slices.DeleteFunc(units, func(other string) bool { return query.Fold(other) == query.Fold(usual) })
		inOthers := query.And{hasNumber, query.Test{Of: query.Field{Concept: unit}, Match: query.Match{Values: others}}}
		q.add(check{
			about: at, among: candidates, count: query.Breakdown{Joins: tools.Only(unit, inOthers), Subjects: true},
			words: fmt.Sprintf("a %s in %s, where most are in %q. The numbers are used as they are stored, with no conversion.\n"+
				`Add a test of the unit to the group's match, such as %q: {"in": [%[3]q]}, and ask about each other unit with its own bounds.`,
				nameOf(at.concept), query.ListOfValues(others), usual, unit.Key),
		})
	}
	return nil
}
