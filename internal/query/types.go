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
type Origin uint16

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
	// MovedDate is a PHI date with days added, so that even its year tells too much.
	MovedDate
	// ChosenDate is an open date that the caller could make any day: one that is written,
	// moved or set by a group's End, or the edge of a period that is not a year.
	ChosenDate
	// NotYearStart and NotYearEnd are open dates that may be other than a 1 January, or a 31 December.
	NotYearStart
	NotYearEnd
)

const (
	anyDay = NotYearStart | NotYearEnd
	// exactDates are the origins that only a date can have.
	exactDates = OpenDate | PHIDate | MovedDate | ChosenDate | anyDay
)

// Has reports whether the set has any of the others.
func (o Origin) Has(others Origin) bool { return o&others != 0 }

// TypeOf checks an expression and gives its type. Front ends make only expressions
// that pass, so its errors are not worded for callers.
func TypeOf(expr Expr) (Type, error) { return (&typer{}).typeOf(expr) }

// typer remembers the origins of groups' edges, which may be made from each other's.
type typer struct{ edges map[Edge]Origin }

func (t *typer) typeOf(expr Expr) (Type, error) {
	switch expr := expr.(type) {
	case Field:
		return Type{Kind: expr.Kind(), Over: runsOver(expr.Source()), From: originOf(expr)}, nil
	case Each:
		return Type{Over: runsOver(expr.Source)}, nil
	case Edge:
		from, err := t.originOfEdge(expr)
		return Type{Kind: expr.Kind(), Over: runsOver(expr.Source()), From: from}, err
	case Const:
		if expr.Kind() == Date {
			return Type{Kind: Date, From: OpenDate | ChosenDate | offYearEdges(int64(expr.Value.Float))}, nil
		}
		return Type{Kind: expr.Kind()}, nil
	case Holds:
		return t.typeOfHolds(expr)
	case Call:
		return t.typeOfCall(expr)
	}
	return Type{}, fmt.Errorf("query: a %T is not an expression", expr)
}

func runsOver(source Source) Source {
	if source.IsSingle() {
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
		from |= OpenDate | anyDay
	}
	return from
}

// offYearEdges says which of a year's edges a day is not.
func offYearEdges(day int64) Origin {
	switch {
	case DateValue(float64(day)).Time().YearDay() == 1:
		return NotYearEnd
	case DateValue(float64(day+1)).Time().YearDay() == 1:
		return NotYearStart
	}
	return anyDay
}

// originOfEdge gives an end the origins of the start too, since an earlier end reads as the start.
func (t *typer) originOfEdge(edge Edge) (from Origin, err error) {
	if known, ok := t.edges[edge]; ok {
		return known, nil
	}
	group := edge.Group
	parts := []Expr{group.Start}
	if edge.End {
		parts = append(parts, group.Stop)
	}
	for _, member := range group.Of {
		parts = append(parts, Edge{Group: member, End: edge.End})
	}
	for _, part := range parts {
		if part != nil && err == nil {
			var given Type
			given, err = t.typeOf(part)
			from |= given.From
		}
	}
	from |= originOfFixed(edge)
	if t.edges == nil {
		t.edges = map[Edge]Origin{}
	}
	t.edges[edge] = from // which is what the edge means inside the group's own End
	if !edge.End || group.End == nil || err != nil {
		return from, err
	}
	end, err := t.typeOf(group.End)
	from |= end.From
	if from.Has(OpenDate) {
		from |= ChosenDate | anyDay
	}
	t.edges[edge] = from
	return from, err
}

func originOfFixed(edge Edge) (from Origin) {
	for _, span := range edge.Group.Fixed {
		day := span.Start
		if edge.End {
			day = span.End
		}
		from |= OpenDate | offYearEdges(day)
	}
	if edge.Group.IsPeriods() && !edge.Group.IsYears() {
		from |= ChosenDate
	}
	return from
}

// typeOfHolds gathers the origins of what the predicate tests of a subject. It leaves out
// exact dates, since access.Bind lets a test tell no more of one than may be known.
func (t *typer) typeOfHolds(holds Holds) (Type, error) {
	result := Type{Kind: Boolean}
	var err error
	Walk(holds.Pred, func(node Node) bool {
		if expr, ok := node.(Expr); ok && err == nil {
			var tested Type
			tested, err = t.typeOf(expr)
			result.From |= tested.From &^ exactDates
		}
		_, isPred := node.(Pred)
		return isPred
	})
	return result, err
}

func (t *typer) typeOfCall(call Call) (Type, error) {
	f := call.Func
	switch {
	case !slices.Contains(Funcs, f):
		return Type{}, fmt.Errorf("query: a call of %v, which is not in the table of functions", f)
	case len(call.Args) < len(f.Takes) || len(call.Args) > len(f.Takes)+f.More:
		return Type{}, fmt.Errorf("query: %s takes %d arguments, not %d", f.Name, len(f.Takes), len(call.Args))
	}
	result := Type{Over: call.Over}
	for i, arg := range call.Args {
		given, err := t.typeOf(arg)
		switch {
		case err != nil:
			return Type{}, err
		case !f.Param(i).Accepts(arg):
			return Type{}, fmt.Errorf("query: argument %d of %s must be %s", i+1, f.Name, f.Param(i))
		case f.Param(i) == DateOrAge && IsAge(arg) != IsAge(call.Args[0]):
			return Type{}, fmt.Errorf("query: %s cannot take both a date and an age", f.Name)
		case f.Chooses && f.Param(i) != TrueOrFalse && !AreAlike(arg, call.Values()[0]):
			return Type{}, fmt.Errorf("query: the values of %s must be of one kind", f.Name)
		case f.PerValue && i == 0:
			result.Over = given.Over
		}
		result.From |= given.From
	}
	result.Kind = call.Kind()
	result.From = f.Dates.origin(result.From)
	return result, nil
}

// AreAlike reports whether two expressions' values are of one kind, so that they can be compared.
func AreAlike(a, b Expr) bool {
	return a.Kind() == b.Kind() || a.Kind().IsNumber() && b.Kind().IsNumber()
}

// origin gives the origins of a function's result, from those of its arguments.
func (use DateUse) origin(from Origin) Origin {
	var dropped, ofPHI Origin
	switch use {
	case CutsToYear:
		dropped, ofPHI = exactDates|DetailedAge, PHIYear
	case Counts:
		return from &^ (exactDates | DetailedAge | FreeText)
	case SpansYears:
		dropped = exactDates | DetailedAge
	case SpansDays:
		dropped, ofPHI = exactDates, PHIDays
	case Moves, MovesByMonths:
		return moved(from)
	default:
		return from
	}
	switch {
	case !from.Has(PHIDate):
		return from &^ dropped
	case from.Has(MovedDate) && use == CutsToYear:
		return from
	case from.Has(OpenDate): // the time from a known date tells the other
		return from
	}
	return from&^dropped | ofPHI
}

func moved(from Origin) Origin {
	if from.Has(PHIDate) {
		from |= MovedDate
	}
	if from.Has(OpenDate) {
		from |= ChosenDate | anyDay
	}
	return from
}
