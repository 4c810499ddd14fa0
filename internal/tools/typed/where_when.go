package typed

import (
	"cmp"
	"slices"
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
	set.UsesEvents = set.Date != nil && set.Date == set.Collection.Start
	switch {
	case !hasDate(set):
		return call.Invalidf("%s has no event date. %s", set.Collection.Key, offerDates(q.View, set.Collection))
	case set.Date != nil && (hasPeriod && !set.Date.Is(dictionary.Dates) || hasAges && !set.Date.Is(dictionary.Ages)):
		return call.Invalidf("%s is of kind %s, so this range does not suit it. Test it in match instead.", set.Date.Key, set.Date.Traits.Label)
	case hasWindow && (hasPeriod || hasAges):
		return call.Invalidf("give a range or relative_to, not both. For both, test the date in match.")
	case hasWindow:
		set.Window = &query.Window{From: when.FromDays, To: when.ToDays}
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
	switch anchors := slices.DeleteFunc([]string{window.RelativeTo, window.During, window.Overlaps}, func(name string) bool { return name == "" }); {
	case len(anchors) == 0:
		return call.Invalidf("from_days and to_days need relative_to, during or overlaps, with the name of another group.")
	case len(anchors) > 1:
		return call.Invalidf("give just one of relative_to, during and overlaps. For a second rule, use keep_if, or a combine of this group.")
	}
	for _, days := range []*int{window.FromDays, window.ToDays} {
		if days != nil && (*days > query.MaxDays || *days < -query.MaxDays) {
			return call.Invalidf("a window can reach at most %d days. Leave a bound out to open it.", query.MaxDays)
		}
	}
	if window.RelativeTo != "" && window.FromDays != nil && window.ToDays != nil && *window.FromDays > *window.ToDays {
		return call.Invalidf("from_days is greater than to_days, so nothing could match. Days before are negative.")
	}
	return nil
}

// aim gives a group's window its target, and the dates on both sides.
func (q *question) aim(set *query.Set, given kit.Window) error {
	window := set.Window
	target, date, err := q.anchor(cmp.Or(given.RelativeTo, given.During, given.Overlaps))
	if err != nil {
		return err
	}
	window.Target, window.Opens, window.Closes = target, date, date
	if given.RelativeTo == "" {
		window.From, window.To = cmp.Or(window.From, new(0)), cmp.Or(window.To, new(0))
	}
	if spans := q.groups[cmp.Or(given.During, given.Overlaps)]; spans != nil {
		window.Opens, window.Closes = q.edge(spans, false), q.edge(spans, true)
	} else if window.From != nil && window.To != nil && *window.From > *window.To {
		return call.Invalidf("the anchor is one day, and the window closes before it opens. With during and overlaps, from_days and to_days both default to 0.")
	}
	window.Date, window.Overlaps = query.Field{Concept: set.Date}, given.Overlaps != ""
	if window.Overlaps {
		q.edge(set, true)
	}
	if window.Overlaps || set.Collection == nil {
		window.Date = q.edge(set, false)
	}
	if query.IsAge(window.Date) != query.IsAge(date) {
		return call.Invalidf("one of %s and %s is an age and the other a date, so there is no time between them.", query.Title(window.Date), query.Title(date))
	}
	return nil
}

// anchor looks up the records that a window hangs on, and their date.
func (q *question) anchor(name string) (*query.Records, query.Expr, error) {
	if set := q.groups[name]; set != nil {
		if set.HasConcepts() {
			return &set.Records, query.Field{Concept: set.Date}, q.checkHasDate(set)
		}
		return &set.Records, q.edge(set, false), nil
	}
	term, err := query.Parse(name, q.isName)
	owner, key, dotted := strings.Cut(term.Word, ".")
	switch {
	case err == nil && (term.Function() == "start" || term.Function() == "end"):
		set, err := q.groupIn(term)
		if err != nil {
			return nil, nil, err
		}
		return &set.Records, q.edge(set, term.Function() == "end"), nil
	case err == nil && term.IsWord() && term.Word == dataEndName:
		end, err := q.DataEnd()
		day := query.DayOf(end.Day)
		target := &query.Records{Name: dataEndName, Fixed: []query.Span{{Start: day, End: day}}, Count: query.Count{Min: 1}}
		return target, query.Edge{Group: target}, err
	case err != nil || !term.IsWord() || !dotted:
		_, err := findGroup(name, q.groups)
		return nil, nil, call.Invalidf("%v An anchor is a group, start(g), end(g), g.concept or data_end; from_days and to_days move it.", err)
	}
	source, err := q.source(query.Syntax{Word: owner})
	if err = cmp.Or(err, q.checkHasConcepts(source)); err != nil {
		return nil, nil, err
	}
	date, err := q.readGroupDate(source.Collection, key)
	return cmp.Or(source.Group, &query.Records{Name: owner, Collection: source.Collection}), query.Field{Concept: date}, err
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
