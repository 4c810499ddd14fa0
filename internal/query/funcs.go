package query

import (
	"fmt"
	"slices"
	"strings"
)

// Func is a row of the table of functions. Typing, binding, the canonical form, the
// description and the reading of columns all go by its fields. So a new function is
// a row in [Funcs], and its code in each evaluator.
type Func struct {
	Name string
	// Written says that a caller may write it in a column. Only the server makes the others.
	Written bool
	// Takes has an entry for each argument.
	Takes []Param
	// Gives is the kind of the result. None means the kind of the first argument.
	Gives Kind
	// PerValue says that it changes each value of its first argument. Any other
	// function gives a subject at most one value.
	PerValue bool
	// Chooses says that the result is one of the first argument's values, unchanged.
	Chooses bool
	// Dates is what it does with an exact date or age.
	Dates DateUse

	// english and canonical are formats, with a %s for each argument. For a result
	// that is a date, englishOfDates replaces english if it is set.
	english, englishOfDates string
	// Strict counts are seeded by canonical, so a change to it changes them. It is a bare
	// %s where the function only labels values, since a cell's label is part of the seed.
	canonical string
}

// Param is what an argument must be.
type Param string

// The arguments that functions take.
const (
	AnyValue     Param = "a value"
	AnyNumber    Param = "a number"
	WholeNumber  Param = "a whole number"
	NumberOrDate Param = "a number or a date"
	DateOrAge    Param = "a date or an age"
	SomeRecords  Param = "a collection or a group"
	WholeConst   Param = "a constant whole number"
)

// Accepts reports whether an expression may be such an argument.
func (p Param) Accepts(arg Expr) bool {
	kind := arg.Kind()
	switch p {
	case AnyValue:
		return kind != None
	case AnyNumber:
		return kind.IsNumber()
	case WholeNumber:
		return kind == Integer
	case NumberOrDate:
		return kind.IsNumber() || kind == Date
	case DateOrAge:
		return kind == Date || IsAge(arg)
	case SomeRecords:
		_, isEach := arg.(Each)
		return isEach
	case WholeConst:
		_, isConst := arg.(Const)
		return isConst && kind == Integer
	}
	return false
}

// DateUse is what a function does with an exact date or age. It decides [Type.From].
type DateUse int

// The uses of a date. The zero value is the safe one for a new function.
const (
	// Reveals means that the result could give the date away. Where only the year of
	// a date may be known, access.Bind hands the function that year.
	Reveals DateUse = iota
	// Keeps means that the result is one of the dates, and is as secret as they are.
	Keeps
	// CutsToYear means that the result tells only the year.
	CutsToYear
	// SpansDays and SpansYears mean that the result is the time between two dates.
	SpansDays
	SpansYears
)

