package dictionary_test

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/dictionary"
)

func someCatalog() kit.Catalog {
	return kit.Catalog{
		ID: "r",
		Collections: []kit.Collection{
			{ID: "person", RecordID: "pid", Concepts: []kit.Concept{{ID: "pid"}, {ID: "sex"}}},
			{ID: "sample", Concepts: []kit.Concept{{ID: "of_visit"}}},
			{ID: "visit", Concepts: []kit.Concept{{ID: "vid"}}},
		},
		Relationships:  []kit.Relationship{{Primary: "vid", Foreign: "of_visit"}},
		DefaultColumns: []string{"pid"},
		Overrides: kit.Overrides{
			NotIdentifiers: []string{"n"},
			Kinds:          map[string]kit.Kind{"sex": kit.Text}, PHI: []string{"pid"}, Omit: []string{"ssn"},
			Synonyms: map[string]kit.Synonyms{"sex": {Names: []string{"gender"}}},
		},
	}
}

// eachAlteration changes each leaf of v in turn, calls check, and undoes the change.
func eachAlteration(t *testing.T, path string, v reflect.Value, check func(path string)) {
	t.Helper()
	was := reflect.ValueOf(v.Interface())
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			eachAlteration(t, path+"."+v.Type().Field(i).Name, v.Field(i), check)
		}
		return
	case reflect.Slice, reflect.Map:
		if v.Len() == 0 {
			t.Fatalf("%s is empty in the test's catalog", path)
		}
		for i := 0; v.Kind() == reflect.Slice && i < v.Len(); i++ {
			eachAlteration(t, fmt.Sprintf("%s[%d]", path, i), v.Index(i), check)
		}
		v.SetZero()
	case reflect.String:
		v.SetString(v.String() + "x")
	case reflect.Bool:
		v.SetBool(!v.Bool())
	default:
		t.Fatalf("%s: teach this test to alter a %s", path, v.Kind())
	}
	check(path)
	v.Set(was)
}

func TestEveryFieldOfACatalogIsCoveredByAChange(t *testing.T) {
	old, now := someCatalog(), someCatalog()
	eachAlteration(t, "Catalog", reflect.ValueOf(&now).Elem(), func(path string) {
		if len(dictionary.Diff(old, now)) == 0 || len(dictionary.Diff(now, old)) == 0 {
			t.Errorf("no change covers %s", path)
		}
		if dictionary.Fingerprint(old) == dictionary.Fingerprint(now) {
			t.Errorf("the fingerprint misses %s", path)
		}
	})
	if changes := dictionary.Diff(old, now); changes != nil || dictionary.Fingerprint(old) != dictionary.Fingerprint(now) {
		t.Errorf("equal catalogs differ: %v", changes)
	}
}

func briefly(changes []dictionary.Change) (lines []string) {
	for _, c := range changes {
		lines = append(lines, fmt.Sprintf("%s %s %s/%s/%s", c.Grade, c.ID, c.Dataset, c.Collection, c.Concept))
	}
	return lines
}

func TestAChangeNamesTheNarrowestThing(t *testing.T) {
	for _, c := range []struct {
		change func(*kit.Catalog)
		want   []string
	}{
		{func(c *kit.Catalog) { c.Collections[0].Concepts[1] = kit.Concept{ID: "sex", Name: "Sex", PHI: true} },
			[]string{"security concept-phi-changed r/person/sex", "cosmetic concept-renamed r/person/sex"}},
		{func(c *kit.Catalog) { c.Collections[0].RecordID = "sex" }, []string{"breaking collection-id-field-changed r/person/pid"}},
		{func(c *kit.Catalog) { c.Collections[2].EventStart = "vid" }, []string{"breaking collection-event-start-changed r/visit/"}},
		{func(c *kit.Catalog) { c.Collections[0], c.Collections[2] = c.Collections[2], c.Collections[0] },
			[]string{"breaking dataset-root-changed r//"}},
		{func(c *kit.Catalog) { c.Collections, c.Relationships = c.Collections[:2], nil }, []string{
			"breaking relationship-removed r/sample/of_visit", "breaking collection-removed r/visit/", "breaking relationship-removed r/visit/vid",
		}},
		{func(c *kit.Catalog) {
			c.Collections[0].Concepts[1].ID = "gender"
			c.Collections = append(c.Collections, kit.Collection{ID: "x", Concepts: []kit.Concept{{ID: "sex"}, {ID: "new"}}})
		}, []string{"breaking concept-moved r/person/sex", "additive concept-added r/person/gender", "additive collection-added r/x/"}},
	} {
		now := someCatalog()
		c.change(&now)
		if diff := cmp.Diff(c.want, briefly(dictionary.Diff(someCatalog(), now))); diff != "" {
			t.Error(diff)
		}
	}
}

func TestDiffAll(t *testing.T) {
	got := dictionary.DiffAll([]kit.Catalog{{ID: "a"}, {ID: "b"}}, []kit.Catalog{{ID: "c"}, {ID: "b", Name: "B"}})
	want := []string{"breaking dataset-removed a//", "additive dataset-added c//", "cosmetic dataset-renamed b//"}
	if diff := cmp.Diff(want, briefly(got)); diff != "" {
		t.Error(diff)
	}
}

func TestDriftUsesTheCatalogsOwnOverrides(t *testing.T) {
	live := registry("person", published("ssn", "SSN", "Text"), published("zip", "ZIP", "Text"))
	generated, _, err := dictionary.Resolve(live, "r", kit.Overrides{PHI: []string{"zip"}, Omit: []string{"ssn"}})
	if err != nil {
		t.Fatal(err)
	}
	expect := func(want ...string) {
		t.Helper()
		if diff := cmp.Diff(want, briefly(dictionary.Drift(generated, live))); diff != "" {
			t.Error(diff)
		}
	}
	expect()
	live.Datasets[0].Collections[0].Concepts[2].PHI = true
	live.Datasets = append(live.Datasets, dictionary.Dataset{ID: "R"})
	expect()
	live.Datasets[0].Root = ""
	expect("breaking dataset-unservable r//")
	live.Datasets = nil
	expect("breaking dataset-removed r//")
}

func TestGradeRoundTrips(t *testing.T) {
	for want := dictionary.Cosmetic; want <= dictionary.Security; want++ {
		var got dictionary.Grade
		if err := got.UnmarshalText([]byte(want.String())); err != nil || got != want {
			t.Errorf("%s: got %s, %v", want, got, err)
		}
	}
	if new(dictionary.Grade).UnmarshalText([]byte("grave")) == nil {
		t.Error("an unknown grade was accepted")
	}
}
