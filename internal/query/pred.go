package query

import (
	"time"

	"chiron-mcp/internal/catalog"
)

// A Pred is true or false of a subject or of one record. And, Or, Not, AtLeast
// and Test apply to both. Has, Comparison and Admits apply only to a subject; For, SameValue
// and Paired only to a record.
type Pred interface {
	Node
	pred()
}

// And holds if all its parts do. An empty one always holds.
type And []Pred

// Or holds if one of its parts does. An empty one never holds.
type Or []Pred

// Not inverts a predicate. The tests inside it see all of a record's values,
// even within a [SameValue].
type Not struct{ Of Pred }

// AtLeast holds if N or more of its parts do.
type AtLeast struct {
	N  int
	Of []Pred
}

// Has holds if the group does.
type Has struct{ Group *Records }

// Admits holds if a single-valued root concept lets a permission group see the
// subject: a true boolean, a number other than 0, a text that is not empty, or
// any date, age or code. A number with categories admits nobody.
type Admits struct{ Concept *catalog.Concept }

// Test holds if any one value passes. On a record, Of is a [Field] of that
// record. On a subject it is any expression, and NaN and infinities are no value.
type Test struct {
	Of Expr
	Match
	// Event marks a limit on the group's event concepts, for the wording of refusals.
	Event bool
}

// Comparison holds if some pair of its sides' values passes, but see [Unequal]. The
// sides are both numbers, dates, texts or booleans, and the last two are only equal or not.
// NaN, the infinities and a number's categories are no value. Ages compare as they are.
type Comparison struct {
	Op          Op
	Left, Right Expr
}

// Op is the sign of a [Comparison].
type Op string

// The signs. A front end turns > and >= round.
const (
	Less   Op = "<"
	AtMost Op = "<="
	Equal  Op = "="
	// Unequal holds if both sides have a value, and no pair is equal.
	Unequal Op = "!="
)

// For holds if some value of the concept's prefilter, read as text, is Value.
type For struct {
	Concept *catalog.Concept
	Value   string
}

// SameValue holds if Of does for some choice of one value of each of these
// multi-valued concepts: all its tests of a concept see that one value. A record
// with no value has the one choice "no value".
//
// As the whole of a group's Where, it also chooses the dates that the group's
// window reads, and those that a [Window.Pair] aimed at the group opens from.
type SameValue struct {
	Concepts []*catalog.Concept
	Of       Pred
}

// Paired holds if the record is one side of the group's [Window.Pair]. It occurs
// only in a [Join].
type Paired struct {
	Group *Records
	// AsTarget says that the record is the partner, not the group's own.
	AsTarget bool
	// Beside says that the pair's other record must be the one shown in the same row.
	// Otherwise any of the subject's records will do.
	Beside bool
}

func (And) pred()        {}
func (Or) pred()         {}
func (Not) pred()        {}
func (AtLeast) pred()    {}
func (Has) pred()        {}
func (Admits) pred()     {}
func (Test) pred()       {}
func (Comparison) pred() {}
func (For) pred()        {}
func (SameValue) pred()  {}
func (Paired) pred()     {}

// Parts returns the predicates directly inside one.
func Parts(pred Pred) (parts []Pred) {
	if pred == nil {
		return nil
	}
	Rewrite(pred, func(child Node) Node {
		if part, ok := child.(Pred); ok {
			parts = append(parts, part)
		}
		return child
	})
	return parts
}

// Conjuncts flattens nested Ands into the predicates that must all hold. Nil has none.
func Conjuncts(preds ...Pred) (all []Pred) {
	for _, pred := range preds {
		if and, ok := pred.(And); ok {
			all = append(all, Conjuncts(and...)...)
		} else if pred != nil {
			all = append(all, pred)
		}
	}
	return all
}

// Match is passed by a value that meets any one of its parts.
type Match struct {
	// Values are whole values. For a boolean they are "true" and "false", for a
	// number with categories its categories, for a [Bin] with edges its labels, and for
	// any other number its text. A code in a hierarchy matches its descendants, and
	// custom-sort text matches by its value or by all that is stored.
	Values []string
	// OwnCode lets a code in Values match itself even where its ontology lacks
	// it, so that it is in no hierarchy. Chiron goes by the hierarchy alone.
	OwnCode bool
	// Patterns are PostgreSQL regular expressions.
	Patterns []string
	// These three compare a value's text in any case, as the warehouse folds it.
	AnyCase, Contains, StartsWith []string
	// Ranges are the items of a code list. No value in ExceptRanges passes, whatever else it meets.
	// In a hierarchy, both take in a code's descendants.
	Ranges, ExceptRanges []CodeRange
	// Words is a full-text query, as in [TextSearch].
	Words string
	// Low and High bound a number, or an age in days. NaN is in no range.
	Low, High *Bound
	// From and To are inclusive dates; zero is open.
	From, To time.Time
	// DaysAgo starts the period that many days before today. It ends today, unless
	// Onward. access.Bind turns it into From and To, so no evaluator needs a clock.
	DaysAgo *int
	Onward  bool
	// NaN is passed by a NaN, Present by any value, and Missing by having none.
	NaN, Present, Missing bool
}

// HasRange reports whether the match bounds a number or a date.
func (m *Match) HasRange() bool {
	return m.Low != nil || m.High != nil || !m.From.IsZero() || !m.To.IsZero() || m.DaysAgo != nil
}

// SearchesText reports whether the match looks inside a value's text.
func (m *Match) SearchesText() bool {
	return len(m.Patterns)+len(m.Contains)+len(m.StartsWith)+len(m.Ranges)+len(m.ExceptRanges)+len(m.Words) > 0
}

// HasValueTest reports whether the match asks for anything but a missing value.
func (m *Match) HasValueTest() bool {
	return m.HasRange() || m.SearchesText() || len(m.Values)+len(m.AnyCase) > 0 || m.NaN || m.Present
}
