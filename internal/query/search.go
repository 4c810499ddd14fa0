package query

import "chiron-mcp/internal/catalog"

// TextSearch is a full-text search of some concepts, on all records of a plan's members.
type TextSearch struct {
	// Query is words, a "quoted phrase", or, and -excluded words.
	Query    string
	Concepts []*catalog.Concept
	// SubjectID, unless nil, is cited with each hit. Only access.BindSearch sets it.
	SubjectID *catalog.Concept
	Limit     int
}
