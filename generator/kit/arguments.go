package kit

import "encoding/json"

// DescribeArgs are the arguments of <dataset>_describe.
type DescribeArgs struct {
	Search     string  `json:"search,omitempty" jsonschema_description:"Finds concepts by name, description or category value."`
	Collection string  `json:"collection,omitempty" jsonschema_description:"A collection key."`
	Concept    string  `json:"concept,omitempty" jsonschema_description:"A concept key of that collection." doc:"A concept key of that collection or, with no collection, a column constant."`
	For        *string `json:"for,omitempty" jsonschema_description:"A value of the concept's prefilter."`
	Examples   bool    `json:"examples,omitempty" jsonschema_description:"Gives working calls for harder questions."`
	Profile    bool    `json:"profile,omitempty" jsonschema_description:"Adds each collection's size and years; with collection, how often each concept is missing."`
	Paging
}

// Question is the arguments that choose subjects.
type Question struct {
	Where          Where        `json:"where,omitempty" doc:"The groups that a subject must meet."`
	Either         [][]string   `json:"either,omitempty" jsonschema_description:"Lists of group names. In each list, one group holding is enough."`
	CohortDef      []Object     `json:"cohort_def,omitempty" jsonschema_description:"A Chiron cohort to start from; where narrows it."`
	Having         []ColumnTest `json:"having,omitempty" jsonschema_description:"Tests on columns. One holds if any of the column's values passes."`
	Logic          string       `json:"logic,omitempty" jsonschema_description:"A condition that must hold. Groups that it names need not hold by themselves."`
	MergeSpellings bool         `json:"merge_spellings,omitempty" jsonschema_description:"Values that differ only in case or spacing are one."`
	Report         string       `json:"report,omitempty" jsonschema_description:"A saved report's name or id, to start from."`
	Combine        []Combined   `json:"combine,omitempty" jsonschema_description:"Groups made of other groups' records."`
	Per            string       `json:"per,omitempty" jsonschema_description:"A group: ask once for each of its records."`
	Periods        *Periods     `json:"periods,omitempty" jsonschema_description:"Ask once for each calendar period, as the group period."`

	// WhereOrder holds the keys of Where in the order in which the call wrote them.
	WhereOrder []string `json:"-"`
}

// FilterArgs are the arguments of <dataset>_filter.
type FilterArgs struct {
	Question
	LeaveOneOut bool `json:"leave_one_out,omitempty" doc:"Gives each step of the funnel the count if that step alone were dropped."`
}

// CountArgs are the arguments of <dataset>_count.
type CountArgs struct {
	Question
	By    []string `json:"by,omitempty" jsonschema_description:"Up to four columns to group by. Dates and ages group by year."`
	Bins  []Bins   `json:"bins,omitempty" jsonschema_description:"Bins for a number or age in by: ascending edges, or a width."`
	Stats *StatsOf `json:"stats,omitempty" jsonschema_description:"Statistics of a numeric column. group.concept reads the matched records; collection.concept reads all."`
	Share string   `json:"share,omitempty" jsonschema_description:"A condition: the share that meets it."`
	Rate  *RateOf  `json:"rate,omitempty" jsonschema_description:"Events in 1,000 person-years. Both are numeric columns."`
	Paging
	Order string `json:"order,omitempty" jsonschema:"enum=count,enum=value" doc:"count (the default) lists the largest groups first; value lists them by their values."`
}

// Periods are the whole calendar periods from the one that holds From to the one that holds To.
type Periods struct {
	From  string `json:"from"`
	To    string `json:"to"`
	Every string `json:"every" jsonschema:"enum=year,enum=quarter,enum=month"`
}

// RateOf names each subject's, or each unit's, number of events and days at risk.
type RateOf struct {
	Events string `json:"events"`
	Days   string `json:"days"`
}

// Bins groups the numbers of one concept. A bin holds its lower edge.
type Bins struct {
	Concept string   `json:"concept,omitempty"`
	Edges   []Number `json:"edges,omitempty"`
	Width   Number   `json:"width,omitempty"`
}

// StatsOf names the column to summarise and, if it has a prefilter, the prefilter's value.
type StatsOf struct {
	Concept string `json:"concept"`
	For     string `json:"for,omitempty"`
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
