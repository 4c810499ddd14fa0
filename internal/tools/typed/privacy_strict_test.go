package typed_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"chiron-mcp/generator/kit"
	"chiron-mcp/internal/demo/synthetic"
	"chiron-mcp/internal/dev/mcptest"
	"chiron-mcp/internal/dev/testbed"
)

// docs/privacy.md quotes the figures that these tests log.

var strictCounts = append([]string{"STRICT_CALLS_PER_DAY=1000000"}, testbed.SafeDefaults...)

const townSize, townTags = 2000, 1000

// town has subjects numbered from 0, each with 15 of the tags. It gives the size of each tag.
func town(t *testing.T) (connect func(user string, settings ...string) *mcptest.Client, sizes map[string]float64) {
	t.Helper()
	random, subjects := rand.New(rand.NewPCG(4, 4)), make([]synthetic.Subject, townSize)
	sizes = map[string]float64{}
	for n := range subjects {
		var tags []any
		for _, tag := range random.Perm(townTags)[:15] {
			tags = append(tags, fmt.Sprint("tag", tag))
			sizes[fmt.Sprint("tag", tag)]++
		}
		subjects[n].Values = synthetic.Record{synthetic.IDKey: fmt.Sprint("s", n), "number": n, "tag": tags, "all": true}
	}
	grants := []synthetic.Grant{{Dataset: "town", Level: "agg"}}
	site := testbed.Install(t, synthetic.Deployment{
		Users: []synthetic.User{{Name: "one", Grants: grants}, {Name: "other", Grants: grants}},
		Datasets: []synthetic.Dataset{{ID: "town", Subjects: synthetic.List(subjects...), Collections: []synthetic.Collection{{ID: "subject", Concepts: []synthetic.Concept{
			{ID: "number", Handler: synthetic.Integer}, {ID: "tag", Handler: synthetic.Category, Multi: true}, {ID: "all", Handler: synthetic.Boolean},
		}}}}},
	})
	generated := mcptest.Generate(t, site, kit.Overrides{})
	return func(user string, settings ...string) *mcptest.Client {
		return mcptest.Server{Site: site, User: user, Datasets: generated, Settings: slices.Concat(strictCounts, []string{"CALLS_PER_MINUTE=1000000"}, settings)}.Connect(t)
	}, sizes
}

func TestStrictCountsAreStableAndClose(t *testing.T) {
	t.Parallel()
	connect, sizes := town(t)
	one, other, rekeyed := connect("one"), connect("other"), connect("one", "COUNT_KEY="+strings.Repeat("another key ", 3)+".")
	var errs, sizesOfErrs []float64
	for offset := 0; offset < townTags; offset += 250 {
		arguments := map[string]any{"by": "subject.tag", "order": "value", "limit": 250, "offset": offset}
		reply := one.Call("town_count", arguments)
		reply.Want("approximate", true)
		reply.Want("small_groups_omitted", true)
		if other.Call("town_count", arguments).Text != reply.Text || rekeyed.Call("town_count", arguments).Text == reply.Text {
			t.Error("the answer must depend on the key, and not on the server or the user")
		}
		for _, group := range items(reply, "groups") {
			released := group.(map[string]any)["subject_count"].(float64)
			if math.Mod(released, 5) != 0 || released < 10 {
				t.Errorf("%v was released", released)
			}
			err := released - sizes[group.(map[string]any)["values"].(map[string]any)["subject.tag"].(string)]
			errs, sizesOfErrs = append(errs, err), append(sizesOfErrs, math.Abs(err))
		}
	}
	slices.Sort(sizesOfErrs)
	mean, sd := stat.MeanStdDev(errs, nil)
	t.Logf("%d cells: the error has mean %.2f and sd %.2f; its size has mean %.2f and 95th percentile %.0f",
		len(errs), mean, sd, stat.Mean(sizesOfErrs, nil), stat.Quantile(0.95, stat.Empirical, sizesOfErrs, nil))
	if want := math.Sqrt(4 + 4 + 25.0/12); len(errs) != townTags || math.Abs(mean) > 0.3 || math.Abs(sd-want) > 0.25 {
		t.Errorf("want %d cells, no bias, and the sd %.2f of two draws and a rounding", townTags, want)
	}
	for _, few := range []int{0, 5} {
		one.Call("town_count", fmt.Sprintf(`{"where": {"subject": {"match": {"number": {"lt": %d}}}}}`, few)).Want("masked", true)
	}
}

func TestStrictCountsGiveNoFunnelAndOneCountOfOneSet(t *testing.T) {
	t.Parallel()
	connect, _ := town(t)
	client := connect("one")
	for to := 100; to < 110; to++ {
		where := fmt.Sprintf(`"where": {"subject": [{"match": {"number": {"lt": %d}}}, {"match": {"number": {"gte": -1}}}]}`, to)
		counted := client.Call("town_count", `{"by": "subject.all", `+where+`}`)
		counted.Want("groups.0.subject_count", counted.Int("subject_count"))
		filtered := client.Call("town_filter", `{`+where+`}`)
		filtered.Want("funnel", nil)
		filtered.Want("subject_count", counted.Int("subject_count"))
	}
}

