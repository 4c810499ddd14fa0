package emit

import (
	"reflect"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
)

// Go types and JSON schemas are both made from the kit types chosen here, so
// the two cannot disagree.

// groupType is the kit group of a collection, with an empty match struct.
func groupType(k *catalog.Collection) reflect.Type {
	switch {
	case k.Start == nil && k.IsRoot():
		return reflect.TypeFor[kit.RootGroup[struct{}]]()
	case k.Start == nil:
		return reflect.TypeFor[kit.Group[struct{}]]()
	case k.Dataset.Overrides.EventAges:
		return eventGroupType[kit.AgeWhen](k)
	default:
		return eventGroupType[kit.When](k)
	}
}

func eventGroupType[W kit.Timing](k *catalog.Collection) reflect.Type {
	if k.IsRoot() {
		return reflect.TypeFor[kit.RootEventGroup[struct{}, W]]()
	}
	return reflect.TypeFor[kit.EventGroup[struct{}, W]]()
}

// testParts are the kit types that a concept's test is made of.
func testParts(c *catalog.Concept) []reflect.Type {
	test := reflect.TypeOf(c.Traits.Test)
	switch {
	case c.Prefilter == nil:
		return []reflect.Type{test}
	case c.PrefilterRequired:
		return []reflect.Type{test, reflect.TypeFor[kit.RequiredFor]()}
	default:
		return []reflect.Type{test, reflect.TypeFor[kit.OptionalFor]()}
	}
}

// timingType is what `when` takes in a dataset.
func timingType(dataset *catalog.Dataset) reflect.Type {
	if dataset.Overrides.EventAges {
		return reflect.TypeFor[kit.AgeWhen]()
	}
	return reflect.TypeFor[kit.When]()
}
