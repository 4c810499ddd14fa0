package kit

import "encoding/json"

// Test tests a concept of any kind. A generated test has only the fields that suit its kind.
type Test struct {
	For string   `json:"for,omitempty" doc:"The value of the concept's prefilter that the test is about."`
	In  []string `json:"in,omitempty" doc:"Whole, case-sensitive values."`
	Search
	Is *bool `json:"is,omitempty" doc:"The boolean asked for."`
	Bounds
	Period
	Missing *bool `json:"missing,omitempty" doc:"True also lets no value pass. False, alone, asks for any value."`
	Not     bool  `json:"not,omitempty" doc:"Inverts the test, so that no value may pass it."`
}

// ColumnTest is a test of a column, in `having`.
type ColumnTest struct {
	Name   string `json:"name,omitempty" doc:"A unique name, by which columns and Logic refer to the test."`
	Column string `json:"column" doc:"The column to test, such as count(visit)."`
	Test
	Optional bool `json:"optional,omitempty" doc:"The test need not hold, and is there for columns to read."`
}

// Search finds values by part of their text. Beside `in`, one passing is enough.
type Search struct {
	Contains    []string `json:"contains,omitempty" doc:"Texts, one of which the value holds."`
	StartsWith  []string `json:"starts_with,omitempty" doc:"Texts, one of which begins the value."`
	Codes       []string `json:"codes,omitempty" doc:"A pasted code list, compared without case or dots. E11* is a prefix, and E10-E14 a range."`
	Except      []string `json:"except,omitempty" doc:"Codes, in the same form, to take away from all that the test finds."`
	Words       string   `json:"words,omitempty" doc:"A full-text query, for a concept of kind text."`
	AllowAbsent bool     `json:"allow_absent,omitempty" doc:"What finds no value is a warning, and not an error."`
}

// Bounds limits a number. An empty bound is open.
type Bounds struct {
	GT  Number `json:"gt,omitempty" doc:"Greater than. A number is written in quotes, as in \"6.5\". An age is in completed years."`
	GTE Number `json:"gte,omitempty" doc:"At least."`
	LT  Number `json:"lt,omitempty" doc:"Less than."`
	LTE Number `json:"lte,omitempty" doc:"At most."`
}

// Period limits a date.
type Period struct {
	From       string `json:"from,omitempty" doc:"The first year, month or day: YYYY, YYYY-MM or YYYY-MM-DD."`
	To         string `json:"to,omitempty" doc:"The last year, month or day."`
	WithinDays *int   `json:"within_days,omitempty" doc:"From that many days ago up to today."`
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
