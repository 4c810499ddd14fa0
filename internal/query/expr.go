package query

import (
	"slices"
	"time"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
)

// An Expr gives a subject no value, one or several. It is a [Field], a [Const], a
// [Holds], an [Each], an [Edge] or a [Call].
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
	// Cap, unless 0, is the most days from birth that an age reads as. Only access.Bind sets it,
	// and only on a group's Start or Stop, or a date of its Window, where no [Call] may stand.
	Cap int64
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

// Edge is the first day, or the last, of each record that a group keeps: a date, or
// an age rounded down to days. An end before the start reads as the start. An ongoing
// record has no end, and a record with no start may still have one.
type Edge struct {
	Group *Records
	End   bool
}

// Call applies a function of the table, [Funcs].
type Call struct {
	Func *Func
	Args []Expr
	// Over, unless zero, has the call worked out for each record of that source, so that it
	// has no value if there is no record. An argument whose [SourceOf] is Over gives only that
	// record's values; any other gives all the subject's. It goes only with [Func.ByRecord].
	Over Source
	// Edges, Width and Labels are the settings of [Bins]: see [Bin].
	Edges []Number
	Width *Number
	// Labels is also the setting of [Merged].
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

// Source returns where the edge's records come from.
func (e Edge) Source() Source { return Source{e.Group.Collection, e.Group} }

// Kind implements [Expr]. That of an age is Float.
func (e Edge) Kind() Kind {
	switch group := e.Group; {
	case group.Of != nil:
		return Edge{Group: group.Of[0]}.Kind()
	case group.Start != nil && group.Start.Kind() != Date:
		return Float
	}
	return Date
}

// Kind implements [Expr]. Where integers and floats may both be the result, all are floats.
func (c Call) Kind() Kind {
	if c.Func.Gives != None {
		return c.Func.Gives
	}
	values := c.Values()
	kind := values[0].Kind()
	if kind == Integer && slices.ContainsFunc(values[1:], func(other Expr) bool { return other.Kind() == Float }) {
		return Float
	}
	return kind
}

// Values lists the arguments whose kind the result has, if [Func.Gives] is None.
func (c Call) Values() []Expr {
	switch {
	case c.Func.Takes[0] == TrueOrFalse:
		return c.Args[1:]
	case c.Func.More > 0:
		return c.Args
	}
	return c.Args[:1]
}

// SourceOf returns the source to whose records an expression's values belong, each to one:
// that of a [Field] or an [Edge], or a call's Over. Otherwise they belong to the subject,
// who has at most one, unless [Coalesce] or [If] hands on several.
func SourceOf(expr Expr) (Source, bool) {
	for Unwrap(expr) != nil {
		expr = Unwrap(expr)
	}
	switch expr := expr.(type) {
	case Field:
		return expr.Source(), true
	case Edge:
		return expr.Source(), true
	case Call:
		return expr.Over, expr.Over != Source{}
	}
	return Source{}, false
}

// Unwrap returns the argument of a [Func.PerValue] call. For any other expression it is nil.
func Unwrap(expr Expr) Expr {
	if call, ok := expr.(Call); ok && call.Func.PerValue {
		return call.Args[0]
	}
	return nil
}

// FieldOf returns the field whose values an expression gives, changed or not.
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
	if call, ok := expr.(Call); ok && call.Func.Chooses && len(call.Args) == 1 {
		return ConceptOf(call.Args[0])
	}
	field, _ := expr.(Field)
	return field.Concept
}

// IsAge reports whether an expression gives ages in days.
func IsAge(expr Expr) bool {
	switch expr := expr.(type) {
	case Field:
		return expr.Concept.Is(dictionary.Ages)
	case Edge:
		return expr.Kind() != Date
	case Call:
		return (expr.Func.Dates == Keeps || expr.Func.Dates == Moves) && IsAge(expr.Values()[0])
	}
	return false
}

// HasCategories reports whether some values may be text, although the kind is not.
func HasCategories(expr Expr) bool {
	switch expr := expr.(type) {
	case Field:
		return expr.Concept.Is(dictionary.NumbersOrStrings) && expr.Part != Category
	case Call:
		return expr.Kind() == BinIndex || expr.Func == Merged && HasCategories(expr.Args[0])
	}
	return false
}
