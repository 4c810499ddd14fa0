package typed

import (
	"slices"
	"strings"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// hasDate reports whether a group's records have a start.
func hasDate(set *query.Set) bool { return set.Date != nil || set.Collection == nil }

func (q *question) checkHasDate(set *query.Set) error {
	if hasDate(set) {
		return nil
	}
	return call.Invalidf("the group %s is on %s, which has no event date. %s", call.Quote(set.Alias), set.Collection.Key, offerDates(q.View, set.Collection))
}

// datesOf gives what a group's name stands for where dates are wanted.
func (q *question) datesOf(set *query.Set) query.Expr {
	if set.HasConcepts() {
		return query.Field{Concept: set.Date, Group: &set.Records}
	}
	return q.edge(set, false)
}

// edge gives the start or the end of a group's records, and has the group read the concepts
// that those come from. It reads no others, since the identity may lack the right to them.
func (q *question) edge(set *query.Set, end bool) query.Edge {
	storedEnd := end && (q.given[set].End == "" || q.scope.ending == set)
	if set.Collection != nil {
		set.Start = query.Field{Concept: set.Date}
		if stop := set.Collection.DefaultEnd(); storedEnd && stop != nil && set.Date == set.Collection.DefaultStart() {
			set.Stop = query.Field{Concept: stop}
		}
	}
	for _, member := range q.membersOf(set) {
		if member.Collection != nil {
			q.edge(member, storedEnd)
		}
	}
	return query.Edge{Group: &set.Records, End: end}
}

// membersOf lists the groups whose records may be a combine's, through other combines too.
func (q *question) membersOf(set *query.Set) (members []*query.Set) {
	for next := slices.Clone(set.Of); len(next) > 0; next = next[1:] {
		if member := q.cohort.SetOf(next[0]); !slices.Contains(members, member) {
			members, next = append(members, member), append(next, member.Of...)
		}
	}
	return members
}

// isStored reports whether an edge is always a date as it is stored, and not one that the call computes.
func (q *question) isStored(edge query.Edge) bool {
	set := q.cohort.SetOf(edge.Group)
	return !slices.ContainsFunc(append(q.membersOf(set), set), func(from *query.Set) bool {
		return from.Fixed != nil || edge.End && q.given[from].End != "" && from != q.scope.ending
	})
}

// edgeColumn looks up start(g) or end(g).
func (q *question) edgeColumn(term query.Syntax) (column, error) {
	set, err := q.groupIn(term)
	if err != nil {
		return column{}, err
	}
	return q.leafColumn(q.edge(set, term.Function() == "end")), nil
}

// groupIn looks up the dated group that start or end is given.
func (q *question) groupIn(term query.Syntax) (*query.Set, error) {
	if len(term.Args) != 1 || !term.Args[0].IsWord() {
		return nil, term.Refuse("%s takes a group's name.", term.Function())
	}
	set, err := findGroup(term.Args[0].Word, q.groups)
	if err != nil {
		return nil, err
	}
	set.Cited = true
	return set, q.checkHasDate(set)
}

// readEnd reads a group's `end`: one of its concepts' keys, or an expression.
func (q *question) readEnd(set *query.Set, text string, in scope) error {
	if err := q.checkHasDate(set); err != nil {
		return err
	}
	in.ending = set
	defer q.enter(in)()
	start := q.edge(set, false)

	resolve := q.realDates
	if key := strings.TrimSpace(text); set.Collection != nil && q.groups[key] == nil && set.Collection.Concept(key) != nil {
		resolve = func(query.Syntax) (column, error) {
			concept, err := q.readGroupDate(set.Collection, key)
			if err != nil {
				return column{}, err
			}
			field := query.Field{Concept: concept, Group: &set.Records}
			return column{title: q.cohort.Title(field), expr: q.withoutPlaceholders(field)}, nil
		}
	}
	end, err := q.readAs(text, resolve)
	if err != nil {
		return err
	}
	if query.IsAge(end.expr) != query.IsAge(start) {
		return call.Invalidf("one of the start and %s is an age and the other a date.", end.title)
	}
	set.End, set.EndEnglish = end.expr, valueInEnglish(q.earliest(end))
	return nil
}
