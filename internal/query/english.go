package query

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"chiron-mcp/internal/call"
)

// English says who is in a cohort_def's cohort, in one sentence. A typed question has [Cohort.Criteria].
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
	switch {
	case step.Condition != nil:
		return forWhom(step.Condition.English())
	case step.Sets == nil:
		return forWhom(c.Logic.english())
	}
	return step.english(c.setInEnglish)
}

// forWhom makes a clause follow "subjects".
func forWhom(clause string) string {
	if rest, ok := strings.CutPrefix(clause, ofTheSubject); ok {
		return "whose " + rest
	}
	return "for whom " + clause
}

// english joins the words for each of the step's sets.
func (s Step) english(word func(*Set) string) string {
	var parts []string
	for _, set := range s.Sets {
		parts = append(parts, word(set))
	}
	if s.Either && len(parts) > 1 {
		return "either (" + strings.Join(parts, ") or (") + ")"
	}
	return strings.Join(parts, "; and ")
}

func (l *Logic) english() string {
	var parts []string
	for _, clause := range l.Clauses {
		text := clause.English
		if clause.Excludes || len(l.Clauses) > 1 {
			text = "(" + text + ")"
		}
		if clause.Excludes {
			text = "not " + text
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, " and ")
}

// English words the test as a clause.
func (c *Condition) English() string {
	entry := c.Entry
	title := entry.Concept.Name
	_, isCondition := c.Column.(Holds)
	source, _ := SourceOf(c.Column)
	switch isPlain := !entry.Exclude && !entry.Missing; {
	case isCondition && isPlain && slices.Equal(entry.Values, []string{"true"}):
		return title
	case isCondition && isPlain:
		return "not (" + title + ")"
	case isCondition:
		return entry.englishOf("whether (" + title + ")")
	case isPlain && !source.IsSingle():
		return entry.englishOf(title) + ", in at least one record"
	}
	return entry.englishOf(title)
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
	return fmt.Sprintf("%s %d", titleCase(set.Noun()), ordinal)
}

func titleCase(name string) string {
	inWord := false
	return strings.Map(func(r rune) rune {
		first := !inWord
		inWord = unicode.IsLetter(r)
		if first {
			return unicode.ToUpper(r)
		}
		return unicode.ToLower(r)
	}, name)
}

func (c Count) english(noun string) string {
	records := func(n int) string { return plural(n, noun) }
	switch {
	case c.IsNone():
		return "no " + noun
	case c.IsAny():
		return "any number of " + noun + "s"
	case c.Max == nil:
		return "at least " + records(c.Min)
	case c.Min == *c.Max:
		return "exactly " + records(c.Min)
	case c.Min == 0:
		return "at most " + records(*c.Max)
	}
	return fmt.Sprintf("%d to %s", c.Min, records(*c.Max))
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// ListOfValues quotes the first few values of a list, and counts the rest.
func ListOfValues(values []string) string {
	const most = 40
	if len(values) > most {
		return fmt.Sprintf("%s and %d more", call.QuoteAll(values[:most]), len(values)-most)
	}
	return call.QuoteAll(values)
}

// mostListed is how many values of one list a description names.
const mostListed = 12

// ShortList joins the first few of some texts for a description, and counts the rest.
func ShortList(texts []string) string {
	if len(texts) > mostListed {
		return fmt.Sprintf("%s and %d more", strings.Join(texts[:mostListed], ", "), len(texts)-mostListed)
	}
	return strings.Join(texts, ", ")
}

// fewValues is a [ShortList] of quoted values.
func fewValues(values []string) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = quoted(value)
	}
	return ShortList(texts)
}

func quoted(text string) string { return `"` + text + `"` }

// UnknownCode stands in the hierarchy of a code that its ontology lacks.
const UnknownCode = "chiron_unrecognized_code"
