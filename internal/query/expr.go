package query

import (
	"time"

	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
)

// An Expr gives a subject no value, one or several.
//
// A [Field] may give several. Year, InYears, Bin and Merged change each value of
// another expression. All the rest give a subject at most one.
type Expr interface {
	// Kind is that of its values. Where [HasCategories] is true, some may be text instead.
	Kind() Kind
}

// Field is a concept's values, on all of a subject's records or on those that a
// group keeps. An age is in days.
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

// Year is the calendar year of a date, or the completed years of an age.
type Year struct{ Of Expr }

// InYears is an age as a fractional number of years: see [AgeInYears].
type InYears struct{ Of Expr }

// Merged replaces each text that is a key of Labels.
type Merged struct {
	Of     Expr
	Labels map[string]string
}

// Holds is whether the subject meets a predicate.
type Holds struct{ Pred Pred }

// RecordCount is the number of distinct records that the subject has in a source.
type RecordCount struct{ Source }

// Aggregate is a function of the subject's finite numbers or dates, or no value if
// there are none. A value counts as often as a record has it.
type Aggregate struct {
	Func Func
	Of   Expr
}

// Func is an aggregate function. Only Min and Max take dates. A mean or a sum is
// rounded to 15 significant digits, so that 0.1 and 0.2 add up to 0.3.
type Func string

// The aggregate functions.
const (
	Min  Func = "min"
	Max  Func = "max"
	Mean Func = "mean"
	Sum  Func = "sum"
)

// Sole is the subject's only distinct value, NaN included. If it has more, it is
// a value of the kind [Several].
type Sole struct{ Of Expr }

// Day is a date that the caller wrote.
type Day struct{ Date time.Time }

// Span is the time from the earliest finite date of From to the earliest of To,
// negative if that is before. Both are dates, or both are ages, rounded down to days.
type Span struct {
	From, To Expr
	// Years gives whole years, toward zero, in place of days: see [YearsBetween].
	// Between ages it is the [CompletedYears] of the number of days.
	Years bool
	// Onward ignores the dates of To that are before From.
	Onward bool
	// Cap, unless 0, is the greatest size of the result in either direction.
	Cap int
}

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

// Kind implements [Expr]. A year is a float, so that it can be NaN or infinite.
func (Year) Kind() Kind { return Float }

// Kind implements [Expr].
func (InYears) Kind() Kind { return Float }

// Kind implements [Expr].
func (m Merged) Kind() Kind { return m.Of.Kind() }

// Kind implements [Expr].
func (Holds) Kind() Kind { return Boolean }

// Kind implements [Expr].
func (RecordCount) Kind() Kind { return Integer }

// Kind implements [Expr].
func (a Aggregate) Kind() Kind {
	if a.Func == Min || a.Func == Max {
		return a.Of.Kind()
	}
	return Float
}

// Kind implements [Expr].
func (s Sole) Kind() Kind { return s.Of.Kind() }

// Kind implements [Expr].
func (Day) Kind() Kind { return Date }

// Kind implements [Expr].
func (Span) Kind() Kind { return Integer }

// Unwrap returns the expression of which this one changes each value, or nil.
func Unwrap(expr Expr) Expr {
	switch expr := expr.(type) {
	case Year:
		return expr.Of
	case InYears:
		return expr.Of
	case Bin:
		return expr.Of
	case Merged:
		return expr.Of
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

// ConceptOf returns the concept of which an expression gives stored values
// unchanged, if only the least or the greatest of them. Otherwise it is nil.
func ConceptOf(expr Expr) *catalog.Concept {
	switch expr := expr.(type) {
	case Field:
		return expr.Concept
	case Sole:
		return ConceptOf(expr.Of)
	case Aggregate:
		if expr.Func == Min || expr.Func == Max {
			return ConceptOf(expr.Of)
		}
	}
	return nil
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
	case Merged:
		return HasCategories(expr.Of)
	case Sole:
		return HasCategories(expr.Of)
	case Bin:
		return true
	}
	return false
}
