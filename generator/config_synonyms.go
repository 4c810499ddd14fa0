package generator

import (
	"strings"

	"go.yaml.in/yaml/v3"

	"chiron-mcp/generator/kit"
)

// synonyms reads, for each concept, a list of other names or the keys names and values.
func (r *configReader) synonyms(mapping *yaml.Node) {
	for key, value := range r.entries(mapping, "synonyms") {
		concept := r.concept(key)
		if concept == nil {
			continue
		}
		var synonyms kit.Synonyms
		if value.Kind == yaml.MappingNode {
			synonyms = r.namesAndValues(concept.ID, value)
		} else {
			synonyms.Names = r.words(value)
		}
		if r.overrides.Synonyms == nil {
			r.overrides.Synonyms = map[string]kit.Synonyms{}
		}
		r.overrides.Synonyms[concept.ID] = synonyms
	}
}

func (r *configReader) namesAndValues(conceptID string, mapping *yaml.Node) (synonyms kit.Synonyms) {
	for key, value := range r.entries(mapping, conceptID) {
		switch key.Value {
		case "names":
			synonyms.Names = r.words(value)
		case "values":
			for stored, words := range r.entries(value, "values") {
				if stored.Value == "" || strings.ContainsRune(stored.Value, 0) {
					r.reject(stored, "expected a value of %s, as the warehouse has it", conceptID)
				}
				if synonyms.Values == nil {
					synonyms.Values = map[string][]string{}
				}
				synonyms.Values[stored.Value] = r.words(words)
			}
		default:
			r.reject(key, "unknown key %q; the keys of a concept's synonyms are names and values, and a value goes under the second", key.Value)
		}
	}
	return synonyms
}

// words reads a list of synonyms, or one alone.
func (r *configReader) words(node *yaml.Node) (words []string) {
	items := []*yaml.Node{node}
	if node.Kind == yaml.SequenceNode && len(node.Content) > 0 {
		items = node.Content
	}
	for _, item := range items {
		word := strings.TrimSpace(resolveAlias(item).Value)
		if word == "" {
			r.reject(item, "expected a synonym or a list of them, such as [sex, sex at birth]")
		}
		words = append(words, word)
	}
	return words
}
