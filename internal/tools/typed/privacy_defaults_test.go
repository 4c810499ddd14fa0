package typed_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// village has 40 subjects and data to 2025. The first is 97 and speaks Tigrinya; the rest were born in 1960.
func village(t *testing.T) func(level string, settings ...string) *mcptest.Client {
	t.Helper()
	subjects := make([]synthetic.Subject, 40)
	for n := range subjects {
		values := synthetic.Record{
			synthetic.IDKey: fmt.Sprint("s", n), "id": fmt.Sprint("s", n), "ssn": "999-12-3456",
			"language": "English", "height": 150 + n, "born": "1960-05-06", "age": 23000.0,
		}
		visit := synthetic.Record{synthetic.IDKey: fmt.Sprint("v", n), "seen": "2025-03-04", "diagnosis": "Asthma"}
		if n == 0 {
			values["language"], values["born"], values["age"], visit["diagnosis"] = "Tigrinya", "1928-02-03", 35500.0, "Gout"
		}
		subjects[n] = synthetic.Subject{Values: values, Records: synthetic.Records{"visit": {visit}}}
	}
	deployment := synthetic.Deployment{Datasets: []synthetic.Dataset{{ID: "village", Subjects: synthetic.List(subjects...), Collections: []synthetic.Collection{
		{ID: "subject", RecordID: "id", Concepts: []synthetic.Concept{
			{ID: "id", Handler: synthetic.Text}, {ID: "ssn", Handler: synthetic.Text}, {ID: "language", Handler: synthetic.Category},
			{ID: "height", Handler: synthetic.Integer}, {ID: "born", Handler: synthetic.Date, PHI: true}, {ID: "age", Handler: synthetic.DetailedAge},
		}},
		{ID: "visit", EventStart: "seen", Concepts: []synthetic.Concept{{ID: "seen", Handler: synthetic.Date, PHI: true}, {ID: "diagnosis", Handler: synthetic.Category}}},
	}}}}
	for _, level := range []string{"agg", "deid", "phi"} {
		deployment.Users = append(deployment.Users, synthetic.User{Name: level, Grants: []synthetic.Grant{{Dataset: "village", Level: level}}})
	}
	site := testbed.Install(t, deployment)
	generated := mcptest.Generate(t, site, kit.Overrides{})
	return func(level string, settings ...string) *mcptest.Client {
		return mcptest.Server{
			Site: site, User: level, Datasets: generated, Now: func() time.Time { return time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC) },
			Settings: slices.Concat(testbed.SafeDefaults, []string{"MAX_ACCESS_LEVEL=phi"}, settings),
		}.Connect(t)
	}
}

