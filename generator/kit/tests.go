package kit

import "encoding/json"

// TextTest tests a category, a text or an ontology code.
type TextTest struct {
	Values
	Presence
	Search
}

// BooleanTest tests a boolean.
type BooleanTest struct {
	Truth
	Presence
}

// NumberTest tests a number, or an age in completed years.
type NumberTest struct {
	Bounds
	Presence
}

// NumberOrTextTest tests a number with categories. Either half passing is enough.
type NumberOrTextTest struct {
	Bounds
	Values
	Presence
}

// DateTest tests a date.
type DateTest struct {
	Period
	Presence
}

// Test is a test of any kind, as the runtime reads it.
type Test struct {
	Values
	Truth
	Bounds
	Period
	Presence
	OptionalFor
	Search
}

// ColumnTest is a test of a column, in `having`.
type ColumnTest struct {
	Column string `json:"column"`
	Test
	Name     string `json:"name,omitempty"`
	Optional bool   `json:"optional,omitempty"`
}

// Search finds values by part of their text. Beside `in`, one passing is enough.
type Search struct {
	Contains   []string `json:"contains,omitempty"`
	StartsWith []string `json:"starts_with,omitempty"`
	// Words is a full-text query.
	Words string `json:"words,omitempty"`
	// AllowAbsent makes a value of `in` that no record has a warning, unless all are absent.
	AllowAbsent bool `json:"allow_absent,omitempty"`
}

// Values lists whole, case-sensitive values.
type Values struct {
	In []string `json:"in,omitempty"`
}

// Truth is the boolean asked for.
type Truth struct {
	Is *bool `json:"is,omitempty"`
}

// Bounds limits a number. An empty bound is open.
type Bounds struct {
	GT  Number `json:"gt,omitempty"`
	GTE Number `json:"gte,omitempty"`
	LT  Number `json:"lt,omitempty"`
	LTE Number `json:"lte,omitempty"`
}

// Period limits a date. From and To are YYYY, YYYY-MM or YYYY-MM-DD.
type Period struct {
	From       *string `json:"from,omitempty"`
	To         *string `json:"to,omitempty"`
	WithinDays *int    `json:"within_days,omitempty"`
}

// Presence holds the fields that every test has.
type Presence struct {
	Missing *bool `json:"missing,omitempty"`
	Not     bool  `json:"not,omitempty"`
}

// OptionalFor is embedded beside the test of a concept that has a prefilter.
type OptionalFor struct {
	For *string `json:"for,omitempty"`
}

// RequiredFor is [OptionalFor] where the dictionary demands the prefilter.
type RequiredFor struct {
	For string `json:"for"`
}

// Number is a JSON number kept as written, because a float64 would round a
// 64-bit integer.
type Number string

// UnmarshalJSON implements [json.Unmarshaler].
func (n *Number) UnmarshalJSON(data []byte) error {
	return json.Unmarshal(data, (*json.Number)(n))
}

// MarshalJSON implements [json.Marshaler].
func (n Number) MarshalJSON() ([]byte, error) { return json.Marshal(json.Number(n)) }

// JSONSchemaAlias makes schemas describe a Number as a number.
func (Number) JSONSchemaAlias() any { return float64(0) }
