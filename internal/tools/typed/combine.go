package typed

import (
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/query"
)

// addCombines reads `combine`. A member may be a later combine, so all are named first.
func (q *question) addCombines() error {
	for _, given := range q.args.Combine {
		if given.Name == "" || len(given.Of) == 0 {
			return call.Invalidf(`combine: each needs a name and the groups that it is made of, as in {"name": "mi", "of": ["dx", "claim"]}.`)
		}
		if err := q.addGroup("combine", nil, kit.Group(given)); err != nil {
			return err
		}
	}
	for _, given := range q.args.Combine {
		if err := q.addMembers(q.groups[given.Name], given.Of); err != nil {
			return call.At("combine: of", err)
		}
	}
	return nil
}

func (q *question) addMembers(set *query.Set, names []string) error {
	for _, name := range names {
		member, err := findGroup(name, q.groups)
		switch {
		case err != nil:
			return err
		case member.Pick == query.FirstQualifying:
			return call.Invalidf("a group with the pick first_qualifying must hold, so it cannot be a member. Give the combine that pick.")
		case slices.Contains(set.Of, &member.Records):
			continue
		}
		if err := q.checkHasDate(member); err != nil {
			return err
		}
		member.Excused, member.Cited = true, true
		set.Of = append(set.Of, &member.Records)
	}
	return nil
}

// checkMembers refuses a combine of dates and ages, or one whose `when` is a range of the other kind.
func (q *question) checkMembers(set *query.Set) error {
	ofAges := query.IsAge(q.edge(set, false))
	for _, member := range set.Of {
		if query.IsAge(query.Edge{Group: member}) != ofAges {
			return call.Invalidf("combine: some members of %s start on a date, and some at an age.", call.Quote(set.Alias))
		}
	}
	if set.DateTest != nil && ofAges != q.Catalog.Overrides.EventAges {
		return call.Invalidf("combine: when: this range does not suit the start of %s. Test it in the members' match instead.", call.Quote(set.Alias))
	}
	return nil
}
