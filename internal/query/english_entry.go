package query

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"chiron-mcp/internal/catalog/dictionary"
)

func (e *Entry) english() string { return e.englishOf(e.Concept.Name) }

// englishOf words the entry as a test of something.
func (e *Entry) englishOf(name string) string {
	passes := strings.Join(e.alternatives(), " or ")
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
	if len(e.Prefilters) > 1 {
		text += fmt.Sprintf(" (for %s %s)", e.Concept.Prefilter.Name, fewValues(e.Prefilters))
	} else if e.Prefilter != "" {
		text += fmt.Sprintf(" (for %s %s)", e.Concept.Prefilter.Name, quoted(e.Prefilter))
	}
	return text
}

func (e *Entry) alternatives() []string {
	found := fewValues(e.Found)
	if e.WithRare {
		found += " and any that are too rare to name"
	}
	if e.Except != nil {
		return []string{"one of " + found + " (what is left without the codes " + fewValues(e.Except) + ")"}
	}
	var options []string
	if e.HasRange() {
		options = append(options, e.rangeInEnglish())
	}
	var values []string
	for _, value := range e.Values {
		switch {
		case value == OldestCategory && e.Low != nil && e.High == nil:
			options[0] += " (including " + quoted(value) + ")"
			continue
		case e.Concept.Is(dictionary.Booleans):
		case e.Concept.Hierarchy && value == UnknownCode:
			value = "an unknown code"
		case e.Concept.Hierarchy:
			value = quoted(value) + " or a code under it"
		default:
			value = quoted(value)
		}
		values = append(values, value)
	}
	if len(values) > mostListed {
		values = []string{fmt.Sprintf("one of %d values (%s)", len(values), ShortList(values))}
	}
	options = append(options, values...)
	for _, pattern := range e.Patterns {
		options = append(options, "matched by /"+pattern+"/")
	}
	if len(e.Spellings) > 0 {
		options = append(options, "another spelling ("+fewValues(e.Spellings)+")")
	}
	var searches []string
	if len(e.Contains) > 0 {
		searches = append(searches, "contains "+anyOf(e.Contains))
	}
	if len(e.StartsWith) > 0 {
		searches = append(searches, "starts with "+anyOf(e.StartsWith))
	}
	if e.Codes != nil {
		searches = append(searches, "is among the codes "+fewValues(e.Codes))
	}
	if searches != nil {
		options = append(options, "a value that "+strings.Join(searches, " or ")+" in any case (found: "+found+")")
	}
	if e.Words != "" {
		options = append(options, "a text with the words "+quoted(e.Words))
	}
	return options
}

func anyOf(texts []string) string {
	if len(texts) == 1 {
		return quoted(texts[0])
	}
	return "any of " + fewValues(texts)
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
