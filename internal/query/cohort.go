package query

import (
	"iter"
	"slices"

	"chiron-mcp/internal/catalog"
)

// Cohort is a question as it was asked. Its subjects are those for whom every
// required set holds, and one set of each Either list. With no set it is everybody.
type Cohort struct {
	Sets   []*Set
	Either [][]*Set
	// Having holds the tests on columns. Each is required, unless optional or excused.
	Having []*Condition
	Logic  *Logic
	// Per, unless nil, is the set for each of whose records the question is asked. If those
	// are calendar periods, Every is year, quarter or month.
	Per   *Set
	Every string
}

// Condition tests a column.
type Condition struct {
	Name string
	// Optional and Excused are as in a [Set].
	Optional, Excused bool
	Column            Expr
	// Entry is the test. Its concept has the column's kind and title.
	Entry *Entry
	// Term, unless empty, stands for the test in the words of other conditions.
	Term string
}

// Logic is a condition that must hold.
type Logic struct {
	Pred    Pred
	Clauses []Clause
}

// Clause words one of the parts of [Logic] that must all hold.
type Clause struct {
	English string
	// Excludes says that the part is "not" of what English says.
	Excludes bool
}

// Set asks for records of one collection: Chiron's criteria set, or a typed
// group. [Cohort.Plan] fills in its Name, Where and Start.
type Set struct {
	Records
	// ID is the entry_id of a criteria set. A typed group has none.
	ID    string
	Alias string
	// Term is what a description calls it: see [Cohort.GiveTerms].
	Term  string
	Items []Item
	// Date is the concept that `when`, `pick` and the group's name read. It is nil if there is none.
	Date *catalog.Concept
	// DateTest limits Date, and EndTest the collection's end date.
	DateTest, EndTest *Match
	// Optional says that the set need not hold, and Cited that a column or Logic names it.
	Optional, Cited bool
	// Excused says that it need not hold because of where it is named: in logic, say, or in a combine.
	Excused bool
	// EndEnglish and KeepIfEnglish word End and KeepIf.
	EndEnglish, KeepIfEnglish string
	// Misread says how Chiron would misread the event rule as it was written.
	Misread string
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
	Match
	// Exclude asks that no value of the record passes.
	Exclude bool
	// Prefilter, unless empty, is a value that the prefilter concept must have.
	// Exclude does not invert it.
	Prefilter string
	// Misread says how Chiron would misread the entry as it was written.
	Misread string
	// AllowAbsent says that what the entry names may be on no record.
	AllowAbsent bool
	// Codes holds the items of a code list. Except holds those that take values away from all that the entry finds.
	Codes, Except []string

	// The fields below are filled in by looking a typed test's texts up in the warehouse.

	// Found holds stored values that Contains, StartsWith or Codes match or, with Except, all that pass.
	// FoundAll says that none is left out, so that a list of them can replace the search.
	Found    []string
	FoundAll bool
	// WithRare says that values which are too rare to be named in Found pass too, so the evaluator must search for them.
	WithRare bool
	// Childless says that a code in Found does not stand for those under it, since Except takes one of them away.
	Childless bool
	// With merge_spellings, Spellings holds the other spellings of Values, and Prefilters
	// holds every spelling of Prefilter.
	Spellings, Prefilters []string
}

// Listed returns the whole values that pass the entry.
func (e *Entry) Listed() []string {
	switch {
	case e.Except != nil:
		return e.Found
	case e.FoundAll:
		return slices.Concat(e.Values, e.Spellings, e.Found)
	}
	return slices.Concat(e.Values, e.Spellings)
}

// SearchesText is [Match.SearchesText], of which a code list is one more way.
func (e *Entry) SearchesText() bool {
	return e.Match.SearchesText() || e.Codes != nil || e.Except != nil
}

// HasValueTest is [Match.HasValueTest], of which a code list is one more.
func (e *Entry) HasValueTest() bool { return e.Match.HasValueTest() || e.Codes != nil }

// Unlisted reports whether the entry also searches text for values that are not [Entry.Listed].
func (e *Entry) Unlisted() bool {
	return e.Words != "" || e.WithRare || len(e.Contains)+len(e.StartsWith) > 0 && !e.FoundAll
}

// NewSet returns a set that asks for at least one record of any kind.
func NewSet(collection *catalog.Collection) *Set {
	return &Set{Records: Records{Collection: collection, Count: Count{Min: 1}}, Date: collection.Start}
}

// Narrow returns the cohort of the subjects that are in both.
func (c *Cohort) Narrow(other *Cohort) *Cohort {
	both := *other
	both.Sets, both.Either = slices.Concat(c.Sets, other.Sets), slices.Concat(c.Either, other.Either)
	return &both
}

