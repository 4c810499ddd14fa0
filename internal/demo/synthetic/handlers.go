package synthetic

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// Handler is the Python path of the class that loads a concept.
type Handler string

const (
	standard = "chiron.processors.concept_handlers.standard_concept_handlers."
	special  = "chiron.processors.concept_handlers.special_concept_handlers."
)

// Chiron's own handlers.
const (
	Category              Handler = standard + "CategoryHandler"
	Text                  Handler = standard + "TextHandler"
	SubjectHyperlink      Handler = standard + "SubjectHyperlinkHandler"
	Boolean               Handler = standard + "BooleanHandler"
	Integer               Handler = standard + "IntegerHandler"
	Float                 Handler = standard + "FloatHandler"
	IntegerWithCategories Handler = standard + "IntegerWithCategoriesHandler"
	FloatWithCategories   Handler = standard + "FloatWithCategoriesHandler"
	CurrentAge            Handler = standard + "CurrentAgeHandler"
	Date                  Handler = standard + "DateHandler"
	DetailedAge           Handler = standard + "DetailedAgeHandler"

	Ontology                          Handler = special + "OntologyHandler"
	AutoSubjectID                     Handler = special + "AutoSubjectIdHandler"
	AutoSubcollectionID               Handler = special + "AutoSubcollectionIdHandler"
	SubjectMatchingToText             Handler = special + "SubjectMatchingToTextHandler"
	SubjectMatchingToSubjectHyperlink Handler = special + "SubjectMatchingToSubjectHyperlinkHandler"
	CurrentAgeFromDOB                 Handler = special + "CurrentAgeFromDobHandler"
	DetailedAgeFromDates              Handler = special + "DetailedAgeFromDatesHandler"
)

const (
	float = "double precision"
	date  = "date"
	key   = "varchar(120)"
)

// form is how a value is spread over a concept's columns.
type form int

const (
	plain form = iota
	linked
	numberOrText
	hierarchical
)

// layout is how a handler stores values. sqlType is that of the value itself.
type layout struct {
	form    form
	sqlType string
}

var layouts = map[Handler]layout{
	Category: {plain, "varchar(255)"}, SubjectMatchingToText: {plain, "varchar(255)"},
	Text: {plain, "text"}, Ontology: {plain, "text"},
	AutoSubjectID: {plain, key}, AutoSubcollectionID: {plain, key},
	SubjectHyperlink: {linked, "text"}, SubjectMatchingToSubjectHyperlink: {linked, "text"},
	Boolean: {plain, "boolean"}, Integer: {plain, "bigint"}, Date: {plain, date},
	Float: {plain, float}, DetailedAge: {plain, float}, DetailedAgeFromDates: {plain, float},
	IntegerWithCategories: {numberOrText, "bigint"}, FloatWithCategories: {numberOrText, float},
	CurrentAge: {numberOrText, "bigint"}, CurrentAgeFromDOB: {numberOrText, "bigint"},
}

func (h Handler) class() string { return string(h[strings.LastIndex(string(h), ".")+1:]) }

func (c *Concept) layout() layout {
	if c.Terms != nil {
		return layout{hierarchical, "text"}
	}
	if builtIn, found := layouts[cmp.Or(c.StoredAs, c.Handler)]; found {
		return builtIn
	}
	return layouts[Text]
}

// columns lists the main column, then the sub-columns.
func (c *Concept) columns() []sqlColumn {
	sub := func(name, sqlType string) sqlColumn { return sqlColumn{c.ID + "__" + name, sqlType} }
	switch l := c.layout(); l.form {
	case linked:
		return []sqlColumn{{c.ID, "text"}, sub("val", key), sub("link", "text")}
	case numberOrText:
		return []sqlColumn{{c.ID, "text"}, sub("val", "text"), sub("num", l.sqlType), sub("txt", "text")}
	case hierarchical:
		return []sqlColumn{{c.ID, "text"}, sub("code", "varchar(150)"), sub("label", "text"), sub("hierarchy", "varchar(150)[]")}
	default:
		return []sqlColumn{{c.ID, l.sqlType}}
	}
}

// cells spreads a value over the leading [Concept.columns]; the rest stay NULL.
func (c *Concept) cells(value any) []any {
	if value == nil {
		return nil
	}
	if sorted, is := value.(Sorted); is {
		return []any{fmt.Sprintf(`{"value": %s, "sort": %s}`, pythonJSON(sorted.Value), pythonJSON(sorted.Sort))}
	}
	switch c.layout().form {
	case numberOrText:
		literal := pythonJSON(value)
		if text, is := value.(string); is {
			return []any{fmt.Sprintf(`{"num": null, "val": %[1]s, "txt": %[1]s}`, literal), text, nil, text}
		}
		return []any{fmt.Sprintf(`{"num": %[1]s, "val": %[1]s, "txt": null}`, literal), literal, value}
	case hierarchical:
		code := fmt.Sprint(value)
		label, path := c.Lineage(code)
		whole := fmt.Sprintf(`{"code": %s, "label": %s, "hierarchy": %s}`, pythonJSON(code), pythonJSON(label), pythonJSON(path))
		return []any{whole, code, label, path}
	default:
		return []any{value}
	}
}

// Lineage returns a code's label, and its ancestors' codes followed by its own.
func (c *Concept) Lineage(code string) (label string, path []string) {
	term, known := c.Terms[code]
	if !known {
		return "unmapped " + code, []string{"chiron_unrecognized_code"}
	}
	for ; code != "" && !slices.Contains(path, code); code = c.Terms[code].Parent {
		path = append(path, code)
	}
	slices.Reverse(path)
	return term.Label, path
}

// pythonJSON writes a value as json.dumps does: in ASCII, with bare NaN and Infinity.
func pythonJSON(value any) string {
	if number, is := value.(float64); is {
		return pythonFloat(number)
	}
	var encoded, ascii strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(fmt.Sprintf("synthetic: a record cannot hold a %T", value))
	}
	for _, unit := range utf16.Encode([]rune(strings.TrimSpace(encoded.String()))) {
		if unit < 0x7f {
			ascii.WriteByte(byte(unit))
		} else {
			fmt.Fprintf(&ascii, `\u%04x`, unit)
		}
	}
	return ascii.String()
}

func pythonFloat(number float64) string {
	switch size := math.Abs(number); {
	case math.IsNaN(number):
		return "NaN"
	case math.IsInf(number, 1):
		return "Infinity"
	case math.IsInf(number, -1):
		return "-Infinity"
	case size >= 1e16 || 0 < size && size < 1e-4:
		return strconv.FormatFloat(number, 'e', -1, 64)
	case number == math.Trunc(number):
		return strconv.FormatFloat(number, 'f', 1, 64)
	}
	return strconv.FormatFloat(number, 'f', -1, 64)
}
