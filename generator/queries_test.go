package generator_test

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/jackc/pgx/v5"

	"chiron-mcp/gen"
	"chiron-mcp/gen/demo/queries"
	"chiron-mcp/generator"
	"chiron-mcp/generator/generatortest"
	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/catalog"
	"chiron-mcp/internal/catalog/dictionary"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

func TestSqlcQueriesAgreeWithTheDemosRecords(t *testing.T) {
	checkQueries(t, testbed.Demo(t), gen.Datasets()[0])
}

func TestTheServerRunsEveryQueryThatSqlcWrote(t *testing.T) {
	dataset := gen.Datasets()[0]
	var ran sync.Map
	count := dataset.Queries.SubjectCount
	dataset.Queries.SubjectCount = func(ctx context.Context, db kit.DB) (int64, error) {
		ran.Store("subjects", true)
		return count(ctx, db)
	}
	wanted := []string{"subjects"}
	for id, query := range dataset.Queries.Values {
		wanted = append(wanted, "values of "+id)
		dataset.Queries.Values[id] = func(ctx context.Context, db kit.DB, prefilter *string, limit int32) ([]kit.ValueCount, error) {
			ran.Store("values of "+id, true)
			return query(ctx, db, prefilter, limit)
		}
	}
	for id, query := range dataset.Queries.Ranges {
		wanted = append(wanted, "range of "+id)
		dataset.Queries.Ranges[id] = func(ctx context.Context, db kit.DB, prefilter *string) (kit.Range, error) {
			ran.Store("range of "+id, true)
			return query(ctx, db, prefilter)
		}
	}
	if written := reflect.TypeFor[*queries.Queries]().NumMethod(); written != len(wanted) {
		t.Errorf("sqlc wrote %d queries, and the server was given %d", written, len(wanted))
	}

	settings := []string{"INDEX=off", "MAX_ACCESS_LEVEL=phi"}
	client := mcptest.Server{Site: testbed.Demo(t), User: "admin", Settings: settings, Datasets: []kit.Dataset{dataset}}.Connect(t)
	client.Call("demo_count", "{}")
	for _, collection := range dataset.Catalog.Collections {
		for _, concept := range collection.Concepts {
			client.Call("demo_describe", kit.DescribeArgs{Collection: collection.Key, Concept: concept.Key})
		}
	}
	for _, query := range wanted {
		if _, ok := ran.Load(query); !ok {
			t.Errorf("no call ran the query for the %s", query)
		}
	}
}

// The demo lacks most pairings of collection, multi-value and prefilter.
func TestQueriesOfEveryLayoutAgreeWithTheRecords(t *testing.T) {
	site := testbed.Install(t, everyLayout())
	p, err := generator.LoadInput(t.Context(), site.Metadata, "", nil)
	must(t, err)
	checkQueries(t, site, generatortest.Datasets(t, p.Dictionary, kit.Overrides{})[0])
}

