package main

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"chiron-mcp/internal/demo"
)

// demoSuite asks our own questions of the demo. Their baselines have the shape
// of Chiron's SQL, and also say what the right answers are.
func demoSuite(ctx context.Context, bin, work string) (*suite, error) {
	s := &suite{
		server: filepath.Join(bin, "chiron-mcp"), metadata: filepath.Join(work, "demo.sqlite3"),
		dataset: demo.ID, prefix: demo.ID, questions: demoQuestions(),
	}
	for _, key := range []string{"id", "gender", "language", "age", "birth_date", "smoker", "income", "enrollment_year"} {
		s.export = append(s.export, demo.ConceptID("subject", key))
	}
	is := func(key string, values ...string) string {
		return fmt.Sprintf(`"match": {%q: {"in": ["%s"]}}`, key, strings.Join(values, `", "`))
	}
	s.studies = append(studyWords{
		dataset: s.dataset, prefix: s.prefix, labs: "lab", arm: "subject.gender", visits: `"match": {}`,
		drugs: is("name", "Lisinopril"), acute: is("type", "Emergency", "Inpatient"),
		diabetes: is("description", "Type 2 diabetes"), hypertension: is("description", "Hypertension"),
		hba1c: is("test", "HbA1c"), secondLab: is("test", "LDL cholesterol"),
		inpatient: is("type", "Inpatient"),
		columns:   []string{"subject.language", "subject.smoker", "subject.enrollment_year", "subject.income", "years(subject.birth_date, rx)"},
	}.studies(), chains(s.prefix, 4, 16)...)
	s.load = func(ctx context.Context, psql, url string, subjects int) error {
		if err := demo.Deployment(subjects).WriteWarehouse(ctx, url); err != nil {
			return err
		}
		_, err := execute(ctx, nil, psql, "-qX", "-c", "VACUUM ANALYZE", url)
		return err
	}
	return s, demo.Deployment(0).WriteMetadata(ctx, s.metadata)
}

type object = map[string]any

// criterion is one criteria set, and the condition that Chiron would write for it.
type criterion struct {
	set object
	sql string
}

func has(collection, key, value string) criterion {
	id := demo.ConceptID(collection, key)
	entry := object{"entry_id": id + value, "concept_id": id, "categories": []any{value}}
	return criterion{
		object{"entry_type": "criteria_set", "entry_id": collection + value, "collection_id": collection, "list": []any{entry}},
		fmt.Sprintf("s._id IN (SELECT _subject_id FROM demo.%s WHERE %s = '%s')", collection, id, value),
	}
}

func (c criterion) counted(operator string, value int, sql string) criterion {
	c.set["subcol_count_restriction"], c.sql = object{"type": operator, "value": value}, sql
	return c
}

func demoQuestions() []question {
	asthma := func() criterion { return has("condition", "description", "Asthma") }
	hypertension, women := has("condition", "description", "Hypertension"), has("subject", "gender", "F")
	hba1c := has("lab", "test", "HbA1c")
	hba1c.set["list"] = append(hba1c.set["list"].([]any),
		object{"entry_id": "high", "concept_id": "demo__lab__value", "prefilter_value": "HbA1c", "min": 6.5})
	hba1c.sql = "s._id IN (SELECT _subject_id FROM demo.lab WHERE demo__lab__test = 'HbA1c' AND demo__lab__value >= 6.5 AND demo__lab__value <> 'NaN')"
	emergencies := has("encounter", "type", "Emergency").counted("at least", 2,
		"(SELECT count(*) FROM demo.encounter e WHERE e._subject_id = s._id AND demo__encounter__type = 'Emergency') >= 2")

	page := ask("table_page", "chiron_run_table", "subject_count", asthma())
	page.Baseline, page.Arguments["columns"] = "", []any{
		object{"concept_id": "demo__subject__id"}, object{"concept_id": "demo__medication__name", "aggregation_method": "list_distinct"},
	}
	top := ask("top_conditions", "chiron_concept_values", "values.0.count")
	top.Arguments["concept_id"] = "demo__condition__description"
	top.Baseline = `SELECT count(DISTINCT c._id), count(DISTINCT s._subject_id), demo__condition__description
		FROM demo.subject s LEFT JOIN demo.condition c ON c._subject_id = s._id
		WHERE demo__condition__description IS NOT NULL GROUP BY 3 ORDER BY 1 DESC`
	top.truth = top.Baseline

	count := func(name string, criteria ...criterion) question {
		return ask(name, "chiron_count_cohort", "subject_count", criteria...)
	}
	return []question{
		count("count_all"), count("one_condition", asthma()), count("gender_condition", women, hypertension),
		count("two_conditions", hypertension, has("condition", "description", "Type 2 diabetes")),
		count("never_had", asthma().counted("exactly", 0, "NOT "+asthma().sql)),
		count("lab_value", hba1c), count("two_emergencies", emergencies), top, page,
	}
}

func ask(name, tool, headline string, criteria ...criterion) question {
	definition, where := []any{}, "TRUE"
	for _, c := range criteria {
		definition, where = append(definition, c.set), where+" AND "+c.sql
	}
	sql := "SELECT count(*) FROM (SELECT s._subject_id FROM demo.subject s WHERE " + where + " GROUP BY 1) cohort"
	return question{
		Name: name, Tool: tool, Headline: headline, Baseline: sql, truth: sql,
		Arguments: object{"dataset_id": demo.ID, "cohort_def": definition},
	}
}
