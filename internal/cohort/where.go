package cohort

import (
	"maps"
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/call/suggest"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/kit"
)

// Filter is a typed call's `where` and `either`.
type Filter struct {
	Where kit.AnyWhere
	// Order holds the keys of Where as the caller gave them. The funnel follows it.
	Order  []string
	Either [][]string
}

// FromFilter reads a typed filter. The root's groups come first.
func FromFilter(filter Filter, dataset *catalog.Dataset) (*Cohort, error) {
	cohort, named, windows := &Cohort{}, map[string]*Set{}, map[*Set]kit.Window{}
	for _, key := range filter.keys(dataset.Root.Key) {
		collection := dataset.Collection(key)
		if collection == nil {
			return nil, call.Invalidf("where: unknown collection %s.", suggest.Quote(key))
		}
		for _, group := range filter.Where[key] {
			set, err := fromGroup(group, collection)
			if err != nil {
				return nil, call.At("where."+key, err)
			}
			if named[group.Name] != nil {
				return nil, call.Invalidf("Two groups are named %s. Give each its own name.", suggest.Quote(group.Name))
			}
			if group.Name != "" {
				named[group.Name] = set
			}
			if set.Window() != nil {
				windows[set] = group.When.Window
			}
			cohort.Sets = append(cohort.Sets, set)
		}
	}
	for _, set := range cohort.Sets {
		if window, ok := windows[set]; ok {
			if err := aim(set, window, named); err != nil {
				return nil, call.At("where."+set.Collection.Key+": when.relative_to", err)
			}
		}
	}
	if err := refuseCircles(cohort); err != nil {
		return nil, err
	}
	return cohort, call.At("either", readEither(cohort, filter.Either, named))
}

func (f Filter) keys(root string) []string {
	var keys []string
	for _, key := range slices.Concat([]string{root}, f.Order, slices.Sorted(maps.Keys(f.Where))) {
		if len(f.Where[key]) > 0 && !slices.Contains(keys, key) {
			keys = append(keys, key)
		}
	}
	return keys
}

// FromGroup reads one typed group that stands alone, such as a table column's.
func FromGroup(group kit.AnyGroup, collection *catalog.Collection) (*Set, error) {
	set, err := fromGroup(group, collection)
	if err == nil && set.Window() != nil {
		return nil, call.Invalidf("when.relative_to has no other group to refer to here. Use from, to or within_days.")
	}
	return set, err
}

func fromGroup(group kit.AnyGroup, collection *catalog.Collection) (set *Set, err error) {
	set = &Set{Alias: group.Name, Collection: collection, Typed: true}
	if set.Items, err = readMatch(group, collection); err != nil {
		return nil, err
	}
	if set.Count, err = readCount(group.Count); err != nil {
		return nil, call.At("count", err)
	}
	set.Event, err = readWhen(group.When, collection)
	return set, call.At("when", err)
}

func readMatch(group kit.AnyGroup, collection *catalog.Collection) ([]Item, error) {
	keys := slices.Sorted(maps.Keys(group.Match))
	alternatives := map[string]bool{}
	for _, key := range group.AnyOf {
		if concept := collection.Concept(key); concept != nil && slices.Contains(keys, concept.Key) {
			alternatives[concept.Key] = true
		} else {
			return nil, call.Invalidf("any_of names %s, which is not a key of this group's match.%s", suggest.Quote(key), suggest.Hint(key, keys))
		}
	}
	if len(group.AnyOf) > 0 && len(alternatives) < 2 {
		return nil, call.Invalidf("any_of needs two or more different keys of match.")
	}
	var items []Item
	anyOf := Item{IsGroup: true}
	for _, key := range keys {
		concept := collection.Concept(key)
		if concept == nil {
			return nil, call.Invalidf("unknown concept %s.", suggest.Quote(key))
		}
		entry, err := fromTest(group.Match[key], concept)
		switch {
		case err != nil:
			return nil, call.At(key, err)
		case alternatives[key]:
			anyOf.Entries = append(anyOf.Entries, entry)
		default:
			items = append(items, Item{Entries: []*Entry{entry}})
		}
	}
	if anyOf.Entries != nil {
		items = append(items, anyOf)
	}
	return items, nil
}

func readCount(given *kit.Count) (*Count, error) {
	if given == nil {
		return nil, nil
	}
	count := &Count{Max: given.Max}
	if given.Min != nil {
		count.Min = *given.Min
	} else if given.Max == nil {
		count.Min = 1
	}
	switch {
	case count.Min < 0 || count.Max != nil && *count.Max < 0:
		return nil, call.Invalidf("a count cannot be negative.")
	case count.Min > MaxDays || count.Max != nil && *count.Max > MaxDays:
		return nil, call.Invalidf("a count can be at most %d.", MaxDays)
	case count.Max != nil && count.Min > *count.Max:
		return nil, call.Invalidf("min is greater than max, so nobody could match.")
	}
	return count, nil
}

func readEither(cohort *Cohort, lists [][]string, named map[string]*Set) error {
	for _, names := range lists {
		if len(names) == 0 {
			return call.Invalidf("a list is empty. Name the groups of which one must hold.")
		}
		var list []*Set
		for _, name := range names {
			set, err := findGroup(name, named)
			if err != nil {
				return err
			}
			list = append(list, set)
		}
		cohort.Either = append(cohort.Either, list)
	}
	return nil
}

func findGroup(name string, named map[string]*Set) (*Set, error) {
	if named[name] == nil {
		return nil, call.Invalidf("no group has the name %s. Give a group that `name`.%s",
			suggest.Quote(name), suggest.Hint(name, slices.Collect(maps.Keys(named))))
	}
	return named[name], nil
}

// Narrow returns the cohort of the subjects that are in both.
func (c *Cohort) Narrow(other *Cohort) *Cohort {
	return &Cohort{Sets: slices.Concat(c.Sets, other.Sets), Either: slices.Concat(c.Either, other.Either)}
}