func everyLayout() synthetic.Deployment {
	pools := map[synthetic.Handler][]any{
		synthetic.Category:            {"a", "B", "é", "it's"},
		synthetic.Boolean:             {true, false},
		synthetic.Integer:             {int64(math.MaxInt64), int64(-3), int64(0)},
		synthetic.Float:               {-0.1, 1.0 / 3, math.NaN(), math.Inf(1), math.Inf(-1)},
		synthetic.FloatWithCategories: {2.5, -1.0, "high", "low"},
		synthetic.Date:                {"2020-02-03", "1999-12-31"},
		"site.Own":                    {synthetic.Sorted{Value: `Zoë "Z"`, Sort: 1}, synthetic.Sorted{Value: "Al", Sort: "x"}},
	}
	dataset := synthetic.Dataset{ID: "layouts", Collections: []synthetic.Collection{{ID: "Root"}, {ID: "sub"}, {ID: "shared", ManyToMany: true}}}
	for i := range dataset.Collections {
		k := &dataset.Collections[i]
		one, many := k.ID+"_one", k.ID+"_many"
		k.Concepts = []synthetic.Concept{{ID: one, Handler: synthetic.Category}, {ID: many, Handler: synthetic.Category, Multi: true}}
		for _, handler := range slices.Sorted(maps.Keys(pools)) {
			for j := range 6 {
				id := fmt.Sprint(k.ID, "_", len(k.Concepts))
				k.Concepts = append(k.Concepts, synthetic.Concept{ID: id, Handler: handler, Multi: j >= 3, Prefilter: []string{"", one, many}[j%3]})
			}
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	record := func(k synthetic.Collection) synthetic.Record {
		values := synthetic.Record{}
		for _, c := range k.Concepts {
			pick := func() any { return pools[c.Handler][random.IntN(len(pools[c.Handler]))] }
			if n := random.IntN(3); n > 0 && c.Multi {
				values[c.ID] = []any{pick(), pick()}[:n]
			} else if n > 0 {
				values[c.ID] = pick()
			}
		}
		return values
	}
	shared := make([]synthetic.Record, 6)
	for i := range shared {
		shared[i] = record(dataset.Collections[2])
		shared[i][synthetic.IDKey] = fmt.Sprint("shared", i)
	}
	subjects := make([]synthetic.Subject, 12)
	for i := range subjects {
		subs := []synthetic.Record{record(dataset.Collections[1]), record(dataset.Collections[1])}
		subjects[i] = synthetic.Subject{Values: record(dataset.Collections[0]), Records: synthetic.Records{"sub": subs[:i%3], "shared": shared[i%4 : i%4+i%3]}}
		subjects[i].Values["id"] = fmt.Sprint("subject", i)
	}
	dataset.Collections[0].Concepts = append(dataset.Collections[0].Concepts, synthetic.Concept{ID: "id", Handler: synthetic.Text})
	dataset.Subjects, dataset.Unlinked = synthetic.List(subjects...), synthetic.Records{"shared": shared[5:]}
	return synthetic.Deployment{Datasets: []synthetic.Dataset{dataset}}
}

// checkQueries compares each query's answer with one worked out from the records.
func checkQueries(t *testing.T, site *testbed.Site, generated kit.Dataset) {
	source, linked := site.Deployment.Datasets[0], catalog.New(generated.Catalog)
	db, err := pgx.Connect(t.Context(), site.Warehouse)
	must(t, err)
	defer db.Close(t.Context())
	_, err = db.Exec(t.Context(), "SET DateStyle = 'German'; SET search_path = "+catalog.Quote(site.Deployment.Schema(source)))
	must(t, err)

	v := view{slices.Collect(source.Subjects), source}
	count, err := generated.Queries.SubjectCount(t.Context(), db)
	if err != nil || count != int64(len(v.subjects)) {
		t.Errorf("counted %d of %d subjects: %v", count, len(v.subjects), err)
	}
	for _, k := range linked.Collections {
		for _, c := range k.Concepts {
			v.check(t, db, generated.Queries, c, nil)
			if c.Prefilter != nil {
				v.check(t, db, generated.Queries, c, new("a"))
				v.check(t, db, generated.Queries, c, new("HbA1c"))
			}
		}
	}
}

// view is the records that the warehouse was loaded from.
type view struct {
	subjects []synthetic.Subject
	dataset  synthetic.Dataset
}

func (v view) check(t *testing.T, db kit.DB, queries kit.Queries, c *catalog.Concept, prefilter *string) {
	const limit = 3
	held := v.held(c, prefilter)
	if c.HasValueList() {
		got, err := queries.Values[c.ID](t.Context(), db, prefilter, limit)
		want := commonest(c, held)
		if diff := gocmp.Diff(want[:min(limit, len(want))], got, cmpopts.EquateEmpty()); err != nil || diff != "" {
			t.Errorf("values of %s for %d subjects: %v\n%s", c.ID, len(v.subjects), err, diff)
		}
	}
	if c.HasRange() {
		got, err := queries.Ranges[c.ID](t.Context(), db, prefilter)
		if want := extremes(slices.Concat(held...)); err != nil || got != want {
			t.Errorf("range of %s for %d subjects is %v, want %v: %v", c.ID, len(v.subjects), got, want, err)
		}
	}
}

// held lists each subject's values.
func (v view) held(c *catalog.Concept, prefilter *string) [][]any {
	held := make([][]any, len(v.subjects))
	for i, subject := range v.subjects {
		records := subject.Records[c.Collection.ID]
		if c.Collection.IsRoot() {
			records = []synthetic.Record{subject.Values}
		}
		for _, record := range records {
			if prefilter == nil || slices.Contains(v.dataset.Concept(c.Prefilter.ID).Values(record), any(*prefilter)) {
				held[i] = append(held[i], v.dataset.Concept(c.ID).Values(record)...)
			}
		}
	}
	return held
}

func commonest(c *catalog.Concept, held [][]any) (counts []kit.ValueCount) {
	subjects := map[string]int64{}
	for _, values := range held {
		seen := map[string]bool{}
		for _, value := range values {
			if sorted, ok := value.(synthetic.Sorted); ok {
				value = sorted.Value
			}
			if _, isText := value.(string); value != nil && (isText || !c.Is(dictionary.NumbersOrStrings)) {
				seen[fmt.Sprint(value)] = true
			}
		}
		for value := range seen {
			subjects[value]++
		}
	}
	for value, count := range subjects {
		counts = append(counts, kit.ValueCount{Value: value, SubjectCount: count})
	}
	slices.SortFunc(counts, func(a, b kit.ValueCount) int {
		return cmp.Or(cmp.Compare(b.SubjectCount, a.SubjectCount), cmp.Compare(a.Value, b.Value))
	})
	return counts
}

func extremes(values []any) kit.Range {
	texts := map[float64]string{}
	for _, value := range values {
		switch value := value.(type) {
		case int64:
			texts[float64(value)] = strconv.FormatInt(value, 10)
		case time.Time:
			texts[float64(value.Unix())] = strconv.FormatInt(value.Unix()/86400, 10)
		case float64:
			if !math.IsNaN(value) && !math.IsInf(value, 0) {
				texts[value] = strconv.FormatFloat(value, 'f', -1, 64)
			}
		}
	}
	order := slices.Sorted(maps.Keys(texts))
	if len(order) == 0 {
		return kit.Range{}
	}
	return kit.Range{Min: texts[order[0]], Max: texts[order[len(order)-1]]}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
