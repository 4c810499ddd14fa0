package kit

// Tally is a count of subjects, or the mark that it is too small to give.
type Tally struct {
	SubjectCount *int64 `json:"subject_count,omitempty"`
	Masked       bool   `json:"masked,omitempty"`
}

// Disclosure says how a reply falls short of the whole truth, for an identity whose counts are masked.
type Disclosure struct {
	// SmallGroupsOmitted says that the groups or values listed are not all that there are.
	SmallGroupsOmitted bool `json:"small_groups_omitted,omitempty"`
	// Approximate says that each count has noise, and is rounded.
	Approximate bool `json:"approximate,omitempty"`
}

// Page says which part of a list a reply holds.
type Page struct {
	Count      int  `json:"count"`
	Total      int  `json:"total"`
	Offset     int  `json:"offset"`
	Limit      int  `json:"limit"`
	HasMore    bool `json:"has_more"`
	NextOffset int  `json:"next_offset,omitempty"`
}

// FilterReply is the reply of <dataset>_filter.
type FilterReply struct {
	Tally
	DatasetID   string       `json:"dataset_id"`
	Description string       `json:"description"`
	Criteria    []string     `json:"criteria"`
	Funnel      []FunnelStep `json:"funnel,omitempty"`
	CohortDef   []Object     `json:"cohort_def,omitzero"`
	NotInChiron string       `json:"not_in_chiron,omitempty"`
	// Loaded is the day of the dataset's last ETL, if Chiron logged one.
	Loaded   string   `json:"loaded,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
	Disclosure
}

// FunnelStep is what is left after one group or either list.
type FunnelStep struct {
	Step string `json:"step"`
	Tally
	// Without is the count if this step alone were dropped. Only leave_one_out asks for it.
	Without       *int64 `json:"without,omitempty"`
	WithoutMasked bool   `json:"without_masked,omitempty"`
}

// CountReply is the reply of <dataset>_count.
type CountReply struct {
	Tally
	Description    string       `json:"description"`
	Criteria       []string     `json:"criteria"`
	IsWholeDataset bool         `json:"is_whole_dataset"`
	Groups         []GroupCount `json:"groups,omitzero"`
	*Page
	Stats    *Stats   `json:"stats,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
	Disclosure
	// Percent is of all visible subjects.
	Percent *float64    `json:"percent,omitempty"`
	By      []Dimension `json:"by,omitempty"`
	Measures
	// Loaded is the day of the dataset's last ETL, if Chiron logged one.
	Loaded string `json:"loaded,omitempty"`
}

// Measures are what per, periods, share and rate add to a count, and to each of its groups.
type Measures struct {
	UnitCount *int64 `json:"unit_count,omitempty"`
	Share     *Share `json:"share,omitempty"`
	Rate      *Rate  `json:"rate,omitempty"`
}

// Share counts the units, or else the subjects, that meet a condition. Low and High are Wilson's 95% interval, in percent.
type Share struct {
	Count   *int64   `json:"count,omitempty"`
	Of      *int64   `json:"of,omitempty"`
	Percent *float64 `json:"percent,omitempty"`
	Low     *float64 `json:"low,omitempty"`
	High    *float64 `json:"high,omitempty"`
	Masked  bool     `json:"masked,omitempty"`
}

// Rate is events in person-time, with the exact Poisson 95% interval.
type Rate struct {
	Events      float64  `json:"events"`
	PersonYears float64  `json:"person_years"`
	Per1000     *float64 `json:"rate_per_1000,omitempty"`
	Low         *float64 `json:"rate_low,omitempty"`
	High        *float64 `json:"rate_high,omitempty"`
}

// Dimension describes one column of a breakdown.
type Dimension struct {
	Column string `json:"column"`
	Title  string `json:"title"`
	// Ordered holds the listed groups' labels in their natural order, if they are numbers, years or bins.
	Ordered []string `json:"ordered,omitempty"`
}

