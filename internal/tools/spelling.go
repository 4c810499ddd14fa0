package tools

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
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

// maxWarned is how many values of one concept get a warning of their own.
const maxWarned = 10

// LookUp lists the wanted values that no visible record has, and warns of values that look like them.
func (s *Session) LookUp(ctx context.Context, concept *catalog.Concept, wanted []string) (absent, warnings []string, err error) {
	wanted = slices.Compact(slices.Sorted(slices.Values(wanted)))
	found, err := s.Spellings(ctx, concept, wanted)
	if err != nil {
		return nil, nil, err
	}
	variants := map[string][]string{}
	for _, value := range found {
		if _, asked := slices.BinarySearch(wanted, value); !asked {
			variants[call.Alike(value)] = append(variants[call.Alike(value)], value)
		}
	}
	for _, value := range wanted {
		if _, exists := slices.BinarySearch(found, value); !exists {
			absent = append(absent, value)
		}
		if others := variants[call.Alike(value)]; others != nil {
			warnings = append(warnings, fmt.Sprintf("%s: %s is also spelt %s, which was not asked for.\nAdd it to include it.",
				concept.Path(), call.Quote(value), spellOut(others)))
		}
	}
	if more := len(warnings) - maxWarned; more > 0 {
		warnings = append(warnings[:maxWarned], fmt.Sprintf("%s: %d more of the values have other spellings.\nAsk about fewer at a time to see them.", concept.Path(), more))
	}
	return absent, warnings, nil
}

// spellOut lists values. One that is not ASCII is also given in JSON's escapes,
// because it may differ from another in a way that cannot be seen.
func spellOut(values []string) string {
	var spelt []string
	for _, value := range values[:min(len(values), maxWarned)] {
		text := call.Quote(value)
		if escaped := strconv.QuoteToASCII(value); !isASCII(text) && text == strconv.Quote(value) {
			text += " (" + escaped + ")"
		}
		spelt = append(spelt, text)
	}
	return strings.Join(spelt, ", ")
}

// NoSuchValue refuses a value that no visible record has, and names the nearest that exist.
func (s *Session) NoSuchValue(ctx context.Context, concept *catalog.Concept, value string) error {
	message, err := s.ExplainAbsent(ctx, concept, value)
	if err != nil {
		return err
	}
	return call.Invalidf("%s", message)
}

// ExplainAbsent is the message of [Session.NoSuchValue].
func (s *Session) ExplainAbsent(ctx context.Context, concept *catalog.Concept, value string) (string, error) {
	spellings, err := s.Spellings(ctx, concept, []string{value})
	if err != nil {
		return "", err
	}
	commonest, err := s.Commonest(ctx, concept, "")
	if err != nil {
		return "", err
	}
	candidates := slices.Compact(slices.Sorted(slices.Values(append(Labels(commonest), spellings...))))
	hint := call.Hint(value, candidates)
	search := NewSearch(value)
	meant := siteValues(concept, search.equals)
	synonyms := slices.DeleteFunc(candidates, func(other string) bool { return !slices.Contains(meant, other) && !search.hasSynonym(other) })
	if len(synonyms) > 0 {
		hint = " It may mean " + call.QuoteAll(synonyms[:min(len(synonyms), maxNamed)]) + "." + hint
	}
	return fmt.Sprintf("%s: no visible record has the value %s%s. Values are whole and case-sensitive, and are not patterns.%s",
		concept.Path(), call.Quote(value), s.OrTooFew(), hint), nil
}

// OrTooFew ends a sentence which says that a value is on no record. Under strict counts, a rare value reads the same.
func (s *Session) OrTooFew() string {
	if s.IsStrict() {
		return ", or too few subjects have it to tell"
	}
	return ""
}

// Warnings tells what a reader of a cohort's result should know: of the load, and
// of the values in its criteria sets that are absent or have other spellings.
// Chiron counts those without a word. It is never nil.
func (s *Session) Warnings(ctx context.Context, cohort *query.Cohort) ([]string, error) {
	warnings := s.LoadWarnings()
	if s.reader == nil {
		return warnings, nil
	}
	concepts, wanted := criteriaValues(cohort)
	for _, concept := range concepts {
		absent, spellings, err := s.LookUp(ctx, concept, wanted[concept])
		for i := 0; err == nil && i < min(len(absent), maxNamed); i++ {
			var message string
			message, err = s.ExplainAbsent(ctx, concept, absent[i])
			warnings = append(warnings, message)
		}
		if err != nil {
			return nil, err
		}
		if more := len(absent) - maxNamed; more > 0 {
			warnings = append(warnings, fmt.Sprintf("%s: nor has any visible record %d more of the values.", concept.Path(), more))
		}
		warnings = append(warnings, spellings...)
	}
	return warnings, nil
}

// criteriaValues lists, by concept, the values that a cohort's criteria sets name.
func criteriaValues(cohort *query.Cohort) (concepts []*catalog.Concept, wanted map[*catalog.Concept][]string) {
	wanted = map[*catalog.Concept][]string{}
	want := func(concept *catalog.Concept, value string) {
		switch {
		case value == "" || concept.Is(dictionary.Booleans):
		// These are Chiron's own terms, and no slip of the caller's.
		case concept.Hierarchy && value == query.UnknownCode:
		case concept.Kind == kit.CurrentAge && value == query.OldestCategory:
		case concept.Kind == kit.CustomSort && strings.HasPrefix(value, "{"):
		default:
			if wanted[concept] == nil {
				concepts = append(concepts, concept)
			}
			wanted[concept] = append(wanted[concept], value)
		}
	}
	for _, set := range cohort.Sets {
		if !set.IsCriteriaSet() {
			continue
		}
		for entry := range set.Entries() {
			want(entry.Concept.Prefilter, entry.Prefilter)
			for _, value := range entry.Values {
				want(entry.Concept, value)
			}
		}
	}
	return concepts, wanted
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
