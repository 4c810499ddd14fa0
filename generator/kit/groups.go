package kit

// RootGroup tests the subject's own record. M is the collection's generated
// match struct.
type RootGroup[M any] struct {
	Match M        `json:"match,omitzero"`
	AnyOf []string `json:"any_of,omitempty"`
	Name  string   `json:"name,omitempty"`
	Choice
	// When needs Date in a collection that has no event field. Any other has a When of its own.
	When *AnyWhen `json:"when,omitempty"`
}

// Choice says which of its matching records a group keeps, and whether it must hold.
type Choice struct {
	// Date is the key of the concept that places a record in time. The default is the event field.
	Date     string `json:"date,omitempty"`
	Pick     string `json:"pick,omitempty" jsonschema:"enum=first,enum=last,enum=first_qualifying"`
	Nth      *int   `json:"nth,omitempty"`
	Optional bool   `json:"optional,omitempty"`
}

// Group tests the records of a subcollection.
type Group[M any] struct {
	RootGroup[M]
	Count *Count `json:"count,omitempty"`
}

// EventGroup tests records that have an event field. W is [When], or [AgeWhen]
// where that field is the subject's age.
type EventGroup[M any, W Timing] struct {
	Group[M]
	When *W `json:"when,omitempty"`
}

// RootEventGroup is [EventGroup] for a root that has an event field.
type RootEventGroup[M any, W Timing] struct {
	RootGroup[M]
	When *W `json:"when,omitempty"`
}

// Timing is a limit on an event field.
type Timing interface {
	When | AgeWhen
	general() *AnyWhen
}

// Count bounds how many distinct records match.
type Count struct {
	Min *int `json:"min,omitempty"`
	Max *int `json:"max,omitempty"`
}

// When limits the event date, by a period or by a window.
type When struct {
	Period
	Window
}

// AgeWhen limits the age at the event, in completed years or by a window.
type AgeWhen struct {
	AgeSpan
	Window
}

// AgeSpan is an inclusive range of ages in completed years.
type AgeSpan struct {
	FromAge *int `json:"from_age,omitempty"`
	ToAge   *int `json:"to_age,omitempty"`
}

// Window is a span of days around another record that matches a named group.
type Window struct {
	RelativeTo string `json:"relative_to,omitempty"`
	FromDays   *int   `json:"from_days,omitempty"`
	ToDays     *int   `json:"to_days,omitempty"`
}

// AnyGroup is a group of any collection, as the runtime reads it.
type AnyGroup struct {
	Group[map[string]Test]
	When *AnyWhen `json:"when,omitempty"`
}

// AnyWhen is a [When] or an [AgeWhen].
type AnyWhen struct {
	Period
	AgeSpan
	Window
}

// AnyWhere is a generated Where of any dataset: groups by collection key.
type AnyWhere map[string][]AnyGroup
