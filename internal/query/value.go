package query

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Kind is the type of a [Value].
type Kind uint8

// The kinds of value. Where kinds are mixed they sort in this order, but None last.
const (
	None     Kind = iota
	Boolean       // Int is 0 or 1
	Integer       // Int
	Float         // Float, which may be NaN or infinite
	Date          // Float is days since 1970, and may be infinite
	BinIndex      // Text is the index of a [Bin], an integer of any size
	Text          // Text
)

// IsNumber reports whether the kind is Integer or Float.
func (k Kind) IsNumber() bool { return k == Integer || k == Float }

// Value is one value of an expression. The zero Value is no value.
type Value struct {
	Kind  Kind
	Int   int64
	Float float64
	Text  string
}

// TextValue makes a text.
func TextValue(text string) Value { return Value{Kind: Text, Text: text} }

// IntegerValue makes an integer.
func IntegerValue(n int64) Value { return Value{Kind: Integer, Int: n} }

// FloatValue makes a float. There is only one zero.
func FloatValue(x float64) Value {
	if x == 0 {
		x = 0
	}
	return Value{Kind: Float, Float: x}
}

// DateValue makes a date from days since 1970.
func DateValue(days float64) Value { return Value{Kind: Date, Float: days} }

// BinValue makes a bin's index.
func BinValue(index int) Value { return Value{Kind: BinIndex, Text: strconv.Itoa(index)} }

// BooleanValue makes a boolean.
func BooleanValue(truth bool) Value {
	if truth {
		return Value{Kind: Boolean, Int: 1}
	}
	return Value{Kind: Boolean}
}

// Number returns a number, or a date's days since 1970, as a float.
func (v Value) Number() float64 {
	if v.Kind == Integer {
		return float64(v.Int)
	}
	return v.Float
}

// IsFinite reports whether the value is neither NaN nor infinite.
func (v Value) IsFinite() bool { return !math.IsNaN(v.Float) && !math.IsInf(v.Float, 0) }

// Time returns a finite date as its midnight in UTC.
func (v Value) Time() time.Time { return time.Unix(int64(v.Float)*secondsPerDay, 0).UTC() }

// String writes the value as PostgreSQL does. No value is empty.
func (v Value) String() string {
	switch v.Kind {
	case Boolean:
		return strconv.FormatBool(v.Int == 1)
	case Integer:
		return strconv.FormatInt(v.Int, 10)
	case Float:
		return floatText(v.Float)
	case Date:
		return v.dateText()
	}
	return v.Text
}

func floatText(x float64) string {
	switch size := math.Abs(x); {
	case math.IsInf(x, 1):
		return "Infinity"
	case math.IsInf(x, -1):
		return "-Infinity"
	case size != 0 && (size < 1e-4 || size >= 1e15):
		return strconv.FormatFloat(x, 'e', -1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

func (v Value) dateText() string {
	if !v.IsFinite() {
		return strings.ToLower(floatText(v.Float))
	}
	year, month, day := v.Time().Date()
	if year < 1 {
		return fmt.Sprintf("%04d-%02d-%02d BC", 1-year, month, day)
	}
	return fmt.Sprintf("%04d-%02d-%02d", year, month, day)
}

// JSON returns nil, a bool, a json.Number or a string. JSON has no NaN or
// infinity, so those are strings.
func (v Value) JSON() any {
	switch {
	case v.Kind == None:
		return nil
	case v.Kind == Boolean:
		return v.Int == 1
	case v.Kind == Integer || v.Kind == BinIndex || v.Kind == Float && v.IsFinite():
		return json.Number(v.String())
	}
	return v.String()
}

// Compare gives the natural order: numbers, dates and bins ascending with NaN
// after them, false before true, text by code point, and no value last.
func Compare(a, b Value) int {
	switch {
	case a.Kind != b.Kind:
		return cmp.Compare(a.Kind-1, b.Kind-1) // None wraps round to the greatest
	case a.Kind == BinIndex:
		return compareIntegers(a.Text, b.Text)
	case math.IsNaN(a.Float) || math.IsNaN(b.Float):
		return cmp.Compare(b.Float, a.Float)
	}
	return cmp.Or(cmp.Compare(a.Int, b.Int), cmp.Compare(a.Float, b.Float), cmp.Compare(a.Text, b.Text))
}

// CompareLabels compares two cells' labels in turn.
func CompareLabels(a, b []Value) int { return slices.CompareFunc(a, b, Compare) }

// compareIntegers compares integers that are written in decimal digits.
func compareIntegers(a, b string) int {
	bySize := cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b))
	switch aNegative, bNegative := a[0] == '-', b[0] == '-'; {
	case aNegative && bNegative:
		return -bySize
	case aNegative:
		return -1
	case bNegative:
		return 1
	}
	return bySize
}
