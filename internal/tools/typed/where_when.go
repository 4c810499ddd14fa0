package typed

import (
	"cmp"
	"strconv"
	"strings"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/access"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
	"chiron-mcp/internal/tools"
)

func (q *question) readWhen(set *query.Set, when kit.When) error {
	hasPeriod, hasAges, hasWindow := when.Period != kit.Period{}, when.AgeSpan != kit.AgeSpan{}, when.Window != kit.Window{}
	set.UsesEvents = set.Date == set.Collection.Start
	switch {
	case set.Date == nil:
		return call.Invalidf("%s has no event date. %s", set.Collection.Key, offerDates(q.View, set.Collection))
	case hasPeriod && !set.Date.Is(dictionary.Dates), hasAges && !set.Date.Is(dictionary.Ages):
		return call.Invalidf("%s is of kind %s, so this range does not suit it. Test it in match instead.", set.Date.Key, set.Date.Traits.Label)
	case hasWindow && (hasPeriod || hasAges):
		return call.Invalidf("give a range or relative_to, not both. For both, test the date in match.")
	case hasWindow:
		set.Window = &query.Window{Date: query.Field{Concept: set.Date}, From: when.FromDays, To: when.ToDays}
		return checkWindow(when.Window)
	case hasPeriod:
		set.DateTest = &query.Match{}
		return readDates(set.DateTest, when.Period)
	case hasAges:
		set.DateTest = &query.Match{}
		return readAges(set.DateTest, kit.Bounds{GTE: numberOf(when.FromAge), LTE: numberOf(when.ToAge)})
	}
	return call.Invalidf("it is empty. Give a range or relative_to, or leave it out.")
}

func numberOf(n *int) kit.Number {
	if n == nil {
		return ""
	}
	return kit.Number(strconv.Itoa(*n))
}

func checkWindow(window kit.Window) error {
	if window.RelativeTo == "" {
		return call.Invalidf("from_days and to_days need relative_to, the name of another group.")
	}
	for _, days := range []*int{window.FromDays, window.ToDays} {
		if days != nil && (*days > query.MaxDays || *days < -query.MaxDays) {
			return call.Invalidf("a window can reach at most %d days. Leave a bound out to open it.", query.MaxDays)
		}
	}
	if window.FromDays != nil && window.ToDays != nil && *window.FromDays > *window.ToDays {
		return call.Invalidf("from_days is greater than to_days, so nothing could match. Days before are negative.")
	}
	return nil
}

// aim gives a window its target: a group, or the dates of a group's or a collection's concept.
func (q *question) aim(window *query.Window, name string) error {
	target, date, err := q.anchor(name)
	if err != nil {
		return err
	}
	if own := query.ConceptOf(window.Date); date.Traits.Domain != own.Traits.Domain {
		return call.Invalidf("one of %s and %s is an age and the other a date, so there is no time between them.", own.Path(), date.Path())
	}
	window.Target, window.Opens, window.Closes = target, query.Field{Concept: date}, query.Field{Concept: date}
	return nil
}

// anchor looks up the records that relative_to names, and their date.
func (q *question) anchor(name string) (*query.Records, *catalog.Concept, error) {
	if set := q.groups[name]; set != nil {
		if set.Date == nil {
			return nil, nil, call.Invalidf("the group %s is on %s, which has no event date. %s", call.Quote(name), set.Collection.Key, offerDates(q.View, set.Collection))
		}
		return &set.Records, set.Date, nil
	}
	owner, key, dotted := strings.Cut(name, ".")
	if !dotted || strings.Contains(name, "(") {
		_, err := findGroup(name, q.groups)
		return nil, nil, err
	}
	source, err := q.source(query.Syntax{Word: owner})
	if err != nil {
		return nil, nil, err
	}
	date, err := q.readGroupDate(source.Collection, key)
	return cmp.Or(source.Group, &query.Records{Name: owner, Collection: source.Collection}), date, err
}

// isDate reports whether a concept can place a record in time.
func isDate(concept *catalog.Concept) bool {
	return concept.Is(dictionary.Dates) || concept.Is(dictionary.Ages) && concept.Collection.Dataset.Overrides.EventAges
}

func (q *question) readGroupDate(collection *catalog.Collection, key string) (*catalog.Concept, error) {
	concept, err := tools.ConceptByKey(q.View, collection, key)
	if err == nil && !isDate(concept) {
		err = call.Invalidf("%s is of kind %s, not a date. %s", concept.Path(), concept.Traits.Label, offerDates(q.View, collection))
	}
	return concept, err
}

// dateKeys lists the concepts of a collection that the identity may give as a group's date.
func dateKeys(view *access.View, collection *catalog.Collection) (keys []string) {
	for _, concept := range view.Concepts(collection) {
		if isDate(concept) {
			keys = append(keys, concept.Key)
		}
	}
	return keys
}

func offerDates(view *access.View, collection *catalog.Collection) string {
	if keys := dateKeys(view, collection); keys != nil {
		return "Give the group `date`, with one of: " + call.QuoteAll(keys) + "."
	}
	return "It has no concept that could be the group's `date` either."
}

func refuseCircles(cohort *query.Cohort) error {
	for _, start := range cohort.Sets {
		group := &start.Records
		for steps := 0; group.Window != nil; steps++ {
			group = group.Window.Target
			if steps > len(cohort.Sets) {
				return call.Invalidf("relative_to goes in a circle through the group %s. One group must stand on its own.", call.Quote(cohort.SetOf(group).Alias))
			}
		}
	}
	return nil
}
