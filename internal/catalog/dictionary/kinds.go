package dictionary

import (
	"slices"
	"strings"

	"chiron-mcp/generator/kit"
)

// Domain is what a concept's values are. Code that treats values differently
// asks for the domain, so a new kind needs only a row in [Kinds].
type Domain int

// The domains.
const (
	Strings Domain = iota
	Booleans
	Numbers
	NumbersOrStrings // stored in the sub-columns num and txt
	Dates
	Ages // in days
)

// Traits is all that differs between kinds of concept.
type Traits struct {
	Kind   kit.Kind
	Domain Domain
	// Label is the kind's name in the typed tools.
	Label string
	// Processor is Chiron's name for its filter, less "CohortDef".
	Processor string
	// Column is the main column's SQL type. "text" stands for varchar too.
	Column string
	// Whole says that its numbers are integers.
	Whole bool
	// FreeText says that a value may be unique to a person, so that even its
	// existence is withheld where its count is.
	FreeText bool
	// Methods are its aggregation methods beyond the two lists and two counts.
	Methods []string
	// Handlers are Chiron's classes for it, less "Handler".
	Handlers []string
}

var (
	picking    = []string{"most_frequent", "earliest", "latest"}
	arithmetic = []string{"average", "median", "std_dev", "sum", "min", "max"}

	textMethods   = slices.Concat(picking, []string{"has_value_text"})
	numberMethods = slices.Concat(picking, arithmetic)
	mixedMethods  = slices.Concat([]string{"earliest", "latest"}, arithmetic)
)

// Kinds lists every kind of concept.
var Kinds = []Traits{
	{
		Kind: kit.Category, Domain: Strings, Label: "category", Processor: "Category", Column: "text",
		Methods: slices.Concat(picking, []string{"has_value"}), Handlers: []string{"Category"},
	},
	{
		Kind: kit.Text, Domain: Strings, Label: "text", Processor: "Text", Column: "text", FreeText: true,
		Methods: textMethods, Handlers: []string{"Text", "AutoSubjectId", "AutoSubcollectionId", "SubjectMatchingToText"},
	},
	{
		Kind: kit.Hyperlink, Domain: Strings, Label: "text", Processor: "Text", Column: "text", FreeText: true,
		Methods: picking, Handlers: []string{"SubjectHyperlink", "SubjectMatchingToSubjectHyperlink"},
	},
	{
		Kind: kit.CustomSort, Domain: Strings, Label: "text", Processor: "TextCustomSort", Column: "text",
		FreeText: true, Methods: textMethods,
	},
	{
		Kind: kit.Ontology, Domain: Strings, Label: "ontology", Processor: "Text", Column: "text",
		Methods: textMethods, Handlers: []string{"Ontology"},
	},
	{
		Kind: kit.Boolean, Domain: Booleans, Label: "boolean", Processor: "Boolean", Column: "boolean",
		Methods: picking, Handlers: []string{"Boolean"},
	},
	{
		Kind: kit.Integer, Domain: Numbers, Label: "number", Processor: "Number", Column: "bigint",
		Whole: true, Methods: numberMethods, Handlers: []string{"Integer"},
	},
	{
		Kind: kit.Float, Domain: Numbers, Label: "number", Processor: "Number", Column: "double precision",
		Methods: numberMethods, Handlers: []string{"Float"},
	},
	{
		Kind: kit.IntegerWithCategories, Domain: NumbersOrStrings, Label: "number with categories",
		Processor: "NumberWithCategories", Column: "text", Whole: true, Methods: mixedMethods, Handlers: []string{"IntegerWithCategories"},
	},
	{
		Kind: kit.FloatWithCategories, Domain: NumbersOrStrings, Label: "number with categories",
		Processor: "NumberWithCategories", Column: "text", Methods: mixedMethods, Handlers: []string{"FloatWithCategories"},
	},
	{
		Kind: kit.CurrentAge, Domain: NumbersOrStrings, Label: "number with categories",
		Processor: "NumberWithCategories", Column: "text", Whole: true, Methods: mixedMethods,
		Handlers: []string{"CurrentAge", "CurrentAgeFromDob"},
	},
	{
		Kind: kit.Date, Domain: Dates, Label: "date", Processor: "Date", Column: "date",
		Methods: []string{"most_frequent", "min_date", "max_date"}, Handlers: []string{"Date"},
	},
	{
		Kind: kit.Age, Domain: Ages, Label: "age", Processor: "DetailedAge", Column: "double precision",
		Methods: numberMethods, Handlers: []string{"DetailedAge", "DetailedAgeFromDates"},
	},
}

// TraitsOf returns the traits of a kind, or nil if there is no such kind.
func TraitsOf(kind kit.Kind) *Traits {
	for i := range Kinds {
		if Kinds[i].Kind == kind {
			return &Kinds[i]
		}
	}
	return nil
}

// BuiltInKind returns the kind that one of Chiron's own handlers stores.
func BuiltInKind(pythonPath string) (kit.Kind, bool) {
	if !strings.HasPrefix(pythonPath, "chiron.") {
		return "", false
	}
	class := strings.TrimSuffix(pythonPath[strings.LastIndex(pythonPath, ".")+1:], "Handler")
	for _, traits := range Kinds {
		if slices.Contains(traits.Handlers, class) {
			return traits.Kind, true
		}
	}
	return "", false
}
