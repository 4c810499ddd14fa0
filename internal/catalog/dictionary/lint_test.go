package dictionary_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog/dictionary"
)

func published(id, name, handler string) dictionary.Concept {
	return dictionary.Concept{ID: id, Name: name, Handler: "chiron.processors." + handler + "Handler", Published: true}
}

// registry is a dataset with no mistakes, and the concept in the collection.
func registry(collection string, concepts ...dictionary.Concept) *dictionary.Dictionary {
	dataset := dictionary.Dataset{ID: "r", DatabaseName: "r", Root: "person", Collections: []dictionary.Collection{
		{ID: "person", RecordID: "pid", Concepts: []dictionary.Concept{published("pid", "Subject ID", "Text")}},
	}}
	if collection != "person" {
		dataset.Collections = append(dataset.Collections, dictionary.Collection{ID: collection})
	}
	last := &dataset.Collections[len(dataset.Collections)-1]
	last.Concepts = append(last.Concepts, concepts...)
	return &dictionary.Dictionary{Datasets: []dictionary.Dataset{dataset}}
}

func linted(d *dictionary.Dictionary, o kit.Overrides) string {
	var found []string
	for _, m := range dictionary.Lint(d, "r", o) {
		found = append(found, string(m.Severity)+" "+m.ID)
	}
	return strings.Join(found, ", ")
}

func TestLintFindsIdentifiersAndNothingLikeThem(t *testing.T) {
	for want, concepts := range map[string][]string{
		"error unflagged-identifier": {
			"person|r__person__first|x|Text", "person|c|LAST|Text", "person|c|Name|Text", "person|patient_firstname|x|Text",
			"person|c|Mother's maiden name|Category", "person|PatientLastName|x|Text", "visit|c|Surname|Text", "lab|c|Patient name|Text",
			"person|c|MRN|Integer", "lab|c|Medical record number|Text", "lab|hospital_mrn|Hospital MRN|Text", "person|c|SSN|Text",
			"person|c|Driver's licence no.|Text", "person|c|Date of birth|Date", "visit|dob|x|Text", "person|c|BIRTHDATE|Text",
			"person|c|Address line 2|Text", "person|ADDRESS1|x|Text", "person|c|ZIP code|Category", "person|c|LAT|Float",
			"person|c|E-mail|Text", "person|c|Phone number (home)|Text", "person|clinic_first_name|First name|Text",
		},
		"warning unflagged-identifier": {"person|c|Date of death|Date", "person|c|City|Category", "person|c|birthplace|Text"},
		"": {
			"medication|r__medication__name|Name|Category", "medication|c|Full name|Text", "person|c|Medication name|Text",
			"lab|test_name|Test name|Category", "visit|name|Name|Text", "visit|first|First|Text", "person|c|Drug family name|Text",
			"person|c|First visit|Date", "person|c|Last HbA1c|Float", "person|c|Family history|Text", "person|c|Birth weight|Float",
			"person|birthdate|Year of birth|Integer", "person|age_from_dob|x|Integer", "person|dob|x|CurrentAgeFromDob",
			"person|c|Email|Boolean", "person|c|Phone visits|Integer", "person|c|Contacted by phone|Category", "person|zip3|x|Text",
			"visit|c|Hospital address|Text", "facility|c|Phone|Text", "person|c|Address type|Category", "person|c|State|Category",
			"person|c|Ethnicity|Category", "lab|c|mRNA|Float", "person|c|Dobutamine|Float", "visit|c|Record number|Integer",
		},
	} {
		for _, c := range concepts {
			part := strings.Split(c, "|")
			if got := linted(registry(part[0], published(part[1], part[2], part[3])), kit.Overrides{}); got != want {
				t.Errorf("%s: got %q, want %q", c, got, want)
			}
		}
	}
}

func TestLintPassesAnIdentifierThatIsClosed(t *testing.T) {
	open := published("ssn", "SSN", "Text")
	flagged, unpublished := open, open
	flagged.PHI, unpublished.Published = true, false
	for how, got := range map[string]string{
		"flagged":     linted(registry("person", flagged), kit.Overrides{}),
		"unpublished": linted(registry("person", unpublished), kit.Overrides{}),
		"marked":      linted(registry("person", open), kit.Overrides{PHI: []string{"ssn"}}),
		"omitted":     linted(registry("person", open), kit.Overrides{Omit: []string{"ssn"}}),
	} {
		if got != "" {
			t.Errorf("%s: %s", how, got)
		}
	}
}

