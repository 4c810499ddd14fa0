package compat_test

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// Calls of demo_count, by what they touch.
const (
	touchesNothing  = `{}`
	touchesGender   = `{"by": "subject.gender"}`
	touchesLanguage = `{"where": {"subject": {"match": {"language": {"missing": false}}}}}`
	touchesLab      = `{"where": {"lab": {}}}`
	touchesLabValue = `{"where": {"lab": {"match": {"value": {"for": "HbA1c", "gte": 6.5}}}}}`
	touchesLabDates = `{"where": {"lab": {"when": {"from": "2020"}}}}`
	touchesStudy    = `{"where": {"study": {}}}`
	touchesNote     = `{"where": {"note": {}}}`
)

func touchesConcept(collection, key string) string {
	return fmt.Sprintf(`{"where": {%q: {"match": {%q: {"missing": false}}}}}`, collection, key)
}

func conceptRow(path string) string {
	return "(SELECT id FROM chiron_concept WHERE permanent_id = 'demo__" + strings.ReplaceAll(path, ".", "__") + "')"
}

func collectionRow(id string) string {
	return "(SELECT id FROM chiron_collection WHERE permanent_id = '" + id + "')"
}

func editConcept(path, set string) string {
	return "UPDATE chiron_concept SET " + set + " WHERE id = " + conceptRow(path)
}

func editCollection(id, set string) string {
	return "UPDATE chiron_collection SET " + set + " WHERE permanent_id = '" + id + "'"
}

func categoryRow(id string) string {
	return "(SELECT id FROM chiron_category WHERE unique_id = '" + id + "')"
}