// The functions. Those that take numbers or dates pass over NaN, the infinities and
// categories, unless their comment says otherwise.
var (
	// RecordCount is the number of distinct records.
	RecordCount = &Func{Name: "count", Written: true, Takes: []Param{SomeRecords}, Gives: Integer,
		english: "the number of %s records", canonical: "count %s"}

	// Min and Max are the least and the greatest value, or none if there is none.
	Min = &Func{Name: "min", Written: true, Takes: []Param{NumberOrDate}, Chooses: true, Dates: Keeps,
		english: "the least %s", englishOfDates: "the earliest %s", canonical: "min %s"}
	Max = &Func{Name: "max", Written: true, Takes: []Param{NumberOrDate}, Chooses: true, Dates: Keeps,
		english: "the greatest %s", englishOfDates: "the latest %s", canonical: "max %s"}

	// Mean and Sum count a value as often as a record has it. They are rounded to 15
	// significant digits, so that 0.1 and 0.2 add up to 0.3.
	Mean = &Func{Name: "mean", Written: true, Takes: []Param{AnyNumber}, Gives: Float,
		english: "the mean %s", canonical: "mean %s"}
	Sum = &Func{Name: "sum", Written: true, Takes: []Param{AnyNumber}, Gives: Float,
		english: "the sum of %s", canonical: "sum %s"}

	// Days is the time from the earliest date of one argument to the earliest of the
	// other, negative if that is before. Ages are first rounded down to days.
	Days = &Func{Name: "days", Written: true, Takes: []Param{DateOrAge, DateOrAge}, Gives: Integer, Dates: SpansDays,
		english: "the days from %s to %s", canonical: "span(%s %s false false)"}
	// Years is [Days] in whole years, toward zero: see [YearsBetween]. Between ages it is
	// the [CompletedYears] of the number of days.
	Years = &Func{Name: "years", Written: true, Takes: []Param{DateOrAge, DateOrAge}, Gives: Integer, Dates: SpansYears,
		english: "the years from %s to %s", canonical: "span(%s %s true false)"}
	// DaysToNext is [Days], but it ignores the second argument's dates that are before the first's.
	DaysToNext = &Func{Name: "days_to_next", Takes: []Param{DateOrAge, DateOrAge}, Gives: Integer, Dates: SpansDays,
		english: "the days from %s to the next %s", canonical: "span(%s %s false true)"}
	// Capped limits the size of a number in either direction.
	Capped = &Func{Name: "capped", Takes: []Param{WholeNumber, WholeConst}, PerValue: true,
		english: "%s, up to %s", canonical: "capped(%s %s)"}

	// Bins gives the bin of each value: see [Bin], which makes its calls.
	Bins = &Func{Name: "bins", Written: true, Takes: []Param{NumberOrDate}, Gives: BinIndex, PerValue: true,
		english: "%s", canonical: "%s"}
	// Year is the calendar year of a date, or the completed years of an age. It is a
	// float, so that NaN and the infinities can stay as they are.
	Year = &Func{Name: "year", Takes: []Param{DateOrAge}, Gives: Float, PerValue: true, Dates: CutsToYear,
		english: "%s in whole years", canonical: "%s"}
	// InYears is an age as a fractional number of years: see [AgeInYears].
	InYears = &Func{Name: "in_years", Takes: []Param{AnyNumber}, Gives: Float, PerValue: true,
		english: "%s in years", canonical: "%s"}
	// Merged replaces each text that is a key of the call's Labels.
	Merged = &Func{Name: "merged", Takes: []Param{AnyValue}, PerValue: true,
		english: "%s with its spellings merged", canonical: "%s"}
)

// Funcs is the table of functions, in the order in which an error lists them.
var Funcs = []*Func{RecordCount, Min, Max, Mean, Sum, Days, Years, DaysToNext, Capped, Bins, Year, InYears, Merged}

// FuncNamed returns the function that a caller may write by that name, in any case, or nil.
func FuncNamed(name string) *Func {
	for _, f := range Funcs {
		if f.Written && f.Name == strings.ToLower(name) {
			return f
		}
	}
	return nil
}

// FuncNames lists the functions that a caller may write.
func FuncNames() (names []string) {
	for _, f := range Funcs {
		if f.Written {
			names = append(names, f.Name)
		}
	}
	return names
}

// Of calls the function.
func (f *Func) Of(args ...Expr) Call { return Call{Func: f, Args: args} }

// IsCall reports whether an expression is a call of one of the functions.
func IsCall(expr Expr, of ...*Func) bool {
	call, ok := expr.(Call)
	return ok && slices.Contains(of, call.Func)
}

// English words the call, given the words for each argument.
func (c Call) English(args ...string) string {
	if c.Func.englishOfDates != "" && c.Kind() == Date {
		return fill(c.Func.englishOfDates, args)
	}
	return fill(c.Func.english, args)
}

func fill(format string, texts []string) string {
	args := make([]any, len(texts))
	for i, text := range texts {
		args[i] = text
	}
	return fmt.Sprintf(format, args...)
}
