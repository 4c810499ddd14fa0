package tools

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
)

// MaxListedValues is how many of a concept's values are read to list or search them.
const MaxListedValues = 10_000

// Only returns the join that reads just those of a concept's records that meet a predicate.
func Only(concept *catalog.Concept, keep query.Pred) []query.Join {
	if keep == nil {
		return nil
	}
	return []query.Join{{Source: query.Source{Collection: concept.Collection}, Keep: keep}}
}

// Prefiltered is met by the records that have a prefilter value. With none it is nil.
func Prefiltered(concept *catalog.Concept, value string) query.Pred {
	if value == "" {
		return nil
	}
	return query.For{Concept: concept, Value: value}
}

// Commonest lists a concept's commonest values among all visible subjects, as `in`
// and `for` take them. A prefilter value may narrow the records.
func (s *Session) Commonest(ctx context.Context, concept *catalog.Concept, prefilter string) (access.Frame, error) {
	frame, err := s.AskOne(ctx, Everybody, query.Breakdown{
		By: []query.Expr{query.Listed(concept)}, Labelled: true, Joins: Only(concept, Prefiltered(concept, prefilter)),
		Subjects: true, Limit: MaxListedValues,
	})
	slices.SortStableFunc(frame.Cells, access.Commonest)
	return frame, err
}

// Labels writes out the first label of each cell.
func Labels(frame access.Frame) (labels []string) {
	for _, cell := range frame.Cells {
		labels = append(labels, cell.Labels[0].String())
	}
	return labels
}

// Find lists the values of a field that a visible subject has, that the identity
// may be told of, and that keep accepts. If there are too many to try them all, it
// tries those of the records that pass a match, which must be no narrower. Given
// are values that the caller wrote. Complete says that no value was missed.
func (s *Session) Find(ctx context.Context, field query.Field, match query.Match, keep func(string) bool, given []string) (found []string, complete bool, err error) {
	// A filtered list is sized by its own records, unless the caller chose its values.
	breakdown := query.Breakdown{By: []query.Expr{field}, Labelled: true, Limit: MaxListedValues, KeepFirst: true, Given: append([]string{}, given...)}
	frame := access.Frame{Truncated: true}
	if field == query.Listed(field.Concept) && field.Kind() == query.Text && !field.Concept.Traits.FreeText {
		if frame, err = s.AskOne(ctx, Everybody, breakdown); err != nil {
			return nil, false, err
		}
	}
	if frame.Truncated {
		breakdown.Joins, breakdown.Limit = Only(field.Concept, query.Test{Of: field, Match: match}), query.MaxCells
		frame, err = s.AskOne(ctx, Everybody, breakdown)
	}
	return slices.DeleteFunc(Labels(frame), func(value string) bool { return !keep(value) }), !frame.Truncated, err
}

// Spellings finds the values that equal one of those wanted, or look like it. In a
// hierarchy, a code is found through its descendants too.
func (s *Session) Spellings(ctx context.Context, concept *catalog.Concept, wanted []string) (found []string, err error) {
	alike := map[string]bool{}
	for _, value := range wanted {
		alike[call.Alike(value)] = true
	}
	find := func(field query.Field) {
		// If those that could look alike are too many, the wanted ones must still be found.
		for _, match := range []query.Match{s.couldLookLike(field, wanted), {AnyCase: wanted}} {
			if err != nil {
				return
			}
			more, complete, failed := s.Find(ctx, field, match, func(value string) bool { return alike[call.Alike(value)] }, wanted)
			if found, err = append(found, more...), failed; complete {
				return
			}
		}
	}
	switch find(query.Listed(concept)); {
	case concept.Hierarchy:
		find(query.Field{Concept: concept, Part: query.Hierarchy})
	case len(found) == 0 && concept.Is(dictionary.NumbersOrStrings):
		find(query.Field{Concept: concept}) // as a prefilter, it may be asked for by its number
	}
	return slices.Compact(slices.Sorted(slices.Values(found))), err
}

// couldLookLike is passed by the values that [call.Alike] could take for one of those wanted.
func (s *Session) couldLookLike(field query.Field, wanted []string) query.Match {
	match, longest := query.Match{AnyCase: slices.Clone(wanted)}, 0
	for _, value := range wanted {
		if plain := call.Alike(value); isASCII(plain) && plain != strings.ToLower(value) {
			match.AnyCase = append(match.AnyCase, plain)
		}
		longest = max(longest, len(value))
	}
	if field.Kind() == query.Text && (!field.Concept.Traits.FreeText || !s.IsMasked()) {
		// The bound keeps out long texts, nearly all of which have a line break. 255 is the most that a pattern allows.
		match.Patterns = []string{fmt.Sprintf("^(?=.{0,%d}$).*(%s)", min(2*longest+8, 255), notPlain)}
	}
	return match
}
