package typed

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/args"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/tools"
)

func (d dataset) describe(ctx context.Context, r *tools.Request, arguments args.Document) (any, error) {
	view, err := r.View(d.Catalog.ID)
	if err != nil {
		return nil, err
	}
	given, err := tools.Decode[kit.DescribeArgs](r, d.Tools().Describe.Input, arguments)
	if err = cmp.Or(err, tools.CheckPaging(given.Paging), tools.CheckText("search", given.Search)); err != nil {
		return nil, err
	}
	var reply kit.DescribeReply
	switch searching := strings.TrimSpace(given.Search) != ""; {
	case given.Profile && (searching || given.Concept != "" || given.Examples):
		err = call.Invalidf("profile is for the whole dataset or one collection. Give it alone, or with collection.")
	case given.Examples && (searching || given.Concept != "" || given.Collection != ""):
		err = call.Invalidf("examples are for the whole dataset. Give it alone.")
	case given.Examples:
		reply, err = describeExamples(ctx, r, d.Catalog.ID)
	case given.Concept != "" && searching:
		err = call.Invalidf("Give search or concept, not both.")
	case given.Concept != "":
		reply, err = describeConcept(ctx, r, d.Catalog.ID, given)
	case given.For != nil:
		err = call.Invalidf("`for` needs collection and concept.")
	case given.Profile:
		reply, err = describeProfile(ctx, r, d.Catalog.ID, given)
		if err == nil {
			r.Figure = profileFigure(reply, given.Collection != "")
		}
	case searching:
		reply, err = searchConcepts(ctx, r, view, given)
	default:
		reply, err = listCollections(view, given)
		reply.Note = r.DriftNote(view, tools.Search{})
		if err == nil && given.Collection == "" && given.Offset == 0 {
			reply.DataEnd, err = dataEnd(ctx, r, d.Catalog.ID)
			reply.DatasetID = d.Catalog.ID
			reply.Grammar = d.Catalog.Tools.Count + ": " + d.Tools().Count.Description + "\n" + d.Tools().Where().Description
		}
	}
	if reply.Page != nil {
		r.Trace.Rows = reply.Count
	}
	return reply, err
}

func describeExamples(ctx context.Context, r *tools.Request, datasetID string) (reply kit.DescribeReply, err error) {
	s, err := r.Open(ctx, datasetID)
	if err != nil {
		return reply, err
	}
	reply.Note = "These are arguments of " + s.Catalog.Tools.Count + ". They show the forms: put your own collections and values in their place."
	reply.Examples, err = workingQuestions(ctx, s)
	return reply, err
}

// dataEnd is empty if no record gives it, or the warehouse cannot be read at present:
// the rest of the overview needs only the dictionary.
func dataEnd(ctx context.Context, r *tools.Request, datasetID string) (string, error) {
	s, _, err := r.OpenOrOffline(ctx, datasetID)
	if err != nil {
		return "", err
	}
	end, err := s.DataEnd()
	_, refused := errors.AsType[*call.Refusal](err)
	switch {
	case refused:
		return "", nil
	case err != nil || !end.Found:
		return "", err
	}
	return end.Day.Format(time.DateOnly), nil
}

// typedConcepts lists the concepts of a collection that the identity can test.
func typedConcepts(view *access.View, collection *catalog.Collection) []*catalog.Concept {
	return slices.DeleteFunc(view.Concepts(collection), func(concept *catalog.Concept) bool {
		return concept.Prefilter != nil && concept.PrefilterRequired && !view.TakesFor(concept)
	})
}

func takesWhen(view *access.View, collection *catalog.Collection) bool {
	_, err := view.CheckEvents(collection, "")
	return collection.Start != nil && err == nil
}

func listCollections(view *access.View, args kit.DescribeArgs) (reply kit.DescribeReply, err error) {
	collections, err := tools.CollectionsAsked(view, args.Collection)
	if err != nil {
		return reply, err
	}
	collections, reply.Page = tools.Page(collections, args.Paging)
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
	if view.TakesFor(concept) {
		summary.For = concept.Prefilter.Key
	}
	return summary
}

// InFull names a concept with all that the dictionary says of it.
func InFull(view *access.View, concept *catalog.Concept) kit.ConceptSummary {
	summary := briefly(view, concept)
	summary.Collection, summary.ID, summary.Name, summary.Description = concept.Collection.Key, concept.ID, concept.Name, concept.Description
	return summary
}

func searchConcepts(ctx context.Context, r *tools.Request, view *access.View, args kit.DescribeArgs) (reply kit.DescribeReply, err error) {
	collections, err := tools.CollectionsAsked(view, args.Collection)
	if err != nil {
		return reply, err
	}
	search, everything := tools.NewSearch(args.Search), strings.TrimSpace(args.Search) == "*"
	var values map[string][]string
	if !everything {
		if values, reply.Note, err = r.ValueMatches(ctx, view.Dataset.ID, search); err != nil {
			return reply, err
		}
	}
	var found []*catalog.Concept
	ranks := map[*catalog.Concept]int{}
	for _, collection := range collections {
		for _, concept := range typedConcepts(view, collection) {
			if ranks[concept] = search.Relevance(concept, values[concept.ID]); ranks[concept] > 0 || everything {
				found = append(found, concept)
			}
		}
	}
	slices.SortStableFunc(found, func(a, b *catalog.Concept) int { return cmp.Compare(ranks[b], ranks[a]) })
	if found == nil {
		reply.Note = tools.Sentences(reply.Note, "Nothing matches the whole search. Try one word, or another word for it; with no arguments, this tool lists every concept.")
	}
	found, reply.Page = tools.Page(found, args.Paging)
	reply.Concepts, reply.Note = []kit.ConceptSummary{}, tools.Sentences(reply.Note, r.DriftNote(view, search))
	for _, concept := range found {
		summary, matched := InFull(view, concept), values[concept.ID]
		summary.MatchedValues = matched[:min(len(matched), tools.MaxMatchedValues)]
		reply.Concepts = append(reply.Concepts, summary)
	}
	return reply, nil
}
