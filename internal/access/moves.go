package access

import (
	"math"
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// Days added to a date must not get round the cap of 90 years, as days(birth + 20000, visit)
// and birth + 34000 < visit would. So where a birth may be among the dates that meet, the
// cap is on the time between the dates as they are stored.

// movement bounds how far some dates are from the stored ones that they are made from.
type movement struct {
	// least and most are infinite where the days are computed.
	least, most float64
	stored      []query.Field
}

func (m movement) spread() float64 { return m.most - m.least }

// movementOf gives one movement that covers all the dates.
func movementOf(dates ...query.Expr) movement { return mover{}.ofAll(dates) }

// mover remembers the movements of groups' edges, which may be made from each other's.
type mover map[query.Edge]movement

func (known mover) ofAll(dates []query.Expr) movement {
	all := movement{least: math.Inf(1), most: math.Inf(-1)}
	for _, date := range dates {
		if date == nil {
			continue
		}
		one := known.of(date)
		all.least, all.most = min(all.least, one.least), max(all.most, one.most)
		for _, field := range one.stored {
			if !slices.Contains(all.stored, field) {
				all.stored = append(all.stored, field)
			}
		}
	}
	if all.least > all.most {
		return movement{}
	}
	return all
}

func (known mover) of(date query.Expr) movement {
	switch date := date.(type) {
	case query.Field:
		return movement{stored: []query.Field{{Concept: date.Concept}}}
	case query.Edge:
		return known.ofEdge(date)
	case query.Call:
		moved := known.ofAll(date.Values())
		if date.Func.Dates != query.Moves {
			return moved
		}
		constant, isConst := date.Args[1].(query.Const)
		if !isConst {
			return movement{math.Inf(-1), math.Inf(1), moved.stored}
		}
		days := constant.Value.Number()
		if date.Func == query.SubtractDays {
			days = -days
		}
		return movement{moved.least + days, moved.most + days, moved.stored}
	}
	return movement{}
}

func (known mover) ofEdge(edge query.Edge) movement {
	if found, ok := known[edge]; ok {
		return found
	}
	group := edge.Group
	parts := []query.Expr{group.Start}
	if edge.End {
		parts = append(parts, group.Stop)
	}
	for _, member := range group.Of {
		parts = append(parts, query.Edge{Group: member, End: edge.End})
	}
	known[edge] = known.ofAll(parts) // which is what the edge means inside the group's own End
	if edge.End && group.End != nil {
		known[edge] = known.ofAll([]query.Expr{query.Edge{Group: group}, group.End})
	}
	return known[edge]
}

// mayBeOldest reports whether a concept could hold an age of 90 or over, or the birth of somebody
// so old: a PHI date of the root from that long ago. The level agg is not told whether it does.
func (b *binder) mayBeOldest(field query.Field) bool {
	match := query.Match{To: b.today.AddDate(0, 0, -longestDays)}
	switch {
	case query.IsAge(field):
		match = query.Match{Low: &query.Bound{Value: query.Whole(longestDays), Strict: true}}
	case field.Kind() != query.Date || !field.Concept.PHI || !field.Concept.Collection.IsRoot():
		return false
	}
	return b.IsMasked() || b.anyoneHas(field, match)
}

// checkMeeting refuses PHI dates whose order, at up to so many more days apart, could tell an age over 89.
func (b *binder) checkMeeting(days int, dates ...query.Expr) {
	if !b.origins(dates...).Has(query.PHIDate) {
		return
	}
	moved := movementOf(dates...)
	if moved.spread()+float64(days) < longestDays {
		return
	}
	birth := slices.IndexFunc(moved.stored, b.mayBeOldest)
	if birth >= 0 {
		b.check(call.Deniedf("Without PHI access, ages of 90 and over are one group, and %s may be a date of birth. So the days that are added to it, or to a date "+
			"that it meets, must be written as numbers, and come to less than 90 years. Measure with days(a, b) or years(a, b) first, and add to that.", nameOf(moved.stored[birth])))
	}
}

// checkMovedWindow is [binder.checkMeeting] for a window. [binder.limitWindow] caps one whose dates are not moved.
func (b *binder) checkMovedWindow(window *query.Window, dates []query.Expr) {
	if !b.origins(dates...).Has(query.MovedDate) {
		return
	}
	reach := 0
	for _, days := range []*int{window.From, window.To} {
		if days != nil {
			reach = max(reach, *days, -*days)
		}
	}
	b.checkMeeting(reach, dates...)
}

// capDays caps the days between two PHI dates.
func (b *binder) capDays(span query.Call) query.Expr {
	capped := query.Capped.Of(span, query.Const{Value: query.IntegerValue(longestDays)})
	b.checkMeeting(0, span.Args...)
	both := movementOf(span.Args...)
	if b.err != nil || both.spread() == 0 || !slices.ContainsFunc(both.stored, b.mayBeOldest) {
		return capped
	}
	from, to := movementOf(span.Args[0]), movementOf(span.Args[1])
	return limited(capped, -longestDays+int64(to.most-from.least), longestDays+int64(to.least-from.most))
}
