package query

import (
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
)

// Noun is the word before "record" for one of the set's: its collection's name, or "combined".
func (s *Set) Noun() string {
	if s.Collection == nil {
		return "combined"
	}
	return s.Collection.Name
}

// counted is what the set's count rule counts.
func (s *Set) counted() string {
	if s.MergeDays != nil {
		return "episode"
	}
	return s.Noun() + " record"
}

// isReferredTo reports whether another group, or an expression, reads the set.
func (c *Cohort) isReferredTo(set *Set) bool { return set.Cited || len(c.AimedAt(set)) > 0 }

// setInEnglish says all that a set asks, in words that follow "subjects".
func (c *Cohort) setInEnglish(set *Set) string {
	tests := c.testsInEnglish(set, true)
	isPlain := set.Pick == "" && set.End == nil && set.MergeDays == nil && set.KeepIf == nil
	if set.Collection.IsRoot() && tests != nil && isPlain && !c.isReferredTo(set) {
		return "whose " + strings.Join(tests, " and ")
	}
	text := "with " + set.Count.english(set.counted()) + c.rulesInEnglish(set, tests)
	if set.Pick != "" {
		text += ", keeping " + set.pickInEnglish()
	}
	if c.isReferredTo(set) {
		text += ", called " + c.termOf(&set.Records)
	}
	return text + c.spansInEnglish(set)
}

// recordsInEnglish says which records a set has, before any pick. A keep_if that reads the set's own windows is left for later.
func (c *Cohort) recordsInEnglish(set *Set) string {
	isNarrowedLater := set.readsItsOwnWindows()
	rules := c.rulesInEnglish(set, c.testsInEnglish(set, !isNarrowedLater))
	switch {
	case isNarrowedLater:
		return "those " + set.counted() + "s" + rules + " that meet the rule below"
	case rules == "":
		return "all " + set.counted() + "s"
	}
	return "the " + set.counted() + "s" + rules
}

// Needs says what a subject must have for the set to hold, by its term: at least 1 [COPD condition] record.
func (c *Cohort) Needs(set *Set) string {
	record := c.termOf(&set.Records)
	if set.MergeDays == nil {
		record += " record"
	}
	switch {
	case set.Fixed != nil:
		return "a period"
	case set.Pick == "":
		return set.Count.english(record)
	case set.Count.IsDefault():
		return "a " + record
	}
	return "a " + record + ", chosen from " + set.Count.english(set.counted())
}

// HoldsInEnglish is a clause that says that a set holds or, if negated, that it does not.
func (c *Cohort) HoldsInEnglish(set *Set, negated bool) string {
	needs := c.Needs(set)
	switch {
	case negated && set.Count.IsDefault():
		return "there is no " + strings.TrimPrefix(strings.TrimPrefix(needs, "at least 1 "), "a ")
	case negated:
		return "not (" + c.HoldsInEnglish(set, false) + ")"
	case set.Pick == "" && strings.HasSuffix(needs, "s"):
		return "there are " + needs
	}
	return "there is " + needs
}

// testsInEnglish lists what each of a set's records must pass.
func (c *Cohort) testsInEnglish(set *Set, withKeepIf bool) (tests []string) {
	for _, item := range set.Items {
		var options []string
		for _, entry := range item.Entries {
			options = append(options, entry.english())
		}
		if len(options) > 1 {
			options = []string{"(" + strings.Join(options, ", or ") + ")"}
		}
		tests = append(tests, options...)
	}
	for _, entry := range set.EventEntries() {
		tests = append(tests, entry.english())
	}
	if set.Date == nil && set.DateTest != nil {
		tests = append(tests, "its start is "+set.startInEnglish())
	}
	if set.Window != nil {
		tests = append(tests, c.windowInEnglish(set))
	}
	if set.KeepIfEnglish != "" && withKeepIf {
		tests = append(tests, "("+c.keepIfInEnglish(set)+")")
	}
	return tests
}

// keepIfInEnglish words keep_if, in which the set and its anchor each mean one record.
func (c *Cohort) keepIfInEnglish(set *Set) string {
	text := c.ofItself(set, set.KeepIfEnglish)
	if window := set.Window; window != nil && window.Target.Fixed == nil && c.SetOf(window.Target) != nil {
		anchor := c.termOf(window.Target)
		text = strings.ReplaceAll(text, " of "+anchor, " of that "+anchor+" record")
	}
	return text
}

func (c *Cohort) ofItself(set *Set, text string) string {
	return strings.ReplaceAll(text, " of "+c.termOf(&set.Records), " of this record")
}

// readsItsOwnWindows reports whether a set's keep_if reads a group that is worked out from the set.
func (s *Set) readsItsOwnWindows() bool {
	return slices.ContainsFunc(GroupsIn(s.KeepIf), func(other *Records) bool { return other != &s.Records && other.DependsOn(&s.Records) })
}

// rulesInEnglish follows "records" or "episodes": where they come from, and their tests.
func (c *Cohort) rulesInEnglish(set *Set, tests []string) (text string) {
	if set.MergeDays != nil {
		text = " made of " + set.Noun() + " records"
	}
	if set.Of != nil {
		text += " from " + c.membersInEnglish(set)
	}
	if tests != nil {
		text += " where " + strings.Join(tests, " and ")
	}
	return text
}

// spansInEnglish adds sentences on when a set's records end, and how they are joined.
func (c *Cohort) spansInEnglish(set *Set) (text string) {
	if end := c.endInEnglish(set); end != "" {
		text += ". Each record ends on " + end + ", and is ongoing if that has no value"
	}
	if set.MergeDays != nil {
		text += ". A record joins an episode if it starts at most " + plural(*set.MergeDays, "day") + " after the episode's end"
	}
	return text
}

func (c *Cohort) membersInEnglish(set *Set) string {
	var names []string
	for _, member := range set.Of {
		name := c.termOf(member)
		if own := c.SetOf(member); own != nil && !own.Count.IsDefault() {
			name += " (if " + c.HoldsInEnglish(own, false) + ")"
		}
		names = append(names, name)
	}
	return strings.Join(names, " or ")
}

// startInEnglish words the range of a combine's `when`.
func (s *Set) startInEnglish() string {
	kind := kit.Date
	if IsAge(Edge{Group: &s.Records}) {
		kind = kit.Age
	}
	start := &catalog.Concept{Traits: dictionary.TraitsOf(kind)}
	return (&Entry{Concept: start, Match: *s.DateTest}).rangeInEnglish()
}

// endInEnglish says when each of the set's records ends. It is empty if nothing reads that.
func (c *Cohort) endInEnglish(set *Set) string {
	stored := "its start"
	if set.Stop != nil {
		stored = "its " + Title(set.Stop)
	} else if set.Of != nil {
		stored = "its own end"
	}
	switch {
	case set.End != nil:
		// In the set's own rule, its end is the one that the record had before.
		return c.ofItself(set, strings.ReplaceAll(set.EndEnglish, c.Title(Edge{Group: &set.Records, End: true}), stored))
	case set.Stop != nil:
		return stored
	}
	return ""
}

func (s *Set) pickInEnglish() string {
	if s.MergeDays != nil {
		return "the episode that starts on " + s.pickedDay()
	}
	return "the records of " + s.pickedDay()
}

func (s *Set) pickedDay() string {
	day := "the " + s.pickInBrief() + " day"
	if s.Pick == FirstQualifying {
		day = "the first day on which all the criteria are met"
	}
	if s.Date == nil {
		return day
	}
	return day + ", by " + s.Date.Name
}
