package dictionary_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/dictionary"
)

func stored(id, class string) dictionary.Concept {
	return dictionary.Concept{ID: id, Handler: "chiron.processors." + class + "Handler", Published: true}
}

// visits is a dataset in which every reference resolves.
func visits() *dictionary.Dataset {
	value := stored("value", "Float")
	value.Prefilter, value.PrefilterRequired = "test", true
	return &dictionary.Dataset{
		ID: "d", DatabaseName: "db", Root: "person",
		Collections: []dictionary.Collection{
			{ID: "visit", RecordID: "number", EventStart: "start", EventEnd: "end", Concepts: []dictionary.Concept{
				value, stored("test", "Category"), stored("start", "Date"), stored("end", "Date"), stored("number", "Text"),
			}},
			{ID: "person", Concepts: []dictionary.Concept{stored("sex", "Category")}},
			{ID: "sample", Concepts: []dictionary.Concept{stored("taken_at", "Text")}},
		},
		Relationships:  []dictionary.Relationship{{Primary: "number", Foreign: "taken_at"}},
		DefaultColumns: []string{"sex", "number"},
	}
}

func resolved(t *testing.T, dataset *dictionary.Dataset, o kit.Overrides) (kit.Catalog, string) {
	t.Helper()
	catalog, warnings, err := dictionary.Resolve(&dictionary.Dictionary{Datasets: []dictionary.Dataset{*dataset}}, dataset.ID, o)
	if err != nil {
		t.Fatal(err)
	}
	return catalog, strings.Join(warnings, "\n")
}

func TestResolveKeepsOnlyReferencesThatResolve(t *testing.T) {
	references := func(c kit.Catalog) string {
		k := c.Collections[2]
		value := k.Concepts[len(k.Concepts)-1]
		parts := append([]string{k.RecordID, k.EventStart, k.EventEnd, value.Prefilter}, c.DefaultColumns...)
		if value.PrefilterRequired {
			parts = append(parts, "required")
		}
		if len(c.Relationships) > 0 {
			parts = append(parts, "related")
		}
		return strings.Join(strings.Fields(strings.Join(parts, " ")), " ")
	}
	const noEvents, noPrefilter = "number test sex number required related", "number start end sex number related"
	for name, tc := range map[string]struct {
		change        func(*dictionary.Collection, *kit.Overrides)
		want, warning string
	}{
		"whole":                 {func(*dictionary.Collection, *kit.Overrides) {}, "number start end test sex number required related", ""},
		"prefilter unpublished": {func(k *dictionary.Collection, _ *kit.Overrides) { k.Concepts[1].Published = false }, noPrefilter, "no prefilter"},
		"prefilter elsewhere":   {func(k *dictionary.Collection, _ *kit.Overrides) { k.Concepts[0].Prefilter = "sex" }, noPrefilter, "no prefilter"},
		"no handler":            {func(k *dictionary.Collection, _ *kit.Overrides) { k.Concepts[1].Handler = "" }, noPrefilter, "no handler"},
		"end omitted":           {func(_ *dictionary.Collection, o *kit.Overrides) { o.Omit = []string{"end"} }, noEvents, "end is not one of"},
		"end alone":             {func(k *dictionary.Collection, _ *kit.Overrides) { k.EventStart = "" }, noEvents, "no start"},
		"start is text":         {func(k *dictionary.Collection, _ *kit.Overrides) { k.EventStart = "number" }, noEvents, "kind text, not date"},
		"dates in age mode":     {func(_ *dictionary.Collection, o *kit.Overrides) { o.EventAges = true }, noEvents, "`events: date`"},
		"key omitted":           {func(_ *dictionary.Collection, o *kit.Overrides) { o.Omit = []string{"number"} }, "start end test sex required", "relationship"},
	} {
		dataset, o := visits(), kit.Overrides{}
		tc.change(&dataset.Collections[0], &o)
		catalog, warnings := resolved(t, dataset, o)
		if got := references(catalog); got != tc.want || !strings.Contains(warnings, tc.warning) || (warnings == "") != (tc.warning == "") {
			t.Errorf("%s: references %q, want %q; warnings %q", name, got, tc.want, warnings)
		}
	}
}

