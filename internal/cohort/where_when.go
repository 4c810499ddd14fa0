package cohort

import (
	"strconv"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/call/suggest"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/kit"
)

// readWhen leaves a window without its target, which may be a later group.
func readWhen(when *kit.AnyWhen, collection *catalog.Collection) (*Event, error) {
	if when == nil {
		return nil, nil
	}
	hasPeriod, hasAges, hasWindow := when.Period != kit.Period{}, when.AgeSpan != kit.AgeSpan{}, when.Window != kit.Window{}
	test := &Test{}
	switch {
	case EventRules(collection) == nil:
		return nil, call.Invalidf("%s has no event date. Test one of its concepts instead.", collection.Key)
	case hasWindow && (hasPeriod || hasAges):
		return nil, call.Invalidf("give a range or relative_to, not both. For both, test the date in match.")
	case hasWindow:
		return &Event{Window: &Window{Reference: collection.Start}}, checkWindow(when.Window)
	case hasPeriod:
		return &Event{Start: test}, readDates(test, when.Period)
	case hasAges:
		return &Event{Start: test}, readAges(test, kit.Bounds{GTE: numberOf(when.FromAge), LTE: numberOf(when.ToAge)})
	}
	return nil, call.Invalidf("it is empty. Give a range or relative_to, or leave it out.")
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
		if days != nil && (*days > MaxDays || *days < -MaxDays) {
			return call.Invalidf("a window can reach at most %d days. Leave a bound out to open it.", MaxDays)
		}
	}
	if window.FromDays != nil && window.ToDays != nil && *window.FromDays > *window.ToDays {
		return call.Invalidf("from_days is greater than to_days, so nothing could match. Days before are negative.")
	}
	return nil
}

func aim(set *Set, given kit.Window, named map[string]*Set) error {
	target, err := findGroup(given.RelativeTo, named)
	if err != nil {
		return err
	}
	if EventRules(target.Collection) == nil {
		return call.Invalidf("the group %s is on %s, which has no event date.", suggest.Quote(given.RelativeTo), target.Collection.Key)
	}
	offset := func(days *int) *Offset {
		if days == nil {
			return nil
		}
		return &Offset{Anchor: target.Collection.Start, Days: *days}
	}
	window := set.Window()
	window.Target, window.From, window.To = target, offset(given.FromDays), offset(given.ToDays)
	return nil
}

func refuseCircles(cohort *Cohort) error {
	for _, start := range cohort.Sets {
		set := start
		for steps := 0; set.Window() != nil; steps++ {
			if set = set.Window().Target; steps > len(cohort.Sets) {
				return call.Invalidf("relative_to goes in a circle through the group %s. One group must stand on its own.", suggest.Quote(set.Alias))
			}
		}
	}
	return nil
}
