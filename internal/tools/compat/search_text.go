package compat

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/chiron/tabledef"
	"chiron-mcp/internal/engine/search"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
	"chiron-mcp/internal/tools/typed"
)

func init() {
	define(tools.Spec{
		Name: "chiron_search_text", Title: "Search free text", Draws: true,
		Description: "Searches the text concepts that this user may read, on all records of the cohort's subjects, and gives the best snippets. " +
			"Mode words marks matches with **. Mode meaning finds other wordings, but ranks every text: read each snippet. " +
			"Hits are not counts: to count subjects, use the test words in where.",
		Rest: "Ask again with a smaller limit, and page with offset.",
	}, tools.SubjectLevel, searchText)
}

const (
	defaultHits = 10
	// These two are in characters.
	maxQueryLength   = 500
	maxSnippetLength = 300

	byWords   = "words"
	byMeaning = "meaning"
	byBoth    = "both"
)

type searchTextArgs struct {
	datasetArg
	Query string `json:"query" jsonschema_description:"English words, a \"quoted phrase\", or, -excluded. For meaning, any text."`
	Mode  string `json:"mode,omitempty" jsonschema:"enum=words,enum=meaning,enum=both,default=words"`
	typed.QuestionArgs
	Limit int `json:"limit,omitempty" jsonschema:"minimum=1,maximum=100,default=10"`
	offsetArg
}

type searchTextReply struct {
	DatasetID string    `json:"dataset_id"`
	Mode      string    `json:"mode"`
	Count     int       `json:"count"`
	Results   []textHit `json:"results"`
	Truncated bool      `json:"truncated"`
	// NextOffset is absent on the last page.
	NextOffset int              `json:"next_offset,omitempty"`
	Searched   searchedConcepts `json:"searched"`
	// Unembedded is absent in the mode words.
	Unembedded *int     `json:"texts_not_embedded,omitempty"`
	Warnings   []string `json:"warnings"`
}

type searchedConcepts struct {
	Words   []string `json:"words,omitempty"`
	Meaning []string `json:"meaning,omitempty"`
}

type textHit struct {
	ConceptID string  `json:"concept_id"`
	SubjectID *string `json:"subject_id,omitempty"`
	Snippet   string  `json:"snippet"`
	Rank      any     `json:"rank"`
}

func searchText(ctx context.Context, r *tools.Request, args searchTextArgs) (reply searchTextReply, err error) {
	s, err := r.Open(ctx, args.DatasetID)
	if err != nil {
		return reply, err
	}
	c, warnings, err := typed.ReadQuestion(ctx, s)
	if err != nil {
		return reply, err
	}
	sought, err := textSearch(s, args)
	if err != nil {
		return reply, err
	}
	mode := cmp.Or(args.Mode, byWords)
	found, err := findTexts(ctx, s, c.Members, sought, mode)
	if err != nil {
		return reply, err
	}
	if mode == byWords && sought.Concepts != nil {
		absent, err := s.CheckWords(ctx, sought, surelyPresent(sought, found))
		if err != nil {
			return reply, err
		}
		warnings = append(warnings, absent...)
	}
	reply = searchTextReply{
		DatasetID: args.DatasetID, Mode: mode, Count: len(found.Hits), Results: []textHit{}, Truncated: found.Truncated,
		Searched: searchedConcepts{found.ByWords, found.ByMeaning}, Warnings: append(warnings, searchWarnings(sought, found)...),
	}
	for _, hit := range found.Hits {
		reply.Results = append(reply.Results, textHit{
			ConceptID: sought.Concepts[hit.Concept].ID, SubjectID: hit.SubjectID, Snippet: shorten(hit.Snippet), Rank: tabledef.RoundedCell(hit.Rank),
		})
	}
	if next := sought.Offset + sought.Limit; found.Truncated && next < search.MaxHits {
		reply.NextOffset = next
	}
	if mode != byWords {
		reply.Unembedded = &found.Unembedded
	}
	r.Trace.Rows = len(found.Hits)
	r.Figure = searchFigure(s, c, sought, reply)
	return reply, nil
}

func textSearch(s *tools.Session, args searchTextArgs) (query.TextSearch, error) {
	sought := query.TextSearch{Query: args.Query, Offset: args.Offset, Limit: min(cmp.Or(args.Limit, defaultHits), search.MaxHits-args.Offset)}
	switch length := utf8.RuneCountInString(args.Query); {
	case length > maxQueryLength:
		return sought, call.Limitedf("query has %d characters; the limit is %d.", length, maxQueryLength)
	case strings.TrimSpace(args.Query) == "":
		return sought, call.Invalidf("query needs a word to find.")
	case sought.Limit < 1:
		return sought, call.Limitedf("Only the first %d hits can be read. Narrow the query or the cohort.", search.MaxHits)
	}
	for _, collection := range s.Collections() {
		for _, concept := range s.Concepts(collection) {
			if tools.IsText(concept) {
				sought.Concepts = append(sought.Concepts, concept)
			}
		}
	}
	return sought, tools.CheckText("query", args.Query)
}

func findTexts(ctx context.Context, s *tools.Session, members query.Plan, sought query.TextSearch, mode string) (found search.Result, err error) {
	if mode == byMeaning || mode == byBoth {
		return s.SearchMeaning(ctx, members, sought, mode == byBoth)
	}
	for _, concept := range sought.Concepts {
		found.ByWords = append(found.ByWords, concept.ID)
	}
	found.Hits, found.Truncated, err = s.SearchText(ctx, members, sought)
	return found, err
}

// surelyPresent lists the terms that every hit has, and that need not be looked for again.
func surelyPresent(sought query.TextSearch, found search.Result) []string {
	if alternatives := query.ParseWords(sought.Query); len(alternatives) == 1 && len(found.Hits) > 0 {
		return query.Required(alternatives[0])
	}
	return nil
}

func searchWarnings(sought query.TextSearch, found search.Result) (warnings []string) {
	if sought.Concepts == nil {
		warnings = append(warnings, "Nothing was searched: this user may read no text concept of the dataset.")
	}
	if found.Unembedded > 0 {
		warnings = append(warnings, fmt.Sprintf("%d of the cohort's distinct texts are not embedded yet, and were not searched by meaning. "+
			"Whoever runs the server can add them with `chiron-mcp embed`.", found.Unembedded))
	}
	excludes := slices.ContainsFunc(slices.Concat(query.ParseWords(sought.Query)...), func(term query.Term) bool { return term.Excluded })
	if excludes && found.ByMeaning != nil {
		warnings = append(warnings, "A -word excludes nothing from a ranking by meaning. To exclude, use mode words.")
	}
	return warnings
}

// shorten puts a snippet on one line of bounded length: its words may be of any size.
func shorten(snippet string) string {
	runes := []rune(strings.Join(strings.Fields(snippet), " "))
	if len(runes) > maxSnippetLength {
		return string(runes[:maxSnippetLength]) + "…"
	}
	return string(runes)
}
