package query

import (
	"fmt"
	"slices"
	"strings"
)

// A term names a group by what it is, in square brackets: [first HbA1c lab]. The alias
// that a model gave the group is no check, since it says what was meant and not what was asked.

// longestTopic bounds, in bytes, the values that a term quotes.
const longestTopic = 48

// GiveTerms gives each set its own Term. Expressions are worded with terms, so this comes
// before they are read, and hasKeepIf says which sets will have that rule.
func (c *Cohort) GiveTerms(hasKeepIf func(*Set) bool) {
	uses := map[string]int{}
	for _, set := range c.Sets {
		words := c.summary(set, hasKeepIf)
		uses[words]++
		if uses[words] > 1 {
			words += fmt.Sprintf(" #%d", uses[words])
		}
		set.Term = "[" + words + "]"
		if set.Fixed != nil {
			set.Term = "the period"
		}
	}
}

// termOf is how a description refers to a group. A cohort_def by itself has no terms.
func (c *Cohort) termOf(group *Records) string {
	switch set := c.SetOf(group); {
	case set == nil:
		return quoted(group.Name)
	case set.Term == "":
		return quoted(c.Name(set))
	default:
		return set.Term
	}
}

// PlainTerm is the set's term without its brackets.
func (s *Set) PlainTerm() string { return strings.Trim(s.Term, "[]") }

// WithPlainTerms takes the brackets off the terms in a text, for a title that stands alone.
func (c *Cohort) WithPlainTerms(text string) string {
	for _, set := range c.Sets {
		text = strings.ReplaceAll(text, set.Term, set.PlainTerm())
	}
	return text
}

// summary says what a set is in a few words. "Selected" stands for the rules that they leave out.
func (c *Cohort) summary(set *Set, hasKeepIf func(*Set) bool) string {
	subject, isWhole := c.subjectOf(set, hasKeepIf)
	timing := set.Window.timing()
	if timing == "" && (!isWhole || hasKeepIf(set) || set.Window != nil || set.DateTest != nil || set.EndTest != nil) {
		timing = "selected"
	}
	words := []string{set.pickInBrief(), timing, subject}
	if set.MergeDays != nil {
		words = append(words, "episode")
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}

// subjectOf names a set's records by their values and collection, and reports whether that covers all its tests.
func (c *Cohort) subjectOf(set *Set, hasKeepIf func(*Set) bool) (words string, isWhole bool) {
	if set.Of != nil {
		var members []string
		for _, member := range set.Of {
			words = "combined"
			if member.Collection != nil {
				words = c.summary(c.SetOf(member), hasKeepIf)
			}
			members = append(members, words)
		}
		words = strings.Join(members, " or ")
		if len(words) > 2*longestTopic {
			words = "combined"
		}
		return words, true
	}
	for _, item := range set.Items {
		topic, isAll := item.Entries[0].topic()
		if len(item.Entries) == 1 && topic != "" && len(topic) <= longestTopic {
			return strings.NewReplacer("[", "(", "]", ")").Replace(topic) + " " + set.Noun(), isAll && len(set.Items) == 1
		}
	}
	return set.Noun(), len(set.Items) == 0
}

// topic gives the texts that an entry is about, if any, and reports whether it asks for nothing else.
func (e *Entry) topic() (topic string, isAll bool) {
	const shortest, most = 3, 3
	texts := slices.Concat(e.Values, e.Contains, e.StartsWith, e.Codes)
	isAll = e.Except == nil && e.Words == ""
	switch {
	case e.Prefilter != "":
		return e.Prefilter, false
	case e.Exclude || e.Missing || len(texts) == 0 || e.HasRange() || Listed(e.Concept).Kind() != Text:
		return "", false
	case len(texts) > most:
		return texts[0] + " etc.", isAll
	case len(texts[0]) < shortest: // such as F, which means nothing by itself
		return e.Concept.Name + " " + strings.Join(texts, "/"), isAll
	}
	return strings.Join(texts, "/"), isAll
}

func (s *Set) pickInBrief() string {
	switch {
	case s.Nth > 1 && s.Pick == Last:
		return ordinal(s.Nth) + " last"
	case s.Nth > 1:
		return ordinal(s.Nth)
	}
	return strings.ReplaceAll(string(s.Pick), "_", " ")
}

func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = []string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprint(n, suffix)
}

// timing says in a word where a window lies, if one word will do.
func (w *Window) timing() string {
	switch {
	case w == nil:
		return ""
	case w.OverSpan() && w.Target.IsPeriods():
		return "in-period"
	case w.OverSpan() || w.Overlaps:
		return "concurrent"
	case w.From != nil && w.To != nil && *w.From == 0 && *w.To == 0:
		return "same-day"
	case w.From != nil && *w.From >= 0:
		return "subsequent"
	case w.To != nil && *w.To <= 0:
		return "prior"
	}
	return ""
}

// GiveTerm gives a test whose words are too long to repeat a term, from its place in `having`.
func (c *Condition) GiveTerm(place int) {
	const longest = 300
	if len(c.English()) > longest {
		c.Term = fmt.Sprintf("[test %d]", place)
	}
}

// AsClause words the test as a clause of another condition.
func (c *Condition) AsClause() string {
	if c.Term != "" {
		return c.Term + " holds"
	}
	return c.English()
}