// IsEverybody reports whether the cohort has no requirement that a subject could fail.
func (c *Cohort) IsEverybody() bool {
	filters := func(set *Set) bool {
		return !set.Collection.IsRoot() || len(set.Items) > 0 || set.Window != nil || set.Pick != "" || set.KeepIf != nil || set.MergeDays != nil || len(set.EventEntries()) > 0
	}
	return !slices.ContainsFunc(c.Steps(), func(step Step) bool { return step.Sets == nil || slices.ContainsFunc(step.Sets, filters) })
}

// Requires reports whether a set must hold by itself.
func (c *Cohort) Requires(set *Set) bool {
	return set.IsCriteriaSet() || !set.Optional && !set.Excused && !slices.Contains(slices.Concat(c.Either...), set)
}

// Deciding lists the sets that have a part in choosing subjects: all but the
// optional ones on which no other's window depends.
func (c *Cohort) Deciding() []*Set {
	var decides func(*Set) bool
	decides = func(set *Set) bool { return !set.Optional || slices.ContainsFunc(c.AimedAt(set), decides) }
	return c.setsThat(decides)
}

// SetOf returns the set whose records those are, or nil.
func (c *Cohort) SetOf(group *Records) *Set {
	if i := slices.IndexFunc(c.Sets, func(set *Set) bool { return &set.Records == group }); i >= 0 {
		return c.Sets[i]
	}
	return nil
}

// AimedAt lists the sets whose window has this target.
func (c *Cohort) AimedAt(target *Set) []*Set {
	return c.setsThat(func(set *Set) bool { return set.Window != nil && set.Window.Target == &target.Records })
}

func (c *Cohort) setsThat(keep func(*Set) bool) []*Set {
	return slices.DeleteFunc(slices.Clone(c.Sets), func(set *Set) bool { return !keep(set) })
}

// Step is one requirement of a cohort: sets that must all hold or, with Either, of
// which one must. With no set it is a Condition or, with none, the cohort's Logic.
type Step struct {
	Sets      []*Set
	Either    bool
	Condition *Condition
}

// Steps lists the cohort's requirements in the order of a funnel: the criteria
// sets together, each typed group, each Either list, each test, and then the logic.
// A group comes after those that it depends on.
func (c *Cohort) Steps() []Step {
	var steps []Step
	if sets := c.setsThat((*Set).IsCriteriaSet); len(sets) > 0 {
		steps = append(steps, Step{Sets: sets})
	}
	for _, set := range c.Sets {
		if !set.IsCriteriaSet() && c.Requires(set) {
			steps = append(steps, Step{Sets: []*Set{set}})
		}
	}
	for _, list := range c.Either {
		steps = append(steps, Step{Sets: list, Either: true})
	}
	steps = afterTheirBases(steps)
	for _, condition := range c.Having {
		if !condition.Optional && !condition.Excused {
			steps = append(steps, Step{Condition: condition})
		}
	}
	if c.Logic != nil {
		steps = append(steps, Step{})
	}
	return steps
}

// IsCriteriaSet reports whether the set came from a cohort_def.
func (s *Set) IsCriteriaSet() bool { return s.ID != "" }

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

// EventEntries returns the limits on the set's own dates as entries.
func (s *Set) EventEntries() []*Entry {
	var entries []*Entry
	if s.DateTest != nil && s.Date != nil {
		entries = append(entries, &Entry{Concept: s.Date, Match: *s.DateTest})
	}
	if s.EndTest != nil {
		entries = append(entries, &Entry{Concept: s.Collection.End, Match: *s.EndTest})
	}
	return entries
}

// Mention is one place where a set reads a single value of a multi-valued
// concept. In a criteria set, all mentions of a concept see the same value.
type Mention struct {
	Concept *catalog.Concept
	// Entry is the entry that reads it, maybe as its prefilter, or nil for the event rule.
	Entry *Entry
}

// Mentions lists them. An excluding entry reads all of its concept's values, so
// it is not among them.
func (s *Set) Mentions() []Mention {
	var mentions []Mention
	for entry := range s.Entries() {
		if !entry.Exclude {
			mentions = append(mentions, Mention{entry.Concept, entry})
		}
		if entry.Prefilter != "" {
			mentions = append(mentions, Mention{entry.Concept.Prefilter, entry})
		}
	}
	for _, entry := range s.EventEntries() {
		mentions = append(mentions, Mention{Concept: entry.Concept})
	}
	if s.Window != nil && s.Date != nil {
		mentions = append(mentions, Mention{Concept: s.Date})
	}
	return slices.DeleteFunc(mentions, func(m Mention) bool { return !m.Concept.Multi })
}
