package typed_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
)

// The dense dataset has every kind of concept in every collection, single- and
// multi-valued, with few and awkward values, so that random filters hit edges.

var denseToday = time.Date(2021, 1, 2, 12, 0, 0, 0, time.UTC)

type denseKind struct {
	handler synthetic.Handler
	values  []any
}

var denseKinds = map[string]denseKind{
	"cat":   {synthetic.Category, []any{"a", "b", "it's", `"q", \`}},
	"text":  {synthetic.Text, []any{"x", "/x/", "/", "50%"}},
	"bool":  {synthetic.Boolean, []any{true, false}},
	"int":   {synthetic.Integer, []any{-1, 0, 1, 2, 3}},
	"float": {synthetic.Float, []any{-0.5, 0.0, 1.0, 2.5, math.NaN(), math.Inf(1)}},
	"mixed": {synthetic.FloatWithCategories, []any{0.0, 1.0, 2.5, "low", "high"}},
	"now":   {synthetic.CurrentAge, []any{0, 2, 89, "90 and above"}},
	"age":   {synthetic.DetailedAge, []any{0.0, 364.5, 365.0, 729.0, 730.0, 1095.0}},
	"date":  {synthetic.Date, []any{"2019-12-31", "2020-01-01", "2020-01-02", "2020-01-31", "2020-02-01", "2020-12-31", "2021-01-02", "2021-01-03"}},
}

var denseCollections = []string{"subject", "visit", "lab", "call", "trial"}

func denseID(collection, key string) string { return collection + "__" + key }

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

func denseDeployment(random *rand.Rand) synthetic.Deployment {
	dataset := synthetic.Dataset{ID: "dense"}
	everything := synthetic.Group{Name: "all", AllSubjects: true}
	for _, id := range denseCollections {
		collection := synthetic.Collection{ID: id, ManyToMany: id == "trial"}
		for _, key := range slices.Sorted(maps.Keys(denseKinds)) {
			single := synthetic.Concept{ID: denseID(id, key), Handler: denseKinds[key].handler}
			multi := single
			multi.ID, multi.Multi = single.ID+"s", true
			if key == "int" {
				single.Prefilter, single.PrefilterOptional = denseID(id, "cats"), true
				multi.Prefilter, multi.PrefilterOptional = denseID(id, "cat"), true
			}
			collection.Concepts = append(collection.Concepts, single, multi)
			everything.Concepts = append(everything.Concepts, single.ID, multi.ID)
		}
		dataset.Collections = append(dataset.Collections, collection)
	}
	for id, key := range map[string]string{"subject": "date", "visit": "date", "lab": "date", "trial": "date", "call": "dates"} {
		dataset.Collection(id).EventStart = denseID(id, key)
	}
	visit := dataset.Collection("visit")
	visit.EventEnd = "visit__end"
	visit.Concepts = append(visit.Concepts, synthetic.Concept{ID: visit.EventEnd, Handler: synthetic.Date})
	everything.Concepts = append(everything.Concepts, visit.EventEnd)

	dataset.Subjects = synthetic.List(denseSubjects(random)...)
	dataset.Groups = []synthetic.Group{everything, {Name: "some", SubjectConcept: "subject__bool", Concepts: everything.Concepts}}
	user := func(name string) synthetic.User {
		return synthetic.User{Name: name, Grants: []synthetic.Grant{{Dataset: "dense", Level: "deid", Groups: []string{name}}}}
	}
	return synthetic.Deployment{Datasets: []synthetic.Dataset{dataset}, Users: []synthetic.User{user("all"), user("some")}}
}

func denseSubjects(random *rand.Rand) []synthetic.Subject {
	made := 0
	record := func(collection string) synthetic.Record {
		made++
		r := synthetic.Record{synthetic.IDKey: fmt.Sprint("r", made)}
		for _, key := range slices.Sorted(maps.Keys(denseKinds)) {
			if random.IntN(5) > 0 {
				r[denseID(collection, key)] = pick(random, denseKinds[key].values...)
			}
			var values []any
			for range random.IntN(4) {
				values = append(values, pick(random, denseKinds[key].values...))
			}
			r[denseID(collection, key+"s")] = values
		}
		return r
	}
	var trials []synthetic.Record
	for range 60 {
		trials = append(trials, record("trial"))
	}
	subjects := make([]synthetic.Subject, 120)
	for i := range subjects {
		subjects[i] = synthetic.Subject{Values: record("subject"), Records: synthetic.Records{}}
		for _, collection := range denseCollections[1:] {
			for range random.IntN(5) {
				next := pick(random, trials...)
				if collection != "trial" {
					next = record(collection)
				}
				subjects[i].Records[collection] = append(subjects[i].Records[collection], next)
			}
		}
	}
	return subjects
}

// randomFilter makes a filter that is valid by construction.
func randomFilter(random *rand.Rand) kit.Question {
	filter := kit.Question{Where: kit.Where{}}
	var names []string
	for i := range 1 + random.IntN(3) {
		collection := pick(random, denseCollections...)
		group := randomGroup(random, collection, names)
		group.Name = fmt.Sprint("g", i)
		names = append(names, group.Name)
		filter.Where[collection] = append(filter.Where[collection], group)
	}
	if len(names) > 1 && random.IntN(4) == 0 {
		random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		filter.Either = [][]string{names[:2]}
	}
	return filter
}

func randomGroup(random *rand.Rand, collection string, targets []string) (group kit.Group) {
	group.Match = map[string]kit.Test{}
	for range pick(random, 1, 1, 1, 2, 2, 3) {
		kind := pick(random, slices.Sorted(maps.Keys(denseKinds))...)
		group.Match[kind+pick(random, "", "s")] = randomTest(random, kind)
	}
	if keys := slices.Sorted(maps.Keys(group.Match)); len(keys) > 1 && random.IntN(2) == 0 {
		group.AnyOf = keys[:2]
	}
	if collection != "subject" && random.IntN(3) == 0 {
		group.Count = pick(random, &kit.Count{Max: new(0)}, &kit.Count{Min: new(2)}, &kit.Count{Max: new(1)},
			&kit.Count{Min: new(1), Max: new(2)}, &kit.Count{Min: new(1), Max: new(1)}, &kit.Count{Min: new(0)})
	}
	switch form := random.IntN(5); {
	case form == 0:
		group.When = &kit.When{Period: randomPeriod(random)}
	case form < 3 && targets != nil:
		group.When = &kit.When{Window: kit.Window{
			RelativeTo: pick(random, targets...), FromDays: pick(random, nil, new(-31), new(0), new(1)), ToDays: pick(random, nil, new(1), new(366)),
		}}
		if group.Count != nil && group.Count.Min != nil && *group.Count.Min > 1 { // which would pool the windows, and be refused
			group.Count = nil
		}
	}
	return group
}

func randomPeriod(random *rand.Rand) kit.Period {
	return pick(random, kit.Period{From: "2020"}, kit.Period{To: "2020-01"}, kit.Period{From: "2020-01-02", To: "2020"},
		kit.Period{WithinDays: new(2)}, kit.Period{WithinDays: new(366)})
}

func randomTest(random *rand.Rand, kind string) (test kit.Test) {
	if kind == "int" && random.IntN(2) == 0 {
		test.For = pick(random, "a", "it's")
	}
	test.Not = random.IntN(4) == 0
	if random.IntN(8) == 0 {
		test.Missing = new(random.IntN(2) == 0)
		return test
	}
	test.Missing = pick(random, nil, nil, nil, new(true), new(false))
	bounds := pick(random, kit.Bounds{GT: "0"}, kit.Bounds{GTE: "1"}, kit.Bounds{LT: "2"}, kit.Bounds{LTE: "1"},
		kit.Bounds{GT: "0.5", LTE: "2.5"}, kit.Bounds{GTE: "0", LT: "2.5"})
	switch values := denseKinds[kind].values; kind {
	case "cat", "text":
		test.In = []string{pick(random, values...).(string), pick(random, values...).(string)}
	case "bool":
		test.Is = new(random.IntN(2) == 0)
	case "date":
		test.Period = randomPeriod(random)
	case "mixed":
		test.Bounds, test.In = bounds, pick(random, nil, []string{"low"})
	default:
		test.Bounds = bounds
	}
	return test
}
