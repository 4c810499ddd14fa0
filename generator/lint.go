package generator

import (
	"slices"

	"chiron-mcp/internal/catalog/dictionary"
)

// Lint finds the mistakes in the selected datasets, less those that the
// configuration acknowledges.
func (in *Input) Lint() (mistakes []dictionary.Mistake) {
	for _, id := range in.Datasets() {
		for _, m := range dictionary.Lint(in.Dictionary, id, in.Config) {
			if slices.Contains(in.Acknowledged[m.ID], m.Concept) {
				continue
			}
			if slices.Contains(GuessingRules, m.ID) {
				m.Message += "; if that is wrong, list it under acknowledge"
			}
			mistakes = append(mistakes, m)
		}
	}
	return mistakes
}
