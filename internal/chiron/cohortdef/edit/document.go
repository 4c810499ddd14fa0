package edit

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"slices"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/chiron/cohortdef"
)

type object = cohortdef.Object

// The keys of a cohort_def's structure.
const (
	idKey         = "entry_id"
	typeKey       = "entry_type"
	listKey       = "list"
	collectionKey = "collection_id"
	countKey      = "subcol_count_restriction"
	ruleKey       = "event_rule"
	targetKey     = "target_entry_id"
)

// document is a cohort_def as it was written. Any part may be malformed.
type document struct{ sets []object }

func decode(data []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	return decoder.Decode(into)
}

func (d *document) definition() []object { return append([]object{}, d.sets...) }

func textAt(node any, key string) string {
	parent, _ := node.(object)
	text, _ := asText(parent[key])
	return text
}

func listOf(node any) []any {
	parent, _ := node.(object)
	list, _ := parent[listKey].([]any)
	return list
}

func isGroup(item any) bool { return textAt(item, typeKey) == cohortdef.OrGroup }

// entriesOf returns a group's members, or else the item itself.
func entriesOf(item any) []any {
	if isGroup(item) {
		return listOf(item)
	}
	return []any{item}
}

// groupID is empty for a plain entry.
func groupID(item any) string {
	if isGroup(item) {
		return textAt(item, idKey)
	}
	return ""
}

// grouped returns the items that hold some alternatives: none, a plain entry,
// or a group with that id or, given none, a new one.
func grouped(id string, entries []any) []any {
	if len(entries) < 2 {
		return entries
	}
	if id == "" {
		id = newID()
	}
	return []any{object{typeKey: cohortdef.OrGroup, idKey: id, listKey: slices.Clone(entries)}}
}

func newID() string {
	const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
	id := make([]byte, 12)
	for i := range id {
		id[i] = alphabet[rand.IntN(len(alphabet))]
	}
	return string(id)
}

// kind is a kind of node, as a message names it.
type kind string

const (
	aSet    kind = "a criteria set"
	aGroup  kind = "an or_group"
	anEntry kind = "an entry"
)

// place is where a node is.
type place struct {
	kind  kind
	set   object
	index int // of the set
	item  int // in the set's list
	// member is the index in the item's group, or -1 for the item itself.
	member int
}

// find finds a node of one of the kinds. Of several with one id, which is an
// error, it finds the last: the repeat.
func (d *document) find(id string, kinds ...kind) (at place, err error) {
	for s, set := range d.sets {
		if textAt(set, idKey) == id {
			at = place{kind: aSet, set: set, index: s}
		}
		for i, item := range listOf(set) {
			if groupID(item) == id {
				at = place{aGroup, set, s, i, -1}
			}
			for m, entry := range entriesOf(item) {
				if !isGroup(item) {
					m = -1
				}
				if textAt(entry, idKey) == id {
					at = place{anEntry, set, s, i, m}
				}
			}
		}
	}
	switch {
	case at.kind == "" || id == "":
		return at, call.Invalidf("No node of this cohort_def has the entry_id %s. Use the latest cohort_def.", call.Quote(id))
	case slices.Contains(kinds, at.kind):
		return at, nil
	case kinds[0] == aSet:
		return at, call.Invalidf("%s is %s, but %s is needed. Its set is %s.", call.Quote(id), at.kind, aSet, call.Quote(textAt(at.set, idKey)))
	}
	return at, call.Invalidf("%s is %s, but %s is needed.", call.Quote(id), at.kind, kinds[0])
}

// holder returns the item of the set's list that is, or holds, the node.
func (p place) holder() any { return listOf(p.set)[p.item] }

func (p place) node() any {
	if p.member < 0 {
		return p.holder()
	}
	return listOf(p.holder())[p.member]
}

// splice puts items in place of n items of the set's list, from the holder on.
func (p place) splice(n int, items ...any) {
	p.set[listKey] = slices.Replace(listOf(p.set), p.item, p.item+n, items...)
}

func (p place) replace(entry object) {
	if p.member < 0 {
		p.splice(1, entry)
	} else {
		listOf(p.holder())[p.member] = entry
	}
}

func (p place) remove() {
	if p.member < 0 {
		p.splice(1)
		return
	}
	group := p.holder()
	p.splice(1, grouped(groupID(group), slices.Delete(listOf(group), p.member, p.member+1))...)
}

// newSet adds an empty set: the root's first, any other last.
func (d *document) newSet(collection *catalog.Collection) object {
	set := object{typeKey: cohortdef.CriteriaSet, idKey: newID(), collectionKey: collection.ID, listKey: []any{}}
	if collection.IsRoot() {
		d.sets = slices.Insert(d.sets, 0, set)
	} else {
		d.sets = append(d.sets, set)
	}
	return set
}

// removeSet removes a set, and the rules that would be left without a target.
func (d *document) removeSet(at place) {
	d.sets = slices.Delete(d.sets, at.index, at.index+1)
	id := textAt(at.set, idKey)
	if _, err := d.find(id, aSet); err != nil {
		d.releaseFrom(id)
	}
}

// releaseFrom removes the event rules that aim at a set, and so on down the chain.
func (d *document) releaseFrom(id string) {
	aimedAt := map[string][]object{}
	for _, set := range d.sets {
		if target := targetOf(set); target != "" {
			aimedAt[target] = append(aimedAt[target], set)
		}
	}
	for released := []string{id}; len(released) > 0; released = released[1:] {
		for _, set := range aimedAt[released[0]] {
			delete(set, ruleKey)
			released = append(released, textAt(set, idKey))
		}
		delete(aimedAt, released[0])
	}
}

func targetOf(set object) string { return textAt(set[ruleKey], targetKey) }
