package tools_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// A concept may have any id, such as "value" or "code". Its column must not be
// mistaken for a name that our SQL makes up.
func TestNoColumnNameChangesAnAnswer(t *testing.T) {
	testbed.Slow(t)
	deployment := demo.Deployment(40)
	deployment.Datasets[0].Concept("demo__condition__code").Terms = map[string]synthetic.Term{"J": {Label: "Lung"}, "J45.909": {Label: "Asthma", Parent: "J"}}
	site := testbed.Install(t, deployment)
	generated := mcptest.Generate(t, site, kit.Overrides{})
	newIDs := regexp.MustCompile(`"entry_id":"\w+"`)
	answers := func() (all []string) {
		for _, user := range []string{"demouser", "sitea"} {
			client := mcptest.Server{Site: site, User: user, Datasets: generated}.Connect(t)
			for _, call := range callsOfEveryStatement() {
				all = append(all, call[0]+call[1]+newIDs.ReplaceAllString(client.Call(call[0], call[1]).Text, ""))
			}
		}
		return all
	}
	before := answers()
	testbed.Exec(t, site.Warehouse, fmt.Sprintf(`DO $$ DECLARE name text; BEGIN
		FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'demo' LOOP
			EXECUTE format('ALTER TABLE demo.%%I %s', name);
		END LOOP; END $$`, `ADD IF NOT EXISTS "`+strings.Join(wordsOfTheCompiler(t), `" text, ADD IF NOT EXISTS "`)+`" text`))
	for i, after := range answers() {
		if after != before[i] {
			t.Errorf("before: %s\nafter:  %s", before[i], after)
		}
	}
}

// wordsOfTheCompiler lists the lower-case words in the warehouse's and the generated SQL.
func wordsOfTheCompiler(t *testing.T) []string {
	t.Helper()
	files, _ := filepath.Glob("../engine/postgres/*.go")
	words := []string{"c0", "c1", "label0", "r1", "r2", "v2", "m1", "held", "subject_count"}
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		code := regexp.MustCompile(`(?m)^\s*//.*`).ReplaceAllString(string(source), "")
		for _, literal := range regexp.MustCompile("`[^`]*`|\"(?:[^\"\\\\]|\\\\.)*\"").FindAllString(code, -1) {
			words = append(words, regexp.MustCompile(`\b[a-z][a-z0-9_]*\b`).FindAllString(literal, -1)...)
		}
	}
	// PostgreSQL lets no table have a column of these names.
	words = slices.DeleteFunc(words, regexp.MustCompile(`^(ctid|tableoid|[xc]m(in|ax))$`).MatchString)
	return slices.Compact(slices.Sorted(slices.Values(words)))
}

func callsOfEveryStatement() [][2]string {
	const asthma = `"dataset_id": "demo", "cohort_def": [{"entry_type": "criteria_set", "entry_id": "s", "collection_id": "condition",
		"list": [{"entry_id": "e", "concept_id": "demo__condition__description", "categories": ["Asthma", "Hypertension"]}]}]`
	calls := [][2]string{
		{"demo_describe", `{"search": "a"}`},
		{"demo_filter", `{"where": {"subject": {"match": {"race": {"missing": false}}}, "condition": {"name": "a", "match": {"code": {"in": "J"}}},
			"lab": {"match": {"value": {"for": "HbA1c", "gt": 1}}, "count": {"max": 9}, "when": {"relative_to": "a"}}}}`},
		{"demo_count", `{"by": ["study.name", "encounter.copays"], "bins": {"width": 10}, "stats": "encounter.pain_scores"}`},
		{"chiron_crosstab", `{` + asthma + `, "rows": ["demo__encounter__cost"], "cols": ["demo__subject__race"]}`},
		{"chiron_search_text", `{"dataset_id": "demo", "query": "wheezing or visit"}`},
		{"chiron_edit_cohort", `{` + asthma + `, "transformation": {"type": "add_entry", "concept_id": "demo__condition__code", "chiron_ontology_field_selection": "Asthma"}}`},
	}
	for _, pick := range []string{"last", "first_qualifying"} {
		study := `{"where": {"medication": {"name": "rx", "pick": "` + pick + `"}, "study": {"name": "trial", "optional": true},
			"encounter": {"name": "visit", "date": "followup_dates", "pick": "first", "optional": true, "when": {"relative_to": "rx", "from_days": 0}},
			"lab": {"count": {"max": 2}, "when": {"relative_to": "rx"}}}, "having": {"column": "count(condition)", "gte": 1}, `
		const columns = `"dataset_id": "demo", "columns": ["visit.reasons", "sum(visit.copays)", "days(rx, visit)", "count(trial)", "bins(max(encounter.cost), 200)", "visit"]}`
		calls = append(calls, [2]string{"cohort_rows", study + columns}, [2]string{"cohort_compare", study + `"by": "subject.race", ` + columns},
			[2]string{"demo_count", study + `"by": ["rx.name", "visit.type"], "stats": "visit.cost"}`},
			[2]string{"cohort_follow_up", study + `"dataset_id": "demo", "by": "rx.name", "start": "rx", "event": "visit", "end": ["max(lab.date)"]}`})
	}
	for _, concept := range []string{"subject.race", "subject.age", "condition.code", "lab.date", "lab.repeats", "encounter.cost", "note.keywords", "study.target_size"} {
		id := `, "concept_id": "demo__` + strings.Replace(concept, ".", "__", 1) + `"}`
		calls = append(calls, [2]string{"demo_describe", `{"concept": "` + concept + `"}`},
			[2]string{"chiron_describe_concept", `{` + asthma + id}, [2]string{"chiron_concept_values", `{` + asthma + id})
	}
	for _, method := range []string{"stack", "list_all", "count_distinct", "most_frequent", "latest", "median", "max"} {
		calls = append(calls, [2]string{"chiron_run_table", `{` + asthma + `, "columns": [{"concept_id": "demo__subject__id"}, {"concept_id": "demo__procedure__name"},
			{"concept_id": "demo__encounter__copays", "aggregation_method": "` + method + `"}]}`})
	}
	return calls
}
