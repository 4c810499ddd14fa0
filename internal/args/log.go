package args

import (
	"cmp"
	"slices"
	"strings"
)

// A Log is what the walk that cleans a call's arguments notes for the audit log.
// Nothing is redacted until [Log.Redact], because only an open dataset can tell which
// concepts are PHI, and the arguments say which dataset to open.
//
// A note is a *place, a []any of notes, a marked value, or a value that is safe as it is.
type Log struct {
	// root is nil if the arguments are no object.
	root *place
}

// place is an object in the arguments.
type place struct {
	// field is where it stands.
	field
	// kind is one of the constants below, or else the key of its field.
	kind string
	// members are the object's own, cleaned where that was possible.
	members Object
	notes   map[string]any
	unknown int
}

// The kinds of object that their key does not name.
const (
	topLevel = "(top)"
	aGroup   = "(group)" // of a collection, in where
	aTest    = "(test)"  // of a concept, in match
)

// field is a key of an object. The items of a list stand in the list's field.
type field struct {
	in  *place
	key string
}

// marked is a scalar that its field's mark will judge.
type marked struct {
	at    field
	value any
}

func (f field) mark() mark {
	if f.in.hasDictionaryKeys() {
		return unmarked
	}
	return cmp.Or(marks[f.in.kind+"."+f.key], marks[f.key])
}

func (f field) isOpen() bool { return f.in.hasDictionaryKeys() || slices.Contains(openFields, f.key) }

// enter starts the notes on an object that stands in the field.
func (f field) enter() *place {
	p := &place{field: f, kind: f.key, notes: map[string]any{}}
	switch {
	case f.in == nil:
		p.kind = topLevel
	case f.in.kind == "match":
		p.kind = aTest
	case f.in.kind == "where", f.key == "where" && f.in.kind != topLevel:
		p.kind = aGroup
	}
	return p
}

// path holds the keys from the top down to the field.
func (f field) path() []string {
	if f.in == nil {
		return nil
	}
	return append(f.in.path(), f.key)
}

// hasDictionaryKeys reports whether the object's keys name collections or concepts.
func (p *place) hasDictionaryKeys() bool { return p.kind == "where" || p.kind == "match" }

func (p *place) text(key string) string {
	text, _ := Text(p.members.Get(key))
	return text
}

// noteScalar notes a value that has passed its schema.
func noteScalar(value any, n *Schema, at field) any {
	if n.Enum != nil && at.mark() == unmarked {
		return value
	}
	return marked{at, value}
}

// noteUnchecked notes a value that no schema describes.
func noteUnchecked(value any, at field) any {
	switch value := value.(type) {
	case nil:
		return nil
	case *Quoted:
		if value.Root == nil {
			return marked{at, value.Text}
		}
		if value.Err != nil {
			return Redacted
		}
		return noteUnchecked(value.Root, at)
	case []any:
		notes := make([]any, len(value))
		for i, item := range value {
			notes[i] = noteUnchecked(item, at)
		}
		return notes
	case Object:
		if !at.isOpen() {
			return Redacted
		}
		return at.enter().noteMembers(value)
	}
	return marked{at, value}
}

func (p *place) noteMembers(members Object) *place {
	p.members = members
	var suffix string
	if p.kind == "transformation" && p.text("type") == "modify_event_rule" {
		// Chiron's form for a pair of events ends its keys with the target's id.
		p.kind, suffix = "event_rule", "_"+p.text("target_entry_id")
	}
	for _, member := range members {
		at := field{p, member.Key}
		if at.mark() == unmarked {
			at.key = strings.TrimSuffix(at.key, suffix)
		}
		if at.mark() == unmarked && !at.isOpen() {
			p.unknown++
		} else {
			p.notes[at.key] = noteUnchecked(member.Value, at)
		}
	}
	return p
}

// Undecided lists the fields of a tool's schema whose values the log would redact
// only because they have no mark.
func (n *Schema) Undecided() []string { return n.undecided(field{}) }

func (n *Schema) undecided(at field) (paths []string) {
	decided := true
	switch {
	case n.Items != nil:
		return n.Items.undecided(at)
	case n.Properties != nil || at.in == nil:
		p := at.enter()
		for key, property := range n.Properties {
			paths = append(paths, property.undecided(field{p, key})...)
		}
	case n.Type == "object":
		decided = at.isOpen()
	default:
		decided = at.mark() != unmarked || n.Enum != nil
	}
	if !decided {
		paths = append(paths, strings.Join(at.path(), "."))
	}
	return paths
}