// dictionaryEdits holds each kind of edit. Want is one of the changes that check
// reports, of the gravest grade, or empty if there is none.
var dictionaryEdits = []struct {
	name, sql, want   string
	refused, answered string
}{
	{"flagged PHI", editConcept("subject.language", "has_phi = true"), "security concept-phi-changed", touchesLanguage, touchesGender},
	{"breakdown flagged PHI", editConcept("subject.gender", "has_phi = true"), "security concept-phi-changed", touchesGender, touchesLanguage},
	{"prefilter flagged PHI", editConcept("lab.test", "has_phi = true"), "security concept-phi-changed", touchesLabValue, touchesLabDates},
	{"event date unflagged", editConcept("lab.date", "has_phi = false"), "security concept-phi-changed", touchesLabDates, touchesLabValue},
	{"not aggregated", editConcept("subject.language", "exclude_from_aggregated = true"), "security concept-aggregation-changed", touchesLanguage, touchesGender},
	{"other category", editConcept("subject.language", "category_id = "+categoryRow("labs")), "security concept-category-changed", touchesLanguage, touchesGender},
	{"category moved", "UPDATE chiron_category SET parent_id = " + categoryRow("labs") + " WHERE unique_id = 'notes'",
		"security concept-top-category-changed", touchesConcept("note", "summary"), touchesLabValue},

	{"unpublished", editConcept("subject.language", "published = false"), "breaking concept-removed", touchesLanguage, touchesGender},
	{"deleted", "DELETE FROM chiron_concept WHERE id = " + conceptRow("subject.language"), "breaking concept-removed", touchesLanguage, touchesGender},
	{"moved", editConcept("subject.language", "collection_id = "+collectionRow("note")), "breaking concept-moved", touchesLanguage, touchesNote},
	{"retyped", editConcept("subject.language", "concept_handler_id = (SELECT id FROM chiron_concepthandler WHERE python_path LIKE '%.IntegerHandler')"),
		"breaking concept-retyped", touchesLanguage, touchesGender},
	{"site handler", "UPDATE chiron_concepthandler SET python_path = 'site.BooleanHandler' WHERE python_path LIKE '%.BooleanHandler'",
		"breaking concept-handler-changed", touchesConcept("subject", "smoker"), touchesGender},
	{"multi-valued", editConcept("subject.language", "multivalue = true"), "breaking concept-multivalue-changed", touchesLanguage, touchesGender},
	{"no prefilter", editConcept("lab.value", "concept_for_prefilter_id = NULL"), "breaking concept-prefilter-changed", touchesLabValue, touchesLab},
	{"optional prefilter", editConcept("lab.value", "prefilter_mode = 'optional'"), "breaking concept-prefilter-mode-changed", touchesLabValue, touchesLab},
	{"key taken", editConcept("subject.import_batch", "published = true, permanent_id = 'language'"), "breaking concept-key-changed", touchesLanguage, touchesGender},
	{"no event date", editCollection("lab", "event_date_field_id = NULL"), "breaking collection-event-start-changed", touchesLabDates, touchesNote},
	{"event end", editCollection("lab", "event_end_date_field_id = event_date_field_id"), "breaking collection-event-end-changed", touchesLabDates, touchesNote},
	{"other subject id", editCollection("subject", "event_id_field_id = "+conceptRow("subject.mrn")),
		"breaking collection-id-field-changed", touchesConcept("subject", "id"), touchesGender},
	{"one-to-many", editCollection("study", "many_to_many_with_subject = false"), "breaking collection-many-to-many-changed", touchesStudy, touchesNote},
	{"collection id", editCollection("study", "permanent_id = 'trial'"), "breaking collection-removed", touchesStudy, touchesNote},
	{"no relationship", "DELETE FROM chiron_collectionrelationship", "breaking relationship-removed", touchesConcept("procedure", "encounter_id"), touchesNote},
	{"relationship", "INSERT INTO chiron_collectionrelationship (pk_concept_id, fk_concept_id) VALUES (" + conceptRow("lab.test") + ", " + conceptRow("note.summary") + ")",
		"breaking relationship-added", touchesConcept("note", "summary"), touchesNote},
	{"other schema", "UPDATE chiron_dataset SET database_name = 'elsewhere'", "breaking dataset-schema-changed", touchesNothing, ""},
	{"other root", "UPDATE chiron_dataset SET root_collection_id = " + collectionRow("lab"), "breaking dataset-root-changed", touchesNothing, ""},
	{"no root", "UPDATE chiron_dataset SET root_collection_id = NULL", "breaking dataset-removed", touchesNothing, ""},

	{"published", editConcept("subject.import_batch", "published = true"), "additive concept-added", "", touchesGender},
	{"new collection", `INSERT INTO chiron_collection (dataset_id, permanent_id, name, many_to_many_with_subject, collection_id_is_integer)
		SELECT id, 'scan', 'scan', false, false FROM chiron_dataset`, "additive collection-added", "", touchesGender},

	{"renamed", editConcept("subject.gender", "name = 'Sex'"), "cosmetic concept-renamed", "", touchesGender},
	{"described", editConcept("subject.gender", "description = 'New.'"), "cosmetic concept-description-changed", "", touchesGender},
	{"not a year", "DELETE FROM chiron_concepthandlerarg", "cosmetic concept-year-changed", "", touchesConcept("subject", "enrollment_year")},
	{"collection renamed", editCollection("lab", "name = 'Laboratory'"), "cosmetic collection-renamed", "", touchesLab},
	{"dataset renamed", "UPDATE chiron_dataset SET display_name = 'New'", "cosmetic dataset-renamed", "", touchesGender},
	{"default columns", "DELETE FROM chiron_defaulttabledefconcept", "cosmetic dataset-default-columns-changed", "", touchesGender},

	{"grants", "UPDATE chiron_chironuser SET can_view_subject_details = false", "", "", touchesGender},
	{"allow-lists", "DELETE FROM chiron_permissiongroup_allowed_concepts", "", "", touchesGender},
	{"order", `UPDATE chiron_concept SET "order" = -"order"`, "", "", touchesGender},
	{"unpublished concept", editConcept("subject.import_batch", "has_phi = true"), "", "", touchesGender},
}

// checkDrift runs chiron-gen check on this repository's generated code.
func checkDrift(t *testing.T, site *testbed.Site, failOn dictionary.Grade) (exit int, changes []string) {
	t.Helper()
	check := exec.CommandContext(t.Context(), testbed.Binary(t, "chiron-gen"), "check",
		"--metadata", site.Metadata, "--out", "../../..", "--format", "json", "--fail-on", failOn.String())
	check.Stderr = t.Output()
	output, _ := check.Output()
	var report struct{ Changes []dictionary.Change }
	if err := json.Unmarshal(output, &report); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	for _, change := range report.Changes {
		changes = append(changes, change.Grade.String()+" "+change.ID)
	}
	return check.ProcessState.ExitCode(), changes
}

