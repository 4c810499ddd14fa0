package typed

import (
	"context"
	"fmt"
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

// admitCategories lets a category such as >90 pass a range that holds every number that it could
// mean, and warns of one that the range divides. For a current age, see [admitOldest].
func (q *question) admitCategories(ctx context.Context, at place, entry *query.Entry) error {
	concept := at.concept
	if !concept.Is(dictionary.NumbersOrStrings) || concept.Kind == kit.CurrentAge {
		return nil
	}
	// Only the categories of the same lab test, say, belong in the description.
	var ofTest query.Pred
	if entry.Prefilter != "" {
		ofTest = query.ForAny(concept, entry.Prefilters)
	}
	frame, err := q.AskOne(ctx, tools.Everybody, query.Breakdown{
		By: []query.Expr{query.Listed(concept)}, Labelled: true, Joins: tools.Only(concept, ofTest), Limit: query.MaxCells, KeepFirst: true, Given: []string{},
	})
	var divided []string
	for _, category := range tools.Labels(frame) {
		means, isRange := query.RangeOfCategory(category)
		switch all, some := entry.Covers(means.Match, concept.Traits.Whole); {
		case !isRange || slices.Contains(entry.Values, category):
		case all && !means.Doubtful:
			entry.Values = append(entry.Values, category)
		case some:
			divided = append(divided, category)
		}
	}
	if divided != nil {
		q.add(check{
			about: at, among: candidates, count: at.having(passesAny(at.concept, query.Match{Values: divided})),
			words: fmt.Sprintf("a record whose %s is %s, which may lie inside or outside the range. Those are taken to be outside it.\n"+
				`To take them as inside, add "in": [%[2]s] to the test of %s.`, nameOf(concept), query.ListOfValues(divided), concept.Path()),
		})
	}
	return err
}
