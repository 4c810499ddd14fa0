package tools

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/call/suggest"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/cohort"
)

// checkSpelling refuses a typed value that no visible record has, which would
// otherwise count as a plausible zero, and warns of other spellings.
func (s *session) checkSpelling(ctx context.Context, c access.Cohort) (warnings []string, err error) {
	var concepts []*catalog.Concept
	wanted := map[*catalog.Concept][]string{}
	want := func(concept *catalog.Concept, value string) {
		if wanted[concept] == nil {
			concepts = append(concepts, concept)
		}
		wanted[concept] = append(wanted[concept], value)
	}
	for _, set := range c.Model().Sets {
		for entry := range set.Entries() {
			if set.Typed && entry.Prefilter != "" {
				want(entry.Concept.Prefilter, entry.Prefilter)
			}
			for _, value := range entry.Values {
				implied := entry.Concept.Kind == kit.CurrentAge && entry.HasRange() && value == cohort.OldestCategory
				if set.Typed && !implied && !entry.Concept.Is(dictionary.Booleans) {
					want(entry.Concept, value)
				}
			}
		}
	}
	for _, concept := range concepts {
		more, err := s.checkValues(ctx, concept, wanted[concept])
		if err != nil {
			return nil, err
		}
		warnings = append(warnings, more...)
	}
	return warnings, nil
}

func (s *session) checkValues(ctx context.Context, concept *catalog.Concept, wanted []string) (warnings []string, err error) {
	everybody, field, err := s.allOf(concept)
	if err != nil {
		return nil, err
	}
	wanted = slices.Compact(slices.Sorted(slices.Values(wanted)))
	found, err := s.reader.Spellings(ctx, everybody, field, wanted)
	if err != nil {
		return nil, err
	}
	exists, variants := map[string]bool{}, map[string][]kit.ValueCount{}
	for _, value := range found {
		exists[value.Value] = true
		if _, asked := slices.BinarySearch(wanted, value.Value); !asked {
			variants[strings.ToLower(value.Value)] = append(variants[strings.ToLower(value.Value)], value)
		}
	}
	for _, value := range wanted {
		others, err := s.nameable(ctx, concept, variants[strings.ToLower(value)])
		switch {
		case err != nil:
			return nil, err
		case !exists[value]:
			return nil, s.noSuchValue(ctx, concept, value, others)
		case others != nil:
			warnings = append(warnings, fmt.Sprintf("%s: %s is also spelt %s, which was not asked for. Add it to include it.",
				concept.Path(), suggest.Quote(value), suggest.List(others)))
		}
	}
	return warnings, nil
}

func (s *session) noSuchValue(ctx context.Context, concept *catalog.Concept, value string, spellings []string) error {
	everybody, field, err := s.allOf(concept)
	if err != nil {
		return err
	}
	values, _, err := s.reader.Values(ctx, everybody, field)
	if err != nil {
		return err
	}
	candidates, err := s.nameable(ctx, concept, values)
	if err != nil {
		return err
	}
	candidates = slices.Compact(slices.Sorted(slices.Values(append(candidates, spellings...))))
	return call.Invalidf("%s: no visible record has the value %s. Values are whole and case-sensitive, and are not patterns.%s",
		concept.Path(), suggest.Quote(value), suggest.Hint(value, candidates))
}

// nameable keeps the values that the identity may be told of.
func (s *session) nameable(ctx context.Context, concept *catalog.Concept, values []kit.ValueCount) (names []string, err error) {
	if len(values) == 0 {
		return nil, nil
	}
	if few, err := s.seesTooFew(ctx); few || err != nil {
		return nil, err
	}
	for _, value := range values {
		if !s.Withholds(concept, value.SubjectCount) {
			names = append(names, value.Value)
		}
	}
	return names, nil
}

// seesTooFew reports whether even the whole of what the identity sees is masked,
// so that any list of values would describe those few.
func (s *session) seesTooFew(ctx context.Context) (bool, error) {
	if !s.Masks(1) {
		return false, nil
	}
	everybody, err := s.everybody()
	if err != nil {
		return false, err
	}
	count, err := s.reader.Count(ctx, everybody)
	return s.Masks(count), err
}

// allOf checks a concept for reading over all visible subjects.
func (s *session) allOf(concept *catalog.Concept) (everybody access.Cohort, field access.Field, err error) {
	if field, err = s.Field(concept); err == nil {
		everybody, err = s.everybody()
	}
	return everybody, field, err
}

// fieldFor checks a concept for reading under a typed `for`, which may be nil.
func (s *session) fieldFor(ctx context.Context, concept *catalog.Concept, value *string) (field access.Field, warnings []string, err error) {
	if value == nil {
		field, err = s.Field(concept)
		return field, nil, err
	}
	if *value == "" || strings.ContainsRune(*value, 0) {
		return field, nil, call.Invalidf("`for` must be a value of the concept's prefilter.")
	}
	if field, err = s.FieldFor(concept, *value); err == nil {
		warnings, err = s.checkValues(ctx, concept.Prefilter, []string{*value})
	}
	return field, warnings, err
}
