package typed

import (
	"cmp"
	"maps"
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/query"
)

// readWhere reads the groups, but for their expressions, and `either`. The root's groups
// come first, then the others in the order in which the call wrote them.
func (q *question) readWhere() error {
	root := q.Catalog.Root.Key
	others := slices.DeleteFunc(slices.Clone(q.args.WhereOrder), func(key string) bool { return key == root })
	for _, key := range append([]string{root}, others...) {
		for _, group := range q.args.Where[key] {
			if err := q.addGroup("where."+key, q.Catalog.Collection(key), group); err != nil {
				return err
			}
		}
	}
	if q.hasPeriods() {
		if err := q.addPeriods(*q.args.Periods); err != nil {
			return call.At("periods", err)
		}
	}
	// A circle of members must be found before any combine's start is asked for.
	if err := q.addCombines(); err != nil {
		return err
	}
	if err := refuseCircles(q.cohort); err != nil {
		return err
	}
	for _, set := range q.cohort.Sets {
		if err := q.placeInTime(set); err != nil {
			return err
		}
	}
	return cmp.Or(refuseCircles(q.cohort), call.At("per", q.readPer()), call.At("either", readEither(q.cohort, q.args.Either, q.groups)))
}

// placeInTime gives a group the dates that its own rules read, and its window a target.
func (q *question) placeInTime(set *query.Set) error {
	if set.MergeDays != nil {
		q.edge(set, true)
	}
	if set.Of != nil {
		if err := q.checkMembers(set); err != nil {
			return err
		}
	}
	if set.Window == nil {
		return nil
	}
	return call.At(placeOf(set)+": when", q.aim(set, q.given[set].When.Window))
}

var errNamedDataEnd = call.Invalidf("%s is the day on which the data end, so no group or test may have that name.", dataEndName)

// addGroup reads a group. A combine has no collection.
func (q *question) addGroup(place string, collection *catalog.Collection, group kit.Group) error {
	set, err := q.readGroup(collection, group)
	switch {
	case err != nil:
		return call.At(place, err)
	case group.Name == dataEndName:
		return errNamedDataEnd
	case q.groups[group.Name] != nil:
		return call.Invalidf("Two groups are named %s. Give each its own name.", call.Quote(group.Name))
	case set.Pick == query.FirstQualifying && slices.ContainsFunc(q.cohort.Sets, func(other *query.Set) bool { return other.Pick == set.Pick }):
		return call.Invalidf("Only one group can have the pick first_qualifying. Give the other first or last.")
	case group.Name != "":
		q.groups[group.Name] = set
	}
	q.cohort.Sets, q.given[set] = append(q.cohort.Sets, set), group
	return nil
}

// readGroup leaves a window without its target, which may be a later group.
func (q *question) readGroup(collection *catalog.Collection, group kit.Group) (set *query.Set, err error) {
	set = &query.Set{Records: query.Records{Collection: collection, Count: query.Count{Min: 1}}}
	if collection != nil {
		set.Date = q.defaultStart(collection)
	}
	set.Alias, set.Name, set.Optional = group.Name, group.Name, group.Optional
	if set.Items, err = readMatch(group, collection); err != nil {
		return nil, err
	}
	if group.Count != nil {
		if set.Count, err = readCount(*group.Count); err != nil {
			return nil, call.At("count", err)
		}
	}
	if group.Date != "" {
		if set.Date, err = q.readGroupDate(set.Collection, group.Date); err != nil {
			return nil, call.At("date", err)
		}
	}
	if group.When != nil {
		if err := q.readWhen(set, *group.When); err != nil {
			return nil, call.At("when", err)
		}
	}
	if set.Optional && set.Alias == "" {
		return nil, errOptionalNeedsName
	}
	return set, cmp.Or(q.readPick(set, group), call.At("merge_days", q.readMerge(set, group)))
}

// defaultStart is nil if that is not the event date, and the identity may not know of it.
func (q *question) defaultStart(collection *catalog.Collection) *catalog.Concept {
	if start := collection.DefaultStart(); start == collection.Start || q.Knows(start) {
		return start
	}
	return nil
}

func (q *question) readMerge(set *query.Set, given kit.Group) error {
	set.MergeDays = given.MergeDays
	switch {
	case given.MergeDays == nil:
		return nil
	case *given.MergeDays < 0 || *given.MergeDays > query.MaxDays:
		return call.Invalidf("it must be from 0 to %d.", query.MaxDays)
	case given.KeepIf != "":
		return call.Invalidf(`beside keep_if, it is not clear whether records or episodes are tested. Keep the step that comes first on this group, g, ` +
			`and put the other on a combine of it, as in "combine": [{"name": "e", "of": ["g"], "keep_if": "days(e, end(e)) >= 90"}].`)
	}
	return q.checkHasDate(set)
}

