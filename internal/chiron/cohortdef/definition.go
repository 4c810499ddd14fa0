package cohortdef

import (
	"encoding/json"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
)

// Object is one node of a cohort_def.
type Object = map[string]any

// Write writes the cohort's typed sets as criteria sets. Append them to the
// cohort_def that its other sets came from; their ids differ from those in taken.
// The result means the same only if [NotInChiron] finds nothing.
func Write(c *query.Cohort, taken []byte) []Object {
	w := writer{prefix: "t", ids: map[*query.Records]string{}}
	// Ids are the same on each call, so that a repeated question has the same reply.
	for strings.Contains(string(taken), `"`+w.prefix) {
		w.prefix += "x"
	}
	var sets []Object
	for _, set := range c.Deciding() {
		if !set.IsCriteriaSet() {
			sets = append(sets, w.sets(set, len(c.AimedAt(set)) > 0)...)
		}
	}
	return sets
}

type writer struct {
	prefix string
	last   int
	ids    map[*query.Records]string
}

func (w *writer) newID() string {
	w.last++
	return w.prefix + strconv.Itoa(w.last)
}

func (w *writer) idOf(set *query.Records) string {
	if w.ids[set] == "" {
		w.ids[set] = w.newID()
	}
	return w.ids[set]
}

// sets writes two sets where a count has both a minimum and a maximum.
func (w *writer) sets(set *query.Set, isTarget bool) []Object {
	counted := func(id, operator string, value int) Object {
		object := w.set(set, id, isTarget)
		object["subcol_count_restriction"] = Object{"type": operator, "value": value}
		return object
	}
	switch count, id := set.Count, w.idOf(&set.Records); {
	case count.IsDefault():
		return []Object{w.set(set, id, isTarget)}
	case count.Max == nil:
		return []Object{counted(id, AtLeast, count.Min)}
	case count.Min == *count.Max:
		return []Object{counted(id, Exactly, count.Min)}
	case count.Min == 0:
		return []Object{counted(id, AtMost, *count.Max)}
	default:
		return []Object{counted(id, AtLeast, count.Min), counted(w.newID(), AtMost, *count.Max)}
	}
}

func (w *writer) set(set *query.Set, id string, isTarget bool) Object {
	object := Object{"entry_type": CriteriaSet, "entry_id": id, "collection_id": set.Collection.ID}
	if set.Alias != "" {
		object["alias"] = set.Alias
	}
	list := []Object{}
	for _, item := range set.Items {
		var entries []Object
		for _, entry := range item.Entries {
			entries = append(entries, w.entry(entry))
		}
		if item.IsGroup {
			entries = []Object{{"entry_type": OrGroup, "entry_id": w.newID(), "list": entries}}
		}
		list = append(list, entries...)
	}
	if isTarget {
		object["event_rule"] = Object{"type": NoRestriction}
	}
	switch {
	case set.Window != nil:
		object["event_rule"] = w.window(set.Window)
	case set.DateTest == nil:
	case writesEventAsEntry(set):
		list = append(list, w.entry(set.EventEntries()[0]))
	default:
		object["event_rule"] = rangeRule(set)
	}
	object["list"] = list
	return object
}

// window writes an open bound as the widest that Chiron's SQL can add to a date.
func (w *writer) window(window *query.Window) Object {
	from, to := -query.MaxDays, query.MaxDays
	if window.From != nil {
		from = *window.From
	}
	if window.To != nil {
		to = *window.To
	}
	return Object{
		"type": RelativeToOtherEvent, "target_entry_id": w.idOf(window.Target), "reference_date": "start",
		"range_start_days_from_target": from, "range_start_target": "start",
		"range_end_days_from_target": to, "range_end_target": "start",
	}
}

// writesEventAsEntry reports whether only an entry can say a typed `when`
// exactly. Chiron's event rules let future dates pass, and take only whole days;
// what they do on the root is not known.
func writesEventAsEntry(s *query.Set) bool {
	limits := s.EventEntries()
	return !s.IsCriteriaSet() && len(limits) > 0 &&
		(s.DateTest.DaysAgo != nil || s.Date.Is(dictionary.Ages) || s.Collection.IsRoot() || s.Date != s.Collection.Start)
}

func rangeRule(set *query.Set) Object {
	test, rule, prefix := set.DateTest, Object{"type": EventRules(set.Collection)[0]}, "date"
	low, high := storedDate(test.From), storedDate(test.To)
	if set.Collection.End != nil {
		prefix += "_start"
	}
	for key, bound := range map[string]any{prefix + "_min": low, prefix + "_max": high} {
		if bound != nil {
			rule[key] = bound
		}
	}
	return rule
}

func (w *writer) entry(entry *query.Entry) Object {
	concept := entry.Concept
	object := Object{"entry_id": w.newID(), "concept_id": concept.ID, "exclude_selected": entry.Exclude}
	if entry.Prefilter != "" {
		object["prefilter_value"] = slices.Concat(entry.Prefilters, []string{entry.Prefilter})[0] // as it is spelt in the data
	}
	switch {
	case concept.Hierarchy:
		terms := []Object{}
		for _, code := range entry.Listed() {
			terms = append(terms, Object{"code": code, "label": code})
		}
		object["terms"], object["include_ontology_unknown"] = terms, false
	case concept.Is(dictionary.Dates) && entry.DaysAgo != nil:
		object["query_type"], object["days_ago"] = RelativeToToday, *entry.DaysAgo
	case concept.Is(dictionary.Dates):
		object["query_type"], object["min"], object["max"] = DateRange, storedDate(entry.From), storedDate(entry.To)
	case concept.IsNumeric():
		object["min"], object["max"] = storedRange(&entry.Match, concept.Traits.Whole)
		if concept.Is(dictionary.NumbersOrStrings) {
			object["categories"] = append([]string{}, entry.Listed()...)
		}
	case usesTerms(concept.Traits):
		object["terms"] = storedTerms(entry.Listed())
	default:
		object["categories"] = storedCategories(entry)
		return object
	}
	object["include_null_and_missing"] = entry.Missing
	return object
}

func storedDate(date time.Time) any {
	if date.IsZero() {
		return nil
	}
	return date.Format(query.StoredDate)
}

// storedRange writes a strict bound as the next possible number.
func storedRange(test *query.Match, whole bool) (low, high any) {
	switch {
	case test.Low == nil:
	case whole:
		low = json.Number(test.Low.Least().String())
	default:
		low = test.Low.Inclusive(1)
	}
	switch {
	case test.High == nil:
	case whole:
		high = json.Number(test.High.Greatest().String())
	default:
		high = test.High.Inclusive(-1)
	}
	return low, high
}

// storedTerms writes a value that would be taken for a pattern as a pattern
// that matches only itself.
func storedTerms(values []string) []string {
	terms := []string{}
	for _, value := range values {
		if _, isPattern, err := ParseTerm(value); isPattern || err != nil || value == "/" {
			value = "/^" + regexp.QuoteMeta(value) + "$/"
		}
		terms = append(terms, value)
	}
	return terms
}

func storedCategories(entry *query.Entry) []any {
	categories := []any{}
	for _, value := range entry.Listed() {
		if entry.Concept.Is(dictionary.Booleans) {
			categories = append(categories, value == "true")
		} else {
			categories = append(categories, value)
		}
	}
	if entry.Missing {
		categories = append(categories, nil)
	}
	return categories
}