// GroupCount counts the subjects that have one combination of values.
type GroupCount struct {
	Values map[string]string `json:"values"`
	Tally
	// Percent is of the cohort.
	Percent     *float64 `json:"percent,omitempty"`
	RecordCount *int64   `json:"record_count,omitempty"`
	Stats       *Stats   `json:"stats,omitempty"`
	Measures
}

// Stats summarises a numeric column. Count counts values, not subjects. Min and Max
// hold a float64, or a string for an integer that a float would round.
type Stats struct {
	Concept string   `json:"concept"`
	Unit    string   `json:"unit,omitempty"`
	Count   *int64   `json:"count,omitempty"`
	Masked  bool     `json:"masked,omitempty"`
	Min     any      `json:"min,omitempty" jsonschema_description:"A number, or the digits of an integer past 2^53."`
	Q1      *float64 `json:"q1,omitempty"`
	Median  *float64 `json:"median,omitempty"`
	Q3      *float64 `json:"q3,omitempty"`
	Max     any      `json:"max,omitempty" jsonschema_description:"A number, or the digits of an integer past 2^53."`
	Mean    *float64 `json:"mean,omitempty"`
	SD      *float64 `json:"sd,omitempty"`
	Sum     *float64 `json:"sum,omitempty"`
	Title   string   `json:"title,omitempty"`
	For     string   `json:"for,omitempty"`
}

// DescribeReply is the reply of <dataset>_describe. The arguments decide which
// parts it has.
type DescribeReply struct {
	Collections []CollectionSummary `json:"collections,omitzero"`
	Concepts    []ConceptSummary    `json:"concepts,omitzero"`
	Concept     *ConceptSummary     `json:"concept,omitempty"`
	Schema      Object              `json:"schema,omitempty"`
	Example     Object              `json:"example,omitempty"`
	Values      []ValueTally        `json:"values,omitzero"`
	Min         any                 `json:"min,omitempty" jsonschema_description:"A number or a date."`
	Max         any                 `json:"max,omitempty" jsonschema_description:"A number or a date."`
	Note        string              `json:"note,omitempty"`
	// Grammar is in the overview, because a tool list may have no room for it.
	Grammar string `json:"grammar,omitempty"`
	// DatasetID is in the overview too, for the tools that serve every dataset.
	DatasetID string `json:"dataset_id,omitempty"`
	// DataEnd is in the overview, if some record gives it.
	DataEnd  string    `json:"data_end,omitempty"`
	Examples []Example `json:"examples,omitempty"`
	// Loaded is the day of the dataset's last ETL, beside counts.
	Loaded string `json:"loaded,omitempty"`
	*Page
	Warnings []string `json:"warnings,omitempty"`
	Disclosure
}

// Example is a question in words, and the arguments of <dataset>_count that ask it.
type Example struct {
	Question  string `json:"question"`
	Arguments Object `json:"arguments"`
}

// CollectionSummary lists a collection's concepts.
type CollectionSummary struct {
	Key      string           `json:"key"`
	Name     string           `json:"name"`
	Root     bool             `json:"root,omitempty"`
	When     bool             `json:"when,omitempty"`
	Concepts []ConceptSummary `json:"concepts"`
	Profile
}

// Profile is a collection's size, and the years in which its records start. What may not be told is left out.
type Profile struct {
	Tally
	RecordCount *int64 `json:"record_count,omitempty"`
	FirstYear   int    `json:"first_year,omitempty"`
	LastYear    int    `json:"last_year,omitempty"`
}

// ConceptSummary names a concept. Lists leave out what their context gives.
type ConceptSummary struct {
	Collection    string   `json:"collection,omitempty"`
	Key           string   `json:"key"`
	Kind          string   `json:"kind"`
	Name          string   `json:"name,omitempty"`
	ID            string   `json:"concept_id,omitempty"`
	Description   string   `json:"description,omitempty"`
	For           string   `json:"for,omitempty"`
	MatchedValues []string `json:"matched_values,omitempty"`
	// PercentMissing is of the collection's records, in a profile.
	PercentMissing *float64 `json:"percent_missing,omitempty"`
}

// ValueTally counts the subjects that have a value.
type ValueTally struct {
	Value string `json:"value"`
	Tally
}