func TestEachEditOfTheDictionary(t *testing.T) {
	t.Parallel()
	for _, edit := range dictionaryEdits {
		t.Run(edit.name, func(t *testing.T) {
			t.Parallel()
			site := testbed.Demo(t)
			if strings.HasPrefix(edit.want, "security") {
				t.Run("postgres", func(t *testing.T) { serveThroughEdit(t, site.OnPostgres(t), edit.sql, edit.refused, edit.answered) })
			}
			serveThroughEdit(t, site, edit.sql, edit.refused, edit.answered)

			grade, _, _ := strings.Cut(edit.want, " ")
			var least dictionary.Grade
			if grade == "" {
				if exit, changes := checkDrift(t, site, least); exit != 0 || changes != nil {
					t.Errorf("check exits %d with %q, want no drift", exit, changes)
				}
				return
			}
			if err := least.UnmarshalText([]byte(grade)); err != nil {
				t.Fatal(err)
			}
			if exit, changes := checkDrift(t, site, least); exit != 1 || !slices.Contains(changes, edit.want) {
				t.Errorf("check exits %d with %q, want 1 with %q", exit, changes, edit.want)
			}
			if least < dictionary.Security {
				if exit, changes := checkDrift(t, site, least+1); exit != 0 {
					t.Errorf("check --fail-on %s exits %d with %q", least+1, exit, changes)
				}
			}
		})
	}
}

// serveThroughEdit makes both calls as a deid user before the edit, so that
// their answers are cached, and again straight after it.
func serveThroughEdit(t *testing.T, site *testbed.Site, sql, refused, answered string) {
	client := mcptest.Connect(t, site, "demouser", "TOOLSETS=typed")
	counts := map[string]int{}
	for _, arguments := range []string{refused, answered} {
		if arguments != "" {
			counts[arguments] = client.Call("demo_count", arguments).Int("subject_count")
		}
	}
	site.ExecMetadata(t, sql)
	if refused != "" {
		reply := client.Refused("demo_count", refused, "has changed in Chiron's dictionary")
		if !strings.Contains(reply.Text, "chiron-gen build") {
			t.Errorf("the refusal does not say how to regenerate: %s", reply.Text)
		}
	}
	if answered != "" {
		client.Call("demo_count", answered).Want("subject_count", counts[answered])
	}
}

func TestAnEditThatIsUndoneIsServedAgain(t *testing.T) {
	t.Parallel()
	site := testbed.Demo(t)
	site.ExecMetadata(t, editConcept("subject.gender", "has_phi = true"))
	client := mcptest.Connect(t, site, "demouser")
	client.Refused("chiron_count_cohort", `{"dataset_id": "demo", "cohort_def": [{"entry_type": "criteria_set", "entry_id": "A",
		"collection_id": "subject", "list": [{"entry_id": "a", "concept_id": "demo__subject__gender", "categories": ["F"]}]}]}`, "is now flagged PHI")
	site.ExecMetadata(t, editConcept("subject.gender", "has_phi = false"))
	client.Call("demo_count", touchesGender)
}

func TestANewRelationshipRefusesOnlyTablesThatItWouldJoin(t *testing.T) {
	t.Parallel()
	site := testbed.Demo(t)
	client := mcptest.Connect(t, site, "demouser")
	site.ExecMetadata(t, "INSERT INTO chiron_collectionrelationship (pk_concept_id, fk_concept_id) VALUES ("+
		conceptRow("lab.test")+", "+conceptRow("note.summary")+")")
	withLab := func(concept string) string {
		return `{"dataset_id": "demo", "cohort_def": [], "columns": ["demo__lab__abnormal", "` + concept + `"]}`
	}
	client.Refused("chiron_run_table", withLab("demo__note__date"), "new relationship")
	client.Call("chiron_run_table", withLab("demo__medication__name"))
}
