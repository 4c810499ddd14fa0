package tools

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
)

// explainUnknown adds to the refusal of an unknown name what it may have meant:
// something that has drifted, or a concept by another of its names.
func (r *Request) explainUnknown(err error) error {
	refusal, ok := errors.AsType[*call.Refusal](err)
	if !ok || refusal.Unknown == "" {
		return err
	}
	view, viewErr := r.Aside().View(r.Trace.Dataset)
	if viewErr != nil {
		return err
	}
	explained := *refusal
	if !strings.HasSuffix(explained.Message, ".") {
		explained.Message += "."
	}
	if r.hasDrifted(view, refusal.Unknown) {
		explained.Reason = call.Unavailable
		explained.Message += fmt.Sprintf(" %s has changed in Chiron's dictionary since this server was generated. %s", call.Quote(refusal.Unknown), r.Regenerate())
		return &explained
	}
	var ids []string
	for _, concept := range allConcepts(view.Catalog) {
		if view.Allows(concept) && isCalled(concept, refusal.Unknown) {
			ids = append(ids, fmt.Sprintf("%s (concept_id '%s')", concept.Path(), concept.ID))
		}
	}
	if ids == nil {
		return err
	}
	explained.Message += " Did you mean " + strings.Join(ids[:min(len(ids), maxNamed)], " or ") + "?"
	return &explained
}

// maxNamed is how many concepts a sentence names.
const maxNamed = 5

func allConcepts(dataset *catalog.Dataset) (concepts []*catalog.Concept) {
	for _, collection := range dataset.Collections {
		concepts = append(concepts, collection.Concepts...)
	}
	return concepts
}

func isCalled(concept *catalog.Concept, name string) bool {
	names := []string{concept.ID, concept.Path(), concept.Key, concept.Name, concept.Collection.ID + "__" + concept.Key}
	return slices.ContainsFunc(names, func(own string) bool { return strings.EqualFold(own, name) })
}

func (r *Request) hasDrifted(view *access.View, name string) bool {
	return slices.ContainsFunc(r.drifted(view), func(concept *catalog.Concept) bool {
		return isCalled(concept, name) || concept.Collection.ID == name && view.Catalog.Collection(name) == nil
	})
}

// drifted lists the concepts that the identity could use but for drift: those
// that have changed, and those that are newer than the server.
func (r *Request) drifted(view *access.View) (concepts []*catalog.Concept) {
	drift := r.Datasets[view.Dataset.ID].DriftFrom(r.State.Dictionary)
	if len(drift.Changes) == 0 {
		return nil
	}
	operator, listed := r.Policy.CheckOperator(r.State, r.User) == nil, map[string]bool{}
	for _, concept := range allConcepts(view.Catalog) {
		if drift.Unserved.Concept(concept) != "" && (operator || view.Reason(concept) == "") {
			concepts, listed[concept.ID] = append(concepts, concept), true
		}
	}
	for _, concept := range drift.liveConcepts() {
		served := view.Catalog.Concept(concept.ID)
		if !listed[concept.ID] && (served == nil || drift.Unserved.Concept(served) != "") && (operator || view.Reason(concept) == "") {
			concepts = append(concepts, concept)
		}
	}
	return concepts
}

// DriftNote tells what a list of concepts lacks because of drift, and names first
// those that match a search. It is empty if the list is whole.
func (r *Request) DriftNote(view *access.View, search Search) string {
	concepts := r.drifted(view)
	if concepts == nil {
		return ""
	}
	slices.SortStableFunc(concepts, func(a, b *catalog.Concept) int {
		return cmp.Compare(search.Relevance(b, nil), search.Relevance(a, nil))
	})
	var paths []string
	for _, concept := range concepts[:min(len(concepts), maxNamed)] {
		paths = append(paths, concept.Path())
	}
	if more := len(concepts) - len(paths); more > 0 {
		paths = append(paths, fmt.Sprintf("%d more", more))
	}
	return fmt.Sprintf("Chiron's dictionary has changed since this server was generated, so these concepts are neither listed nor searched: %s. %s",
		strings.Join(paths, ", "), r.Regenerate())
}

// Sentences joins those that are not empty.
func Sentences(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(sentence string) bool { return sentence == "" }), " ")
}
