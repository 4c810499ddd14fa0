package query

import (
	"fmt"
	"slices"
	"strings"
)

// Criteria describes a question as a methods section would, one criterion to a line.
// It defines each term before the first line that uses it.
type Criteria struct {
	cohort  *Cohort
	lines   []string
	defined map[string]bool
	// opening counts the lines that come before the criteria. Definitions go after those.
	opening int
	// index is the set whose date the lines call the index date, or nil.
	index *Set
}

// Criteria says who is in a cohort whose sets have terms. The caller adds what was measured.
// If follow-up starts on a date, start is that, and startEnglish words it. Otherwise start is nil.
func (c *Cohort) Criteria(start Expr, startEnglish string) *Criteria {
	criteria := &Criteria{cohort: c, defined: map[string]bool{}}
	if index := c.indexSet(start); index != nil {
		criteria.addIndex(index)
	} else if start != nil {
		criteria.addOpening("Index date", startEnglish)
	}
	criteria.addUnit()
	criteria.addRequirements()
	return criteria
}

// Lines returns what has been said.
func (m *Criteria) Lines() []string { return m.lines }

var lineBreaks = strings.NewReplacer("\n", `\n`, "\r", `\r`)

// Add adds a line at the end, and the definitions that it needs near the start.
func (m *Criteria) Add(label, text string) {
	line := m.line(label, text)
	m.lines = append(m.lines, line)
}

func (m *Criteria) addOpening(label, text string) {
	line := m.line(label, text)
	m.lines = slices.Insert(m.lines, m.opening, line)
	m.opening++
}

// line words a line, once its terms are defined.
func (m *Criteria) line(label, text string) string {
	m.defineTermsIn(text)
	if m.index != nil {
		for _, date := range m.cohort.startTitles(m.index) {
			text = strings.ReplaceAll(text, date, "the index date")
		}
	}
	return label + ": " + lineBreaks.Replace(text) + "."
}

func (m *Criteria) defineTermsIn(text string) {
	if !strings.Contains(text, "[") {
		return
	}
	for _, set := range m.cohort.Sets {
		if set.Fixed == nil && !m.defined[set.Term] && strings.Contains(text, set.Term) {
			records := m.cohort.recordsInEnglish(set)
			if set.Pick != "" {
				records = set.pickInEnglish() + ", among " + records
			}
			m.define(set, "Definition", set.Term+" means "+records+m.cohort.spansInEnglish(set))
		}
	}
	for _, test := range m.cohort.Having {
		if test.Term != "" && !m.defined[test.Term] && strings.Contains(text, test.Term) {
			m.defined[test.Term] = true
			m.addOpening("Definition", test.Term+" holds if "+test.English())
		}
	}
}

// define says what a set's term means. A keep_if that reads groups which hang on the set comes after those.
func (m *Criteria) define(set *Set, label, text string) {
	c := m.cohort
	m.defined[set.Term] = true
	if anchor := c.unsureAnchor(set); anchor != nil {
		text += ". Unless " + c.HoldsInEnglish(anchor, false) + ", it has no record and meets no rule on their number"
	}
	m.addOpening(label, text)
	if set.readsItsOwnWindows() {
		m.addOpening("Definition", fmt.Sprintf("a record counts for %s only if, taking it as the only one, %s", set.Term, c.keepIfInEnglish(set)))
	}
}

// unsureAnchor returns the anchor of a set's window, if a member may fail it and that makes a difference to the set.
func (c *Cohort) unsureAnchor(set *Set) *Set {
	if set.Window == nil || set.Window.Pair {
		return nil
	}
	anchor := c.SetOf(set.Window.Target)
	if anchor == nil || anchor.Fixed != nil || c.Requires(anchor) || anchor.Count.IsDefault() && set.Count.Min > 0 {
		return nil
	}
	return anchor
}

