package postgres

import (
	"fmt"
	"slices"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// "A record of any kind before this day" is an Or with an option for each collection. Most members
// pass the first or the second, so each later one reads only the records of those who are left.

// suitsElimination reports whether the options of an Or each test an aggregate of a whole collection, for plain members.
func suitsElimination(options query.Or, s *subject) bool {
	return len(options) > 1 && s.isMember && s.scope == nil && s.among == "" && !slices.ContainsFunc(options, func(option query.Pred) bool {
		test, _ := option.(query.Test)
		span, _ := test.Of.(query.Call)
		return !slices.ContainsFunc(span.Args, func(arg query.Expr) bool {
			source, _ := query.SourceOf(arg)
			return canNarrow(source)
		})
	})
}

func canNarrow(source query.Source) bool {
	return source.Group == nil && source.Collection != nil && !source.Collection.IsRoot() && !source.Collection.ManyToMany
}

// eliminate is [builder.holds] for such an Or.
func (b *builder) eliminate(options query.Or, s *subject) string {
	left, _ := b.members()
	for _, option := range options {
		left = b.stage("left", b.alias("left"), func() string {
			from, each := b.subjectsIn("(SELECT id FROM " + left + ")")
			each.isMember, each.among = true, left
			passes := b.holds(option, each)
			return fmt.Sprintf("SELECT %[1]s AS id, %[1]s AS s FROM %s%s WHERE (%s) IS NOT TRUE", each.id, from, each.joins, passes)
		})
	}
	return b.join(s, relation{name: left}) + ".s IS NULL"
}

// recordsAmong is [builder.records] for the subjects of a FROM item.
func (b *builder) recordsAmong(collection *catalog.Collection, subjects string) (string, record) {
	stage := b.stage("records of "+collection.ID, subjects, func() string {
		return fmt.Sprintf("SELECT * FROM %s WHERE _subject_id IN (SELECT id FROM %s)", catalog.Quote(collection.Table()), probing("id FROM "+subjects))
	})
	row := b.alias("r")
	return stage + " " + row, record{collection: collection, row: row, id: row + "._id", subject: row + "._subject_id", among: "_id FROM " + stage}
}
