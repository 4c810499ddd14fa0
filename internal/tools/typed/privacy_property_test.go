package typed_test

import (
	"maps"
	"math/rand/v2"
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

// toolCall is a call of any tool on the dense dataset.
type toolCall struct {
	tool      string
	arguments map[string]any
}

var randomIDs = regexp.MustCompile(`"(request_id|entry_id)": ?"[^"]*"`)

// askBoth gives two servers' replies, less what differs from call to call.
func (c toolCall) askBoth(clients [2]*mcptest.Client) (replies [2]string) {
	for i, client := range clients {
		replies[i] = randomIDs.ReplaceAllString(client.Try(c.tool, c.arguments).Text, "")
	}
	return replies
}

// calls draws a call of each tool that reads the warehouse. The chiron tools get the cohort that the client's filter gives.
func (d *drawer) calls(t *testing.T, client *mcptest.Client) []toolCall {
	t.Helper()
	key := func() string { return pick(d.Rand, slices.Sorted(maps.Keys(denseKinds))...) + pick(d.Rand, "", "s") }
	collection, q := pick(d.Rand, denseCollections...), d.study()
	concept := func() string { return denseID(pick(d.Rand, "subject", collection), key()) }
	column := func() string { return pick(d.Rand, d.column().text, d.source()+"."+key(), collection+"."+key()) }
	number := func() string {
		return pick(d.Rand, d.number().text, d.source()+"."+pick(d.Rand, "int", "floats", "mixed", "age", "now"))
	}
	// Half of the calls are about everybody, or about those with a number out of the ordinary.
	few := kit.Group{}
	few.Name, few.Match, few.Optional = "g0", map[string]kit.Test{"int": {Bounds: kit.Bounds{GT: "100"}}}, d.IntN(2) == 0
	if d.IntN(2) == 0 {
		q, d.groups = question{filter: kit.Question{Where: kit.Where{collection: {few}}}}, []string{few.Name}
	}
	cohort, _ := client.Try("dense_filter", q.filter).At("cohort_def").([]any)
	chiron := func(tool string, more map[string]any) toolCall {
		return toolCall{tool, mcptest.With(mcptest.With(more, "dataset_id", "dense"), "cohort_def", append([]any{}, cohort...))}
	}
	binned, search := number(), pick(d.Rand, "zanz", "anzi", "735", "x")
	table := []any{concept(), map[string]any{"concept_id": concept(), "aggregation_method": pick(d.Rand, "list_distinct", "list_all", "count_all", "min_date", "max")}}
	return []toolCall{
		{"dense_filter", q.with(t, nil)},
		{"dense_count", q.with(t, map[string]any{"by": []string{column(), column()}[:1+d.IntN(2)], "limit": 500})},
		{"dense_count", q.with(t, map[string]any{"by": []string{column()}[:d.IntN(2)], "stats": map[string]any{"concept": number()}})},
		{"dense_count", q.with(t, map[string]any{"by": binned, "bins": map[string]any{"width": pick(d.Rand, 0.0001, 0.01, 1, 1000)}})},
		{"dense_count", map[string]any{"merge_spellings": true, "by": collection + ".text", "having": map[string]any{"column": collection + ".text", "contains": search}}},
		{"dense_count", map[string]any{"having": map[string]any{"column": collection + ".text", "in": "zanzibarr"}}},
		{"dense_describe", map[string]any{"collection": collection, "concept": key()}},
		{"dense_describe", map[string]any{"search": search}},
		{"cohort_rows", q.with(t, map[string]any{"dataset_id": "dense", "columns": []string{column(), column()}, "format": pick(d.Rand, "json", "csv")})},
		{"cohort_compare", q.with(t, map[string]any{"dataset_id": "dense", "by": d.label().text, "columns": []string{column(), number()}})},
		{"chiron_find_concepts", map[string]any{"dataset_id": "dense", "search": search}},
		{"chiron_search_text", map[string]any{"dataset_id": "dense", "concept_id": denseID(collection, "text"), "query": search}},
		chiron("chiron_count_cohort", map[string]any{}),
		chiron("chiron_concept_values", map[string]any{"concept_id": concept(), "limit": 0}),
		chiron("chiron_describe_concept", map[string]any{"concept_id": concept(), "include_statistics": true}),
		chiron("chiron_crosstab", map[string]any{"rows": []string{concept(), concept(), concept()}[:1+d.IntN(3)], "cols": []string{concept()}[:d.IntN(2)]}),
		chiron("chiron_run_table", map[string]any{"columns": table}),
	}
}

// changeRecords installs the dense dataset with each record changed. The first subject's are its own, but for its trials.
func changeRecords(t *testing.T, phi bool, change func(subject int, collection string, record synthetic.Record)) func(user string, settings ...string) *mcptest.Client {
	t.Helper()
	deployment := denseDeployment(rand.New(rand.NewPCG(5, 8)))
	eachRecord(deployment.Datasets[0], change)
	eachDateConcept(deployment.Datasets[0], func(_ string, concept *synthetic.Concept) { concept.PHI = phi })
	return serveDense(t, deployment)
}

// serveDense serves a dense deployment under the default settings, with a user for each level.
func serveDense(t *testing.T, deployment synthetic.Deployment) func(user string, settings ...string) *mcptest.Client {
	t.Helper()
	for _, level := range []string{"agg", "phi"} {
		deployment.Users = append(deployment.Users, synthetic.User{Name: level, Grants: []synthetic.Grant{{Dataset: "dense", Level: level, Groups: []string{"all"}}}})
	}
	site := testbed.Install(t, deployment)
	testbed.Exec(t, site.Warehouse, "ANALYZE")
	generated := mcptest.Generate(t, site, kit.Overrides{})
	return func(user string, settings ...string) *mcptest.Client {
		return mcptest.Server{
			Site: site, User: user, Datasets: generated, Now: func() time.Time { return denseToday },
			Settings: append(slices.Concat(strictCounts, settings), "CALLS_PER_MINUTE=1000000", "MAX_ACCESS_LEVEL=phi"),
		}.Connect(t)
	}
}

func TestNoReplyAtAggHoldsOneSubjectsOwnValue(t *testing.T) {
	t.Parallel()
	rounds := testbed.Rounds(t, 2, 40)
	own := map[string]any{"int": 7351, "float": 61.8347, "mixed": 83.917, "text": "zanzibar", "now": 77, "age": 24931.0}
	// The age of 24,931 days is 68.26 years. A small whole number is told from a count by where it stands.
	planted := regexp.MustCompile(`\b7,?351\b|\b61\.8[34]|\b83\.9[12]|zanzibar\b|\b24,?931\b|\b68(\.2[56]| years)|("|(value|category|min|max)":)(77|68)["},]` +
		`|"mean":(7350|61\.8|83\.9|68\.3)[,}]`) // a mean has three digits
	connect := changeRecords(t, false, func(subject int, collection string, record synthetic.Record) {
		for key, value := range own {
			if subject == 0 && collection != "trial" {
				record[denseID(collection, key)], record[denseID(collection, key+"s")] = value, []any{value}
			}
		}
	})
	deid := connect("all")
	clients := []*mcptest.Client{connect("agg"), connect("agg", "COUNT_PRIVACY=chiron")}
	d, shown, answered := &drawer{Rand: rand.New(rand.NewPCG(1, 1))}, 0, 0
	records := &recordDrawer{Rand: rand.New(rand.NewPCG(1, 2))}
	for range rounds {
		for _, c := range slices.Concat(d.calls(t, deid), records.calls(t), records.callsAboutOne()) {
			if planted.MatchString(deid.Try(c.tool, c.arguments).Text) {
				shown++
			}
			for _, client := range clients {
				reply := client.Try(c.tool, c.arguments)
				// A count of 68 subjects is text in a crosstab, and a percentage may be anything.
				text := regexp.MustCompile(`"percent":[\d.]+|"(77|68)"\]|"request_id".*`).ReplaceAllString(reply.Text, "")
				if found := planted.FindString(text); found != "" {
					t.Fatalf("%s %s gave %s:\n%s", c.tool, mcptest.JSON(t, c.arguments), found, reply.Text)
				} else if !reply.Refused {
					answered++
				}
			}
		}
	}
	if t.Logf("agg got %d answers; %d of deid's held a planted value", answered, shown); shown < rounds || answered < 10*rounds {
		t.Error("the calls are too harmless to show much")
	}
}

func TestMovingPHIDatesWithinTheirYearsChangesNoReplyAtDeid(t *testing.T) {
	t.Parallel()
	rounds := testbed.Rounds(t, 2, 40)
	d := &drawer{Rand: rand.New(rand.NewPCG(2, 2)), timeless: true}
	before := changeRecords(t, true, func(int, string, synthetic.Record) {})
	after := changeRecords(t, true, func(_ int, collection string, record synthetic.Record) {
		// A record stores each of its dates once, so two that differ must not come to be the same.
		days := d.Perm(365)
		moved := func(date any) any {
			day := days[slices.Index(denseKinds["date"].values, date)]
			return date.(string)[:4] + time.Date(2001, 1, 1+day, 0, 0, 0, 0, time.UTC).Format("-01-02")
		}
		if id := denseID(collection, "date"); record[id] != nil {
			record[id] = moved(record[id])
		}
		dates := record[denseID(collection, "dates")].([]any)
		for i := range dates {
			dates[i] = moved(dates[i])
		}
	})
	deid, phi := [2]*mcptest.Client{before("all"), after("all")}, [2]*mcptest.Client{before("phi"), after("phi")}
	noticed := 0
	for range rounds {
		for _, c := range d.calls(t, deid[0]) {
			if replies := c.askBoth(deid); replies[0] != replies[1] {
				t.Fatalf("%s %s:\n%s", c.tool, mcptest.JSON(t, c.arguments), strings.Join(replies[:], "\n"))
			}
			if replies := c.askBoth(phi); replies[0] != replies[1] {
				noticed++
			}
		}
	}
	if t.Logf("the move changed %d replies at phi", noticed); noticed < rounds/4 {
		t.Error("the calls are too harmless to show much")
	}
}
