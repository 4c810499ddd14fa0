package generator

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"chiron-mcp/generator/kit"
)

// GuessingRules are the lint rules that guess, so that a finding may be false.
var GuessingRules = []string{"unflagged-identifier", "duplicate-name"}

// Config is the content of a configuration file.
type Config struct {
	kit.Overrides
	// Acknowledged holds, by lint rule, the concepts of which its finding is
	// false. It changes nothing that is generated.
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
}
