package tabledef

import (
	"fmt"
	"slices"

	"chiron-mcp/internal/catalog"
)

// Method is one of Chiron's aggregation methods.
type Method string

// The methods.
const (
	ListDistinct  Method = "list_distinct"
	ListAll       Method = "list_all"
	CountDistinct Method = "count_distinct"
	CountAll      Method = "count_all"
	MostFrequent  Method = "most_frequent"
	Earliest      Method = "earliest"
	Latest        Method = "latest"
	Min           Method = "min"
	Max           Method = "max"
	MinDate       Method = "min_date"
	MaxDate       Method = "max_date"
	Average       Method = "average"
	Sum           Method = "sum"
	Median        Method = "median"
	StdDev        Method = "std_dev"
	HasValue      Method = "has_value"
	HasValueText  Method = "has_value_text"
)

// Result is what a method returns of the values that it finds.
type Result string

// The results.
const (
	Value         Result = "value"
	Count         Result = "count"
	ValueAndCount Result = "value_and_count"
	Boolean       Result = "boolean"
	EarliestDate  Result = "earliest_date"
	LatestDate    Result = "latest_date"
	AllDates      Result = "all_dates"
	EarliestValue Result = "earliest_value"
	LatestValue   Result = "latest_value"
	AllValues     Result = "all_values"
)

// Aggregate is a method with its settings. The zero Aggregate stacks.
type Aggregate struct {
	Method Method
	// Position picks the nth value, from 1.
	Position int
	Result   Result
	// Values are those that has_value looks for.
	Values []string
	// WithNulls and ByDate are the settings of list_all.
	WithNulls, ByDate bool
}

// traits is what a method offers. Its settings are named by their keys.
type traits struct {
	// first names the method in a header, and nth does so after "2nd". A method
	// with an nth has an ordinal position.
	first, nth string
	resultKey  string
	results    []Result // the default first
	valuesKey  string
}

var (
	ofExtreme = []Result{Value, Count, EarliestDate, LatestDate, AllDates}
	ofMatches = []Result{Boolean, Count, EarliestDate, LatestDate, AllDates}
)

var methods = map[Method]traits{
	ListDistinct:  {first: "list distinct"},
	ListAll:       {first: "list all"},
	CountDistinct: {first: "count distinct"},
	CountAll:      {first: "count all"},
	MostFrequent: {
		first: "most frequent", nth: "most frequent",
		resultKey: "most_frequent_return_value", results: []Result{Value, Count, ValueAndCount},
	},
	Earliest: {first: "earliest", nth: "earliest"},
	Latest:   {first: "latest", nth: "latest"},
	Min:      {first: "min", nth: "lowest", resultKey: "min_return_value", results: ofExtreme},
	Max:      {first: "max", nth: "highest", resultKey: "max_return_value", results: ofExtreme},
	MinDate:  {first: "earliest", nth: "earliest"},
	MaxDate:  {first: "latest", nth: "latest"},
	Average:  {first: "average"},
	Sum:      {first: "sum"},
	Median:   {first: "median"},
	StdDev:   {first: "std dev"},
	HasValue: {valuesKey: "values", resultKey: "return_value", results: ofMatches},
	HasValueText: {
		valuesKey: "values_text", resultKey: "return_value_text",
		results: slices.Concat(ofMatches, []Result{EarliestValue, LatestValue, AllValues}),
	},
}

// Methods names the aggregation methods that a concept offers.
func Methods(concept *catalog.Concept) []string {
	names := []string{string(ListDistinct), string(ListAll), string(CountDistinct), string(CountAll)}
	for _, name := range concept.Traits.Methods {
		if concept.Collection.Start != nil || !(Aggregate{Method: Method(name)}).OrdersByDate() {
			names = append(names, name)
		}
	}
	return names
}

// Is reports whether the method is one of those given.
func (a Aggregate) Is(methods ...Method) bool { return slices.Contains(methods, a.Method) }

// OrdersByDate reports whether the aggregate orders values by their records' events.
func (a Aggregate) OrdersByDate() bool {
	return a.Is(Earliest, Latest) || a.ByDate || a.Result == EarliestValue || a.Result == LatestValue
}

// ReturnsDates reports whether the aggregate gives event dates in place of values.
func (a Aggregate) ReturnsDates() bool {
	return a.Result == EarliestDate || a.Result == LatestDate || a.Result == AllDates
}

// IsList reports whether the aggregate gives a list.
func (a Aggregate) IsList() bool {
	return a.Is(ListDistinct, ListAll) || a.Result == AllDates || a.Result == AllValues
}

// Each of these says, by result, how a family of methods is headed.
var (
	frequencyHeaders = map[Result]string{Value: "(%s value)", Count: "(%s count)", ValueAndCount: "(%s count/value)"}
	extremeHeaders   = map[Result]string{
		"": "(%s)", Value: "(%s)", Count: "(count %s occurrences)",
		EarliestDate: "(first date of %s value)", LatestDate: "(latest date of %s value)", AllDates: "(all dates of %s value)",
	}
	matchHeaders = map[Result]string{
		Count:        " (count)",
		EarliestDate: " (first occurrence date)", LatestDate: " (latest occurrence date)", AllDates: " (all occurrence dates)",
		EarliestValue: " (first occurrence)", LatestValue: " (latest occurrence)", AllValues: " (all occurrences)",
	}
)

func (a Aggregate) header() string {
	name := methods[a.Method].first
	if a.Position > 1 {
		name = ordinal(a.Position) + " " + methods[a.Method].nth
	}
	switch {
	case a.Is(MostFrequent):
		return fmt.Sprintf(frequencyHeaders[a.Result], name)
	case !a.Is(HasValue, HasValueText):
		return fmt.Sprintf(extremeHeaders[a.Result], name)
	}
	name = "has value"
	if len(a.Values) > 0 {
		name += ` "` + a.Values[0] + `"`
	}
	if len(a.Values) > 1 {
		name += fmt.Sprintf(" + %d more", len(a.Values)-1)
	}
	return name + matchHeaders[a.Result]
}

func ordinal(n int) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = []string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprint(n, suffix)
}
