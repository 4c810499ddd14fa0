package compat_test

import (
	"fmt"
	"testing"

	"chiron-mcp/generator/kit"
	s "chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// oddDeployment holds the values that trip tools up. Its user is named for its level.
func oddDeployment(more ...s.Subject) s.Deployment {
	terms := map[string]s.Term{"J": {Label: "Lung disease"}, "J45": {Label: "Asthma", Parent: "J"}}
	subject := func(id, gender, language string, income int64, records s.Records) s.Subject {
		return s.Subject{Values: s.Record{"odd__subject__id": id, "gender": gender, "language": language, "income": income, "town": language}, Records: records}
	}
	odd := s.Dataset{
		ID: "odd-site",
		Collections: []s.Collection{
			{ID: "subject", RecordID: "odd__subject__id", Concepts: []s.Concept{
				{ID: "odd__subject__id", Name: "Subject ID", Handler: s.Text}, {ID: "gender", Handler: s.Category}, {ID: "language", Handler: s.Category},
				{ID: "income", Handler: s.Integer}, {ID: "town", Handler: s.Text},
			}},
			{ID: "condition", EventStart: "onset", Concepts: []s.Concept{
				{ID: "label", Handler: s.Category}, {ID: "onset", Handler: s.Date}, {ID: "code", Handler: s.Ontology, Terms: terms},
			}},
			{ID: "lab", EventStart: "drawn", Concepts: []s.Concept{{ID: "drawn", Handler: s.Date}, {ID: "result", Handler: s.Float}}},
		},
		Subjects: s.List(append([]s.Subject{
			subject("P1", "F", "Français", 1<<53+1, s.Records{
				"condition": {{"label": "Asthma", "onset": "2020-01-01", "code": "J45"}}, "lab": {{"drawn": "2020-02-01", "result": -5.1}},
			}),
			subject("P2", "F", "Māori", 30_000, s.Records{
				"condition": {{"label": "Asthma", "onset": "2021-01-01", "code": "None"}}, "lab": {{"drawn": "2021-02-01", "result": 6.47}},
			}),
			subject("P3", "M", "Ma\u0304ori", 41_500, s.Records{
				"condition": {{"label": "Ménière's disease", "onset": "2022-01-01", "code": "X"}}, "lab": {{"drawn": "2022-02-01", "result": 900}},
			}),
		}, more...)...),
	}
	odd.Schema = "odd"
	grant := func(level string) s.User {
		return s.User{Name: level, Grants: []s.Grant{{Dataset: odd.ID, Level: level}}}
	}
	return s.Deployment{Datasets: []s.Dataset{odd}, Users: []s.User{grant("deid")}}
}

// manyLabels is a subject with so many conditions, each of its own name.
func manyLabels(count int) (subject s.Subject, labels []string) {
	subject = s.Subject{Values: s.Record{"odd__subject__id": "P4"}, Records: s.Records{}}
	for i := range count {
		labels = append(labels, fmt.Sprintf("A disorder of the %05d sort", i))
		subject.Records["condition"] = append(subject.Records["condition"], s.Record{"label": labels[i]})
	}
	return subject, labels
}

func connectOdd(t *testing.T, site *testbed.Site, settings ...string) *mcptest.Client {
	t.Helper()
	synonyms := map[string]kit.Synonyms{
		"income": {Names: []string{"salary"}},
		"label":  {Values: map[string][]string{"Ménière's disease": {"endolymphatic hydrops"}, "Gout": {"podagra"}}},
	}
	return mcptest.Server{Site: site, User: "deid", Settings: settings, Datasets: mcptest.Generate(t, site, kit.Overrides{NotIdentifiers: harmless, Synonyms: synonyms})}.Connect(t)
}

func inOdd(members string) string { return `{"dataset_id": "odd-site", ` + members + `}` }

func oddCohort(collection, concept, test string) string {
	return `"cohort_def": [` + wardSet("A", collection, concept, test) + `]`
}

func oddWhere(collection, concept, test string) string {
	return fmt.Sprintf(`{"where": {%q: [{"match": {%q: {%s}}}]}}`, collection, concept, test)
}

const (
	oddCount    = "odd_site_count"
	oddFilter   = "odd_site_filter"
	oddDescribe = "odd_site_describe"
)
