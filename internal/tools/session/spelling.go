package session

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/call/suggest"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/query"
)

// CheckSpelling refuses a typed group's value that no visible record has, which
// would otherwise count as a plausible zero, and warns of other spellings.
func (s *Session) CheckSpelling(ctx context.Context, cohort *query.Cohort) (warnings []string, err error) {
	var concepts []*catalog.Concept
	wanted := map[*catalog.Concept][]string{}
	want := func(concept *catalog.Concept, value string) {
		if wanted[concept] == nil {
			concepts = append(concepts, concept)
		}
		wanted[concept] = append(wanted[concept], value)
	}
	for _, set := range cohort.Sets {
		if set.IsCriteriaSet() {
			continue
		}
		for entry := range set.Entries() {
			if entry.Prefilter != "" {
				want(entry.Concept.Prefilter, entry.Prefilter)
			}
			for _, value := range entry.Values {
				implied := entry.Concept.Kind == kit.CurrentAge && entry.HasRange() && value == query.OldestCategory
				if !implied && !entry.Concept.Is(dictionary.Booleans) {
					want(entry.Concept, value)
				}
			}
		}
	}
	for _, concept := range concepts {
		more, err := s.CheckValues(ctx, concept, wanted[concept])
		if err != nil {
			return nil, err
		}
		warnings = append(warnings, more...)
	}
	return warnings, nil
}

// CheckValues is [Session.CheckSpelling] for some values of one concept.
func (s *Session) CheckValues(ctx context.Context, concept *catalog.Concept, wanted []string) (warnings []string, err error) {
	wanted = slices.Compact(slices.Sorted(slices.Values(wanted)))
	found, err := s.Spellings(ctx, concept, wanted)
	if err != nil {
		return nil, err
	}
	variants := map[string][]string{}
	for _, value := range found {
		if _, asked := slices.BinarySearch(wanted, value); !asked {
			variants[strings.ToLower(value)] = append(variants[strings.ToLower(value)], value)
		}
	}
	for _, value := range wanted {
		others := variants[strings.ToLower(value)]
		if _, exists := slices.BinarySearch(found, value); !exists {
			return nil, s.noSuchValue(ctx, concept, value, others)
		}
		if others != nil {
			warnings = append(warnings, fmt.Sprintf("%s: %s is also spelt %s, which was not asked for. Add it to include it.",
				concept.Path(), suggest.Quote(value), suggest.List(others)))
		}
	}
	return warnings, nil
}

func (s *Session) noSuchValue(ctx context.Context, concept *catalog.Concept, value string, spellings []string) error {
	commonest, err := s.Commonest(ctx, concept, "")
	if err != nil {
		return err
	}
	candidates := slices.Compact(slices.Sorted(slices.Values(append(Labels(commonest), spellings...))))
	rare := ""
	if s.IsStrict() {
		rare = ", or too few subjects have it to tell"
	}
	return call.Invalidf("%s: no visible record has the value %s%s. Values are whole and case-sensitive, and are not patterns.%s",
		concept.Path(), suggest.Quote(value), rare, suggest.Hint(value, candidates))
}

// CheckFor checks a typed `for`, which may be nil, and returns its value or "".
func (s *Session) CheckFor(ctx context.Context, concept *catalog.Concept, value *string) (prefilter string, warnings []string, err error) {
	if value == nil {
		return "", nil, nil
	}
	if *value == "" || strings.ContainsRune(*value, 0) {
		return "", nil, call.Invalidf("`for` must be a value of the concept's prefilter.")
	}
	if err = s.CheckPrefilter(concept); err == nil {
		warnings, err = s.CheckValues(ctx, concept.Prefilter, []string{*value})
	}
	return *value, warnings, err
}
