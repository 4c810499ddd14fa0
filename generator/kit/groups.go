package kit

// Where holds groups by collection key.
type Where map[string][]Group

// Match holds tests by concept key.
type Match map[string]Test

// Group tests the records of any collection.
type Group struct {
	Name      string   `json:"name,omitempty" doc:"A unique name, by which windows, columns, Either and Logic refer to the group."`
	Match     Match    `json:"match,omitempty" doc:"The tests that one and the same record must pass. With none, any record matches."`
	AnyOf     []string `json:"any_of,omitempty" doc:"Two or more concept keys of Match, of which one passing is enough."`
	Of        []string `json:"of,omitempty" doc:"The names of the groups whose records are combined."`
	Date      string   `json:"date,omitempty" doc:"The concept that places a record in time. The default is the event date."`
	End       string   `json:"end,omitempty" doc:"Each record's last day: a concept's key, or an expression such as rx + 30."`
	When      *When    `json:"when,omitempty" doc:"A limit on that date."`
	KeepIf    string   `json:"keep_if,omitempty" doc:"A condition on each record, in which the group's name means that record."`
	MergeDays *int     `json:"merge_days,omitempty" doc:"Joins records into episodes, across gaps of at most so many days."`
	Count     *Count   `json:"count,omitempty" doc:"How many records must match. The default is at least one."`
	Pick      string   `json:"pick,omitempty" jsonschema:"enum=first,enum=last,enum=first_qualifying" doc:"first, last or first_qualifying keeps only one day's records."`
	Nth       *int     `json:"nth,omitempty" doc:"Picks the nth day from the first or the last."`
	Optional  bool     `json:"optional,omitempty" doc:"The group need not hold, and is there for columns to read."`
}

// Combined is a group whose records are those of other groups. It has Of in place of Match, AnyOf and Date.
type Combined Group

// Count bounds how many distinct records match. A Max of 0 means never.
type Count struct {
	Min *int `json:"min,omitempty"`
	Max *int `json:"max,omitempty"`
}

// When limits a record's date by a range or by a window. A dataset's events are
// dates or ages, and its own When has only the range that suits them.
type When struct {
	Period
	AgeSpan
	Window
}

// AgeSpan is a range of ages.
type AgeSpan struct {
	FromAge *int `json:"from_age,omitempty" doc:"The least age, in completed years."`
	ToAge   *int `json:"to_age,omitempty" doc:"The greatest age, in completed years."`
}

// Window is a span of days around another record that matches a named group.
type Window struct {
	RelativeTo string `json:"relative_to,omitempty" doc:"Where days are counted from: a group, start(g), end(g), g.concept or data_end."`
	During     string `json:"during,omitempty" doc:"A group, within one of whose records this one must start."`
	Overlaps   string `json:"overlaps,omitempty" doc:"A group, with one of whose records this one must share a day."`
	FromDays   *int   `json:"from_days,omitempty" doc:"The window's first day. Days before are negative."`
	ToDays     *int   `json:"to_days,omitempty" doc:"The window's last day."`
}
