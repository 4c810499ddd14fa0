// Package kit holds the types that generated code names: a dataset's catalog and
// queries, the general form of a call, the replies, and the session of a client.
//
// A generated package has flat structs for one dataset's calls. The generator makes
// them from [CountArgs], [Group] and [Test], with the tag `doc` as a field's comment.
// So a field added to one of those reaches the structs, the schemas and the reader.
package kit

// Format numbers what generated code expects of the runtime. Code generated for
// another format does not compile, and its error says to regenerate.
const Format = 2

// RootGroup and RootEventGroup are the first types that code of format 1 names. The compiler
// gives up on that code before it reaches its check of [Format], but it prints this text.
const (
	RootGroup      = "incompatible runtime: regenerate with its chiron-gen"
	RootEventGroup = RootGroup
)

// Dataset is everything that the generator emitted for one Chiron dataset.
type Dataset struct {
	Catalog Catalog
	Schemas Schemas
	Queries Queries
	Read    Reader
	// Lock is the lock file of the module that the dataset was generated in. From it a
	// server can say how to regenerate itself, and `chiron-gen check --server` finds it in the binary.
	Lock string
}

// Schemas holds the JSON of the dataset's three tools, which names every concept.
// The server narrows it for each identity.
type Schemas struct {
	Describe, Filter, Count string
}
