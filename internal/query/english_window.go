package query

import (
	"fmt"
)

func (c *Cohort) windowInEnglish(set *Set) string {
	window := set.Window
	own := "its start"
	if window.Overlaps {
		own = "some day from its start to its end"
	} else if _, isField := window.Date.(Field); isField {
		own = Title(window.Date)
	}
	anchor, caveat := c.anchorInEnglish(set)
	opens, closes := dayInEnglish(window.Opens), dayInEnglish(window.Closes)
	switch {
	case window.Target.Fixed != nil && !window.Target.IsPeriods():
		return own + " is " + sinceIndex(window, Title(window.Opens))
	case window.Overlaps && opens == closes && window.From != nil && window.To != nil && *window.From == 0 && *window.To == 0:
		return "the time from its start to its end includes " + opens + " of " + anchor + caveat
	case opens == closes:
		return own + " is " + sinceIndex(window, opens+" of "+anchor) + caveat
	case window.From != nil && window.To != nil:
		return own + " is from " + movedBy(*window.From, opens) + " to " + movedBy(*window.To, closes) + " of " + anchor + caveat
	case window.To != nil:
		return own + " is " + sinceIndex(window, closes+" of "+anchor) + caveat
	}
	return own + " is " + sinceIndex(window, opens+" of "+anchor) + caveat
}

// dayInEnglish names one of an anchor's dates, in words that "of" can follow.
func dayInEnglish(date Expr) string {
	switch edge, isEdge := date.(Edge); {
	case !isEdge:
		return "the " + Title(date)
	case edge.End:
		return "the end"
	}
	return "the start"
}

// anchorInEnglish names the records that a set's window opens from. The caveat ends the clause.
func (c *Cohort) anchorInEnglish(set *Set) (anchor, caveat string) {
	window := set.Window
	target := c.SetOf(window.Target)
	mayBeItself := sharesRecords(&set.Records, window.Target)
	some := "any "
	if mayBeItself && !window.Pair {
		some = "any other "
	}
	switch {
	case target == nil && window.Target.Collection.IsRoot():
		return "the subject", ""
	case target == nil && window.Target.Collection != nil:
		return some + window.Target.Collection.Name + " record", ""
	case window.Pair && window.Target.Window != nil:
		return some + c.termOf(window.Target) + " record", " (whether or not that lies in its own window)"
	case window.Target.MergeDays != nil && window.Target.Pick == "" && target != c.Per:
		return some + c.termOf(window.Target), ""
	case window.Target.Fixed == nil && window.Target.Pick == "" && target != c.Per:
		return some + c.termOf(window.Target) + " record", ""
	case mayBeItself && window.couldHoldItsAnchor():
		caveat = " (a record is not compared with itself)"
	}
	return c.termOf(window.Target), caveat
}

// sharesRecords reports whether one of a group's records could be one that its anchor keeps.
func sharesRecords(group, anchor *Records) bool {
	if anchor.MergeDays != nil || anchor.Fixed != nil {
		return false
	}
	return group.Of != nil || anchor.Of != nil || group.Collection == anchor.Collection
}

// couldHoldItsAnchor reports whether a record could lie in the window that it opens itself.
func (w *Window) couldHoldItsAnchor() bool {
	after, before := w.From != nil && *w.From > 0, w.To != nil && *w.To < 0
	edge, isEdge := w.Closes.(Edge)
	if w.Overlaps || !isEdge && w.Date != w.Opens {
		return true
	}
	return !after && (!before || edge.End)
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
		return "on the same day as " + index
	case *from >= 0:
		return fmt.Sprintf("%d to %s", *from, offset(*to))
	case *to <= 0:
		return fmt.Sprintf("%d to %s", -*to, offset(*from))
	}
	return "from " + offset(*from) + " to " + offset(*to)
}
