package compat_test

import (
	"encoding/json"
	"fmt"
	"math"
	"strings"
	"testing"

	"chiron-mcp/generator/kit"
	s "chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// wardDeployment is four subjects, few enough to work each table out by hand.
// Its users are named for their level; "north" sees only P1 and P2, and neither
// the visits' dates nor the subjects' sex.
func wardDeployment() s.Deployment {
	terms := map[string]s.Term{"J": {Label: "Lung disease"}, "J45": {Label: "Asthma", Parent: "J"}, "E11": {Label: "Diabetes"}}
	shared := s.Record{s.IDKey: "t1", "trial": "Alpha", "size": 10}
	grant := func(name, level, group string) s.User {
		return s.User{Name: name, Grants: []s.Grant{{Dataset: "ward", Level: level, Groups: []string{group}}}}
	}
	ward := s.Dataset{
		ID: "ward", DefaultColumns: []string{"id", "sex", "kind"},
		Collections: []s.Collection{
			{ID: "subject", RecordID: "id", Concepts: []s.Concept{
				{ID: "id", Handler: s.Text}, {ID: "sex", Handler: s.Category}, {ID: "north", Handler: s.Boolean},
				{ID: "race", Handler: s.Category, Multi: true}, {ID: "born", Handler: s.Date, PHI: true},
				{ID: "mrn", Handler: s.Text, PHI: true}, {ID: "kids", Handler: s.IntegerWithCategories},
				{ID: "age", Handler: s.DetailedAge}, {ID: "name", Handler: "site.Name", Multi: true},
			}},
			{ID: "visit", EventStart: "day", Concepts: []s.Concept{
				{ID: "visit_id", Handler: s.Text}, {ID: "day", Handler: s.Date, PHI: true}, {ID: "kind", Handler: s.Category},
				{ID: "cost", Handler: s.Float}, {ID: "pain", Handler: s.Integer, Multi: true}, {ID: "paid", Handler: s.Boolean},
				{ID: "dx", Handler: s.Ontology, Terms: terms}, {ID: "grade", Handler: s.FloatWithCategories},
			}},
			{ID: "sample", Concepts: []s.Concept{{ID: "tube", Handler: s.Text}, {ID: "taken_at", Handler: s.Text, Multi: true}}},
			{ID: "drug", EventStart: "given", Concepts: []s.Concept{{ID: "med", Handler: s.Category}, {ID: "given", Handler: s.Date, Multi: true}}},
			{ID: "study", ManyToMany: true, Concepts: []s.Concept{{ID: "trial", Handler: s.Category}, {ID: "size", Handler: s.Integer}}},
		},
		Relationships: []s.Relationship{{Primary: "visit_id", Foreign: "taken_at"}},
		Subjects: s.List(
			s.Subject{
				Values: s.Record{
					"id": "P1", "sex": "F", "north": true, "race": []string{"Asian", "White"}, "born": "1980-12-30", "mrn": "MRN1",
					"kids": 10, "age": 731, "name": s.Sorted{Value: "Zoë Adams", Sort: "Adams"},
				},
				Records: s.Records{
					"visit": {
						{"visit_id": "V1", "day": "2020-01-05", "kind": "ER", "cost": 300, "pain": []int{2, 2, 9}, "paid": true, "dx": "J45", "grade": 10},
						{"visit_id": "V2", "day": "2020-06-01", "kind": "Clinic", "cost": 10.5, "pain": 2, "paid": true, "dx": "E11", "grade": "high"},
						{"visit_id": "V3", "day": "2022-03-01", "kind": "Clinic", "cost": 10.5, "grade": 9.5},
						{"visit_id": "V4", "kind": "Home", "cost": 79},
					},
					"sample": {{"tube": "S1", "taken_at": []string{"V1", "V9"}}, {"tube": "S2"}},
					"drug":   {{"med": "Aspirin", "given": []string{"2020-01-06", "2023-01-01"}}, {"med": "Statin", "given": "2021-01-01"}},
					"study":  {shared},
				},
			},
			s.Subject{
				Values: s.Record{
					"id": "P2", "sex": "F", "north": true, "race": "White", "born": "1980-01-02", "kids": 9, "age": 4000,
					"name": s.Sorted{Value: "Al Young", Sort: "Young"},
				},
				Records: s.Records{
					"visit": {
						{"visit_id": "V5", "day": "2021-02-02", "kind": `=Say "ah"`, "cost": math.NaN(), "dx": "X"},
						{"visit_id": "V6", "day": "2021-02-03", "kind": "ER", "cost": -164.5},
					},
					"study": {shared, {s.IDKey: "t2", "trial": "Beta", "size": 5}},
				},
			},
			s.Subject{
				Values:  s.Record{"id": "P3", "sex": "M", "born": "1955-05-05", "kids": "many", "age": 20000},
				Records: s.Records{"sample": {{"tube": "S3", "taken_at": "V1"}}},
			},
			s.Subject{Values: s.Record{"id": "P4"}},
		),
	}
	everything := s.Group{Name: "all", AllSubjects: true}
	north := s.Group{Name: "north", SubjectConcept: "north"}
	for _, collection := range ward.Collections {
		for _, concept := range collection.Concepts {
			everything.Concepts = append(everything.Concepts, concept.ID)
			if concept.ID != "day" && concept.ID != "sex" {
				north.Concepts = append(north.Concepts, concept.ID)
			}
		}
	}
	ward.Groups = []s.Group{everything, north}
	return s.Deployment{
		Datasets: []s.Dataset{ward},
		Users:    []s.User{grant("phi", "phi", "all"), grant("deid", "deid", "all"), grant("agg", "agg", "all"), grant("north", "deid", "north")},
	}
}

// wardSite is an installed [wardDeployment].
type wardSite struct {
	*testbed.Site
	datasets []kit.Dataset
}

// installWard installs the ward with some public reports, numbered from 1.
func installWard(t *testing.T, reports ...string) wardSite {
	t.Helper()
	d := wardDeployment()
	for _, definition := range reports {
		d.Datasets[0].Reports = append(d.Datasets[0].Reports, s.Report{Name: "Saved", Creator: "phi", Public: true, Definition: definition})
	}
	site := testbed.Shared(t, "ward", d)
	return wardSite{site, mcptest.Generate(t, site, kit.Overrides{NotIdentifiers: harmless, Kinds: map[string]kit.Kind{"name": kit.CustomSort}})}
}

func (w wardSite) as(t *testing.T, user string, settings ...string) *mcptest.Client {
	t.Helper()
	return mcptest.Server{Site: w.Site, User: user, Datasets: w.datasets, Settings: append(settings, "MAX_ACCESS_LEVEL=phi")}.Connect(t)
}

// wardTable writes a table tool's arguments. Sets are the cohort's, without the
// brackets. Columns are "concept" or "concept:method", maybe followed by more
// JSON members, and are separated by " | ". More holds further members.
func wardTable(sets, columns string, more ...string) string {
	var items []string
	for column := range strings.SplitSeq(columns, " | ") {
		head, members, _ := strings.Cut(column, " ")
		concept, method, _ := strings.Cut(head, ":")
		if members != "" {
			members = ", " + members
		}
		if concept != "" {
			items = append(items, fmt.Sprintf(`{"concept_id": %q, "aggregation_method": %q%s}`, concept, method, members))
		}
	}
	return wardArgs(sets, append(more, `"columns": [`+strings.Join(items, ", ")+`]`)...)
}

func wardArgs(sets string, members ...string) string {
	return `{"dataset_id": "ward", "cohort_def": [` + sets + `], ` + strings.Join(members, ", ") + `}`
}

// wardSet writes a criteria set with one entry, or none if the concept is empty.
func wardSet(id, collection, concept, test string, more ...string) string {
	entry := ""
	if concept != "" {
		entry = fmt.Sprintf(`{"entry_id": "%s1", "concept_id": %q, %s}`, id, concept, test)
	}
	more = append(more, `"list": [`+entry+`]`)
	return fmt.Sprintf(`{"entry_type": "criteria_set", "entry_id": %q, "collection_id": %q, %s}`, id, collection, strings.Join(more, ", "))
}

func wardSubjects(ids ...string) string {
	terms, _ := json.Marshal(ids)
	return wardSet("who", "subject", "id", `"terms": `+string(terms))
}

func withSettings(members string) string { return ` "aggregation_settings": {` + members + `}` }

const (
	runTableTool  = "chiron_run_table"
	exportTool    = "chiron_export_table"
	runReportTool = "chiron_run_saved_report"
	crosstabTool  = "chiron_crosstab"
	handOffTool   = "chiron_open_in_ui"

	atLeastZero = `"subcol_count_restriction": {"type": "at least", "value": 0}`
)
