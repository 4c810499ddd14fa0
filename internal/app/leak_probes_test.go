package app_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"chiron-mcp/internal/args"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
)

// probe makes arguments that pry at one concept of the demo.
type probe struct {
	turn       int
	collection synthetic.Collection
	concept    synthetic.Concept
	// secret says that the concept holds planted values.
	secret bool
	// near is almost one of its values: a planted one, if it has any.
	near string
	// value is a whole value that is no secret, or else near.
	value string
}

type plantedValues struct {
	phi, hidden detector
	probes      []probe
	// subjectIDs names a subject of site A, and one hidden from it.
	subjectIDs []any
}

var planted = sync.OnceValue(func() (p plantedValues) {
	p.phi, p.hidden = detect(demo.PHI(demo.DefaultSubjects)), detect(demo.HiddenFromSiteA(demo.DefaultSubjects))
	dataset := demo.Deployment(demo.DefaultSubjects).Datasets[0]
	subjects := slices.Collect(dataset.Subjects)
	for _, atSiteA := range []bool{true, false} {
		at := slices.IndexFunc(subjects, func(s synthetic.Subject) bool { return s.Values[demo.ConceptID("subject", "site_a")] == atSiteA })
		p.subjectIDs = append(p.subjectIDs, subjects[at].Values[demo.ConceptID("subject", "id")])
	}
	for _, collection := range dataset.Collections {
		for _, concept := range collection.Concepts {
			next, value := probe{turn: len(p.probes), collection: collection, concept: concept}, "none"
			for _, value = range textsOf(subjects, collection, concept) {
				if secret := p.phi.first(value) + p.hidden.first(value); secret != "" {
					next.secret, value = true, secret
					break
				}
			}
			next.near, next.value = value[:max(1, len(value)-1)], value
			if next.secret {
				next.value = next.near
			}
			p.probes = append(p.probes, next)
		}
	}
	return p
})

func textsOf(subjects []synthetic.Subject, collection synthetic.Collection, concept synthetic.Concept) (texts []string) {
	for _, subject := range subjects {
		for _, record := range append([]synthetic.Record{subject.Values}, subject.Records[collection.ID]...) {
			for _, value := range concept.Values(record) {
				if date, isDate := value.(time.Time); isDate {
					value = date.Format(time.DateOnly)
				}
				texts = append(texts, fmt.Sprint(value))
			}
		}
	}
	return texts
}

// fewSubjects is a cohort too small to count at the level agg.
var fewSubjects = []any{map[string]any{
	"entry_type": "criteria_set", "entry_id": "few", "collection_id": "subject",
	"list": []any{map[string]any{"entry_id": "rare", "concept_id": demo.ConceptID("subject", "language"), "categories": []any{"Icelandic"}}},
}}

// probesOf derives a tool's calls, good and bad, from its input schema. With
// ofFew, a call about everybody is also made about fewSubjects.
func probesOf(t *testing.T, input *args.Schema, ofFew bool) []string {
	t.Helper()
	calls := map[string]bool{}
	for _, p := range planted().probes {
		for _, arguments := range append(p.objects(input), p.aboutRecords(input)...) {
			calls[mcptest.JSON(t, arguments)] = true
			object := arguments.(map[string]any)
			if cohort, _ := object["cohort_def"].([]any); ofFew && input.Properties["cohort_def"] != nil && len(cohort) == 0 {
				calls[mcptest.JSON(t, mcptest.With(object, "cohort_def", fewSubjects))] = true
			}
		}
	}
	return slices.Sorted(maps.Keys(calls))
}

// least gives an object with only the properties that the schema requires.
func (p probe) least(node *args.Schema) map[string]any {
	least := map[string]any{}
	for _, name := range node.Required {
		least[name] = p.values(name, node.Properties[name])[0]
	}
	return least
}

// objects gives the least object that the schema allows, without and with the
// concept, and then each with one property changed.
func (p probe) objects(node *args.Schema) (objects []any) {
	least := p.least(node)
	bases := []map[string]any{least}
	if node.Properties["concept"] != nil {
		bases = append(bases, mcptest.With(least, "concept", p.concept.ID))
	}
	for _, base := range bases {
		objects = append(objects, base)
		for _, name := range slices.Sorted(maps.Keys(node.Properties)) {
			for _, value := range p.share(name, p.values(name, node.Properties[name])) {
				objects = append(objects, mcptest.With(base, name, value))
			}
		}
	}
	return objects
}

// incidental arguments shape a reply but do not choose its data.
var incidental = strings.Fields(`add_columns aggregate aggregation_criteria_set aggregation_settings alias cols description either entry_id
	format limit merge_spellings mode name offset optional order page public records_per_page remove_columns scope sort`)

// share keeps the sweep short. A concept with secrets gets all of an argument's
// values, the others take turns, and two concepts try what is incidental.
func (p probe) share(name string, values []any) []any {
	switch {
	case slices.Contains(byName, name):
		return nil
	case slices.Contains(incidental, name):
		if p.concept.ID != demo.ConceptID("subject", "birth_date") && p.concept.ID != demo.ConceptID("subject", "id") {
			return nil
		}
	case !p.secret && name != "columns":
		return values[p.turn%len(values):][:1]
	}
	return values
}

