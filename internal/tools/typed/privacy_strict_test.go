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
