package tools

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/engine"
	"chiron-mcp/internal/engine/postgres"
	"chiron-mcp/internal/query"
)

const (
	// Past these, a concept's texts are quicker to search where they lie than to send.
	maxListedTexts = 20_000
	maxListedBytes = 1 << 20
	// maxCheckedTerms bounds the terms that are each looked for, since an absent one costs a scan.
	maxCheckedTerms = 20
)

// wildcard is the end of cardio*.
var wildcard = regexp.MustCompile(`\pL\*(\s|$)`)

var errNoWords = call.Invalidf(`query needs a word to find. Fillers, such as "the", and excluded words do not count.`)

// SearchText gives the best hits first. Truncated says that there are more.
func (s *Session) SearchText(ctx context.Context, members query.Plan, search query.TextSearch) (hits []postgres.Hit, truncated bool, err error) {
	bound, err := s.BindSearch(members, search)
	if err != nil {
		return nil, false, err
	}
	if !query.HasWords(search.Query) {
		return nil, false, errNoWords
	}
	lists, err := s.listTexts(ctx, members, search)
	if err != nil {
		return nil, false, err
	}
	return s.reader.SearchText(ctx, bound, lists)
}

// CheckWords refuses a full-text query that would match no text, or nearly all. It warns of
// the terms that no visible subject's text has, except those that are known to be present.
func (s *Session) CheckWords(ctx context.Context, search query.TextSearch, present []string) (warnings []string, err error) {
	bound, err := s.BindSearch(Everybody, search)
	if err != nil {
		return nil, err
	}
	if !query.HasWords(search.Query) {
		return nil, errNoWords
	}
	var terms []string
	for _, term := range slices.Concat(query.ParseWords(search.Query)...) {
		if len(terms) < maxCheckedTerms && !slices.Contains(terms, term.Text) && !slices.Contains(present, term.Text) {
			terms = append(terms, term.Text)
		}
	}
	if wildcard.MatchString(search.Query) {
		warnings = append(warnings, "A search by words has no wildcards, so the * was ignored.\nJoin the whole words with or, or test the text with contains.")
	}
	if terms == nil {
		return warnings, nil
	}
	lists, err := s.listTexts(ctx, Everybody, search)
	if err != nil {
		return nil, err
	}
	absent, err := s.reader.AbsentTerms(ctx, bound, lists, terms)
	if absent == nil {
		return warnings, err
	}
	return append(warnings, fmt.Sprintf("No text that this user may read has %s.\nCheck the spelling, or join other wordings with or.", call.QuoteAll(absent))), err
}

// listTexts has the index list the members' distinct texts, for the concepts that have few. SQL would be no quicker at that than at the search.
func (s *Session) listTexts(ctx context.Context, members query.Plan, search query.TextSearch) (postgres.TextLists, error) {
	var breakdowns []query.Breakdown
	for _, concept := range search.Concepts {
		breakdowns = append(breakdowns, query.Breakdown{By: []query.Expr{query.Field{Concept: concept}}, Labelled: true, Subjects: true, Limit: maxListedTexts})
	}
	bound, err := s.Bind(members.With(breakdowns...))
	if err != nil || s.index == nil || !s.index.Supports(bound.Query()) {
		return nil, err
	}
	answer, err := s.index.Run(ctx, bound)
	if errors.Is(err, engine.ErrDeclined) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	lists := postgres.TextLists{}
	for i, frame := range bound.Release(answer.Frames) {
		var list postgres.TextList
		bytes := 0
		for _, cell := range frame.Cells {
			subjects, _ := cell.Subjects.Number()
			list.Texts = append(list.Texts, cell.Labels[0].Text)
			list.Subjects = append(list.Subjects, subjects)
			bytes += len(cell.Labels[0].Text)
		}
		if !frame.Truncated && bytes <= maxListedBytes {
			lists[i] = list
		}
	}
	return lists, nil
}
