package compat

import (
	"cmp"
	"context"
	"strings"
	"unicode/utf8"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/chiron/cell"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools/session"
)

func init() {
	define(session.Spec{
		Name: "chiron_search_text", Title: "Search free text",
		Description: "Full-text search, in English, of the text concepts that this user may read, on all records of the cohort's subjects. " +
			"Gives the best snippets, with matches between **. It does not count subjects.",
	}, session.SubjectLevel, searchText)
}

const (
	maxHits = 10
	// These two are in characters.
	maxQueryLength   = 500
	maxSnippetLength = 300
)

type searchTextArgs struct {
	datasetArg
	Query     string       `json:"query" jsonschema_description:"Words, a \"quoted phrase\", or, -excluded."`
	CohortDef []kit.Object `json:"cohort_def,omitempty" jsonschema_description:"Default: everybody."`
	Limit     int          `json:"limit,omitempty" jsonschema:"minimum=1,maximum=10,default=10"`
}

type searchTextReply struct {
	DatasetID string    `json:"dataset_id"`
	Count     int       `json:"count"`
	Results   []textHit `json:"results"`
	Truncated bool      `json:"truncated"`
	Warnings  []string  `json:"warnings"`
}

type textHit struct {
	ConceptID string  `json:"concept_id"`
	SubjectID *string `json:"subject_id,omitempty"`
	Snippet   string  `json:"snippet"`
	Rank      any     `json:"rank"`
}

func searchText(ctx context.Context, r *session.Request, args searchTextArgs) (reply searchTextReply, err error) {
	s, err := r.Open(ctx, args.DatasetID)
	if err != nil {
		return reply, err
	}
	c, err := s.CohortArgument()
	if err != nil {
		return reply, err
	}
	search, err := textSearch(s, args)
	if err != nil {
		return reply, err
	}
	hits, truncated, err := s.SearchText(ctx, c.Members, search)
	if err != nil {
		return reply, err
	}
	reply = searchTextReply{DatasetID: args.DatasetID, Count: len(hits), Results: []textHit{}, Truncated: truncated, Warnings: s.LoadWarnings()}
	for _, hit := range hits {
		reply.Results = append(reply.Results, textHit{
			ConceptID: search.Concepts[hit.Concept].ID, SubjectID: hit.SubjectID, Snippet: shorten(hit.Snippet), Rank: cell.Rounded(hit.Rank),
		})
	}
	if search.Concepts == nil {
		reply.Warnings = append(reply.Warnings, "Nothing was searched: this user may read no text concept of the dataset.")
	}
	r.Trace.Rows = len(hits)
	return reply, nil
}

func textSearch(s *session.Session, args searchTextArgs) (query.TextSearch, error) {
	search := query.TextSearch{Query: args.Query, Limit: cmp.Or(args.Limit, maxHits)}
	if length := utf8.RuneCountInString(args.Query); length > maxQueryLength {
		return search, call.Limitedf("query has %d characters; the limit is %d.", length, maxQueryLength)
	}
	if err := session.CheckText("query", args.Query); err != nil {
		return search, err
	}
	for _, collection := range s.Collections() {
		for _, concept := range s.Concepts(collection) {
			if concept.Kind == kit.Text || concept.Kind == kit.CustomSort {
				search.Concepts = append(search.Concepts, concept)
			}
		}
	}
	return search, nil
}

// shorten puts a snippet on one line of bounded length: its words may be of any size.
func shorten(snippet string) string {
	runes := []rune(strings.Join(strings.Fields(snippet), " "))
	if len(runes) > maxSnippetLength {
		return string(runes[:maxSnippetLength]) + "…"
	}
	return string(runes)
}
