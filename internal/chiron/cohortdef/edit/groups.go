package edit

import (
	"cmp"
	"slices"

	"chiron-mcp/internal/call"
)

// join puts an entry in one group with the next, and with the groups of both.
func (e *editor) join() error {
	at, err := e.subject(anEntry)
	if err != nil {
		return err
	}
	items := listOf(at.set)[at.item:]
	switch {
	case at.member >= 0 && at.member < len(listOf(items[0]))-1:
	case len(items) == 1:
		return call.Invalidf("This is the last entry of its set, so there is none to OR it with. Name the entry before it.")
	default:
		id := cmp.Or(groupID(items[0]), groupID(items[1]))
		at.splice(2, grouped(id, slices.Concat(entriesOf(items[0]), entriesOf(items[1])))...)
	}
	return nil
}

// split cuts a group after an entry.
func (e *editor) split() error {
	at, err := e.subject(anEntry)
	if err != nil {
		return err
	}
	if at.member < 0 {
		return call.Invalidf("This entry is in no or_group, so it is already ANDed with the others.")
	}
	group := at.holder()
	if members, cut := listOf(group), at.member+1; cut < len(members) {
		at.splice(1, slices.Concat(grouped(groupID(group), members[:cut]), grouped("", members[cut:]))...)
	}
	return nil
}

// member is an entry, with the id of the group that it was in.
type member struct {
	entry any
	group string
}

func (e *editor) sort() error {
	const key = "child_ids"
	var ids []string
	given := e.fields.list(key)
	e.fields.demand(given != nil, key+" is required: all the ids of the set's entries, in their new order.")
	for _, id := range given {
		ids = append(ids, e.fields.textIn(key, id))
	}
	at, err := e.subject(aSet)
	if err != nil || ids == nil {
		return err
	}
	members, err := e.gather(at.set, ids)
	if err != nil {
		return call.At(key, err)
	}
	at.set[listKey] = regroup(members)
	return nil
}

// gather lists a set's entries in the order of the ids. One id may be of
// another set, which loses that entry.
func (e *editor) gather(set object, ids []string) (members []member, err error) {
	own := map[string]member{}
	for _, item := range listOf(set) {
		for _, entry := range entriesOf(item) {
			own[textAt(entry, idKey)] = member{entry, groupID(item)}
		}
	}
	listed, moved := map[string]bool{}, false
	for _, id := range ids {
		next, isOwn := own[id]
		switch {
		case listed[id]:
			return nil, call.Invalidf("%s is repeated. List each entry once.", call.Quote(id))
		case !isOwn:
			if next.entry, err = e.takeFor(set, id); err != nil {
				return nil, err
			}
			if moved {
				return nil, call.Invalidf("only one entry can move from another set at a time.")
			}
			moved = true
		}
		members, listed[id] = append(members, next), true
	}
	for _, item := range listOf(set) {
		for _, entry := range entriesOf(item) {
			if id := textAt(entry, idKey); !listed[id] {
				return nil, call.Invalidf("%s is missing. List all of the set's entries, those in groups too.", call.Quote(id))
			}
		}
	}
	return members, nil
}

// takeFor removes an entry from its set, so that it can move to another.
func (e *editor) takeFor(set object, id string) (any, error) {
	from, err := e.find(id, anEntry)
	if err != nil {
		return nil, err
	}
	if textAt(from.set, collectionKey) != textAt(set, collectionKey) {
		return nil, call.Invalidf("%s is an entry of another collection, so it cannot move to this set.", call.Quote(id))
	}
	entry := from.node()
	from.remove()
	return entry, nil
}

// regroup groups the members of one group that are still adjacent. The first
// such run keeps the id.
func regroup(members []member) []any {
	items, used := []any{}, map[string]bool{}
	for len(members) > 0 {
		id, run := members[0].group, []any{members[0].entry}
		for id != "" && len(run) < len(members) && members[len(run)].group == id {
			run = append(run, members[len(run)].entry)
		}
		if used[id] {
			id = ""
		}
		used[id] = len(run) > 1
		items, members = append(items, grouped(id, run)...), members[len(run):]
	}
	return items
}
