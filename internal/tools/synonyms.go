package tools

import (
	"maps"
	"slices"
	"strings"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
)

// commonSynonyms are words for one thing, whether a concept or a value. They
// only help to find it: a filter takes the dictionary's and the data's own.
var commonSynonyms = [][]string{
	{"sex", "gender"},
	{"dob", "birth date", "birthdate", "date of birth", "birthday"},
	{"death", "deceased", "died", "mortality"},
	{"zip", "postal code", "postcode"},
	{"smoker", "smoking", "tobacco"},
	{"diagnosis", "diagnoses", "condition", "dx"},
	{"medication", "drug", "prescription", "medicine", "rx"},
	{"encounter", "visit"},
	{"lab", "laboratory"},
	{"bmi", "body mass index"},
	{"f", "female", "woman", "women"},
	{"m", "male", "man", "men"},
	{"heart attack", "myocardial infarction"},
	{"high blood pressure", "hypertension"},
	{"stroke", "cerebrovascular accident"},
	{"copd", "chronic obstructive pulmonary disease"},
	{"hba1c", "hemoglobin a1c", "haemoglobin a1c"},
}

// phrase is a text as searches compare it.
func phrase(text string) string { return strings.Join(call.Words(text), " ") }

func commonSynonymsOf(text string) []string {
	for _, group := range commonSynonyms {
		if slices.Contains(group, text) {
			return slices.DeleteFunc(slices.Clone(group), func(word string) bool { return word == text })
		}
	}
	return nil
}

// siteNames gives the other names that the generator's configuration has for a concept.
func siteNames(concept *catalog.Concept) []string {
	return concept.Collection.Dataset.Overrides.Synonyms[concept.ID].Names
}

// siteValues gives the values of which the configuration has a synonym that passes.
// Only the warehouse can say whether the identity may be told of them.
func siteValues(concept *catalog.Concept, passes func(synonym string) bool) (values []string) {
	synonyms := concept.Collection.Dataset.Overrides.Synonyms[concept.ID].Values
	for _, value := range slices.Sorted(maps.Keys(synonyms)) {
		if slices.ContainsFunc(synonyms[value], passes) {
			values = append(values, value)
		}
	}
	return values
}
