package edit

import (
	"context"
	"errors"
	"maps"
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/chiron/cohortdef"
)

// The forms whose terms are compared with the data.

const (
	noTerms  = "Please enter at least one value."
	termsKey = "terms"
)

func readText(f *fields) object {
	entry, orMissing := flagged(f)
	terms := f.lines(textField)
	for _, term := range terms {
		if _, _, err := cohortdef.ParseTerm(term); err != nil {
			f.fail("%v", err)
		}
	}
	f.demand(len(terms) > 0 || orMissing, noTerms)
	entry[termsKey] = terms
	return entry
}

func vetText(ctx context.Context, dataset Dataset, concept *catalog.Concept, entry object) ([]string, error) {
	var literals []string
	for _, term := range entry[termsKey].([]string) {
		pattern, isPattern, _ := cohortdef.ParseTerm(term)
		if !isPattern {
			literals = append(literals, term)
			continue
		}
		err := dataset.CheckPattern(ctx, pattern)
		if refusal, ok := errors.AsType[*call.Refusal](err); ok && refusal.Reason == call.Invalid {
			return nil, rejectForm(refusal.Message)
		} else if err != nil {
			return nil, err
		}
	}
	warnings := []string{}
	if literals == nil {
		return warnings, nil
	}
	held, err := dataset.Held(ctx, concept, literals)
	held = slices.Sorted(slices.Values(held))
	for _, term := range literals {
		if _, found := slices.BinarySearch(held, term); !found {
			warnings = append(warnings, "Entry "+term+" not found")
		}
	}
	return warnings, err
}

// term is a node of an ontology, as an entry stores it.
type term struct {
	Code  string `json:"code"`
	Label string `json:"label"`
}

// readOntology takes each name for a code, until [vetOntology] has looked it up.
func readOntology(f *fields) object {
	entry, orMissing := flagged(f)
	terms, orUnknown := []term{}, f.flag(unknownField)
	for _, name := range f.lines(ontologyField) {
		terms = append(terms, term{name, name})
	}
	f.demand(len(terms) > 0 || orMissing || orUnknown, noTerms)
	entry[termsKey], entry[unknownField] = terms, orUnknown
	return entry
}

// vetOntology drops a term that no visible subject has. Only Chiron's ontology
// app could tell an unused term from a wrong one.
func vetOntology(ctx context.Context, dataset Dataset, concept *catalog.Concept, entry object) ([]string, error) {
	var names []string
	for _, asked := range entry[termsKey].([]term) {
		names = append(names, asked.Code)
	}
	labels, err := dataset.Terms(ctx, concept, names)
	if err != nil {
		return nil, err
	}
	named := map[string][]string{}
	for _, code := range slices.Sorted(maps.Keys(labels)) {
		if _, isCode := labels[labels[code]]; !isCode {
			named[labels[code]] = append(named[labels[code]], code)
		}
		named[code] = []string{code}
	}
	terms, warnings, kept := []term{}, []string{}, map[string]bool{}
	for _, name := range names {
		if named[name] == nil {
			warnings = append(warnings, "Entry "+name+" not found in dataset")
		}
		for _, code := range named[name] {
			if !kept[code] {
				terms, kept[code] = append(terms, term{code, labels[code]}), true
			}
		}
	}
	entry[termsKey] = terms
	return warnings, nil
}

// testsNothing reports whether [vetOntology] dropped all that an entry asked for.
func testsNothing(entry object) bool {
	terms, isOntology := entry[termsKey].([]term)
	return isOntology && len(terms) == 0 && entry[missingField] == false && entry[unknownField] == false
}
