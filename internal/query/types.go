package query

import (
	"fmt"
	"slices"

	"chiron-mcp/internal/catalog/dictionary"
)

// Type is what is known of an expression's values before any is read.
type Type struct {
	Kind Kind
	// Over is the source whose records the expression runs over. It is zero if the
	// expression is single: a constant, an aggregate, or read from the root or from a
	// group with a pick. A single one still has several values where a record does.
	Over Source
	From Origin
}

// Origin is a set of things that a value is made from. Privacy is decided on it, so
// that a rule holds through any function.
type Origin uint8

// The origins.
const (
	// OpenDate is an exact date that is not PHI, or that the caller wrote.
	OpenDate Origin = 1 << iota
	// PHIDate is an exact PHI date. Any other PHI value has it too.
	PHIDate
	// PHIYear is no more than the year of a PHI date.
	PHIYear
	// PHIDays is a span in days with a PHI date at an end.
	PHIDays
	// DetailedAge is an age in days.
	DetailedAge
	// FreeText is a text that is not one of a list of categories.
	FreeText
)

// Has reports whether the set has any of the others.
func (o Origin) Has(others Origin) bool { return o&others != 0 }

// TypeOf checks an expression and gives its type. Front ends make only expressions
// that pass, so its errors are not worded for callers.
func TypeOf(expr Expr) (Type, error) {
	switch expr := expr.(type) {
	case Field:
		return Type{Kind: expr.Kind(), Over: runsOver(expr.Source()), From: originOf(expr)}, nil
	case Each:
		return Type{Over: runsOver(expr.Source)}, nil
	case Edge:
		return Type{Kind: expr.Kind(), Over: runsOver(expr.Source()), From: PHIDate}, nil
	case Const:
		if expr.Kind() == Date {
			return Type{Kind: Date, From: OpenDate}, nil
		}
		return Type{Kind: expr.Kind()}, nil
	case Holds:
		return typeOfHolds(expr)
	case Call:
		return typeOfCall(expr)
	}
	return Type{}, fmt.Errorf("query: a %T is not an expression", expr)
}

func runsOver(source Source) Source {
	if source.Collection.IsRoot() || source.Group != nil && source.Group.Pick != "" {
		return Source{}
	}
	return source
}

func originOf(field Field) (from Origin) {
	if field.Concept.Is(dictionary.Ages) {
		from = DetailedAge
	}
	if field.Concept.Traits.FreeText {
		from = FreeText
	}
	switch {
	case field.Concept.PHI:
		from |= PHIDate
	case field.Kind() == Date:
		from |= OpenDate
	}
	return from
}

// typeOfHolds gathers the origins of what the predicate tests of a subject. It leaves out
// exact dates, since access.Bind lets a test tell no more of one than may be known.
func typeOfHolds(holds Holds) (Type, error) {
	result := Type{Kind: Boolean}
	var err error
	Walk(holds.Pred, func(node Node) bool {
		if expr, ok := node.(Expr); ok && err == nil {
			var tested Type
			tested, err = TypeOf(expr)
			result.From |= tested.From &^ (OpenDate | PHIDate)
		}
		_, isPred := node.(Pred)
		return isPred
	})
	return result, err
}

func typeOfCall(call Call) (Type, error) {
	f := call.Func
	switch {
	case !slices.Contains(Funcs, f):
		return Type{}, fmt.Errorf("query: a call of %v, which is not in the table of functions", f)
	case len(call.Args) < len(f.Takes) || len(call.Args) > len(f.Takes)+f.More:
		return Type{}, fmt.Errorf("query: %s takes %d arguments, not %d", f.Name, len(f.Takes), len(call.Args))
	}
	result := Type{Over: call.Over}
	for i, arg := range call.Args {
		given, err := TypeOf(arg)
		switch {
		case err != nil:
			return Type{}, err
		case !f.Param(i).Accepts(arg):
			return Type{}, fmt.Errorf("query: argument %d of %s must be %s", i+1, f.Name, f.Param(i))
		case f.Param(i) == DateOrAge && IsAge(arg) != IsAge(call.Args[0]):
			return Type{}, fmt.Errorf("query: %s cannot take both a date and an age", f.Name)
		case f.PerValue && i == 0:
			result.Over = given.Over
		}
		result.From |= given.From
	}
	result.Kind = call.Kind()
	result.From = f.Dates.origin(result.From)
	return result, nil
}

// origin gives the origins of a function's result, from those of its arguments.
func (use DateUse) origin(from Origin) Origin {
	var dropped, ofPHI Origin
	switch use {
	case CutsToYear:
		dropped, ofPHI = OpenDate|PHIDate|DetailedAge, PHIYear
	case SpansYears:
		dropped = OpenDate | PHIDate | DetailedAge
	case SpansDays:
		dropped, ofPHI = OpenDate|PHIDate, PHIDays
	default:
		return from
	}
	switch {
	case !from.Has(PHIDate):
		return from &^ dropped
	case from.Has(OpenDate): // the time from a known date tells the other
		return from
	}
	return from&^dropped | ofPHI
}
