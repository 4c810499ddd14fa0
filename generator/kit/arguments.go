package kit

import "encoding/json"

// Tool is the JSON form of one generated tool.
type Tool struct {
	Name         string          `json:"name"`
	Title        string          `json:"title"`
	Description  string          `json:"description"`
	InputSchema  json.RawMessage `json:"inputSchema"`
	OutputSchema json.RawMessage `json:"outputSchema"`
}

// DescribeArgs are the arguments of <dataset>_describe.
type DescribeArgs struct {
	Search     string  `json:"search,omitempty" jsonschema_description:"Finds concepts by name, description or category value."`
	Collection string  `json:"collection,omitempty" jsonschema_description:"A collection key."`
	Concept    string  `json:"concept,omitempty" jsonschema_description:"A concept key of that collection."`
	For        *string `json:"for,omitempty" jsonschema_description:"A value of the concept's prefilter."`
	Paging
}

// FilterArgs are the arguments of <dataset>_filter. W is the generated Where.
type FilterArgs[W any] struct {
	Where     W          `json:"where,omitzero"`
	Either    [][]string `json:"either,omitempty" jsonschema_description:"Lists of group names. In each list, one group holding is enough."`
	CohortDef []Object   `json:"cohort_def,omitempty" jsonschema_description:"A Chiron cohort to start from; where narrows it."`
	Refinement
}

// Refinement is what a question may add to its groups.
type Refinement struct {
	Having         []ColumnTest `json:"having,omitempty" jsonschema_description:"Tests on columns. One holds if any of the column's values passes."`
	Logic          string       `json:"logic,omitempty" jsonschema_description:"Names of groups and tests with not, and, or, brackets, at_least(2, a, b, c)."`
	MergeSpellings bool         `json:"merge_spellings,omitempty" jsonschema_description:"Values that differ only in case or spacing are one."`
	Report         string       `json:"report,omitempty" jsonschema_description:"A saved report's name or id, to start from."`
}

// CountArgs are the arguments of <dataset>_count.
type CountArgs[W any] struct {
	FilterArgs[W]
	Breakdown
}

// Breakdown is what a count may ask for beyond its total.
type Breakdown struct {
	By    []string `json:"by,omitempty" jsonschema_description:"One or two columns to group by. Dates and ages group by year."`
	Bins  []Bins   `json:"bins,omitempty" jsonschema_description:"Bins for a number or age in by: ascending edges, or a width."`
	Stats *StatsOf `json:"stats,omitempty" jsonschema_description:"Statistics of a numeric column. group.concept reads the matched records; collection.concept reads all."`
	Paging
	Order string `json:"order,omitempty" jsonschema:"enum=count,enum=value"`
}

// Bins groups the numbers of one concept. A bin holds its lower edge.
type Bins struct {
	Concept string   `json:"concept,omitempty"`
	Edges   []Number `json:"edges,omitempty"`
	Width   Number   `json:"width,omitempty"`
}

// StatsOf names the concept to summarise.
type StatsOf struct {
	Concept string `json:"concept"`
	OptionalFor
}

// Paging selects part of a list.
type Paging struct {
	Limit  *int `json:"limit,omitempty" jsonschema_description:"Default 50, at most 500."`
	Offset int  `json:"offset,omitempty"`
}

// Object is a JSON object of any shape, kept as written.
type Object json.RawMessage

// UnmarshalJSON implements [json.Unmarshaler].
func (o *Object) UnmarshalJSON(data []byte) error { return (*json.RawMessage)(o).UnmarshalJSON(data) }

// MarshalJSON implements [json.Marshaler].
func (o Object) MarshalJSON() ([]byte, error) { return json.RawMessage(o).MarshalJSON() }

// JSONSchemaAlias makes schemas describe an Object as an open object.
func (Object) JSONSchemaAlias() any { return map[string]any{} }
