package call

// Health is the state of a backend, for the readiness probe and the metrics.
type Health struct {
	// Metadata and Warehouse are nil for a database that answers.
	Metadata, Warehouse error
	// Drift has an entry for each dataset, unless the metadata cannot be read.
	Drift []Drift
}

// Drift counts how a dataset's dictionary has changed since generation.
type Drift struct {
	Dataset string
	// Refused counts those of the changes that put something out of service.
	Changes, Refused int
}
