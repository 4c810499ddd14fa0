package cohortdef

import (
	"slices"
	"strings"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
)

// The types of event rule.
const (
	DateRange               = "date_range"
	IntervalDateRange       = "interval_date_range"
	RelativeToToday         = "relative_to_today"
	IntervalRelativeToToday = "interval_relative_to_today"
	AgeRange                = "age_in_days_range"
	IntervalAgeRange        = "interval_age_in_days_range"
	RelativeToOtherEvent    = "relative_to_other_event"
	NoRestriction           = "no_restriction"
)

// EventRules lists the types of event rule that a collection offers, in
// Chiron's order. The first is its range.
func EventRules(collection *catalog.Collection) []string {
	var own []string
	switch interval := collection.End != nil; {
	case collection.Start == nil:
		return nil
	case collection.Start.Is(dictionary.Ages) && interval:
		own = []string{IntervalAgeRange}
	case collection.Start.Is(dictionary.Ages):
		own = []string{AgeRange}
	case interval:
		own = []string{IntervalDateRange, IntervalRelativeToToday}
	default:
		own = []string{DateRange, RelativeToToday}
	}
	return append(own, RelativeToOtherEvent, NoRestriction)
}

func (p *parser) event(set *query.Set, rule any) error {
	if rule == nil {
		return nil
	}
	n := newNode(rule, "event_rule")
	form, offered := n.requiredText("type"), EventRules(set.Collection)
	switch {
	case n.err != nil:
		return n.err
	case offered == nil:
		return malformed("%s has no event date, so it takes no event rule.", set.Collection.Name)
	case !slices.Contains(offered, form):
		return malformed("%s does not offer the event rule %s. It offers %s.", set.Collection.Name, call.Quote(form), call.QuoteAll(offered))
	}
	set.UsesEvents = true
	switch form {
	case NoRestriction:
	case RelativeToOtherEvent:
		set.Window = p.window(n, set)
	default:
		set.DateTest, set.EndTest = readEventLimits(n, form)
		notePHIDates(n, set.Collection)
		if set.DateTest == nil && set.EndTest == nil {
			n.fail(malformed("%s has no bound. Give one, or use %q.", form, NoRestriction))
		}
	}
	set.Misread = n.misread
	return call.At("event_rule", n.finish())
}

// notePHIDates notes a date that is not written as Chiron writes it.
// Below the level phi, Chiron rejects such a rule and then matches everybody.
func notePHIDates(n *node, collection *catalog.Collection) {
	if !collection.Start.PHI && (collection.End == nil || !collection.End.PHI) {
		return
	}
	for key, value := range n.fields {
		if text, _ := value.(string); text != "" && strings.HasPrefix(key, "date_") {
			if date, err := query.ParseDate(text, query.FirstOfPeriod); err == nil && date.Format(query.StoredDate) != text {
				n.misread = "it needs its dates as MM/DD/YYYY"
			}
		}
	}
}

func readEventLimits(n *node, form string) (start, end *query.Match) {
	bounded := func(test query.Match) *query.Match {
		if !test.HasRange() {
			return nil
		}
		return &test
	}
	dates := func(prefix string) *query.Match {
		return bounded(query.Match{From: n.date(prefix+"_min", query.FirstOfPeriod), To: n.date(prefix+"_max", query.LastOfPeriod)})
	}
	ages := func(prefix string) *query.Match {
		return bounded(query.Match{Low: n.bound(prefix + "_min"), High: n.bound(prefix + "_max")})
	}
	since := func(key string) *query.Match { return bounded(query.Match{DaysAgo: n.integer(key), Onward: true}) }
	switch form {
	case DateRange:
		return dates("date"), nil
	case IntervalDateRange:
		return dates("date_start"), dates("date_end")
	case RelativeToToday:
		return since("days_ago"), nil
	case IntervalRelativeToToday:
		return since("start_date_days_ago"), since("end_date_days_ago")
	case AgeRange:
		return ages("age"), nil
	default:
		return ages("age_start"), ages("age_end")
	}
}

func (p *parser) window(n *node, set *query.Set) *query.Window {
	id := n.requiredText("target_entry_id")
	target := p.sets[id]
	switch {
	case target == nil:
		n.fail(malformed("target_entry_id %s is not a criteria set of this cohort.", call.Quote(id)))
		return nil
	case EventRules(target.Collection) == nil:
		n.fail(malformed("the target, %s, has no event date.", target.Collection.Name))
		return nil
	case !set.Count.IsDefault() || !target.Count.IsDefault():
		n.fail(malformed("neither set of a %s pair may have a count rule. The typed tools can count records in a window.", RelativeToOtherEvent))
	}
	window := &query.Window{Target: &target.Records, Pair: true, Date: selector(n, "reference_date", set.Collection)}
	window.Opens, window.From = selector(n, "range_start_target", target.Collection), new(n.requiredInteger("range_start_days_from_target"))
	window.Closes, window.To = selector(n, "range_end_target", target.Collection), new(n.requiredInteger("range_end_days_from_target"))
	return window
}

func selector(n *node, key string, collection *catalog.Collection) query.Expr {
	switch which := n.text(key); {
	case which == "end" && collection.End != nil:
		return query.Field{Concept: collection.End}
	case which == "end":
		n.fail(malformed(`%s is "end", but %s has no end date. Use "start".`, key, collection.Name))
	case which == "":
		n.misread = "it needs " + key
	case which != "start":
		n.fail(malformed(`%s must be "start" or "end".`, key))
	}
	return query.Field{Concept: collection.Start}
}
