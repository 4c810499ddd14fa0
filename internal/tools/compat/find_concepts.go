package compat

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/tools"
)

func init() {
	define(tools.Spec{
		Name: "chiron_find_concepts", Title: "Find concepts",
		Description: "Lists the concepts (variables) that this user may use. value_matches has those whose category values hold the search text.",
	}, tools.Workspace, findConcepts)
}

const defaultFoundConcepts = 50

type findConceptsArgs struct {
	datasetArg
	Search     string `json:"search,omitempty" jsonschema_description:"Part of a name, description or value, in any case."`
	Collection string `json:"collection,omitempty"`
	Limit      int    `json:"limit,omitempty" jsonschema:"minimum=1,default=50"`
	offsetArg
}

type findConceptsReply struct {
	DatasetID string `json:"dataset_id"`
	*kit.Page
	Concepts              []conceptFacts `json:"concepts"`
	Truncated             bool           `json:"truncated"`
	ValueMatches          []valueMatch   `json:"value_matches"`
	ValueMatchesTruncated bool           `json:"value_matches_truncated,omitempty"`
	Note                  string         `json:"note"`
}

// conceptFacts is what the dictionary says of a concept.
type conceptFacts struct {
	ConceptID   string  `json:"concept_id"`
	Name        string  `json:"name"`
	Collection  string  `json:"collection"`
	Description *string `json:"description"`
	HasPHI      bool    `json:"has_phi"`
	Multivalue  bool    `json:"multivalue"`
}

type valueMatch struct {
	ConceptID  string   `json:"concept_id"`
	Name       string   `json:"name"`
	Collection string   `json:"collection"`
	Values     []string `json:"values"`
	Truncated  bool     `json:"truncated"`
}

func factsOf(concept *catalog.Concept) conceptFacts {
	facts := conceptFacts{
		ConceptID: concept.ID, Name: concept.Name, Collection: concept.Collection.ID, HasPHI: concept.PHI, Multivalue: concept.Multi,
	}
	if concept.Description != "" {
		facts.Description = &concept.Description
	}
	return facts
}

func findConcepts(ctx context.Context, r *tools.Request, args findConceptsArgs) (reply findConceptsReply, err error) {
	view, err := r.View(args.DatasetID)
	if err != nil {
		return reply, err
	}
	concepts, err := conceptsByName(view, args.Collection)
	if err = cmp.Or(err, tools.CheckText("search", args.Search)); err != nil {
		return reply, err
	}
	search := tools.NewSearch(args.Search)
	var values map[string][]string
	if strings.TrimSpace(args.Search) != "" {
		if values, reply.Note, err = r.ValueMatches(ctx, args.DatasetID, search); err != nil {
			return reply, err
		}
	}
	for _, concept := range concepts {
		if search.IsPartOf(concept.Name) || search.IsPartOf(concept.Description) || search.IsOtherNameOf(concept) {
			reply.Concepts = append(reply.Concepts, factsOf(concept))
		}
		if matched := values[concept.ID]; matched != nil {
			match := valueMatch{ConceptID: concept.ID, Name: concept.Name, Collection: concept.Collection.ID}
			match.Values, match.Truncated = firstOf(matched, tools.MaxMatchedValues)
			reply.ValueMatches = append(reply.ValueMatches, match)
		}
	}
	limit := cmp.Or(args.Limit, defaultFoundConcepts)
	reply.Concepts, reply.Page = tools.Page(reply.Concepts, kit.Paging{Offset: args.Offset, Limit: &limit})
	reply.ValueMatches, reply.ValueMatchesTruncated = firstOf(reply.ValueMatches, limit)
	reply.DatasetID, reply.Truncated = args.DatasetID, reply.HasMore
	reply.Note = cmp.Or(tools.Sentences(reply.Note, r.DriftNote(view, search)), "chiron_describe_concept gives a concept's filter fields and statistics.")
	r.Trace.Rows = reply.Count + len(reply.ValueMatches)
	return reply, nil
}

// conceptsByName lists what the identity may use of one collection, or of all.
func conceptsByName(view *access.View, collection string) ([]*catalog.Concept, error) {
	collections, err := tools.CollectionsAsked(view, collection)
	if err != nil {
		return nil, err
	}
	var concepts []*catalog.Concept
	for _, collection := range collections {
		concepts = append(concepts, view.Concepts(collection)...)
	}
	slices.SortStableFunc(concepts, func(a, b *catalog.Concept) int {
		return cmp.Or(cmp.Compare(a.Collection.ID, b.Collection.ID), cmp.Compare(a.Name, b.Name))
	})
	return concepts, nil
}

// firstOf cuts a list, and says whether it did. The part is never nil.
func firstOf[T any](items []T, limit int) (part []T, truncated bool) {
	return append([]T{}, items[:min(len(items), limit)]...), len(items) > limit
}
