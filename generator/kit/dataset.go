// Package kit holds the types that generated code is declared with. Generated
// code states shape and data; the logic that reads them lives in the runtime.
//
// For each dataset the generator writes a Where struct out of the groups and
// tests in this package:
//
//	type Where struct {
//		Subject []kit.RootGroup[SubjectMatch]        `json:"subject,omitempty"`
//		Lab     []kit.EventGroup[LabMatch, kit.When] `json:"lab,omitempty"`
//	}
//
//	type SubjectMatch struct {
//		Gender *kit.TextTest `json:"gender,omitempty"`
//	}
//
// and a function that hands it to the server as a [Dataset].
package kit

// Dataset is everything that the generator emitted for one Chiron dataset.
type Dataset struct {
	Catalog Catalog
	Schemas Schemas
	// Decode reads a call into the generated structs. Make it with [DecoderFor].
	Decode  Decoder
	Queries Queries
}

// Schemas holds the dataset's three tools, each a [Tool] in JSON that names
// every concept. The server narrows them for each identity.
type Schemas struct {
	Describe, Filter, Count string
}