func TestResolveSaysWhyADatasetCannotBeServed(t *testing.T) {
	for reason, change := range map[string]func(*dictionary.Dataset){
		"not in the dictionary":      func(d *dictionary.Dataset) { d.ID = "other" },
		"no root":                    func(d *dictionary.Dataset) { d.Root = "" },
		"not one of its collections": func(d *dictionary.Dataset) { d.Root = "foreign" },
		"database_name":              func(d *dictionary.Dataset) { d.DatabaseName = "" },
		"another use":                func(d *dictionary.Dataset) { d.Collections[2].ID = "subject_identification" },
	} {
		dataset := visits()
		change(dataset)
		_, _, err := dictionary.Resolve(&dictionary.Dictionary{Datasets: []dictionary.Dataset{*dataset}}, "d", kit.Overrides{})
		if err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
}

func TestResolveAppliesOverridesAndArguments(t *testing.T) {
	year := stored("a_year", "Integer")
	year.Category, year.HandlerArgs = "leaf", []dictionary.HandlerArg{{Name: "number_is_year", Type: "string", Value: "False"}}
	code := stored("b_code", "Ontology")
	code.Category, code.HandlerArgs = "loop", []dictionary.HandlerArg{{Name: "prepend_code", Type: "boolean", Value: "1"}}
	dataset := visits()
	dataset.Categories = []dictionary.Category{{ID: "leaf", Parent: "branch"}, {ID: "branch", Parent: "top"}, {ID: "top"}, {ID: "loop", Parent: "loop"}}
	dataset.Collections[1].Concepts = []dictionary.Concept{
		year, code, {ID: "c_cost", Handler: "site.Cost", Published: true}, {ID: "d_name", Handler: "chiron_config.TextHandler", Published: true},
	}
	catalog, warnings := resolved(t, dataset, kit.Overrides{
		Kinds: map[string]kit.Kind{"c_cost": kit.Float, "elsewhere": kit.Text}, PHI: []string{"elsewhere", "d_name"}, Omit: []string{"elsewhere"},
	})
	want := []kit.Concept{
		{ID: "a_year", Key: "a_year", Kind: kit.Integer, Category: "leaf", TopCategory: "top", NumberIsYear: true},
		{ID: "b_code", Key: "b_code", Kind: kit.Ontology, Category: "loop", TopCategory: "loop"},
		{ID: "c_cost", Key: "c_cost", Kind: kit.Float, SiteHandler: true},
		{ID: "d_name", Key: "d_name", Kind: kit.CustomSort, SiteHandler: true, PHI: true},
	}
	kept := kit.Overrides{Kinds: map[string]kit.Kind{"c_cost": kit.Float}, PHI: []string{"d_name"}}
	if diff := cmp.Diff(want, catalog.Collections[0].Concepts) + cmp.Diff(kept, catalog.Overrides); diff != "" {
		t.Error(diff)
	}
	if !strings.Contains(warnings, "d_name") || strings.Contains(warnings, "c_cost") {
		t.Errorf("warnings: %s", warnings)
	}
}

func TestConceptsThatWouldShareAColumnAreLeftOut(t *testing.T) {
	long := strings.Repeat("x", 63)
	dataset := visits()
	dataset.Collections[1].Concepts = []dictionary.Concept{
		stored(long+"a", "Text"), stored(long+"b", "Text"), stored("_subject_id", "Text"),
		stored("score", "FloatWithCategories"), stored("score__txt", "Text"), stored("sex", "Text"),
	}
	// An omitted concept is still in the warehouse.
	catalog, warnings := resolved(t, dataset, kit.Overrides{Omit: []string{"score"}})
	if left := catalog.Collections[0].Concepts; len(left) != 1 || left[0].ID != "sex" || strings.Count(warnings, "another use") != 4 {
		t.Errorf("served %v; warnings:\n%s", left, warnings)
	}
}

func TestConceptKeys(t *testing.T) {
	want := map[string]string{
		"db__person__sex":       "sex",
		"person__Race":          "Race",
		"db__visit__x":          "visit__x",
		"db__":                  "db__",
		"db__person__age":       "db__person__age",
		"person__age":           "person__age",
		"db__db__person__sex":   "db__db__person__sex",
		"größe":                 "gr__e_[0-9a-f]{8}",
		strings.Repeat("k", 65): "k{55}_[0-9a-f]{8}",
	}
	dataset := visits()
	dataset.Collections[1].Concepts = nil
	for id := range want {
		dataset.Collections[1].Concepts = append(dataset.Collections[1].Concepts, stored(id, "Text"))
	}
	catalog, _ := resolved(t, dataset, kit.Overrides{})
	for _, concept := range catalog.Collections[0].Concepts {
		if !regexp.MustCompile("^" + want[concept.ID] + "$").MatchString(concept.Key) {
			t.Errorf("%s has the key %s, want %s", concept.ID, concept.Key, want[concept.ID])
		}
		delete(want, concept.ID)
	}
	if len(want) > 0 {
		t.Errorf("not served: %v", want)
	}
}

func TestToolNames(t *testing.T) {
	want := map[string]string{
		"Heart--Study":          "heart_study_describe heart_study_count",
		"a-b":                   "a_b_d44362d6_describe a_b_d44362d6_count",
		"a_b":                   "a_b_648fa9b3_describe a_b_648fa9b3_count",
		strings.Repeat("n", 42): "n{30}_[0-9a-f]{8}_describe n{42}_count",
	}
	d := &dictionary.Dictionary{}
	for id := range want {
		dataset := visits()
		dataset.ID = id
		d.Datasets = append(d.Datasets, *dataset)
	}
	for id, pattern := range want {
		catalog, _, err := dictionary.Resolve(d, id, kit.Overrides{})
		if got := catalog.Tools.Describe + " " + catalog.Tools.Count; err != nil || !regexp.MustCompile("^"+pattern+"$").MatchString(got) {
			t.Errorf("%s: got %s, %v; want %s", id, got, err, pattern)
		}
	}
}

func TestPlainText(t *testing.T) {
	for markup, want := range map[string]string{
		" two\r\nlines ": "two lines",
		"<p>One</p><p>HbA<sub>1c</sub>&nbsp;&ge; 7<br>x": "One HbA1c ≥ 7 x",
		"age < 5 & weight > 3, <2 years":                 "age < 5 & weight > 3, <2 years",
		"value<limit":                                    "value<limit",
		`a<script>alert("<b>")</script><!-- c -->b`:      "a b",
		`<a title="x>y">link</a>`:                        "link",
		"bad \xff byte":                                  "bad \uFFFD byte",
	} {
		if got := dictionary.PlainText(markup); got != want {
			t.Errorf("PlainText(%q) = %q, want %q", markup, got, want)
		}
	}
}
