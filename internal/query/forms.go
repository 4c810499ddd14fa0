package query

import (
	"reflect"
	"slices"
)

// Forms lists the types of a plan that some code knows, each with the fields that the
// code reads or may ignore. It lets that code turn down whatever is added to a plan later.
type Forms map[reflect.Type][]string

// Cover reports whether a part of a plan, or a pointer to one, is of a listed type and
// sets only listed fields. It does not look at the part's children.
func (f Forms) Cover(part any) bool {
	value := reflect.Indirect(reflect.ValueOf(part))
	fields, known := f[value.Type()]
	if !known || value.Kind() != reflect.Struct || value.NumField() == len(fields) {
		return known
	}
	for i := range value.NumField() {
		if !value.Field(i).IsZero() && !slices.Contains(fields, value.Type().Field(i).Name) {
			return false
		}
	}
	return true
}
