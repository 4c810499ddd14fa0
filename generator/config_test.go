package generator_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/generator"
	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/dictionary"
)

const sample = `version: 1 # a comment
events: age
kinds:
  cost: float
phi: [person__name, cost, cost]
omit:
  - 007
`

func load(t *testing.T, text string) (kit.Overrides, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "config.yaml")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	concepts := []dictionary.Concept{{ID: "person__name", Handler: "chiron.TextHandler"}, {ID: "cost", Handler: "site.Cost"}, {ID: "007"}}
	config, err := generator.LoadConfig(path, &dictionary.Dictionary{Datasets: []dictionary.Dataset{{Collections: []dictionary.Collection{{Concepts: concepts}}}}})
	return config.Overrides, err
}

func TestEveryWayToSaveAFileReadsTheSame(t *testing.T) {
	want := kit.Overrides{EventAges: true, Kinds: map[string]kit.Kind{"cost": kit.Float}, PHI: []string{"cost", "person__name"}, Omit: []string{"007"}}
	for name, text := range map[string]string{
		"plain":        sample,
		"BOM and CRLF": "\uFEFF" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"UTF-16":       "\xff\xfe" + strings.Join(strings.Split(sample, ""), "\x00") + "\x00",
		"JSON":         `{"version": 1, "events": "age", "kinds": {"cost": "float"}, "phi": ["cost", "person__name"], "omit": ["007"]}`,
	} {
		if got, err := load(t, text); err != nil || !cmp.Equal(want, got) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestSynonyms(t *testing.T) {
	got, err := load(t, "version: 1\nsynonyms:\n  cost: price\n  007:\n    names: [agent, spy]\n    values: {No: [refused], 1.0: one}")
	want := map[string]kit.Synonyms{
		"cost": {Names: []string{"price"}},
		"007":  {Names: []string{"agent", "spy"}, Values: map[string][]string{"No": {"refused"}, "1.0": {"one"}}},
	}
	if err != nil || !cmp.Equal(want, got.Synonyms) {
		t.Errorf("got %+v, %v", got.Synonyms, err)
	}
}

func TestMistakesAreNamedByLine(t *testing.T) {
	for text, want := range map[string]string{
		"":                                       "it is empty",
		"phi: [cost]":                            "add the line `version: 1`",
		"future: x\nversion: 2":                  "line 2: version is \"2\"",
		"version: 1\r\n\r\nPHI: [cost]":          `line 3: unknown key "PHI"`,
		"version: 1\nnot_phi: [cost]":            `line 2: unknown key "not_phi"`,
		"version: 1\nphi: [cost]\nphi: []":       `line 3: "phi" is already on line 2`,
		"version: 1\nphi:\n- cost\n- name":       `line 4: no concept has the permanent_id "name". Nearest: "person__name"`,
		"version: 1\nphi:\n  cost: false":        "line 3: phi must be a list",
		"version: 1\nphi:\n- cost: false":        "line 3: expected a concept id",
		"version: 1\nevents: year":               "line 2: events",
		"version: 1\nkinds: {cost: money}":       `line 2: unknown kind "money"`,
		"version: 1\nkinds: {person__name: age}": "line 2: person__name has one of Chiron's own handlers",
		"version: 1\nsynonyms: {cost: {F: [x]}}": `line 2: unknown key "F"`,
		"version: 1\nsynonyms: {cost: [[x]]}":    "line 2: expected a synonym",
		"version: 1\nkinds: [cost]":              "line 2: kinds must hold",
		"version: 1\n---\nphi: [cost]":           "line 2 starts a second document",
		"version: 1\nphi:\n\t- cost":             "line 3",
		strings.Repeat("#", 5<<20):               "over 4 MiB",
	} {
		if _, err := load(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(sample)
	f.Add("version: 1\nphi: &a [cost]\nomit: *a")
	f.Fuzz(func(t *testing.T, text string) {
		got, _ := load(t, text)
		for id, kind := range got.Kinds {
			if id == "person__name" || dictionary.TraitsOf(kind) == nil {
				t.Errorf("accepted the kind %q for %s", kind, id)
			}
		}
	})
}
