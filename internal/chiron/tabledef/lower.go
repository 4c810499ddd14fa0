package tabledef

import (
	"slices"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// Lowered says which records an aggregated column reads, with no need of the cohort.
type Lowered struct {
	// Reach leads from a row to the records of a collection that has no stacked
	// column. If it is nil, the column reads the row's own record.
	Reach *query.Join
	// Beside lists the collections whose records in the row Reach refers to.
	Beside []*catalog.Collection
	// Only, unless nil, narrows the records and values.
	Only query.Pred
	// InRow says that each row holds one value of the concept, as a root set tests one.
	InRow bool
}

// Lower works out how a cohort narrows the table. Its plan must have been made.
func (t *Table) Lower(root *catalog.Collection, cohort *query.Cohort) {
	concepts, own := []*catalog.Concept{}, map[*catalog.Collection]query.Pred{}
	for _, column := range t.Columns {
		column.InRow = cohort.RootMentions(column.Concept)
		if column.Stacked() || column.InRow {
			concepts = append(concepts, column.Concept)
		}
		if column.Where != nil && column.Stacked() {
			own[column.Concept.Collection] = column.Where.TestsOn(nil)
		} else if column.Where != nil {
			column.Only = column.Where.TestsOn(column.Concept)
		}
	}
	t.Joins = cohort.Shown(root, concepts, own)
	spine := query.Spine(root, concepts)
	for _, column := range t.Columns {
		if !slices.Contains(spine, column.Concept.Collection) {
			column.reach(cohort, spine)
		}
	}
}

func (c *Column) reach(cohort *query.Cohort, spine []*catalog.Collection) {
	collection := c.Concept.Collection
	// A record must match one of these sets. If there are none, every record counts.
	sets := slices.DeleteFunc(cohort.Restricting(collection), func(set *query.Set) bool {
		empty := len(set.Items) == 0 && !set.UsesEvents && !cohort.InPair(set)
		return empty || c.Where != nil || c.Unrestricted || c.Set != nil && c.Set != set
	})
	link := cohort.LinkTo(collection, spine)
	c.Beside = slices.DeleteFunc(slices.Clone(spine), func(other *catalog.Collection) bool {
		return (link == nil || link.Other.Collection != other) && !slices.ContainsFunc(sets, func(set *query.Set) bool {
			return set.Window != nil && set.Window.Target.Collection == other ||
				slices.ContainsFunc(cohort.AimedAt(set), func(source *query.Set) bool { return source.Collection == other })
		})
	})
	c.Reach = &query.Join{Source: query.Source{Collection: collection}, Link: link, Keep: cohort.MatchesAny(sets, c.Beside)}
}
