package cohortdef

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"chiron-mcp/internal/call"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/query"
)

func (p *parser) entry(set *query.Set, value any) (*query.Entry, error) {
	n := newNode(value, "an entry")
	if n.take("entry_type") != nil {
		n.fail(malformed("a set's list holds entries and or_groups, and an or_group only entries. An entry has no entry_type."))
	}
	entry := &query.Entry{ID: p.id(n)}
	id := n.requiredText("concept_id")
	if n.err != nil {
		return nil, n.err
	}
	concept, err := p.names.Concept(id)
	switch {
	case err != nil:
		return nil, err
	case concept == nil:
		return nil, NoConcept(id)
	case concept.Collection != set.Collection:
		return nil, malformed("%s belongs in a set on %q, not on %q.", concept.Name, concept.Collection.ID, set.Collection.ID)
	}
	entry.Concept = concept
	if id != concept.ID {
		n.misread = "it needs the concept_id " + concept.ID
	}
	entry.Exclude, entry.Missing = n.flag("exclude_selected"), n.flag("include_null_and_missing")
	entry.Prefilter = n.text("prefilter_value")
	if entry.Prefilter != "" && concept.Prefilter == nil {
		n.fail(malformed("it has no prefilter, so it takes no prefilter_value."))
	}
	readTest(n, entry)
	if err := n.finish(); err != nil {
		return nil, call.At(concept.Name, err)
	}
	entry.Misread = n.misread
	if !entry.HasValueTest() && !entry.Missing {
		return nil, malformed("the entry on %s tests nothing. Give it a value or a bound, or delete it.", concept.Name)
	}
	return entry, nil
}

func readTest(n *node, entry *query.Entry) {
	concept := entry.Concept
	switch {
	case concept.Hierarchy:
		readCodes(n, entry)
	case concept.Is(dictionary.Dates):
		readPeriod(n, entry)
	case concept.IsNumeric():
		entry.Low, entry.High = n.bound("min"), n.bound("max")
		if concept.Is(dictionary.NumbersOrStrings) {
			readCategories(n, entry)
		}
	case usesTerms(concept.Traits):
		readTerms(n, entry)
	default:
		readCategories(n, entry)
	}
}

func usesTerms(traits *dictionary.Traits) bool { return strings.HasPrefix(traits.Processor, "Text") }

func readCategories(n *node, entry *query.Entry) {
	categories, mixed := n.list("categories"), entry.Concept.Is(dictionary.NumbersOrStrings)
	switch hasNull := slices.Contains(categories, nil); {
	case mixed && hasNull && !entry.Missing:
		n.misread = "it needs include_null_and_missing in place of a null category"
	case mixed && categories == nil:
		n.misread = "it needs categories, even if that is []"
	case !mixed && entry.Missing && !hasNull:
		n.misread = "it needs a null category in place of include_null_and_missing"
	}
	for _, value := range categories {
		switch truth, isBoolean := ParseBoolean(value); {
		case value == nil:
			entry.Missing = true
		case !entry.Concept.Is(dictionary.Booleans):
			entry.Values = append(entry.Values, n.asText("categories", value))
		case isBoolean:
			entry.Values = append(entry.Values, strconv.FormatBool(truth))
		default:
			n.fail(malformed("categories must be true, false or null."))
		}
	}
}

func readTerms(n *node, entry *query.Entry) {
	for _, value := range n.list("terms") {
		term := n.asText("terms", value)
		pattern, isPattern, err := ParseTerm(term)
		n.fail(err)
		if term == "/" {
			n.misread = "it takes a lone / for a pattern that matches everything"
		}
		if isPattern {
			entry.Patterns = append(entry.Patterns, pattern)
		} else {
			entry.Values = append(entry.Values, term)
		}
	}
}

var (
	flaggedPattern = regexp.MustCompile(`(?s)^/.+/i$`)
	wordBoundary   = regexp.MustCompile(`(^|[^\\])(\\\\)*\\b`)
)

// ParseTerm tells a regular expression from a literal among a text entry's
// terms. It refuses two habits from other dialects that would match nothing.
func ParseTerm(term string) (pattern string, isPattern bool, err error) {
	if flaggedPattern.MatchString(term) {
		return "", false, call.Invalidf("Regex error: flags cannot follow the pattern. To ignore case, write /(?i)pattern/.")
	}
	if len(term) < 2 || term[0] != '/' || term[len(term)-1] != '/' {
		return "", false, nil
	}
	pattern = term[1 : len(term)-1]
	if wordBoundary.MatchString(pattern) {
		return "", false, call.Invalidf(`Regex error: in PostgreSQL \b is a backspace. For a word boundary, write \y.`)
	}
	return pattern, true, nil
}

func readCodes(n *node, entry *query.Entry) {
	for _, value := range n.list("terms") {
		term, isObject := value.(map[string]any)
		if isObject {
			value = term["code"]
		}
		if term["label"] == nil {
			n.misread = "it needs each term as an object with a code and a label"
		}
		entry.Values = append(entry.Values, n.asText("each term's code", value))
	}
	if n.flag("include_ontology_unknown") {
		entry.Values = append(entry.Values, query.UnknownCode)
	}
}

func readPeriod(n *node, entry *query.Entry) {
	switch form := n.text("query_type"); form {
	case "", DateRange:
		entry.From, entry.To = n.date("min", query.FirstOfPeriod), n.date("max", query.LastOfPeriod)
	case RelativeToToday:
		entry.DaysAgo = n.integer("days_ago")
	default:
		n.fail(malformed("query_type %s is neither %q nor %q.", call.Quote(form), DateRange, RelativeToToday))
	}
}
