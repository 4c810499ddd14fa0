package session

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/call/suggest"
	"chiron-mcp/internal/catalog"
)

// CheckValues refuses a value that no visible record has, which would otherwise
// count as a plausible zero, and warns of other spellings.
func (s *Session) CheckValues(ctx context.Context, concept *catalog.Concept, wanted []string) (warnings []string, err error) {
	absent, warnings, err := s.LookUp(ctx, concept, wanted)
	if err == nil && absent != nil {
		return nil, s.NoSuchValue(ctx, concept, absent[0])
	}
	return warnings, err
}

// LookUp lists the wanted values that no visible record has, and warns of other spellings of the rest.
func (s *Session) LookUp(ctx context.Context, concept *catalog.Concept, wanted []string) (absent, warnings []string, err error) {
	wanted = slices.Compact(slices.Sorted(slices.Values(wanted)))
	found, err := s.Spellings(ctx, concept, wanted)
	if err != nil {
		return nil, nil, err
	}
	variants := map[string][]string{}
	for _, value := range found {
		if _, asked := slices.BinarySearch(wanted, value); !asked {
			variants[strings.ToLower(value)] = append(variants[strings.ToLower(value)], value)
		}
	}
	for _, value := range wanted {
		if _, exists := slices.BinarySearch(found, value); !exists {
			absent = append(absent, value)
		}
		if others := variants[strings.ToLower(value)]; others != nil {
			warnings = append(warnings, fmt.Sprintf("%s: %s is also spelt %s, which was not asked for. Add it to include it.",
				concept.Path(), suggest.Quote(value), suggest.List(others)))
		}
	}
	return absent, warnings, nil
}

// NoSuchValue refuses a value that no visible record has, and names the nearest that exist.
func (s *Session) NoSuchValue(ctx context.Context, concept *catalog.Concept, value string) error {
	spellings, err := s.Spellings(ctx, concept, []string{value})
	if err != nil {
		return err
	}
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