func TestTheDefaultsAreSafe(t *testing.T) {
	t.Parallel()
	connect := village(t)
	agg, deid, phi := connect("agg"), connect("deid"), connect("phi")

	t.Run("an unflagged identifier is closed", func(t *testing.T) {
		const ssn = `{"dataset_id": "village", "columns": ["subject.ssn"]}`
		deid.For(t).Refused("cohort_rows", ssn, "PHI")
		phi.For(t).Call("cohort_rows", ssn)
	})
	t.Run("a rare pair of values is not listed", func(t *testing.T) {
		for tool, arguments := range map[string]string{
			"village_count":   `{"by": ["subject.language", "visit.diagnosis"]}`,
			"chiron_crosstab": `{"dataset_id": "village", "cohort_def": [], "rows": ["language"], "cols": ["diagnosis"]}`,
		} {
			reply := agg.For(t).Call(tool, arguments)
			reply.Want("small_groups_omitted", true)
			if strings.Contains(reply.Text, "Gout") || !strings.Contains(reply.Text, "Asthma") {
				t.Error(reply.Text)
			}
		}
	})
	t.Run("many steps give one count, and none tells one subject from nobody", func(t *testing.T) {
		for from, want := range map[int]any{100: nil, 130: nil, 189: true, 190: true} {
			var steps []string
			for height := from - 60; height <= from; height++ {
				steps = append(steps, fmt.Sprintf(`{"match": {"height": {"gte": %d}}}`, height))
			}
			reply := agg.For(t).Call("village_filter", `{"where": {"subject": [`+strings.Join(steps, ",")+`]}}`)
			reply.Want("funnel", nil)
			reply.Want("masked", want)
		}
	})
	t.Run("statistics at agg are only of a stored concept", func(t *testing.T) {
		connect("agg", "COUNT_PRIVACY=chiron").For(t).Refused("village_count", `{"stats": "count(visit)"}`, "stored concept")
	})
	t.Run("one year stands beside exact spans", func(t *testing.T) {
		const span = `"days(subject.born, min(visit.seen))"`
		for columns, allowed := range map[string]bool{
			span + `, "subject.born"`:                                              true,
			span + `, "subject.born", "min(visit.seen)"`:                           false,
			span + `, "visit.seen"`:                                                false,
			`"subject.age", "subject.born", "max(visit.seen)"`:                     false,
			`"years(subject.born, min(visit.seen))", "subject.born", "visit.seen"`: true,
		} {
			rows := `{"dataset_id": "village", "columns": [` + columns + `]}`
			phi.For(t).Call("cohort_rows", rows)
			if reply := deid.For(t).Try("cohort_rows", rows); reply.Refused == allowed {
				t.Errorf("%s: %s", columns, reply.Text)
			}
		}
		deid.For(t).Refused("village_count", `{"by": [`+span+`, "visit.seen"]}`, "only one date")
		deid.For(t).Call("village_count", `{"by": ["bins(days(subject.born, min(visit.seen)), 100)", "visit.seen"]}`)
	})
	t.Run("ages over 89 are one group", func(t *testing.T) {
		const everybody = `"dataset_id": "village", "cohort_def": []`
		old, shown := regexp.MustCompile(`1928|35500|\b97(\b[^.]|\.[12])`), connect("deid", "AGES_OVER_89=shown").For(t)
		indexed := connect("deid", "INDEX=preload").For(t)
		for _, c := range [][3]string{
			{"cohort_rows", `{"dataset_id": "village", "columns": ["subject.age"]}`, "read as 90"},
			{"cohort_rows", `{"dataset_id": "village", "columns": ["subject.born"], "format": "csv"}`, "read as 1935"},
			{"village_count", `{"by": "subject.born"}`, "read as 1935"},
			{"village_count", `{"by": "subject.age"}`, "read as 90"},
			{"village_count", `{"stats": "max(subject.age)"}`, "read as 90"},
			{"village_describe", `{"concept": "subject.born"}`, "read as 1935"},
			{"village_describe", `{"concept": "subject.age"}`, "read as 90"},
			{"chiron_describe_concept", `{"dataset_id": "village", "concept_id": "age"}`, "read as 90"},
			{"chiron_describe_concept", `{"dataset_id": "village", "concept_id": "born"}`, "read as 1935"},
			{"chiron_concept_values", `{"dataset_id": "village", "concept_id": "age"}`, "read as 90"},
			{"chiron_run_table", `{` + everybody + `, "columns": ["born", "age"]}`, "read as 90"},
			{"chiron_export_table", `{` + everybody + `, "columns": ["born"], "acknowledged_record_count": 9}`, "read as 1935"},
			{"chiron_subject_summary", `{"dataset_id": "village", "subject_id": "s0"}`, "read as 1935"},
		} {
			for _, client := range []*mcptest.Client{deid.For(t), indexed} {
				reply := client.Call(c[0], c[1])
				reply.Holds("warnings", c[2])
				if old.MatchString(reply.Text) {
					t.Errorf("%s gave %s", c[0], reply.Text)
				}
			}
			if reply := shown.Call(c[0], c[1]); !old.MatchString(reply.Text) || strings.Contains(reply.Text, c[2]) {
				t.Errorf("with ages shown, %s gave %s", c[0], reply.Text)
			}
		}
		client := deid.For(t)
		client.Call("chiron_subject_summary", `{"dataset_id": "village", "subject_id": "s1"}`).Want("warnings", nil)
		client.Call("village_count", `{"where": {"subject": {"match": {"age": {"gte": 90}}}}}`).Want("subject_count", 1)
		client.Call("village_count", `{"where": {"subject": {"match": {"age": {"lte": 89}}}}}`).Want("subject_count", 39)
		for _, divides := range []string{
			`{"where": {"subject": {"match": {"age": {"gt": 90}}}}}`, `{"having": {"column": "max(subject.age)", "lte": 95}}`,
			`{"by": "subject.age", "bins": {"edges": [65, 95]}}`, `{"by": "bins(years(subject.born, min(visit.seen)), 91)"}`,
		} {
			client.Refused("village_count", divides, "90 and over")
		}
	})
}
