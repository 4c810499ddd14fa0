package cohortdef

import (
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// NotInChiron says why Chiron cannot express the cohort, or would miscount it.
// It is empty if Chiron would select the same subjects, provided that none of
// [NaNRisks] holds a NaN.
func NotInChiron(c *query.Cohort) string {
	if len(c.Either) > 0 {
		return "Chiron cannot join groups with `either`."
	}
	if slices.ContainsFunc(c.Steps(), func(step query.Step) bool { return step.Sets == nil }) {
		return "Chiron has no `having` or `logic`."
	}
	if c.Per != nil {
		return "Chiron has no `per` or `periods`."
	}
	if slices.ContainsFunc(c.Sets, looksAtRecords) {
		return "Chiron has no `keep_if`, `end`, `during`, `overlaps`, `merge_days` or `combine`, and its windows open only from an event date."
	}
	sharedValue := func(set *query.Set) string { return sharedValueFault(c, set) }
	checks := []func(*query.Set) string{sharedValue, studyFault, windowFault, countFault, rootFault, eventFault, entryFault}
	for _, set := range c.Deciding() {
		for _, check := range checks {
			if reason := check(set); reason != "" {
				return reason
			}
		}
	}
	return ""
}

func looksAtRecords(set *query.Set) bool {
	if set.Collection == nil || set.KeepIf != nil || set.End != nil || set.MergeDays != nil {
		return true
	}
	return set.Window != nil && (set.Window.Overlaps || query.ConceptOf(set.Window.Opens) == nil)
}

// NaNRisks lists the concepts whose NaNs, if there are any, would pass a test
// in Chiron: there a NaN is above every minimum.
func NaNRisks(c *query.Cohort) []*catalog.Concept {
	var concepts []*catalog.Concept
	for _, set := range c.Sets {
		for _, entry := range append(slices.Collect(set.Entries()), set.EventEntries()...) {
			if entry.Low != nil && entry.High == nil && !entry.Concept.Traits.Whole && !slices.Contains(concepts, entry.Concept) {
				concepts = append(concepts, entry.Concept)
			}
		}
	}
	return concepts
}

// sharedValueFault finds a typed test that Chiron would tie to another test's value.
func sharedValueFault(c *query.Cohort, set *query.Set) string {
	if set.IsCriteriaSet() {
		return ""
	}
	own := set.Mentions()
	all := own
	for _, other := range c.Sets {
		if other != set && set.Collection.IsRoot() && other.Collection.IsRoot() {
			all = slices.Concat(all, other.Mentions())
		}
	}
	for i, mention := range own {
		for j, other := range all {
			if i != j && mention.Concept == other.Concept && (prefilterOf(mention) == "" || prefilterOf(mention) != prefilterOf(other)) {
				return fmt.Sprintf("Chiron would need one and the same value of %s to pass two tests.", mention.Concept.Name)
			}
		}
	}
	return ""
}

func prefilterOf(p query.Mention) string {
	if p.Entry == nil || p.Entry.Concept == p.Concept {
		return ""
	}
	return p.Entry.Prefilter
}

// studyFault finds the forms of a study that Chiron lacks.
func studyFault(set *query.Set) string {
	window := set.Window
	switch {
	case set.Pick != "":
		return "Chiron has no `pick`."
	case window != nil && !window.Pair && (!isEventDate(window.Date) || !isEventDate(window.Opens) || window.Target.Count.IsAny()):
		return "Chiron's windows lie only between the event dates of two groups that must both hold."
	case set.Optional && !set.Count.IsDefault():
		return "Chiron has no `optional`."
	}
	for entry := range set.Entries() {
		if entry.Unlisted() || len(entry.Prefilters) > 1 {
			return fmt.Sprintf("Chiron cannot search the text of %s, or merge the spellings of its prefilter.", entry.Concept.Name)
		}
	}
	return ""
}

func isEventDate(date query.Expr) bool {
	field, ok := date.(query.Field)
	return ok && field.Concept == field.Concept.Collection.Start
}

func windowFault(set *query.Set) string {
	window := set.Window
	if window == nil {
		return ""
	}
	target := window.Target
	multi := func(concept *catalog.Concept) bool { return concept != nil && concept.Multi }
	holdsZero := (window.From == nil || *window.From <= 0) && (window.To == nil || *window.To >= 0)
	switch {
	case !set.IsCriteriaSet() && target.Window != nil:
		return "Chiron cannot chain relative_to: it tests each pair alone."
	case !set.IsCriteriaSet() && target.Collection == set.Collection && holdsZero:
		return "Chiron would pair a record with itself. A window that leaves out day 0 avoids that."
	case !set.Count.IsDefault() || !target.Count.IsDefault():
		return "Chiron ignores a count on either group of a relative_to pair."
	case set.Collection.IsRoot() || target.Collection.IsRoot():
		return "Chiron is not known to pair the subject's own record with an event."
	case set.Collection.ManyToMany || target.Collection.ManyToMany:
		return "Chiron fails on events relative to a many-to-many collection."
	case multi(set.Collection.Start) || multi(set.Collection.End) || multi(target.Collection.Start) || multi(target.Collection.End):
		return "Chiron fails on relative events whose dates are multi-valued."
	}
	return ""
}

func countFault(set *query.Set) string {
	// Counting a record twice matters only to a rule that tells one from two.
	if count := set.Count; count.IsNone() || count.Max == nil && count.Min <= 1 {
		return ""
	}
	for _, entry := range append(slices.Collect(set.Entries()), set.EventEntries()...) {
		concept := entry.Concept
		if !concept.Multi && entry.Prefilter != "" {
			concept = concept.Prefilter
		}
		if concept.Multi {
			return fmt.Sprintf("Chiron's count rule would count a record once for each of its values of %s.", concept.Name)
		}
	}
	return ""
}

func rootFault(set *query.Set) string {
	for _, item := range set.Items {
		switch {
		case !set.Collection.IsRoot():
		case item.IsGroup:
			return fmt.Sprintf("Chiron fails on alternatives (any_of, or_group) within %s.", set.Collection.Name)
		case item.Entries[0].Prefilter != "":
			return fmt.Sprintf("Chiron ignores a prefilter within %s.", set.Collection.Name)
		}
	}
	return ""
}

func eventFault(set *query.Set) string {
	if end := set.Collection.End; len(set.EventEntries()) > 0 && !writesEventAsEntry(set) && end != nil && end.Multi {
		return fmt.Sprintf("Chiron fails on an event rule on %s, whose end date is multi-valued.", set.Collection.Name)
	}
	return ""
}

// isBareValue tells a custom-sort value from the whole JSON text that holds it.
func isBareValue(term string) bool { return !strings.HasPrefix(term, `{"value":`) }

func entryFault(set *query.Set) string {
	for entry := range set.Entries() {
		switch concept := entry.Concept; {
		case entry.Misread != "":
			return fmt.Sprintf("Chiron would misread the entry on %s: %s.", concept.Name, entry.Misread)
		case entry.Childless:
			return fmt.Sprintf("Chiron cannot take a code of %s without all those under it.", concept.Name)
		case entry.FoundAll && len(entry.Listed()) == 0:
			return fmt.Sprintf("No value of %s was found, and Chiron has no empty list.", concept.Name)
		case concept.Hierarchy && entry.Missing:
			return fmt.Sprintf("Chiron cannot test %s for a missing value.", concept.Name)
		case concept.Kind == kit.CustomSort && (entry.Patterns != nil || slices.ContainsFunc(entry.Listed(), isBareValue)):
			return fmt.Sprintf("Chiron compares %s with its stored JSON, not with its value.", concept.Name)
		case entry.Prefilter != "" && concept.Prefilter.Kind == kit.CustomSort:
			return fmt.Sprintf("Chiron compares %s with its stored JSON, not with its value.", concept.Prefilter.Name)
		}
	}
	if set.Misread != "" {
		return fmt.Sprintf("Chiron would misread the event rule on %s: %s.", set.Collection.Name, set.Misread)
	}
	return ""
}
