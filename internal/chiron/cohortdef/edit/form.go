package edit

import (
	"context"
	"slices"

	"chiron-mcp/internal/catalog"
)

// Form describes the fields with which add_entry filters on a concept.
type Form struct {
	Processor string  `json:"processor"`
	Summary   string  `json:"summary"`
	Fields    []Field `json:"fields"`
	Source    string  `json:"source"`
}

// Field is one input of a [Form].
type Field struct {
	Name string `json:"name"`
	Spec string `json:"spec"`
}

// The fields of the forms.
const (
	categoriesField = "selected_categories"
	minField        = "cd_numeric_min"
	maxField        = "cd_numeric_max"
	queryTypeField  = "query_type"
	daysAgoField    = "days_ago"
	textField       = "chiron_text_field_selection"
	ontologyField   = "chiron_ontology_field_selection"
	unknownField    = "include_ontology_unknown"
	ignoreField     = "ignore_warnings"
	excludeField    = "exclude_selected"
	missingField    = "include_null_and_missing"
	prefilterField  = "prefilter_value"
)

// processor is one of Chiron's filters.
type processor struct {
	summary string
	fields  []Field
	// read turns the form's fields into an entry's test keys.
	read func(*fields) object
	// vet, unless nil, compares the entry with the data. It may change the entry.
	vet func(context.Context, Dataset, *catalog.Concept, object) (warnings []string, err error)
}

var (
	exclude   = Field{excludeField, "Boolean. Keep the records of which no value passes."}
	missing   = Field{missingField, "Boolean. A record with no value passes too. It is enough by itself."}
	ignore    = Field{ignoreField, "Boolean. Apply the edit even if a term is not found."}
	queryType = Field{queryTypeField, `"date_range" (the default) or "relative_to_today".`}
	least     = Field{minField, "Number. The least value, inclusive."}
	greatest  = Field{maxField, "Number. The greatest value, inclusive."}

	textProcessor = processor{"Whole values or regular expressions.", []Field{
		{textField, "One string, a term a line. A term is a whole, case-sensitive value with no wildcards, " +
			"or a PostgreSQL /regex/; /(?i)regex/ ignores case."},
		ignore, exclude, missing,
	}, readText, vetText}
)

// processors is keyed by Chiron's name, less "CohortDef".
var processors = map[string]processor{
	"Category": {"Any of a list of values.", []Field{
		{categoriesField, `List of whole, case-sensitive values; "" is no value. They are not checked against the data.`}, exclude,
	}, readCategory, nil},
	"Boolean": {"True, false or no value.", []Field{
		{categoriesField, `List of "True", "False" and "" (no value).`},
	}, readBoolean, nil},
	"Number": {"A range; give one bound or both.", []Field{least, greatest, exclude, missing}, readNumber, nil},
	"NumberWithCategories": {"A range of numbers, or any of a list of words.", []Field{
		least, greatest, {categoriesField, "List of the values that are not numbers. A range never matches those."}, exclude, missing,
	}, readNumberOrCategory, nil},
	"DetailedAge": {"An inclusive range of ages. Each bound is floor(years × 365.25) + days.", []Field{
		{"cd_age_min_year", "Number. The years of the least age."},
		{"cd_age_min_day", "Integer. Days to add to them."},
		{"cd_age_max_year", "Number. The years of the greatest age: 5 ends on the fifth birthday."},
		{"cd_age_max_day", "Integer. Days to add to them."},
		exclude, missing,
	}, readAge, nil},
	"Date": {"A range of dates, or the last so many days.", []Field{
		queryType,
		{minField, "The first date, as YYYY-MM-DD or MM/DD/YYYY. A year or a month means its first day."},
		{maxField, "The last date. A year or a month means its last day."},
		{daysAgoField, "Integer, for relative_to_today: from that many days ago up to today."},
		exclude, missing,
	}, exactDates.read, nil},
	"DateDeid": {"A range of whole years, or the last so many years.", []Field{
		queryType,
		{minField, "The first year, 1500 to 2200."},
		{maxField, "The last year, 1500 to 2200."},
		{daysAgoField, "A multiple of 365, for relative_to_today: from that many days ago up to today."},
		exclude, missing,
	}, wholeYears.read, nil},
	"Text":           textProcessor,
	"TextCustomSort": textProcessor,
	"Ontology": {"Any of a list of terms, each with its descendants.", []Field{
		{ontologyField, "Codes or labels, as a list or a term a line."},
		{unknownField, "Boolean. Codes that the ontology lacks pass too."},
		ignore, exclude, missing,
	}, readOntology, vetOntology},
}

func processorName(concept *catalog.Concept, yearOnly bool) string {
	switch name := concept.Traits.Processor; {
	case concept.Hierarchy:
		return "Ontology"
	case name == "Date" && yearOnly:
		return "DateDeid"
	default:
		return name
	}
}

// FormOf describes a concept's form. YearOnly says that the identity may know
// only the years of its dates.
func FormOf(concept *catalog.Concept, yearOnly bool) Form {
	name := processorName(concept, yearOnly)
	inputs := slices.Clone(processors[name].fields)
	switch {
	case concept.Prefilter == nil:
	case concept.PrefilterRequired:
		inputs = append(inputs, Field{prefilterField, "String, required. Test only the records whose prefilter concept has this value."})
	default:
		inputs = append(inputs, Field{prefilterField, "String. Test only the records whose prefilter concept has this value."})
	}
	return Form{Processor: "CohortDef" + name, Summary: processors[name].summary, Fields: inputs, Source: "chiron_edit_cohort, type add_entry"}
}
