package compat_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// The dataset "five" is small enough to check any cohort by eye. Its tests name
// the subjects that they expect. Today is 30 June 2021.

func fiveSubjects() []synthetic.Subject {
	type values = synthetic.Record
	return []synthetic.Subject{
		{
			Values: values{
				"name": "ann", "sex": "F", "race": []string{"White", "Black"}, "smoker": true, "weight": 60, "score": 3,
				"born": "1980-05-17", "joined": "2015-03-01", "age": 1826, "surname": "Abbot", "remark": "a/b",
				"question": "stairs", "answer": 2, "north": true, "tier": 1, "team": "red",
				"ranked": synthetic.Sorted{Value: "Zoë Ames", Sort: "Ames"}, "seen": "2020-01-01",
			},
			Records: synthetic.Records{
				"visit": {{"kind": "in", "arrived": "2020-01-10", "left": "2020-01-20"}},
				"lab": {
					{"test": "HbA1c", "value": 7, "drawn": "2020-01-15", "tags": []string{"fasting", "urgent"}, "doctor": "Dr Xu", "grade": 1},
					{"test": "Na", "value": 140, "drawn": "2020-03-01"},
				},
				"call": {{
					"dialled": []string{"2020-01-12", "2020-09-01"}, "ended": []string{"2020-01-13", "2020-09-02"},
					"topic": []string{"diet", "sleep"}, "minutes": 10,
				}},
				"trial":     {{synthetic.IDKey: "T1", "opened": "2020-01-11"}},
				"diagnosis": {{"term": "J45.0", "plain_code": "J45.0"}},
			},
		},
		{
			Values: values{
				"name": "bob", "sex": "M", "race": []string{"White"}, "smoker": false, "weight": math.NaN(), "score": "refused",
				"born": "1990-12-31", "joined": "2015-12-31", "age": 1827, "remark": "/", "question": "walk", "answer": 2,
				"north": false, "tier": 0, "team": "", "ranked": synthetic.Sorted{Value: "Al Young", Sort: "Young"},
			},
			Records: synthetic.Records{
				"visit": {{"kind": "out", "arrived": "2021-06-01"}},
				"lab": {
					{"test": "HbA1c", "value": 5, "drawn": "2021-06-30", "tags": []string{"fasting"}, "doctor": "Dr Yu", "grade": 1},
					{"test": "HbA1c", "value": 8, "drawn": "2021-07-15", "tags": []string{"urgent"}},
				},
				"call":      {{"dialled": []string{"2019-01-01"}, "topic": []string{"diet"}, "minutes": 10}},
				"trial":     {{synthetic.IDKey: "T1", "opened": "2020-01-11"}},
				"diagnosis": {{"term": "J45", "plain_code": "J45"}},
				"memo":      {{"text": "call back"}},
			},
		},
		{
			Values: values{"name": "cat", "sex": "F", "weight": 80, "joined": "2016-02-29", "remark": "in bed", "north": true, "tier": 2, "team": "false"},
			Records: synthetic.Records{
				"visit":     {{"kind": "in", "arrived": "2021-06-20", "left": "2021-06-30"}},
				"lab":       {{"test": "HbA1c", "value": math.NaN(), "drawn": "2019-05-05"}},
				"diagnosis": {{"term": "E11"}},
			},
		},
		{
			Values:  values{"name": "dan", "sex": "M", "race": []string{"Black"}, "joined": "2021-07-04", "remark": "within"},
			Records: synthetic.Records{"diagnosis": {{"term": "ZZZ"}}},
		},
		{Values: values{"name": "eve"}, Records: synthetic.Records{"diagnosis": {{"plain_code": "R69"}}}},
	}
}

