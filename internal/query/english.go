package query

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"chiron-mcp/internal/call"
)

// English says exactly who is in the cohort, in plain text, and then what each
// group or test that need not hold stands for.
func (c *Cohort) English() string {
	text := "All subjects."
	if !c.IsEverybody() {
		var parts []string
		for _, step := range c.Steps() {
			parts = append(parts, c.StepInEnglish(step))
		}
		text = "Subjects " + strings.Join(parts, "; and ") + "."
	}
	for _, set := range c.Sets {
		if (set.Optional || set.Excused) && set.Fixed == nil {
			text += fmt.Sprintf(" Not required by itself, %s holds for those %s.", set.Alias, c.setInEnglish(set))
		}
	}
	for _, condition := range c.Having {
		if condition.Optional || condition.Excused {
			text += fmt.Sprintf(" Not required by itself, %s holds where %s.", condition.Name, condition.english())
		}
	}
	return text + c.unitsInEnglish()
}

func (c *Cohort) unitsInEnglish() string {
	switch {
	case c.Per == nil:
		return ""
	case c.Every == "":
		return fmt.Sprintf(" This is asked once for each record of %s, which is then its only one; each record that qualifies is a unit.", c.Per.Alias)
	}
	first, last := c.Per.Fixed[0].Start, c.Per.Fixed[len(c.Per.Fixed)-1].End
	return fmt.Sprintf(" This is asked once for each calendar %s from %s to %s (%s); a subject is a unit in each for which it qualifies.",
		c.Every, DateValue(float64(first)), DateValue(float64(last)), c.Per.Alias)
}

// Title says what an expression gives, in the dictionary's names.
func Title(expr Expr) string {
	switch expr := expr.(type) {
	case Field:
		if expr.Group != nil {
			return expr.Concept.Name + " of " + expr.Group.Name
		}
		return expr.Concept.Name
	case Edge:
		if fixed := expr.Group.Fixed; fixed != nil && !expr.Group.IsPeriods() {
			return "the end of the data (" + DateValue(float64(fixed[0].End)).String() + ")"
		}
		if expr.End {
			return "the end of " + expr.Group.Name
		}
		return "the start of " + expr.Group.Name
	case Const:
		return expr.Value.String()
	case Holds:
		return "whether a condition holds"
	case Each:
		if expr.Group != nil {
			return expr.Group.Name
		}
		return expr.Collection.Name
	case Call:
		args := make([]string, len(expr.Args))
		for i, arg := range expr.Args {
			for IsCall(arg, Real) { // which is understood
				arg = Unwrap(arg)
			}
			args[i] = Title(arg)
		}
		return expr.English(args...)
	}
	panic(fmt.Sprintf("query: a %T has no English", expr))
}

func (c *Condition) english() string {
	text := c.Entry.english()
	if column, _ := TypeOf(c.Column); column.Over.Collection != nil && column.Over.Group == nil {
		return text + ", over all of the subject's " + column.Over.Collection.Name + " records"
	}
	return text
}

// StepInEnglish says what one step asks, in words that follow "subjects".
func (c *Cohort) StepInEnglish(step Step) string {
	switch {
	case step.Condition != nil && step.Condition.Name != "":
		return "for whom " + step.Condition.english() + " (" + step.Condition.Name + ")"
	case step.Condition != nil:
		return "for whom " + step.Condition.english()
	case step.Sets == nil:
		return "who meet: " + c.Logic.English
	}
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
	if set.Date == nil && set.DateTest != nil {
		tests = append(tests, "its start is "+set.startInEnglish())
	}
	if set.Window != nil {
		tests = append(tests, c.windowInEnglish(set))
	}
	if set.KeepIfEnglish != "" {
		tests = append(tests, "("+set.KeepIfEnglish+"), record by record")
	}
	named := len(c.AimedAt(set)) > 0 || set.Cited
	if set.Collection.IsRoot() && tests != nil && !named && set.Pick == "" && set.End == nil && set.MergeDays == nil {
		return "whose " + strings.Join(tests, " and ")
	}
	records := "with " + set.Count.english(set.counted())
	if named && set.Pick == "" {
		records += " (" + quoted(c.Name(set)) + ")"
	}
	records += set.sourceInEnglish()
	if tests != nil {
		records += " where " + strings.Join(tests, " and ")
	}
	return records + set.endInEnglish() + set.pickInEnglish()
}

func (s *Set) pickInEnglish() string {
	var which string
	date := "start"
	if s.HasConcepts() && s.Date != nil {
		date = s.Date.Name
	}
	switch {
	case s.Pick == "":
		return ""
	case s.Pick == FirstQualifying:
		which = "first such record, by " + date + ", for which all the other criteria hold"
	case s.Nth > 1:
		which = fmt.Sprintf("records of day number %d among these, by %s, counting from the %s", s.Nth, date, s.Pick)
	default:
		which = fmt.Sprintf("%s such record by %s", s.Pick, date)
	}
	if s.Alias != "" {
		which += " (" + s.Alias + ")"
	}
	return ", taking each subject's " + which
}

func (c Count) english(noun string) string {
	records := func(n int) string { return plural(n, noun) }
	switch {
	case c.IsNone():
		return "no " + noun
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

func quoted(text string) string { return `"` + text + `"` }

// UnknownCode stands in the hierarchy of a code that its ontology lacks.
const UnknownCode = "chiron_unrecognized_code"
