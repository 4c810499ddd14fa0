// Package kit defines the types that generated code is declared with.
package kit

// Dataset is everything that the generator emitted for one Chiron dataset.
type Dataset struct {
	Catalog Catalog
	Schemas Schemas
	// Decode is used if there is no Read. Make it with [DecoderFor].
	Decode  Decoder
	Queries Queries
	// Read reads a call into the generated structs. Make it with [ReaderOf].
	Read Reader
}

// Schemas holds the dataset's three tools, each a [Tool] in JSON that names
// every concept. The server narrows them for each identity.
type Schemas struct {
	Describe, Filter, Count string
}
