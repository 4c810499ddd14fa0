package tools

import (
	"encoding/json"
	"maps"
	"slices"
)

func (r *Request) capNotes() (notes []string) {
	for _, id := range slices.Sorted(maps.Keys(r.opened)) {
		notes = append(notes, r.opened[id].CapNotes()...)
	}
	return notes
}

// withCapNotes adds to a reply's warnings that an age or a year in it was capped.
// It is done here so that no tool can leave it out.
func (r *Request) withCapNotes(body json.RawMessage) json.RawMessage {
	notes := r.capNotes()
	if notes == nil {
		return body
	}
	reply := parseObject(body)
	var warnings []string
	_ = json.Unmarshal(reply.get("warnings"), &warnings) // a reply may have none
	reply.set("warnings", append(warnings, notes...))
	return reply.json()
}
