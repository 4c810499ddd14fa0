package enginetest

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
)

// The dense dataset has every kind of concept in every collection, with few and awkward
// values, so that random plans hit edges. Each kind comes single-valued, multi-valued
// ("s"), and multi-valued with at most one value in each record ("1").

var denseValues = map[string]struct {
	handler synthetic.Handler
	values  []any
}{
	"cat":   {synthetic.Category, []any{"a", "B", "b", "É", "é", "it's", "", "_z"}},
	"text":  {synthetic.Text, []any{"x", "Y", "50%"}},
	"code":  {synthetic.Ontology, []any{"A", "A1", "A2", "B", "stray"}},
	"rank":  {"site.RankHandler", []any{synthetic.Sorted{Value: "low", Sort: 1}, synthetic.Sorted{Value: "high", Sort: 2}, "plain"}},
	"bool":  {synthetic.Boolean, []any{true, false}},
	"int":   {synthetic.Integer, []any{-11, -1, 0, 1, 2, 3, 2000}},
	"float": {synthetic.Float, []any{-0.5, 0.0, 0.1, 0.2, 0.3, 1.0, 2.5, math.NaN(), math.Inf(1), math.Inf(-1)}},
	"mixed": {synthetic.FloatWithCategories, []any{0.0, 1.0, 2.5, math.NaN(), "low", "High"}},
	"now":   {synthetic.CurrentAge, []any{0, 2, 89, "90 and above"}},
	"age":   {synthetic.DetailedAge, []any{-1.5, 0.0, 364.5, 365.0, 729.0, 730.0, 1095.0, math.NaN()}},
	"date":  {synthetic.Date, []any{"1960-02-29", "2019-12-31", "2020-01-01", "2020-01-02", "2020-01-31", "2020-02-29", "2021-02-28", "2021-03-01", "1900-01-01", "9999-12-31"}},
}

var (
	denseKinds       = slices.Sorted(maps.Keys(denseValues))
	denseCollections = []string{"subject", "visit", "lab", "trial"}
	denseForms       = []string{"", "s", "1"}
	denseTerms       = map[string]synthetic.Term{"A": {Label: "all"}, "A1": {Label: "One", Parent: "A"}, "A2": {Label: "One", Parent: "A"}, "B": {Label: "b"}}
)

func denseID(collection, key string) string { return collection + "__" + key }

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// Dense is the data that a [Drawer] asks about, and what the generator must be told of it.
func Dense(random *rand.Rand, subjects int) (synthetic.Deployment, kit.Overrides) {
	dataset, overrides := synthetic.Dataset{ID: "dense"}, kit.Overrides{Kinds: map[string]kit.Kind{}}
	for _, id := range denseCollections {
		collection := synthetic.Collection{ID: id, ManyToMany: id == "trial", EventStart: denseID(id, "date")}
		for _, kind := range denseKinds {
			for _, form := range denseForms {
				concept := synthetic.Concept{ID: denseID(id, kind+form), Handler: denseValues[kind].handler, Multi: form != ""}
				switch kind {
				case "int":
					concept.Prefilter, concept.PrefilterOptional = denseID(id, "cat"+form), true
				case "code":
					concept.Terms = denseTerms
				case "rank":
					overrides.Kinds[concept.ID] = kit.CustomSort
				}
				collection.Concepts = append(collection.Concepts, concept)
			}
		}
		dataset.Collections = append(dataset.Collections, collection)
	}
	dataset.Collections[0].RecordID = denseID("subject", "text") // which many subjects share
	made := 0
	record := func(collection string) synthetic.Record {
		made++
		r := synthetic.Record{synthetic.IDKey: fmt.Sprint(pick(random, "r", "R"), made)}
		for _, kind := range denseKinds {
			some := func(n int) (values []any) {
				for range n {
					values = append(values, pick(random, denseValues[kind].values...))
				}
				return values
			}
			if random.IntN(5) > 0 {
				r[denseID(collection, kind)] = some(1)[0]
			}
			r[denseID(collection, kind+"s")], r[denseID(collection, kind+"1")] = some(random.IntN(4)), some(min(1, random.IntN(5)))
		}
		return r
	}
	trials := make([]synthetic.Record, subjects/2)
	for i := range trials {
		trials[i] = record("trial")
	}
	dataset.Unlinked = synthetic.Records{"trial": {record("trial")}}
	all := make([]synthetic.Subject, subjects)
	for i := range all {
		all[i] = synthetic.Subject{Values: record("subject"), Records: synthetic.Records{}}
		for _, collection := range denseCollections[1:] {
			for range random.IntN(6) {
				next := pick(random, trials...)
				if collection != "trial" {
					next = record(collection)
				}
				all[i].Records[collection] = append(all[i].Records[collection], next)
			}
		}
	}
	dataset.Subjects = synthetic.List(all...)
	return synthetic.Deployment{Datasets: []synthetic.Dataset{dataset}}, overrides
}