var errOptionalNeedsName = call.Invalidf("optional needs a name: what need not hold is there only for columns to name.")

const firstQualifyingMustHold = "a group with the pick first_qualifying must hold, so it cannot be optional or be named in logic or either."

func (q *question) readPick(set *query.Set, given kit.Group) error {
	set.Pick = query.Pick(given.Pick)
	switch {
	case given.Nth != nil && set.Pick != query.First && set.Pick != query.Last:
		return call.Invalidf("nth needs the pick first or last, to count days from.")
	case given.Nth != nil && (*given.Nth < 1 || *given.Nth > query.MaxDays):
		return call.Invalidf("nth must be from 1 to %d.", query.MaxDays)
	case set.Pick == "":
	case !hasDate(set):
		return call.Invalidf("pick needs a date, and %s has no event date. %s", set.Collection.Key, offerDates(q.View, set.Collection))
	case set.Count.IsNone():
		return call.Invalidf("with count.max 0 there is no record to pick. Leave one of them out.")
	case set.Pick == query.FirstQualifying && set.Optional:
		return call.Invalidf("%s", firstQualifyingMustHold)
	case given.Nth != nil:
		set.Nth = *given.Nth
	}
	return nil
}

func readMatch(group kit.Group, collection *catalog.Collection) ([]query.Item, error) {
	keys := slices.Sorted(maps.Keys(group.Match))
	alternatives := map[string]bool{}
	for _, key := range group.AnyOf {
		concept := collection.Concept(key)
		if concept == nil || !slices.Contains(keys, concept.Key) {
			return nil, call.Invalidf("any_of names %s, which is not a key of this group's match.%s", call.Quote(key), call.Hint(key, keys))
		}
		alternatives[concept.Key] = true
	}
	if len(group.AnyOf) > 0 && len(alternatives) < 2 {
		return nil, call.Invalidf("any_of needs two or more different keys of match.")
	}
	var items []query.Item
	anyOf := query.Item{IsGroup: true}
	for _, key := range keys {
		concept := collection.Concept(key)
		if concept == nil {
			return nil, call.Invalidf("unknown concept %s.", call.Quote(key))
		}
		entry, err := readTest(group.Match[key], concept)
		switch {
		case err != nil:
			return nil, call.At(key, err)
		case alternatives[key]:
			anyOf.Entries = append(anyOf.Entries, entry)
		default:
			items = append(items, query.Item{Entries: []*query.Entry{entry}})
		}
	}
	if anyOf.Entries != nil {
		items = append(items, anyOf)
	}
	return items, nil
}

func readCount(given kit.Count) (query.Count, error) {
	count := query.Count{Max: given.Max}
	if given.Min != nil {
		count.Min = *given.Min
	} else if given.Max == nil {
		count.Min = 1
	}
	switch {
	case count.Min < 0 || count.Max != nil && *count.Max < 0:
		return count, call.Invalidf("a count cannot be negative.")
	case count.Min > query.MaxDays || count.Max != nil && *count.Max > query.MaxDays:
		return count, call.Invalidf("a count can be at most %d.", query.MaxDays)
	case count.Max != nil && count.Min > *count.Max:
		return count, call.Invalidf("min is greater than max, so nobody could match.")
	}
	return count, nil
}

func readEither(cohort *query.Cohort, lists [][]string, named map[string]*query.Set) error {
	for _, names := range lists {
		if len(names) == 0 {
			return call.Invalidf("a list is empty. Name the groups of which one must hold.")
		}
		var list []*query.Set
		for _, name := range names {
			set, err := findGroup(name, named)
			if err != nil {
				return err
			}
			if set.Pick == query.FirstQualifying {
				return call.Invalidf("%s", firstQualifyingMustHold)
			}
			list = append(list, set)
		}
		cohort.Either = append(cohort.Either, list)
	}
	return nil
}

func findGroup(name string, named map[string]*query.Set) (*query.Set, error) {
	if named[name] == nil {
		return nil, call.Invalidf("no group has the name %s. Give a group that `name`.%s",
			call.Quote(name), call.Hint(name, slices.Collect(maps.Keys(named))))
	}
	return named[name], nil
}
