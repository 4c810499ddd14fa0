package access

import (
	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog"
)

// EventField checks a collection's start, for an aggregate that orders records
// by it or returns it. The collection must have one.
func (v *View) EventField(collection *catalog.Collection) (Field, error) {
	if !v.Knows(collection.Start) {
		return Field{}, call.Deniedf("You are not allowed to access the event dates of %s. Choose a method or setting that needs no date.", collection.Name)
	}
	field, err := v.Field(collection.Start)
	return field, call.At("its event date", err)
}