// This is the quickest way that we know to tell a count of 1 from one of 0. A cohort is
// broken down by whether a subject is the one in question and has some value. If that subject
// lacks it, the group "false" is the whole cohort, so the two counts always agree.
// Otherwise their noise is independent, and one reply in which they differ is proof.
// Averaging over sets, within a breakdown or between calls, takes far more calls, and there is no funnel to use.
func TestRecoveringACountOfOneTakesAFewCalls(t *testing.T) {
	testbed.Slow(t)
	t.Parallel()
	connect, _ := town(t)
	client := connect("one")
	differs := func(subject, try int, has bool) bool {
		reply := client.Call("town_count", fmt.Sprintf(`{"by": "g", "where": {"subject": [{"match": {"number": {"lte": %d}}},
			{"name": "g", "optional": true, "match": {"number": {"gte": %d, "lte": %[2]d}, "all": {"is": %t}}}]}}`, 500+10*subject+try, subject, has))
		return reply.Int("groups.0.subject_count") != reply.Int("subject_count")
	}
	const subjects = 100
	var calls []int
	for subject := range subjects {
		try := 1
		for try < 30 && !differs(subject, try, true) {
			try++
		}
		calls = append(calls, try)
		if differs(subject, 0, false) {
			t.Errorf("a count of 0 passed for 1, for subject %d", subject)
		}
	}
	slices.Sort(calls)
	t.Logf("a count of 1 was proved in a median of %d calls, for 95 of %d subjects within %d, and for all within %d", calls[subjects/2], subjects, calls[94], calls[subjects-1])
	if calls[94] < 2 || calls[94] > 6 {
		t.Error("the figure in docs/privacy.md no longer holds")
	}
}

// Of 300 subjects, 100 have E11.9. Each of the others has a code that one other subject has: E10.0 to E10.49, or E13.0 to E13.49.
func TestStrictCountsIncludeValuesTooRareToName(t *testing.T) {
	t.Parallel()
	terms := map[string]synthetic.Term{"diabetes": {}, "E10": {Parent: "diabetes"}, "E11": {Parent: "diabetes"}, "E13": {Parent: "diabetes"}}
	var subjects []synthetic.Subject
	var typeOne []string
	for n := range 300 {
		code := []string{"E11.9", fmt.Sprint("E10.", n/6), fmt.Sprint("E13.", n/6)}[n%3]
		terms[code] = synthetic.Term{Parent: code[:3]}
		subjects = append(subjects, synthetic.Subject{Values: synthetic.Record{synthetic.IDKey: fmt.Sprint("s", n), "code": code, "term": code}})
		typeOne = append(typeOne, fmt.Sprint("e10", n/6))
	}
	site := testbed.Install(t, synthetic.Deployment{
		Users: []synthetic.User{{Name: "one", Grants: []synthetic.Grant{{Dataset: "rare", Level: "agg"}}}},
		Datasets: []synthetic.Dataset{{ID: "rare", Subjects: synthetic.List(subjects...), Collections: []synthetic.Collection{{ID: "subject", Concepts: []synthetic.Concept{
			{ID: "code", Handler: synthetic.Category}, {ID: "term", Handler: synthetic.Ontology, Terms: terms},
		}}}}},
	})
	generated := mcptest.Generate(t, site, kit.Overrides{})
	for _, index := range []string{"INDEX=off", "INDEX=preload"} {
		client := mcptest.Server{Site: site, User: "one", Datasets: generated, Settings: slices.Concat(strictCounts, []string{"CALLS_PER_MINUTE=1000", index})}.Connect(t)
		for _, c := range []struct {
			concepts, test string
			want           int
		}{
			{"code term", `{"codes": "E1*"}`, 300},
			{"code term", `{"codes": "E10-E11"}`, 200},
			{"code term", `{"codes": "E119 ` + strings.Join(typeOne, " ") + `"}`, 200},
			{"code term", `{"starts_with": "e1"}`, 300},
			{"code term", `{"contains": "1", "except": "E13.x"}`, 200},
			{"code term", `{"codes": "E10*", "allow_absent": true, "not": true}`, 200},
			{"term", `{"codes": "E11, e13"}`, 200},
			{"term", `{"in": "diabetes", "except": "E10"}`, 200},
		} {
			for concept := range strings.FieldsSeq(c.concepts) {
				reply := client.Call("rare_filter", testOf("subject", concept, c.test))
				if got := reply.Int("subject_count"); got < c.want-15 || got > c.want+15 {
					t.Errorf("%s %.50s, with %s: got %d, want about %d", concept, c.test, index, got, c.want)
				}
				reply.Want("cohort_def", nil)
				if strings.Contains(reply.Text, "E10.4") {
					t.Errorf("a rare value is named: %s", reply.Text)
				}
			}
		}
		client.Refused("rare_count", testOf("subject", "code", `{"codes": "E10.4"}`), "too few subjects")
	}
}
