package generator

import (
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/dictionary"
)

// GuessingRules are the lint rules that guess, so that a finding may be false.
var GuessingRules = []string{dictionary.UnflaggedIdentifier, "duplicate-name"}

// Config is the content of a configuration file.
type Config struct {
	kit.Overrides
	// Acknowledged holds, by lint rule, the concepts of which its finding is false.
	Acknowledged map[string][]string
}

func (r *configReader) acknowledge(mapping *yaml.Node) {
	r.acknowledged = map[string][]string{}
	for rule, concepts := range r.entries(mapping, "acknowledge") {
		if !slices.Contains(GuessingRules, rule.Value) {
			r.reject(rule, "%q is not a finding that can be acknowledged; those are %s", rule.Value, strings.Join(GuessingRules, " and "))
			continue
		}
		r.acknowledged[rule.Value] = r.conceptList(rule.Value, concepts)
	}
	r.overrides.NotIdentifiers = r.acknowledged[dictionary.UnflaggedIdentifier]
}

// closedIdentifiers tells which concepts were made PHI because they look like identifiers,
// as the lines of a configuration that would open them. It is empty if there are none.
func closedIdentifiers(catalogs []kit.Catalog) string {
	var lines []string
	for _, catalog := range catalogs {
		for _, id := range dictionary.Unflagged(catalog) {
			lines = append(lines, fmt.Sprintf("    - %q # in the dataset %q", id, catalog.ID))
		}
	}
	if lines == nil {
		return ""
	}
	return "These concepts look like identifiers, and Chiron does not flag them, so this server treats them as PHI.\n" +
		"To open one that is a false alarm, put its line in the file that --config names:\n" +
		"acknowledge:\n  " + dictionary.UnflaggedIdentifier + ":\n" + strings.Join(lines, "\n")
}