func fiveCollections() []synthetic.Collection {
	type concepts = []synthetic.Concept
	const category, date, site = synthetic.Category, synthetic.Date, "site.handlers.Own"
	return []synthetic.Collection{
		{ID: "person", Concepts: concepts{
			{ID: "name", Handler: category}, {ID: "sex", Handler: category}, {ID: "race", Handler: category, Multi: true},
			{ID: "smoker", Handler: synthetic.Boolean}, {ID: "weight", Handler: synthetic.Float},
			{ID: "score", Handler: synthetic.IntegerWithCategories}, {ID: "age", Handler: synthetic.DetailedAge},
			{ID: "born", Handler: date, PHI: true}, {ID: "joined", Handler: date},
			{ID: "surname", Handler: synthetic.Text, PHI: true}, {ID: "remark", Handler: synthetic.Text},
			{ID: "question", Handler: category}, {ID: "answer", Handler: synthetic.Integer, Prefilter: "question", PrefilterOptional: true},
			{ID: "north", Handler: synthetic.Boolean}, {ID: "tier", Handler: synthetic.Integer}, {ID: "team", Handler: category},
			{ID: "ranked", Handler: site, Multi: true}, {ID: "ranked_number", Handler: site, StoredAs: synthetic.Float},
			{ID: "ranked_secret", Handler: site, PHI: true}, {ID: "seen", Handler: site, StoredAs: date, PHI: true},
		}},
		{ID: "visit", EventStart: "arrived", EventEnd: "left", Concepts: concepts{
			{ID: "kind", Handler: category}, {ID: "arrived", Handler: date, PHI: true}, {ID: "left", Handler: date, PHI: true},
		}},
		{ID: "lab", EventStart: "drawn", Concepts: concepts{
			{ID: "test", Handler: category}, {ID: "value", Handler: synthetic.Float, Prefilter: "test"},
			{ID: "drawn", Handler: date, PHI: true}, {ID: "tags", Handler: category, Multi: true},
			{ID: "doctor", Handler: category, PHI: true}, {ID: "grade", Handler: synthetic.Integer, Prefilter: "doctor", PrefilterOptional: true},
		}},
		{ID: "call", EventStart: "dialled", EventEnd: "ended", Concepts: concepts{
			{ID: "dialled", Handler: date, Multi: true}, {ID: "ended", Handler: date, Multi: true},
			{ID: "topic", Handler: category, Multi: true}, {ID: "minutes", Handler: synthetic.Integer, Prefilter: "topic", PrefilterOptional: true},
		}},
		{ID: "trial", ManyToMany: true, EventStart: "opened", Concepts: concepts{{ID: "opened", Handler: date}}},
		{ID: "diagnosis", Concepts: concepts{
			{ID: "plain_code", Handler: synthetic.Ontology},
			{ID: "term", Handler: synthetic.Ontology, Terms: map[string]synthetic.Term{
				"J": {Label: "Lung disease"}, "J45": {Label: "Asthma", Parent: "J"}, "J45.0": {Label: "Allergic asthma", Parent: "J45"},
				"E11": {Label: "Diabetes"}, "K50": {Label: "Crohn's disease"},
			}},
		}},
		{ID: "memo", Concepts: concepts{{ID: "text", Handler: synthetic.Text}}},
	}
}

// fiveDeployment has a user for each of its groups, of the same name, at the level
// deid. The user "phi" is in the group "deid" at the level phi.
func fiveDeployment() synthetic.Deployment {
	dataset := synthetic.Dataset{ID: "five", Collections: fiveCollections(), Subjects: synthetic.List(fiveSubjects()...)}
	var all []string
	for _, collection := range dataset.Collections {
		for _, concept := range collection.Concepts {
			all = append(all, concept.ID)
		}
	}
	narrow := slices.DeleteFunc(slices.Clone(all), func(id string) bool { return id == "drawn" || id == "text" || id == "weight" })
	dataset.Groups = []synthetic.Group{{Name: "deid", AllSubjects: true, Concepts: all}, {Name: "narrow", AllSubjects: true, Concepts: narrow}}
	for _, concept := range []string{"north", "tier", "team", "score", "race"} {
		dataset.Groups = append(dataset.Groups, synthetic.Group{Name: concept, SubjectConcept: concept, Concepts: all})
	}
	user := func(name, level, group string) synthetic.User {
		return synthetic.User{Name: name, Grants: []synthetic.Grant{{Dataset: "five", Level: level, Groups: []string{group}}}}
	}
	users := []synthetic.User{user("phi", "phi", "deid")}
	for _, group := range dataset.Groups {
		users = append(users, user(group.Name, "deid", group.Name))
	}
	other := synthetic.Dataset{
		ID: "other", Groups: []synthetic.Group{{Name: "foreign", AllSubjects: true}},
		Collections: []synthetic.Collection{{ID: "subject", Concepts: []synthetic.Concept{{ID: "other_sex", Handler: synthetic.Category}}}},
	}
	return synthetic.Deployment{Datasets: []synthetic.Dataset{dataset, other}, Users: users}
}

// namedSite serves a dataset "five" whose subjects have a person.name.
type namedSite struct {
	*testbed.Site
	datasets []kit.Dataset
}

func installNamed(t *testing.T, deployment synthetic.Deployment, overrides kit.Overrides) namedSite {
	t.Helper()
	site := testbed.Install(t, deployment)
	return namedSite{site, mcptest.Generate(t, site, overrides)}
}

func installFive(t *testing.T) namedSite {
	t.Helper()
	return installNamed(t, fiveDeployment(), kit.Overrides{NotIdentifiers: harmless, Kinds: map[string]kit.Kind{"seen": kit.Date}})
}

// as connects a user, under the ceiling phi unless the settings say otherwise.
func (s namedSite) as(t *testing.T, user string, settings ...string) researcher {
	t.Helper()
	return researcher{t: t, Client: mcptest.Server{
		Site: s.Site, User: user, Datasets: s.datasets, Settings: append([]string{"MAX_ACCESS_LEVEL=phi"}, settings...),
		Now: func() time.Time { return time.Date(2021, 6, 30, 12, 0, 0, 0, time.UTC) },
	}.Connect(t)}
}
