package cohort

import (
	"fmt"
	"slices"
	"strings"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/kit"
)

// NotInChiron says why Chiron cannot express the cohort, or would miscount it.
// It is empty if Chiron would select the same subjects, provided that none of
// [Cohort.NaNRisks] holds a NaN.
func (c *Cohort) NotInChiron() string {
	if len(c.Either) > 0 {
		return "Chiron cannot join groups with `either`."
	}
	checks := []func(*Set) string{c.sharedPick, windowFault, countFault, rootFault, eventFault, entryFault}
	for _, set := range c.Sets {
		for _, check := range checks {
			if reason := check(set); reason != "" {
				return reason
			}
		}
	}
	return ""
}

// NaNRisks lists the concepts whose NaNs, if there are any, would pass a test
// in Chiron: there a NaN is above every minimum.
func (c *Cohort) NaNRisks() []*catalog.Concept {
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

// Pick is one place where a set reads a single value of a multi-valued concept.
type Pick struct {
	Concept *catalog.Concept
	// Entry is the entry that reads it, maybe as its prefilter, or nil for the event rule.
	Entry *Entry
}

// Picks lists them. An excluding entry reads all of its concept's values, so it
// is not among them.
func (s *Set) Picks() []Pick {
	var picks []Pick
	for entry := range s.Entries() {
		if !entry.Exclude {
			picks = append(picks, Pick{entry.Concept, entry})
		}
		if entry.Prefilter != "" {
			picks = append(picks, Pick{entry.Concept.Prefilter, entry})
		}
	}
	for _, entry := range s.EventEntries() {
		picks = append(picks, Pick{Concept: entry.Concept})
	}
	if window := s.Window(); window != nil {
		picks = append(picks, Pick{Concept: window.Reference})
	}
	return slices.DeleteFunc(picks, func(pick Pick) bool { return !pick.Concept.Multi })
}

// sharedPick finds a typed test that Chiron would tie to another test's value.
func (c *Cohort) sharedPick(set *Set) string {
	if !set.Typed {
		return ""
	}
	own := set.Picks()
	all := own
	for _, other := range c.Sets {
		if other != set && set.Collection.IsRoot() && other.Collection.IsRoot() {
			all = slices.Concat(all, other.Picks())
		}
	}
	for i, pick := range own {
		for j, other := range all {
			if i != j && pick.Concept == other.Concept && (pick.prefilter() == "" || pick.prefilter() != other.prefilter()) {
				return fmt.Sprintf("Chiron would need one and the same value of %s to pass two tests.", pick.Concept.Name)
			}
		}
	}
	return ""
}

func (p Pick) prefilter() string {
	if p.Entry == nil || p.Entry.Concept == p.Concept {
		return ""
	}
	return p.Entry.Prefilter
}

func windowFault(set *Set) string {
	window := set.Window()
	if window == nil {
		return ""
	}
	target := window.Target
	multi := func(concept *catalog.Concept) bool { return concept != nil && concept.Multi }
	holdsZero := (window.From == nil || window.From.Days <= 0) && (window.To == nil || window.To.Days >= 0)
	switch {
	case set.Typed && target.Window() != nil:
		return "Chiron cannot chain relative_to: it tests each pair alone."
	case set.Typed && target.Collection == set.Collection && holdsZero:
		return "Chiron would pair a record with itself. A window that leaves out day 0 avoids that."
	case !set.Bounds().IsDefault() || !target.Bounds().IsDefault():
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

func countFault(set *Set) string {
	// Counting a record twice matters only to a rule that tells one from two.
	if count := set.Bounds(); count.IsNone() || count.Max == nil && count.Min <= 1 {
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

func rootFault(set *Set) string {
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

func eventFault(set *Set) string {
	if end := set.Collection.End; len(set.EventEntries()) > 0 && !set.writesEventAsEntry() && end != nil && end.Multi {
		return fmt.Sprintf("Chiron fails on an event rule on %s, whose end date is multi-valued.", set.Collection.Name)
	}
	return ""
}

// isBareValue tells a custom-sort value from the whole JSON text that holds it.
func isBareValue(term string) bool { return !strings.HasPrefix(term, `{"value":`) }

func entryFault(set *Set) string {
	for entry := range set.Entries() {
		switch concept := entry.Concept; {
		case entry.misread != "":
			return fmt.Sprintf("Chiron would misread the entry on %s: %s.", concept.Name, entry.misread)
		case concept.Hierarchy && entry.Missing:
			return fmt.Sprintf("Chiron cannot test %s for a missing value.", concept.Name)
		case concept.Kind == kit.CustomSort && (entry.Patterns != nil || slices.ContainsFunc(entry.Values, isBareValue)):
			return fmt.Sprintf("Chiron compares %s with its stored JSON, not with its value.", concept.Name)
		case entry.Prefilter != "" && concept.Prefilter.Kind == kit.CustomSort:
			return fmt.Sprintf("Chiron compares %s with its stored JSON, not with its value.", concept.Prefilter.Name)
		}
	}
	if set.misread != "" {
		return fmt.Sprintf("Chiron would misread the event rule on %s: %s.", set.Collection.Name, set.misread)
	}
	return ""
}
