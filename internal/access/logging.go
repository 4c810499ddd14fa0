package access

import (
	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
)

// MayLog reports whether the audit log may keep a value that a caller gave for the
// concept. It may not keep PHI, nor a subject's id, which would say who was looked
// up. A concept that has drifted may have become either.
func MayLog(concept *catalog.Concept, drifted catalog.Unserved) bool {
	return concept != nil && !concept.PHI && drifted.Concept(concept) == "" &&
		concept != concept.Collection.Dataset.Root.RecordID && concept.Kind != kit.Hyperlink
}
