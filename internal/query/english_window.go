package query

import (
	"fmt"
)

func (c *Cohort) windowInEnglish(set *Set) string {
	window := set.Window
	target := c.SetOf(window.Target)
	_, fromEdge := window.Opens.(Edge)
	switch {
	case fromEdge || window.Overlaps || set.Collection == nil:
		return spanInEnglish(window)
	case Title(window.Opens) != Title(window.Closes): // only the full wording names both
	case target == nil && window.Target.Collection.IsRoot():
		return Title(window.Date) + " is " + sinceIndex(window, "the subject's "+Title(window.Opens))
	case target == nil:
		return Title(window.Date) + " is " + sinceIndex(window, "the "+Title(window.Opens)+" of any other "+window.Target.Collection.Name+" record")
	case target.Pick != "" && window.Opens == Field{Concept: target.Date}:
		return Title(window.Date) + " is " + sinceIndex(window, target.Alias)
	case target.Pick != "":
		return Title(window.Date) + " is " + sinceIndex(window, "the "+Title(window.Opens)+" of "+target.Alias)
	}
	offset := func(days int, anchor Expr) string {
		switch {
		case days < 0:
			return plural(-days, "day") + " before the " + Title(anchor)
		case days > 0:
			return plural(days, "day") + " after the " + Title(anchor)
		}
		return "the same day as the " + Title(anchor)
	}
	span := "at any time before or after the " + Title(window.Opens)
	switch {
	case window.From != nil && window.To != nil:
		span = "between " + offset(*window.From, window.Opens) + " and " + offset(*window.To, window.Closes)
	case window.From != nil:
		span = "no earlier than " + offset(*window.From, window.Opens)
	case window.To != nil:
		span = "no later than " + offset(*window.To, window.Closes)
	}
	which := "a"
	if !window.Pair && window.Target.Collection == set.Collection {
		which = "another"
	}
	name := window.Target.Name
	if target != nil {
		name = c.Name(target)
	}
	return fmt.Sprintf("%s is %s of %s %s record", Title(window.Date), span, which, quoted(name))
}

// spanInEnglish words a window that reads a record's start or end.
func spanInEnglish(window *Window) string {
	own := "its start is "
	if _, isField := window.Date.(Field); isField {
		own = Title(window.Date) + " is "
	}
	if window.Overlaps {
		own = "some day from its start to its end is "
	}
	target := Source{Collection: window.Target.Collection, Group: window.Target}
	anchor := window.Target.Name
	if !target.IsSingle() && window.Target.Fixed == nil {
		anchor = "some " + quoted(anchor) + " record other than itself"
	}
	edge, isEdge := window.Opens.(Edge)
	switch {
	case window.OverSpan() && window.From != nil && window.To != nil:
		return own + "from " + movedBy(*window.From, "the start") + " to " + movedBy(*window.To, "the end") + " of " + anchor
	case !isEdge:
		anchor = "the " + Title(window.Opens) + " of " + anchor
	case window.Target.Fixed != nil:
		anchor = Title(edge)
	case edge.End:
		anchor = "the end of " + anchor
	default:
		anchor = "the start of " + anchor
	}
	return own + sinceIndex(window, anchor)
}

func movedBy(days int, day string) string {
	switch {
	case days < 0:
		return plural(-days, "day") + " before " + day
	case days > 0:
		return plural(days, "day") + " after " + day
	}
	return day
}

// sinceIndex words a window around an index date, as a methods section would.
func sinceIndex(window *Window, index string) string {
	from, to := window.From, window.To
	is := func(days *int, want int) bool { return days != nil && *days == want }
	offset := func(days int) string {
		if days < 0 {
			return plural(-days, "day") + " before " + index
		}
		return plural(days, "day") + " after " + index
	}
	switch {
	case from == nil && to == nil:
		return "at any time before or after " + index
	case from == nil && is(to, -1):
		return "before " + index
	case from == nil && is(to, 0):
		return "on or before " + index
	case to == nil && is(from, 1):
		return "after " + index
	case to == nil && is(from, 0):
		return "on or after " + index
	case from == nil:
		return "no later than " + offset(*to)
	case to == nil:
		return "no earlier than " + offset(*from)
	case *from == 0 && *to == 0:
		return "on the day of " + index
	case *from >= 0:
		return fmt.Sprintf("%d to %s", *from, offset(*to))
	case *to <= 0:
		return fmt.Sprintf("%d to %s", -*to, offset(*from))
	}
	return "from " + offset(*from) + " to " + offset(*to)
}
