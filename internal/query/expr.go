package query

import (
	"time"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
)

// An Expr gives a subject no value, one or several. It is a [Field], a [Const], a
// [Holds], an [Each] or a [Call].
type Expr interface {
	Node
	// Kind is that of its values. Where [HasCategories] is true, some may be text instead.
	// It needs an expression that [TypeOf] accepts.
	Kind() Kind
}

// Field is a concept's values, on all of a subject's records or on those that a
// group keeps. In a group's Where, Start or Window it reads the one record at hand,
// and has no Group. An age is in days.
type Field struct {
	Concept *catalog.Concept
	Group   *Records
	Part    Part
}

// Part is what of a concept's value is read.
type Part int

// The parts of a value.
const (
	// WholeValue is what a test compares: an ontology's code, or custom-sort text's value.
	WholeValue Part = iota
	// Category is only the text of a number with categories.
	Category
	// Display is what Chiron shows: an ontology's label, and custom-sort text in its own order.
	Display
	// TopAncestor is the code at the root of a hierarchy.
	TopAncestor
	// Hierarchy is each code in the stored hierarchy: the ancestors, and the code
	// itself unless its ontology lacks it.
	Hierarchy
	// Stored is the main column as it is. For custom-sort text that is JSON.
	Stored
)

// Const is a value that is the same for every subject.
type Const struct{ Value Value }

// Holds is whether the subject meets a predicate.
type Holds struct{ Pred Pred }

// Each is the subject's records in a source. They have no value, so it can only be
// the argument of a function that takes records, such as [RecordCount].
type Each struct{ Source }

// Call applies a function of the table, [Funcs].
type Call struct {
	Func *Func
	Args []Expr
	// Edges and Width are the settings of [Bins]: see [Bin].
	Edges []Number
	Width *Number
	// Labels is the setting of [Merged].
	Labels map[string]string
}

// Day is the constant for a date.
func Day(date time.Time) Const { return Const{DateValue(float64(DayOf(date)))} }

// Listed is the field under which a concept's values are listed, and found by [Match.Values].
func Listed(concept *catalog.Concept) Field {
	if concept.Is(dictionary.NumbersOrStrings) {
		return Field{Concept: concept, Part: Category}
	}
	return Field{Concept: concept}
}

// Source returns where the field's records come from.
func (f Field) Source() Source { return Source{f.Concept.Collection, f.Group} }

// Kind implements [Expr].
func (f Field) Kind() Kind {
	switch c := f.Concept; {
	case c.Is(dictionary.Strings) || f.Part == Category:
		return Text
	case c.Is(dictionary.Booleans):
		return Boolean
	case c.Is(dictionary.Dates):
		return Date
	case c.Traits.Whole:
		return Integer
	}
	return Float
}

// Kind implements [Expr].
func (c Const) Kind() Kind { return c.Value.Kind }

// Kind implements [Expr].
func (Holds) Kind() Kind { return Boolean }

// Kind implements [Expr].
func (Each) Kind() Kind { return None }

// Kind implements [Expr].
func (c Call) Kind() Kind {
	if c.Func.Gives == None {
		return c.Args[0].Kind()
	}
	return c.Func.Gives
}

// Unwrap returns the argument of a [Func.PerValue] call. For any other expression it is nil.
func Unwrap(expr Expr) Expr {
	if call, ok := expr.(Call); ok && call.Func.PerValue {
		return call.Args[0]
	}
	return nil
}

// FieldOf returns the field whose values an expression gives, changed or not. If
// there is none, the expression gives a subject at most one value.
func FieldOf(expr Expr) (Field, bool) {
	for Unwrap(expr) != nil {
		expr = Unwrap(expr)
	}
	field, ok := expr.(Field)
	return field, ok
}

// ConceptOf returns the concept whose stored values an expression gives unchanged,
// as lab.value and max(lab.value) do. Otherwise it is nil. It is no guide to
// privacy: [Type.From] is.
func ConceptOf(expr Expr) *catalog.Concept {
	if call, ok := expr.(Call); ok && call.Func.Chooses {
		return ConceptOf(call.Args[0])
	}
	field, _ := expr.(Field)
	return field.Concept
}

// IsAge reports whether an expression gives ages in days.
func IsAge(expr Expr) bool {
	concept := ConceptOf(expr)
	return concept != nil && concept.Is(dictionary.Ages)
}

// HasCategories reports whether some values may be text, although the kind is not.
func HasCategories(expr Expr) bool {
	switch expr := expr.(type) {
	case Field:
		return expr.Concept.Is(dictionary.NumbersOrStrings) && expr.Part != Category
	case Call:
		return expr.Kind() == BinIndex || expr.Func.Takes[0] == AnyValue && HasCategories(expr.Args[0])
	}
	return false
}
