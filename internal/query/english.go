package query

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
)

// English says exactly who is in the cohort, in plain text.
func (c *Cohort) English() string {
	if c.IsEverybody() {
		return "All subjects."
	}
	var parts []string
	for _, step := range c.Steps() {
		parts = append(parts, c.StepInEnglish(step))
	}
	return "Subjects " + strings.Join(parts, "; and ") + "."
}

// StepInEnglish says what one step asks, in words that follow "subjects".
func (c *Cohort) StepInEnglish(step Step) string {
	var parts []string
	for _, set := range step.Sets {
		parts = append(parts, c.setInEnglish(set))
	}
	if step.Either && len(parts) > 1 {
		return "either (" + strings.Join(parts, ") or (") + ")"
	}
	return strings.Join(parts, "; and ")
}

// Name is the set's alias, or else its collection's name and its ordinal there.
func (c *Cohort) Name(set *Set) string {
	if set.Alias != "" {
		return set.Alias
	}
	ordinal := 1
	for _, earlier := range c.Sets[:max(slices.Index(c.Sets, set), 0)] {
		if earlier.Collection == set.Collection {
			ordinal++
		}
	}
	return fmt.Sprintf("%s %d", titleCase(set.Collection.Name), ordinal)
}

func titleCase(name string) string {
	inWord := false
	return strings.Map(func(r rune) rune {
		first := !inWord
		if inWord = unicode.IsLetter(r); first {
			return unicode.ToUpper(r)
		}
		return unicode.ToLower(r)
	}, name)
}

func (c *Cohort) setInEnglish(set *Set) string {
	var tests []string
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
	if window := set.Window; window != nil {
		tests = append(tests, c.windowInEnglish(window))
	}
	if set.Collection.IsRoot() && tests != nil && len(c.AimedAt(set)) == 0 {
		return "whose " + strings.Join(tests, " and ")
	}
	records := "with " + set.Count.english(set.Collection)
	if len(c.AimedAt(set)) > 0 {
		records += " (" + quoted(c.Name(set)) + ")"
	}
	if tests == nil {
		return records
	}
	return records + " where " + strings.Join(tests, " and ")
}

func (c Count) english(collection *catalog.Collection) string {
	records := func(n int) string { return plural(n, collection.Name+" record") }
	switch {
	case c.IsNone():
		return "no " + collection.Name + " record"
	case c.Max == nil:
		return "at least " + records(c.Min)
	case c.Min == *c.Max:
		return "exactly " + records(c.Min)
	case c.Min == 0:
		return "at most " + records(*c.Max)
	}
	return fmt.Sprintf("%d to %s", c.Min, records(*c.Max))
}

func (c *Cohort) windowInEnglish(window *Window) string {
	offset := func(days int, anchor *catalog.Concept) string {
		switch {
		case days < 0:
			return plural(-days, "day") + " before the " + anchor.Name
		case days > 0:
			return plural(days, "day") + " after the " + anchor.Name
		}
		return "the same day as the " + anchor.Name
	}
	span := "at any time before or after the " + window.Opens.Name
	switch {
	case window.From != nil && window.To != nil:
		span = "between " + offset(*window.From, window.Opens) + " and " + offset(*window.To, window.Closes)
	case window.From != nil:
		span = "no earlier than " + offset(*window.From, window.Opens)
	case window.To != nil:
		span = "no later than " + offset(*window.To, window.Closes)
	}
	which := "a"
	if !window.Pair && window.Target.Collection == window.Date.Collection {
		which = "another"
	}
	return fmt.Sprintf("%s is %s of %s %s record", window.Date.Name, span, which, quoted(c.Name(c.SetOf(window.Target))))
}

func (e *Entry) english() string {
	name, passes := e.Concept.Name, strings.Join(e.alternatives(), " or ")
	var text string
	switch {
	case !e.HasValueTest() && e.Exclude:
		text = name + " has a value"
	case !e.HasValueTest():
		text = name + " has no value"
	case e.Exclude && e.Missing:
		text = fmt.Sprintf("%s has a value and none that is %s", name, passes)
	case e.Exclude:
		text = fmt.Sprintf("%s has no value that is %s", name, passes)
	case e.Missing:
		text = fmt.Sprintf("(%s is %s, or has no value)", name, passes)
	default:
		text = name + " is " + passes
	}
	if e.Prefilter != "" {
		text += fmt.Sprintf(" (for %s %s)", e.Concept.Prefilter.Name, quoted(e.Prefilter))
	}
	return text
}

func (e *Entry) alternatives() []string {
	var options []string
	if e.HasRange() {
		options = append(options, e.rangeInEnglish())
	}
	for _, value := range e.Values {
		switch {
		case e.Concept.Is(dictionary.Booleans):
		case e.Concept.Hierarchy && value == UnknownCode:
			value = "an unknown code"
		case e.Concept.Hierarchy:
			value = quoted(value) + " or a code under it"
		default:
			value = quoted(value)
		}
		options = append(options, value)
	}
	for _, pattern := range e.Patterns {
		options = append(options, "matched by /"+pattern+"/")
	}
	return options
}

func (e *Entry) rangeInEnglish() string {
	var limits []string
	bound := func(b *Bound, inclusive, strict string) {
		switch {
		case b == nil:
		case b.Strict:
			limits = append(limits, strict+" "+e.amount(b.Value))
		default:
			limits = append(limits, inclusive+" "+e.amount(b.Value))
		}
	}
	bound(e.Low, "at least", "over")
	bound(e.High, "at most", "under")
	if !e.From.IsZero() {
		limits = append(limits, "on or after "+e.From.Format(time.DateOnly))
	}
	if !e.To.IsZero() {
		limits = append(limits, "on or before "+e.To.Format(time.DateOnly))
	}
	if e.DaysAgo != nil {
		limits = append(limits, "within the last "+plural(*e.DaysAgo, "day"))
	}
	if e.Onward {
		return limits[0] + " or in the future"
	}
	return strings.Join(limits, " and ")
}

func (e *Entry) amount(n Number) string {
	if !e.Concept.Is(dictionary.Ages) {
		return n.String()
	}
	years := CompletedYears(n.Float())
	days := n.Float() - float64(FirstDay(years))
	if days == 0 {
		return plural(int(years), "year")
	}
	return fmt.Sprintf("%s and %s days", plural(int(years), "year"), strconv.FormatFloat(days, 'g', 6, 64))
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

func quoted(text string) string { return `"` + text + `"` }

// UnknownCode stands in the hierarchy of a code that its ontology lacks.
const UnknownCode = "chiron_unrecognized_code"
