package emit

import (
	"reflect"
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
)

// A shape is the part of a general kit type that suits one use: a date's test, for
// one, is the fields of [kit.Test] that suit a date. A generated struct and its
// JSON schema are both made from a shape, so the two cannot disagree.
type shape struct {
	// name is the generated struct's, and doc continues it to make a comment.
	name, doc string
	general   reflect.Type
	// fields include those of embedded structs, so the generated struct is flat.
	fields []reflect.StructField
}

// shapeOf returns the shape of T, less the named fields and embedded structs.
func shapeOf[T any](name, doc string, without ...string) shape {
	s := shape{name: name, doc: doc, general: reflect.TypeFor[T]()}
	for _, field := range reflect.VisibleFields(s.general) {
		outermost := s.general.Field(field.Index[0])
		if !field.Anonymous && field.Tag.Get("json") != "-" && !slices.Contains(without, outermost.Name) {
			s.fields = append(s.fields, field)
		}
	}
	return s
}

var (
	describeShape = shapeOf[kit.DescribeArgs]("DescribeArgs", "are the arguments of [Describe].")
	filterShape   = shapeOf[kit.FilterArgs]("FilterArgs", "are the arguments of [Filter].")
	countShape    = shapeOf[kit.CountArgs]("CountArgs", "are the arguments of [Count].")
)

// nestedShapes stand for their general types wherever a field has one. A kit
// struct needs a row here if it embeds another, or if a dataset takes only part of it.
func nestedShapes(dataset *catalog.Dataset) []shape {
	unsuited := "AgeSpan"
	if dataset.Overrides.EventAges {
		unsuited = "Period"
	}
	return []shape{
		shapeOf[kit.When]("When", "limits a record's date, by a range or by a window around another group's records.", unsuited),
		shapeOf[kit.Combined]("Combined", "is a group whose records are those of other groups, with only their start and end.", "Match", "AnyOf", "Date"),
		shapeOf[kit.ColumnTest]("ColumnTest", "tests a column. Set only the fields that suit the column's kind."),
	}
}

func groupShape(k *catalog.Collection, name string) shape {
	if k.IsRoot() {
		return shapeOf[kit.Group](name, "tests the subject's own record.", "Of", "Count")
	}
	return shapeOf[kit.Group](name, "tests the records of "+k.Name+".", "Of")
}

// testKinds gives each domain the name of its test, and the parts of [kit.Test]
// that only some domains have.
var testKinds = map[dictionary.Domain]struct {
	name, of string
	parts    []string
}{
	dictionary.Strings:          {"TextTest", "a category, a text or an ontology code", []string{"In", "Search"}},
	dictionary.Booleans:         {"BooleanTest", "a boolean", []string{"Is"}},
	dictionary.Numbers:          {"NumberTest", "a number or an age", []string{"Bounds"}},
	dictionary.Ages:             {"NumberTest", "a number or an age", []string{"Bounds"}},
	dictionary.NumbersOrStrings: {"NumberOrTextTest", "a number with categories", []string{"In", "Bounds"}},
	dictionary.Dates:            {"DateTest", "a date", []string{"Period"}},
}

// testName is NumberTest for a number, and NumberTestFor for one that has a prefilter.
func testName(c *catalog.Concept) string {
	if c.Prefilter != nil {
		return testKinds[c.Traits.Domain].name + "For"
	}
	return testKinds[c.Traits.Domain].name
}

// testShapes returns the shapes of the tests that a dataset's concepts take, by name.
func testShapes(dataset *catalog.Dataset) map[string]shape {
	shapes := map[string]shape{}
	for _, k := range dataset.Collections {
		for _, c := range k.Concepts {
			if _, known := shapes[testName(c)]; !known {
				shapes[testName(c)] = testShape(c)
			}
		}
	}
	return shapes
}

func testShape(c *catalog.Concept) shape {
	own := testKinds[c.Traits.Domain]
	var without []string
	for _, kind := range testKinds {
		without = append(without, kind.parts...)
	}
	without = slices.DeleteFunc(without, func(part string) bool { return slices.Contains(own.parts, part) })
	if c.Prefilter != nil {
		return shapeOf[kit.Test](testName(c), "tests "+own.of+" that has a prefilter.", without...)
	}
	return shapeOf[kit.Test](testName(c), "tests "+own.of+".", append(without, "For")...)
}
