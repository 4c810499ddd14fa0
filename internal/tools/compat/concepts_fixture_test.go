package compat_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// registry has twelve subjects, S1 to S12, and every awkward way to store a value.
func registry() synthetic.Dataset {
	subjects := make([]synthetic.Subject, 12)
	for i := range subjects {
		subjects[i] = synthetic.Subject{
			Values: synthetic.Record{"sid": fmt.Sprint("S", i+1), "rank": i + 1, "born": fmt.Sprintf("19%d-03-14", 50+i), "town": "Ash"},
			Records: synthetic.Records{
				"visit": {{"kind": "routine", "remark": "Feeling well", "fee": []float64{float64(i)}}},
				"trial": {{synthetic.IDKey: "t", "size": 40}, {synthetic.IDKey: "t", "size": 40}},
			},
		}
	}
	first, second, third := &subjects[0], &subjects[1], &subjects[2]
	first.Values["town"], second.Values["town"], third.Values["town"] = "Yew", "Yew", "Elm"
	first.Values["name"], second.Values["name"] = synthetic.Sorted{Value: "Zoë Abel", Sort: "Abel"}, synthetic.Sorted{Value: "Al Zorn", Sort: "Zorn"}
	first.Values["tags"], second.Values["tags"] = []any{"b", "a", "b", nil}, []any{nil}
	first.Values["calls"] = []string{"2001-01-05", "2001-01-05", "2001-07-09", "2003-02-02"}
	first.Values["age"], second.Values["age"] = 365.0, 368.0
	first.Records["test"] = []synthetic.Record{
		{"level": 1.0, "assay": "iron", "dx": "J45", "score": 10, "readings": []float64{2, 2, 3}},
		{"level": math.NaN(), "assay": "iron", "dx": "J44", "score": 9}, {"level": math.Inf(1), "dx": "X", "score": "high"},
	}
	second.Records["test"] = []synthetic.Record{{"level": 1e200, "assay": "zinc", "dx": "J45"}, {"assay": "zinc"}}
	third.Records["test"] = []synthetic.Record{{"level": math.Inf(-1)}}
	first.Records["visit"] = append(first.Records["visit"], synthetic.Record{"kind": "urgent", "remark": "Wheezing, then wheezes again", "fee": []float64{50}})
	second.Records["visit"][0]["remark"] = "A long story about many other things, in which one wheeze " + strings.Repeat("x", 400)
	terms := map[string]synthetic.Term{"J": {Label: "Lung"}, "J45": {Label: "Asthma", Parent: "J"}, "J44": {Label: "COPD", Parent: "J"}}
	return synthetic.Dataset{ID: "reg", Subjects: synthetic.List(subjects...), Collections: []synthetic.Collection{
		{ID: "subject", RecordID: "sid", Concepts: []synthetic.Concept{
			{ID: "sid", Handler: synthetic.SubjectHyperlink}, {ID: "rank", Handler: synthetic.Integer},
			{ID: "town", Handler: synthetic.Category, Description: "Where they <b>live</b> &amp; work."},
			{ID: "born", Handler: synthetic.Date, PHI: true}, {ID: "calls", Handler: synthetic.Date, PHI: true, Multi: true},
			{ID: "name", Handler: "site.NameHandler"}, {ID: "tags", Handler: synthetic.Category, Multi: true},
			{ID: "age", Handler: synthetic.DetailedAge},
		}},
		{ID: "visit", Concepts: []synthetic.Concept{
			{ID: "kind", Handler: synthetic.Category}, {ID: "remark", Handler: synthetic.Text}, {ID: "fee", Handler: synthetic.Float, Multi: true},
		}},
		{ID: "test", Concepts: []synthetic.Concept{
			{ID: "assay", Handler: synthetic.Category, PHI: true}, {ID: "level", Handler: synthetic.Float, Prefilter: "assay", PrefilterOptional: true},
			{ID: "dx", Handler: synthetic.Ontology, Terms: terms}, {ID: "score", Handler: synthetic.IntegerWithCategories},
			{ID: "readings", Handler: synthetic.Float, Multi: true},
		}},
		{ID: "trial", ManyToMany: true, Concepts: []synthetic.Concept{{ID: "size", Handler: synthetic.Integer}}},
	}}
}

// serveRegistry installs the registry, or a variant of it, and connects as the
// user who is named after a level.
func serveRegistry(t *testing.T, dataset synthetic.Dataset) func(level string, settings ...string) *mcptest.Client {
	t.Helper()
	deployment := synthetic.Deployment{Datasets: []synthetic.Dataset{dataset}}
	for _, level := range []string{"agg", "deid", "phi"} {
		deployment.Users = append(deployment.Users, synthetic.User{Name: level, Grants: []synthetic.Grant{{Dataset: dataset.ID, Level: level}}})
	}
	site := testbed.Install(t, deployment)
	datasets := mcptest.Generate(t, site, kit.Overrides{NotIdentifiers: harmless, Kinds: map[string]kit.Kind{"name": kit.CustomSort}})
	return func(level string, settings ...string) *mcptest.Client {
		return mcptest.Server{Site: site, User: level, Settings: append(settings, "MAX_ACCESS_LEVEL=phi"), Datasets: datasets}.Connect(t)
	}
}

// inRegistry gives the arguments that name a concept, with any more members.
func inRegistry(concept string, more ...string) string {
	return "{" + strings.Join(append(more, fmt.Sprintf(`"dataset_id": "reg", "concept_id": %q`, concept)), ", ") + "}"
}

// narrowedTo gives the argument for a cohort of one entry, with any more members of its set.
func narrowedTo(collection, entry string, more ...string) string {
	set := fmt.Sprintf(`"entry_type": "criteria_set", "entry_id": "A", "collection_id": %q, "list": [{"entry_id": "a", %s}]`, collection, entry)
	return `"cohort_def": [{` + strings.Join(append(more, set), ", ") + "}]"
}

// wantCounts compares a value list, written as "value records subjects; ...".
func wantCounts(t *testing.T, reply mcptest.Reply, want string) {
	t.Helper()
	var lines []string
	for _, item := range reply.At("values").([]any) {
		value := item.(map[string]any)
		lines = append(lines, fmt.Sprintf("%v %v %v", value["category"], value["count"], value["uniquePatientCount"]))
	}
	if got := strings.Join(lines, "; "); got != want {
		t.Errorf("the values are %q, want %q", got, want)
	}
}