// indexSet finds the set that gives each subject one day to count from: the one that follow-up
// starts on or, with no follow-up, one that others are timed from.
func (c *Cohort) indexSet(start Expr) *Set {
	hasOneDay := func(set *Set) bool { return set.Pick != "" && (set.Date == nil || !set.Date.Multi) }
	for IsCall(start, Real) {
		start = Unwrap(start)
	}
	var candidates []*Set
	switch start.(type) {
	case nil:
		candidates = slices.Concat(
			c.setsThat(func(set *Set) bool { return set.Pick == FirstQualifying }),
			c.setsThat(func(set *Set) bool {
				return c.Per == nil && c.Requires(set) && set.Window == nil && len(c.AimedAt(set)) > 0
			}))
	case Field, Edge:
		candidates = c.setsThat(func(set *Set) bool { return slices.Contains(c.startTitles(set), c.Title(start)) })
	}
	if i := slices.IndexFunc(candidates, hasOneDay); i >= 0 {
		return candidates[i]
	}
	return nil
}

// startTitles lists the ways in which the start of a set's records is worded.
func (c *Cohort) startTitles(set *Set) (titles []string) {
	if set.HasConcepts() && set.Date != nil {
		titles = append(titles, c.Title(Field{Concept: set.Date, Group: &set.Records}))
	}
	return append(titles, c.Title(Edge{Group: &set.Records}))
}

func (m *Criteria) addIndex(set *Set) {
	kept := "The records of that day are"
	switch {
	case set.MergeDays != nil:
		kept = "The episode that starts on the index date is"
	case set.Pick != FirstQualifying:
		kept = "The records of the " + set.pickInBrief() + " day are"
	}
	c := m.cohort
	m.define(set, "Index date", fmt.Sprintf("%s, among %s%s. %s called %s", set.pickedDay(), c.recordsInEnglish(set), c.spansInEnglish(set), kept, set.Term))
	m.index = set
}

func (m *Criteria) addUnit() {
	switch c := m.cohort; {
	case c.Per == nil:
	case c.Every == "":
		m.addOpening("Unit", fmt.Sprintf("each record of %s. The criteria are applied to each by itself, and in them %[1]s means that one record", c.Per.Term))
	default:
		first, last := c.Per.Fixed[0].Start, c.Per.Fixed[len(c.Per.Fixed)-1].End
		m.addOpening("Unit", fmt.Sprintf("each subject in each calendar %s (the period) from %s to %s. The criteria are applied to each period by itself",
			c.Every, DateValue(float64(first)), DateValue(float64(last))))
	}
}

// addRequirements says who is included, and then who is excluded.
func (m *Criteria) addRequirements() {
	c := m.cohort
	var included, excluded []string
	for _, step := range c.Steps() {
		switch {
		case step.Condition != nil:
			included = append(included, forWhom(step.Condition.English()))
		case step.Either:
			included = append(included, step.english(m.requirement))
		case step.Sets == nil:
			for _, clause := range c.Logic.Clauses {
				if clause.Excludes {
					excluded = append(excluded, forWhom(clause.English))
				} else {
					included = append(included, forWhom(clause.English))
				}
			}
		default:
			for _, set := range step.Sets {
				if set.Count.IsNone() && c.unsureAnchor(set) == nil && !set.IsCriteriaSet() {
					excluded = append(excluded, m.exclusion(set))
				} else if set != c.Per || !set.Count.IsDefault() { // which the unit's line says
					included = append(included, m.requirement(set))
				}
			}
		}
	}
	if included == nil && c.Per == nil {
		m.Add("Included", "all subjects")
	}
	for _, text := range included {
		m.Add("Included", "subjects "+text)
	}
	for _, text := range excluded {
		m.Add("Excluded", "subjects "+text)
	}
}

// hasDefinition reports whether a set is worded by its term. Any other is spelt out where it is required.
func (m *Criteria) hasDefinition(set *Set) bool {
	return m.cohort.isReferredTo(set) || m.cohort.unsureAnchor(set) != nil || set == m.index
}

func (m *Criteria) requirement(set *Set) string {
	switch {
	case set == m.index && set.Count.IsDefault():
		return "with an index date"
	case m.hasDefinition(set):
		return "with " + m.cohort.Needs(set)
	}
	return m.cohort.setInEnglish(set)
}

// exclusion words the subjects who fail a set that asks for no record.
func (m *Criteria) exclusion(set *Set) string {
	return strings.Replace(m.requirement(set), "with no ", "with any ", 1)
}

// HasTies reports whether something reads the records of a picked day, of which there may be several.
func (c *Cohort) HasTies(read []Field) bool {
	return slices.ContainsFunc(read, func(field Field) bool {
		set := c.SetOf(field.Group)
		return set != nil && set.Pick != "" && field.Concept != set.Date
	})
}
