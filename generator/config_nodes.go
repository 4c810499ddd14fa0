package generator

import (
	"iter"
	"maps"
	"slices"

	"go.yaml.in/yaml/v3"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog/dictionary"
)

// maxSuggestions bounds the search for near ids, which reads the whole dictionary.
const maxSuggestions = 20

func isNull(node *yaml.Node) bool { return node.Tag == "!!null" }

func resolveAlias(node *yaml.Node) *yaml.Node {
	if node.Kind == yaml.AliasNode {
		return node.Alias
	}
	return node
}

// entries yields a mapping's keys and values. It rejects a repeated key, whose
// second value would silently replace the first.
func (r *configReader) entries(mapping *yaml.Node, name string) iter.Seq2[*yaml.Node, *yaml.Node] {
	return func(yield func(key, value *yaml.Node) bool) {
		if mapping.Kind != yaml.MappingNode {
			if !isNull(mapping) {
				r.reject(mapping, "%s must hold lines of the form `key: value`", name)
			}
			return
		}
		lines := map[string]int{}
		for pair := range slices.Chunk(mapping.Content, 2) {
			key := resolveAlias(pair[0])
			if line, repeated := lines[key.Value]; repeated {
				r.reject(pair[0], "%q is already on line %d; merge the two", key.Value, line)
				continue
			}
			lines[key.Value] = pair[0].Line
			if !yield(key, resolveAlias(pair[1])) {
				return
			}
		}
	}
}

func conceptsOf(d *dictionary.Dictionary) map[string]*dictionary.Concept {
	concepts := map[string]*dictionary.Concept{}
	for _, dataset := range d.Datasets {
		for _, collection := range dataset.Collections {
			for i := range collection.Concepts {
				concepts[collection.Concepts[i].ID] = &collection.Concepts[i]
			}
		}
	}
	return concepts
}

// concept returns the concept that a node names, or rejects the node.
func (r *configReader) concept(node *yaml.Node) *dictionary.Concept {
	if node.Kind != yaml.ScalarNode {
		r.reject(node, "expected a concept id alone")
		return nil
	}
	concept := r.concepts[node.Value]
	if concept == nil {
		hint := ""
		if len(r.mistakes) < maxSuggestions {
			hint = call.Hint(node.Value, slices.Collect(maps.Keys(r.concepts)))
		}
		r.reject(node, "no concept has the permanent_id %s.%s", call.Quote(node.Value), hint)
	}
	return concept
}
