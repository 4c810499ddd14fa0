package tools

import (
	"cmp"
	"context"
	"strings"
	"unicode/utf8"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/cell"
	"chiron-mcp/internal/warehouse"
)

func init() {
	define(spec{
		name: "chiron_search_text", title: "Search free text",
		description: "Full-text search, in English, of the text concepts that this user may read, on all records of the cohort's subjects. " +
			"Gives the best snippets, with matches between **. It does not count subjects.",
	}, searchText)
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

func searchText(ctx context.Context, r *request, args searchTextArgs) (reply searchTextReply, err error) {
	s, err := r.open(ctx, args.DatasetID, access.Workspace, access.SubjectLevel)
	if err != nil {
		return reply, err
	}
	c, err := s.cohort(args.CohortDef)
	if err != nil {
		return reply, err
	}
	search, err := s.textSearch(args)
	if err != nil {
		return reply, err
	}
	hits, truncated, err := s.reader.SearchText(ctx, c, search)
	if err != nil {
		return reply, err
	}
	reply = searchTextReply{DatasetID: args.DatasetID, Count: len(hits), Results: []textHit{}, Truncated: truncated, Warnings: s.loadWarnings()}
	for _, hit := range hits {
		reply.Results = append(reply.Results, textHit{
			ConceptID: search.Fields[hit.Field].Concept().ID, SubjectID: hit.SubjectID, Snippet: shorten(hit.Snippet), Rank: cell.Rounded(hit.Rank),
		})
	}
	if search.Fields == nil {
		reply.Warnings = append(reply.Warnings, "Nothing was searched: this user may read no text concept of the dataset.")
	}
	r.trace.Rows = len(hits)
	return reply, nil
}

func (s *session) textSearch(args searchTextArgs) (warehouse.TextSearch, error) {
	search := warehouse.TextSearch{Query: args.Query, Limit: cmp.Or(args.Limit, maxHits)}
	if length := utf8.RuneCountInString(args.Query); length > maxQueryLength {
		return search, call.Limitedf("query has %d characters; the limit is %d.", length, maxQueryLength)
	}
	if err := checkText("query", args.Query); err != nil {
		return search, err
	}
	if id, ok := s.SubjectID(); ok {
		search.SubjectID = &id
	}
	for _, collection := range s.Collections() {
		fields, err := s.fieldsOf(collection, func(concept *catalog.Concept) bool { return concept.Kind == kit.Text || concept.Kind == kit.CustomSort })
		if err != nil {
			return search, err
		}
		search.Fields = append(search.Fields, fields...)
	}
	return search, nil
}

// checkText refuses an argument that PostgreSQL cannot take as text.
func checkText(argument, text string) error {
	if strings.ContainsRune(text, 0) {
		return call.Invalidf("%s holds a NUL character. Remove it.", argument)
	}
	return nil
}

// shorten puts a snippet on one line of bounded length: its words may be of any size.
func shorten(snippet string) string {
	runes := []rune(strings.Join(strings.Fields(snippet), " "))
	if len(runes) > maxSnippetLength {
		return string(runes[:maxSnippetLength]) + "…"
	}
	return string(runes)
}
