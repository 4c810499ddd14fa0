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
	// More is how many arguments may follow those, each of the sort of the last.
	More int
	// Gives is the kind of the result. None means the kind of [Call.Values].
	Gives Kind
	// PerValue says that it changes each value of its first argument, or drops it.
	PerValue bool
	// ByRecord says that it may be worked out record by record: see [Call.Over].
	// A function that is neither is an aggregate, and gives a subject at most one value.
	ByRecord bool
	// Chooses says that the result is one of its arguments' values, unchanged.
	Chooses bool
	// Dates is what it does with an exact date or age.
	Dates DateUse

	// english and canonical are formats, with a %s for each argument. If the first
	// is a date, englishOfDates replaces english if it is set.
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
	OnlyDate     Param = "a date"
	TrueOrFalse  Param = "a condition"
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
	case OnlyDate:
		return kind == Date
	case TrueOrFalse:
		_, isHolds := arg.(Holds)
		return isHolds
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
	// Moves and MovesByMonths mean that the result is the date with some time added.
	Moves
	MovesByMonths
	// Counts means that the result tells only which dates are the same.
	Counts
)

// anyMore is the [Func.More] of a function that takes any number of arguments.
const anyMore = MaxSyntaxLength

// The functions. Those that take numbers or dates pass over NaN, the infinities and
// categories, unless their comment says otherwise.
var (
	// RecordCount is the number of distinct records.
	RecordCount = &Func{Name: "count", Written: true, Takes: []Param{SomeRecords}, Gives: Integer,
		english: "the number of %s records", canonical: "count %s"}

	// Min and Max are the least and the greatest value of all their arguments, or none if there is none.
	Min = &Func{Name: "min", Written: true, Takes: []Param{NumberOrDate}, More: anyMore, Chooses: true, Dates: Keeps,
		english: "the least %s", englishOfDates: "the earliest %s", canonical: "min %s"}
	Max = &Func{Name: "max", Written: true, Takes: []Param{NumberOrDate}, More: anyMore, Chooses: true, Dates: Keeps,
		english: "the greatest %s", englishOfDates: "the latest %s", canonical: "max %s"}

	// Mean and Sum count a value as often as a record has it. The result is rounded by
	// [Round], at the scale of the largest value, so that a sum that cancels is 0.
	Mean = &Func{Name: "mean", Written: true, Takes: []Param{AnyNumber}, Gives: Float,
		english: "the mean %s", canonical: "mean %s"}
	Sum = &Func{Name: "sum", Written: true, Takes: []Param{AnyNumber}, Gives: Float,
		english: "the sum of %s", canonical: "sum %s"}
	// Median counts repeats too. Of two middle values it is the [Mean].
	Median = &Func{Name: "median", Written: true, Takes: []Param{AnyNumber}, Gives: Float,
		english: "the median %s", canonical: "median %s"}
	// CountDistinct is 0 if there is no value. A number's categories are values.
	CountDistinct = &Func{Name: "count_distinct", Written: true, Takes: []Param{AnyValue}, Gives: Integer, Dates: Counts,
		english: "the number of different values of %s", canonical: "distinct %s"}

	// The operators take one value from each side: of several numbers the [Mean], and of
	// several dates or ages the earliest. A side with no value gives none. See [Plus], [Times] and [Quotient].
	Add = &Func{Name: "+", Takes: []Param{AnyNumber, AnyNumber}, Gives: Float, ByRecord: true,
		english: "(%s plus %s)", canonical: "add(%s %s)"}
	Subtract = &Func{Name: "-", Takes: []Param{AnyNumber, AnyNumber}, Gives: Float, ByRecord: true,
		english: "(%s minus %s)", canonical: "subtract(%s %s)"}
	Multiply = &Func{Name: "*", Takes: []Param{AnyNumber, AnyNumber}, Gives: Float, ByRecord: true,
		english: "(%s times %s)", canonical: "multiply(%s %s)"}
	Divide = &Func{Name: "/", Takes: []Param{AnyNumber, AnyNumber}, Gives: Float, ByRecord: true,
		english: "(%s divided by %s)", canonical: "divide(%s %s)"}
	// AddDays and SubtractDays are operators too. They round both sides down: see [PlusDays].
	AddDays = &Func{Name: "add_days", Takes: []Param{DateOrAge, AnyNumber}, ByRecord: true, Dates: Moves,
		english: "(%s plus %s days)", canonical: "add_days(%s %s)"}
	SubtractDays = &Func{Name: "subtract_days", Takes: []Param{DateOrAge, AnyNumber}, ByRecord: true, Dates: Moves,
		english: "(%s minus %s days)", canonical: "subtract_days(%s %s)"}
	// AddMonths is an operator too. A day that does not exist becomes the first of the next month: see [PlusMonths].
	AddMonths = &Func{Name: "add_months", Written: true, Takes: []Param{OnlyDate, AnyNumber}, ByRecord: true, Dates: MovesByMonths,
		english: "(%s plus %s months)", canonical: "add_months(%s %s)"}

	// Abs and Floor change each number.
	Abs = &Func{Name: "abs", Written: true, Takes: []Param{AnyNumber}, Gives: Float, PerValue: true,
		english: "the absolute value of %s", canonical: "abs %s"}
	Floor = &Func{Name: "floor", Written: true, Takes: []Param{AnyNumber}, Gives: Float, PerValue: true,
		english: "%s rounded down", canonical: "floor %s"}
	// Real drops each date for which [IsPlaceholder] is true. No other function looks for those.
	Real = &Func{Name: "real", Takes: []Param{OnlyDate}, PerValue: true, Chooses: true, Dates: Keeps,
		english: "%s, unless a placeholder", canonical: "real %s"}

	// Coalesce gives all the values, repeats too, of the first argument that has any.
	Coalesce = &Func{Name: "coalesce", Written: true, Takes: []Param{AnyValue, AnyValue}, More: anyMore, ByRecord: true, Chooses: true, Dates: Keeps,
		english: "(%s, or else %s)", canonical: "coalesce(%s %s)"}
	// If gives all the values of its second argument if the first holds, and otherwise those of any third.
	If = &Func{Name: "if", Written: true, Takes: []Param{TrueOrFalse, AnyValue}, More: 1, ByRecord: true, Chooses: true, Dates: Keeps,
		english: "(if %s then %s)", canonical: "if(%s %s)"}

	// Days is the time from the earliest date of one argument to the earliest of the
	// other, negative if that is before. Ages are first rounded down to days.
	Days = &Func{Name: "days", Written: true, Takes: []Param{DateOrAge, DateOrAge}, Gives: Integer, ByRecord: true, Dates: SpansDays,
		english: "the time in days from %s to %s", canonical: "span(%s %s false false)"}
	// Years is [Days] in whole years, toward zero: see [YearsBetween]. Between ages it is
	// the [CompletedYears] of the number of days.
	Years = &Func{Name: "years", Written: true, Takes: []Param{DateOrAge, DateOrAge}, Gives: Integer, ByRecord: true, Dates: SpansYears,
		english: "the time in whole years from %s to %s", canonical: "span(%s %s true false)"}
	// DaysToNext is [Days], but it ignores the second argument's dates that are before the first's.
	DaysToNext = &Func{Name: "days_to_next", Takes: []Param{DateOrAge, DateOrAge}, Gives: Integer, Dates: SpansDays,
		english: "the time in days from %s to the next %s", canonical: "span(%s %s false true)"}
	// Capped limits the size of a number in either direction.
	Capped = &Func{Name: "capped", Takes: []Param{WholeNumber, WholeConst}, PerValue: true,
		english: "%s, up to %s", canonical: "capped(%s %s)"}

	// Limited brings each finite number within a least and a greatest. An age stays an age.
	Limited = &Func{Name: "limited", Takes: []Param{AnyNumber, WholeConst, WholeConst}, PerValue: true, Dates: Keeps,
		english: "%s, from %s up to %s", canonical: "limited(%s %s %s)"}

	// Bins gives the bin of each value: see [Bin], which makes its calls.
	Bins = &Func{Name: "bins", Written: true, Takes: []Param{NumberOrDate}, Gives: BinIndex, PerValue: true,
		english: "%s", canonical: "%s"}
	// Year is the calendar year of a date, or the completed years of an age. It is a
	// float, so that NaN and the infinities can stay as they are.
	Year = &Func{Name: "year", Written: true, Takes: []Param{DateOrAge}, Gives: Float, PerValue: true, Dates: CutsToYear,
		english: "%s in whole years", englishOfDates: "the year of %s", canonical: "year %s"}
	// InYears is an age as a fractional number of years: see [AgeInYears].
	InYears = &Func{Name: "in_years", Takes: []Param{AnyNumber}, Gives: Float, PerValue: true,
		english: "%s in years", canonical: "%s"}
	// Merged replaces each text that is a key of the call's Labels.
	Merged = &Func{Name: "merged", Takes: []Param{AnyValue}, PerValue: true,
		english: "%s with its spellings merged", canonical: "%s"}
)

// Funcs is the table of functions, in the order in which an error lists them.
var Funcs = []*Func{
	RecordCount, CountDistinct, Min, Max, Mean, Median, Sum, Days, Years, DaysToNext, Capped, Limited, Bins, Year, InYears, Merged,
	Add, Subtract, Multiply, Divide, AddDays, SubtractDays, AddMonths, Abs, Floor, Real, Coalesce, If,
}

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

// Param returns what the argument at a place must be.
func (f *Func) Param(place int) Param { return f.Takes[min(place, len(f.Takes)-1)] }

// Of calls the function.
func (f *Func) Of(args ...Expr) Call { return Call{Func: f, Args: args} }

// IsCall reports whether an expression is a call of one of the functions.
func IsCall(expr Expr, of ...*Func) bool {
	call, ok := expr.(Call)
	return ok && slices.Contains(of, call.Func)
}

func fill(format string, texts []string) string {
	args := make([]any, len(texts))
	for i, text := range texts {
		args[i] = text
	}
	return fmt.Sprintf(format, args...)
}