func TestLintRules(t *testing.T) {
	type (
		dataset = dictionary.Dataset
		concept = dictionary.Concept
	)
	for _, c := range []struct {
		want  string
		spoil func(*dataset, *concept)
	}{
		{"error unservable", func(d *dataset, _ *concept) { d.Root = "" }},
		{"error reserved-id", func(_ *dataset, c *concept) { c.ID = "_day" }},
		{"error reserved-id", func(d *dataset, _ *concept) { d.Collections[1].ID = "_visit" }},
		{"error fails-etl", func(_ *dataset, c *concept) { c.ID = "a-day" }},
		{"error fails-etl", func(_ *dataset, c *concept) { c.ID, c.Multi = strings.Repeat("d", 60), true }},
		{"error fails-etl", func(d *dataset, _ *concept) { d.DatabaseName = "R" }},
		{"error fails-etl, warning served-differently", func(_ *dataset, c *concept) { c.Handler = "" }},
		{"error multivalue-event-date", func(d *dataset, c *concept) { d.Collections[1].EventStart, c.Multi = c.ID, true }},
		{"error multivalue-key", func(d *dataset, c *concept) {
			d.Relationships, c.Multi = []dictionary.Relationship{{Primary: c.ID, Foreign: "pid"}}, true
		}},
		{"warning lost-category", func(_ *dataset, c *concept) { c.Category = "other::labs" }},
		{"warning no-subject-id", func(d *dataset, _ *concept) { d.Collections[0].RecordID = "" }},
		{"warning duplicate-name", func(_ *dataset, c *concept) { c.Name = "kind" }},
		{"warning served-differently", func(_ *dataset, c *concept) { c.Prefilter = "pid" }},
	} {
		d := registry("visit", published("day", "Day", "Date"), published("kind", "Kind", "Category"))
		c.spoil(&d.Datasets[0], &d.Datasets[0].Collections[1].Concepts[0])
		if got := linted(d, kit.Overrides{}); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestValidateChecksEveryCollectionAndSurvivesNoSourceT16(t *testing.T) {
	day := published("_day", "Day", "Date")
	day.Multi = true
	dataset := &registry("visit", day).Datasets[0]
	dataset.Collections[1].EventEnd = "_day"
	source := func(name string, order int64, excluded bool) *dictionary.ETLStep {
		return &dictionary.ETLStep{Dataset: "r", Name: name, Order: order, Excluded: excluded}
	}
	early, main, off := source("early", 1, false), source("main", 2, false), source("off", 3, true)
	concept := func(id string, source *dictionary.ETLStep, published bool) dictionary.Loaded {
		return dictionary.Loaded{Dataset: "r", Collection: "visit", Concept: id, Source: source, Published: published}
	}
	a, foreign := concept("a", main, false), dictionary.Loaded{Source: &dictionary.ETLStep{Dataset: "other"}}
	got := dictionary.Validate(dataset, dictionary.Dependencies{
		{Dependent: dictionary.Loaded{Source: main}, Needed: dictionary.Loaded{Source: early}},
		{Dependent: dictionary.Loaded{Source: main}, Needed: dictionary.Loaded{Source: off}},
		{Dependent: dictionary.Loaded{Source: off}, Needed: dictionary.Loaded{Source: off}},
		{Dependent: foreign, Needed: dictionary.Loaded{Source: off}},
		{Dependent: a, Needed: dictionary.Loaded{Source: main}},
		{Dependent: a, Needed: concept("b", off, false)},
		{Dependent: a, Needed: concept("c", nil, true)},
		{Dependent: a, Needed: concept("d", early, true)},
		{Dependent: concept("c", nil, true), Needed: a},
	})
	want := []string{
		"r::visit::_day has an id that starts with an underscore, which is kept for Chiron's own names.",
		"The source r::off is excluded from the ETL but required by source r::main.",
		"The source r::off is required by source r::main but run afterward.",
		"The source r::main is required by concept r::visit::a but run afterward.",
		"The concept r::visit::b is unpublished but required by concept r::visit::a.",
		"The concept r::visit::b is required by concept r::visit::a, but its source r::off is excluded from the ETL.",
		"The concept r::visit::b is required by concept r::visit::a, but its source r::off is run afterward.",
		"The concept r::visit::c has no source but is required by concept r::visit::a.",
		"r::visit::_day is multi-value, which is not allowed for collection event concepts.",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAnUnflaggedIdentifierIsPHIUnlessAcknowledged(t *testing.T) {
	live := registry("person", published("code", "SSN", "Text"))
	closed, _, _ := dictionary.Resolve(live, "r", kit.Overrides{})
	open, _, _ := dictionary.Resolve(live, "r", kit.Overrides{NotIdentifiers: []string{"code"}})
	if !slices.Equal(dictionary.Unflagged(closed), []string{"code"}) || dictionary.Unflagged(open) != nil {
		t.Errorf("closed %v, and once acknowledged %v", dictionary.Unflagged(closed), dictionary.Unflagged(open))
	}
	if changes := append(dictionary.Drift(closed, live), dictionary.Drift(open, live)...); len(changes) > 0 {
		t.Errorf("an unchanged dictionary has drifted: %v", changes)
	}
	before, _, _ := dictionary.Resolve(registry("person", published("code", "Code", "Text")), "r", kit.Overrides{})
	if changes := dictionary.Drift(before, live); len(changes) == 0 || changes[0].Grade != dictionary.Security {
		t.Errorf("a concept that is renamed as an identifier gives %v", changes)
	}
}
