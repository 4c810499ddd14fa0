package typed

import (
	"strconv"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/call/suggest"
	"chiron-mcp/internal/catalog/kit"
	"chiron-mcp/internal/query"
)

func readWhen(set *query.Set, when kit.AnyWhen) error {
	hasPeriod, hasAges, hasWindow := when.Period != kit.Period{}, when.AgeSpan != kit.AgeSpan{}, when.Window != kit.Window{}
	set.UsesEvents = true
	switch {
	case set.Date == nil:
		return call.Invalidf("%s has no event date. Test one of its concepts instead.", set.Collection.Key)
	case hasWindow && (hasPeriod || hasAges):
		return call.Invalidf("give a range or relative_to, not both. For both, test the date in match.")
	case hasWindow:
		set.Window = &query.Window{Date: set.Date, From: when.FromDays, To: when.ToDays}
		return checkWindow(when.Window)
	case hasPeriod:
		set.Start = &query.Match{}
		return readDates(set.Start, when.Period)
	case hasAges:
		set.Start = &query.Match{}
		return readAges(set.Start, kit.Bounds{GTE: numberOf(when.FromAge), LTE: numberOf(when.ToAge)})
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

func aim(window *query.Window, name string, named map[string]*query.Set) error {
	target, err := findGroup(name, named)
	if err != nil {
		return err
	}
	if target.Date == nil {
		return call.Invalidf("the group %s is on %s, which has no event date.", suggest.Quote(name), target.Collection.Key)
	}
	window.Target, window.Opens, window.Closes = &target.Records, target.Date, target.Date
	return nil
}

func refuseCircles(cohort *query.Cohort) error {
	for _, start := range cohort.Sets {
		group := &start.Records
		for steps := 0; group.Window != nil; steps++ {
			if group = group.Window.Target; steps > len(cohort.Sets) {
				return call.Invalidf("relative_to goes in a circle through the group %s. One group must stand on its own.", suggest.Quote(cohort.SetOf(group).Alias))
			}
		}
	}
	return nil
}
