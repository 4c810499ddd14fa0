package args

import (
	"maps"
	"slices"
	"strconv"

	"chiron-mcp/internal/call"
)

const (
	// Redacted stands in for a value that the audit log may not keep.
	Redacted = "[redacted]"
	// unknownKeys counts an object's other keys, which may themselves be PHI.
	unknownKeys = "[unknown keys]"
)

// Redact returns what the audit log may keep of a call's arguments. If the call
// was refused before a tool read them, they are logged by their names alone.
func Redact(sent Document, trace *call.Trace) any {
	if trace.Parameters != nil {
		return trace.Parameters(trace)
	}
	var log Log
	root, err := unquote(sent.Root, "{")
	if members, isObject := root.(Object); isObject && err == nil && sent.Err == nil {
		log.root = field{}.enter().noteMembers(members)
	}
	return log.Redact(trace)
}

// Redact returns what the audit log may keep of the arguments that were read.
func (l *Log) Redact(trace *call.Trace) any {
	if l.root == nil {
		return Redacted
	}
	r := redactor{dataset: trace.Dataset, concepts: trace.Concepts, labels: map[string]string{}}
	if r.concepts == nil {
		r.concepts = noConcepts{}
	}
	r.findNames(l.root)
	return r.redact(l.root)
}

type redactor struct {
	dataset  string
	concepts call.Concepts
	// labels holds the number given to each name so far.
	labels map[string]string
	// groups and sets give the collection of each named group and criteria set. It is
	// empty for a named test, and for a name that is used twice.
	groups, sets map[string]string
	// tested remembers the answers of [redactor.conceptsOf].
	tested map[*place][]concept
}

func (r *redactor) redact(note any) any {
	switch note := note.(type) {
	case marked:
		return r.keep(note.at, note.value)
	case []any:
		items, hidden := make([]any, len(note)), 0
		for i, item := range note {
			items[i] = r.redact(item)
			if scalar, ok := item.(marked); ok && scalar.at.mark() >= conceptValue && items[i] == Redacted {
				hidden++
			}
		}
		if hidden > 0 && hidden == len(items) {
			return Redacted // not even the number of values is kept
		}
		return items
	case *place:
		return r.object(note)
	}
	return note
}

// object goes in the order of the keys, so that equal calls get equal labels.
func (r *redactor) object(p *place) map[string]any {
	kept, unknown := map[string]any{}, p.unknown
	for _, key := range slices.Sorted(maps.Keys(p.notes)) {
		if p.kind == "where" && !r.isCollection(key) || p.kind == "match" && !r.isConcept(concept{r.collectionOf(p.in), key}) {
			unknown++
		} else {
			kept[key] = r.redact(p.notes[key])
		}
	}
	if unknown > 0 {
		kept[unknownKeys] = unknown
	}
	return kept
}

// label numbers a name, so that the record still shows what refers to what.
func (r *redactor) label(name string) string {
	if r.labels[name] == "" {
		r.labels[name] = "#" + strconv.Itoa(len(r.labels)+1)
	}
	return r.labels[name]
}

func (r *redactor) findNames(root *place) {
	r.groups, r.sets, r.tested = map[string]string{}, map[string]string{}, map[*place][]concept{}
	add := func(names map[string]string, name, collection string) {
		if _, twice := names[name]; twice {
			collection = ""
		}
		if name != "" {
			names[name] = collection
		}
	}
	eachPlace(root, func(p *place) {
		switch {
		case p.kind == "cohort_def":
			add(r.sets, p.text("entry_id"), p.text("collection_id"))
		case p.kind == aGroup && p.in.kind == "where":
			add(r.groups, p.text("name"), p.key)
		case p.in != nil && p.in.kind == topLevel:
			add(r.groups, p.text("name"), "")
		}
	})
}

func eachPlace(note any, visit func(*place)) {
	switch note := note.(type) {
	case []any:
		for _, item := range note {
			eachPlace(item, visit)
		}
	case *place:
		visit(note)
		for _, member := range note.notes {
			eachPlace(member, visit)
		}
	}
}

// noConcepts is the dictionary of a call that did not get as far as a dataset.
type noConcepts struct{}

func (noConcepts) Exists(_, _ string) bool          { return false }
func (noConcepts) CollectionOf(string) string       { return "" }
func (noConcepts) NotPHI(_, _ string) bool          { return false }
func (noConcepts) PrefilterNotPHI(_, _ string) bool { return false }
func (noConcepts) EventsNotPHI(string) bool         { return false }
