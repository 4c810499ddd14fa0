package typed

import (
	"cmp"
	"maps"
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/call/suggest"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/query"
)

// readWhere reads `where` and `either`. The root's groups come first, then the
// others in the order in which the caller gave their collections' keys.
func readWhere(args kit.FilterArgs[[]kit.Clause], order []string, dataset *catalog.Dataset) (*query.Cohort, error) {
	order = slices.Concat([]string{dataset.Root.Key}, order)
	clauses := slices.SortedStableFunc(slices.Values(args.Where), func(a, b kit.Clause) int {
		return cmp.Compare(slices.Index(order, a.Collection), slices.Index(order, b.Collection))
	})
	cohort, named := &query.Cohort{}, map[string]*query.Set{}
	for _, clause := range clauses {
		set, err := readGroup(clause, dataset.Collection(clause.Collection))
		if err != nil {
			return nil, call.At("where."+clause.Collection, err)
		}
		if named[clause.Name] != nil {
			return nil, call.Invalidf("Two groups are named %s. Give each its own name.", suggest.Quote(clause.Name))
		}
		if clause.Name != "" {
			named[clause.Name] = set
		}
		cohort.Sets = append(cohort.Sets, set)
	}
	for i, set := range cohort.Sets {
		if set.Window != nil {
			if err := aim(set.Window, clauses[i].When.RelativeTo, named); err != nil {
				return nil, call.At("where."+set.Collection.Key+": when.relative_to", err)
			}
		}
	}
	if err := refuseCircles(cohort); err != nil {
		return nil, err
	}
	return cohort, call.At("either", readEither(cohort, args.Either, named))
}

// readGroup leaves a window without its target, which may be a later group.
func readGroup(clause kit.Clause, collection *catalog.Collection) (set *query.Set, err error) {
	set = query.NewSet(collection)
	if set.Alias = clause.Name; clause.Count != nil {
		set.Count, err = readCount(*clause.Count)
	}
	items, matchErr := readMatch(clause, collection)
	if err = cmp.Or(matchErr, call.At("count", err)); err != nil {
		return nil, err
	}
	if set.Items = items; clause.When != nil {
		err = readWhen(set, *clause.When)
	}
	return set, call.At("when", err)
}

func readMatch(group kit.Clause, collection *catalog.Collection) ([]query.Item, error) {
	tests := map[string]kit.Test{}
	for _, keyed := range group.Match {
		tests[keyed.Key] = *keyed.Test
	}
	keys := slices.Sorted(maps.Keys(tests))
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
	var items []query.Item
	anyOf := query.Item{IsGroup: true}
	for _, key := range keys {
		concept := collection.Concept(key)
		if concept == nil {
			return nil, call.Invalidf("unknown concept %s.", suggest.Quote(key))
		}
		entry, err := readTest(tests[key], concept)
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
			list = append(list, set)
		}
		cohort.Either = append(cohort.Either, list)
	}
	return nil
}

func findGroup(name string, named map[string]*query.Set) (*query.Set, error) {
	if named[name] == nil {
		return nil, call.Invalidf("no group has the name %s. Give a group that `name`.%s",
			suggest.Quote(name), suggest.Hint(name, slices.Collect(maps.Keys(named))))
	}
	return named[name], nil
}
