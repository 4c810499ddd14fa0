package access

import (
	"strings"
	"unicode"

	"chiron-mcp/internal/chiron/metadata"
)

// DatasetHint is a sentence, with a leading space, that gives the id of the dataset
// that a wrong id stands for, such as its tools' prefix or its name. It may be empty.
func (p Policy) DatasetHint(state *metadata.State, wrong string) string {
	for i := range state.Datasets {
		dataset := &state.Datasets[i]
		if dataset.ID != wrong && p.Lists(state, dataset) && (bare(dataset.ID) == bare(wrong) || bare(dataset.Name) == bare(wrong)) {
			return " Did you mean '" + dataset.ID + "'?"
		}
	}
	return ""
}

func bare(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "")
}