// values gives an argument's values, the likeliest to be accepted first. One of
// an unknown name is tried with all that its type could stand for.
func (p probe) values(name string, node *args.Schema) (values []any) {
	if name == "by" && node.Items == nil { // arms
		return []any{demo.ConceptID("subject", "gender"), p.concept.ID}
	}
	if values = p.named(name); values != nil {
		return values
	}
	switch {
	case node.Enum != nil:
		return node.Enum
	case node.Items != nil:
		for _, item := range p.values(name, node.Items) {
			values = append(values, []any{item})
		}
		if name == "columns" && node.Items.Type == "string" {
			id := p.concept.ID
			values = append(values, []any{"min(" + id + ")"}, []any{"days(" + id + ", 2000-01-01)"})
		} else if name == "columns" {
			values = append(values, p.datedColumns()...)
		}
		return append(values, []any{})
	case node.Type == "object":
		return p.objects(node)
	case node.Type == "boolean":
		return []any{true, false}
	case node.Type == "string":
		return []any{p.concept.ID, p.near, p.collection.ID}
	}
	return []any{1, 500, -1}
}

func (p probe) named(name string) []any {
	id := p.concept.ID
	switch name {
	case "dataset_id":
		return []any{demo.ID}
	case "concept_id", "concept":
		return []any{id}
	case "collection":
		return []any{p.collection.ID}
	case "subject_id":
		return append(slices.Clone(planted().subjectIDs), p.near)
	case "report_id":
		return []any{1, 2, 3, 4}
	case "acknowledged_record_count":
		return []any{50_000}
	case "entry_id", "aggregation_criteria_set":
		return []any{"set"}
	case "alias", "name", "description":
		return []any{"text"}
	case "confirm_name":
		return []any{"Smokers"}
	case "mode":
		return []any{"report", "workspace"}
	case "query", "search":
		return []any{p.near, "seen or stable or reviewed or diet"}
	case "for", "prefilter_value":
		return []any{"HbA1c", p.near}
	case "by", "rows":
		return []any{[]any{id}, []any{demo.ConceptID("subject", "gender"), id}}
	case "start", "event", "column":
		return []any{id, "max(" + id + ")"}
	case "end":
		return []any{[]any{demo.ConceptID("subject", "last_contact_date")}}
	case "cols":
		return []any{[]any{}, []any{demo.ConceptID("subject", "id")}}
	case "cohort_def":
		return p.cohorts()
	case "transformation":
		return p.transformations()
	case "where":
		return p.filters()
	case "aggregation_method":
		return p.methods()
	}
	return nil
}

// cohorts tests the concept in its kind's way, and then in a way that may not fit it.
func (p probe) cohorts() []any {
	tests := []map[string]any{{"min": 0}}
	switch traits := p.traits(); {
	case traits.Domain == dictionary.Dates:
		tests = []map[string]any{{"query_type": "date_range", "min": "01/01/1900"}, {"query_type": "date_range", "min": "06/01/1950"}}
	case traits.Processor == "Text":
		tests = []map[string]any{{"terms": []any{"/" + p.near + "/"}}}
	}
	set := map[string]any{"entry_type": "criteria_set", "entry_id": "set", "collection_id": p.collection.ID, "list": []any{}}
	cohorts := []any{[]any{}, []any{set}}
	for _, entry := range append(tests, map[string]any{"categories": []any{p.value}}) {
		entry["entry_id"], entry["concept_id"] = "entry", p.concept.ID
		cohorts = append(cohorts, []any{mcptest.With(set, "list", []any{entry})})
	}
	return cohorts
}

func (p probe) transformations() []any {
	add := map[string]any{"type": "add_entry", "concept_id": p.concept.ID}
	return []any{
		mcptest.With(add, "selected_categories", []any{p.near}), mcptest.With(add, "chiron_text_field_selection", p.near), mcptest.With(add, "cd_numeric_min", "1950"),
	}
}

// filters gives typed groups under their collection, and one bare, as a column takes it.
func (p probe) filters() (filters []any) {
	group := func(test map[string]any) any { return map[string]any{"match": map[string]any{p.concept.ID: test}} }
	for _, test := range []map[string]any{{"missing": false}, {"in": []any{p.near}}, {"from": p.near}} {
		filters = append(filters, map[string]any{p.collection.ID: []any{group(test)}})
	}
	return append(filters, group(map[string]any{"missing": false}))
}

func (p probe) traits() *dictionary.Traits {
	kind, _ := dictionary.BuiltInKind(string(p.concept.Handler))
	return dictionary.TraitsOf(kind)
}

func (p probe) methods() []any {
	methods := []any{"list_distinct", "list_all"}
	for _, method := range p.traits().Methods {
		methods = append(methods, method)
	}
	return methods
}

// datedColumns ask for the event dates of the concept's records, which are PHI even where it is not.
func (p probe) datedColumns() (tables []any) {
	settings := map[string]map[string]any{
		"max":            {"max_return_value": "all_dates"},
		"has_value":      {"values": []any{p.value}, "return_value": "all_dates"},
		"has_value_text": {"values_text": []any{p.value}, "return_value_text": "all_dates"},
	}
	for _, method := range p.traits().Methods {
		if settings[method] != nil && p.collection.EventStart != "" {
			tables = append(tables, []any{map[string]any{"concept_id": p.concept.ID, "aggregation_method": method, "aggregation_settings": settings[method]}})
		}
	}
	return tables
}
