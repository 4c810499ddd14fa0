package typed

import (
	"slices"
	"strings"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// scope is where an expression stands, as far as that changes its meaning. The zero scope is a column's.
type scope struct {
	// focus lists the groups whose name means one record, besides that of `per`.
	focus []*query.Records
	// beforePer says that the group of `per` depends on the expression, and so is not yet in focus.
	beforePer bool
	// ending is the group whose `end` is being read.
	ending *query.Set
	// excuses says that a name which stands as a condition, or is counted, need not hold by itself.
	excuses, isLogic bool
}

// enter changes the scope, until its result is called.
func (q *question) enter(in scope) (leave func()) {
	outer := q.scope
	q.scope = in
	return func() { q.scope = outer }
}

// runsOver returns the source whose records an expression runs over. It is zero if the expression is single.
func (q *question) runsOver(expr query.Expr) query.Source {
	source, _ := query.SourceOf(expr)
	if source.IsSingle() || slices.Contains(q.scope.focus, source.Group) || q.isPer(source.Group) && !q.scope.beforePer {
		return query.Source{}
	}
	return source
}

func (q *question) isPer(group *query.Records) bool {
	return q.cohort.Per != nil && group == &q.cohort.Per.Records
}

// readRecordRules reads each group's `end` and `keep_if`, which may name any other group or test.
func (q *question) readRecordRules() error {
	for _, set := range q.cohort.Sets {
		if err := q.readRulesOf(set, false); err != nil {
			return err
		}
	}
	if err := refuseCircles(q.cohort); err != nil {
		return err
	}
	// Only now is it known on which groups that of `per` depends.
	for _, set := range q.cohort.Sets {
		if per := q.cohort.Per; per != nil && set != per && !set.Sees(&per.Records) {
			if err := q.readRulesOf(set, true); err != nil {
				return err
			}
		}
	}
	for _, set := range q.cohort.Sets {
		if err := q.excuseHanging(set); err != nil {
			return err
		}
	}
	return q.refusePooledCounts()
}

func (q *question) readRulesOf(set *query.Set, beforePer bool) (err error) {
	given, in := q.given[set], scope{focus: []*query.Records{&set.Records}, beforePer: beforePer}
	if given.End != "" {
		if err := q.readEnd(set, given.End, in); err != nil {
			return call.At(placeOf(set)+": end", err)
		}
	}
	if set.Window != nil {
		in.focus = append(in.focus, set.Window.Target)
	}
	set.KeepIf, set.KeepIfEnglish = nil, ""
	if given.KeepIf != "" {
		set.KeepIf, set.KeepIfEnglish, err = q.readPred(given.KeepIf, in)
	}
	if set.Of != nil && set.DateTest != nil { // a combine has no concept for a match to test
		set.KeepIf = query.And(query.Conjuncts(query.Test{Of: q.edge(set, false), Match: *set.DateTest}, set.KeepIf))
	}
	return call.At(placeOf(set)+": keep_if", err)
}

// placeOf says where in the call a group is written.
func placeOf(set *query.Set) string {
	if set.Collection == nil {
		return "combine"
	}
	return "where." + set.Collection.Key
}

// hangingOn lists the groups that a group's keep_if works out from its record: those that it
// reads and that hang on the group, and the ones in between.
func hangingOn(group *query.Records) (hanging []*query.Records) {
	var add func([]*query.Records)
	add = func(groups []*query.Records) {
		for _, other := range groups {
			if other != group && !slices.Contains(hanging, other) && other.HangsOn(group) {
				hanging = append(hanging, other)
				add(other.Bases())
			}
		}
	}
	add(query.GroupsIn(group.KeepIf))
	return hanging
}

func (q *question) excuseHanging(set *query.Set) error {
	for _, group := range hangingOn(&set.Records) {
		if group.Pick == query.FirstQualifying {
			return call.Invalidf("%s: keep_if cannot read %s, whose pick first_qualifying depends on it. Give that group first or last.", placeOf(set), call.Quote(group.Name))
		}
		q.cohort.SetOf(group).Excused = true
	}
	return nil
}

// refuseCircles finds a group that must be known in order to be worked out.
// A cohort_def's sets may form a circle, since their pairs ignore the partner's own window.
func refuseCircles(cohort *query.Cohort) error {
	groups := slices.DeleteFunc(slices.Clone(cohort.Sets), (*query.Set).IsCriteriaSet)
	for _, set := range groups {
		if set.HangsOn(&set.Records) {
			return call.Invalidf("relative_to, during, overlaps or combine goes in a circle through the group %s. One group must stand on its own.", call.Quote(set.Alias))
		}
	}
	for _, set := range groups {
		if needsItself(&set.Records) {
			return call.Invalidf("keep_if or end goes in a circle through the group %s. A keep_if may read the groups whose windows hang on its own, "+
				"and otherwise only groups that do not depend on it.", call.Quote(set.Alias))
		}
	}
	return nil
}

func needsItself(group *query.Records) bool {
	found := needs(group)
	for i := 0; i < len(found); i++ {
		for _, next := range needs(found[i]) {
			if !slices.Contains(found, next) {
				found = append(found, next)
			}
		}
	}
	return slices.Contains(found, group)
}

// needs lists the groups that must be known before a group is. A group that its keep_if works
// out from its own record is not among them, but what that one needs is.
func needs(group *query.Records) []*query.Records {
	needed := slices.DeleteFunc(slices.Concat(group.Bases(), query.GroupsIn(group.End)), func(other *query.Records) bool { return other == group })
	read := append([]*query.Records{group}, query.GroupsIn(group.KeepIf)...)
	for i := 1; i < len(read); i++ {
		switch other := read[i]; {
		case slices.Contains(read[:i], other):
		case other.HangsOn(group):
			read = append(read, other.Reads()...)
		default:
			needed = append(needed, other)
		}
	}
	return needed
}

// refusePooledCounts finds "three visits within 90 days", asked in a way that would count the visits of all windows together.
func (q *question) refusePooledCounts() error {
	for _, set := range q.cohort.Sets {
		if set.Window == nil || set.IsCriteriaSet() || set.Count.Min < 2 || q.isOneRecord(set.Window.Target, &set.Records) {
			continue
		}
		own, anchor := set.Alias, set.Window.Target.Name
		if strings.TrimSpace(own) == "" {
			own = "g"
		}
		return call.Invalidf(`%[1]s: count.min would pool the windows of all the records of %[2]s. For so many in one window, take count off, `+
			`name this group %[3]s, and give %[2]s "keep_if": "count(%[3]s) >= %[4]d"; a record is not counted in its own window. `+
			`For so many in all the windows together, use "logic": "count(%[3]s) >= %[4]d". For one index date, give %[2]s a pick.`, placeOf(set), anchor, own, set.Count.Min)
	}
	return nil
}

// isOneRecord reports whether the anchor of a group's window is one record, or the records of one day.
func (q *question) isOneRecord(anchor, of *query.Records) bool {
	single := query.Source{Collection: anchor.Collection, Group: anchor}.IsSingle()
	return single || anchor.Fixed != nil || q.isPer(anchor) || slices.Contains(hangingOn(anchor), of)
}
