package tools

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/call/jsontree"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/kit"
)

const maxMatchedValues = 10

func (s *served) describe(ctx context.Context, r *request, arguments jsontree.Document) (any, error) {
	view, err := r.view(s.Catalog.ID, access.Workspace)
	if err != nil {
		return nil, err
	}
	args, err := decode[kit.DescribeArgs](r, s.schemas().describe.Input, arguments)
	if err = cmp.Or(err, checkPaging(args.Paging)); err != nil {
		return nil, err
	}
	var reply kit.DescribeReply
	switch searching := strings.TrimSpace(args.Search) != ""; {
	case args.Concept != "" && searching:
		err = call.Invalidf("Give search or concept, not both.")
	case args.Concept != "":
		reply, err = r.describeTyped(ctx, s.Catalog.ID, args)
	case args.For != nil:
		err = call.Invalidf("`for` needs collection and concept.")
	case searching:
		reply, err = r.searchTyped(ctx, view, args)
	default:
		reply, err = listCollections(view, args)
	}
	if reply.Page != nil {
		r.trace.Rows = reply.Count
	}
	return reply, err
}

// typedConcepts lists the concepts of a collection that the identity can test.
func typedConcepts(view *access.View, collection *catalog.Collection) []*catalog.Concept {
	return slices.DeleteFunc(view.Concepts(collection), func(concept *catalog.Concept) bool {
		return concept.Prefilter != nil && concept.PrefilterRequired && !takesFor(view, concept)
	})
}

func takesFor(view *access.View, concept *catalog.Concept) bool {
	return concept.Prefilter != nil && view.CheckPrefilter(concept) == nil
}

func takesWhen(view *access.View, collection *catalog.Collection) bool {
	_, err := view.CheckEvents(collection, "")
	return collection.Start != nil && err == nil
}

// collectionsAsked returns all that the identity may use, or the one with that key.
func collectionsAsked(view *access.View, key string) ([]*catalog.Collection, error) {
	if key == "" {
		return view.Collections(), nil
	}
	collection, err := collectionByKey(view, key)
	return []*catalog.Collection{collection}, err
}

func listCollections(view *access.View, args kit.DescribeArgs) (reply kit.DescribeReply, err error) {
	collections, err := collectionsAsked(view, args.Collection)
	if err != nil {
		return reply, err
	}
	collections, reply.Page = page(collections, args.Paging)
	reply.Collections = []kit.CollectionSummary{}
	for _, collection := range collections {
		summary := kit.CollectionSummary{
			Key: collection.Key, Name: collection.Name, Root: collection.IsRoot(), When: takesWhen(view, collection),
			Concepts: []kit.ConceptSummary{},
		}
		for _, concept := range typedConcepts(view, collection) {
			summary.Concepts = append(summary.Concepts, briefly(view, concept))
		}
		reply.Collections = append(reply.Collections, summary)
	}
	return reply, nil
}

func briefly(view *access.View, concept *catalog.Concept) kit.ConceptSummary {
	summary := kit.ConceptSummary{Key: concept.Key, Kind: concept.Traits.Label}
	if !strings.EqualFold(concept.Name, strings.ReplaceAll(concept.Key, "_", " ")) {
		summary.Name = concept.Name
	}
	if takesFor(view, concept) {
		summary.For = concept.Prefilter.Key
	}
	return summary
}

func inFull(view *access.View, concept *catalog.Concept) kit.ConceptSummary {
	summary := briefly(view, concept)
	summary.Collection, summary.ID, summary.Name, summary.Description = concept.Collection.Key, concept.ID, concept.Name, concept.Description
	return summary
}

func (r *request) searchTyped(ctx context.Context, view *access.View, args kit.DescribeArgs) (reply kit.DescribeReply, err error) {
	collections, err := collectionsAsked(view, args.Collection)
	if err != nil {
		return reply, err
	}
	values, note, err := r.valueMatches(ctx, view.Dataset.ID, args.Search)
	if err != nil {
		return reply, err
	}
	var found []*catalog.Concept
	ranks := map[*catalog.Concept]int{}
	for _, collection := range collections {
		for _, concept := range typedConcepts(view, collection) {
			if ranks[concept] = relevance(concept, values[concept.ID], args.Search); ranks[concept] > 0 {
				found = append(found, concept)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b *catalog.Concept) int { return cmp.Compare(ranks[b], ranks[a]) })
	found, reply.Page = page(found, args.Paging)
	reply.Concepts, reply.Note = []kit.ConceptSummary{}, note
	for _, concept := range found {
		summary, matched := inFull(view, concept), shortestFirst(values[concept.ID])
		summary.MatchedValues = matched[:min(len(matched), maxMatchedValues)]
		reply.Concepts = append(reply.Concepts, summary)
	}
	return reply, nil
}

// shortestFirst puts first the values of which a search text is the greater part.
func shortestFirst(values []string) []string {
	return slices.SortedStableFunc(slices.Values(values), func(a, b string) int { return cmp.Compare(len(a), len(b)) })
}

// relevance is 0 for no match, and higher the better the match.
func relevance(concept *catalog.Concept, matchedValues []string, search string) int {
	search = strings.ToLower(strings.TrimSpace(search))
	name, key, description := strings.ToLower(concept.Name), strings.ToLower(concept.Key), strings.ToLower(concept.Description)
	all := strings.Join([]string{strings.ToLower(concept.Collection.Name), name, key, description}, " ")
	tiers := []bool{
		name == search || key == search,
		slices.ContainsFunc(matchedValues, func(value string) bool { return strings.EqualFold(value, search) }),
		strings.HasPrefix(name, search),
		strings.Contains(name, search) || strings.Contains(key, search),
		len(matchedValues) > 0,
		strings.Contains(description, search),
		!slices.ContainsFunc(strings.Fields(search), func(word string) bool { return !strings.Contains(all, word) }),
	}
	if best := slices.Index(tiers, true); best >= 0 {
		return len(tiers) - best
	}
	return 0
}
