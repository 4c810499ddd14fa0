// Package cohort is the one model of a cohort. It is read from the typed tools'
// `where` or from Chiron's `cohort_def`, and written as a `cohort_def` or in
// English. It decides nothing about access and knows no SQL.
package cohort

import (
	"iter"
	"time"

	"chiron-mcp/internal/catalog"
)

// Cohort is the subjects for whom every required set holds, and at least one
// set of each Either list. With no set it is everybody.
type Cohort struct {
	Sets   []*Set
	Either [][]*Set
}

// Set asks for records of one collection: Chiron's criteria set, or a typed group.
type Set struct {
	ID         string // the entry_id; empty in a typed group
	Alias      string
	Collection *catalog.Collection
	Items      []Item
	Count      *Count // nil is at least one
	Event      *Event
	// Typed says that each test may be passed by any value of its concept. In
	// Chiron's sets all mentions of a concept see the same value, its pick, and
	// all root sets share their picks.
	Typed bool

	misread string // how Chiron would misread the event rule as it was written
}

// Item is one entry, or several of which one passing is enough.
type Item struct {
	Entries []*Entry
	IsGroup bool
}

// Entry tests one concept of a record.
type Entry struct {
	ID      string
	Concept *catalog.Concept
	Test
	// Exclude asks that no value of the record passes.
	Exclude bool
	// Prefilter, unless empty, is a value that the prefilter concept must have.
	// Exclude does not invert it.
	Prefilter string

	misread string // how Chiron would misread the entry as it was written
}

// Test is passed by a value that meets any one of its parts: the values, the
// patterns, the range or period, or Missing.
type Test struct {
	// Values are whole values; for a boolean, "true" and "false".
	Values []string
	// OwnCode lets a code in Values match itself even where its ontology lacks
	// it, so that it is in no hierarchy. Chiron goes by the hierarchy alone.
	OwnCode bool
	// Patterns are PostgreSQL regular expressions.
	Patterns []string
	// Low and High bound a number, or an age in days.
	Low, High *Bound
	// From and To are inclusive dates; zero is open.
	From, To time.Time
	// DaysAgo starts the period that many days before today. It ends today,
	// unless Onward.
	DaysAgo *int
	Onward  bool
	// Missing is passed by a record with no value.
	Missing bool
}

// Count bounds how many distinct records match.
type Count struct {
	Min int
	Max *int
}

// Event limits when a record happened. With no part set it is Chiron's
// no_restriction.
type Event struct {
	// Start and End test the collection's event concepts.
	Start, End *Test
	Window     *Window
}

// Window asks for a record of the Target set near in time: a pair. In a typed
// set that must be another record, and the target's own window counts.
type Window struct {
	Target *Set
	// Reference is the record's own event concept that must lie in the window.
	Reference *catalog.Concept
	From, To  *Offset // nil is open
}

// Offset is a number of days after one of the target record's event concepts.
type Offset struct {
	Anchor *catalog.Concept
	Days   int
}

// Names finds what a caller names. Its errors are refusals: whatever the
// identity may not use is absent or refused.
type Names interface {
	// Concept finds a concept by id. It returns nil, nil if it is absent.
	Concept(id string) (*catalog.Concept, error)
	// Collection finds a collection by id or key. It returns nil, nil if it is absent.
	Collection(id string) (*catalog.Collection, error)
}

// MaxDays bounds any number of days, so that date arithmetic cannot overflow.
const MaxDays = 1_700_000

// IsEverybody reports whether the cohort filters nobody out by its shape.
func (c *Cohort) IsEverybody() bool {
	for _, set := range c.Sets {
		if !set.Collection.IsRoot() || len(set.Items) > 0 || set.Window() != nil || len(set.EventEntries()) > 0 {
			return false
		}
	}
	return true
}

// Optional reports whether the set is in an Either list.
func (c *Cohort) Optional(set *Set) bool {
	for _, list := range c.Either {
		for _, member := range list {
			if member == set {
				return true
			}
		}
	}
	return false
}

// Entries yields every entry of the set, those in groups too.
func (s *Set) Entries() iter.Seq[*Entry] {
	return func(yield func(*Entry) bool) {
		for _, item := range s.Items {
			for _, entry := range item.Entries {
				if !yield(entry) {
					return
				}
			}
		}
	}
}

// EventEntries returns the limits on the set's own event concepts as entries.
func (s *Set) EventEntries() []*Entry {
	var entries []*Entry
	if s.Event != nil && s.Event.Start != nil {
		entries = append(entries, &Entry{Concept: s.Collection.Start, Test: *s.Event.Start})
	}
	if s.Event != nil && s.Event.End != nil {
		entries = append(entries, &Entry{Concept: s.Collection.End, Test: *s.Event.End})
	}
	return entries
}

// Window returns the set's window, or nil.
func (s *Set) Window() *Window {
	if s.Event == nil {
		return nil
	}
	return s.Event.Window
}

// Bounds returns the count rule, with its default.
func (s *Set) Bounds() Count {
	if s.Count == nil {
		return Count{Min: 1}
	}
	return *s.Count
}

// IsDefault reports whether the rule is "at least one".
func (c Count) IsDefault() bool { return c.Min == 1 && c.Max == nil }

// IsNone reports whether the rule is "no record".
func (c Count) IsNone() bool { return c.Max != nil && *c.Max == 0 }

// HasRange reports whether the test bounds a number or a date.
func (t *Test) HasRange() bool {
	return t.Low != nil || t.High != nil || !t.From.IsZero() || !t.To.IsZero() || t.DaysAgo != nil
}

// HasValueTest reports whether the test asks for anything but a missing value.
func (t *Test) HasValueTest() bool { return t.HasRange() || len(t.Values) > 0 || len(t.Patterns) > 0 }

// Anchors returns the target's event concepts that the window reads.
func (w *Window) Anchors() []*catalog.Concept {
	var anchors []*catalog.Concept
	for _, offset := range []*Offset{w.From, w.To} {
		if offset != nil && (len(anchors) == 0 || anchors[0] != offset.Anchor) {
			anchors = append(anchors, offset.Anchor)
		}
	}
	if anchors == nil {
		anchors = append(anchors, w.Target.Collection.Start)
	}
	return anchors
}
