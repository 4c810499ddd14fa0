package app_test

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/synthetic"
)

// hiddenCollection is the one that no group of nolabs and nogroup opens.
const hiddenCollection = "lab"

// hiddenWords matches what belongs to the hidden collection alone: its
// concepts' ids, names and descriptions, and their categories.
var hiddenWords = sync.OnceValue(func() *regexp.Regexp {
	dataset := demo.Deployment(demo.DefaultSubjects).Datasets[0]
	subjects := slices.Collect(dataset.Subjects)
	var own, others []string
	for _, collection := range dataset.Collections {
		for _, concept := range collection.Concepts {
			words := []string{concept.ID, concept.Name, concept.Description}
			if collection.ID != hiddenCollection {
				others = slices.Concat(others, words, textsOf(subjects, collection, concept))
				continue
			}
			if own = append(own, words...); concept.Handler == synthetic.Category {
				own = append(own, textsOf(subjects, collection, concept)...)
			}
		}
	}
	elsewhere := strings.Join(others, "\n")
	var patterns []string
	for _, word := range slices.Compact(slices.Sorted(slices.Values(own))) {
		if !strings.Contains(elsewhere, word) {
			patterns = append(patterns, regexp.QuoteMeta(word))
		}
	}
	return regexp.MustCompile(strings.Join(patterns, "|"))
})

// hiddenKey matches the hidden collection's id, but not the same word inside a sentence.
var hiddenKey = regexp.MustCompile(`\b` + hiddenCollection + `\b[^ ]`)

// namesHidden matches arguments that filter, group or tabulate by the hidden collection.
var namesHidden = regexp.MustCompile(`"(concept_id|concept|by|rows|cols)":\[?("[^"]*",)?"` + demo.ConceptID(hiddenCollection, "") +
	`|"collection(_id)?":"` + hiddenCollection + `"|"where":\{"` + hiddenCollection + `"`)

// hiddenCollectionTrace finds a word of the hidden collection that the question
// did not bring, or subjects counted by way of that collection.
func hiddenCollectionTrace(question, answer string) string {
	if question == "" {
		question = "HbA1c" // the listed schemas have it as an example, whatever the dataset
	}
	for _, word := range hiddenWords().FindAllString(answer, -1) {
		if !strings.Contains(question, word) {
			return word
		}
	}
	if !strings.Contains(question, hiddenCollection) && hiddenKey.MatchString(answer) {
		return hiddenCollection
	}
	if namesHidden.MatchString(question) && strings.Contains(answer, `"subject_count":`) {
		return "a count"
	}
	return ""
}
