package query

// Answer is what an evaluator gives for a [Plan].
type Answer struct {
	// Frames has an entry for each breakdown.
	Frames []Frame
	// Table is nil unless the plan asked for one.
	Table *Table
}

// Frame answers one [Breakdown], with true counts. Only access.Release may read
// it for a caller. It may be shared between calls, and must not be changed.
type Frame struct {
	Cells []Cell
	// Truncated says that Limit left cells out.
	Truncated bool
}

// Cell is the rows that have one combination of labels. What was not asked for is zero.
type Cell struct {
	Labels            []Value
	Subjects, Records int64
	Units             int64
	Summary           *Summary
	// Digest depends only on which subjects are in the cell. Each subject's name is
	// hashed to the first [DigestBits] of its SHA-256, and the distinct hashes are
	// added up, modulo that size.
	Digest uint64
}

// DigestBits is the size of a cell's digest.
const DigestBits = 60

// Summary describes the numbers or dates of a cell. A figure that does not exist is nil.
type Summary struct {
	// Values counts the finite values, and NotFinite the others.
	Values, NotFinite int64
	Min, Max          Value
	// Sum and Mean are 0 if the values cancel: if [Round] makes 0 of the sum, at the scale of the largest.
	Sum, Mean *float64
	// SD is the sample's standard deviation.
	SD *float64
	// Quartiles holds the first, the median and the third, interpolated as R's type 7.
	Quartiles []float64
}
