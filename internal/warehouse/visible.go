package warehouse

import (
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/catalog/kit"
)

// visible is true where the identity may see the subject in that row of the root.
func (b *builder) visible(subjects access.Subjects, row string) string {
	if subjects.All() {
		return always
	}
	var admitted []string
	for _, concept := range subjects.Concepts() {
		if !b.reader.layout.stores(concept) {
			b.err = call.Unavailablef("The concept by which this user's permission group admits subjects is not stored " +
				"as the dictionary describes it. Run a full ETL.")
		}
		admitted = append(admitted, admits(concept, row))
	}
	return or(admitted...)
}

// admits never passes a subject that Chiron would not.
func admits(concept *catalog.Concept, row string) string {
	switch value := concept.ColumnSQL(row, ""); {
	case concept.Is(dictionary.Booleans):
		return value
	case concept.Is(dictionary.Numbers):
		return value + " <> 0"
	case concept.Is(dictionary.NumbersOrStrings):
		return never
	case concept.Is(dictionary.Strings) && concept.Kind != kit.Ontology:
		return value + " <> ''"
	default:
		return value + " IS NOT NULL"
	}
}
